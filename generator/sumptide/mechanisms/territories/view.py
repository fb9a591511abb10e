"""What there is to show of territories: each one as it stands, and the lists and maps that they appear in."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any, NamedTuple

from sumptide.engine.holdings import Income, Plot
from sumptide.engine.setting import Setting
from sumptide.mechanisms.territories import sentences  # noqa: F401 (importing it registers the descriptions)
from sumptide.mechanisms.territories.replay import Territories
from sumptide.mechanisms.territories.rules import Boons, TerritoryType
from sumptide.model.campaign import Territory
from sumptide.model.names import NOBODY
from sumptide.model.rule import Passage
from sumptide.model.rules import Rules
from sumptide.model.words import Word
from sumptide.views.cycle import MechanismView
from sumptide.views.details import Detail, Listing, Summary, Term, TerritoryNotes
from sumptide.views.income import IncomeView, income_view
from sumptide.views.phrases import gained, stopped


class Version(NamedTuple):
    """The boons of a type of territory for one House, or for everybody else if `house` is empty."""

    house: str
    details: tuple[Detail, ...]


class TerritoryView(NamedTuple):
    plot: Plot
    source: Territory
    """What territories.yaml says of it."""
    type: str
    """The name of its type. This is empty if it has none, or is itself named after it."""
    text: str
    icon: str
    income: IncomeView
    lends: str
    scars: tuple[str, ...]
    details: tuple[Detail, ...]
    """Everything that a game or a card says of it, for its present holder."""
    versions: tuple[Version, ...]
    """The boons that holders of other Houses would get, where those differ."""

    @property
    def key(self) -> str:
        return self.plot.key

    @property
    def holder(self) -> str | None:
        return self.plot.holder

    @property
    def home(self) -> str | None:
        return self.plot.home

    @property
    def level(self) -> int | None:
        return self.plot.level

    @property
    def zone(self) -> str | None:
        return self.plot.zone

    @property
    def status(self) -> str | None:
        return self.plot.status

    @property
    def boon(self) -> str:
        return self.plot.boon


def _boons(boons: Boons, rules: Rules) -> Iterator[Detail]:
    incomes = [income_view(Income(boons.income)).sum] if boons.income is not None else []
    incomes += (f"{income_view(Income(each)).sum} with {Word(other).a}" for other, each in boons.together.items())
    if income := "; ".join(filter(None, incomes)):
        yield Detail("Income", income)
    if boons.while_held:
        yield Detail("While held", gained(boons.while_held, rules))
    if boons.boon:
        yield Detail("Boon", boons.boon, markdown=True)


def versions(type_: TerritoryType, rules: Rules, territory: Territory | None = None) -> tuple[Version, ...]:
    """List a type's plain boons, then what differs for each House. Leave out what the territory's own keys replace."""
    own: dict[str, Any] = {}
    if territory:
        own |= {"income": None, "together": {}} if territory.income is not None else {}
        own |= {"while_held": None} if territory.while_held is not None else {}
        own |= {"boon": ""} if territory.boon else {}
    layers: Mapping[str, Boons] = {"": type_, **type_.houses}
    every = (Version(house, tuple(_boons(each.model_copy(update=own), rules))) for house, each in layers.items())
    return tuple(each for each in every if each.details or not each.house)


class View(MechanismView[Territories]):
    @cached_property
    def all(self) -> dict[str, TerritoryView]:
        """The territories that exist now, by key."""
        return {key: self.of(self.own.at(key)) for key in self.own.holders}

    def of(self, plot: Plot) -> TerritoryView:
        rules, source, type_ = self.state.rules, self.state.campaign.territories[plot.key], self.own.type_of(plot.key)
        income, lends = (
            income_view(plot.income),
            gained({k: n for k, n in plot.lends.items() if k in rules.counters}, rules),
        )
        scars = tuple(scar for notes in self._notes(plot) for scar in notes.scars)
        details = (
            Detail("Home of" if plot.home else "Held by", plot.home or plot.holder or NOBODY),
            Detail("Income", income.sum),
            *(self._together(plot, type_) if type_ and source.income is None else ()),
            Detail("While held", lends),
            Detail(rules.words.scar.s.cap, ", ".join(scars)),
            Detail("Status", plot.status or ""),
            Detail("Boon", plot.boon, markdown=True),
        )
        every = versions(type_, rules, source) if type_ and type_.houses else ()
        return TerritoryView(
            plot=plot,
            source=source,
            type=type_.name if type_ and type_.name != plot.key else "",
            text=source.text or (type_.text if type_ else ""),
            icon=source.icon or (type_.icon if type_ else ""),
            income=income,
            lends=lends,
            scars=scars,
            details=tuple(each for each in details if each.text),
            versions=tuple(each for each in every if len(every) > 1 and each.house != plot.house),
        )

    def _notes(self, plot: Plot) -> list[TerritoryNotes]:
        return [view.about_territory(plot) for view in self.cycle.mechanisms.values()]

    def _together(self, plot: Plot, type_: TerritoryType) -> Iterator[Detail]:
        """Yield what it would pay beside another type. If its House has an income, the plain cases do not apply."""
        own = type_.houses.get(plot.house)
        for other, income in (own if own and (own.together or own.income is not None) else type_).together.items():
            if income != plot.income.base:
                yield Detail(f"With {Word(other).a}", income_view(plot.income._replace(base=income)).sum)

    def held_by(self, gang: str) -> list[TerritoryView]:
        """Return a gang's territories, with its home first."""
        return sorted((self.all[key] for key in self.own.held.get(gang, ())), key=lambda each: not each.home)

    @property
    def unclaimed(self) -> list[TerritoryView]:
        return [each for each in self.all.values() if not each.holder and not each.home]

    @cached_property
    def holders(self) -> list[tuple[str, list[TerritoryView]]]:
        """Each gang that holds anything, with its territories, in the order of the standings."""
        return [(row.name, held) for row in self.cycle.standings.rows if (held := self.held_by(row.name))]

    @property
    def groups(self) -> dict[str, list[TerritoryView]]:
        """The territories by zone or, in a pack with no zones, by whether they are held."""
        order = self.state.rules.place_names().get("zone") or ("Unclaimed", "Held", "Homes")
        groups: dict[str, list[TerritoryView]] = {title: [] for title in order}
        for each in self.all.values():
            groups[each.zone or ("Homes" if each.home else "Held" if each.holder else "Unclaimed")].append(each)
        return {title: group for title, group in groups.items() if group}

    @property
    def mapped(self) -> list[TerritoryView]:
        """The territories in the order of our drawn map, with homes spread out. None moves when it changes hands."""
        homes, rest = ([each for each in self.all.values() if bool(each.home) == kind] for kind in (True, False))
        spread = {each.key: (n + 0.5) / len(group) for group in (homes, rest) for n, each in enumerate(group)}
        return sorted(self.all.values(), key=lambda each: spread[each.key])

    @cached_property
    def pinned(self) -> list[TerritoryView]:
        """The territories that have a place on the club's own map."""
        return [each for each in self.all.values() if each.source.pin]

    @cached_property
    def staked(self) -> set[str]:
        """The territories that open challenges are for."""
        return {each.at for each in self.state.challenges if each.at}

    @cached_property
    def zoned(self) -> bool:
        return any(each.zone for each in self.state.campaign.territories.values())

    @property
    def land(self) -> Passage:
        """The pack's passage about territories, with a heading."""
        land = self.own.rules.territories
        return land.model_copy(update={"name": land.name or self.words.territory.s.cap})

    @property
    def in_brief(self) -> str:
        """How territories work, in a sentence or two, for a pack that has no text of its own on that."""
        home, words = self.own.rules.territories.home, self.words
        homes = f"Each {words.gang} has {Word(home).a} as its home, which is never staked or lost. " if home else ""
        return f"{homes}{self.cycle.income_when}, {words.gang.a} collects the income of all that it holds."

    @property
    def types(self) -> list[tuple[TerritoryType, tuple[Version, ...]]]:
        return [(each, versions(each, self.state.rules)) for each in self.own.rules.territories.types.values()]

    def summary(self) -> Summary:
        """Count the unclaimed territories while a game can be for one, unless zones have levels to show instead."""
        holders, everywhere = self.own.holders, self.state.campaign.territories
        if self.zoned or self.state.ended or all(holders[key] for key in self.own.stakes_for(())):
            return Summary()
        unclaimed = sum(not holder and not everywhere[key].home for key, holder in holders.items())
        return Summary(headline=f"{self.words.territory.n(unclaimed)} unclaimed" * self.state.setting().rewarded)

    def overview(self) -> Iterator[Listing]:
        if self.unclaimed:
            yield Listing("Unclaimed", [", ".join(each.key for each in self.unclaimed)])

    def game_details(self, setting: Setting, gangs: tuple[str, ...]) -> Iterator[Detail]:
        if setting.plot:
            here = self.all[setting.plot.key]
            yield from here.details
            type_, houses = self.own.type_of(here.key), (self.state.campaign.gangs[gang].house for gang in gangs)
            playing = {version.name for house in houses if type_ and (version := type_.version_for(house))}
            for house, details in (each for each in here.versions if each.house in playing or not each.house):
                yield Detail(f"For {house or 'others'}", version_text(details), markdown=True)

    def questions(self, setting: Setting) -> dict[str, str]:
        return {"takes": f"{self.words.territory.cap} goes to"} if setting.stakes else {}

    def terms(self) -> Iterator[Term]:
        if self.own.rules.territories.text:
            yield Term(self.land, "Rules", ("part",), distinctive=False)
        in_play = {*self.state.campaign.territories}
        for each in self.own.rules.territories.types.values():
            # A territory of the same name is what a text means by it.
            yield Term(
                each, f"Type of {self.words.territory}", ("type",), " " in each.name and each.name not in in_play
            )

    def status(self) -> dict[str, Any]:
        return {"territories": [self._status(each) for each in self.all.values()]}

    def _status(self, each: TerritoryView) -> dict[str, Any]:
        gangs = self.state.campaign.gangs
        return {
            "name": each.source.name,
            "key": each.key,
            "holder": gangs[each.holder].name if each.holder else None,
            "home": gangs[each.home].name if each.home else None,
            "income": {"min": each.income.low, "max": each.income.high},
            **{key: value for notes in self._notes(each.plot) for key, value in notes.status.items()},
        }

    def gang_status(self, gang: str) -> dict[str, Any]:
        collection = self.cycle.collection(gang)
        return {"income": {"min": collection.low, "max": collection.high}}


def version_text(details: tuple[Detail, ...]) -> str:
    """Put one version of the boons into a line of Markdown."""
    parts = (each.text if each.markdown else f"{each.label}: {each.text}" for each in details)
    return " ".join(map(stopped, parts)) or "Nothing."
