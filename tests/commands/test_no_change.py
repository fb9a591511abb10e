"""A command that asks for what is so already says so, in the terminal and at the desk, and writes nothing."""

import pytest

from command_support import CHOIR, EELS, done, own_files, record
from desk_support import Visitor
from sumptide.editing.journal import step_to_undo
from support import campaign

CLIMAX = f"- {{climax: Pit, early: yes, gangs: [{CHOIR}, {EELS}], winner: {EELS}, pick: The Sump, champion: Vex}}"
# Each case has the pack, cycle 1's log, the command's arguments, and the same answers as the desk sends them.
CASES = [
    ("dominion", "- phase: Occupation", ("phase", "occupation"), {"phase": "Occupation"}),
    ("deepening", CLIMAX, ("pick", "Sump"), {"pick": "The Sump"}),
    ("deepening", CLIMAX, ("pick", "--champion", "Vex"), {"champion": "Vex"}),
    ("deepening", "", ("rename", EELS, EELS), {"old": EELS, "new": EELS}),
    ("deepening", "", ("grant", "Lock", "--to", "nobody"), {"grant": "Lock Nine", "to": "nobody"}),
    (
        "deepening",
        f"- {{grant: Lock Nine, to: {EELS}}}",
        ("grant", "Lock", "--to", "Eels"),
        {"grant": "Lock Nine", "to": EELS},
    ),
    (
        "underhells",
        f"- {{ally: {EELS}, side: Malstrain}}",
        ("ally", EELS, "--side", "malstrain"),
        {"ally": EELS, "side": "Malstrain"},
    ),
    (
        "dominion",
        f"- stats: {{{EELS}: {{rating: 900}}}}",
        ("stats", "Eels: rating=900"),
        {"stats/Iron%20Eels/rating": "900"},
    ),
    ("deepening", "- story: Dark", ("story", "Dark"), {"story": "Dark"}),
    (
        "deepening",
        "",
        ("amend", "Same", "--rules", "effects: {Bad Air: {values: {harms: 1}}}"),
        {"amend": "Same", "rules": "effects: {Bad Air: {values: {harms: 1}}}"},
    ),
]


@pytest.mark.parametrize(("rules", "log", "arguments", "answers"), CASES, ids=[" ".join(each[2]) for each in CASES])
def test_a_record_of_what_is_so_already_writes_nothing(tmp_path, rules, log, arguments, answers):
    root = campaign(tmp_path, {1: log}, rules=rules)
    before = own_files(root)
    assert record(root, *arguments).startswith("Nothing would change: ")
    page = Visitor(root).fill(f"record/{arguments[0]}", {f"a/{key}": value for key, value in answers.items()})
    assert page.status_code == 200 and "Nothing would change: " in page.text and "Take it back" not in page.text
    assert (own_files(root), step_to_undo(root)) == (before, None)


def test_a_correction_or_a_setting_that_is_so_already_writes_nothing(tmp_path):
    root = campaign(tmp_path, {1: "- note: Hello"})
    before, desk = own_files(root), Visitor(root)
    assert done("correct", "1.1", "Hello", "--campaign", root) == "Nothing would change: 1.1 says that already.\n"
    for address in ("correct?entry=1.1", "settings", "map/picture"):
        assert "Nothing would change: " in desk.fill(address).text, address
    assert (own_files(root), step_to_undo(root)) == (before, None)
