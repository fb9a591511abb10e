"""Work that takes a while, such as making PDFs. It runs beside the desk, whose page shows how far it has come."""

import logging
import threading
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from http import HTTPStatus
from typing import NamedTuple

from flask import Blueprint, abort, render_template, url_for
from werkzeug import Response
from werkzeug.utils import redirect

from sumptide.desk.forms import Page
from sumptide.desk.opened import Recent, opened
from sumptide.desk.saving import submission
from sumptide.model.problem import NOWHERE, Problem, Refused
from sumptide.publishing.connecting import connection
from sumptide.publishing.live import REPLACEABLE
from sumptide.publishing.preview import problems_in
from sumptide.publishing.publish import Published
from sumptide.publishing.server import typed_file
from sumptide.render.handout import Progress

screens = Blueprint("jobs", __name__)


class Made(NamedTuple):
    name: str
    data: bytes
    warnings: list[Problem]


@dataclass
class BackgroundJob:
    title: str
    back: str
    step: str = "Getting ready"
    done: int = 0
    total: int = 0
    outcome: Made | Published | None = None
    problems: list[Problem] = field(default_factory=list)

    @property
    def running(self) -> bool:
        return self.outcome is None and not self.problems

    def tell(self, step: str, done: int, total: int) -> None:
        self.step, self.done, self.total = step, done, total


Work = Callable[[Progress], Made | Published]
_jobs = Recent[BackgroundJob](8)
# One at a time, since they share what has been laid out, and each would take every core.
_turn = threading.Lock()


def _in_our_terms(message: str) -> str:
    return message.replace("run `sumptide publish --replace`", "use the button below")


def _run(job: BackgroundJob, work: Work) -> None:
    try:
        with _turn:
            job.outcome = work(job.tell)
    except (Refused, OSError) as error:
        job.problems = [each._replace(message=_in_our_terms(each.message)) for each in problems_in(error)]
    except Exception as error:
        logging.getLogger(__name__).exception("%s failed", job.title)
        job.problems = [Problem(NOWHERE, f"this failed, by a fault of Sumptide's: {error!r}")]


def start(title: str, back: str, work: Work) -> Response:
    """A double click starts it once."""
    key = submission()
    if not (key in _jobs and _jobs[key].running):
        _jobs[key] = BackgroundJob(title, back)
        threading.Thread(target=_run, args=(_jobs[key], work), daemon=True).start()
    return redirect(url_for("jobs.show", job=key), HTTPStatus.SEE_OTHER)


@screens.get("/jobs/<job>")
def show(job: str) -> Page:
    # A copy, since it may end while the page is being made.
    found = replace(_jobs.get(job) or abort(404))
    return render_template(
        "job.html",
        job=found,
        key=job,
        made=found.outcome if isinstance(found.outcome, Made) else None,
        published=found.outcome if isinstance(found.outcome, Published) else None,
        settings_page=isinstance(found.outcome, Published) and connection(opened().root).settings_page,
        replaceable=any(each.kind == REPLACEABLE for each in found.problems),
    )


@screens.get("/jobs/<job>/progress")
def progress(job: str) -> Page:
    found = _jobs.get(job) or abort(404)
    return {"running": found.running, "step": found.step, "done": found.done, "total": found.total}


@screens.get("/jobs/<job>/file/<name>")
def download(job: str, name: str) -> Page:
    found = _jobs.get(job)
    if not (found and isinstance(found.outcome, Made) and found.outcome.name == name):
        abort(404)
    response = typed_file(name, found.outcome.data)
    # The usual policy would keep a browser's own PDF viewer from loading.
    response.headers["Content-Security-Policy"] = "frame-ancestors 'none'"
    return response
