"""Work that takes a while, such as making PDFs or publishing.

Each job has a thread of its own, so none holds up another. Its page shows how far it has come, and can cancel it.
"""

import logging
import threading
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from http import HTTPStatus
from pathlib import Path
from typing import NamedTuple

from flask import Blueprint, abort, render_template, request, url_for
from werkzeug import Response
from werkzeug.utils import redirect

from sumptide.desk.forms import Page
from sumptide.desk.opened import Recent, opened
from sumptide.desk.saving import submission
from sumptide.model.problem import NOWHERE, Problem, Refused
from sumptide.publishing.connecting import connection
from sumptide.publishing.exposure import FORGETTABLE
from sumptide.publishing.gh import SIGNED_OUT, Code
from sumptide.publishing.hosting import NAME_TAKEN
from sumptide.publishing.live import REPLACEABLE
from sumptide.publishing.preview import problems_in
from sumptide.publishing.publish import Published
from sumptide.publishing.remote import SENDING
from sumptide.publishing.server import typed_file
from sumptide.render.handout import Progress

screens = Blueprint("jobs", __name__)
# Cancelling waits this long for the job to stop. After that, the job's page goes on waiting.
_STOP_SECONDS = 2
_ANSWER_SECONDS = 0.3


class MadeFile(NamedTuple):
    """A file that a job has made for the user to save."""

    name: str
    data: bytes
    warnings: list[Problem]


class NextPage(NamedTuple):
    """The page that a job leads to when it is done."""

    address: str


Outcome = MadeFile | Published | Code | NextPage


class _Cancelled(Exception):
    """The user has cancelled the job, or closed the desk."""


@dataclass
class BackgroundJob:
    title: str
    root: Path
    """The campaign's folder."""
    back: str
    """The address of the screen that started the job."""
    form: Mapping[str, str]
    """The answers in the form that started the job."""
    step: str = "Getting ready"
    done: int = 0
    total: int = 0
    outcomes: tuple[Outcome, ...] = ()
    """What the job has had to show so far. Its page shows the last."""
    problems: list[Problem] = field(default_factory=list)
    cancelled: bool = False
    ended: threading.Event = field(default_factory=threading.Event)
    running: bool = True

    @property
    def outcome(self) -> Outcome | None:
        return self.outcomes[-1] if self.outcomes else None

    def tell(self, step: str, done: int, total: int) -> None:
        """Note how far the work has come. This is also where a cancelled job stops."""
        if self.cancelled:
            raise _Cancelled
        self.step, self.done, self.total = step, done, total

    def cancel(self) -> None:
        self.cancelled = True
        self.ended.wait(_STOP_SECONDS)


Work = Callable[[Progress], Iterable[Outcome]]
"""A job's work. It yields whenever it has something new to show, such as a code that it then waits for."""
_running: dict[str, BackgroundJob] = {}
_finished = Recent[BackgroundJob](8)
_lists = threading.Lock()


def _run(key: str, job: BackgroundJob, work: Work) -> None:
    problems = []
    try:
        for outcome in work(job.tell):
            job.outcomes += (outcome,)
    except _Cancelled:
        pass
    except (Refused, OSError) as error:
        problems = problems_in(error)
    except Exception as error:
        logging.getLogger(__name__).exception("%s failed", job.title)
        problems = [Problem(NOWHERE, f"this failed because of a bug in Sumptide; please report it: {error!r}")]
    with _lists:
        _finished[key] = replace(_running.pop(key), problems=problems, running=False)
    job.ended.set()


def start(title: str, back: str, work: Work) -> Response:
    """Start a job, and lead to its page. A double click starts it only once."""
    key, campaign = submission(), opened()
    with _lists:
        if key not in _running:
            job = _running[key] = BackgroundJob(title, campaign.root, back, request.form.to_dict())
            # The desk holds this until it closes, so it names the job by its key, and keeps no file that the job made.
            campaign.lifetime.callback(_cancel_if_running, key)
            threading.Thread(target=_run, args=(key, job, work), daemon=True).start()
    return redirect(url_for("jobs.show", job=key), HTTPStatus.SEE_OTHER)


def _cancel_if_running(key: str) -> None:
    if job := _running.get(key):
        job.cancel()


def under_way(title: str) -> str | None:
    """Return the address of this campaign's running job of that title. One that has sent the site no longer counts."""
    with _lists:
        ours = ((key, job) for key, job in _running.items() if (job.title, job.root) == (title, opened().root))
        key = next((key for key, job in ours if not isinstance(job.outcome, Published)), None)
    return key and url_for("jobs.show", job=key)


def _job(key: str) -> BackgroundJob:
    with _lists:
        return _running.get(key) or _finished.get(key) or abort(HTTPStatus.NOT_FOUND)


@screens.get("/jobs/<job>")
def show(job: str) -> Page:
    found = replace(_job(job))
    if isinstance(found.outcome, NextPage):
        return redirect(found.outcome.address, HTTPStatus.SEE_OTHER)
    published = found.outcome if isinstance(found.outcome, Published) else None
    return render_template(
        "job.html",
        job=found,
        key=job,
        made=found.outcome if isinstance(found.outcome, MadeFile) else None,
        code=found.outcome if isinstance(found.outcome, Code) else None,
        published=published,
        settings_page=published and connection(opened().root).settings_page,
        was_sending=found.step == SENDING,
        replaceable=any(each.kind == REPLACEABLE for each in found.problems),
        name_taken=any(each.kind == NAME_TAKEN for each in found.problems),
        signed_out=any(each.kind == SIGNED_OUT for each in found.problems),
        forgettable=[each for each in published.warnings if each.kind == FORGETTABLE] if published else [],
    )


@screens.post("/jobs/<job>/cancel")
def cancel(job: str) -> Page:
    _job(job).cancel()
    return redirect(url_for(".show", job=job), HTTPStatus.SEE_OTHER)


@screens.get("/jobs/<job>/progress")
def progress(job: str) -> Page:
    """Tell a job's page how far it has come. The page loads again once the job has ended, or has more to show."""
    # The page then hears of the end at once, and not when it next asks.
    _job(job).ended.wait(_ANSWER_SECONDS)
    found = _job(job)
    step = "Stopping" if found.cancelled else found.step
    has_more = request.args.get("shown", len(found.outcomes), int) < len(found.outcomes)
    return {"running": found.running and not has_more, "step": step, "done": found.done, "total": found.total}


@screens.get("/jobs/<job>/file/<name>")
def download(job: str, name: str) -> Page:
    made = _job(job).outcome
    if not (isinstance(made, MadeFile) and made.name == name):
        abort(HTTPStatus.NOT_FOUND)
    response = typed_file(name, made.data)
    # The usual policy would keep a browser's own PDF viewer from loading.
    response.headers["Content-Security-Policy"] = "frame-ancestors 'none'"
    return response
