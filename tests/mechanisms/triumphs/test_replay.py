import pytest

import trials
from trials import CHOIR, EELS, WIDOWS, battle, named

GANGS = f"""
    - {{name: {CHOIR}, start: {{gold: 5, gems: 1, deaths: 2}}}}
    - {{name: {EELS}, start: {{gold: 5, gems: 2}}}}
    - {{name: {WIDOWS}, start: {{gold: 9}}}}
"""


@pytest.mark.parametrize(
    ("triumph", "leaders"),
    [
        ("most: gold", [CHOIR, EELS]),
        ("most: gold, tie_break: gems", [EELS]),
        ("most: gold, tie_break: played, ties: nobody", []),
        ("fewest: deaths", [EELS]),
        ("text: For the best story.", []),
    ],
)
def test_the_leaders_are_those_who_would_get_it_now_among_the_gangs_that_have_joined(triumph, leaders):
    pack = f"name: Race\ncounters: {{gold: Gold, gems: Gems, deaths: Deaths}}\ntriumphs: {{Prize: {{{triumph}}}}}"
    run = trials.states(
        {"pack/pack.yaml": pack, "gangs.yaml": GANGS, 1: battle(), 2: f"- join: {WIDOWS}"}, rules="pack"
    )
    assert named(run[1], "triumphs", "Prize")["leaders"] == leaders
