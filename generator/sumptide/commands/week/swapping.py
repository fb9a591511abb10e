"""Changing a draw before it is written."""

from collections.abc import Sequence

from sumptide.commands.forms.dice import Roller
from sumptide.commands.forms.form import Form
from sumptide.commands.forms.hooks import Fixture, commands_for
from sumptide.commands.week.pairing import Proposal, staked
from sumptide.commands.week.programme import Programme


def with_fixtures(drawn: Proposal, fixtures: Sequence[Fixture]) -> Proposal:
    """Replace a draw's games. A gang that was in the draw and is in none of the new games sits out."""
    everyone = (*(gang for each in drawn.fixtures for gang in each.gangs), *drawn.byes)
    playing = {gang for each in fixtures for gang in each.gangs}
    return drawn._replace(fixtures=list(fixtures), byes=[gang for gang in everyone if gang not in playing])


def swapped(form: Form, drawn: Proposal, fixtures: Sequence[Fixture], one: str, other: str) -> list[Fixture]:
    """Swap two gangs' seats. Each game whose players change gets a new stake that is fair for them."""
    seats, roller = {one: other, other: one}, Roller(form.seed)
    changed = [n for n, each in enumerate(fixtures) if (one in each.gangs) != (other in each.gangs)]
    games = [each._replace(gangs=tuple(seats.get(gang, gang) for gang in each.gangs)) for each in fixtures]
    # A rescue, or a game in which one gang picks the scenario, was meant for those gangs in those roles.
    personal = [
        n
        for n, (old, new) in enumerate(zip(fixtures, games, strict=True))
        if old.gangs != new.gangs and (old.briefing or (n in changed and old.scenario in drawn.fixed))
    ]
    programme = Programme(form, roller, [each.scenario for n, each in enumerate(games) if n not in personal])
    restaked = sorted({*changed, *personal})
    taken = {each.at for each in form.state.challenges} | {e.at for n, e in enumerate(games) if n not in restaked}
    for n in restaked:
        game = programme.deal(games[n].gangs) if n in personal else games[n]
        gangs, at = staked(form.state, game.gangs, taken, roller.random)
        taken.add(at)
        games[n] = game._replace(gangs=gangs, at=at)
    return [
        programme.rolled(each) if each.gangs != old.gangs else each for each, old in zip(games, fixtures, strict=True)
    ]


def stakes_for(form: Form, fixtures: Sequence[Fixture], game: Fixture) -> list[str]:
    """List what one game of a draw may be for, while the others keep their stakes."""
    # The games are written in order, and what one may stake depends on the challenges before it.
    first = next((n for n, each in enumerate(fixtures) if each is game), len(fixtures))
    earlier = {each.at for each in form.state.challenges} | {each.at for each in fixtures[:first]}
    later = {each.at for each in fixtures[first + 1 :]}
    offered = (key for each in commands_for(form.state.rules) for key in each.stakes(form.state, game.gangs, earlier))
    return [key for key in offered if key not in later]
