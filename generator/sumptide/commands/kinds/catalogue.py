"""The catalogue of everything that can be recorded: the core's kinds of entry, joined with the mechanisms'."""

import dataclasses
import inspect
from collections.abc import Iterator
from functools import cache

from sumptide.commands.edits.correcting import correction_form
from sumptide.commands.edits.recording import record
from sumptide.commands.forms.form import Command, Field, Form
from sumptide.commands.forms.hooks import commands_of
from sumptide.commands.forms.model_fields import fields_of
from sumptide.commands.kinds import games, income, news, roster
from sumptide.commands.kinds.renaming import rename_command
from sumptide.commands.logbook import Listed
from sumptide.commands.plan import Plan
from sumptide.installed import MECHANISMS, event_kinds
from sumptide.load import Loaded
from sumptide.model.events import FILED_IN, End
from sumptide.model.game_ids import GAME, MESSAGES
from sumptide.model.problem import Refused
from sumptide.model.words import Word

_NEVER_ASKED = ("as_played", FILED_IN, GAME, MESSAGES)


@cache
def kinds() -> dict[str, Command]:
    """Return every kind of `record` by name, whichever mechanisms a campaign has."""
    described = {each.name: each for module in (games, income, news, roster) for each in module.COMMANDS}
    described["rename"] = rename_command(kinds)
    for mechanism in MECHANISMS:
        for command in commands_of(mechanism.name).commands:
            described[command.name] = dataclasses.replace(command, mechanism=mechanism.name)
    owners = {model.kind: mechanism.name for mechanism in MECHANISMS for model in mechanism.kinds}
    for kind, model in event_kinds(MECHANISMS).items():
        command = described.get(kind) or Command(kind, inspect.getdoc(model) or "", mechanism=owners.get(kind, ""))
        described[kind] = dataclasses.replace(command, model=model, arguments=(kind,))
    return {name: assembled(command) for name, command in described.items()}


def assembled(command: Command) -> Command:
    """Complete a command with the fields of its model, and those that the mechanisms add to it."""
    fields = (*command.fields, *_added_to(command))
    if command.model:
        fields = fields_of(command.model, fields, _NEVER_ASKED)
    ranked = tuple(sorted(fields, key=lambda field: field.rank))
    return dataclasses.replace(command, fields=ranked, plan=command.plan or _record_alone)


def _record_alone(form: Form) -> Plan:
    return record([form])


def correction(listed: Listed) -> Form:
    """Return the form that the entry would have been recorded with, filled in."""
    if listed.kind not in kinds():
        raise Refused.because(f"{listed.reference} does not say what happened; remove it, and record it again")
    return correction_form(kinds()[listed.kind], listed)


def _added_to(command: Command) -> Iterator[Field]:
    """Yield the mechanisms' fields. One that only adds to a field of the command is asked without its mechanism too."""
    for mechanism in MECHANISMS:
        for field in commands_of(mechanism.name).fields.get(command.name, ()):
            owner = "" if command.field(field.key) else mechanism.name
            yield dataclasses.replace(field, mechanism=field.mechanism or owner)


def offered(loaded: Loaded, cycle: int | None = None) -> list[Form]:
    """Return an empty form for each kind of entry that makes sense in this cycle."""
    forms = [Form(command, loaded, cycle=cycle) for command in kinds().values()]
    if forms[0].state.ended:
        forms = [
            form
            for form in forms
            if getattr(form.command.model, "after_the_end", True) or form.command.name == End.kind
        ]
    return [form for form in forms if form.has(form.command.mechanism) and form.holds(form.command.offered)]


def title_of(form: Form) -> str:
    """Return what the desk calls a form's kind of entry."""
    name = form.command.name
    return Word(form.worded(form.command.title) or getattr(form.words, name, name.replace("_", " "))).cap
