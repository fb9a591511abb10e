"""Renaming a gang or a territory."""

from collections.abc import Callable, Mapping
from functools import partial

from sumptide.commands import logbook
from sumptide.commands.edits.correcting import correction_form
from sumptide.commands.forms.form import Command, Field, Form
from sumptide.commands.forms.topics import Topic
from sumptide.commands.logbook import ROSTERS
from sumptide.commands.plan import Consequence, Plan
from sumptide.editing.document import Fields, as_list
from sumptide.model.names import fold, offer
from sumptide.model.problem import Refused

Kinds = Callable[[], Mapping[str, Command]]


def _rename(kinds: Kinds, form: Form) -> Plan:
    if form["kind"] not in (None, *ROSTERS):
        raise Refused.because(f'"{form["kind"]}" is not a kind; give {offer(list(ROSTERS))}')
    listed = logbook.on_roster(form.loaded, form["old"], form["kind"])
    renaming, old = (
        correction_form(kinds()[listed.kind], listed).with_answers({"name": form["new"]}),
        listed.answers["name"],
    )
    if not form.state.is_first and fold(old) != fold(form["new"]):
        renaming = renaming.with_answers({"formerly": _formerly(renaming, old, form.state.cycle - 1) or None})
    plan = renaming.plan()
    title = f"Renamed: {old} to {form['new']}"
    told = [Consequence("entry", title), Consequence("outcome", "The old name still works.")]
    return plan._replace(title=title, consequences=told) if plan.draft.files else plan


def _formerly(renaming: Form, old: str, last: int) -> Fields:
    """Work out the former names of something that was called `old` until cycle `last`."""
    ends = [(name, int(end)) for name, own in (renaming["formerly"] or {}).items() for end in as_list(own)]
    if all(end < last for _, end in ends):
        ends.append((next((name for name, _ in ends if fold(name) == fold(old)), old), last))
    else:
        # The old name was given in this very cycle, so it belongs to no earlier one, and becomes an `aka`.
        ends = [(name, end) for name, end in ends if (fold(name), end) != (fold(renaming["name"]), last)]
    return {name: [end for each, end in ends if each == name] for name, _ in ends}


def rename_command(kinds: Kinds) -> Command:
    """Describe `rename`, which corrects a gang or a territory with the form that `kinds` has for it."""
    return Command(
        "rename",
        "Rename a $gang or a $territory. The old name still works.",
        (
            Field(
                "old",
                "Old name",
                shape="name",
                metavar="OLD",
                required=True,
                choices=lambda form: (*form.loaded.campaign.gangs, *form.loaded.campaign.territories),
            ),
            Field("new", "New name", metavar="NEW", required=True),
            Field(
                "kind",
                "Kind",
                "Either gang or territory, if one of each has the old name.",
                shape="name",
                rare=True,
                choices=lambda _: ROSTERS,
            ),
        ),
        ('"Iron Eels" "Rust Eels"',),
        plan=partial(_rename, kinds),
        arguments=("old", "new"),
        title="A new name",
        topic=Topic.GANGS,
    )
