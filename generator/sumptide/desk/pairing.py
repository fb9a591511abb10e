"""Pairing: who is here, a draw that can be changed or made again, and writing it down."""

from typing import NamedTuple

from flask import Blueprint, render_template, request, url_for

from sumptide.commands.forms.answers import Choice
from sumptide.commands.forms.form import Form
from sumptide.commands.forms.hooks import Fixture
from sumptide.commands.forms.rolls import rolls_in
from sumptide.commands.kinds.catalogue import kinds
from sumptide.commands.week.pairing import PAIR, Proposal, plan_of, propose
from sumptide.commands.week.swapping import stakes_for, swapped, with_fixtures
from sumptide.desk import saving
from sumptide.desk.controls import Builder, Control
from sumptide.desk.forms import Page, answered
from sumptide.desk.opened import loaded, opened
from sumptide.desk.sent import Reader
from sumptide.model.events import Challenge
from sumptide.model.pairing import FREE_CHOICE
from sumptide.model.problem import Problem, Refused
from sumptide.model.rolls import ROLLED, ROLLED_FOR, keys_of
from sumptide.writing.digest import digest

screens = Blueprint("pairing", __name__)


class ShownGame(NamedTuple):
    game: Fixture
    ticked: bool
    controls: list[Control]
    rolls: list[Control]
    """The controls for the tables that make its scenario."""


def _as_sent(form: Form, n: int) -> Fixture:
    """Read one game as it stands on the page."""
    answers = Reader(request.form, {}, f"game{n}").answers(kinds()[Challenge.kind].fields)
    named = Form(kinds()[Challenge.kind], form.loaded, {Challenge.kind: answers[Challenge.kind]})
    scenario, gangs = named[Challenge.kind] or FREE_CHOICE, tuple(answers["gangs"] or ())
    rolls = keys_of(rolls_in(form.state, scenario, gangs, answers["at"], answers))
    return Fixture(scenario, gangs, answers["at"], answers["briefing"], rolls)


def _as_changed(form: Form, drawn: Proposal) -> list[Fixture]:
    """Return the draw's games, ticked or not, with the changes that the user has made to them."""
    games = [_as_sent(form, n) for n in range(len(drawn.fixtures))]
    if saving.wanted() == "swap" and all(pair := [request.form.get(key, "") for key in ("one", "other")]):
        return swapped(form, drawn, games, *pair)
    return games


def _shown(form: Form, n: int, game: Fixture, kept: list[Fixture]) -> ShownGame:
    answers = {Challenge.kind: game.scenario, "gangs": list(game.gangs), "at": game.at, **game.rolls}
    challenge = Form(kinds()[Challenge.kind], form.loaded, answers)
    builder = Builder(challenge, opened().uploads, f"game{n}", compact=True)
    asked = {each.key: each._replace(help="", required=False, rollable=False) for each in challenge.questions()}
    if "at" in asked:
        asked["at"] = asked["at"]._replace(choices=tuple(Choice(key, key) for key in stakes_for(form, kept, game)))
    controls = [builder.control(asked[key]) for key in (Challenge.kind, "at") if key in asked]
    rolls = [builder.control(asked[key]) for key in (ROLLED, ROLLED_FOR) if key in asked]
    # The page leaves out each group's heading, so a gang's own roll has to name its table.
    for part in rolls[-1].parts if ROLLED_FOR in asked else ():
        part.label = asked[ROLLED_FOR].label_of(part.label)
    return ShownGame(game, any(each is game for each in kept), controls, rolls)


@screens.route("/pair", methods=["GET", "POST"])
def pair() -> Page:
    base = Form(PAIR, loaded())
    form = answered(base.with_answers({each.key: True for each in base.questions() if each.field.deniable}))
    games, kept, byes, notes, problems = list[Fixture](), list[Fixture](), list[str](), [], list[Problem]()
    terms, same = "", False
    try:
        drawn = propose(form)
        # If the absentees, the seed or the campaign have changed, the page's games belong to an earlier draw.
        terms = digest(repr(drawn), str(form.seed))
        same = request.form.get("terms") == terms
        games = _as_changed(form, drawn) if same else drawn.fixtures
        kept = [each for n, each in enumerate(games) if not same or str(n) in request.form.getlist("game")]
        proposal = with_fixtures(drawn, kept)
        byes = proposal.byes
        if not kept:
            raise Refused.because("no game is ticked; tick one, or draw again")
        plan = plan_of(form, proposal)
        notes = [each for each in plan.consequences if each.kind != "fixture"]
        if same and saving.wanted() == "save":
            saving.require_fresh()
            told = [each._replace(heading="") for each in plan.consequences]
            return saving.save(plan._replace(consequences=told), url_for("week.home"))
    except Refused as refusal:
        problems = refusal.problems
    builder = Builder(form, opened().uploads)
    return render_template(
        "pair.html",
        form=form,
        terms=terms,
        redrawn=bool(games) and not same and saving.wanted() in ("save", "swap"),
        options=[builder.control(each._replace(help="")) for each in form.questions()],
        games=[_shown(form, n, game, kept) for n, game in enumerate(games)],
        seated=sorted({gang for game in games for gang in game.gangs} | set(byes)),
        notes=notes,
        problems=problems,
    )
