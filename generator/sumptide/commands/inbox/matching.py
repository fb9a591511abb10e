"""Working out which game each message is about: one in the log, one that another message tells of, or a new one."""

import dataclasses
from collections.abc import Collection, Iterator, Sequence
from functools import cache

from sumptide.commands import logbook
from sumptide.commands.edits import games
from sumptide.commands.edits.identity import are_one_challenge, parts_in
from sumptide.commands.inbox.claims import AS_PLAYED, Claims, claims_of, likeness
from sumptide.commands.inbox.memory import LastingNames, Memory, MessageId
from sumptide.commands.inbox.merging import Account, merge
from sumptide.commands.inbox.messages import Message, heading_of
from sumptide.commands.logbook import Listed
from sumptide.engine.state import State
from sumptide.load import Loaded
from sumptide.model.events import RESULTS, Challenge, Event, game_of, stake_of
from sumptide.model.game_ids import share_a_table
from sumptide.model.names import fold

_REMOVED = "This game was filed before, and has since been removed from the log."
_UNDATED = "This does not say which $cycle it is for, and entry {} tells the same game."
_OVERRIDES = ("takes", "level")


@dataclasses.dataclass(eq=False)
class Game:
    """One game, with the messages of this paste that are about it."""

    logged: Listed | None = None
    challenge: str = ""
    """The id of the challenge that a game which is not in the log was played as, or ""."""
    messages: list[Message] = dataclasses.field(default_factory=list)
    doubt: str = ""
    """Why only the user can say whether the messages are about this game, or ""."""

    @property
    def event(self) -> Event:
        thing = self.logged.thing if self.logged else None
        return thing if isinstance(thing, Event) else self.messages[0].event

    @property
    def message_ids(self) -> list[MessageId | None]:
        return [*map(MessageId.read, getattr(self.event, "messages", ())), *(each.id for each in self.messages)]


class Matcher:
    """A sorter of one paste's results into games.

    `again` has the digests of the messages to look at as if none had been dealt with. `apart` has those that the user
    says are of another game than the one they seem to be.
    """

    def __init__(self, loaded: Loaded, memory: Memory, again: Collection[str], apart: Collection[str]) -> None:
        self._loaded, self._memory, self._again, self._apart = loaded, memory, again, apart
        self.lasting = memory.lasting_names(loaded.campaign)
        self.games: list[Game] = []
        """The games that the messages so far are about, in the order of the text."""
        self._entries = cache(lambda cycle: logbook.entries(loaded, cycle))
        self._logged = cache(lambda cycle, n: Game(self._entries(cycle)[n]))
        self._by_id: dict[str, list[tuple[int, int]]] = {}
        self._by_message: dict[tuple[str, ...], tuple[MessageId, int, int]] = {}
        for state in loaded.states:
            for n, entry in enumerate(state.entries):
                for game in entry.games if isinstance(entry.event, RESULTS) else ():
                    self._by_id.setdefault(game, []).append((state.cycle, n))
                for each in filter(None, map(MessageId.read, getattr(entry.event, "messages", ()))):
                    self._by_message[each.phone, each.game] = (each, state.cycle, n)

    def filed_from(self, message_id: MessageId | None) -> tuple[MessageId, Game] | None:
        """Find the result that has a message of the same phone and game, and return it with that message's id."""
        found = self._by_message.get(message_id[:2]) if message_id else None
        return (found[0], self._logged(*found[1:])) if found else None

    def results_with(self, game: str) -> list[Game]:
        return [self._logged(*place) for place in self._by_id.get(game, ())]

    def account(self, game: Game, *more: Message) -> Account:
        messages = [*game.messages, *more]
        if not game.logged:
            return merge({}, messages, (), ())
        logged = _claims_in(game.logged, messages, self.lasting)
        return merge(logged, messages, self._memory.of_games(game.logged.games), self._again)

    def add(self, message: Message) -> Game:
        """Put a result with its game."""
        challenge = self._challenge_of(message)
        if message.digest in self._apart:
            alike = (each for each in self._new if each.messages[0].digest in self._apart)
            game = next((each for each in alike if self._is_surely(each, message)), None)
            game = game or Game(challenge="" if self.results_with(challenge) else challenge)
        else:
            game = self._by_its_ids(message, challenge) or self._by_likeness(message, challenge)
            game = game or self._repeat_of(message, challenge) or Game(challenge=challenge)
            if not game.logged and self._was_removed(message, challenge):
                game.doubt = _REMOVED
        return self._put(game, message)

    def _put(self, game: Game, message: Message) -> Game:
        self.games += [] if game.messages else [game]
        game.messages.append(message)
        return game

    @property
    def _new(self) -> list[Game]:
        return [each for each in self.games if not each.logged]

    def _challenge_of(self, message: Message) -> str:
        """Return the id of the challenge that a message was played as, or "" if there is none or it is not certain."""
        state, event = message.form.state, message.event
        if game_of(event) or getattr(event, games.PICK_UP, False):
            return game_of(event)
        if not message.found.challenged:
            challenge = games.challenge_of(message.form)
            return challenge.game if challenge else ""

        def fit(challenge: Challenge) -> tuple[bool, ...]:
            details = (stake_of(event) == challenge.at, event.value == challenge.scenario)
            return ({*message.gangs} == {*challenge.gangs}, *details, challenge in state.challenges)

        # A late result takes away the copy of its challenge, so a message for the copy belongs to the cycle before.
        before = [each for each in _challenges(state.before) if all(fit(each)[:3])]
        fitting = [each for each in _challenges(state) if {*message.gangs} <= {*each.gangs}]
        best = max(fitting or before, key=fit, default=None)
        return best.game if best else ""

    def _by_its_ids(self, message: Message, challenge: str) -> Game | None:
        """Find the game that has an earlier message from the same phone, or that was played as the same challenge."""
        if message.id:
            if filed := self.filed_from(message.id):
                return filed[1]
            for each in self.games:
                if any(map(message.id.revises, each.message_ids)):
                    return each
        known = [*self.results_with(challenge), *(each for each in self._new if each.challenge == challenge != "")]
        fitting = [each for each in known if _is_of_a_kind(each, message)]
        game = min(fitting, key=lambda each: abs(_cycle_of(each) - message.cycle), default=None)
        # A late result would have closed the challenge. So this may be a new one, typed by copying the old with its id.
        if game and game.logged and _cycle_of(game) < message.cycle and _is_open(challenge, message.form.state):
            game.doubt = f"Its challenge is still open, but entry {game.logged.reference} has the same id."
        return game

    def _results_in(self, cycle: int, message: Message) -> list[Game]:
        """List a cycle's results between the same gangs as the message's."""
        if not self._loaded.states[0].cycle <= cycle <= self._loaded.now.cycle:
            return []
        return [
            self._logged(cycle, n)
            for n, entry in enumerate(self._loaded.as_of(cycle).now.entries)
            if entry.event.kind == message.event.kind and {*getattr(entry.event, "gangs", ())} == {*message.gangs}
        ]

    def _by_likeness(self, message: Message, challenge: str) -> Game | None:
        """Find the game that a message which settles no open challenge looks most like."""
        if _is_open(challenge, message.form.state):
            return None
        unfiled = (each for each in self._new if _cycle_of(each) == message.cycle)
        alike = [each for each in (*self._results_in(message.cycle, message), *unfiled) if _is_alike(each, message)]
        as_sent = [each for game in self._sent_alike(message) for each in self.results_with(game)]
        possible = [each for each in (*as_sent, *alike) if _could_be(each, message)]
        return min(possible, key=lambda each: len(self.account(each, message).conflicts), default=None)

    def _sent_alike(self, message: Message) -> list[str]:
        """List the ids of the games whose messages looked like this one, however their entries have been corrected."""
        like, own = likeness(message.form, message.claims), message.id
        lines = (line for line in self._memory.lines if line.game and not (own and own.rules_out(line.id)))
        return [line.game for line in lines if like in line.said or (own and own.revises(line.id))]

    def _was_removed(self, message: Message, challenge: str) -> bool:
        ids = [challenge] if _is_open(challenge, message.form.state) else [challenge, *self._sent_alike(message)]
        filed = (game for game in ids if game and self._memory.of_games([game]))
        return message.digest not in self._again and any(not self.results_with(game) for game in filed)

    def _is_surely(self, game: Game, message: Message) -> bool:
        return _is_alike(game, message) and _could_be(game, message) and not self.account(game, message).conflicts

    def _repeat_of(self, message: Message, challenge: str) -> Game | None:
        """Find a result that a message with no ids may only repeat, although it could also be a new game."""
        if game_of(message.event):
            return None
        for game, doubt in self._possible_repeats(message, challenge):
            if game.logged and self._is_surely(game, message):
                game.doubt = message.form.worded(doubt.format(game.logged.reference))
                return game
        return None

    def _possible_repeats(self, message: Message, challenge: str) -> Iterator[tuple[Game, str]]:
        state = message.form.state
        for booked in (each for each in state.challenges if each.game == challenge):
            for game in self._results_in(state.cycle, message):
                if _scenario(game.event) == _scenario(booked) and stake_of(game.event) == booked.at:
                    yield game, "Entry {} tells the same game, but a challenge for a rematch is open."
            for game in self._results_in(state.cycle + 1, message):
                if (copy := _settled_by(game)) and are_one_challenge(booked, copy):
                    yield game, "Entry {} tells the same game, and may be for the same challenge, carried over."
        if not heading_of(message.found, self._loaded):
            for game in self._results_in(state.cycle - 1, message):
                if not self.account(game, message).changes_the_log:
                    yield game, _UNDATED

    def add_repeat(self, message: Message, filed_into: str) -> Game:
        """Put a message that names no cycle with the game that the same words were filed into in another cycle."""
        game = next(iter(self.results_with(filed_into)), None) or Game()
        game.doubt = message.form.worded(_UNDATED.format(game.logged.reference)) if game.logged else _REMOVED
        return self._put(game, message)


def _claims_in(logged: Listed, messages: Sequence[Message], lasting: LastingNames) -> Claims:
    """Take a logged result apart, with its income and roster figures."""
    form = messages[0].form
    values = {**games.values_of(form, logged), **parts_in(logged)}
    # An override that only repeats the rules is filed under `as_played`, so the log has it already.
    overrides = {key: value for key, value in values.get(AS_PLAYED, {}).items() if key in _OVERRIDES}
    played = claims_of(form, overrides, lasting)
    repeated = {topic: claim for topic, claim in played.items() if any(m.claims.get(topic) == claim for m in messages)}
    return {**repeated, **claims_of(form, values, lasting)}


def _challenges(state: State | None) -> list[Challenge]:
    return [entry.event for entry in (state.entries if state else ()) if isinstance(entry.event, Challenge)]


def _is_open(challenge: str, state: State) -> bool:
    return any(each.game == challenge for each in state.challenges)


def _cycle_of(game: Game) -> int:
    return game.logged.cycle or 0 if game.logged else game.messages[0].cycle


def _settled_by(game: Game) -> Challenge | None:
    logged = game.logged
    return logged.loaded.as_of(logged.cycle).now.entries[logged.index].settles if logged else None


def _scenario(event: Event) -> str:
    return fold(getattr(event, "scenario", ""))


def _is_of_a_kind(game: Game, message: Message) -> bool:
    return game.event.kind == message.event.kind and share_a_table(getattr(game.event, "gangs", ()), message.gangs)


def _is_alike(game: Game, message: Message) -> bool:
    """Say whether a game has the message's gangs, and does not differ in its date or in both scenario and stake."""
    one, other = game.event, message.event

    def differ(key: str) -> bool:
        return len({getattr(each, key, None) for each in (one, other)} - {None}) > 1

    elsewhere = differ("at") and _scenario(one) != _scenario(other)
    return {*getattr(one, "gangs", ())} == {*message.gangs} and not (differ("date") or elsewhere)


def _could_be(game: Game, message: Message) -> bool:
    """Say whether nothing rules out that a message is about a game, such as that it calls itself an extra game."""
    if message.id and any(map(message.id.rules_out, game.message_ids)):
        return False
    booked = bool(game.challenge or _settled_by(game))
    return _is_of_a_kind(game, message) and not (booked and getattr(message.event, games.PICK_UP, False))
