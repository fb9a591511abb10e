"""Changing or removing an entry of any cycle, a gang or a territory."""

import dataclasses
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from sumptide.commands import telling
from sumptide.commands.edits.identity import PARTS, are_one_challenge, listed_parts
from sumptide.commands.edits.placing import position
from sumptide.commands.edits.revision import Revision, outcome, revise
from sumptide.commands.forms.form import Command, Field, Form, refusal_of
from sumptide.commands.forms.photos import with_photos
from sumptide.commands.logbook import Listed, entries, errors
from sumptide.commands.plan import Consequence, Plan, no_change
from sumptide.editing.document import Fields, as_list
from sumptide.editing.draft import Draft
from sumptide.editing.yaml_text import as_read, flow_text
from sumptide.model.events import RESULTS, Challenge, game_of
from sumptide.model.game_ids import GAME, MESSAGES
from sumptide.model.keys import label_of
from sumptide.model.names import child, fold, fold_key

CYCLE = Field("cycle", "$Cycle", "Move it to this $cycle.", shape="number", rare=True, rank=9, written=lambda *_: {})
_NAMES = ("name", "aka", "formerly")
_AS_PLAYED, _OVERRIDES = "as_played", ("takes", "level")
_MOST_SHOWN = 60
_MAY_GO_BY_THE_WINNER = {
    "gains": "Its gains stay as they are. If they went with the result, correct them too",
    "report": "Its report stays as it is. If it says who won, correct it too",
}
KeyPath = tuple[str, ...]
"""The keys that lead to a part of an entry."""


def correction_form(command: Command, listed: Listed) -> Form:
    """Fill the command's form in with what the entry says. An answer of None then removes a key."""
    fields = (*(field for field in command.fields if field.correctable), *([CYCLE] if listed.cycle else []))
    answers = {key: value for key, value in _without_needless_overrides(listed).items() if key != _AS_PLAYED}
    command = dataclasses.replace(command, plan=_correct, fields=fields)
    return Form(command, listed.loaded, answers, listed.cycle, correcting=listed)


def changing(form: Form, answers: Fields) -> Form:
    """Give the form new answers, and drop the old answers that they replace."""
    given = (field for field in form.command.fields if answers.get(field.key) is not None)
    return form.with_answers({**{key: None for field in given for key in field.replaces}, **answers})


def _without_needless_overrides(listed: Listed) -> Fields:
    """Return an entry's answers, without any override that only repeats what the rules give.

    The first release wrote such overrides on every result.
    """
    has_any = any(key in listed.answers for key in _OVERRIDES)
    if not (listed.cycle and has_any) or _AS_PLAYED in listed.answers or errors(listed.loaded):
        return listed.answers
    draft = without_repeats(Draft(listed.loaded.folder.root), listed.cycle, [listed.index])
    node = draft.document(listed.file).entries[listed.index]
    return {
        key: value for key, value in listed.answers.items() if key not in _OVERRIDES or child(node, key) is not None
    }


def without_repeats(draft: Draft, cycle: int, indices: Iterable[int]) -> Draft:
    """Drop `takes` and `level` from these entries wherever the entry comes out the same without them."""
    file = draft.cycle_file(cycle)
    nodes = draft.document(file).entries
    stated = {n: keys for n in indices if (keys := [key for key in _OVERRIDES if child(nodes[n], key) is not None])}
    if not stated:
        return draft
    bare = draft
    for n, keys in stated.items():
        bare = bare.with_values(file, n, dict.fromkeys(keys))
    old, new = (each.load_with_problems().as_of(cycle).now for each in (draft, bare))
    for n, keys in stated.items() if len(old.entries) == len(new.entries) == len(nodes) else ():
        with_them, without = outcome(old, n), outcome(new, n)
        if repeats := [key for key in keys if key in without and with_them[key] == without[key]]:
            draft = draft.with_values(file, n, dict.fromkeys(repeats))
    return draft


def corrected(form: Form, draft: Draft) -> tuple[Draft, list[Consequence]]:
    """Apply a correction to the draft, touching only the keys that differ. Return the draft and the dice rolled."""
    listed = form.correcting
    assert listed
    values, roller = form.rolled()
    draft, entry = with_photos(form, form.entry(values), draft)
    as_typed = dataclasses.replace(form, answers=listed.answers)
    old = as_read(as_typed.entry(as_typed.values))
    new = as_read(entry) | ({_AS_PLAYED: old[_AS_PLAYED]} if _keeps_its_outcome(form, old) else {})
    differing = (key for key in (*new, *old) if new.get(key) != old.get(key))
    changes = {key: _as_typed(new.get(key), old.get(key), listed.answers.get(key)) for key in differing}
    if not listed.cycle and changes:
        # The name is always written, since the entry may be a bare name with no keys.
        changes = {"name": old["name"], **changes, **_former_name(old, new), **_implied_type(form, old, new)}
    return (draft.with_values(listed.file, listed.index, changes) if changes else draft), roller.rolls


def _keeps_its_outcome(form: Form, old: Fields) -> bool:
    """Say whether the entry keeps its `as_played`.

    The replay ignores one that no longer fits. A user who unsets it has the rules work the outcome out afresh.
    """
    return _AS_PLAYED in old and _AS_PLAYED not in form.answers and bool(form["at"])


def _as_typed(new: Any, old: Any, typed: Any) -> Any:
    """Return `new`, with each unchanged value spelt as it was typed. `old` is `typed` with its names in full."""
    if new == old:
        return typed
    if not all(isinstance(each, dict) for each in (new, old, typed)) or len(old) != len(typed):
        return new
    spelt = dict(zip(old, typed, strict=True))
    return {spelt.get(key, key): _as_typed(each, old.get(key), typed.get(spelt.get(key))) for key, each in new.items()}


def _implied_type(form: Form, old: Fields, new: Fields) -> Fields:
    """Write down the type of a territory that was named after it, and would lose its boons with that name."""
    field, is_renamed = form.command.field("type"), fold(old["name"]) != fold(new["name"])
    types = form.loaded.names.get(field.names.kind) if field and field.names else None
    implied = types.get(old["name"]) if types and is_renamed and not new.get("type") else None
    return {"type": implied} if implied else {}


def _former_name(old: Fields, new: Fields) -> Fields:
    """Keep the old name as an `aka`, so that the log can stay as it was typed."""
    others = as_list(new.get("aka"))
    return (
        {}
        if fold(old["name"]) in map(fold, (new["name"], *others, *new.get("formerly", ())))
        else {"aka": [*others, old["name"]]}
    )


def _correct(form: Form) -> Plan:
    listed, before = form.correcting, form.loaded
    assert listed
    draft, rolls = corrected(form, Draft(before.folder.root))
    changes, along = list(_changes(listed, draft)), list[Listed]()
    labelled = list(_changes(listed, draft, partial(_label, form)))
    if (cycle := _moved_to(form)) is not None:
        draft, along = _moved(listed, draft, cycle)
    elif not draft.files:
        return no_change(before, f"{listed.reference} says that already")
    revision = revise(before, draft, [(listed.file, listed.index)], in_full=True) if listed.cycle else _on_roster(form)
    what = _title(listed)
    moved = [f"{form.words.cycle}: {cycle} (was {listed.cycle})"] if cycle else []
    was = Consequence("was", what, details=(*changes, *moved), about=listed.reference, labelled=(*labelled, *moved))
    parts = [Consequence("along", f"This moves with it: {_with_amounts(each)}", about=each.reference) for each in along]
    title = f"The correction of {_as_corrected(listed, revision)}"
    return revision.plan([*rolls, was, *parts], list(_reminders(form)), title=title)


def _as_corrected(listed: Listed, revision: Revision) -> str:
    """Name a corrected entry. A result is named as it now reads, so that no receipt repeats the wrong winner."""
    for state, index in revision.subjects:
        if isinstance(state.entries[index].event, RESULTS):
            return f"{listed.reference}: {telling.headline(state, index)}"
    return _title(listed)


def _challenge_to_move(listed: Listed, cycle: int) -> list[Listed]:
    """List the challenge whose id a result has, unless the cycle that the result moves to has a copy of it."""
    if not listed.cycle or listed.position is None:
        return []
    entry = listed.loaded.as_of(listed.cycle).now.entries[listed.position]
    challenge, there = entry.settles, listed.loaded.as_of(cycle).now.challenges
    if not challenge or challenge.game != game_of(entry.event):
        return []
    if any(are_one_challenge(challenge, each) for each in there):
        return []
    return [each for each in entries(listed.loaded, listed.cycle) if each.thing is challenge]


def _moved(listed: Listed, draft: Draft, cycle: int) -> tuple[Draft, list[Listed]]:
    """Move an entry to another cycle. Return the draft, and the entries of the same game that have moved with it."""
    before, file = listed.loaded, listed.file
    challenge, parts = _challenge_to_move(listed, cycle), listed_parts(listed)
    moving = [*challenge, listed, *parts]
    for each in moving:
        # An id that is only implied would be another in the new cycle.
        if isinstance(each.thing, (Challenge, *RESULTS)) and GAME not in each.answers and each.games:
            draft = draft.with_values(file, each.index, {GAME: each.games[0]})
    copies = [draft.document(file).copy_of(each.index) for each in moving]
    for index in sorted((each.index for each in moving), reverse=True):
        draft = draft.without_entry(file, index)
    at = position(copies[len(challenge)], before.as_of(cycle).now, before)
    return draft.with_entries(draft.cycle_file(cycle), copies, at), [*challenge, *parts]


def _on_roster(form: Form) -> Revision:
    """Correct a gang or a territory. A new name is applied last, since the states are compared by name."""
    listed, before = form.correcting, form.loaded
    assert listed
    slots = [(listed.file, listed.index)]
    as_named = form.with_answers({key: listed.answers.get(key) for key in _NAMES})
    revision = revise(before, corrected(as_named, Draft(before.folder.root))[0], slots, in_full=True)
    draft, _ = corrected(form, revision.draft)
    if draft.files == revision.draft.files:
        return revision
    return revision._replace(draft=draft, after=draft.check(subjects=slots, known=errors(before)))


def _reminders(form: Form) -> Iterator[Consequence]:
    """Remind the user of the gains and the report, if the winner has changed and they have not."""
    assert form.correcting
    old = dataclasses.replace(form, answers=form.correcting.answers)
    for key, text in _MAY_GO_BY_THE_WINNER.items():
        if form[key] and form[key] == old[key] and any(form[each] != old[each] for each in ("winner", "draw")):
            yield Consequence("kept", text, about=form.correcting.reference, remedy=(key, ""))


def _moved_to(form: Form) -> int | None:
    """Return the cycle that the entry is to be moved to, or None if it stays."""
    typed, first, last = str(form[CYCLE.key] or "").strip(), form.loaded.states[0].cycle, form.loaded.now.cycle
    if typed and not (typed.isdecimal() and len(typed) < 10 and first <= int(typed) <= last):
        raise refusal_of(CYCLE.key, f"there is no {form.words.cycle} {typed}; give a number from {first} to {last}")
    return int(typed) if typed and int(typed) != form.cycle else None


def _label(form: Form, path: KeyPath) -> str:
    """Name a part of an entry as its form does, such as "Gains › Iron Eels › Kills"."""
    field, counters = form.command.field(path[0]), form.state.rules.counters
    is_labelled = field and "$subject" not in field.label
    first = form.worded(field.label) if field and is_labelled else label_of(path[0], form.words)
    return _keys((first, *(counters[key].name if key in counters else key for key in path[1:])))


def _keys(path: KeyPath) -> str:
    return " › ".join(map(str, path))


def _changes(listed: Listed, draft: Draft, name: Callable[[KeyPath], str] = _keys) -> Iterable[str]:
    """Describe each changed key in a line, such as "winner: Iron Eels (was Ash Widows)"."""
    if listed.file not in draft.files:
        return
    node = draft.document(listed.file).entries[listed.index]
    for key in dict.fromkeys((*listed.answers, *map(fold_key, node if isinstance(node, dict) else ()))):
        if key not in (_AS_PLAYED, GAME, MESSAGES):
            now = child(node, key)
            yield from _differences((key,), listed.answers.get(key), None if now in (None, "") else as_read(now), name)


def _differences(path: KeyPath, was: Any, now: Any, name: Callable[[KeyPath], str]) -> Iterator[str]:
    """Describe only the parts of a value that differ, such as one gang's gain in one counter, or one row of a list."""
    if was == now:
        return
    label = name(path)
    if all(isinstance(each, dict | None) for each in (was, now)) and (keys := {**(was or {}), **(now or {})}):
        for key in keys:
            yield from _differences((*path, key), (was or {}).get(key), (now or {}).get(key), name)
    elif rows := list(_changed_rows(as_list(was), as_list(now))):
        yield from (f"{label}: {row}" for row in rows)
    elif was is None or now is None:
        yield f"{label}: {_short(_plain(now))}" if was is None else f"{label}: removed (was {_short(_plain(was))})"
    else:
        old, new = _plain(was), _plain(now)
        # Long texts are shown from a little before the place where they part.
        shorter, longer = sorted(map(len, (old, new)))
        alike = next((n for n in range(shorter) if old[n] != new[n]), shorter) if longer > _MOST_SHOWN else 0
        start = old.rfind(" ", 0, max(alike - _MOST_SHOWN // 3, 0)) + 1
        old, new = (_short(f"… {text[start:]}" if start else text) for text in (old, new))
        yield f"{label}: {new} (was {old})"


def _changed_rows(was: list[Any], now: list[Any]) -> Iterator[str]:
    """Describe the rows that a list of rows has lost and gained."""
    if all(isinstance(row, dict) for row in (*was, *now)):
        for verb, rows, others in (("removed", was, now), ("added", now, was)):
            yield from (f"{verb} {_plain(row)}" for row in rows if row not in others)


def _plain(value: object) -> str:
    return " ".join((value if isinstance(value, str) else flow_text(value)).split())


def _short(text: str) -> str:
    return text if len(text) <= _MOST_SHOWN else f"{text[: _MOST_SHOWN - 2]} …"


def removal(listed: Listed) -> Plan:
    """Plan to remove an entry, a gang or a territory. A result's income and roster figures go with it."""
    before = listed.loaded
    draft, parts = Draft(before.folder.root), listed_parts(listed)
    for index in sorted((each.index for each in (listed, *parts)), reverse=True):
        draft = draft.without_entry(listed.file, index)
    if listed.kind == "gang":
        draft = _without_its_joining(listed, draft)
    told = [
        Consequence("removed", f"To be removed: {_title(listed)}", about=listed.reference),
        *(Consequence("along", f"This goes with it: {_with_amounts(each)}", about=each.reference) for each in parts),
    ]
    return revise(before, draft, in_full=True).plan(told, title=f"The removal of {_title(listed)}")


def _title(listed: Listed) -> str:
    return f"{listed.reference}: {listed.headline}" if listed.cycle else listed.reference


def _with_amounts(listed: Listed) -> str:
    return " ".join((f"{_title(listed)}.", *(listed.details if listed.kind in PARTS else ())))


def _without_its_joining(listed: Listed, draft: Draft) -> Draft:
    """Remove a gang's `join` entry, which `record gang` wrote along with the gang."""
    for state in () if errors(listed.loaded) else listed.loaded.states:
        for index, entry in enumerate(state.entries):
            if getattr(entry.event, "join", None) == listed.reference:
                return draft.without_entry(draft.cycle_file(state.cycle), index)
    return draft
