"""Sorting an export's battles into those that the log has, and results for the inbox."""

import datetime
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from sumptide.commands.inbox.chat import Found
from sumptide.commands.inbox.memory import Memory, MessageId
from sumptide.commands.inbox.messages import digest_of, from_service, service_id
from sumptide.engine.state import State
from sumptide.importing.calendar import calendar
from sumptide.importing.munda_dates import day_of, timezone_named
from sumptide.importing.munda_export import MOST_BATTLES, Export, ExportedBattle
from sumptide.importing.munda_links import Links
from sumptide.importing.munda_names import unnumbered
from sumptide.importing.munda_prose import as_markdown
from sumptide.load import Loaded
from sumptide.model.dates import long_date
from sumptide.model.events import Battle, Challenge, Fight
from sumptide.model.game_ids import GAME
from sumptide.model.names import DRAW, fold, listed
from sumptide.model.problem import Place

_SERVICE = "munda"
_PLACE = Place("Munda Manager", 0)
_DRAW = "Munda Manager names no winner, so this is a draw, or else it has not been played yet."


def message_id(battle: ExportedBattle) -> MessageId:
    """Return the id by which the log and the inbox know a battle.

    A challenge that has a scenario looks like a draw until it is played. So a battle that gains a winner counts as a
    later message about the same game, and is looked at again.
    """
    return service_id(_SERVICE, battle.key, 2 if battle.victors else 1)


class Logged(NamedTuple):
    """A result of the log, and where it stands."""

    state: State
    position: int
    event: Fight


class _Game(NamedTuple):
    """A battle of the export, in this campaign's names."""

    battle: ExportedBattle
    day: datetime.date
    gangs: tuple[str, ...]
    winners: tuple[str, ...]
    scenario: str


class Battles:
    """An export's battles beside a campaign's log. `gangs` and `places` have our keys, by the export's ids."""

    def __init__(
        self, export: Export, loaded: Loaded, links: Links, gangs: Mapping[str, str], places: Mapping[str, str]
    ) -> None:
        self._export, self._loaded, self._gangs, self._places = export, loaded, gangs, places
        self._words, self._timezone = loaded.now.rules.words, timezone_named(links.timezone)
        self._unanswered = {id_: gang.name for id_, (gang, _) in export.gangs_in_play.items() if id_ not in gangs}
        self._memory = Memory(loaded.folder)
        self.recognised: dict[str, Logged] = {}
        """The results that the log has without Munda Manager's id, by the message id that each is to get."""
        self.results: list[Found] = []
        """The results that wait for the inbox, oldest first."""
        self.dealt_with: list[Found] = []
        """The results that the inbox has filed or left out before."""
        self.notes: list[str] = []
        """What cannot be brought in, and why."""
        log = [
            Logged(state, n, entry.event)
            for state in loaded.states
            for n, entry in enumerate(state.entries)
            if isinstance(entry.event, Fight)
        ]
        self._filed = {each for logged in log for each in logged.event.messages}
        self._unclaimed = [each for each in log if not any(m.startswith(f"{_SERVICE}-") for m in each.event.messages)]
        played = [each for each in export.oldest_first if not each.unplayed]
        self._sort([game for each in played if str(message_id(each)) not in links.battles for game in self._game(each)])
        if len(export.battle_logs) == MOST_BATTLES:
            oldest = long_date(day_of(export.oldest_first[0].created_at, self._timezone))
            self.notes.append(
                f"Munda Manager gives only its newest {MOST_BATTLES} {self._words.battle.s}, so none from before "
                f"{oldest} can be brought in."
            )

    def _game(self, battle: ExportedBattle) -> Iterator[_Game]:
        """Yield the battle in our names, unless it cannot be a result here."""
        day, words, first = day_of(battle.created_at, self._timezone), self._words, self._loaded.states[0]
        gangs = tuple(self._gangs.get(id_, "") for id_ in battle.gangs)
        if first.cycle > 1 and first.date and day < first.date:
            # The campaign came here under way, so each gang's `start` counts this game.
            return
        name = f"{battle.title or words.battle.a.cap} on {long_date(day)}"
        lacking = [id_ for id_ in battle.gangs if not self._gangs.get(id_)]
        if len(gangs) > 1 and not lacking:
            known = self._loaded.names["scenario"].get(unnumbered(battle.title))
            yield _Game(battle, day, gangs, tuple(self._gangs[id_] for id_ in battle.victors), known or battle.title)
        elif len(gangs) > 1 and all(id_ in self._unanswered for id_ in lacking):
            who = listed(f'"{self._unanswered[id_]}"' for id_ in lacking)
            self.notes.append(f"{name} waits until you have said what to do with {who}.")
        else:
            why = f"{words.gang.a} that is not in this campaign" if gangs[1:] else f"fewer than two {words.gang.s}"
            self.notes.append(f"{name} is left out: it names {why}.")

    def _sort(self, games: list[_Game]) -> None:
        new = []
        for game in games:
            if self._memory.of_message(digest_of(found := self._found(game, self._state_of(game)))):
                self.dealt_with.append(found)
            elif str(message_id(game.battle)) not in self._filed:
                new.append(game)
        # The log's dates may have been worked out in another time zone, and so be a day off.
        for days in (0, 1):
            for game in new:
                same = (each for each in self._on_the_day(game, days) if _tells_it(each.event, game))
                if (key := str(message_id(game.battle))) not in self.recognised and (logged := next(same, None)):
                    self.recognised[key] = logged
                    self._unclaimed.remove(logged)
        waiting = [game for game in new if str(message_id(game.battle)) not in self.recognised]
        challenges = self._challenges(waiting)
        for game in waiting:
            # A result that the log tells otherwise goes to that result's cycle, where the inbox compares the two.
            other = next((each for days in (0, 1) for each in self._on_the_day(game, days)), None)
            if other and _is_scenario_of(other.event, game):
                self.results.append(self._found(game._replace(day=other.event.date or game.day), other.state))
            else:
                state = self._state_of(game)
                challenge = challenges.get(game.battle.key)
                extra = not challenge and any(each in challenges.values() for each in _booked(state, game))
                self.results.append(self._found(game, state, challenge, pick_up=extra))

    def _on_the_day(self, game: _Game, days_off: int) -> Iterator[Logged]:
        for each in self._unclaimed:
            if each.event.date and abs((each.event.date - game.day).days) == days_off:
                yield from [each] if {*each.event.gangs} == {*game.gangs} else ()

    def _state_of(self, game: _Game) -> State:
        """Return the cycle in which a game's day falls, or the present one in a campaign with no dates.

        A gang that is new here may have played before it was added. Such a game counts for the cycle that it joined in.
        """
        states = [each for each in self._loaded.states if all(each.gangs[gang].joined for gang in game.gangs)]
        states = states or [self._loaded.now]
        return next((each for each in reversed(states) if not each.date or each.date <= game.day), states[0])

    def _challenges(self, games: list[_Game]) -> dict[str, Challenge]:
        """Give each open challenge to the battle between its gangs that fits it best, by the battle's key."""
        pairs = [
            ((challenge.at != at, fold(challenge.scenario) != fold(game.scenario), not game.winners), game, challenge)
            for game in games
            for at in [self._stake(game.battle)]
            for challenge in _booked(self._state_of(game), game)
            if None in (at, challenge.at) or at == challenge.at
        ]
        given: dict[str, Challenge] = {}
        for _, game, challenge in sorted(pairs, key=lambda pair: pair[0]):
            if game.battle.key not in given and all(each.game != challenge.game for each in given.values()):
                given[game.battle.key] = challenge
        return given

    def _stake(self, battle: ExportedBattle) -> str | None:
        key = self._places.get(battle.campaign_territory_id)
        return key if key and not self._loaded.campaign.territories[key].home else None

    def _found(self, game: _Game, state: State, challenge: Challenge | None = None, *, pick_up: bool = False) -> Found:
        battle, winners = game.battle, game.winners or (DRAW,)
        at = None if calendar(state, state.cycle, ()).without_stakes else self._stake(battle)
        entry = {
            Battle.kind: game.scenario or (challenge.scenario if challenge else f"Unnamed {self._words.battle}"),
            "date": game.day,
            "gangs": list(game.gangs),
            "winner": list(winners) if winners[1:] else winners[0],
            "at": at or (challenge and challenge.at),
            # With one winner, the rules say who gets the stake.
            "takes": self._gangs.get(battle.claimer) if at and winners[1:] else None,
            "report": as_markdown(battle.note),
            GAME: challenge and challenge.game,
            "pick_up": pick_up,
        }
        cautions = [] if game.winners else [_DRAW]
        if not state.setting().rewarded:
            words = self._words
            cautions.append(f"It falls in {words.cycle} {state.cycle}, whose {words.battle.s} go on nobody's record.")
        if battle.campaign_territory_id and not at and self._loaded.now.rules.has_territories:
            what = battle.territory_name or self._words.territory.a
            cautions.append(f"It was played for {what}, which cannot be at stake here, so that is left out.")
        said = {key: value for key, value in entry.items() if value}
        found = from_service(self._loaded, _SERVICE, battle.key, state.cycle, said, message_id(battle).revision)
        return found._replace(place=_PLACE, cautions=tuple(cautions))


def _booked(state: State, game: _Game) -> list[Challenge]:
    return [each for each in state.challenges if {*each.gangs} == {*game.gangs}]


def _is_scenario_of(event: Fight, game: _Game) -> bool:
    # The import adds a word to the name of a scenario that is not an ordinary battle's.
    return fold(event.scenario).startswith(fold(game.scenario))


def _tells_it(event: Fight, game: _Game) -> bool:
    """Say whether a result of the log has the battle's scenario and winners, and a story if the battle has one."""
    has_story = bool(event.report or not game.battle.note.strip())
    return _is_scenario_of(event, game) and {*event.winners} == {*game.winners} and has_story
