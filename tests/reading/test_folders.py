import os

import pytest

import support
from sumptide.load import load
from sumptide.model.problem import Refused
from sumptide.reading.folder import Folder
from sumptide.reading.pages import read_pages
from trials import battle, loaded, refused


def refusal(root):
    with pytest.raises(Refused) as caught:
        load(root)
    return str(caught.value)


def test_the_present_is_the_highest_number_however_it_is_written_and_drafts_are_ignored():
    clutter = dict.fromkeys(
        ["cycles/_009.yaml", "cycles/.003.yaml.swp", "cycles/003.yaml~", "cycles/Thumbs.db"], "?: ["
    )
    result = loaded({"cycles/2.yml": "", "cycles/0003.YAML": "- note: Hello"} | clutter)
    assert (result.now.cycle, len(result.now.entries), result.problems) == (3, 1, [])


def test_a_campaign_without_cycles_is_in_its_first():
    assert loaded(cycles=0).now.cycle == 1


def test_missing_cycles_are_quiet_with_one_warning():
    result = loaded({5: ""}, cycles=1)
    assert (len(result.states), [each.message[:35] for each in result.problems]) == (
        5,
        ["there is no file for cycles 2 to 4,"],
    )


@pytest.mark.parametrize(
    ("file", "words"),
    [
        ("cycles/cycle 2.yaml", "name it like cycles/002.yaml"),
        ("cycles/002.yaml.txt", "name it like cycles/002.yaml"),
        ("cycles/002 (copy).yaml", "name it like"),
        ("cycles/002", "name it like"),
        ("cycles/1.yml", "cycles/001.yaml is cycle 1 too"),
        ("cycles/000.yaml", "the first cycle is 1"),
        ("002.yaml", "move it to cycles/002.yaml"),
        ("gangs.yml", "gangs.yaml is here as well"),
        ("rule.yaml", "rules.yaml"),
        ("scenarios/raid.txt", "end its name with .yaml"),
    ],
)
def test_a_misnamed_file_is_never_skipped(file, words):
    refused({file: "", 3: ""}, f"{file}:1", words, cycles=1 if "002" in file and "/" in file else 3)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("gangs.yaml", "gang.yaml"),
        ("gangs.yaml", "gangs.yaml.txt"),
        ("gangs.yaml", "gangs"),
        ("gangs.yaml", "gangs.csv"),
        ("territories.yaml", "teritories.yml"),
        ("campaign.yaml", "campaign.txt"),
        ("cycles", "cycle"),
    ],
)
def test_a_misnamed_top_file_makes_one_message(tmp_path, old, new):
    support.campaign(tmp_path, {1: battle(at="Lock Nine")})
    (tmp_path / old).rename(tmp_path / new)
    (message,) = refusal(tmp_path).splitlines()
    assert message.startswith(f"{new}:") and message.endswith(old)


def test_other_files_that_are_not_read_are_warned_of():
    result = loaded({"ideas.yaml": "", "scenarios/raid.yaml": "", "README.md": "", "_old.yaml": ""})
    assert [problem.place.file for problem in result.problems] == ["ideas.yaml", "scenarios/raid.yaml"]


def test_a_folder_without_a_campaign_says_how_to_start_one(tmp_path):
    (tmp_path / "loop").symlink_to("loop")
    assert all("sumptide new" in refusal(tmp_path / name) for name in (".", "nowhere", "loop"))


def test_territories_need_zones():
    refused({"territories.yaml": support.TERRITORIES}, "territories.yaml:1", "remove this file", rules="underhells")


@pytest.mark.parametrize("stated", ["2", "2.0", "10"])
def test_a_later_format_asks_for_an_upgrade_and_nothing_else(stated):
    refused({1: "- teleport: x"}, "campaign.yaml:3", "upgrade sumptide", settings=f"format: {stated}\nnovelty: 1")


def test_an_earlier_format_does_not_exist():
    refused({}, "campaign.yaml:3", "type 1", settings="format: 0")


@pytest.mark.parametrize("link", ["rules.yaml", "cycles/002.yaml", "scenarios/raid.yaml"])
@pytest.mark.parametrize(
    ("target", "words"),
    [
        ("secret.yaml", "leads out of its folder"),
        ("club/private/secret.yaml", "never published"),
        ("club/.git/secret.yaml", "hidden"),
    ],
)
def test_a_link_cannot_reach_outside_the_folder_or_into_its_secrets(tmp_path, link, target, words):
    root = support.campaign(tmp_path / "club")
    support.write(tmp_path, {target: "- swordfish: swordfish"})
    (root / link).parent.mkdir(exist_ok=True)
    (root / link).symlink_to(tmp_path / target)
    (message,) = refusal(root).splitlines()
    assert message.startswith(link) and words in message and "swordfish" not in message


def test_a_linked_folder_cannot_either(tmp_path):
    root = support.campaign(tmp_path / "club", cycles=0)
    support.write(tmp_path, {"elsewhere/001.yaml": ""})
    (root / "cycles").symlink_to(tmp_path / "elsewhere")
    assert "leads out of its folder" in refusal(root)


def test_a_link_within_the_folder_is_followed(tmp_path):
    root = support.campaign(tmp_path, {"cycles/_draft.yaml": "- note: Hello"})
    (root / "cycles/002.yaml").symlink_to("_draft.yaml")
    assert load(root).now.entries[0].event.note == "Hello"


@pytest.mark.parametrize("make", [os.mkfifo, os.mkdir, lambda path: path.symlink_to(path)])
def test_what_is_no_file_is_not_opened(tmp_path, make):
    make(support.campaign(tmp_path) / "cycles/002.yaml")
    assert refusal(tmp_path).startswith("cycles/002.yaml: ")


def test_edits_stand_in_for_files_and_leave_them_alone(tmp_path):
    root = support.campaign(tmp_path, cycles=2)
    assert load(root, {"cycles/003.yaml": "- note: Hello"}).now.cycle == 3
    assert (load(root, {"cycles/002.yaml": None}).now.cycle, load(root).now.cycle) == (1, 2)


def test_an_edit_with_undecodable_bytes_is_refused(tmp_path):
    with pytest.raises(Refused, match="not UTF-8"):
        load(support.campaign(tmp_path), {"cycles/001.yaml": "- note: caf\udce9"})


def test_pages_keep_their_lines_and_take_their_title_from_front_matter(tmp_path):
    files = {
        "pages/a/b.md": "\ufeff---\r\ntitle: 1984\r\n---\r\nMove 6”".encode(),
        "pages/c.docx": "",
        "pages/d.md": b"\xe9",
    }
    root = support.write(tmp_path, files | {"private/plot.md": "Secret"})
    (root / "pages/e.md").symlink_to("../private/plot.md")
    found = []
    assert read_pages(Folder(root), "pages", found) == [
        ("pages/a/b.md", '\n\n\nMove 6"', "1984", False, ("1984",), {}, None, "")
    ]
    assert [(each.place.file, each.warning) for each in found] == [
        ("pages/c.docx", True),
        ("pages/d.md", False),
        ("pages/e.md", False),
    ]
