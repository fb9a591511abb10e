"""What every screen that writes has in common: saving once, never over a change, and saying what was done."""

from collections.abc import Sequence
from http import HTTPStatus

from flask import request
from werkzeug import Response
from werkzeug.utils import redirect

from sumptide.commands.plan import Consequence, Plan
from sumptide.commands.transaction import Transaction, stamp_of
from sumptide.desk.opened import Receipt, is_sound, opened, reading
from sumptide.model.problem import NOWHERE, Problem, Refused
from sumptide.writing.digest import digest

_STALE = "the campaign has changed since this page was opened, so nothing was saved; look it over, and save again"


def wanted() -> str:
    """The button that was pressed. Enter in a field presses none, and means the main one."""
    return request.form.get("do", "save") if request.method == "POST" else ""


def submission() -> str:
    """The same for both halves of a double click. After Back, a page that is sent with other answers is another."""
    files = [(name, file.filename) for name, file in request.files.items(multi=True)]
    return digest(request.full_path, repr([*request.form.items(multi=True), *files]))[:12]


def require_fresh(*, mending: bool = False) -> None:
    if not (is_sound() or (mending and reading().loaded)):
        advice = "nothing was saved, because the campaign has a mistake; mend that in another tab, and save again"
        raise Refused([Problem(NOWHERE, advice), *reading().mistakes])
    if request.form.get("stamp") != reading().stamp:
        raise Refused([Problem(NOWHERE, _STALE, kind="stale")])


def fingerprint(plan: Plan) -> str:
    """Goes with a plan that is shown, so that agreeing to it saves no other."""
    return digest(*(part for name, data in plan.draft.files.items() for part in (name, data or b"")))


def is_agreed(plan: Plan) -> bool:
    return request.form.get("agreed") == fingerprint(plan)


def save(plan: Plan, address: str) -> Response:
    """Then on to `address`, which shows the receipt."""
    Transaction(opened().root, reading().stamp).save(plan)
    return done(address, plan.title, plan.consequences, [each for each in plan.warnings if each.warning])


def done(
    address: str,
    title: str,
    consequences: Sequence[Consequence] = (),
    warnings: Sequence[Problem] = (),
    *,
    undoable: bool = True,
) -> Response:
    campaign, once = opened(), submission()
    address += f"{'&' if '?' in address else '?'}done={once}"
    told = [each for each in consequences if each.text != title and each.kind not in ("unfinished", "removed")]
    campaign.receipts[once] = Receipt(address, title, told, warnings, stamp_of(campaign.root) if undoable else "")
    return redirect(address, HTTPStatus.SEE_OTHER)


def repeated() -> Response | None:
    """For a form that has been saved already, as the second half of a double click has."""
    receipt = opened().receipts.get(submission())
    return redirect(receipt.address, HTTPStatus.SEE_OTHER) if receipt else None
