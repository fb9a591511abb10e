"""Carrying a challenge over is offered only where it can be done."""

import pytest

from command_support import CHOIR, EELS, done
from sumptide.commands.forms.form import Form
from sumptide.commands.week.advance import ADVANCE, CARRY
from sumptide.load import load
from support import campaign

LAND = f"- name: Old Ruins\n- {{name: Tunnels, holder: {EELS}}}\n"


def challenge(at):
    return f"- {{challenge: Skirmish, gangs: [{CHOIR}, {EELS}], at: {at}}}\n"


@pytest.mark.parametrize(
    ("cycle", "stakes", "carried"),
    [(2, ["Old Ruins", "Tunnels"], 2), (3, ["Old Ruins"], 0), (6, ["Tunnels"], 1), (7, ["Tunnels"], 0)],
    ids=["the last unheld and then a held one", "before a downtime", "in takeover", "before the end"],
)
def test_it_is_asked_only_if_a_challenge_fits_the_next_cycle(tmp_path, cycle, stakes, carried):
    files = {"territories.yaml": LAND, cycle: "".join(map(challenge, stakes))}
    root = campaign(tmp_path, files, rules="skirmish", cycles=cycle)
    assert (CARRY in [each.key for each in Form(ADVANCE, load(root)).questions()]) == bool(carried)
    done("advance", root, "--yes")
    after = load(root)
    assert (len(after.now.challenges), after.problems) == (carried, [])
