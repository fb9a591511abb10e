"""The desk as a web application."""

import re
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from http import HTTPStatus
from pathlib import Path
from secrets import token_hex
from typing import Any

from flask import Flask, abort, g, render_template, request
from jinja2 import StrictUndefined
from markupsafe import Markup, escape
from werkzeug import Response
from werkzeug.exceptions import HTTPException

from sumptide.commands.forms.form import Form
from sumptide.commands.kinds.catalogue import kinds
from sumptide.commands.logbook import ROSTERS
from sumptide.commands.setup import texts
from sumptide.desk import (
    inbox,
    jobs,
    log,
    looks,
    pages,
    pairing,
    problems,
    rosters,
    rules,
    saving,
    shipping,
    start,
    sync,
    week,
)
from sumptide.desk.ahead import working_ahead
from sumptide.desk.campaign_list import CampaignList, campaign_list
from sumptide.desk.forms import Page
from sumptide.desk.guard import guard
from sumptide.desk.opened import Unreadable, opened, reading
from sumptide.desk.sent import ANSWERS
from sumptide.editing.journal import UndoStep, step_to_redo, step_to_undo
from sumptide.model.problem import Refused
from sumptide.publishing.local import local_app, serving
from sumptide.publishing.preview import problems_in
from sumptide.publishing.server import typed_file
from sumptide.publishing.tidying import tidying_when_idle
from sumptide.render.fonts import DISPLAY
from sumptide.render.helpers import FILTERS
from sumptide.render.templates import TEMPLATES
from sumptide.writing.content import bytes_of

_CAMPAIGN = "/in/<campaign>"
_SCREENS = (week, inbox, pairing, log, rosters, pages, rules, shipping, sync, jobs, problems)


@contextmanager
def running(folder: Path, port: int | None, *, ahead: bool = False) -> Iterator[str]:
    """Run the desk, and yield the address that lets a browser in. `folder` is a campaign, or where to look for some.

    With `ahead`, the desk lays out tonight's pack whenever it is idle.
    """
    with ExitStack() as lifetime:
        app, way_in = desk_app(folder, lifetime)
        lifetime.enter_context(tidying_when_idle())
        if ahead:
            lifetime.enter_context(working_ahead(app.extensions["campaigns"]))
        yield lifetime.enter_context(serving(app, port)) + way_in


def desk_app(folder: Path, lifetime: ExitStack) -> tuple[Flask, str]:
    app = local_app("desk")
    app.jinja_options = {"undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.filters.update(FILTERS, sentence=_sentence, coded=_coded)
    app.extensions["campaigns"] = CampaignList(folder, lifetime)
    way_in = guard(app)
    app.register_blueprint(start.screens)
    for module in _SCREENS:
        app.register_blueprint(module.screens, url_prefix=_CAMPAIGN)
    app.add_url_rule("/static/<name>", "static", _static)
    app.add_url_rule(f"{_CAMPAIGN}/version", "version", _version)
    app.add_url_rule(f"{_CAMPAIGN}/picture/<path:address>", "picture", _picture)
    app.url_value_preprocessor(_find_campaign)
    app.url_defaults(lambda endpoint, values: _name_campaign(app, endpoint, values))
    app.before_request(_take_turn)
    app.teardown_request(lambda _: g.pop("turn", ExitStack()).close())
    app.context_processor(_frame)
    for error in (Refused, OSError, Unreadable, HTTPException):
        app.register_error_handler(error, _explain)
    return app, way_in


def _find_campaign(_endpoint: str | None, values: dict[str, Any] | None) -> None:
    g.key = (values or {}).pop("campaign", None)
    if g.key in campaign_list().opened:
        g.opened = campaign_list().opened[g.key]


def _name_campaign(app: Flask, endpoint: str, values: dict[str, Any]) -> None:
    if "opened" in g and app.url_map.is_endpoint_expecting(endpoint, "campaign"):
        values.setdefault("campaign", g.key)


def _take_turn() -> Response | None:
    """Deal with forms one at a time, so that the second half of a double click finds the first one saved."""
    if g.key is not None and "opened" not in g:
        abort(HTTPStatus.NOT_FOUND)
    if request.method != "POST" or "opened" not in g:
        return None
    g.turn = ExitStack()
    g.turn.enter_context(opened().turn)
    return saving.repeated()


def _frame() -> dict[str, Any]:
    """Return the variables that every page's template has."""
    common = {"once": token_hex(8), "refused": False}
    if "opened" not in g:
        return common | {"look": looks.look_of(None), "desk": None, "loaded": None, "receipt": None}
    desk, now = opened(), reading()
    last = desk.last_loaded
    return common | {
        "look": looks.look_of(desk),
        "desk": desk,
        "reading": now,
        "loaded": last,
        "words": last and last.now.rules.words,
        "rosters": [kind for kind in ROSTERS if last and Form(kinds()[kind], last).has(kinds()[kind].mechanism)],
        "receipt": desk.receipts.get(request.args.get("done", "")) if request.method == "GET" else None,
        "to_undo": _unless_damaged(step_to_undo, desk.root),
        "to_redo": _unless_damaged(step_to_redo, desk.root),
        "editable": lambda name: texts.is_editable(desk.root, name),
    }


def _unless_damaged(next_step: Callable[[Path], UndoStep | None], root: Path) -> UndoStep | None:
    try:
        return next_step(root)
    except Refused:
        return None


def _sentence(message: str) -> str:
    return message[:1].upper() + message[1:] + "." * (message[-1:] not in ".?!…:")


def _coded(message: str) -> Markup:
    """Show as code whatever a message has between backticks."""
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(message))))


def _version() -> Page:
    """Tell an open page the campaign's version, so that the page can follow changes."""
    reading()
    return {"version": opened().version_as_read}


def _static(name: str) -> Response:
    scripts = {path.name: path for path in (TEMPLATES / "desk").glob("*.js")}
    data = (
        DISPLAY.data
        if name == looks.FONT
        else scripts[name].read_bytes()
        if name in scripts
        else looks.SHEETS.get(name)
    )
    response = typed_file(name, data or abort(HTTPStatus.NOT_FOUND))
    # Each run of the desk has its own addresses, so a cached copy is never out of date.
    response.headers["Cache-Control"] = "private, max-age=86400"
    return response


def _picture(address: str) -> Response:
    response = typed_file(address, bytes_of(opened().pictures.get(address) or abort(HTTPStatus.NOT_FOUND)))
    response.headers["Content-Security-Policy"] = (
        "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:"
    )
    return response


def _unsaved() -> list[str]:
    """Return the answers of a form that cannot be shown again, as when its entry was removed in another tab."""
    return [text for name, text in request.form.items(multi=True) if name.startswith(f"{ANSWERS}/") and text.strip()]


def _explain(error: Exception) -> Page:
    if isinstance(error, Unreadable):
        return render_template("mistakes.html", unsaved=_unsaved())
    if isinstance(error, Refused | OSError):
        return render_template("refused.html", problems=problems_in(error), unsaved=_unsaved()), HTTPStatus.CONFLICT
    assert isinstance(error, HTTPException) and error.code
    return render_template("refused.html", problems=Refused.because(_cause(error.code)).problems), error.code


def _cause(status: int) -> str:
    if status == HTTPStatus.NOT_FOUND:
        return "there is nothing at this address; it may have been removed"
    if status != HTTPStatus.REQUEST_ENTITY_TOO_LARGE:
        return "the desk could not do that; go back, and try again"
    uploads, typed = request.max_content_length or 0, request.max_form_memory_size or 0
    if request.mimetype == "multipart/form-data" and (request.content_length or 0) > uploads:
        return f"those files are past the limit of {uploads // 1_000_000} MB in all; go back, and send fewer"
    return f"that text is past the limit of {typed // 1_000_000} MB; go back, and paste less at a time"
