"""The page of any command's form: asking, showing what would follow, and saving.

What the page shows is what is saved. The browser's answers are taken as they come, empty ones included, and the page
that goes back has every answer where the browser had it.
"""

import dataclasses
import json
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from http import HTTPStatus
from typing import Any, NamedTuple

from flask import g, render_template, request
from werkzeug import Response
from werkzeug.datastructures import MultiDict

from sumptide.commands.edits.correcting import changing
from sumptide.commands.forms.answers import Upload
from sumptide.commands.forms.form import Form, Question
from sumptide.commands.plan import Plan
from sumptide.desk import saving
from sumptide.desk.campaign_list import campaign_list
from sumptide.desk.controls import Builder, Control
from sumptide.desk.opened import opened
from sumptide.desk.sent import Reader, Sent, keep
from sumptide.model import limits
from sumptide.model.problem import Problem, Refused, errors_among
from sumptide.writing.digest import digest

Page = Response | str | tuple[str, int] | dict[str, Any]
EVERY_DIE = "*"


class Screen(NamedTuple):
    """How one form's page is headed, and how it behaves."""

    title: str
    then: str
    """The address that saving leads to, and Cancel too."""
    button: str = "Save"
    kicker: str = ""
    """The small line above the title."""
    lead: str = ""
    editing: bool = False
    """Whether the form starts filled in from something that exists. Only what the user changes is then saved."""
    foresee: bool = False
    """Whether the plan is shown from the start."""
    every_die: str = ""
    """The label of a tick box that rolls all the dice that are missing."""
    template: str = "form.html"


def sent() -> Sent:
    """Return what the browser sent. Each uploaded file is kept aside, and a key stands in for it."""
    values = MultiDict(request.form)
    for name, file in request.files.items(multi=True):
        if file.filename:
            # Read one byte past the limit, so that the check of the file's size can refuse it.
            upload = Upload(file.filename, file.read(limits.ASSET_BYTES + 1))
            _make_room_for(upload)
            values.add(name, keep(upload, opened().uploads))
    return values


def _make_room_for(upload: Upload) -> None:
    """Stop the printer's process if the file is a picture whose decoder will need that memory."""
    from sumptide.render.pictures.drawing import is_huge

    if is_huge(upload.data):
        campaign_list().printer.rest()


def with_dice(form: Form) -> Form:
    """Return the form with the page's seed, and set to roll the dice that the page ticks."""
    seed, dice = request.form.get("seed", type=int), request.form.getlist("roll")
    fresh = seed is None or saving.wanted() == "draw"
    return dataclasses.replace(form, rolling=EVERY_DIE in dice or set(dice), seed=form.seed if fresh else seed or 0)


def answered(base: Form, *, editing: bool = False) -> Form:
    """Return the form with the answers that the browser sent, if it sent any."""
    if request.method != "POST":
        return base
    reader, fields = Reader(sent(), opened().uploads), base.command.fields
    answers = reader.answers(fields)
    if editing:
        was, now = json.loads(request.form.get("was", "{}")), _digests(answers)
        return with_dice(changing(base, {key: each for key, each in answers.items() if now.get(key) != was.get(key)}))
    shown = reader.shown(fields)
    given = {key: each for key, each in answers.items() if each is not None or key in shown}
    key, _, remedy = request.form.get("remedy", "").partition("=")
    form = base.with_answers(given | ({key: remedy} if base.command.field(key) else {}))
    return with_dice(dataclasses.replace(form, shown=shown))


def form_page(base: Form, screen: Screen, **more: Any) -> Page:
    """Show a form, or save it if that was asked for. `base` has the answers that say what the form is about."""
    form, plan, problems = answered(base, editing=screen.editing), None, list[Problem]()
    # Messages name this form's keys, which the page shows by their labels.
    g.command = form.command
    try:
        if saving.wanted() == "save":
            saving.require_fresh(mending=bool(form.correcting))
            if unclear := list(Reader(request.form, {}).problems(form.command.fields)):
                raise Refused(unclear)
            plan = _planned(form)
            if plan.draft.files and (screen.foresee or not _needs_agreeing(form, plan)):
                saved = saving.save(plan, screen.then)
                _forget_uploads(form)
                return saved
        elif screen.foresee:
            plan = _planned(form)
    except Refused as refusal:
        plan, problems = None, errors_among(refusal.problems)

    try:
        questions, settled = list(_asked(form)), {} if screen.editing else base.values
    except Refused:
        if request.method != "POST":
            raise
        # The form's game has been settled in the meantime. What was typed can still become an entry of its own.
        form = form.with_answers({key: None for key in base.answers if (f := form.command.field(key)) and f.rank < 0})
        questions, settled = list(_asked(form)), {}
    was = {}
    with suppress(Refused):
        was = _untouched(base) if screen.editing else {}
    groups: dict[str, list[Control]] = {"settled": [], "main": [], "rare": []}
    for question in (each for each in questions if not (each.field.rank < 0 and each.key in base.answers)):
        rare = question.field.rare and not question.required and question.field.shape != "file"
        groups["settled" if question.key in settled else "rare" if rare else "main"].append(
            _control(form, question, was)
        )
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


def _planned(form: Form) -> Plan:
    """Return a form's plan, with the labels of its boxes in place of keys."""
    plan = form.plan()
    told = [each._replace(details=each.labelled or each.details) for each in plan.consequences]
    return plan._replace(consequences=told)


def _digests(answers: Mapping[str, Any]) -> dict[str, str]:
    return {key: digest(repr(answer))[:12] for key, answer in answers.items() if answer is not None}


def _untouched(form: Form) -> dict[str, str]:
    """Return a digest of each answer as a browser would send it if nobody touched the form."""
    builder = Builder(form, opened().uploads)
    values = MultiDict(pair for each in _without_yaml(form) for pair in builder.control(each).sent())
    return _digests(Reader(values, opened().uploads).answers(form.command.fields))


def _control(form: Form, question: Question, untouched: Mapping[str, str]) -> Control:
    """Make a question's control. Its lists stay as the browser sent them, unless the answer is now a different one.

    That happens when the user left an answer alone, and its file has been edited since the page was opened.
    """
    reader, key = Reader(request.form, {}), question.key
    answers = reader.answers([question.field])
    same = answers[key] == form.answers.get(key) or (key in untouched and _digests(answers).get(key) == untouched[key])
    return Builder(form, opened().uploads, sent=reader if same else None).control(question)


def _without_yaml(form: Form) -> list[Question]:
    """Return a form's questions. A correction leaves out an amendment's rules, which House rules has boxes for."""
    return [each for each in form.questions() if not (form.correcting and each.field.shape == "yaml")]


def _asked(form: Form) -> Iterable[Question]:
    """Yield the questions to show. Those that are asked of each gang wait until the form says which gangs they are."""
    waiting = False
    for question in _without_yaml(form):
        if question.value is not None or question.required or not (waiting and question.field.per):
            yield question
        waiting |= question.least > 1 and len(question.value or ()) < question.least
        waiting |= question.key in form.command.arguments and question.field.shape == "name" and not question.value


def _with_errors(controls: Iterable[Control], problems: Sequence[Problem]) -> list[Problem]:
    """Give each control the problems that are about its answer, and return the other problems."""
    by_key = {control.name.partition("/")[2]: control for control in controls}
    for problem in problems:
        if control := by_key.get(problem.field):
            control.errors = [*control.errors, problem.message]
    return [problem for problem in problems if problem.field not in by_key]


def _needs_agreeing(form: Form, plan: Plan) -> bool:
    """Say whether a plan alters the past, and has yet to be shown to the user and agreed to."""
    return bool(form.correcting or any(each.cycles for each in plan.consequences)) and not saving.is_agreed(plan)


def _forget_uploads(form: Form) -> None:
    used = [each for answer in form.answers.values() for each in (answer if isinstance(answer, list) else [answer])]
    for key in [key for key, upload in opened().uploads.items() if any(upload is each for each in used)]:
        del opened().uploads[key]
