"""Working out which game a result belongs to: an open challenge, a game that is in the log already, or a new one."""

import dataclasses
from collections.abc import Iterator
from itertools import islice

from sumptide.commands import logbook, telling
from sumptide.commands.edits.identity import PARTS
from sumptide.commands.forms.answers import NONE, Choice
from sumptide.commands.forms.form import Field, Form, names_in, refusal_of
from sumptide.commands.logbook import Listed
from sumptide.editing.document import Fields
from sumptide.editing.yaml_text import as_read
from sumptide.model.events import RESULTS, Battle, Challenge, Forfeit
from sumptide.model.game_ids import GAME, MESSAGES, share_a_table
from sumptide.model.names import DRAW, fold, offer
from sumptide.views.phrases import versus
from sumptide.views.sentences import fixture

SETTLES, DUPLICATE, PICK_UP = "settles", "duplicate", "pick_up"
CORRECT, ADD, SKIP = "correct", "add", "skip"

UNORDERED = ("gangs", "winner", "draw", "scars")
"""The keys of a result whose lists say the same in any order."""


def gangs_in(values: Fields) -> list[str]:
    return [gang for key in ("gangs", Forfeit.kind, "to") for gang in names_in(values.get(key))]


def at_the_table(form: Form) -> list[str]:
    """List the gangs that the form names, or all active gangs if it names none yet."""
    return gangs_in(form.values) or form.state.active


def open_challenges(form: Form) -> dict[str, Challenge]:
    """Find the challenges that this kind of result could settle, by reference."""
    state, kind = form.state, form.command.name
    still_open = set(map(id, state.challenges))
    return {
        telling.reference(state, n): event
        for n, entry in enumerate(state.entries)
        if isinstance(event := entry.event, Challenge)
        and id(event) in still_open
        and (len(event.gangs) == 2 if kind == Forfeit.kind else state.setting(event.scenario).kind == kind)
    }


def _named(given: Fields) -> set[str]:
    return {*gangs_in(given), *(gang for key in ("winner", "draw") for gang in names_in(given.get(key)))} - {DRAW}


def _fits(game: Challenge | Battle | Forfeit, given: Fields) -> bool:
    """Say whether the answers could be about this game, by its gangs or else by its stake."""
    return named <= set(game.gangs) if (named := _named(given)) else given.get("at") in (None, game.at)


def _with_its_id(form: Form) -> dict[str, Challenge]:
    """Find the open challenge whose id the result has."""
    named = ((ref, game) for ref, game in open_challenges(form).items() if game.game == form.given.get(GAME))
    return dict(islice(((ref, game) for ref, game in named if share_a_table(game.gangs, gangs_in(form.given))), 1))


def _fitting(form: Form) -> dict[str, Challenge]:
    """Find the open challenges that the answers could be about. Any at the same stake rule the others out."""
    if form.correcting or form.given.get(PICK_UP):
        return {}
    if by_id := _with_its_id(form):
        return by_id
    fitting = {ref: game for ref, game in open_challenges(form).items() if _fits(game, form.given)}
    there = {ref: game for ref, game in fitting.items() if game.at and game.at == form.given.get("at")}
    return there or fitting


def _is_plainly(game: Challenge, form: Form) -> bool:
    """Say whether a result that names its gangs and scenario settles this challenge, with no need to ask."""
    scenario, at = form.given.get(form.command.name), form.given.get("at")
    if game.game == form.given.get(GAME):
        return True
    if game.at and form.counts:
        return at == game.at
    return isinstance(scenario, str) and fold(game.scenario) in (fold(scenario), fold(form.words.battle))


def _names_the_game(form: Form) -> bool:
    """Say whether the form gives a battle's scenario and gangs itself."""
    return form.command.name == Battle.kind and Battle.kind in form.given and len(gangs_in(form.given)) > 1


def _doubtful(form: Form) -> dict[str, Challenge]:
    """Find the challenges that the result might settle, in the cases where only the user can tell."""
    fitting = _fitting(form)
    if not _names_the_game(form):
        # If only a scenario is given, and it is not the challenge's, the result may well be of another game.
        scenario = None if _named(form.given) or "at" in form.given else form.given.get(Battle.kind)
        unlike = any(scenario not in (None, game.scenario) for game in fitting.values())
        return fitting if (len(fitting) > 1 or unlike) and form.given.keys() - {SETTLES} else {}
    gangs, scenario = set(gangs_in(form.given)), form.given[Battle.kind]
    near = {ref: game for ref, game in fitting.items() if set(game.gangs) == gangs or game.scenario == scenario}
    return {} if any(_is_plainly(game, form) for game in fitting.values()) else near


def is_unbooked(form: Form) -> bool:
    """Say whether the form names no challenge, and so must give the details that a challenge would supply."""
    return bool(form.given.get(SETTLES, NONE) == NONE)


def challenge_of(form: Form) -> Challenge | None:
    """Return the open challenge that the result settles, if there is one and it is certain."""
    chosen = form.given.get(SETTLES)
    if chosen == NONE:
        return None
    if chosen:
        if chosen not in open_challenges(form):
            advice = f"give {offer([*open_challenges(form), NONE])}"
            raise refusal_of(
                SETTLES, f"{chosen} is not an open challenge in {form.words.cycle} {form.state.cycle}; {advice}"
            )
        return open_challenges(form)[chosen]
    fitting = list(_fitting(form).values())
    if _names_the_game(form):
        return next((game for game in fitting if _is_plainly(game, form)), None)
    return fitting[0] if len(fitting) == 1 and form.given and not _doubtful(form) else None


def played(form: Form) -> Battle | None:
    """Find the logged battle that a partly filled form is about, when no open challenge fits it."""
    if not form.given or _names_the_game(form) or _fitting(form) or form.given.keys() & {SETTLES, PICK_UP}:
        return None
    battles = [entry.event for entry in form.state.entries if isinstance(entry.event, Battle)]
    fitting = [
        game for game in battles if _fits(game, form.given) and form.given.get(Battle.kind) in (None, game.scenario)
    ]
    return fitting[0] if len(fitting) == 1 and form.given.get(DUPLICATE) != ADD else None


def _games(form: Form) -> Iterator[Choice]:
    games = _doubtful(form) or _fitting(form)
    yield from (Choice(ref, fixture(game)) for ref, game in games.items())
    if games:
        yield Choice(NONE, "Another game, which settles no challenge")


def _which_game(form: Form) -> str:
    games = ", ".join(f"{ref} for {fixture(game)}" for ref, game in _doubtful(form).items())
    return f"say which game this is: {games}, or {NONE} for one that settles no challenge"


def _as_pick_up(form: Form, entry: Fields) -> Fields:
    """Mark a battle as `pick_up` if the user says that it does not settle its gangs' open challenge."""
    gangs = set(gangs_in(entry))
    apart = form[SETTLES] == NONE and any(gangs <= set(game.gangs) for game in form.state.challenges)
    return {PICK_UP: True} if apart and form.command.name == Battle.kind else {}


def in_a_challenge(form: Form) -> Fields:
    """Supply the gangs from the one open challenge that fits, if the result names none."""
    games = [game for game in open_challenges(form).values() if _fits(game, form.given)]
    return {"gangs": list(games[0].gangs)} if len(games) == 1 and form.given and "gangs" not in form.given else {}


def agree(one: Fields, other: Fields, kind: str) -> bool:
    """Say whether two results could be of the same game."""
    if set(gangs_in(one)) != set(gangs_in(other)) or kind not in one or kind not in other:
        return False
    if kind != Forfeit.kind and fold(str(one[kind])) != fold(str(other[kind])):
        return False
    return all(one[key] == other[key] for key in ("at", "date") if key in one and key in other)


def twin(form: Form) -> Listed | None:
    """Find the entry that has this game already. If a challenge for it is still open, it is a rematch and has none."""
    model, kind = form.command.model, form.command.name
    if form.correcting or not (model and issubclass(model, RESULTS)) or challenge_of(form):
        return None
    gangs = set(gangs_in(form.values))
    if not any(set(getattr(entry.event, "gangs", ())) == gangs for entry in form.state.entries):
        return None
    # If the user says that this game settles no challenge, it cannot be a logged game that did.
    apart = form[PICK_UP] or form[SETTLES] == NONE
    same = [
        listed
        for listed in logbook.entries(form.loaded, form.state.cycle)
        if listed.kind == kind
        and not (apart and form.state.entries[listed.index].settles)
        and agree(form.values, values_of(form, listed), kind)
    ]
    return next(
        (listed for listed in same if not differing_keys(form, values_of(form, listed))), same[-1] if same else None
    )


def values_of(form: Form, listed: Listed) -> Fields:
    """Read a logged entry's keys as this form would, with names in full."""
    return dataclasses.replace(form, answers=listed.answers, correcting=listed).values


def differing_keys(form: Form, old: Fields) -> list[str]:
    """List the keys in which the form differs from `old`, or adds to it."""

    def plain(key: str, value: object) -> object:
        read = as_read(value)
        return sorted(read) if key in UNORDERED and isinstance(read, list) else read

    said = {
        key: value
        for key, value in form.values.items()
        if key not in (SETTLES, DUPLICATE, PICK_UP, GAME, MESSAGES, *PARTS, "level")
    }
    return [key for key, value in said.items() if key not in old or plain(key, value) != plain(key, old[key])]


def same_game(form: Form, other: Form) -> bool:
    """Say whether a form only repeats another of the same batch. Two versions of one game are refused."""
    model = form.command.model
    if not (model and issubclass(model, RESULTS) and agree(form.values, other.values, form.command.name)):
        return False
    if differing := differing_keys(form, other.values):
        message = f"two of these are results of {versus(gangs_in(form.values))} that differ in {offer(differing)}"
        raise refusal_of(DUPLICATE, f"{message}; keep one or, if they are two games, give {ADD}")
    return True


def _differing_twin(form: Form) -> Listed | None:
    logged = twin(form)
    return logged if logged and differing_keys(form, values_of(form, logged)) else None


def _which_version(form: Form) -> str:
    logged = twin(form)
    assert logged
    advice = f"give {CORRECT} to change that entry, {ADD} if this is another game, or {SKIP}"
    return f"this game seems to be in the log already, as {logged.reference}: {logged.headline}; {advice}"


def _versions(form: Form) -> Iterator[Choice]:
    if logged := twin(form):
        yield Choice(CORRECT, f"It corrects {logged.reference}: {logged.headline}")
        yield Choice(ADD, "It is another game")
        yield Choice(SKIP, "Leave it out")


def _checked_version(form: Form, entry: Fields) -> Fields:
    if form[DUPLICATE] not in (CORRECT, ADD, SKIP):
        raise refusal_of(DUPLICATE, f'"{form[DUPLICATE]}" is not a choice here; give {offer([CORRECT, ADD, SKIP])}')
    return {}


WHICH_GAME = Field(
    SETTLES,
    "Which $battle?",
    "The open challenge that this result settles.",
    if_typed=f", as `sumptide log` numbers it; or {NONE}",
    shape="name",
    metavar="REF",
    rank=-1,
    choices=_games,
    matters=lambda form: not form.given.keys() - {SETTLES},
    required=lambda form: _doubtful(form),
    why=_which_game,
    written=_as_pick_up,
    correctable=False,
)
WHICH_VERSION = Field(
    DUPLICATE,
    "This game is in the log already. What now?",
    f"For a game that is in the log already: {CORRECT} that entry, {ADD} this as another game, or {SKIP} it.",
    shape="name",
    metavar="WHAT",
    rank=8,
    choices=_versions,
    matters=False,
    required=_differing_twin,
    why=_which_version,
    written=_checked_version,
    correctable=False,
)
