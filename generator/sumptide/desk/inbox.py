"""The inbox: a pasted chat, the results that are in it, and filing each on a click."""

import dataclasses
from collections.abc import Sequence
from http import HTTPStatus
from typing import Any

from flask import Blueprint, render_template, request, url_for
from werkzeug.utils import redirect

from sumptide.commands.edits import games
from sumptide.commands.forms.form import Form
from sumptide.commands.inbox import sorting as inbox
from sumptide.commands.inbox.chat import read_paste
from sumptide.commands.inbox.sorting import Item
from sumptide.commands.plan import Plan
from sumptide.commands.week import agenda
from sumptide.desk import saving
from sumptide.desk.controls import Builder, Control
from sumptide.desk.forms import Page, with_dice
from sumptide.desk.opened import loaded, opened
from sumptide.desk.sent import Reader
from sumptide.editing.yaml_text import flow_text
from sumptide.model.problem import Problem, Refused, errors_among
from sumptide.writing.digest import digest

screens = Blueprint("inbox", __name__)


def _open_questions(item: Item) -> list[Control]:
    if not item.form:
        return []
    builder = Builder(item.form, opened().uploads, item.key)
    asked = (each._replace(help="") for each in item.form.lacking() if each.key != games.DUPLICATE)
    return [builder.control(each) for each in asked]


def _has_dice(item: Item) -> bool:
    form = item.form
    unrolled = form and any(each.rollable and each.value is None for each in form.questions())
    return bool(form and item.status == "new" and (unrolled or agenda.pays_income(form, closing=False)))


def _is_plain(versions: Sequence[Item]) -> bool:
    """Say whether a result belongs to this cycle, and leaves the Arbitrator nothing to decide."""
    item, form = versions[0], versions[0].form
    undoubted = len(versions) == 1 and item.status == "new" and not item.confirmations
    return bool(undoubted and form and form.cycle is None and not form.lacking())


def _form(item: Item) -> Form:
    if not item.form or item.status not in ("new", "differs"):
        raise Refused.because("this is in the log already, or cannot be filed; see what its card says")
    if item.confirmations and "sure" not in request.form:
        raise Refused.because("this needs a yes of its own; tick the box if it is right")
    asked = [each.field for each in item.form.lacking() if each.key != games.DUPLICATE]
    answers = {key: each for key, each in Reader(request.form, {}, item.key).answers(asked).items() if each}
    if item.status == "differs":
        answers[games.DUPLICATE] = games.ADD if saving.wanted() == games.ADD else games.CORRECT
    return with_dice(item.form.with_answers(answers))


def _shown(value: Any) -> str:
    return "nothing" if value is None else value if isinstance(value, str) else flow_text(value).strip("[]{}")


def _differences(versions: Sequence[Item]) -> list[tuple[str, str, str]]:
    """List how the first two versions of a game differ, or how the only one differs from the log."""
    found = inbox.contradictions(*versions[:2]) if len(versions) > 1 else versions[0].differences
    return [(key.capitalize(), _shown(this), _shown(other)) for key, this, other in found]


@screens.route("/inbox", methods=["GET", "POST"])
def sort() -> Page:
    """Show or file the results in a pasted chat. It is sorted afresh each time, as filing one changes the others."""
    campaign, pastes, key = loaded(), opened().pastes, request.args.get("paste", "")
    text, groups, problems = request.form.get("text", pastes.get(key, "")), [], list[Problem]()
    chosen, plan = request.form.get("item"), None
    try:
        if "text" in request.form:
            read_paste(text, "the paste")
            pastes[key := digest(text)[:12]] = text
            return redirect(url_for(".sort", paste=key), HTTPStatus.SEE_OTHER)
        groups = inbox.sort_out(read_paste(text, "the paste"), campaign) if text else []
        if saving.wanted():
            saving.require_fresh()
            plan = _plan(groups, chosen)
            alters = any(each.cycles or each.kind == "was" for each in plan.consequences)
            if not alters or saving.is_agreed(plan):
                return saving.save(plan, url_for(".sort", paste=key))
    except Refused as refusal:
        plan, problems = None, errors_among(refusal.problems)
    return render_template(
        "inbox.html",
        text="" if groups else text,
        groups=sorted(groups, key=lambda versions: all(each.status == "known" for each in versions)),
        plain=sum(map(_is_plain, groups)),
        questions=_open_questions,
        has_dice=_has_dice,
        differences=_differences,
        chosen=chosen if any(item.key == chosen for versions in groups for item in versions) else None,
        plan=plan,
        agreed=plan and saving.plan_digest(plan),
        problems=problems,
    )


def _plan(groups: Sequence[Sequence[Item]], chosen: str | None) -> Plan:
    items = [
        item for versions in groups for item in versions if (item.key == chosen if chosen else _is_plain(versions))
    ]
    if not items:
        raise Refused.because("there is nothing here to file; paste the chat again")
    forms = [_form(item) for item in items[: 1 if chosen else None]]
    plan = inbox.plan_of([dataclasses.replace(form, seed=form.seed + n) for n, form in enumerate(forms)])
    return plan._replace(title=f"{len(forms)} results from the inbox") if len(forms) > 1 else plan
