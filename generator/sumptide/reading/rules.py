"""The rules in force: a pack with the house rules laid over it."""

from typing import NamedTuple

from sumptide.installed import MECHANISMS, Kinds, rules_model
from sumptide.model.names import child
from sumptide.model.nodes import Map, Node, Scalar
from sumptide.model.problem import Problem, in_order
from sumptide.model.rules import HouseRule, Rules
from sumptide.model.words import Words
from sumptide.reading.outdated import with_room_for_counters, without_outdated
from sumptide.reading.overlay import culprit, differences, merge
from sumptide.reading.placeholders import fill
from sumptide.reading.rule_names import names_in
from sumptide.reading.sections import mechanisms_in, without_orphans
from sumptide.reading.validation import Names, validate


class InForce(NamedTuple):
    tree: Map | None
    rules: Rules | None
    """The validated rules, or None if they have a mistake."""
    names: Names
    changes: tuple[HouseRule, ...] = ()
    mechanisms: Kinds = MECHANISMS
    """The mechanisms that the rules switch on, or all of them if the rules cannot be read."""


def rules_in_force(pack: Map | None, base: Map | None, overlay: Node | None, problems: list[Problem]) -> InForce:
    """Lay house rules over `base`, which is the pack with any earlier ones. An unreadable overlay is None."""
    if overlay and not isinstance(overlay, Map):
        message = "house rules are keys with values, like `counters: …`; check the colons, and remove any dashes"
        problems.append(Problem(overlay.place, message))
        overlay = None
    if pack is None or base is None or overlay is None:
        return InForce(None, None, names_in(Map(), complete=False))
    found: list[Problem] = []
    in_force = _laid_over(pack, base, overlay, found)
    problems += _traced(pack, base, overlay, found) if in_force.rules is None and isinstance(overlay, Map) else found
    return in_force


def _traced(pack: Map, base: Map, overlay: Map, found: list[Problem]) -> list[Problem]:
    """Trace mistakes back to the house rules that caused them, since that is the file which the user can mend."""
    guessed: list[Problem] = []
    _laid_over(pack, base, overlay, guessed, guess=True)
    fewest = min(guessed, found, key=lambda each: sum(not problem.warning for problem in in_order(each)))
    already: list[Problem] = []
    _laid_over(pack, base, Scalar.at(""), already)
    # A rule that the overlay touched has the overlay's line, so put the pack's own mistakes back at theirs.
    packs = {problem.message: problem for problem in set(already) - set(fewest)}
    fewest = [packs.get(problem.message, problem) for problem in fewest]
    own = {problem for problem in fewest if problem.place.file == overlay.place.file} | set(already) & set(fewest)
    return list(own) + [
        Problem(
            culprit(overlay, problem.message),
            f"with this, {problem.place} no longer fits, so change that here too: {problem.message}",
        )
        for problem in in_order(set(fewest) - own)
    ]


def _laid_over(pack: Map, base: Map, overlay: Node, found: list[Problem], *, guess: bool = False) -> InForce:
    tree = base
    if isinstance(overlay, Map):
        tree = merge(with_room_for_counters(pack, base, overlay), overlay, found, guess=guess)
    mechanisms = mechanisms_in(tree)
    filled = _filled(without_orphans(without_outdated(pack, tree), mechanisms, found), found)
    names = names_in(filled)
    rules = validate(rules_model(mechanisms), filled, names, found).sound
    if rules is None or not all(problem.warning for problem in found):
        return InForce(tree, None, names_in(Map(), complete=False))
    for name in (name for each in mechanisms for name in each.names):
        if name.add_more:
            name.add_more(rules, names[name.kind])
    # Prose that was dropped for being out of date is not listed as a house rule.
    before = None if tree is base else _filled(without_outdated(pack, base, tree), [])
    changes = differences(before, filled, tree.place) if before else ()
    return InForce(tree, rules, names, tuple(changes), mechanisms)


def _filled(tree: Map, problems: list[Problem]) -> Node:
    words = validate(Words, child(tree, "words") or Map(), {}, []).value or Words.model_construct()
    return fill(tree, words.placeholders(), problems)
