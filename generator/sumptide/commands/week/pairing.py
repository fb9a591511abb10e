"""Proposing a cycle's challenges: who plays whom, what, and for which stake."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations
from random import Random
from typing import NamedTuple

from sumptide.commands.edits.revision import revise
from sumptide.commands.forms.dice import Roller
from sumptide.commands.forms.form import Command, Field, Form
from sumptide.commands.forms.hooks import Fixture, commands_for, news_after
from sumptide.commands.forms.rolls import rolls_in
from sumptide.commands.kinds.catalogue import assembled
from sumptide.commands.naming import known
from sumptide.commands.plan import Consequence, Plan
from sumptide.commands.week.matching import Game, match
from sumptide.commands.week.programme import ROLL, Programme
from sumptide.editing.draft import Draft
from sumptide.engine.order import order_of_challenges
from sumptide.engine.state import State
from sumptide.model.base import Ref
from sumptide.model.events import RESULTS, Challenge, Forfeit, Meeting
from sumptide.model.names import listed
from sumptide.model.problem import NOWHERE, Problem, Refused
from sumptide.views.game import rolled_lines
from sumptide.views.phrases import versus

# The draw avoids these games as much as it would avoid gangs that had met this many times.
_ALLIES = 1_000
_PLAYED_ALREADY = 1_000_000


class Proposal(NamedTuple):
    """A draw that has not been written yet."""

    fixtures: list[Fixture]
    byes: list[str]
    busy: list[str]
    """The gangs that have their game already."""
    fixed: tuple[str, ...] = ()
    """The scenarios of the games that a mechanism fixed for particular gangs."""


def propose(form: Form) -> Proposal:
    """Draw the games: first those that a mechanism fixes, then pairs of the gangs that are left."""
    state, words, roller = form.state, form.words, Roller(form.seed)
    if state.ended:
        raise Refused.because("the campaign has ended, so there is nothing to pair")
    absent = {known(form.loaded, "gang", gang, "without") for gang in form.named("without")}
    booked = {gang for challenge in state.challenges for gang in challenge.gangs}
    here = [gang for gang in state.contenders if gang not in absent]
    free, fixtures = [gang for gang in here if gang not in booked], list[Fixture]()
    for mechanism in commands_for(state.rules):
        for fixture in list(mechanism.fixtures(form, here, free)):
            fixtures.append(fixture)
            free = [gang for gang in free if gang not in fixture.gangs]
    players = {gang: state.campaign.player_of(gang) for gang in free}
    busy = [gang for gang in here if gang in booked and not any(gang in each.gangs for each in fixtures)]
    fixed = tuple(each.scenario for each in fixtures)
    programme = Programme(form, roller, fixed)
    if len(set(players.values())) < 2:
        if fixtures:
            return Proposal(fixtures, free, busy, fixed)
        lacking = f"without {words.battle.a}" if booked else "here"
        raise Refused.because(f"there is nobody to pair; fewer than two players are {lacking}")

    byes = _byes(players, form, roller.random, threes=not form["bye"] and programme.has_room_for(3))
    settled = _unchallenged_results(state)
    games = _games(
        {gang: player for gang, player in players.items() if gang not in byes}, state, settled, roller.random
    )
    done = [gang for game in games if set(game) in settled for gang in game]
    if not (games := [game for game in games if set(game) not in settled]) and not fixtures:
        raise Refused.because(f"there is nobody to pair; {listed(done)} have played each other in this {words.cycle}")
    order = _order_of_challenges(state, here, roller.random).index
    games = sorted((tuple(sorted(game, key=order)) for game in games), key=lambda game: order(game[0]))
    # A game of three has the fewest scenarios to choose from, so it chooses first.
    scenarios = {game: programme.deal(game) for game in sorted(games, key=len, reverse=True)}
    taken = {challenge.at for challenge in state.challenges}
    for game in games:
        gangs, at = staked(state, game, taken, roller.random)
        taken.add(at)
        fixtures.append(scenarios[game]._replace(gangs=gangs, at=at))
    return Proposal(list(map(programme.rolled, fixtures)), byes, [*busy, *done], fixed)


def _games(players: dict[str, str], state: State, settled: set[frozenset[str]], random: Random) -> list[Game]:
    shunned = {frozenset(pair) for game in settled for pair in combinations(game, 2)}
    sides = {gang: state.gangs[gang].side or "" for gang in players}

    def cost(a: str, b: str) -> int:
        allies = sides[a] and sides[a] == sides[b]
        return state.gangs[a].met.get(b, 0) + _ALLIES * bool(allies) + _PLAYED_ALREADY * ({a, b} in shunned)

    return match(players, cost, random, sides)


def _order_of_challenges(state: State, here: list[str], random: Random) -> list[str]:
    """Put the gangs in the order in which they challenge. Dice settle the ties."""
    if not state.rules.pairing.order:
        return here
    figures = order_of_challenges(state)
    places = list(figures.values())
    return sorted(random.sample(here, len(here)), key=lambda gang: places.index(figures[gang]) if figures else 0)


def staked(state: State, game: Game, taken: set[str | None], random: Random) -> tuple[Game, str | None]:
    """Choose a game's stake, and return it with the gangs in order, the challenger first.

    If the challenger's opponent has nothing to stake, the two swap roles.
    """
    for gangs in (game, game[::-1])[: 1 + bool(state.rules.pairing.order)] if state.setting().rewarded else ():
        for mechanism in commands_for(state.rules):
            if at := mechanism.stake(state, gangs, taken, random):
                return gangs, at
    return game, None


def _unchallenged_results(state: State) -> set[frozenset[str]]:
    """Find the gangs that have played each other this cycle without a challenge.

    They are not paired, since their result would settle the new challenge on the spot.
    """
    results = (entry for entry in state.entries if not (entry.settles or getattr(entry.event, "pick_up", False)))
    return {frozenset(entry.event.gangs) for entry in results if isinstance(entry.event, RESULTS)}


def _byes(players: dict[str, str], form: Form, random: Random, *, threes: bool) -> list[str]:
    """Choose who sits out: the gang that has missed the fewest cycles, then the one that has played most.

    If one side has more than half of the gangs, one of that side sits out, which spares a game between allies.
    """
    records, missed = form.state.gangs, Counter[str]()
    for state in form.loaded.states[:-1]:
        games = (entry.event for entry in state.entries if isinstance(entry.event, Meeting | Forfeit))
        missed.update(set(state.active) - {gang for game in games for gang in game.gangs})
    queue = random.sample(list(players), len(players))
    [(side, count)] = Counter(records[gang].side for gang in queue).most_common(1)
    crowded = side if 2 * count > len(queue) else None
    queue.sort(key=lambda gang: (bool(crowded) and records[gang].side != crowded, missed[gang], -records[gang].played))
    byes = []
    while True:
        [(player, owned)] = Counter(players[gang] for gang in queue).most_common(1)
        if owned > len(queue) // 2:
            byes.append(next(gang for gang in queue if players[gang] == player))
        elif len(queue) % 2 and not threes:
            byes.append(queue[0])
        else:
            return byes
        queue.remove(byes[-1])


def plan_of(form: Form, proposal: Proposal) -> Plan:
    """Plan to write a proposal's challenges. The desk may have changed the proposal since the draw."""
    state, fixtures = form.state, proposal.fixtures
    draft = Draft(form.loaded.folder.root)
    if problems := list(_clashes(form, fixtures)):
        raise Refused(problems)
    entries = [
        {Challenge.kind: each.scenario, "at": each.at, "gangs": each.gangs, **each.rolls, "briefing": each.briefing}
        for each in fixtures
    ]
    revision = revise(form.loaded, draft.with_entries(draft.cycle_file(state.cycle), entries))
    title = f"{len(fixtures)} challenge{'s' * (len(fixtures) > 1)} for {form.words.cycle} {state.cycle}"
    told = [*_told(form, proposal), *news_after(form.command.name, revision.after.now)]
    return revision._replace(subjects=[]).plan(told, title=title)


def _clashes(form: Form, fixtures: Sequence[Fixture]) -> Iterator[Problem]:
    """Yield what the rules do not allow in a draw. Only changes at the desk can bring that about."""
    state, words = form.state, form.words
    staked_by = {each.at: each.gangs for each in state.challenges}
    for _, gangs, at, *_ in fixtures:
        allowed = (key for each in commands_for(state.rules) for key in each.stakes(state, gangs, staked_by))
        if at and at in staked_by:
            both = f"{versus(staked_by[at])} and {versus(gangs)}"
            yield Problem(NOWHERE, f"{both} are both for {at}; choose another {words.territory} for one of them")
        elif at and at not in allowed:
            yield Problem(NOWHERE, f"{versus(gangs)} cannot be for {at} now; choose another {words.territory}")
        staked_by[at] = gangs
        players = [state.campaign.player_of(gang) for gang in gangs]
        if len(set(players)) == 1:
            yield Problem(NOWHERE, f"{listed(gangs)} have the same player; swap one of them out, or untick that game")


def _told(form: Form, proposal: Proposal) -> Iterator[Consequence]:
    state, words = form.state, form.words
    heading = f"{words.cycle.cap} {state.cycle}"
    for scenario, gangs, at, briefing, rolls in proposal.fixtures:
        text = f"{versus(gangs)}, {scenario}{f' at {at}' if at else ''} ({_history(state, gangs)})"
        rolled = rolled_lines(rolls_in(state, scenario, gangs, at, rolls))
        yield Consequence("fixture", text, heading, (*filter(None, [briefing]), *rolled), gangs[0])
    own = [gang for gang in state.active if state.campaign.gangs[gang].npc]
    played = {gang for entry in state.entries if isinstance(entry.event, RESULTS) for gang in entry.event.gangs}
    again = [gang for each in proposal.fixtures for gang in each.gangs if gang in played]
    for kind, label, names in (
        ("bye", "Sitting out", proposal.byes),
        ("again", f"Drawn again, after playing in this {words.cycle}", again),
        ("busy", "With a game already", proposal.busy),
        ("npc", f"Never drawn, as the {words.arbitrator}'s own", own),
    ):
        yield from [Consequence(kind, f"{label}: {listed(names)}.")] if names else ()
    if any(not state.setting(each.scenario).rewarded for each in proposal.fixtures):
        yield Consequence("note", f"In {state.phase}, {words.battle.s} go on nobody's record.")


def _history(state: State, gangs: Sequence[str]) -> str:
    pairs = [(state.gangs[a], b) for a, b in combinations(gangs, 2)]
    meetings = sum(record.met.get(other, 0) for record, other in pairs)
    allies = all(record.side and record.side == state.gangs[other].side for record, other in pairs)
    met = "some have met" if len(gangs) > 2 else "met once" if meetings == 1 else f"met {meetings} times"
    return (met if meetings else "never met") + ", on one side" * allies


PAIR = assembled(
    Command(
        "pair",
        "Propose this $cycle's challenges, and write them if you agree.\n\n"
        "Those who have met least play each other, for stakes that the rules allow.",
        (
            Field("without", "Absent $gang", "Leave out an absentee.", "name", Ref("gang"), many=True),
            Field(
                "scenario",
                "One scenario for all",
                "Play this one at every table.",
                names=Ref("scenario"),
                metavar="NAME",
            ),
            Field(
                "bye",
                "With an odd number, does one sit out instead of three playing together?",
                "With an odd number, one sits out instead of three playing together.",
                "flag",
                matters=lambda form: Programme(form, Roller(form.seed), ()).has_room_for(3),
            ),
            Field(
                ROLL,
                "Roll each game's scenario now?",
                "Roll on the tables that make each game's scenario, or leave that to the players.",
                "flag",
                deniable=True,
                matters=lambda form: any(each.rolled for each in form.state.rules.scenarios.values()),
            ),
        ),
        ("", '--without "Iron Eels" --bye', "my-campaign --seed 17 --yes"),
        plan=lambda form: plan_of(form, propose(form)),
    )
)
