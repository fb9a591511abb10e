"""A form's questions, asked one at a time. This knows the shapes of fields, but no particular field."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import click

from sumptide.cli import asking, options
from sumptide.commands.forms.answers import NONE
from sumptide.commands.forms.form import Form, Question
from sumptide.editing.document import Fields
from sumptide.model.names import fold
from sumptide.model.problem import Refused

ROLL = "roll"
ErrorIn = Callable[[Any], str | None]
"""A function that says what is wrong with an answer, or returns None if nothing is."""


def interview(form: Form) -> Form:
    """Ask a form's open questions. If it lacks only a decision, such as which game is meant, ask only that."""
    brief = all(each.field.why for each in form.lacking()) and form.given
    while question := next((each for each in form.questions() if _is_open(each, form, brief=bool(brief))), None):
        form = ask(form, question)
    return form


def _is_open(question: Question, form: Form, *, brief: bool) -> bool:
    if question.value is not None or form.rolls(question.field):
        return False
    return question.required or not (brief or question.field.rare or question.key in form.answers)


def ask(form: Form, question: Question) -> Form:
    field, error_in = question.field, partial(form.error_in, question.key)
    if question.die and field.many:
        dice, rest = _dice(form, question)
        form = form.with_answers({field.key: dice})
        return form.with_roll(field.key) if rest else form
    if question.rollable and asking.whether("Leave it to the dice?"):
        return form.with_roll(field.key)
    answer: Any
    if field.per:
        answer = _for_each(form, question, error_in)
    else:
        answer = _value(form, question, question.label, error_in, required=question.required)
    if question.required and not answer and answer != []:
        raise click.Abort
    return form.with_answers({field.key: answer if answer or (answer == [] and field.alone == NONE) else None})


def _for_each(form: Form, question: Question, error_in: ErrorIn) -> Fields:
    def of(subject: str, *, required: bool) -> Any:
        own, label = question.about(subject), question.label_of(subject)
        return _value(form, own, label, lambda one: error_in({subject: one}), required=required)

    answers = {}
    if question.subjects is None:
        while subject := asking.text(question.field.next_label or "Name", lambda _: None, required=False):
            answers[subject] = of(subject, required=True)
        return answers
    subjects: Sequence[str] = question.subjects
    if question.field.shape == "counters" and question.required and len(subjects) > 2:
        subjects = _several(form.worded(f"${question.field.per.capitalize()}"), "", subjects, 1, None)
        return {subject: of(subject, required=True) for subject in subjects}
    return {subject: answer for subject in subjects if (answer := of(subject, required=False))}


def _value(form: Form, question: Question, label: str, error_in: ErrorIn, *, required: bool) -> Any:
    field, names = question.field, [choice.value for choice in question.choices]
    if field.shape == "flag":
        return asking.whether(label)
    if field.shape == "row":
        return _rows(form, question, error_in)
    if field.shape == "name" and not field.per and any(choice.label != choice.value for choice in question.choices):
        return names[asking.which(label, [choice.label for choice in question.choices])]
    if field.shape == "name":
        if len(names) < max(1, question.least):
            raise Refused.because(f"there are too few to choose from in this {form.words.cycle}")
        if field.many:
            least, after = max(question.least, int(required)), form.worded(field.next_label)
            return _several(label, after, names, least, 1 if field.per else question.most, field.alone) or None
        directory = form.loaded.names.get(field.names.kind) if field.names else None
        return asking.name(label, names, directory, required=required)

    def read(answer: str) -> Any:
        if field.shape == "counters":
            return options.read_counters(answer, "this")
        begun = [name for name in names if fold(name).startswith(fold(answer))]
        answer = answer.strip("\"'") if field.shape == "file" else answer
        typed = begun[0] if len(begun) == 1 else answer
        return typed if field.per else options.read(field, [typed] if field.many else typed)

    def check(answer: str) -> str | None:
        try:
            return error_in(read(answer))
        except (Refused, click.UsageError) as refusal:
            return str(refusal)

    if field.shape == "counters":
        label += f", like {', '.join(f'{counter} 2' for counter in names[:2])}"
    present = question.value if isinstance(question.value, str) else ""
    separator = "," * (field.shape == "counters")
    answer = asking.text(label, check, required=required, names=names, separator=separator, default=present)
    return answer and read(answer)


def _several(label: str, after: str, names: Sequence[str], least: int, most: int | None, alone: str = "") -> list[str]:
    chosen: list[str] = []
    while len(chosen) != most and alone not in chosen:
        if not (left := [name for name in names if name not in chosen and not (chosen and name == alone)]):
            break
        numbered = f"{after or label} {len(chosen) + (not after or not alone)}"
        question = label if not chosen and (after or most == 1) else numbered
        if not (name := asking.name(question, left, required=len(chosen) < least)):
            break
        chosen.append(name)
    return chosen


def _rows(form: Form, question: Question, error_in: ErrorIn) -> Any:
    """Ask for rows until the first column of one is left empty."""
    rows: list[Fields] = []
    if question.required and question.field.alone == NONE and asking.which(question.help, [question.label, "None"]):
        return rows
    while question.field.many or not rows:
        row: dict[str, Any] = {}
        for column in question.columns:
            required = column.required and bool(row or (question.required and not rows))

            def error_in_cell(answer: Any, row: Fields = row, key: str = column.key) -> str | None:
                whole = {**row, key: answer}
                complete = all(each.key in whole for each in question.columns if each.required)
                return error_in([whole]) if complete else None

            if answer := _value(form, column, column.label, error_in_cell, required=required):
                row[column.key] = answer
            elif not row:
                return rows or None
        rows.append(row)
    return rows if question.field.many else rows[0]


def _dice(form: Form, question: Question) -> tuple[list[str] | None, bool]:
    """Ask for dice. Return the rolls typed, or None to leave them for later, and whether to roll the rest."""
    assert question.field.names
    directory, dice = form.loaded.names[question.field.names.kind], list[str]()
    words = [*([ROLL] if question.rollable else []), *([NONE] if question.field.alone == NONE else [])]

    def check(answer: str) -> str | None:
        known = directory.get(answer) or fold(answer) in (words[:1] if dice else words)
        return None if known else f"type what the {question.die} showed, or the result's name"

    label = (
        f"{question.label}: what the {question.die} showed" + f', or type "{ROLL}" to roll it now' * question.rollable
    )
    while len(dice) != question.most:
        names = [*words, *(choice.value for choice in question.choices)]
        answer = asking.text(label, check, required=question.required and not dice, names=names)
        if fold(answer) in ("", *words):
            return dice or ([] if fold(answer) == NONE else None), fold(answer) == ROLL
        dice.append(answer)
    return dice, False
