"""Moves the tide along its schedule, and applies the zones' levels to territories and games."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import takewhile
from typing import Self, cast

from sumptide.engine.holdings import Income, Plot
from sumptide.engine.records import Due, Entry, Move, NameKind, Period, Title
from sumptide.engine.setting import Game, Setting
from sumptide.engine.state import Mechanism, State
from sumptide.mechanisms.territories.replay import Territories
from sumptide.mechanisms.tide.battles import apply_battle, award_title
from sumptide.mechanisms.tide.designations import Designations, designate, territories_in
from sumptide.mechanisms.tide.events import Climax, Decree, Designate
from sumptide.mechanisms.tide.facts import ArcEnds, ArcLength, AtCap, Decreed, Picked, StageChanged, Turned, ZoneChanged
from sumptide.mechanisms.tide.rules import FALLING, PEAK, TideRules
from sumptide.mechanisms.tide.schedule import Levels, Position, Stretch, as_scheduled, extended
from sumptide.mechanisms.tide.zones import ZoneState, bonus_at, hazard_roll
from sumptide.model.campaign import Cycle
from sumptide.model.events import Amend, Battle, Event
from sumptide.model.names import NOBODY, Directory, child


def _add_rolls(rules: TideRules, hazards: Directory) -> None:
    if rules.hazards:
        rules.hazards.add_rolls(hazards)


class Tide(Mechanism[TideRules]):
    name, section, switches = "tide", TideRules, ("zones", "schedule", "top_level")
    follows = ("territories", "scars")
    order = 20
    kinds = (Climax, Designate, Decree)
    names = (
        NameKind("zone", ("zones",), permanent=True),
        NameKind("hazard", ("hazards", "rows"), _add_rolls),
        NameKind("designation", ("zones", "*", "reclassified", "designate", "name")),
    )
    depends_on_entries = frozenset({Climax.kind, Decree.kind, "end"})

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.unpicked: Climax | None = None
        """The last climax, if its winner has not picked a zone yet."""
        self._designations: Designations = {}
        self._past: tuple[Stretch, ...] = ()
        self._catch_up()

    def _catch_up(self) -> None:
        """Run the schedule up to the first cycle, for a club that starts midway. It may list its `past_climaxes`."""
        settings, rules = self.state.campaign.settings, self.rules
        listed = settings.past_climaxes
        # An amendment in cycle 1 already sets the length of the first arc.
        length = (rules if self.state.cycle else cast(TideRules, self.state.first_rules)).cycles_per_arc
        self._move(Position(length, length))
        for cycle in range(1, settings.first_cycle):
            if cycle > self.position.arc_ends:
                self._move(self.position.next_arc(rules))
            if self.position.awaits_climax(rules) if listed is None else cycle in listed:
                if rules.climax and self.position.stage != FALLING:
                    self._turn(cycle, None)
                else:
                    self._refuse_past(f"the schedule allows no {rules.words.climax} in {rules.words.cycle} {cycle}")
            self._note(self._stretch(cycle))
        if listed and max(listed) >= settings.first_cycle:
            self._refuse_past(f"{max(listed)} is not before `first_cycle`, so that one needs a `climax` entry")

    def _refuse_past(self, message: str) -> None:
        self.state.referee.refuse(
            self.state.campaign.settings.past_climaxes, f"{message}; remove it from `past_climaxes`"
        )
        self.state.referee.certain = False

    # Where the tide stands.

    @property
    def phase(self) -> str:
        return self.position.phase(self.rules)

    def period(self) -> Period:
        return Period(self.phase, self.position.arc_began, self.position.arc_ends)

    @property
    def past(self) -> tuple[Stretch, ...]:
        """The stretches of this tide so far, including this cycle."""
        return _with(self._past, self._stretch(self.state.cycle))

    @property
    def course(self) -> tuple[Stretch, ...]:
        """The stretches of this whole tide: as they went up to this cycle, and as they are forecast after it."""
        course = self.past
        ahead = (stretch for stretch, _ in as_scheduled(self.position, self.state.cycle, self.rules))
        for stretch in () if self.state.ended else takewhile(lambda each: each.tide == self.position.number, ahead):
            course = extended(course, stretch)
        return course

    def since(self, zone: str) -> int:
        """Return the cycle of this tide from which the zone has had its present level."""
        same = takewhile(lambda each: each.levels.get(zone) == self.levels[zone], reversed(self.past))
        return min(each.first for each in same)

    def plot(self, plot: Plot) -> Plot:
        zone = self.zones[str(self.state.campaign.territories[plot.key].zone)]
        return plot._replace(
            zone=zone.name,
            level=min(self.rules.top_level, zone.level + plot.spill),
            income=_multiplied(plot.income, zone.multiplier),
            nest=plot.nest and self.rules.hazards is not None,
            status=zone.designation.name if zone.designation and plot.key in self.designated else None,
        )

    def _counts_toward(self, key: str) -> set[str]:
        """Return the zones whose caps a territory counts toward. A cap is the most that one gang may take in a zone."""
        territory = self.state.campaign.territories[key]
        status = self.zones[str(territory.zone)].designation if key in self.designated else None
        zones = (territory.zone, status.counts_toward if status else None)
        return {zone for zone in zones if zone and not territory.home}

    def against_caps(self, gang: str) -> dict[str, int]:
        """Count how many of the gang's territories go toward each zone's cap."""
        counts = dict.fromkeys(self.zones, 0)
        for key in self.state.get(Territories).held.get(gang, ()):
            for zone in self._counts_toward(key):
                counts[zone] += 1
        return counts

    def over_cap(self, gang: str) -> list[str]:
        caps = {name: zone.cap for name, zone in self.zones.items() if zone.cap is not None}
        return [zone for zone, held in self.against_caps(gang).items() if held > caps.get(zone, held)]

    def obstacle(self, gang: str, plot: Plot) -> AtCap | None:
        zones = sorted(self._counts_toward(plot.key), key=lambda zone: zone != plot.zone)
        caps = {zone: cap for zone in zones if (cap := self.zones[zone].cap) is not None}
        held = self.against_caps(gang) if caps else {}
        return next((AtCap(self.zones[zone]) for zone, cap in caps.items() if held[zone] >= cap), None)

    def setting(self, setting: Setting, game: Game) -> Setting:
        rules, scenario, plot = self.rules, game.scenario, setting.plot
        effects = rules.effects_at(rules.top_level) if scenario and scenario.all_effects else []
        if scenario and rules.climax and scenario.name == rules.climax.scenario:
            # A climax is fought for no territory, and it counts even in a downtime.
            unstaked = setting._replace(plot=None, stakes=(), scars=None)
            return unstaked._replace(rules=(*setting.rules, *effects), rewarded=True, kind=Climax.kind)
        if plot is None or plot.level is None:
            return setting._replace(rules=(*setting.rules, *effects))
        return setting._replace(
            level=plot.level,
            rules=(*setting.rules, *self.zones[str(plot.zone)].terms, *(effects or rules.effects_at(plot.level))),
            hazard=hazard_roll(rules, plot.level, plot.nest),
            bonus=bonus_at(rules, plot.level) if setting.rewarded else None,
        )

    def due(self) -> Iterator[Due]:
        if self.position.awaits_climax(self.rules):
            yield Due("climax")
        if self.unpicked and self.position.just_turned:
            yield Due("pick", self.unpicked)
        for name, zone in self.zones.items():
            if zone.designation and name not in self._designations and self.territories_in(name):
                yield Due("designate", about=name)

    def territories_in(self, zone: str) -> list[str]:
        return territories_in(self.state, zone)

    def changes_since(self, before: Self) -> Iterator[object]:
        if before.zones is self.zones or before.state.source is None:
            return
        position, climax = self.position, self.rules.climax
        if (new_tide := position.number != before.position.number) or self.phase != before.phase:
            awaits = climax.scenario if climax and position.awaits_climax(self.rules) else None
            yield StageChanged(position, self.phase, new_tide, awaits)
        for name, zone in before.zones.items():
            if zone.figures != self.zones[name].figures:
                yield ZoneChanged(zone, self.zones[name])

    def next_move(self) -> Move:
        return Move(self.position.arc_ends + 1, self.awaited())

    def awaited(self) -> Event | None:
        """Return a stand-in for the climax if the tide is waiting for one, so that a forecast can play it."""
        if self.rules.climax and self.position.awaits_climax(self.rules):
            return Climax.model_construct(climax=self.rules.climax.scenario, gangs=(), winner=NOBODY)
        return None

    # Moving on.

    def open(self, cycle: Cycle) -> None:
        before, position = self.state.before, self.position
        assert before
        if before.source:
            self._note(before.get(Tide)._stretch(before.cycle)._replace(last=cycle.number - 1))
        if any(map(_sets_arc_length, cycle.events)):
            position = position._replace(arc_length=self.rules.cycles_per_arc)
        if cycle.number > position.arc_ends and not self.state.ended:
            position = position.next_arc(self.rules)
        if position is not self.position or self.rules is not before.rules:
            self._move(position)

    def _move(self, position: Position) -> None:
        """Go to a new position, and work out the zones there."""
        rules = self.rules
        self.position: Position = position
        self.levels: Levels = position.levels(rules)
        self.zones = {name: ZoneState.at(zone, self.levels[name], rules) for name, zone in rules.zones.items()}
        self._designate({name: keys for name, keys in self._designations.items() if self.zones[name].designation})

    def _designate(self, designations: Designations) -> None:
        self._designations = designations
        self.designated: frozenset[str] = frozenset().union(*designations.values())

    def _stretch(self, cycle: int) -> Stretch:
        return Stretch(cycle, cycle, self.position.number, self.phase, self.levels)

    def _note(self, stretch: Stretch) -> None:
        """Add a stretch to the past."""
        self._past = _with(self._past, stretch)

    def _turn(self, cycle: int, pick: str | None) -> None:
        """Turn the tide, as a climax does."""
        self._note(self._stretch(cycle)._replace(climax=True))
        self._move(self.position.after_climax(self.rules, pick))

    def apply(self, entry: Entry) -> None:
        match event := entry.event:
            case Battle():
                apply_battle(self.state, self.rules, entry, event)
            case Climax():
                self._climax(entry, event)
            case Decree():
                self._decree(entry, event)
            case Designate():
                self._designate(designate(self.state, self.zones, self._designations, event))
            case Amend() if _sets_arc_length(event):
                self._set_arc_length(entry, self.rules.cycles_per_arc)

    def _set_arc_length(self, entry: Entry, cycles: int) -> None:
        self.position = self.position._replace(arc_length=cycles)
        entry.facts.append(ArcLength(cycles))

    def _climax(self, entry: Entry, event: Climax) -> None:
        rules, words, referee = self.rules, self.rules.words, self.state.referee
        if rules.climax is None:
            referee.refuse(event, f"these rules have no {words.climax}; type `battle:` in place of `climax:`")
            return
        if self.position.stage == FALLING:
            advice = f"remove this entry, or wait for the next {words.tide}"
            if self.state.campaign.settings.past_climaxes is None and self._turned_before_the_log:
                advice = "if it was still to be played when the log began, add `past_climaxes: []` to campaign.yaml"
            referee.refuse_here(event, f"this {words.tide} has had its {words.climax}; {advice}")
            return
        if self.position.stage != PEAK and not event.early:
            referee.refuse_here(
                event, f"the {words.tide} is not at its peak; add `early: yes` if that is meant", "early"
            )
        if event.pick and not rules.climax.pick:
            referee.refuse(event.pick, "these rules give the winner no pick; remove `pick`", "pick")
        self._turn(self.state.cycle, event.pick)
        self.unpicked = event if event.winners and rules.climax.pick and not event.pick else None
        entry.facts.append(Turned(self.phase))
        if event.pick and rules.climax.pick:
            ahead = self.position.next_arc(rules)
            drop = ahead._replace(pick=None).levels(rules)[event.pick] - ahead.levels(rules)[event.pick]
            entry.facts.append(Picked(event.pick, None if ahead.number > self.position.number else drop))
        if event.winners and rules.climax.title:
            award_title(self.state, entry, event, Title(rules.climax.title, event.champion))

    @property
    def _turned_before_the_log(self) -> bool:
        return any(each.climax and each.last < self.state.campaign.settings.first_cycle for each in self._past)

    def _decree(self, entry: Entry, decree: Decree) -> None:
        rules, position = self.rules, self.position
        for zone, level in decree.levels.items():
            floor, top = rules.zones[zone].floor, rules.top_level
            if not floor <= level <= top:
                message = f"{zone} cannot stand at level {level}; type a level from {floor} to {top}"
                self.state.referee.refuse(zone, message, "levels")
            entry.facts.append(Decreed(zone, level))
        ends = self.state.cycle if decree.end_arc else position.arc_ends
        self._move(position._replace(decreed={**position.decreed, **decree.levels}, arc_ends=ends))
        entry.facts += [ArcEnds()] if decree.end_arc else []
        if decree.arc_length:
            self._set_arc_length(entry, decree.arc_length)


def _sets_arc_length(event: Event) -> bool:
    return isinstance(event, Amend) and bool(child(event.rules, "cycles_per_arc"))


def _with(past: tuple[Stretch, ...], stretch: Stretch) -> tuple[Stretch, ...]:
    """Add a stretch to the past, and forget the past if the stretch begins a new tide."""
    return extended(past if past and past[-1].tide == stretch.tide else (), stretch)


@lru_cache(maxsize=1024)
def _multiplied(income: Income, multiplier: Fraction) -> Income:
    """Multiply an income. The cycles of a long log share the results, which spares their memory."""
    return income._replace(multiplier=income.multiplier * multiplier)
