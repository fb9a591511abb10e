"""The log: every entry, to correct or remove. Gangs and territories are changed in the same way."""

from flask import Blueprint, abort, render_template, request, url_for

from sumptide.commands import logbook
from sumptide.commands.edits.correcting import removal
from sumptide.commands.kinds.catalogue import correction
from sumptide.commands.logbook import Listed
from sumptide.commands.week import agenda
from sumptide.desk import saving
from sumptide.desk.forms import Page, Screen, form_page
from sumptide.desk.opened import loaded
from sumptide.model.problem import Refused, errors_among
from sumptide.views.cycle import CycleView
from sumptide.writing.digest import digest

screens = Blueprint("log", __name__)


def _mark(listed: Listed) -> str:
    return digest(listed.headline)[:8]


@screens.app_template_global()
def address_of(verb: str, listed: Listed) -> str:
    """A reference is only a position, so the address also says what stood there."""
    if listed.cycle:
        return url_for(f"log.{verb}", entry=listed.reference, seen=_mark(listed))
    return url_for(f"log.{verb}", entry=listed.reference, kind=listed.kind)


def _meant() -> Listed:
    """An entry is followed to where it stands now. One that has been reworded is known by its position."""
    campaign, reference, kind = loaded(mending=True), request.args["entry"], request.args.get("kind")
    if kind and kind not in logbook.ROSTERS:
        abort(404)
    cycle, seen = reference.partition(".")[0], request.args.get("seen")
    there = logbook.entries(campaign, int(cycle)) if seen and cycle.isdecimal() else []
    same = sorted((each for each in there if _mark(each) == seen), key=lambda each: each.reference != reference)
    return same[0] if same else logbook.find(campaign, reference, kind)


def _list_with(listed: Listed) -> str:
    return url_for(".entries", cycle=listed.cycle) if listed.cycle else url_for("rosters.table", kind=listed.kind)


@screens.get("/log")
def entries() -> Page:
    campaign = loaded(mending=True)
    state = campaign.as_of(request.args.get("cycle", type=int)).now
    return render_template(
        "log.html",
        cycle=CycleView(state),
        entries=logbook.entries(campaign, state.cycle),
        numbers=[each.cycle for each in campaign.states],
        late=None if state is campaign.now else state.cycle,
        bookings={each.reference: each for each in agenda.bookings(state)},
        chores=[] if logbook.errors(campaign) else list(agenda.chores(state)),
    )


@screens.route("/correct", methods=["GET", "POST"])
def correct() -> Page:
    listed = _meant()
    title, lead = (f"Correct entry {listed.reference}", listed.headline) if listed.cycle else (listed.reference, "")
    screen = Screen(title, _list_with(listed), "Save the change", lead=lead, editing=True)
    return form_page(correction(listed), screen, removal=address_of("remove", listed))


@screens.route("/remove", methods=["GET", "POST"])
def remove() -> Page:
    listed, plan, problems = _meant(), None, []
    try:
        plan = removal(listed)
        if saving.wanted():
            saving.require_fresh(mending=True)
            return saving.save(plan, _list_with(listed))
    except Refused as refusal:
        problems = errors_among(refusal.problems)
    return render_template("remove.html", listed=listed, plan=plan, problems=problems, back=_list_with(listed))
