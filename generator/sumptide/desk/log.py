"""The screens that list, correct and remove entries. Gangs and territories are changed through them too."""

import re
from collections.abc import Iterator

from flask import Blueprint, abort, g, render_template, request, url_for

from sumptide.commands import logbook
from sumptide.commands.edits.correcting import removal
from sumptide.commands.kinds.catalogue import correction
from sumptide.commands.logbook import Listed
from sumptide.commands.week import agenda
from sumptide.desk import saving
from sumptide.desk.forms import Page, Screen, form_page
from sumptide.desk.opened import loaded
from sumptide.editing.yaml_text import flow_text
from sumptide.engine.state import State
from sumptide.load import Loaded
from sumptide.model.events import RESULTS, Challenge
from sumptide.model.problem import Refused, errors_among
from sumptide.views.cycle import CycleView
from sumptide.views.written_income import odd_incomes
from sumptide.writing.digest import digest

screens = Blueprint("log", __name__)

_GONE = "that entry is gone: it has been removed or changed since this page was opened; the log shows what is there now"


def _marks(listed: Listed) -> list[str]:
    """Return the digests by which an entry is known wherever it stands, best first."""
    thing = listed.thing
    if isinstance(thing, (Challenge, *RESULTS)):
        typed = [str(listed.answers.get(key)) for key in (listed.kind, "gangs", "to", "at")]
        return [*(digest(listed.kind, game)[:8] for game in listed.games), digest(listed.kind, *typed)[:8]]
    return [digest(flow_text(listed.answers))[:8]]


def _marked(campaign: Loaded, cycle: int) -> dict[str, list[Listed]]:
    """Group a cycle's entries by their marks. A page works this out only once, however many addresses it has."""
    known: dict[int, dict[str, list[Listed]]] = g.setdefault("marked_entries", {})
    if cycle not in known:
        known[cycle] = {}
        for listed in logbook.entries(campaign, cycle):
            for mark in _marks(listed):
                known[cycle].setdefault(mark, []).append(listed)
    return known[cycle]


@screens.app_template_global()
def address_of(verb: str, listed: Listed) -> str:
    """Return the address of an entry's page.

    A reference is only a position, so the address also has the entry's mark, and which of how many alike it is.
    """
    if not listed.cycle:
        return url_for(f"log.{verb}", entry=listed.reference, kind=listed.kind)
    marked = _marked(listed.loaded, listed.cycle).items()
    places = ((mark, [each.index for each in alike]) for mark, alike in marked)
    mark, alike = min((each for each in places if listed.index in each[1]), key=lambda each: len(each[1]))
    return url_for(f"log.{verb}", entry=listed.reference, seen=f"{mark}-{alike.index(listed.index)}-{len(alike)}")


@screens.app_template_global()
def incomes_to_correct(state: State) -> Iterator[tuple[Listed, list[str]]]:
    """Yield each entry of a cycle whose income does not fit what was due, with the reasons."""
    if odd := odd_incomes(state):
        listed = logbook.entries(loaded(mending=True), state.cycle)
        yield from ((each, odd[each.position]) for each in listed if each.position in odd)


def _meant() -> Listed:
    """Find the entry that the address is about, wherever it stands in its cycle now. Refuse if it is gone."""
    campaign, reference, kind = loaded(mending=True), request.args["entry"], request.args.get("kind")
    if kind and kind not in logbook.ROSTERS:
        abort(404)
    seen = re.fullmatch(r"(\d{1,9})\.\d+ (\w+)-(\d{1,9})-(\d{1,9})", f"{reference} {request.args.get('seen')}")
    if not seen:
        return logbook.find(campaign, reference, kind)
    alike = _marked(campaign, int(seen[1])).get(seen[2], [])
    # Once one of several entries that are alike has gone, there is no telling which it was.
    if not int(seen[3]) < int(seen[4]) <= len(alike):
        raise Refused.because(_GONE)
    return alike[int(seen[3])]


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
    screen = Screen(title, _list_with(listed), lead=lead, editing=True)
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
