"""Letting in only the browser that opened the printed address, and only requests from the desk's own pages.

A browser sends a cookie to every port of a host. So the desk also lies under a secret path, to which the cookie is
confined, and every write carries a token that only the desk's pages have.
"""

from http import HTTPStatus
from secrets import compare_digest, token_urlsafe

from flask import Flask, request, url_for
from werkzeug import Response
from werkzeug.utils import redirect

from sumptide.publishing.local import behind_a_secret

UPLOAD_BYTES = 200_000_000
TYPED_BYTES = 20_000_000
_COOKIE = "sumptide-desk"
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; font-src 'self'; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)


def guard(app: Flask) -> str:
    """Make the app turn other browsers away, and return the path and key that let the user's own browser in."""
    key, cookie, token = (token_urlsafe(16) for _ in range(3))
    app.config.update(MAX_CONTENT_LENGTH=UPLOAD_BYTES, MAX_FORM_MEMORY_SIZE=TYPED_BYTES, MAX_FORM_PARTS=50_000)
    app.jinja_env.globals.update(token=token, upload_bytes=UPLOAD_BYTES)

    @app.before_request
    def admit() -> Response | None:
        if request.method == "GET" and _same(request.args.get("key"), key):
            response = redirect(url_for("start.arrive"))
            response.set_cookie(_COOKIE, cookie, path=request.script_root, httponly=True, samesite="Strict")
            return response
        if not _same(request.cookies.get(_COOKIE), cookie):
            return _refusal("Open the whole address that Sumptide printed.")
        # With no referrer, a browser gives the origin of our own forms as "null".
        ours = request.headers.get("Origin", "null") in ("null", request.host_url.rstrip("/"))
        if not ours or request.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin"):
            return _refusal("The desk answers only its own pages.")
        if request.method not in ("GET", "HEAD") and not _same(request.form.get("token"), token):
            return _refusal("This form did not come from the desk. Go back, and load the page again.")
        return None

    @app.after_request
    def keep_apart(response: Response) -> Response:
        response.headers.setdefault("Content-Security-Policy", _POLICY)
        response.headers["X-Frame-Options"] = "DENY"
        response.headers["Referrer-Policy"] = "no-referrer"
        return response

    return f"{behind_a_secret(app)}/?key={key}"


def _same(given: str | None, secret: str) -> bool:
    return compare_digest((given or "").encode(), secret.encode())


def _refusal(message: str) -> Response:
    return Response(message, HTTPStatus.FORBIDDEN, mimetype="text/plain")
