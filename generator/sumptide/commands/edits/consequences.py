"""What an edit does to the rest of the campaign, read off each cycle's state before and after it."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from sumptide.commands import telling
from sumptide.commands.edits.income import settlements
from sumptide.commands.edits.written_down import written_down
from sumptide.commands.plan import Consequence, section
from sumptide.commands.reprints import outdated_by_edit
from sumptide.engine.records import Entry
from sumptide.engine.state import State
from sumptide.load import Loaded
from sumptide.model.events import Challenge
from sumptide.model.names import listed
from sumptide.views.cycle import CycleView
from sumptide.views.differences import Change, changes, figure_lines
from sumptide.views.game import GameView
from sumptide.views.phrases import stopped

# A thing that goes back and forth more often than this is told only as it ends up.
_MOST_TURNS = 2

Pairs = Sequence[tuple[State, State]]


def consequences(
    before: Loaded,
    after: Loaded,
    since: int,
    subjects: Sequence[tuple[State, int]],
    fresh: Sequence[Entry],
    *,
    in_full: bool,
) -> list[Consequence]:
    """Tell all that differs from cycle `since` on. `subjects` are the entries that the edit adds or changes.

    The `fresh` ones among them are recorded for the first time.
    Without `in_full`, an edit that leaves the closed cycles as they were tells nothing here: its entries say it all.
    """
    pairs = [(old, new) for old, new in zip(before.states, after.states, strict=False) if old.cycle >= since]
    if not pairs:
        return []
    found = [(new.cycle, each) for old, new in pairs[:-1] for each in changes(old, new)]
    owed = list(_owed(pairs, fresh))
    alters_the_past = bool(found) or any(each.cycles[0] < after.now.cycle for each in owed)
    if not (in_full or alters_the_past):
        return [*owed, *written_down(pairs, owed, fresh)]
    old, new = pairs[-1]
    found += [(new.cycle, each) for each in changes(old, new)]
    said = _dues_of(subjects)
    found = [(cycle, each) for cycle, each in found if not (each.path == "due" and each.about in said)]
    own = () if in_full else {state.cycle for state, _ in subjects}
    games = _open_games(old, new)
    return [
        *_sentences([pair for pair in found if not pair[1].is_figure], new, own),
        *owed,
        *written_down(pairs, owed, fresh),
        *_figures([pair for pair in found if pair[1].is_figure], new),
        *(each for pair in games for each in _about_game(*pair, old, new)),
        *(to_print_again(before, after, _sheets(games, found, new)) if alters_the_past else ()),
    ]


def to_print_again(before: Loaded, after: Loaded, sheets: Iterable[str] = ()) -> Iterator[Consequence]:
    heading = f"To print again, if you have printed for {after.now.rules.words.cycle} {after.now.cycle}"
    return section("reprint", heading, [*outdated_by_edit(before, after), *sheets])


def _dues_of(subjects: Sequence[tuple[State, int]]) -> set[str]:
    """Return what is still due for the edited entries, which is told along with each of them."""
    return {due.text for state, n in subjects for due in CycleView(state).due if due.event is state.entries[n].event}


def _sentences(found: Sequence[tuple[int, Change]], now: State, own: Collection[int]) -> Iterator[Consequence]:
    """Tell each difference once, for all the cycles that have it. A late entry's `own` cycle needs no agreeing to."""
    turns: dict[tuple[str, str], dict[str, list[int]]] = {}
    for cycle, each in found:
        turns.setdefault((each.path, each.about), {}).setdefault(each.text, []).append(cycle)
    for (path, about), texts in turns.items():
        *earlier, last = sorted(texts.items(), key=lambda pair: pair[1][-1])
        others = sorted(cycle for _, cycles in earlier for cycle in cycles) if len(texts) > _MOST_TURNS else []
        for text, cycles in [last] if others else [*earlier, last]:
            told = stopped(f"In {telling.when(cycles, now)}, {text}")
            told += f" It differs in {telling.when(others, now)} too." if others else ""
            altered = tuple(cycle for cycle in (*others, *cycles) if cycle not in own)
            yield Consequence(path, told, about=about, cycles=altered)


def _figures(found: Sequence[tuple[int, Change]], now: State) -> Iterator[Consequence]:
    """Tell each figure as it stands now or, if it has come right again by itself, as it last differed."""
    latest = {(each.path, each.about): (cycle, each) for cycle, each in found}
    by_cycle: dict[int, list[Change]] = {}
    for cycle, each in latest.values():
        by_cycle.setdefault(cycle, []).append(each)
    for cycle, figures in sorted(by_cycle.items()):
        opening = "" if cycle == now.cycle else f"In {telling.when([cycle], now)}, "
        for about, line in figure_lines(figures):
            yield Consequence("figures", telling.sentence(opening + line, about), about=about)


def _owed(pairs: Pairs, fresh: Sequence[Entry]) -> Iterator[Consequence]:
    """Tell who is owed income and who must give some back, once for all the cycles in which that is the same."""
    found: dict[tuple[str, str], list[int]] = {}
    for old, new in pairs:
        for _, about, text in settlements(old, new, fresh, closed=old is not pairs[-1][0]):
            found.setdefault((about, text), []).append(old.cycle)
    for (about, text), cycles in found.items():
        when = f"{'each of ' * (len(cycles) > 1)}{telling.when(cycles, pairs[-1][1])}"
        yield Consequence("owed", f"For {when}, {text}.", about=about, cycles=tuple(cycles))


def _open_games(old: State, new: State) -> list[tuple[GameView, GameView]]:
    """Pair the views of each game that is open both before and after the edit."""
    then = {game.label: game for game in CycleView(old).games}
    return [(then[game.label], game) for game in CycleView(new).games if game.label in then]


def _about_game(then: GameView, now: GameView, old: State, new: State) -> Iterator[Consequence]:
    """Tell of an open game that the rules no longer allow, or allow again, or whose stake can no longer be won."""
    had, has = _objections(then.challenge, old), _objections(now.challenge, new)
    alerts = tuple(each for each in now.alerts if each not in then.alerts)
    if has and not had:
        text = f"This open game is no longer legal: {stopped(now.label)}"
        yield Consequence("illegal", text, details=(*map(telling.sentence, has), *alerts), cycles=(new.cycle,))
    elif had and not has:
        yield Consequence("legal", f"This open game is legal again: {stopped(now.label)}")
    elif now.alerts != then.alerts:
        details = alerts or tuple(f"No longer so: {each}" for each in then.alerts if each not in now.alerts)
        yield Consequence("game", f"This open game changes: {stopped(now.label)}", details=details, cycles=(new.cycle,))


def _objections(challenge: Challenge | None, state: State) -> list[str]:
    """Return the replay's warnings at the lines of one challenge."""
    assert challenge
    file, first = challenge.place.file, challenge.place.line
    starts = (each.event.place.line for each in state.entries)
    end = min((line for line in starts if line > first), default=None)
    here = (each for each in state.referee.problems if each.place.file == file and each.place.line >= first)
    return [each.message for each in here if end is None or each.place.line < end]


def _sheets(
    games: Sequence[tuple[GameView, GameView]], found: Sequence[tuple[int, Change]], now: State
) -> Iterator[str]:
    """Name the sheets for this cycle's games and gangs that now say something else."""

    def says(game: GameView) -> object:
        return game.players, game.details, game.level, [rule.name for rule in game.rules]

    words = now.rules.words
    yield from (f"{words.battle.cap} sheet: {new.label}" for old, new in games if says(old) != says(new))
    changed = {each.about for cycle, each in found if cycle == now.cycle and each.path.startswith("gangs.")}
    if gangs := [gang for gang in now.active if gang in changed and not now.ended]:
        yield f"{words.gang.cap} sheet{'s' * (len(gangs) > 1)}: {listed(gangs)}"
