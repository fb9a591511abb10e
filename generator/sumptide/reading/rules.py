"""The rules in force: a pack with the house rules laid over it."""

from typing import NamedTuple

from sumptide.model.names import child, fold, offer
from sumptide.model.nodes import Map, Node, Scalar, place_of
from sumptide.model.phase_rules import PhaseRules
from sumptide.model.problem import Problem, in_order
from sumptide.model.rules import HouseRule, Rules
from sumptide.model.tide_rules import TideRules
from sumptide.model.words import Words
from sumptide.reading.overlay import culprit, differences, merge
from sumptide.reading.placeholders import fill
from sumptide.reading.rule_names import add_rolls, names_in
from sumptide.reading.validation import Names, validate

MODELS: dict[str, type[Rules]] = {"tide": TideRules, "phases": PhaseRules}


class InForce(NamedTuple):
    tree: Map | None
    rules: Rules | None
    """None if they have a fault."""
    names: Names
    changes: tuple[HouseRule, ...] = ()

    @property
    def progression(self) -> str:
        return progression_of(self.tree)


def progression_of(tree: Node | None) -> str:
    return fold(str(child(tree, "progression")))


def rules_in_force(base: Map | None, overlay: Node | None, problems: list[Problem]) -> InForce:
    """An overlay of None is one that could not be read."""
    if overlay and not isinstance(overlay, Map):
        message = "house rules are keys with values, like `counters: …`; check the colons, and remove any dashes"
        problems.append(Problem(overlay.place, message))
        overlay = None
    if base is None or overlay is None:
        return InForce(None, None, names_in(Map(), complete=False))
    found: list[Problem] = []
    in_force = _laid_over(base, overlay, found)
    problems += _traced(base, overlay, found) if in_force.rules is None and isinstance(overlay, Map) else found
    return in_force


def _traced(base: Map, overlay: Map, found: list[Problem]) -> list[Problem]:
    """Traces faults back to the house rule that caused them: that is the file which the user can mend."""
    guessed: list[Problem] = []
    _laid_over(base, overlay, guessed, guess=True)
    fewest = min(guessed, found, key=lambda each: sum(not problem.warning for problem in in_order(each)))
    already: list[Problem] = []
    _laid_over(base, Scalar.at(""), already)
    # An entry that the overlay touched has the overlay's line, even for a fault that was the pack's.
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


def _laid_over(base: Map, overlay: Node, found: list[Problem], *, guess: bool = False) -> InForce:
    tree = merge(base, overlay, found, guess=guess) if isinstance(overlay, Map) else base
    progression = progression_of(tree)
    if progression_of(base) not in MODELS:
        place = place_of(child(base, "progression"), base.place)
        found.append(Problem(place, f"`progression` is missing or wrong; type {offer(list(MODELS))}"))
    elif progression != progression_of(base):
        place = place_of(child(overlay, "progression"), overlay.place)
        found.append(Problem(place, "only a pack can choose the `progression`; remove this"))
    else:
        filled = _filled(tree, found)
        names = names_in(filled)
        rules = validate(MODELS[progression], filled, names, found).sound
        if rules and all(problem.warning for problem in found):
            add_rolls(rules, names)
            changes = differences(_filled(base, []), filled, tree.place) if tree is not base else ()
            return InForce(tree, rules, names, tuple(changes))
        return InForce(tree, None, names_in(Map(), complete=False))
    return InForce(None, None, names_in(Map(), complete=False))


def _filled(tree: Map, problems: list[Problem]) -> Node:
    words = validate(Words, child(tree, "words") or Map(), {}, []).value or Words.model_construct()
    return fill(tree, words.placeholders(), problems)
