"""The page of any command's form: asking, showing what would follow, and saving."""

import dataclasses
import json
from collections.abc import Iterable, Sequence
from contextlib import suppress
from http import HTTPStatus
from typing import Any, NamedTuple

from flask import render_template, request
from werkzeug import Response
from werkzeug.datastructures import MultiDict

from sumptide.commands.edits.correcting import changing
from sumptide.commands.forms.answers import Upload
from sumptide.commands.forms.form import Form, Question, refusal_of
from sumptide.commands.plan import Plan
from sumptide.desk import saving
from sumptide.desk.controls import Builder, Control, Reader, Sent, keep
from sumptide.desk.opened import opened
from sumptide.model import limits
from sumptide.model.problem import Problem, Refused, errors_among
from sumptide.writing.digest import digest

Page = Response | str | tuple[str, int] | dict[str, Any]
EVERY_DIE = "*"


class Screen(NamedTuple):
    title: str
    then: str
    """Where saving leads, and Cancel too."""
    button: str = "Save"
    kicker: str = ""
    lead: str = ""
    editing: bool = False
    """The form starts as something that exists, and only what the user changes is an answer."""
    foresee: bool = False
    """The plan is on show from the start."""
    every_die: str = ""
    """The label of a box that rolls all that is missing."""
    template: str = "form.html"


def sent() -> Sent:
    """What the browser sent. Files are put by, and named in it as those that were sent earlier are."""
    values = MultiDict(request.form)
    for name, file in request.files.items(multi=True):
        if file.filename:
            # One byte more, so that the check of its size can refuse it.
            values.add(name, keep(Upload(file.filename, file.read(limits.ASSET_BYTES + 1)), opened().uploads))
    return values


def with_dice(form: Form) -> Form:
    seed, dice = request.form.get("seed", type=int), request.form.getlist("roll")
    fresh = seed is None or saving.wanted() == "draw"
    return dataclasses.replace(form, rolling=EVERY_DIE in dice or set(dice), seed=form.seed if fresh else seed or 0)


def _marks(form: Form, values: Sent) -> dict[str, str]:
    answers = Reader(values, opened().uploads).answers(form.command.fields)
    return {key: digest(repr(answer))[:12] for key, answer in answers.items() if answer is not None}


def _untouched(form: Form) -> dict[str, str]:
    """A mark of each answer as the form first shows it."""
    builder = Builder(form, opened().uploads)
    return _marks(form, MultiDict(pair for each in form.questions() for pair in builder.control(each).sent()))


def answered(base: Form, *, editing: bool = False) -> Form:
    if request.method != "POST":
        return base
    values = sent()
    answers = Reader(values, opened().uploads).answers(base.command.fields)
    if editing:
        was, now = json.loads(request.form.get("was", "{}")), _marks(base, values)
        return with_dice(changing(base, {key: each for key, each in answers.items() if now.get(key) != was.get(key)}))
    key, _, remedy = request.form.get("remedy", "").partition("=")
    given = {key: each for key, each in answers.items() if each is not None}
    return with_dice(base.with_answers(given | ({key: remedy} if base.command.field(key) else {})))


def _asked(form: Form) -> Iterable[Question]:
    """What is asked of each gang waits until the form says which gangs those are."""
    waiting = False
    for question in form.questions():
        if question.value is not None or question.required or not (waiting and question.field.per):
            yield question
        waiting |= question.least > 1 and len(question.value or ()) < question.least
        waiting |= question.key in form.command.arguments and question.field.shape == "name" and not question.value


def _with_errors(controls: Iterable[Control], problems: Sequence[Problem]) -> list[Problem]:
    """Returns the problems that have no control."""
    by_key = {control.name.partition("/")[2]: control for control in controls}
    for problem in problems:
        if control := by_key.get(problem.field):
            control.errors = [*control.errors, problem.message]
    return [problem for problem in problems if problem.field not in by_key]


def _needs_agreeing(form: Form, plan: Plan) -> bool:
    """Whatever alters the past is shown first."""
    return bool(form.correcting or any(each.cycles for each in plan.consequences)) and not saving.is_agreed(plan)


def _require_whole_rows(form: Form) -> None:
    for key, answer in form.answers.items():
        if (
            (field := form.command.field(key))
            and field.per
            and isinstance(answer, dict)
            and "" in (*answer, *answer.values())
        ):
            raise refusal_of(key, "a row is half filled in; finish it, or empty it")


def _forget_uploads(form: Form) -> None:
    used = [each for answer in form.answers.values() for each in (answer if isinstance(answer, list) else [answer])]
    for key in [key for key, upload in opened().uploads.items() if any(upload is each for each in used)]:
        del opened().uploads[key]


def form_page(base: Form, screen: Screen, **more: Any) -> Page:
    """`base` has the answers that say what the form is about."""
    form, plan, problems = answered(base, editing=screen.editing), None, list[Problem]()
    try:
        if saving.wanted() == "save":
            saving.require_fresh(mending=bool(form.correcting))
            _require_whole_rows(form)
            plan = form.plan()
            if plan.draft.files and (screen.foresee or not _needs_agreeing(form, plan)):
                saved = saving.save(plan, screen.then)
                _forget_uploads(form)
                return saved
        elif screen.foresee:
            plan = form.plan()
    except Refused as refusal:
        plan, problems = None, errors_among(refusal.problems)

    try:
        questions, settled = list(_asked(form)), {} if screen.editing else base.values
    except Refused:
        if request.method != "POST":
            raise
        # What it was about has been settled in the meantime. What was typed can still be an entry of its own.
        form = form.with_answers({key: None for key in base.answers if (f := form.command.field(key)) and f.rank < 0})
        questions, settled = list(_asked(form)), {}
    groups: dict[str, list[Control]] = {"settled": [], "main": [], "rare": []}
    builder = Builder(form, opened().uploads)
    for question in (each for each in questions if not (each.field.rank < 0 and each.key in base.answers)):
        control, rare = builder.control(question), question.field.rare and question.field.shape != "file"
        if question.key in settled:
            # To leave it empty would only bring the same answer back.
            control.choices = [each for each in control.choices if each.value]
        groups["settled" if question.key in settled else "rare" if rare else "main"].append(control)
    was = {}
    with suppress(Refused):
        was = _untouched(base) if screen.editing else {}
    page = render_template(
        screen.template,
        screen=screen,
        form=form,
        problems=_with_errors((each for group in groups.values() for each in group), problems),
        refused=bool(problems),
        plan=plan,
        agreed=plan and saving.plan_digest(plan),
        was=json.dumps(was),
        **groups,
        **more,
    )
    return page, HTTPStatus.UNPROCESSABLE_ENTITY if problems and saving.wanted() == "save" else HTTPStatus.OK
