"""Changing a number or a text of the rules, or adding or removing a rule: from the start, or from this cycle."""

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
from sumptide.load import Loaded
from sumptide.model.events import Amend
from sumptide.model.names import child, fold_key, node_at
from sumptide.model.nodes import Map, items_of
from sumptide.reading.overlay import REMOVE, merge
from sumptide.reading.pack import read_pack
from sumptide.reading.yaml_nodes import read_yaml

Path = tuple[str, ...]
Changes = Mapping[Path, Any]
"""The new value at each place in the rules. `REMOVE` takes out what is there."""


class Trees(NamedTuple):
    """The pack's rules and today's rules, both as they are typed, with their placeholders unfilled."""

    pack: Map
    now: Map


def trees(loaded: Loaded) -> Trees:
    pack = read_pack(loaded.pack, loaded.folder, []) or Map()
    events = (event for cycle in loaded.campaign.cycles for event in cycle.events)
    now = pack
    for overlay in (read_yaml(loaded.folder, "rules", []), *(each.rules for each in events if isinstance(each, Amend))):
        now = merge(now, overlay, []) if isinstance(overlay, Map) else now
    return Trees(pack, now)


def key_named(rules: Map, name: str) -> str | None:
    """Return the key of the rule in this list that a house rule under this name would change, if there is one."""
    for key, rule in rules.items():
        other_names = (*items_of(child(rule, "name")), *items_of(child(rule, "aka")))
        if fold_key(name) in (fold_key(each) for each in (key, *other_names) if isinstance(each, str)):
            return key
    return None


def _with(overlay: Any, path: Path, value: Any) -> Any:
    """Return the overlay with a value put at a path. None takes the value out, with any heading that is left empty."""
    if not path:
        return value
    kept = dict(overlay) if isinstance(overlay, dict) else {}
    key = next((typed for typed in kept if fold_key(typed) == fold_key(path[0])), path[0])
    kept[key] = _with(kept.get(key), path[1:], value)
    return {name: each for name, each in kept.items() if each is not None} or None


def from_this_cycle(loaded: Loaded, changes: Changes, reason: str) -> Plan:
    """Plan an `amend` entry that makes the changes from the present cycle on."""
    overlay = None
    for path, value in changes.items():
        overlay = _with(overlay, path, value)
    plan = Form(kinds()[Amend.kind], loaded, {Amend.kind: reason, "rules": overlay}).plan()
    return plan._replace(consequences=[each for each in plan.consequences if each.kind != "outcome"])


def from_the_start(loaded: Loaded, changes: Changes, title: str) -> Plan:
    """Plan a change to rules.yaml. A value that only repeats the pack's is taken out of the file."""
    draft, pack = Draft(loaded.folder.root), trees(loaded).pack
    document = draft.document(loaded.folder.yaml_name("rules"))
    old = new = as_read(document.entries[0]) if document.entries else {}
    for path, value in changes.items():
        packs = node_at(pack, path)
        needless = value == REMOVE if packs is None else as_read(packs) == as_read(value)
        new = _with(new, path, None if needless else value) or {}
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
    for cycle in loaded.campaign.cycles:
        for event in cycle.events:
            if isinstance(event, Amend) and any(node_at(event.rules, path) is not None for path in changes):
                word = loaded.now.rules.words.cycle
                yield Consequence("due", f"From {word} {cycle.number} on, “{event.amend}” still holds in its place.")
