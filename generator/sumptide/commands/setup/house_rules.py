"""Writing a change to the rules: into rules.yaml if it holds from the start, or as an amendment from some cycle."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from sumptide.commands.edits.revision import revise
from sumptide.commands.forms.form import Form
from sumptide.commands.kinds.catalogue import kinds
from sumptide.commands.plan import Consequence, Plan, no_change
from sumptide.commands.reprints import with_reprints_noted
from sumptide.editing.document import Document
from sumptide.editing.draft import Draft
from sumptide.editing.yaml_text import as_read, mapping_text
from sumptide.installed import MECHANISMS, rules_model
from sumptide.load import Loaded
from sumptide.model.events import Amend
from sumptide.model.keys import Key, Path, in_full, keys_of, whole
from sumptide.model.names import child, fold_key, node_at
from sumptide.model.nodes import Map, Node, items_of
from sumptide.model.rules import Rules
from sumptide.reading.overlay import REMOVE, merge
from sumptide.reading.pack import read_pack
from sumptide.reading.yaml_nodes import read_yaml

Changes = Mapping[Path, Any]
"""The new value at each place in the rules. `REMOVE` takes out what is there."""


class Trees(NamedTuple):
    """The pack's rules and one cycle's rules, both as they are typed, with their placeholders unfilled."""

    pack: Map
    now: Map


def keys_for(rules: Rules) -> Key:
    """Return the keys that these rules have, with the sections that a house rule could add without needing others."""
    own = keys_of(type(rules))
    possible = (
        each for each in MECHANISMS if all(name in own for name, key in keys_of(each.section).items() if key.required)
    )
    return whole(rules_model(tuple(possible)))


def amendments(loaded: Loaded) -> list[tuple[int, Amend]]:
    """List every amendment with the cycle from which it holds, in the order in which they take effect."""
    events = ((cycle.number, event) for cycle in loaded.campaign.cycles for event in cycle.events)
    found = [(max(event.from_cycle or 0, number), event) for number, event in events if isinstance(event, Amend)]
    return sorted(found, key=lambda each: each[0])


def trees(loaded: Loaded, cycle: int | None = None) -> Trees:
    """Return the pack's rules and those of any cycle, even one to come. None is the present, and 0 the start."""
    last = loaded.now.cycle if cycle is None else cycle
    now = pack = read_pack(loaded.pack, loaded.folder, []) or Map()
    in_force = (event.rules for start, event in amendments(loaded) if start <= last)
    for overlay in (read_yaml(loaded.folder, "rules", []), *in_force):
        now = merge(now, overlay, []) if isinstance(overlay, Map) else now
    return Trees(pack, now)


def key_named(rules: Node | None, name: str) -> str | None:
    """Return the key of the rule in this list that a house rule under this name would change, if there is one."""
    if not isinstance(rules, Map):
        return None
    names = {key: (*items_of(child(rule, "name")), *items_of(child(rule, "aka"))) for key, rule in rules.items()}
    spellings = [*((key, key) for key in rules), *((key, each) for key in rules for each in names[key])]
    return next((key for key, each in spellings if isinstance(each, str) and fold_key(each) == fold_key(name)), None)


def _with(overlay: Any, path: Path, value: Any, key: Key | None, packs: Node | None = None) -> Any:
    """Return the overlay with a value put at a path. None takes the value out, with any heading that is left empty.

    `key` describes this place in the rules, and `packs` is what the pack has there.
    """
    if not (path and key):
        return value
    if overlay == REMOVE:
        kept = dict.fromkeys(in_full(key, packs), REMOVE)
    elif isinstance(overlay, dict) or not overlay:
        kept = dict(overlay or {})
    else:
        kept = {key.annotation.shorthand: overlay} if key.shape == "part" else dict.fromkeys(overlay, "")
    same = (typed for typed in kept if fold_key(path[0]) in map(fold_key, (typed, key_named(packs, typed) or typed)))
    name = next(same, path[0])
    kept[name] = _with(kept.get(name), path[1:], value, key.under(path[0]), child(packs, path[0]))
    return {name: each for name, each in kept.items() if each is not None} or None


def _in_place_of(packs: Node | None, value: Any) -> Any:
    """Return the house rule that turns what the pack has into this value, or None if it has that already."""
    if packs is None:
        return None if value == REMOVE else value
    if not (isinstance(packs, Map) and isinstance(value, dict)):
        return None if as_read(packs) == as_read(value) else value
    wanted = {name: REMOVE for name in packs if fold_key(name) not in map(fold_key, value)} | value
    changes = {name: _in_place_of(child(packs, name), each) for name, each in wanted.items()}
    return {name: each for name, each in changes.items() if each is not None} or None


def as_amendment(loaded: Loaded, changes: Changes, reason: str, cycle: int) -> Plan:
    """Plan an `amend` entry that makes the changes from a cycle on: the present one, or a later one."""
    overlay = None
    for path, value in changes.items():
        overlay = _with(overlay, path, value, keys_for(loaded.now.rules))
    answers = {Amend.kind: reason, "rules": overlay, "from_cycle": str(cycle) if cycle > loaded.now.cycle else None}
    plan = Form(kinds()[Amend.kind], loaded, answers).plan()
    return plan._replace(consequences=[each for each in plan.consequences if each.kind not in ("entry", "outcome")])


def from_the_start(loaded: Loaded, changes: Changes, title: str) -> Plan:
    """Plan a change to rules.yaml. A value that only repeats the pack's is taken out of the file."""
    draft, pack, top = Draft(loaded.folder.root), trees(loaded).pack, keys_for(loaded.now.rules)
    document = draft.document(loaded.folder.yaml_name("rules"))
    old = new = as_read(document.entries[0]) if document.entries else {}
    for path, value in changes.items():
        new = _with(new, path, _in_place_of(node_at(pack, path), value), top, pack) or {}
        # A text's short form goes with it, as the pack's does.
        if path[-1] == "text" and (brief := (*path[:-1], "brief")) not in changes:
            new = _with(new, brief, None, top, pack) or {}
    if document.entries:
        document = document.with_values(0, dict.fromkeys(old) | new) if new else document.without_entry(0)
    elif new:
        document = Document(document.name, _after_the_comments(document.text, mapping_text(new)))
    draft, overruled = draft.with_document(document), list(_overruled(loaded, changes))
    if new == old:
        plan = no_change(loaded, "the rules said that at the start")
        return plan._replace(consequences=[*plan.consequences, *overruled])
    revision = revise(loaded, draft, in_full=True)
    noted = with_reprints_noted(revision.draft, loaded, revision.after)
    return revision._replace(draft=noted).plan(last=overruled, title=title)


def _after_the_comments(text: str, more: str) -> str:
    kept = text.rstrip().removesuffix("{}")
    newline = "\r\n" if "\r\n" in text else "\n"
    return (kept and kept + newline * 2) + more.replace("\n", newline)


def _overruled(loaded: Loaded, changes: Changes) -> Iterator[Consequence]:
    """Name each `amend` that overrides one of the changes from its own cycle on."""
    for start, event in amendments(loaded):
        if any(node_at(event.rules, path) is not None for path in changes):
            word = loaded.now.rules.words.cycle
            yield Consequence("due", f"From {word} {start} on, “{event.amend}” still holds in its place.")
