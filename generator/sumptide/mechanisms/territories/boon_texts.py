"""The boons of a type of territory in words, for the rules, the cards and a territory's page."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from sumptide.engine.holdings import Income, Plot
from sumptide.mechanisms.territories.rules import Boons, TerritoryType, Version
from sumptide.model.campaign import Territory
from sumptide.model.dice import Dice, Varies
from sumptide.model.rule import Rule
from sumptide.model.rules import Rules
from sumptide.model.words import Word
from sumptide.views.details import Detail
from sumptide.views.gains import gain_text
from sumptide.views.income import income_view
from sumptide.views.phrases import gained, stopped


class VersionView(NamedTuple):
    """The boons of a type of territory for one House or side, or for everybody else if `house` is empty."""

    house: str
    details: tuple[Detail, ...]


def versions(type_: TerritoryType, rules: Rules, territory: Territory | None = None) -> tuple[VersionView, ...]:
    """List a type's plain boons, then its links, then what differs for each House and side.

    With a territory, leave out what its own keys replace, and what its own details say whoever holds it.
    """
    own: dict[str, Any] = {}
    if territory:
        own |= {"income": None, "together": {}} if territory.income is not None else {}
        own |= {"while_held": None} if territory.while_held is not None else {}
        own |= {"boon": "", "boons": {}} if territory.boon else {}
    plain = _details(type_.model_copy(update=own), type_, rules)
    rest = () if territory else (*_dealing(type_, rules), *states(type_, rules), *effects(type_))
    linked = () if territory else (VersionView("", (each,)) for each in links(type_, rules))
    others = (
        VersionView(each.name, tuple(_details(each.model_copy(update=own), type_, rules)))
        for each in (*type_.houses.values(), *type_.sides.values())
    )
    return (VersionView("", (*plain, *rest)), *linked, *(each for each in others if each.details))


def _dealing(type_: TerritoryType, rules: Rules) -> Iterator[Detail]:
    """Say which rolls deal a type, and what is rolled for it then."""
    if rolled := [f"+{dice} {rules.counters[key].name}" for key, dice in type_.rolled_when_dealt.items()]:
        yield Detail("While held", f"{', '.join(rolled)}, rolled once")
    if type_.roll:
        yield Detail("Dealt on", str(type_.roll))


def _details(boons: Boons, type_: TerritoryType, rules: Rules) -> Iterator[Detail]:
    def roll(income: Dice | Varies) -> str:
        return income_view(Income(income, busts=type_.nothing_on_a_double)).sum

    if isinstance(boons, Version) and boons.becomes:
        yield Detail("Type", f"It counts as {Word(boons.becomes).a}.", markdown=True)
    incomes = [roll(boons.income) or "none" * isinstance(boons, Version)] if boons.income is not None else []
    incomes += (f"{roll(each)} with {Word(other).a}" for other, each in boons.together.items())
    if income := "; ".join(filter(None, incomes)):
        yield Detail("Income", income)
    yield from (Detail(each.name, gain_text(each, rules), markdown=True) for each in boons.gains.values())
    if boons.while_held:
        yield Detail("While held", gained(boons.while_held, rules))
    if boon := boon_text(boons.boon, boons.boons.values()):
        yield Detail("Boon", boon, markdown=True)
    if isinstance(boons, Version) and boons.nothing_else:
        yield Detail("Boons", f"It gives nothing{' else' * _gives(boons)}.", markdown=True)


def _gives(boons: Boons) -> bool:
    return bool(boons.income or boons.together or boons.gains or boons.while_held or boons.boon or boons.boons)


def boon_text(boon: str, named: Iterable[Rule]) -> str:
    """Join a territory's benefits into one text in Markdown."""
    return " ".join(filter(None, (boon, *(f"**{stopped(each.name)}** {each.text}" for each in named))))


def link_names(type_: TerritoryType, plot: Plot | None) -> str:
    return ", ".join(link + " (held)" * bool(plot and link in plot.links) for link in type_.links)


def links(type_: TerritoryType, rules: Rules, plot: Plot | None = None) -> Iterator[Detail]:
    """Name a type's links, and say what each number of them brings. For a plot, say only what is still to be had."""
    held = plot.links if plot else ()
    if type_.links:
        yield Detail("Links", link_names(type_, plot))
    for number, boons in sorted(type_.linked.items()):
        if number > len(held):
            texts = (
                each.text if each.markdown else f"{each.label} {each.text}" for each in _details(boons, type_, rules)
            )
            yield Detail(f"With {Word('link').n(number)}", " ".join(map(stopped, texts)) or "Nothing.", markdown=True)


def states(type_: TerritoryType, rules: Rules) -> Iterator[Detail]:
    for name, boons in type_.states.items():
        yield Detail(f"When {name}", version_text(_details(boons, type_, rules)), markdown=True)


def effects(type_: TerritoryType) -> Iterator[Detail]:
    if type_.when_staked:
        yield Detail("As the stake", boon_text("", type_.when_staked.values()), markdown=True)


def version_text(details: Iterable[Detail]) -> str:
    """Put one version of the boons into a line of Markdown."""
    parts = (each.text if each.markdown else f"{each.label}: {each.text}" for each in details)
    return " ".join(stopped(each) for each in parts) or "Nothing."
