"""The view of one cycle, which the site, the handouts, the terminal and the week's post all show.

It joins what every pack has with what each mechanism's own view adds.
"""

import datetime
from collections.abc import Callable, Iterator
from dataclasses import dataclass, fields
from functools import cache, cached_property, partial
from typing import Any, Generic, NamedTuple, TypeVar

from sumptide.engine.holdings import Plot
from sumptide.engine.ledger import Ledger, income_of, ledger
from sumptide.engine.moments import Step, next_steps, shifts_of
from sumptide.engine.order import order_of_challenges
from sumptide.engine.records import Chapter, Due
from sumptide.engine.setting import Setting
from sumptide.engine.state import Mechanism, State
from sumptide.installed import modules_named
from sumptide.model.dates import long_date
from sumptide.model.events import RESULTS, Challenge, Collect, Event, Stats
from sumptide.model.gains import BATTLE, CLOSING, OPENING
from sumptide.model.names import listed
from sumptide.model.rule import Rule
from sumptide.model.rules import Rules
from sumptide.model.scenario import Reward
from sumptide.model.words import Words
from sumptide.views.details import Coming, Detail, Listing, Summary, Term
from sumptide.views.entry import EntryView
from sumptide.views.gains import described_gains
from sumptide.views.game import GameView, game_view
from sumptide.views.house_rules import ChangeSet, house_rules
from sumptide.views.income import Collection, HoldingView, payments_view, when_paid
from sumptide.views.sentences import describe_event, describe_fact, fixture, sentences
from sumptide.views.standings import Standings, counters_in_use, gang_standings, scoring, side_standings


class Shift(NamedTuple):
    """The changes that came at one time: as a cycle opened, or with an entry such as a climax."""

    title: str
    """The heading over the changes. It is empty for the opening of the cycle."""
    changes: tuple[str, ...]
    cause: Event | None


class DueView(NamedTuple):
    """Something that the Arbitrator still has to do or record, in words."""

    kind: str
    text: str
    event: Event | None
    about: str = ""
    """The gang, fighter or zone that it is for, if there is one."""


def when_of(step: Step) -> tuple[str, int | None]:
    """Say when a step of the forecast comes: in words, and as a cycle's number if nothing has to happen first."""
    rules, cycle = step.after.rules, step.after.cycle
    if step.cause:
        return describe_event(step.cause, rules).occasion, None
    if step.assumed:
        return f"{rules.words.cycle.cap} {cycle}, if {describe_event(step.assumed, rules).condition} by then", None
    return f"{rules.words.cycle.cap} {cycle}", cycle


M = TypeVar("M", bound=Mechanism[Any])
V = TypeVar("V", bound="MechanismView[Any]")


class MechanismView(Generic[M]):
    """What one mechanism shows of one cycle. A mechanism's view.py has a subclass of this, called `View`.

    The methods here are hooks, and a subclass overrides only those that it needs. It may add whatever its own
    templates use.
    """

    def __init__(self, cycle: "CycleView", mechanism: M) -> None:
        self.cycle = cycle
        self.own = mechanism
        """The mechanism's own part of the state."""
        self.state = cycle.state
        self.words = cycle.words

    def summary(self) -> Summary:
        """Say where the mechanism stands. This is asked of every cycle, so it should be quick."""
        return Summary()

    def overview(self) -> Iterator[Listing]:
        """Yield the lists that the mechanism adds to a report."""
        return iter(())

    def owed(self, due: Due) -> str:
        """Put one of the mechanism's dues into words. A mechanism that has dues must override this."""
        raise NotImplementedError(f'the view of "{self.own.name}" needs an `owed` for its due "{due.kind}"')

    def marks(self) -> dict[str, str]:
        """Return a note for each rule that is active now, by the rule's name, for the rules page."""
        return {}

    def game_details(self, setting: Setting, gangs: tuple[str, ...]) -> Iterator[Detail]:
        """Yield what the players of one game should know from this mechanism."""
        return iter(())

    def questions(self, setting: Setting) -> dict[str, str]:
        """Return what a game's result has to say besides who won, as a label for each key of the entry."""
        return {}

    def scars(self, plot: Plot) -> list[str]:
        """Name the lasting marks that the mechanism has left on a territory, each in a few words."""
        return []

    def terms(self) -> Iterator[Term]:
        """Yield the things that the mechanism's section of the pack defines."""
        return iter(())

    def status(self) -> dict[str, Any]:
        """Return the keys that the mechanism adds to `status --json`."""
        return {}

    def gang_status(self, gang: str) -> dict[str, Any]:
        """Return the keys that the mechanism adds to one gang in `status --json`."""
        return {}

    def territory_status(self, plot: Plot) -> dict[str, Any]:
        """Return the keys that the mechanism adds to one territory in `status --json`."""
        return {}


@dataclass(frozen=True, eq=False, repr=False)
class CycleView:
    state: State
    after: State | None = None
    """The next cycle's state, if this cycle has closed."""

    def __post_init__(self) -> None:
        # Importing the mechanisms' views registers the descriptions of their events and facts.
        modules_named("view", self.state.rules.mechanisms)

    def forget(self) -> None:
        """Drop what this view has worked out, to free its memory. Its entries stay, since many pages list them."""
        for name in vars(self).keys() - {"entries", *(each.name for each in fields(self))}:
            del vars(self)[name]

    @cached_property
    def mechanisms(self) -> dict[str, MechanismView[Any]]:
        """Each mechanism's own view, by its name."""
        modules = modules_named("view", self.state.rules.mechanisms)
        views = [modules[each.name].View(self, each) for each in self.state.mechanisms if each.name in modules]
        return {view.own.name: view for view in sorted(views, key=lambda view: view.own.order)}

    def view_of(self, kind: type[V]) -> V:
        """Return the view of a mechanism that the pack is known to have."""
        return next(view for view in self.mechanisms.values() if isinstance(view, kind))

    @property
    def number(self) -> int:
        return self.state.cycle

    @property
    def date(self) -> datetime.date | None:
        return self.state.date

    @property
    def rules(self) -> Rules:
        return self.state.rules

    @property
    def words(self) -> Words:
        return self.state.rules.words

    @property
    def ended(self) -> bool:
        return self.state.ended

    @property
    def name(self) -> str:
        return f"{self.words.cycle.cap} {self.number}"

    @property
    def phase(self) -> str:
        return self.state.phase or "Under way"

    @cached_property
    def _summaries(self) -> list[Summary]:
        return [mechanism.summary() for mechanism in self.mechanisms.values()]

    @property
    def era(self) -> str:
        return " · ".join(each.era for each in self._summaries if each.era)

    @cached_property
    def headline(self) -> str:
        """The state of the campaign in one line. If no mechanism has one, it says who leads."""
        own = " · ".join(each.headline for each in self._summaries if each.headline)
        if own:
            return own
        leaders = [row.name for row in self.standings.rows if row.rank == 1]
        if 0 < len(leaders) < min(3, len(self.state.active)):
            return f"{listed(leaders)} {'finish first' if self.ended else 'lead'}"
        return "The campaign is over" if self.ended else "Nobody leads yet"

    @property
    def dateline(self) -> str:
        return " · ".join(filter(None, (self.era, long_date(self.date) if self.date else "")))

    @property
    def whereabouts(self) -> str:
        """The cycle, its phase, its date and its story, in one line."""
        story = f"“{self.chapter.story.story}”" if self.chapter else ""
        return " · ".join(filter(None, (self.name, self.phase, self.dateline, story)))

    @property
    def chapter(self) -> Chapter | None:
        return self.state.chapter

    @property
    def top_level(self) -> int:
        return max((each.top_level for each in self._summaries), default=0)

    @cached_property
    def entries(self) -> list[EntryView]:
        return [EntryView(entry, self.state) for entry in self.state.entries]

    @property
    def results(self) -> list[EntryView]:
        return [entry for entry in self.entries if entry.is_result]

    @property
    def news(self) -> list[EntryView]:
        return [entry for entry in self.entries if entry.is_news]

    @property
    def bookkeeping(self) -> list[EntryView]:
        """The entries that only state figures, such as ratings and collected income."""
        return [entry for entry in self.entries if isinstance(entry.event, Stats | Collect)]

    @cached_property
    def last(self) -> "CycleView | None":
        """The view of the cycle before."""
        before = self.state.before
        return CycleView(before, self.state) if before and before.source else None

    @cached_property
    def games(self) -> list[GameView]:
        """The games that have been arranged and not yet played."""
        return [self.game(each.scenario, each.at, each.gangs, each) for each in self.state.challenges]

    @property
    def without_a_game(self) -> list[str]:
        """The gangs that have neither a challenge nor a result in this cycle."""
        events = (entry.event for entry in self.state.entries)
        busy = {gang for each in events if isinstance(each, (Challenge, *RESULTS)) for gang in each.gangs}
        return [gang for gang in self.state.contenders if gang not in busy]

    @property
    def has_only_carried_games(self) -> bool:
        """Whether there are challenges, and all of them were carried over from the last cycle."""
        games = {entry.event.game for entry in self.state.entries if isinstance(entry.event, Challenge)}
        return bool(games and (before := self.state.before) and games <= {each.game for each in before.challenges})

    @cached_property
    def sitting_out(self) -> list[str]:
        """The gangs without a game, once the cycle's games have been arranged and most gangs have one."""
        is_arranged = self.state.challenges and not (self.after or self.ended or self.has_only_carried_games)
        idle = self.without_a_game if is_arranged else []
        return idle if 2 * len(idle) < len(self.state.contenders) else []

    @cached_property
    def everywhere(self) -> tuple[Rule, ...]:
        """The rules that apply to every game, wherever it is fought."""
        return () if self.ended else self.state.setting().rules

    def game(
        self, scenario: str = "", at: str | None = None, gangs: tuple[str, ...] = (), challenge: Challenge | None = None
    ) -> GameView:
        """Return the view of a game in this cycle, whether or not anybody has arranged it."""
        setting, mechanisms = self.state.setting(scenario, at, gangs), self.mechanisms.values()
        return game_view(
            self.state,
            scenario,
            setting,
            gangs,
            challenge=challenge,
            everywhere=self.everywhere,
            details=(detail for each in mechanisms for detail in each.game_details(setting, gangs)),
            questions={key: label for each in mechanisms for key, label in each.questions(setting).items()},
        )

    @cached_property
    def shifts(self) -> list[Shift]:
        """What changed in this cycle, in the order in which it did."""
        told = ((step.cause, tuple(sentences(step.changes, self.rules))) for step in shifts_of(self.state))
        return [
            Shift(describe_event(cause, self.rules).occasion if cause else "", said, cause)
            for cause, said in told
            if said
        ]

    @property
    def moments(self) -> list["CycleView"]:
        """A view from just before each entry that moved the campaign on, and then this view."""
        return [*(CycleView(step.before) for step in shifts_of(self.state) if step.cause and step.changes), self]

    @property
    def order_of_challenges(self) -> list[tuple[str, str]]:
        """The gangs in the order in which they challenge, each with the score that puts it there.

        The list is empty if the rules give no order, or if only dice decide it.
        """
        figures = order_of_challenges(self.state) if not self.ended and self.state.setting().rewarded else {}
        if not any(figures.values()):
            return []
        return [(gang, "not stated" if figure is None else str(figure)) for gang, figure in figures.items()]

    @property
    def late_shifts(self) -> list[Shift]:
        """The changes that came after the cycle's first game, and so after its handouts were printed."""
        late = self.state.entries[self.state.first_result :]
        return [shift for shift in self.shifts if any(shift.cause is entry.event for entry in late)]

    @cached_property
    def coming(self) -> list[Coming]:
        """What lies ahead, soonest first."""
        dated = []
        for step in next_steps(self.state):
            texts = (describe_fact(fact, self.rules) for fact in step.changes)
            changes = [each.sentence for each in texts if each.sentence and each.is_foretold]
            when, cycle = when_of(step)
            dated += [Coming(when, tuple(changes), cycle)] if changes else []
        return [] if self.ended else [*dated, *(each for summary in self._summaries for each in summary.coming)]

    @property
    def holidays(self) -> list[tuple[int, datetime.date]]:
        """The later cycles whose dates have been announced, each with its date."""
        announced = {} if self.ended else self.state.announced
        return sorted((cycle, day) for cycle, day in announced.items() if cycle > self.number)

    @cached_property
    def standings(self) -> Standings:
        return gang_standings(self.state)

    @property
    def scoring(self) -> list[str]:
        return scoring(self.rules)

    @cached_property
    def ranks(self) -> dict[str, int | None]:
        return {row.name: row.rank for row in self.standings.rows}

    @cached_property
    def counters(self) -> list[str]:
        """The keys of the counters that any gang has used."""
        return counters_in_use(self.state)

    @cached_property
    def sides(self) -> Standings | None:
        return side_standings(self.state)

    @property
    def house_rules(self) -> list[ChangeSet]:
        return house_rules(self.state)

    def ledger(self, gang: str) -> Ledger:
        return self._ledgers(gang)

    @cached_property
    def _ledgers(self) -> Callable[[str], Ledger]:
        return cache(partial(ledger, self.state))

    def collection(self, gang: str) -> Collection:
        """Show a gang's regular income, with a row for every place that it holds."""
        moment = self.rules.moment_of()
        paid = self.ledger(gang).income.get(moment, ())
        held = self.state.holdings(gang)
        collection = Collection.of(gang, paid, self.rules, moment, held)
        if moment != OPENING:
            return collection
        # The income was fixed as the cycle opened, and places may have changed hands since.
        pays = {(each.kind, each.name): payments_view(income_of(self.state, gang, each), self.rules) for each in held}

        def noted(row: HoldingView) -> HoldingView:
            now = pays.get((row.kind, row.name))
            if now and now.sum and not row.income.sum:
                return row._replace(note=f"Gained after the {self.words.cycle} opened")
            return row._replace(note="Lost since") if row.kind and not now else row

        return collection._replace(holdings=tuple(map(noted, collection.holdings)))

    def collections(self, gang: str) -> list[Collection]:
        """Show all the income that a gang gets in this cycle, in the order in which it comes."""
        return [Collection.of(gang, paid, self.rules, moment) for moment, paid in self.ledger(gang).income.items()]

    @cached_property
    def incomes(self) -> dict[str, list[Collection]]:
        """What each gang collects, by when it comes and in the order of the standings."""
        found: dict[str, list[Collection]] = {when_paid(each, self.words): [] for each in (OPENING, BATTLE, CLOSING)}
        for each in (each for row in self.standings.rows for each in self.collections(row.name)):
            found[each.when].append(each)
        return {when: own for when, own in found.items() if own}

    @property
    def gains(self) -> list[Reward]:
        """The pack's own gains in words, for its rules."""
        return described_gains(self.rules.gains.values(), self.rules)

    @property
    def income_when(self) -> str:
        return when_paid(self.rules.moment_of(), self.words)

    @cached_property
    def due(self) -> list[DueView]:
        return [] if self.ended else list(self._due())

    def _due(self) -> Iterator[DueView]:
        yield from (DueView("result", f"A result for {fixture(each)}", each) for each in self.state.challenges)
        for name, due in self.state.owing:
            yield DueView(due.kind, self.mechanisms[name].owed(due), due.event, due.about)

    def overview(self, *, brief: bool = False) -> dict[str, list[str]]:
        """Return the mechanisms' lists for a report, by title. With `brief`, keep only those for the week's post."""
        listings = (each for mechanism in self.mechanisms.values() for each in mechanism.overview())
        return {each.title: each.lines for each in listings if each.lines and (each.newsworthy or not brief)}

    @cached_property
    def marks(self) -> dict[str, str]:
        """A note for each rule that is active now, by its name."""
        return {
            name: note
            for mechanism in self.mechanisms.values()
            if not self.ended
            for name, note in mechanism.marks().items()
        }
