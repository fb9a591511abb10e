"""What there is to show of territories: each one as it stands, and the lists and maps that they appear in."""

from collections.abc import Container, Iterator
from functools import cached_property
from typing import Any, NamedTuple

from sumptide.engine.holdings import Plot
from sumptide.engine.ledger import income_of, total
from sumptide.engine.setting import Setting
from sumptide.mechanisms.territories import (
    boon_texts,
    sentences,  # noqa: F401 (importing it registers the descriptions)
)
from sumptide.mechanisms.territories.boon_texts import VersionView, boon_text, version_text, versions
from sumptide.mechanisms.territories.replay import Territories, holding_of
from sumptide.mechanisms.territories.rules import TerritoryType
from sumptide.model.campaign import Territory
from sumptide.model.names import NOBODY
from sumptide.model.rule import Passage
from sumptide.model.words import Word
from sumptide.views.cycle import MechanismView
from sumptide.views.details import Detail, Listing, Summary, Term
from sumptide.views.gains import gain_text
from sumptide.views.income import IncomeView, income_view, payments_view
from sumptide.views.phrases import gained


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
    links: str
    """Its links, with those that its holder has marked."""
    scars: tuple[str, ...]
    details: tuple[Detail, ...]
    """Everything that a game or a card says of it, for its present holder."""
    prospects: tuple[Detail, ...]
    """Those of its details that depend on something: other territories, links, a result or a state."""
    effects: tuple[Detail, ...]
    """The rules of a game in which it is the stake. A game lists these among its own rules."""
    versions: tuple[VersionView, ...]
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
        return self.plot.state or self.plot.status

    @property
    def boon(self) -> str:
        return boon_text(self.plot.boon, self.plot.boons)

    def for_others(self, houses: Container[str] | None = None) -> Iterator[Detail]:
        """Say briefly what other holders would get: anybody, and these Houses, or else every House."""
        for house, details in self.versions:
            if not house or houses is None or house in houses:
                text = version_text(details)
                for kept in self.plot.boons:
                    text = text.replace(boon_text("", [kept]), f"The {kept.name} boon is the same.")
                yield Detail(f"For {house or 'others'}", text, markdown=True)


class View(MechanismView[Territories]):
    @cached_property
    def all(self) -> dict[str, TerritoryView]:
        """The territories that exist now, by key."""
        return {key: self.of(self.own.at(key)) for key in self.own.holders}

    def of(self, plot: Plot) -> TerritoryView:
        rules, source, type_ = self.state.rules, self.state.campaign.territories[plot.key], self.own.type_of(plot.key)
        paid = income_of(self.state, plot.holder, holding_of(plot))
        income = payments_view(paid, rules) if plot.gains else income_view(plot.income)
        lends = gained({key: n for key, n in plot.lends.items() if key in rules.counters}, rules)
        acting = self.own.rules.territories.types.get(plot.type)
        # A gain needs its own line unless the income says all that there is to say of it.
        in_income = [each.gain for each in paid if each.gain and not each.gain.text]
        gains = (each for each in plot.gains if each not in in_income)
        scars = tuple(scar for view in self.cycle.mechanisms.values() for scar in view.scars(plot))
        is_whole = acting and not plot.state
        incomes = (
            *(self._together(plot, acting) if acting and is_whole and source.income is None else ()),
            *(Detail(each.name, gain_text(each, rules), markdown=True) for each in gains),
        )
        later = (
            (*boon_texts.links(acting, rules, plot), *boon_texts.states(acting, rules)) if acting and is_whole else ()
        )
        details = (
            Detail("Home of" if plot.home else "Held by", plot.home or plot.holder or NOBODY),
            Detail("Income", income.sum),
            *incomes,
            Detail("While held", lends),
            Detail(rules.words.scar.s.cap, ", ".join(scars)),
            Detail("Status", plot.state or plot.status or ""),
            Detail("Boon", boon_text(plot.boon, plot.boons), markdown=True),
            *later,
        )
        every = versions(type_, rules, source) if type_ and (type_.houses or type_.sides) and not plot.state else ()
        return TerritoryView(
            plot=plot,
            source=source,
            type=type_.name if type_ and type_.name != plot.key else "",
            text=source.text or (type_.text if type_ else ""),
            icon=source.icon or (type_.icon if type_ else ""),
            income=income,
            lends=lends,
            links=boon_texts.link_names(acting, plot) if acting and is_whole else "",
            scars=scars,
            details=tuple(each for each in details if each.text),
            prospects=(*incomes, *later),
            effects=tuple(boon_texts.effects(acting) if acting and not plot.home else ()),
            versions=tuple(each for each in every if len(every) > 1 and each.house != plot.house),
        )

    def _together(self, plot: Plot, type_: TerritoryType) -> Iterator[Detail]:
        """Yield what it would pay beside another type. If its House has an income, the plain cases do not apply."""
        own = type_.houses.get(plot.house) or type_.sides.get(plot.house)
        for other, income in (own if own and (own.together or own.income is not None) else type_).together.items():
            if income != plot.income.base:
                yield Detail(f"With {Word(other).a}", income_view(plot.income._replace(base=income)).sum)

    def missing_links(self, here: TerritoryView) -> list[TerritoryView]:
        return [self.all[key] for key in self.own.missing_links(here.key)] if here.key in self.all else []

    def held_by(self, gang: str) -> list[TerritoryView]:
        """Return a gang's territories, with its home first."""
        return sorted((self.all[key] for key in self.own.held.get(gang, ())), key=lambda each: not each.home)

    @property
    def unclaimed(self) -> list[TerritoryView]:
        return [self.all[key] for key in self._unclaimed]

    @property
    def _unclaimed(self) -> list[str]:
        everywhere = self.state.campaign.territories
        return [key for key, holder in self.own.holders.items() if not holder and not everywhere[key].home]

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
    def stakeable(self) -> set[str]:
        """The territories that some new game may be for now."""
        return set(self.own.stakes_for(self.state.active))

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
    def types(self) -> list[tuple[TerritoryType, tuple[VersionView, ...]]]:
        return [(each, versions(each, self.state.rules)) for each in self.own.rules.territories.types.values()]

    def summary(self) -> Summary:
        """Count the unclaimed territories while a game can be for one, unless zones have levels to show instead."""
        if self.zoned or self.state.ended or all(self.own.holders[key] for key in self.own.stakes_for(())):
            return Summary()
        unclaimed = len(self._unclaimed)
        return Summary(headline=f"{self.words.territory.n(unclaimed)} unclaimed" * self.state.setting().rewarded)

    def overview(self) -> Iterator[Listing]:
        if unclaimed := self._unclaimed:
            yield Listing("Unclaimed", [", ".join(unclaimed)])

    def game_details(self, setting: Setting, gangs: tuple[str, ...]) -> Iterator[Detail]:
        if setting.plot:
            here = self.all[setting.plot.key]
            yield from here.details
            type_, state = self.own.type_of(here.key), self.state
            whose = ((state.campaign.gangs[gang].house, state.gangs[gang].side) for gang in gangs)
            playing = {version.name for each in whose if type_ for version in type_.versions_for(*each)}
            yield from here.for_others(playing)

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
        """Give each territory's keys without making its view, since a correction asks this of every later cycle."""
        return {"territories": [self._status(self.own.at(key)) for key in self.own.holders]}

    def _status(self, plot: Plot) -> dict[str, Any]:
        campaign = self.state.campaign
        low, high = total(income_of(self.state, plot.holder, holding_of(plot))) if plot.gains else plot.income.range
        status = {
            "name": campaign.territories[plot.key].name,
            "key": plot.key,
            "holder": campaign.gangs[plot.holder].name if plot.holder else None,
            "home": campaign.gangs[plot.home].name if plot.home else None,
            "income": {"min": low, "max": high},
        }
        for view in self.cycle.mechanisms.values():
            status |= view.territory_status(plot)
        return status
