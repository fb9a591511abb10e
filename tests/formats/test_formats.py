"""Every release must open these campaigns and find them as they were. Never edit them: a new format gets a new folder.

Beside each is its `status --json`, one cycle a line, without the sentences, which may be reworded.
"""

import json
from pathlib import Path

import pytest

import support
from sumptide.model.campaign import FORMAT
from sumptide.reading.pack import built_in_packs

HERE = Path(__file__).parent
FROZEN = {
    f"{path.parent.name}-{path.stem}-{state['cycle']}": (path.with_suffix(""), state)
    for path in sorted(HERE.glob("*/*.jsonl"))
    for state in map(json.loads, path.read_text("utf-8").splitlines())
}


def cut_to(found, frozen):
    """Without the keys that later releases have added."""
    if isinstance(found, dict) and isinstance(frozen, dict):
        return {key: cut_to(found[key], frozen[key]) for key in frozen if key in found}
    if isinstance(found, list) and isinstance(frozen, list) and len(found) == len(frozen):
        return list(map(cut_to, found, frozen))
    return found


@pytest.mark.parametrize(("root", "frozen"), FROZEN.values(), ids=FROZEN)
def test_a_frozen_campaign_opens_and_stands_as_it_did(root, frozen):
    result = support.run("status", root, "--json", "--cycle", frozen["cycle"])
    assert result.exit_code == 0, result.stderr
    assert cut_to(json.loads(result.stdout), frozen) == frozen


def test_each_pack_is_frozen_in_the_present_format():
    assert {HERE / str(FORMAT) / pack for pack in built_in_packs()} <= {root for root, _ in FROZEN.values()}
