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
    """The rules that hold at one point of the campaign, with the names that they define."""

    tree: Map | None
    """The merged YAML, over which the next amendment is laid. It is None if a file could not be read."""
    rules: Rules | None
    """The validated rules, or None if they have a mistake."""
    names: Names
    changes: tuple[HouseRule, ...] = ()
    mechanisms: Kinds = MECHANISMS
    """The mechanisms that the rules switch on, or all of them if the rules cannot be read."""


def rules_in_force(pack: Map | None, base: Map | None, overlay: Node | None, problems: list[Problem]) -> InForce:
    """Lay the house rules in `overlay` over `base`, which is the pack with any earlier house rules.

    An argument is None if its file could not be read. An empty `overlay` means that there are no house rules.
    """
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
    # Try again with near misses of the pack's names read as typos, and keep the reading with fewer errors.
    guessed: list[Problem] = []
    _laid_over(pack, base, overlay, guessed, guess=True)
    fewest = min(guessed, found, key=lambda each: sum(not problem.warning for problem in in_order(each)))
    # With an empty overlay, what is left are the problems that were there before these house rules.
    already: list[Problem] = []
    _laid_over(pack, base, Scalar.at(""), already)
    # A rule that the overlay touched has the overlay's line, so put the pack's own mistakes back at theirs.
    earlier = {problem.message: problem for problem in set(already) - set(fewest)}
    fewest = [earlier.get(problem.message, problem) for problem in fewest]
    # These are at the right line as they are. Any other is blamed on the house rule that most likely caused it.
    placed = {problem for problem in fewest if problem.place.file == overlay.place.file or problem in already}
    return list(placed) + [
        Problem(
            culprit(overlay, problem.message),
            f"with this, {problem.place} no longer fits, so change that here too: {problem.message}",
        )
        for problem in in_order(set(fewest) - placed)
    ]


def _laid_over(pack: Map, base: Map, overlay: Node, found: list[Problem], *, guess: bool = False) -> InForce:
    """Merge and validate the rules, and add their problems to `found`. `guess` is passed on to `merge`."""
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
    """Fill in the placeholders in the rules' texts, with the pack's own words among the values."""
    words = validate(Words, child(tree, "words") or Map(), {}, []).value or Words.model_construct()
    return fill(tree, words.placeholders(), problems)
