"""A gang cannot use more Meat than it has without the Arbitrator being told."""

import pytest

import trials
from chats import sent
from command_support import record, refused_record
from support import campaign
from trials import CHOIR, EELS, battle
from uprising_support import FILES, UPRISING

FEAST = battle(EELS, gains=f"{{{EELS}: {{meat: -5}}}}")


def collect(counter, amount):
    return f"- collect: {{{EELS}: {{{counter}: {amount}}}}}\n"


@pytest.mark.parametrize(
    ("log", "short"),
    [(FEAST, 5), (collect("meat", 3) + FEAST, 2), (collect("meat", 5) + FEAST, 0), (FEAST + collect("meat", 6), 0)],
)
def test_using_more_than_the_cycle_leaves_gets_one_warning(log, short):
    problems = trials.loaded(FILES | {1: log, 2: battle()}, **UPRISING).problems
    told = [each.warning and f"{EELS} have used {short} more Meat than they have" in each.message for each in problems]
    assert told == [True] * bool(short)


def test_the_inbox_asks_only_if_a_gang_uses_more_than_it_has(tmp_path):
    def using(rolls):
        return sent({"battle": "Ambush", "gangs": [CHOIR, EELS], "winner": EELS}, gains={EELS: {"scavenging": -rolls}})

    root = campaign(tmp_path, FILES | {1: collect("scavenging", 2)}, **UPRISING)
    assert "use 3 of their Scavenging rolls, and the log gives them 2" in refused_record(root, stdin=using(3))
    record(root, stdin=using(2))
