"""Pairing: who is here, a draw that can be changed or made again, and writing it down."""

from flask import Blueprint, render_template, request, url_for

from sumptide.commands.forms.form import Form
from sumptide.commands.forms.hooks import Fixture
from sumptide.commands.kinds.catalogue import kinds
from sumptide.commands.week.pairing import PAIR, Proposal, plan_of, propose
from sumptide.commands.week.swapping import swapped, with_fixtures
from sumptide.desk import saving
from sumptide.desk.controls import Builder, Control
from sumptide.desk.forms import Page, answered
from sumptide.desk.opened import loaded, opened
from sumptide.desk.sent import Reader
from sumptide.model.events import Challenge
from sumptide.model.problem import Problem, Refused
from sumptide.writing.digest import digest

screens = Blueprint("pairing", __name__)


def _as_changed(form: Form, drawn: Proposal) -> Proposal:
    """Return the draw with the changes that the user has made to its games."""
    fixtures = []
    for n in request.form.getlist("game"):
        game = Reader(request.form, {}, f"game{n}").answers(kinds()[Challenge.kind].fields)
        scenario = game[Challenge.kind] or form.words.battle.cap
        fixtures.append(Fixture(scenario, tuple(game["gangs"] or ()), game["at"], game["briefing"]))
    if saving.wanted() == "swap" and all(pair := [request.form.get(key, "") for key in ("one", "other")]):
        fixtures = swapped(form, fixtures, *pair)
    return with_fixtures(drawn, fixtures)


def _controls(form: Form, n: int, game: Fixture) -> list[Control]:
    answers = {Challenge.kind: game.scenario, "gangs": list(game.gangs), "at": game.at}
    challenge = Form(kinds()[Challenge.kind], form.loaded, answers)
    builder = Builder(challenge, opened().uploads, f"game{n}", compact=True)
    asked = (each for each in challenge.questions() if each.key in (Challenge.kind, "at"))
    return [builder.control(each._replace(help="", required=False)) for each in asked]


@screens.route("/pair", methods=["GET", "POST"])
def pair() -> Page:
    base = Form(PAIR, loaded())
    form = answered(base.with_answers({each.key: True for each in base.questions() if each.field.deniable}))
    # If the absentees or the seed have changed, the page's games belong to an earlier draw.
    terms = digest(repr(form.given), str(form.seed))
    proposal, notes, problems = None, [], list[Problem]()
    try:
        proposal = propose(form)
        if same := request.form.get("terms") == terms:
            proposal = _as_changed(form, proposal)
        if not proposal.fixtures:
            raise Refused.because("no game is ticked; draw again")
        plan = plan_of(form, proposal)
        notes = [each for each in plan.consequences if each.kind != "fixture"]
        if same and saving.wanted() == "save":
            saving.require_fresh()
            told = [each._replace(heading="") for each in plan.consequences]
            return saving.save(plan._replace(consequences=told), url_for("week.home"))
    except Refused as refusal:
        problems = refusal.problems
    fixtures = proposal.fixtures if proposal else []
    builder = Builder(form, opened().uploads)
    return render_template(
        "pair.html",
        form=form,
        terms=terms,
        options=[builder.control(each._replace(help="")) for each in form.questions()],
        games=[(game, _controls(form, n, game)) for n, game in enumerate(fixtures)],
        seated=sorted({gang for game in fixtures for gang in game.gangs} | set(proposal.byes if proposal else ())),
        notes=notes,
        problems=problems,
    )
