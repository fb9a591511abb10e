"""Adding many gangs or territories at once, perhaps from a spreadsheet."""

import csv
from collections.abc import Iterator, Sequence

from sumptide.commands.edits.revision import revise
from sumptide.commands.forms.form import Form, Question
from sumptide.commands.kinds import roster
from sumptide.commands.logbook import ROSTERS
from sumptide.commands.plan import Consequence, Plan
from sumptide.editing.draft import NEW_ENTRY, Draft
from sumptide.model.events import Join
from sumptide.model.names import SYNONYMS, fold, fold_key, listed, offer
from sumptide.model.problem import Problem, Refused

MOST = 200


def columns(form: Form) -> list[Question]:
    """Return the questions that fit in a table's cell, and are common enough to get a column."""
    return [each for each in form.questions() if not (each.field.rare or each.field.many or each.field.per)]


def pasted_rows(text: str, form: Form) -> list[dict[str, str]]:
    """Read rows whose cells are split by tabs, semicolons or commas. A line of headings sets the order of columns."""
    first = next((line for line in text.splitlines() if line.strip()), "")
    delimiter = "\t" if "\t" in text else max(",;", key=first.count)
    try:
        read = csv.reader(text.splitlines(keepends=True), delimiter=delimiter, skipinitialspace=True)
        lines = [cells for line in read if any(cells := [cell.strip() for cell in line])]
    except csv.Error as error:
        raise Refused.because(f"these rows cannot be read: {error}") from None
    asked = columns(form)
    headings = {fold_key(name): each.key for each in asked for name in (each.key, each.label)}
    headings |= {word: key for word, key in SYNONYMS.items() if key in headings and word not in headings}
    headings[fold_key(getattr(form.words, form.command.name))] = roster.NAME.key
    keys = [each.key for each in asked]
    if lines and roster.NAME.key in (named := [headings.get(fold_key(cell), "") for cell in lines[0]]):
        if unknown := [cell for cell, key in zip(lines.pop(0), named, strict=True) if cell and not key]:
            known = offer([each.label for each in asked])
            raise Refused.because(f"there is no column for {listed(unknown)}; leave it out, or head it {known}")
        keys = named
    if len(lines) > MOST:
        raise Refused.because(f"that is past the limit of {MOST} rows at a time; paste them in parts")
    for cells in lines:
        if stray := [cell for n, cell in enumerate(cells) if cell and not (n < len(keys) and keys[n])]:
            raise Refused.because(f'"{stray[0]}" is in no column; give the rows a first line of headings')
    return [{key: cell for key, cell in zip(keys, cells, strict=False) if cell} for cells in lines]


def _problems(forms: Sequence[Form]) -> Iterator[Problem]:
    seen = set()
    for n, form in enumerate(forms):
        found = {each.key: "this needs an answer" for each in form.lacking()}
        found |= {key: why for key, answer in form.answers.items() if answer and (why := form.error_in(key, answer))}
        if (name := form["name"]) and (roster.listed_already(form) or fold(name) in seen):
            found["name"] = f'"{name}" is here already; choose another name'
        seen.add(fold(name or ""))
        yield from (Problem(NEW_ENTRY, message, field=f"{n}/{key}") for key, message in found.items())


def add_rows(forms: Sequence[Form]) -> Plan:
    """Plan adding all of the rows, or refuse them all. A problem's `field` gives the row and key, as in `2/income`."""
    if problems := list(_problems(forms)):
        raise Refused(problems)
    before, state, kind = forms[0].loaded, forms[0].state, forms[0].command.name
    late = {"from": state.cycle} if forms[0].command.field("from") and not state.is_first else {}
    entries = [form.entry(late | form.values) for form in forms]
    names = [entry["name"] for entry in entries]
    draft = Draft(before.folder.root).with_entries(before.folder.yaml_name(ROSTERS[kind]), entries)
    if not (state.is_first or late):
        draft = draft.with_entries(draft.cycle_file(state.cycle), [{Join.kind: name} for name in names])
    word = getattr(state.rules.words, kind)
    title = f"New {word}: {names[0]}" if len(names) == 1 else f"{len(names)} new {word.s}"
    since = "." if state.is_first else f", from {state.rules.words.cycle} {state.cycle} on."
    told = [Consequence("outcome", f"Added {listed(names)}{since}")]
    return revise(before, draft)._replace(subjects=[]).plan(told, title=title)
