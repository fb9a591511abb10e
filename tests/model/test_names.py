import pytest

from sumptide.model.names import Directory
from sumptide.model.problem import Invalid, Place, Problem, in_order

NAME = "Żelazne Węże's Half-Pipe"


@pytest.fixture
def gangs():
    directory = Directory("gang", "gangs.yaml")
    for key, *names in ([NAME], ["Red Rats", "The Rats"], ["Blue Rats", "The Rats"], ["Iron Eels"], ["Туман"]):
        directory.add(key, *names)
    return directory


@pytest.mark.parametrize(
    "typed",
    [
        NAME.upper(),
        f"  the {NAME} ",
        NAME.replace(" ", " \u00a0"),
        NAME.replace("'", "’"),
        NAME.replace("-", "–"),
        NAME.replace("Ż", "Z\u0307"),
        f"{NAME}\u200b",
    ],
)
def test_a_name_matches_however_it_is_typed(gangs, typed):
    assert gangs.find(typed) == NAME


@pytest.mark.parametrize(
    ("typed", "hint"),
    [
        ("Iron Els", 'did you mean "Iron Eels"'),
        ("Eel", 'did you mean "Iron Eels"'),
        ("Rats", 'type "Red Rats" or "Blue Rats"'),
        ("Iron Eels vs туман", "type [Iron Eels, туман]"),
        ("Quux", '"Туман", or add it to gangs.yaml'),
    ],
)
def test_an_unknown_or_ambiguous_name_offers_the_likely_ones(gangs, typed, hint):
    with pytest.raises(Invalid) as error:
        gangs.find(typed)
    assert hint in str(error.value)


def test_the_echoes_of_one_slip_fold_into_its_first_message():
    echoes = [Problem(Place("a.yaml", line), "gone", shared=True) for line in range(10, 2, -1)]
    assert [str(problem) for problem in in_order([*echoes, Problem(Place("a.yaml", 1), "other")])] == [
        "a.yaml:1: other",
        "a.yaml:3: gone (also at a.yaml:4, a.yaml:5, a.yaml:6, a.yaml:7, a.yaml:8 and 2 more)",
    ]
