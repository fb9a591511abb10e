"""The ids and digests that a release has stored must mean the same to every later one."""

import shutil
from pathlib import Path

import pytest

from chats import sent
from command_support import own_files, record
from sumptide.load import load

FROZEN = Path(__file__).parent / "1" / "games"


@pytest.fixture
def root(tmp_path):
    return shutil.copytree(FROZEN, tmp_path / "games")


def test_the_frozen_campaign_still_knows_every_message_of_its_chat(root):
    record(root, FROZEN.with_suffix(".txt"))
    assert own_files(root) == own_files(FROZEN)


def test_what_its_messages_said_is_still_known_so_that_its_correction_stands(root):
    result = {"battle": "Ambush", "at": "Toll Gate", "gangs": ["Wicks", "Vials"], "winner": "Wicks"}
    record(root, stdin=sent(result, campaign="Frozen Games", report="A third voice."))
    [battle] = (entry.event for entry in load(root).states[0].battles)
    assert battle.scenario == "Border Dispute" and battle.report.endswith("A third voice.")


def test_a_challenge_that_was_typed_without_an_id_still_gets_the_one_that_its_result_and_its_copy_have():
    first, second = load(FROZEN).states
    assert first.entries[0].event.game == first.battles[0].event.game
    assert first.entries[2].event.game == second.challenges[0].game
