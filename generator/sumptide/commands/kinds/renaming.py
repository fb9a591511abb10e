"""Renaming a gang or a territory."""

from collections.abc import Callable, Mapping
from functools import partial

from sumptide.commands import logbook
from sumptide.commands.edits.correcting import correction_form
from sumptide.commands.forms.form import Command, Field, Form
from sumptide.commands.forms.topics import Topic
from sumptide.commands.logbook import ROSTERS
from sumptide.commands.plan import Consequence, Plan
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
        former = {name: int(last) for name, last in (renaming["formerly"] or {}).items()}
        last = form.state.cycle - 1
        if last > max(former.values(), default=0):
            former[old] = last
        else:
            # The old name was given in this very cycle, so it belongs to no earlier one, and becomes an `aka`.
            former = {name: end for name, end in former.items() if (fold(name), end) != (fold(form["new"]), last)}
        renaming = renaming.with_answers({"formerly": former or None})
    plan = renaming.plan()
    title = f"Renamed: {old} to {form['new']}"
    told = [Consequence("entry", title), Consequence("outcome", "The old name still works.")]
    return plan._replace(title=title, consequences=told) if plan.draft.files else plan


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
