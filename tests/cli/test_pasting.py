"""`record` with entries from stdin or a file."""

import pytest

from command_support import (
    CHOIR,
    EELS,
    done,
    log,
    own_files,
    record,
    refused_record,
    typed_part,
)
from support import campaign, write


@pytest.fixture
def root(tmp_path):
    return campaign(tmp_path)


PASTED = f"- battle: Turf War\n  at: Lock Nine\n  gangs: [{CHOIR}, {EELS}]\n  Winner: {EELS}\n  level: 3\n"


@pytest.mark.parametrize("args", [(), ("-",)])
@pytest.mark.parametrize(
    "text",
    [
        PASTED,
        f"Ada — 21:04\ngg!\n```yaml\n{PASTED}```\nsee you",
        f"```{PASTED.strip()}```",
        "\ufeff" + PASTED.replace("\n", "\r\n"),
    ],
)
def test_an_entry_on_stdin_keeps_the_level_that_it_was_played_at(root, args, text):
    record(root, *args, *["--yes"] * ("gg" in text), stdin=text.encode())
    assert typed_part(log(root)).endswith(f"  winner: {EELS}\n  level: 3\n")


def test_a_pasted_level_that_only_repeats_the_rules_is_no_override(root):
    record(root, stdin=PASTED.replace("level: 3", "level: 0"))
    assert "level" not in typed_part(log(root)) and "level: 0" in log(root)


def test_entries_can_come_from_a_file(root, tmp_path_factory):
    file = write(tmp_path_factory.mktemp("chat"), {"result.txt": f"gg\n```\n{PASTED}```"}) / "result.txt"
    assert "Iron Eels take Lock Nine." in record(root, file, "--roll", "--yes")
    file.write_text("- note: a: b")
    assert refused_record(root, file).startswith(f"{file}:1: ")


@pytest.mark.parametrize("key", ["photo: campaign.yaml", "duplicate: correct"])
def test_a_pasted_entry_cannot_give_the_command_s_own_options(root, key):
    assert "is not a key of an entry" in refused_record(root, stdin=f"{PASTED}  {key}\n")


def test_several_entries_on_stdin_go_in_together_or_not_at_all(root):
    assert "Nemo" in refused_record(root, stdin=f"```\n{PASTED}```\n```\n- leave: Nemo\n```")
    record(root, "--roll", stdin=f"{PASTED}  scars: 3\n- leave: {EELS}\n")
    assert typed_part(log(root)).endswith(f"  scars: [3]\n  level: 3\n- leave: {EELS}\n")


@pytest.mark.parametrize(
    ("text", "said"),
    [("", "no entry here"), ("good game", "no entry here"), ("- note: a: b", "stdin:1:"), (b"\xff", "UTF-8")],
)
def test_stdin_without_a_sound_entry_is_refused(root, text, said):
    assert said in refused_record(root, stdin=text)


def test_an_old_chat_is_noted_in_one_change_and_its_new_game_in_another(tmp_path):
    game = f"- battle: Turf War\n  gangs: [{CHOIR}, {EELS}]\n  winner: {EELS}\n"
    root = campaign(tmp_path, dict.fromkeys((1, 2, 3), game), cycles=4)
    chat = "".join(f"gg\n\n# Trial, Cycle {cycle}\n{game}\n" for cycle in (1, 2, 3, 4))
    before = own_files(root)
    assert record(root, stdin=chat).count("In the log already") == 3 and "Turf War" in log(root, 4)
    after = own_files(root)
    assert record(root, stdin=chat).count("In the log already") == 4 and own_files(root) == after
    done("undo", root)
    assert "3 results" in done("undo", root) and own_files(root) == before
