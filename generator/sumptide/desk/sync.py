"""Bringing the campaign into step with Munda Manager."""

from collections.abc import Iterator
from functools import partial
from http import HTTPStatus
from pathlib import Path
from zoneinfo import available_timezones

from flask import Blueprint, render_template, request, url_for
from werkzeug.utils import redirect

from sumptide.commands.inbox.chat import Found
from sumptide.desk import jobs, saving
from sumptide.desk.forms import Page
from sumptide.desk.jobs import NextPage
from sumptide.desk.opened import Recent, loaded, opened
from sumptide.importing.munda_export import Export, parse_export
from sumptide.importing.munda_fetch import fetch, id_in
from sumptide.importing.munda_links import read_links
from sumptide.importing.munda_sync import Comparison
from sumptide.model import limits
from sumptide.model.problem import NOWHERE, Problem, Refused, errors_among
from sumptide.render.handout import Progress

screens = Blueprint("sync", __name__)
_GONE = "this is no longer so, and nothing was saved; look it over again"
# The exports that have been fetched or chosen, each with the browser's time zone. Showing one again fetches nothing.
_exports = Recent[tuple[Export, str]](4)


def _comparison(key: str) -> Comparison | None:
    if key not in _exports:
        return None
    export, timezone = _exports[key]
    # The browser's time zone is taken only with the first sync, so that another computer changes nothing.
    return Comparison(export, loaded(), "" if read_links(loaded().folder).gangs else timezone)


def results_of(key: str) -> list[Found]:
    """Return the results of an export that is kept under this key, for the inbox."""
    comparison = _comparison(key)
    return [*comparison.battles.results, *comparison.battles.dealt_with] if comparison else []


def follows_territories() -> bool:
    """Say whether the club keeps its territories in Munda Manager, where a deal made here would not arrive."""
    try:
        return bool(read_links(loaded().folder).territories)
    except Refused:
        # The Munda Manager screen reports a damaged munda.yaml, and no other screen needs it.
        return False


def _fetch(root: Path, campaign_id: str, key: str, timezone: str, page: str, tell: Progress) -> Iterator[NextPage]:
    _exports[key] = fetch(root, campaign_id, lambda: tell("Asking Munda Manager", 0, 0)), timezone
    yield NextPage(page)


def _read(typed: str) -> Page:
    """Take the export from the chosen file, or else start to fetch it, and lead to the comparison."""
    key, timezone = saving.submission(), request.form.get("timezone", "")
    timezone, page = timezone if timezone in available_timezones() else "", url_for(".compare", export=key)
    if (file := request.files.get("export")) and file.filename:
        _exports[key] = parse_export(file.read(limits.ASSET_BYTES + 1), NOWHERE), timezone
        return redirect(page, HTTPStatus.SEE_OTHER)
    campaign_id = (not typed and read_links(loaded().folder).campaign) or id_in(typed)
    work = partial(_fetch, opened().root, campaign_id, key, timezone, page)
    return jobs.start("Munda Manager", url_for(".compare"), work)


def _save(comparison: Comparison, key: str, verb: str, about: str) -> Page:
    saving.require_fresh()
    here = url_for(".compare", export=key)
    if verb == "gang":
        id_, _, answer = about.partition(" ")
        question = next((each for each in comparison.questions if each.id == id_ and answer in each.answers), None)
        plan = question and comparison.answered(question, answer)
    elif verb == "take":
        plan = next((comparison.taking(each) for each in comparison.differences if each.what == about), None)
    else:
        plan = comparison.plan()
    if not plan:
        raise Refused.because(_GONE)
    return saving.save(plan, here)


@screens.route("/sync", methods=["GET", "POST"])
def compare() -> Page:
    key, typed, problems = request.args.get("export", ""), request.form.get("address", "").strip(), list[Problem]()
    (verb, _, about), comparison = saving.wanted().partition(":"), _comparison(key)
    try:
        if verb == "read":
            return _read(typed)
        if verb and not comparison:
            raise Refused.because("the desk no longer has that export, so nothing was saved; sync again")
        if verb and comparison:
            return _save(comparison, key, verb, about)
    except Refused as refusal:
        problems = errors_among(refusal.problems)
    return render_template(
        "sync.html",
        comparison=comparison,
        key=key,
        plan=comparison and comparison.plan(),
        is_linked=bool(read_links(loaded().folder).campaign),
        typed=typed,
        problems=problems,
    )
