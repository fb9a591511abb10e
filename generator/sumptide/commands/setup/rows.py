"""Adding many gangs or territories at once, perhaps from a spreadsheet."""

import csv
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from sumptide.commands.edits.revision import revise
from sumptide.commands.forms.form import Form
from sumptide.commands.kinds import roster
from sumptide.commands.logbook import ROSTERS
from sumptide.commands.plan import Consequence, Plan
from sumptide.editing.draft import NEW_ENTRY, Draft
from sumptide.model.events import Join
from sumptide.model.names import SYNONYMS, fold, fold_key, listed
from sumptide.model.problem import Problem, Refused

MOST, MOST_COLUMNS = 200, 60


class Column(NamedTuple):
    """Something that a column of the table can stand for."""

    key: str
    """The key of a field, or of a field and one of its counters, as in `start/rating`."""
    label: str
    help: str = ""
    rare: bool = False


class Sheet(NamedTuple):
    """Pasted rows, and what each of their columns is taken for."""

    lines: list[list[str]]
    has_headings: bool
    keys: list[str]
    """The key of a `Column` for each column, or "" if it is left out."""

    @property
    def rows(self) -> list[list[str]]:
        return self.lines[self.has_headings :]

    @property
    def left_out(self) -> list[str]:
        """The headings or numbers of the columns that have something in them, and are taken for nothing."""
        unused = (n for n, key in enumerate(self.keys) if not key and any(cells[n] for cells in self.rows))
        return [(self.has_headings and self.lines[0][n]) or f"column {n + 1}" for n in unused]

    def answers(self, form: Form) -> list[dict[str, Any]]:
        """Return each row's answers, or refuse a choice of columns that would lose some."""
        labels = {each.key: each.label for each in columns(form)}
        if twice := next((key for key in labels if self.keys.count(key) > 1), None):
            raise Refused.because(f"two columns are taken for {labels[twice]}; change one, or leave it out")
        if roster.NAME.key not in self.keys:
            raise Refused.because(f"no column is taken for {labels[roster.NAME.key]}; choose the one that has it")
        found: list[dict[str, Any]] = [{} for _ in self.rows]
        for answers, cells in zip(found, self.rows, strict=True):
            for key, cell in zip(self.keys, cells, strict=False):
                field, _, counter = key.partition("/")
                if cell and key in labels:
                    answers[field] = answers.get(field, {}) | {counter: cell} if counter else cell
        return found


def columns(form: Form) -> list[Column]:
    """Return all that fits in a table's cell. The table has the rare ones only if a row has something for them."""
    found, counters = [], form.state.rules.counters
    for each in form.questions():
        if each.field.shape == "counters" and not each.field.per:
            labels = {one.value: counters[one.value].name for one in each.choices if one.value in counters}
            found += [Column(f"{each.key}/{key}", name, each.label, rare=True) for key, name in labels.items()]
        elif not (each.field.many or each.field.per or each.field.shape in ("file", "flag", "row")):
            found.append(Column(each.key, each.label, each.help, each.field.rare))
    return sorted(found, key=lambda each: each.rare)


def read_sheet(text: str, form: Form) -> Sheet:
    """Read rows whose cells are split by tabs, semicolons or commas, and guess what their columns are."""
    first = next((line for line in text.splitlines() if line.strip()), "")
    delimiter = "\t" if "\t" in text else max(",;", key=first.count)
    try:
        read = csv.reader(text.splitlines(keepends=True), delimiter=delimiter, skipinitialspace=True)
        lines = [cells for line in read if any(cells := [cell.strip() for cell in line])]
    except csv.Error as error:
        raise Refused.because(f"these rows cannot be read: {error}") from None
    if not lines:
        raise Refused.because("these rows have nothing in them; copy them again")
    width = max(n for cells in lines for n, cell in enumerate(cells, 1) if cell)
    if width > MOST_COLUMNS:
        raise Refused.because(f"that is past the limit of {MOST_COLUMNS} columns; copy only those that you need")
    lines = [[*cells, *[""] * width][:width] for cells in lines]
    keys = _by_headings(lines[0], form)
    has_headings = roster.NAME.key in keys or sum(map(bool, keys)) * 2 > width
    if len(lines) - has_headings > MOST:
        raise Refused.because(f"that is past the limit of {MOST} rows at a time; paste them in parts")
    in_order = [each.key for each in columns(form) if not each.rare]
    return Sheet(lines, has_headings, keys if has_headings else [*in_order, *[""] * width][:width])


def _by_headings(cells: Sequence[str], form: Form) -> list[str]:
    """Return the key that each cell would stand for as a heading, or "" for none."""
    known, name = columns(form), roster.NAME.key
    headings = {fold_key(word): each.key for each in known for word in (each.key.rpartition("/")[2], each.label)}
    headings |= {word: key for word, key in SYNONYMS.items() if key in headings and word not in headings}
    # "Gang name" and "Player's name" say no more than "Name" and "Player", nor "Gang rating" than "Rating".
    idle = {name, form.command.name, fold_key(getattr(form.words, form.command.name))}
    folded, keys = [fold_key(cell) for cell in cells], []
    for cell in folded:
        words = [word for word in cell.replace("'s", "").split("_") if word not in idle]
        keys.append(headings.get("_".join(words), "") if words else name)
    # Beside a column for the thing itself, one that is headed only "Name" is for the next thing that is named.
    if keys.count(name) > 1 and name in folded:
        keys[folded.index(name)] = next((each.key for each in known[1:2] if each.key not in keys), "")
    return [key if key not in keys[:n] else "" for n, key in enumerate(keys)]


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
