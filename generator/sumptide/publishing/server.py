"""A preview as a web application: the site's files, with the problems and a reloading script added to each page."""

import mimetypes
import re
from http import HTTPStatus
from urllib.parse import quote

from flask import Flask, Response, render_template, request

from sumptide.model.problem import Refused
from sumptide.publishing.local import local_app
from sumptide.publishing.preview import Preview, Snapshot
from sumptide.render.templates import TEMPLATES

# We use Python's own table of types, because the one in Windows may call a script plain text.
_TYPES = mimetypes.MimeTypes().types_map[True] | {".ics": "text/calendar", ".webp": "image/webp"}
_BLANK = b'<!doctype html><html lang="en"><meta charset="utf-8"><title>Sumptide</title><body></body></html>'
_HANDOUT = re.compile(r"handouts/[a-z0-9-]{1,200}\.pdf")
# The wait for a change is short, because a page that has been closed holds a thread until it ends.
_WAIT_SECONDS = 2
_FIRST_BUILD_SECONDS = 60


def preview_app(preview: Preview) -> Flask:
    app = local_app("preview")

    @app.get("/.preview/version")
    def version() -> Response:
        return typed_file(".txt", preview.snapshot_after(request.args.get("seen", ""), _WAIT_SECONDS).version.encode())

    @app.get("/.preview/<any('reload.js', 'warnings.js', 'problems.css'):name>")
    def script_or_style(name: str) -> Response:
        return typed_file(name, (TEMPLATES / "preview" / name).read_bytes())

    @app.get("/")
    @app.get("/<path:address>")
    def site(address: str = "") -> Response:
        snapshot = preview.snapshot_after("", _FIRST_BUILD_SECONDS)
        address += "index.html" * request.path.endswith("/")
        try:
            data = preview.handout(address) if _HANDOUT.fullmatch(address) else snapshot.file(address)
        except Refused as refusal:
            mistakes = tuple(str(problem) for problem in refusal.problems if not problem.warning)
            return _page(None, snapshot._replace(mistakes=mistakes), HTTPStatus.SERVICE_UNAVAILABLE)
        if data is not None:
            return _page(data, snapshot, HTTPStatus.OK) if address.endswith(".html") else typed_file(address, data)
        if snapshot.file(f"{address}/index.html"):
            return Response(status=HTTPStatus.FOUND, headers={"Location": f"{request.script_root}/{quote(address)}/"})
        status = HTTPStatus.NOT_FOUND if snapshot.site else HTTPStatus.SERVICE_UNAVAILABLE
        return _page(snapshot.file("404.html"), snapshot, status)

    return app


def _page(html: bytes | None, snapshot: Snapshot, status: HTTPStatus) -> Response:
    added = render_template("added.html", snapshot=snapshot, has_page=bool(html)).encode()
    before, end, after = (html or _BLANK).partition(b"</body>")
    return Response(before + added + end + after, status, mimetype="text/html")


def typed_file(name: str, data: bytes) -> Response:
    """Answer with a file, giving it the type that the ending of its name stands for."""
    return Response(data, mimetype=_TYPES.get("." + name.rpartition(".")[2], "application/octet-stream"))
