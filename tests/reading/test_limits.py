import re
from pathlib import Path

import pytest

from sumptide.model import limits
from trials import loaded, problems

DOC = Path(__file__).parents[2] / "docs" / "limits.md"
LOG = "cycles/001.yaml"


def lines(pattern, count):
    return "".join(pattern.format(n=n, last=n - 1) + "\n" for n in range(1, count + 1))


def test_the_manual_states_every_limit():
    stated = {
        name: int(number.replace(",", "")) * (1_000_000 if megabytes else 1)
        for number, megabytes, name in re.findall(r"\| ([\d,]+)( MB)?[^|]* \| `(\w+)` \|", DOC.read_text("utf-8"))
    }
    assert stated == {name: value for name, value in vars(limits).items() if name.isupper()}


CASES = {
    "file": (LOG, lambda: "#" * (limits.FILE_BYTES + 1), "5 MB"),
    "brackets": (LOG, lambda: "[" * 51 + "]" * 51, "50 levels"),
    "dashes": (LOG, lambda: "- " * 100_000 + "x", "50 levels"),
    "nested aliases": (LOG, lambda: "- &a0 [x]\n" + lines("- &a{n} [*a{last}]", 60), "50 levels"),
    "many aliases": (LOG, lambda: "- &a0 [x]\n" + lines("- &a{n} [*a{last}, *a{last}]", 30), "200,000 values"),
    "long aliases": (LOG, lambda: f"- &a {'x' * 90_000}\n" + "- *a\n" * 60, "5 MB"),
    "values": (LOG, lambda: "[" + "a," * limits.VALUES + "]", "200,000 values"),
    "keys": (LOG, lambda: lines("key{n}: 1", 1001), "1,000 keys"),
    "cycle": ("cycles/10001.yaml", lambda: "", "10,000 cycles"),
    "amendments": (LOG, lambda: "- {amend: Again, rules: {top_level: 6}}\n" * 501, "500 amendments"),
    "gangs": ("gangs.yaml", lambda: lines("- Gang {n}", 501), "500 entries"),
    "territories": ("territories.yaml", lambda: lines("- {{name: T{n}, zone: Sump}}", 2001), "2,000 entries"),
    "zones": ("rules.yaml", lambda: "zones:\n" + lines("  Z{n}: {{}}", 48), "50 zones"),
    "levels": ("rules.yaml", lambda: "top_level: 21", "0 to 20"),
    "name": ("gangs.yaml", lambda: "- name: " + "x" * 401, "400 characters"),
    "text": (LOG, lambda: "- note: " + "x" * 100_001, "100,000 characters"),
    "value": (LOG, lambda: "- opens: " + "1 " * 101, "200 characters"),
    "address": ("gangs.yaml", lambda: "- name: A\n  roster: https://example.org/" + "x" * 800, "800 characters"),
    "number": ("gangs.yaml", lambda: "- {name: A, start: {credits: 1000001}}", "1,000,000"),
    "dice": ("territories.yaml", lambda: "- {name: A, zone: Sump, income: 999999D6}", "100 dice"),
    "sides": ("territories.yaml", lambda: "- {name: A, zone: Sump, income: D1001}", "1,000 sides"),
    "table": ("rules.yaml", lambda: "hazards: {die: 100D1000}", "up to 200"),
    "rounds": ("scenarios/a.yaml", lambda: "name: A\nrounds: 31", "1 to 30"),
    "pieces": ("scenarios/a.yaml", lambda: "name: A\ntallies: {Score: 101}", "1 to 100"),
    "placeholders": ("rules.yaml", lambda: f"values: {{a: {'x' * 200}}}\ntext: {'$a' * 30_000}", "5 MB"),
}


@pytest.mark.parametrize("case", CASES)
def test_what_is_past_a_limit_is_refused_with_the_limit(case):
    file, content, limit = CASES[case]
    (message,) = problems({file: content().encode()}, cycles=0)
    assert message.startswith(f"{file}:") and limit in message and len(message) < 200


def test_the_last_cycle_that_is_allowed_is_played():
    state = loaded({limits.CYCLES: ""}, cycles=0, settings="starts: 2999-12-31\ncycle_days: 200").now
    assert (state.cycle, state.phase) == (10_000, "Peak")


@pytest.mark.parametrize("filler", [" ", ": ", "- ", "'", "#", "{", "| ", "\\"])
def test_a_long_line_with_a_slip_gets_a_short_message(filler):
    (message,) = problems({1: f"- note: *{filler * 40_000}a: b"})
    assert message.startswith(f"{LOG}:1") and len(message) < 200
