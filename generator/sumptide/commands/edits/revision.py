"""Checking an edit of the campaign and telling what follows from it.

Every command that changes the log goes through `revise`. It replays the campaign before and after the edit, keeps each
later game as it was played, and tells everything else that differs.
"""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from sumptide.commands import telling
from sumptide.commands.edits.consequences import consequences
from sumptide.commands.edits.identity import are_one_challenge, has_typed_id, new_ids, with_id
from sumptide.commands.forms.hooks import Played, commands_for
from sumptide.commands.logbook import errors
from sumptide.commands.plan import Consequence, Plan, Subject, no_change
from sumptide.editing.document import Fields
from sumptide.editing.draft import Draft, Slot
from sumptide.engine.records import Collects
from sumptide.engine.state import State
from sumptide.load import Loaded
from sumptide.model import events
from sumptide.model.problem import Problem
from sumptide.views.phrases import stopped
from sumptide.views.sentences import fixture


class Revision(NamedTuple):
    """An edit that has been checked, with its effects."""

    draft: Draft
    after: Loaded
    subjects: list[tuple[State, int]]
    """The entries of the log that are new or changed, where they now stand."""
    effects: list[Consequence]
    """What the edit does to the rest of the campaign."""
    mends: bool = False
    """Whether the campaign had a mistake before the edit."""

    def plan(self, first: Sequence[Consequence] = (), last: Sequence[Consequence] = (), title: str = "") -> Plan:
        """Make the plan, which tells `first`, each new or changed entry, `last`, and then the effects."""
        if not self.draft.changes():
            return no_change(self.after)
        told: list[Consequence] = []
        for state, index in self._to_tell():
            told += telling.told(state, index)
            told += (each for mechanism in commands_for(state.rules) for each in mechanism.remarks(state, index))
        lines = [*first, *told, *last, *self.effects]
        subjects = tuple(_subject(state, index) for state, index in self.subjects)
        return Plan(title or told[0].text, self.draft, self.after, lines, self.mends, subjects)

    def _to_tell(self) -> Iterator[tuple[State, int]]:
        """Yield the subjects, but for the income of a result among them. That result says what its income came to."""
        entries = [state.entries[index] for state, index in self.subjects]
        paid = {(game, gang) for each in entries for gang, _ in each.facts_of(Collects) for game in each.games}
        for subject, entry in zip(self.subjects, entries, strict=True):
            event = entry.event
            written = {(event.game, gang) for gang in event.collect} if isinstance(event, events.Collect) else set()
            if not (written and written <= paid):
                yield subject


def _subject(state: State, index: int) -> Subject:
    entry = state.entries[index]
    challenge = entry.settles.game if entry.settles else ""
    return Subject(state.cycle, entry.event.kind, tuple(getattr(entry.event, "gangs", ())), challenge)


class _Cycle(NamedTuple):
    """One cycle before and after the edit."""

    old: State
    new: State
    file: str
    kept: list[tuple[int, int]]
    """The old and the new position of each entry that the edit has left alone."""


def revise(before: Loaded, draft: Draft, changed: Collection[Slot] = (), *, in_full: bool = False) -> Revision:
    """Check a draft, keep later games as they were played, and work out what else it changes.

    `changed` lists the entries that the draft alters, by where they stand on disk. With `in_full`, the differences are
    told even if they all lie in the present cycle.
    """
    slots = [
        (name, index)
        for name in draft.files
        for index, origin in enumerate(draft.origins(name, 0))
        if origin is None or (name, origin) in changed
    ]
    after = draft.load_with_problems()
    if errors(before):
        # A campaign with mistakes has no reliable past to keep. It is enough that the edit adds no new mistake.
        return Revision(draft, draft.check(after, slots, errors(before)), [], [], mends=True)
    touched = [*_events_at(before, changed), *_removed(before, draft), *_events_at(after, slots)]
    since = _earliest(before, draft, touched)
    draft, after = _with_ids_kept(before, draft, after, since)
    unpinned = draft.files
    draft, after = pin_later_results(before, draft, after, changed, touched, since)
    files, effects = draft.files, []
    pinned = tuple(
        each.number for each in after.campaign.cycles if files.get(each.file or "") != unpinned.get(each.file or "")
    )
    if pinned:
        text = f"What was played stays as it was played. This is now written down in {telling.when(pinned, after.now)}."
        effects.append(Consequence("pinned", text, cycles=pinned))
    after = draft.check(after, slots)

    checked = draft.files
    cycles = list(_cycles(before, draft, after, changed, since))
    draft, surprises = _tell_surprises(draft, cycles)
    draft, closings = _close_challenges(draft, cycles, slots)
    if draft.files != checked:
        after = draft.check(subjects=slots)
    subjects = [(state, index) for name, index in slots if (state := _state_of(after, name))]
    for state, index in subjects:
        # These keys only repeat what the replay has just worked out, so they need no further check.
        if played := as_played(state, index):
            draft = draft.with_values(draft.cycle_file(state.cycle), index, played)
    added = [(state, n) for state, n in subjects if draft.origins(draft.cycle_file(state.cycle), 0)[n] is None]
    for state, index, game in list(new_ids(after, draft, added)):
        draft = with_id(draft, state, index, game)
    # An entry that a correction moves is new to its cycle, but has been paid before.
    fresh = [state.entries[n] for state, n in added if not in_full]
    differences = consequences(before, after, since, subjects, fresh, in_full=in_full)
    after = after._replace(problems=[*after.problems, *_likely_mistakes(subjects, after.now)])
    return Revision(draft, after, subjects, [*closings, *surprises, *effects, *differences])


def _with_ids_kept(before: Loaded, draft: Draft, after: Loaded, since: int) -> tuple[Draft, Loaded]:
    """Write down the id of each challenge that was typed without one, if the edit would otherwise give it another."""
    kept = draft
    for old, new, _, pairs in _cycles(before, draft, after, (), since):
        for was, index in pairs:
            then, now = old.entries[was].event, new.entries[index].event
            if isinstance(then, events.Challenge) and then.game != events.game_of(now):
                kept = kept if has_typed_id(draft, new, index) else with_id(kept, new, index, then.game)
    return kept, after if kept is draft else kept.load_with_problems()


def pin_later_results(
    before: Loaded, draft: Draft, after: Loaded, changed: Collection[Slot], touched: Sequence[events.Event], since: int
) -> tuple[Draft, Loaded]:
    """Write down how each later entry was played, wherever the edit would otherwise change its outcome.

    Only entries that were typed by hand need this, since the commands write it as they record.
    """
    done: set[tuple[int, int | None]] = set()
    while True:
        count = len(done)
        for old, new, file, kept in _cycles(before, draft, after, changed, since):
            for was, index in kept:
                if (old.cycle, was) not in done and outcome(old, was) != outcome(new, index):
                    pinned = draft.with_values(file, index, as_played(old, was))
                    draft = draft if pinned.document(file).text == draft.document(file).text else pinned
                    done.add((old.cycle, was))
            pins = [pin for mechanism in commands_for(old.rules) for pin in mechanism.pins(old, new, touched)]
            if pins and (old.cycle, None) not in done:
                draft = draft.with_entries(file, pins)
                done.add((old.cycle, None))
        if len(done) == count:
            return draft, after
        after = draft.load_with_problems()


def _played(state: State, index: int) -> list[Played]:
    return [played for mechanism in commands_for(state.rules) if (played := mechanism.played(state, index))]


def outcome(state: State, index: int) -> Fields:
    """Return how an entry came out, under the keys that would override that."""
    return {key: value for played in _played(state, index) for key, value in played.outcome.items()}


def as_played(state: State, index: int) -> Fields:
    """Return the keys that hold an entry to its present outcome."""
    return {key: value for played in _played(state, index) for key, value in played.keys.items()}


def _cycles(before: Loaded, draft: Draft, after: Loaded, changed: Collection[Slot], since: int) -> Iterator[_Cycle]:
    """Pair each cycle's old and new state, from `since` on and as far as the edited campaign could be read."""
    for old, new, cycle in zip(before.states, after.states, after.campaign.cycles, strict=False):
        origins = draft.origins(cycle.file, len(old.entries))
        if len(origins) != len(new.entries):
            return
        if old.cycle >= since:
            file = cycle.file or draft.cycle_file(old.cycle)
            kept = [(was, n) for n, was in enumerate(origins) if was is not None and (file, was) not in changed]
            yield _Cycle(old, new, file, kept)


def _state_of(loaded: Loaded, file: str) -> State | None:
    return next(
        (state for state, cycle in zip(loaded.states, loaded.campaign.cycles, strict=True) if cycle.file == file), None
    )


def _events_at(loaded: Loaded, slots: Collection[Slot]) -> Iterator[events.Event]:
    for file, index in slots:
        if (state := _state_of(loaded, file)) and index < len(state.entries):
            yield state.entries[index].event


def _removed(before: Loaded, draft: Draft) -> Iterator[events.Event]:
    for file in draft.files:
        if state := _state_of(before, file):
            left = set(draft.origins(file, len(state.entries)))
            yield from (entry.event for n, entry in enumerate(state.entries) if n not in left)


def _earliest(before: Loaded, draft: Draft, touched: Sequence[events.Event]) -> int:
    """Find the first cycle that the edit can alter.

    A `join` can alter them all, since a gang's first one also says that the gang was not there before.
    """
    numbers = {draft.cycle_file(state.cycle): state.cycle for state in before.states[-1:]}
    numbers |= {cycle.file: cycle.number for cycle in before.campaign.cycles if cycle.file}
    first = before.states[0].cycle
    if any(isinstance(event, events.Join | events.Leave) for event in touched):
        return first
    return min(
        (numbers.get(name, first) for name in draft.files if name.lower().endswith((".yaml", ".yml"))), default=first
    )


def _tell_surprises(draft: Draft, cycles: Sequence[_Cycle]) -> tuple[Draft, list[Consequence]]:
    """Tell of each later entry whose outcome the edit has made odd, such as a stake taken from an absent gang.

    The entry is rewritten to say that this is meant, so that no later check warns of it.
    """
    told = []
    for old, new, file, kept in cycles:
        for was, index in kept:
            said = [played.surprise for played in _played(new, index) if played.surprise]
            if said and as_played(old, was) != as_played(new, index):
                draft = draft.with_values(file, index, as_played(new, index))
                told += said
    return draft, told


def _close_challenges(draft: Draft, cycles: Sequence[_Cycle], slots: Sequence[Slot]) -> tuple[Draft, list[Consequence]]:
    """Tell which challenges the edit settles or reopens, and remove the carried-over copies of those it settles.

    A result settles only a challenge of its own cycle, so a copy that `advance` made would otherwise stay open.
    """
    told: list[Consequence] = []
    carried: list[events.Challenge] = []
    for old, new, file, kept in cycles:
        was_open, is_open = (set(map(id, state.challenges)) for state in (old, new))
        own = [new.entries[index].event for name, index in slots if name == file]
        wanted, carried = carried, []
        # Going backwards, a removal shifts none of the entries that are still to be looked at.
        for was, index in reversed(kept):
            challenge, about = new.entries[index].event, telling.reference(new, index)
            if not isinstance(challenge, events.Challenge):
                continue
            game = stopped(fixture(challenge))
            then, now = id(old.entries[was].event) in was_open, id(challenge) in is_open
            if now and not own and (original := _original_of(challenge, wanted, new)):
                draft = draft.without_entry(file, index)
                wanted.remove(original)
                carried.append(challenge)
                text = f"This settles the challenge that was carried over, so it is gone from {file}: {game}"
                told.append(Consequence("settled", text, cycles=(new.cycle,)))
            elif now and not then:
                told.append(Consequence("reopened", f"This challenge is open again: {game}", about=about))
            elif then and not now:
                carried.append(challenge)
                if any(isinstance(event, events.Leave) and event.leave in challenge.gangs for event in own):
                    told.append(Consequence("lapsed", f"This challenge lapses: {game}", about=about))
                elif not new.ended:
                    told.append(Consequence("settled", f"This settles the challenge: {game}", about=about))
    return draft, told


def _original_of(copy: events.Challenge, earlier: Sequence[events.Challenge], state: State) -> events.Challenge | None:
    """Find the challenge of the cycle before that this one was carried over from."""
    others = {each.game for each in state.challenges} - {copy.game}
    return next((each for each in earlier if each.game not in others and are_one_challenge(each, copy)), None)


def _likely_mistakes(subjects: Sequence[tuple[State, int]], now: State) -> Iterator[Problem]:
    """Warn of each edited entry that is legal, but is more often a mistake than meant."""
    # A challenge that comes along with its own result is meant to be settled.
    settled = [state.entries[index].settles for state, index in subjects]
    for state, index in subjects:
        event = state.entries[index].event
        if isinstance(event, events.Challenge) and not any(each is event for each in (*state.challenges, *settled)):
            message = f"a result in this {state.rules.words.cycle} already settles this challenge, so it gets no sheet"
            yield Problem(event.place, message, warning=True)
        if isinstance(event, events.RESULTS) and now.cycle > state.cycle:
            for challenge in (each for each in now.challenges if set(each.gangs) == set(event.gangs)):
                advice = "if it is the same game, remove this entry"
                yield Problem(challenge.place, f"this challenge stays open; {advice}", warning=True)
