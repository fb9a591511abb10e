"""What chats and their export files do to a message."""

import json
import zipfile

import pytest

from chats import sent
from command_support import CHOIR, EELS, WIDOWS, record, refused_record
from sumptide.load import load
from support import campaign, run

YAML = f"# Trial, Cycle 1\n- battle: Looters\n  gangs: [{WIDOWS}, {CHOIR}]\n  winner: {WIDOWS}"
CODE = sent({"battle": "Ambush", "gangs": [EELS, CHOIR], "winner": EELS})


@pytest.fixture
def root(tmp_path):
    return campaign(tmp_path / "club")


def results(root):
    return [(entry.event.scenario, *entry.event.winners, entry.event.report) for entry in load(root).now.battles]


@pytest.mark.parametrize("story", ["", "We met <Gang Name>", '"Close (edited)"'])
@pytest.mark.parametrize(
    "mark",
    [
        " <This message was edited>",
        " \u200e<This message was edited.>",
        " <Diese Nachricht wurde bearbeitet>",
        " (edited)",
        "(edited)Saturday, 2 January 2027 21:04",
    ],
)
def test_an_edited_message_is_filed_as_it_was_sent(root, mark, story):
    yaml = YAML + f"\n  report: {story}" * bool(story)
    record(root, stdin=f"02/01/27, 21:01 - Ada: {CODE}{mark}\n02/01/27, 21:02 - Bo: {yaml}{mark}\n")
    assert results(root) == [("Ambush", EELS, ""), ("Looters", WIDOWS, story.strip('"'))]
    assert record(root, stdin=f"gg\n{yaml}").startswith("In the log already")


@pytest.mark.parametrize("yaml", [YAML, YAML.partition("\n")[2]])
@pytest.mark.parametrize("wrap", ["here it is ```{}``` gg all", "Ada: ours: ``` {} ```  and: thanks", "see```{}```ok"])
def test_yaml_between_marks_on_its_first_and_last_lines_is_filed_whatever_talk_is_beside_them(root, wrap, yaml):
    record(root, stdin=wrap.format(yaml))
    assert results(root) == [("Looters", WIDOWS, "")]


def test_a_zip_is_refused_with_the_advice_to_unpack_it(root):
    with zipfile.ZipFile(file := root.parent / "Chat.zip", "w") as archive:
        archive.writestr("_chat.txt", CODE)
    assert "unpack it" in refused_record(root, file)


@pytest.mark.parametrize(
    "export",
    [
        json.dumps({"messages": [{"text": CODE}, {"text": YAML}]}, indent=1),
        json.dumps([CODE, "```\n" + YAML.partition("\n")[2] + "```"]),
        f'Author,Content,Reactions\n"ada","{CODE}",""\n"bo","{YAML}",""\n',
    ],
    ids=["json", "json on one line", "csv"],
)
def test_yaml_inside_an_export_file_is_said_to_be_left_and_the_codes_are_filed(root, export):
    result = run("record", "--campaign", root, stdin=export)
    assert result.exit_code == 1 and "it was left" in result.stderr
    assert results(root) == [("Ambush", EELS, "")]
