"""What every screen that writes has in common: saving once, never over a change, and saying what was done."""

from collections.abc import Sequence
from http import HTTPStatus

from flask import request
from werkzeug import Response
from werkzeug.utils import redirect

from sumptide.commands.plan import NO_CHANGE, Consequence, Plan
from sumptide.commands.transaction import Transaction
from sumptide.desk.opened import Receipt, is_sound, opened, reading
from sumptide.editing.draft import Draft
from sumptide.model.problem import NOWHERE, Problem, Refused
from sumptide.writing.digest import digest

_STALE = "the campaign has changed since this page was opened, so nothing was saved; look it over, and save again"


def wanted() -> str:
    """Return the value of the button that was pressed, or "" for a GET. A button with no value means "save"."""
    return request.form.get("do", "save") if request.method == "POST" else ""


def submission() -> str:
    """Return a digest of all that was sent. Both halves of a double click have the same one."""
    files = [(name, file.filename) for name, file in request.files.items(multi=True)]
    return digest(request.full_path, repr([*request.form.items(multi=True), *files]))[:12]


def require_fresh(*, mending: bool = False) -> None:
    """Refuse a form that was opened before the files last changed. Unless `mending`, refuse over a mistake too."""
    if not (is_sound() or (mending and reading().loaded)):
        advice = "nothing was saved, because the campaign has a mistake; mend that in another tab, and save again"
        raise Refused([Problem(NOWHERE, advice), *reading().mistakes])
    if request.form.get("campaign_version") != reading().version:
        raise Refused([Problem(NOWHERE, _STALE, kind="stale")])


def plan_digest(plan: Plan) -> str:
    """Return a digest of what a plan writes. A page sends it back, so that agreeing to one plan saves no other."""
    return digest(*(part for name, data in plan.draft.files.items() for part in (name, data or b"")))


def is_agreed(plan: Plan) -> bool:
    return request.form.get("agreed") == plan_digest(plan)


def save(plan: Plan, address: str) -> Response:
    """Save a plan, and go on to `address`, which shows the receipt."""
    transaction = Transaction(opened().root, reading().version)
    transaction.save(plan)
    told = [each for each in plan.consequences if each.text != plan.title]
    warnings = [each for each in plan.warnings if each.warning]
    return _saved(transaction, Receipt(address, plan.title, _after_saving(told), warnings))


def save_unchecked(title: str, draft: Draft, address: str, told: Sequence[Consequence] = ()) -> Response:
    """Save an edit to a campaign that has mistakes, without checking it, and go on to `address`."""
    transaction = Transaction(opened().root, reading().version)
    transaction.write(title, draft, mends=True)
    return _saved(transaction, Receipt(address, title, told))


def done(address: str, title: str, consequences: Sequence[Consequence] = ()) -> Response:
    """Go on to `address`, with a receipt for something that Undo cannot take back."""
    return _show(Receipt(address, title, consequences))


def repeated() -> Response | None:
    """Lead a form that has been saved already, as the second half of a double click has, to its receipt."""
    receipt = opened().receipts.get(submission())
    return redirect(receipt.address, HTTPStatus.SEE_OTHER) if receipt else None


def _after_saving(consequences: Sequence[Consequence]) -> list[Consequence]:
    """Leave out the consequences that make sense only before a plan is saved."""
    return [each for each in consequences if each.kind not in ("unfinished", "removed")]


def _saved(transaction: Transaction, receipt: Receipt) -> Response:
    if transaction.step_id is None:
        return done(receipt.address, f"{NO_CHANGE}, so nothing was saved")
    return _show(receipt._replace(step_id=transaction.step_id))


def _show(receipt: Receipt) -> Response:
    key = submission()
    address = f"{receipt.address}{'&' if '?' in receipt.address else '?'}done={key}"
    opened().receipts[key] = receipt._replace(address=address)
    return redirect(address, HTTPStatus.SEE_OTHER)
