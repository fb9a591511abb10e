"""Changing a draw before it is written."""

from collections.abc import Sequence
from random import Random

from sumptide.commands.forms.form import Form
from sumptide.commands.forms.hooks import Fixture
from sumptide.commands.week.pairing import Proposal, staked


def with_fixtures(drawn: Proposal, fixtures: Sequence[Fixture]) -> Proposal:
    """Replace a draw's games. A gang that was in the draw and is in none of the new games sits out."""
    everyone = (*(gang for each in drawn.fixtures for gang in each.gangs), *drawn.byes)
    playing = {gang for each in fixtures for gang in each.gangs}
    return Proposal(list(fixtures), [gang for gang in everyone if gang not in playing], drawn.busy)


def swapped(form: Form, fixtures: Sequence[Fixture], one: str, other: str) -> list[Fixture]:
    """Swap two gangs' seats. Each game whose players change gets a new stake that is fair for them."""
    seats, random = {one: other, other: one}, Random(form.seed)
    changed = [n for n, each in enumerate(fixtures) if (one in each.gangs) != (other in each.gangs)]
    games = [each._replace(gangs=tuple(seats.get(gang, gang) for gang in each.gangs)) for each in fixtures]
    taken = {each.at for each in form.state.challenges} | {each.at for n, each in enumerate(games) if n not in changed}
    for n in changed:
        gangs, at = staked(form.state, games[n].gangs, taken, random)
        taken.add(at)
        # The briefing is dropped, since it was about the gangs that were first drawn.
        games[n] = Fixture(games[n].scenario, gangs, at)
    return games
