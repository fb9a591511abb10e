"""A web server for the browsers on this computer, and for no others."""

import errno
import logging
import socket
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from http import HTTPStatus
from secrets import compare_digest, token_urlsafe
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask, Response, request
from waitress import wasyncore
from waitress.server import BaseWSGIServer, create_server

from sumptide.model.problem import Refused
from sumptide.render.templates import TEMPLATES

HOST = "127.0.0.1"
USUAL_PORT = 8000
# A browser opens up to six connections, and some of them only wait for a change or for a PDF.
_THREADS = 16


def local_app(name: str) -> Flask:
    """Make an application that answers only this computer, with the templates in templates/NAME/."""
    app = Flask(__name__, static_folder=None, template_folder=TEMPLATES / name)
    app.before_request(_refuse_other_hosts)
    app.after_request(_add_safety_headers)
    return app


def _refuse_other_hosts() -> Response | None:
    """Refuse requests for any other host name. Another site could point its name here, and then read our pages."""
    if request.headers.get("Host", "").lower().partition(":")[0] in (HOST, "localhost"):
        return None
    return Response(f"Open this at {HOST} or localhost.", HTTPStatus.FORBIDDEN, mimetype="text/plain")


def _add_safety_headers(response: Response) -> Response:
    response.headers.setdefault("Cache-Control", "no-store")
    response.headers["X-Content-Type-Options"] = "nosniff"
    # Without this, another site could load the search index as a script, and read the secrets in it.
    response.headers["Cross-Origin-Resource-Policy"] = "same-origin"
    return response


def _listen(port: int | None) -> socket.socket:
    try:
        return socket.create_server((HOST, USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return _listen(0)
        reason = "another program is using it" if error.errno == errno.EADDRINUSE else error.strerror
        raise Refused.because(f"port {port} cannot be used: {reason}; leave out --port to get a free one") from None


def behind_a_secret(app: Flask) -> str:
    """Move the whole application under a folder whose name nobody can guess, and return that name."""
    secret, inner = token_urlsafe(16), app.wsgi_app
    refusal = Response("Open the whole address that Sumptide printed.", HTTPStatus.FORBIDDEN, mimetype="text/plain")

    def outer(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        first, _, rest = environ["PATH_INFO"].removeprefix("/").partition("/")
        if not compare_digest(first.encode(), secret.encode()):
            return refusal(environ, start_response)
        return inner(environ | {"SCRIPT_NAME": f"/{secret}", "PATH_INFO": f"/{rest}"}, start_response)

    app.wsgi_app = outer  # type: ignore[method-assign]
    return secret


@contextmanager
def serving(app: Flask, port: int | None) -> Iterator[str]:
    """Serve from other threads, and yield the address to open. With no port, take the usual one or a free one."""
    # The user need not be told that a request had to wait for a thread.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    listener = _listen(port)
    connections: dict[int, Any] = {}
    # Waitress would put a large answer, which may be secret, into a temporary file.
    server = create_server(app, connections, sockets=[listener], threads=_THREADS, outbuf_overflow=2**30)
    assert isinstance(server, BaseWSGIServer)
    loop = threading.Thread(target=server.run, daemon=True)
    loop.start()
    try:
        yield f"http://{HOST}:{listener.getsockname()[1]}/"
    finally:
        # Waitress has no public way to stop a server from another thread, so pyproject.toml bounds its version.
        server.task_dispatcher.shutdown()
        # The connections must be closed by the thread that watches them. The type stubs have `trigger` wrong.
        server.trigger.pull_trigger(lambda: wasyncore.close_all(connections))  # type: ignore[attr-defined]
        loop.join()
