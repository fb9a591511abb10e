"""The rules in force: a pack, the house rules laid over it, and the names that they give the log."""

from collections.abc import Iterator
from typing import NamedTuple

from sumptide.model.events import KINDS_BY_PROGRESSION
from sumptide.model.names import Directory, child, fold, offer
from sumptide.model.nodes import Map, Node, Scalar, entries
from sumptide.model.phase_rules import PhaseRules
from sumptide.model.problem import Problem
from sumptide.model.rule import Table
from sumptide.model.rules import HouseRule, Rules
from sumptide.model.scalars import tidy
from sumptide.model.tide_rules import TideRules
from sumptide.model.words import Words
from sumptide.reading.overlay import differences, merge
from sumptide.reading.placeholders import fill
from sumptide.reading.validation import Names, validate

MODELS: dict[str, type[Rules]] = {"tide": TideRules, "phases": PhaseRules}

# Where each kind of name stands in a pack; * is every entry of a mapping.
_HOMES = {
    "counter": ("counters",),
    "term": ("terms",),
    "scenario": ("scenarios",),
    "zone": ("zones",),
    "hazard": ("hazards", "rows"),
    "scar": ("scars", "rows"),
    "region": ("regions",),
    "camp": ("regions", "*", "rows"),
    "purchase": ("downtime", "shop"),
}


class InForce(NamedTuple):
    tree: Map | None
    rules: Rules | None
    """None if they have a fault."""
    names: Names
    changes: tuple[HouseRule, ...] = ()

    @property
    def progression(self) -> str:
        return fold(str(child(self.tree, "progression")))


def rules_in_force(base: Map | None, overlay: Node | None, problems: list[Problem]) -> InForce:
    """An overlay of None is one that could not be read."""
    if overlay and not isinstance(overlay, Map):
        problems.append(
            Problem(overlay.place, "house rules are keys with values, like `effects: …`; remove the dashes")
        )
        overlay = None
    if base is None or overlay is None:
        return InForce(None, None, _names(Map(), complete=False))
    found: list[Problem] = []
    tree = merge(base, overlay, found) if isinstance(overlay, Map) else base
    progression = child(tree, "progression")
    if fold(str(progression)) not in MODELS or fold(str(progression)) != fold(str(child(base, "progression"))):
        advice = "it is the pack's to choose" if tree is not base else f"type {offer(list(KINDS_BY_PROGRESSION))}"
        problems.append(Problem((progression or tree).place, f"`progression` is missing or wrong; {advice}"))
        return InForce(None, None, _names(Map(), complete=False))
    filled = _filled(tree, found)
    names = _names(filled)
    rules = validate(MODELS[fold(str(progression))], filled, names, found).sound
    problems += found
    if rules is None or not all(problem.warning for problem in found):
        return InForce(tree, None, _names(Map(), complete=False))
    _add_rolls(rules, names)
    changes = differences(_filled(base, []), filled, tree.place) if tree is not base else ()
    return InForce(tree, rules, names, tuple(changes))


def _filled(tree: Map, problems: list[Problem]) -> Node:
    words = validate(Words, child(tree, "words") or Map(), {}, []).value or Words.model_construct()
    return fill(tree, words.placeholders(), problems)


def _reach(node: Node | None, path: tuple[str, ...]) -> Iterator[Node]:
    if not path:
        yield from [node] if node else []
    elif isinstance(node, Map):
        for inner in node.values() if path[0] == "*" else [child(node, path[0])]:
            yield from _reach(inner, path[1:])


def _texts(node: Node | None) -> list[str]:
    return [" ".join(tidy(item).split()) for item in entries(node) if isinstance(item, Scalar)]


def _names(tree: Node, *, complete: bool = True) -> Names:
    """From the nodes, not the model, so that a fault in one entry does not make its name unknown elsewhere."""
    names = {kind: Directory(kind, complete=complete) for kind in (*_HOMES, "side", "designation", "phase")}
    for kind, path in _HOMES.items():
        for home in _reach(tree, path):
            for typed, entry in home.items() if isinstance(home, Map) else ():
                key = " ".join(tidy(typed).split())
                name = _texts(child(entry, "name"))
                if kind == "counter":
                    names[kind].add(key, key.replace("_", " "), *name, *_texts(entry))
                else:
                    names[kind].add(*name, key, *_texts(child(entry, "aka")))
            names[kind].complete &= isinstance(home, Map)
    for side in _texts(child(tree, "sides")):
        names["side"].add(side)
    for status in _reach(tree, ("zones", "*", "reclassified", "designate", "name")):
        for text in _texts(status):
            names["designation"].add(text)
    return names


def _add_rolls(rules: Rules, names: Names) -> None:
    """The names that only a sound model can give."""
    tables: dict[str, Table | None] = {}
    if isinstance(rules, TideRules):
        tables = {"hazard": rules.hazards, "scar": rules.scars}
    elif isinstance(rules, PhaseRules):
        for name in (*rules.phases, *(phase.name for phase in rules.phases.values()), rules.ended):
            names["phase"].add(names["phase"].get(name) or name)
    for kind, table in tables.items():
        if table:
            names[kind].die = str(table.die)
            for total, row in table.by_roll().items():
                names[kind].add(row.name, str(total))
