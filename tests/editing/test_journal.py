import io
import json
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace

import pytest
from PIL import Image

from command_support import EELS, done, log, own_files, record, refused, refused_record
from sumptide.commands.forms.form import Form
from sumptide.commands.kinds.catalogue import kinds
from sumptide.commands.plan import Plan
from sumptide.commands.transaction import Transaction, undo
from sumptide.editing.draft import Draft
from sumptide.editing.journal import UNDO_STEPS, step_to_undo
from sumptide.load import load
from sumptide.model.problem import Refused
from sumptide.reading import patience
from support import COMMAND, campaign, run, write

# Dies without any cleaning up, just before the n-th time that it would open, replace or remove a file for writing.
DIES_AT = """
import os, sys
from sumptide.cli import main

left = int(sys.argv.pop(1))

def watch(event, args):
    global left
    if event in ("os.rename", "os.chmod") or (event == "open" and args[2] & (os.O_WRONLY | os.O_RDWR)):
        left -= 1
        if not left:
            os._exit(9)

sys.dont_write_bytecode = True
sys.addaudithook(watch)
main()
"""


def test_undo_takes_back_one_command_after_another_to_the_byte(tmp_path):
    root = campaign(tmp_path, {1: "\ufeff[]\r\n".encode()})
    steps = []
    for args in (("pair", root, "--yes"), ("advance", root, "--yes"), ("record", "gang", "Rats", "--campaign", root)):
        steps.append(own_files(root))
        done(*args)
    assert done("undo", root) == "Taken back: New gang: Rats\n"
    assert own_files(root) == steps.pop()
    while steps:
        done("undo", root)
        assert own_files(root) == steps.pop()
    assert "nothing to undo" in refused(root, "undo", root)


def test_redo_puts_back_one_undo_after_another_to_the_byte(tmp_path):
    root, states = campaign(tmp_path), []
    assert "nothing to redo" in refused(root, "redo", root)
    for args in (("pair", root, "--yes"), ("advance", root, "--yes"), ("record", "gang", "Rats", "--campaign", root)):
        done(*args)
        states.append(own_files(root))
    for _ in range(2):
        for _ in states:
            done("undo", root)
        for state in states:
            said = done("redo", root)
            assert own_files(root) == state
    assert said == "Put back: New gang: Rats\n" and "nothing to redo" in refused(root, "redo", root)


def test_a_new_change_ends_the_chance_to_redo_but_one_that_changes_nothing_does_not(tmp_path):
    root = campaign(tmp_path)
    record(root, "note", "One")
    done("undo", root)
    done("correct", EELS, EELS, "--campaign", root, "--yes")
    done("redo", root)
    done("undo", root)
    record(root, "gang", "Rats")
    assert "nothing to redo" in refused(root, "redo", root)


def test_redo_refuses_to_lose_an_edit_or_to_add_a_mistake(tmp_path):
    root = campaign(tmp_path)
    record(root, "leave", EELS)
    done("undo", root)
    write(root, {1: "- note: Mine\n"})
    assert "cycles/001.yaml: this has been edited since" in refused(root, "redo", root)
    write(root, {1: "", "gangs.yaml": "- Moths\n"})
    assert f'no gang is called "{EELS}"' in refused(root, "redo", root)


def test_a_step_that_the_release_before_wrote_can_be_undone_and_redone(tmp_path):
    note = {"what": "One", "files": {"cycles/001.yaml": ["", "- note: One\n"]}, "undoes": None, "mended": False}
    root = campaign(tmp_path, {1: "- note: One\n", ".sumptide/1.json": json.dumps(note)})
    assert (undo(root, step_to_undo(root).id), log(root)) == ("One", "")
    assert (done("redo", root), log(root)) == ("Put back: One\n", "- note: One\n")


@pytest.mark.parametrize(("verb", "other"), [("undo", "redo"), ("redo", "undo")])
def test_an_undo_or_redo_that_is_cut_off_before_the_journal_knows_is_finished(tmp_path, monkeypatch, verb, other):
    root = campaign(tmp_path)
    record(root, "note", "One")
    if verb == "redo":
        done("undo", root)
    before = own_files(root)
    with monkeypatch.context() as patch:
        patch.setattr("sumptide.editing.journal._commit", lambda *_: sys.exit(9))
        assert run(verb, root).exit_code == 9
    assert "has now been finished" in run(other, root).stderr and own_files(root) == before


def test_undo_refuses_a_file_that_has_been_edited_since(tmp_path):
    root = campaign(tmp_path)
    record(root, "note", "One")
    write(root, {1: log(root) + "# mine\n"})
    assert "cycles/001.yaml: this has been edited since" in refused(root, "undo", root)


def test_undo_refuses_to_take_away_what_another_file_now_needs(tmp_path):
    root = campaign(tmp_path)
    record(root, "gang", "Rats")
    write(root, {1: "- leave: Rats\n"})
    assert 'no gang is called "Rats"' in refused(root, "undo", root)


def test_a_change_to_any_of_the_files_is_taken_back_to_the_byte(tmp_path):
    picture = io.BytesIO()
    Image.new("RGB", (4, 4)).save(picture, "PNG")
    root = campaign(tmp_path, {"pages/old.md": "\ufeff# Old\r\n".encode(), "private/plot.md": "# Plot"})
    before, transaction = own_files(root), Transaction(root)
    draft = Draft(root).with_values("campaign.yaml", 0, {"name": "Other"}).with_file("pages/old.md", None)
    files = {
        "assets/new/a.png": picture.getvalue(),
        "pages/a.md": b"![](assets/new/a.png)",
        "private/plot.md": b"Twist",
    }
    for name, data in (files | {"rules.yaml": b"sides: [Law]"}).items():
        draft = draft.with_file(name, data)
    transaction.save(Plan("Spring cleaning", draft, draft.check(), []))
    assert files.items() <= own_files(root).items() and not (root / "pages/old.md").exists()
    assert (load(root).campaign.settings.name, undo(root)) == ("Other", "Spring cleaning")
    assert own_files(root) == before | {"private/.gitignore": b"*\n"}


@pytest.mark.parametrize("name", ["../x.yaml", "notes.txt", ".gitignore", "pages/.hidden", "pages/../../x.md"])
def test_only_a_campaign_s_own_files_can_be_written(tmp_path, name):
    with pytest.raises(Refused):
        Draft(campaign(tmp_path / "ours")).with_file(name, b"x")


@pytest.mark.parametrize(
    "note",
    ["{", "[]", json.dumps({"what": "x", "files": {"mine.md": ["", "Mine"]}}), '{"files": {"gangs.yaml": 1}}'],
)
def test_undo_refuses_a_damaged_note(tmp_path, note):
    root = campaign(tmp_path, {"mine.md": "Mine"})
    record(root, "note", "One")
    write(root, {".sumptide/1.json": note})
    assert ".sumptide/1.json: this note for `undo` is damaged" in refused(root, "undo", root)


def test_the_journal_keeps_only_the_latest_steps_and_stays_out_of_git(tmp_path):
    root = campaign(tmp_path, {f".sumptide/{n}.json": "{}" for n in range(1, UNDO_STEPS + 1)})
    record(root, "note", "One")
    assert sorted(int(path.stem) for path in root.glob(".sumptide/*.json")) == list(range(2, UNDO_STEPS + 2))
    assert (root / ".sumptide/.gitignore").read_text() == "*\n"


def test_a_file_keeps_its_permissions_and_a_link_stays_a_link(tmp_path):
    root = campaign(tmp_path, {"cycles/_real.yaml": ""}, cycles=0)
    (root / "cycles/_real.yaml").chmod(0o640)
    (root / "cycles/001.yaml").symlink_to("_real.yaml")
    record(root, "note", "One")
    assert (root / "cycles/_real.yaml").read_text() == "- note: One\n"
    assert (root / "cycles/_real.yaml").stat().st_mode & 0o777 == 0o640


@pytest.mark.parametrize("name", ["cycles/001.yaml", ".sumptide"])
def test_nothing_is_written_through_a_link_that_leads_out(tmp_path, name):
    root = campaign(tmp_path / "campaign", {"cycles/_draft.yaml": ""}, cycles=0)
    write(tmp_path, {"outside/cycles/001.yaml": "", "outside/.sumptide/theirs": ""})
    (root / name).symlink_to(tmp_path / "outside" / name)
    assert "leads out of" in refused(tmp_path, "record", "note", "One", "--campaign", root)


def test_secrets_that_are_kept_elsewhere_stop_no_command(tmp_path):
    root = campaign(tmp_path / "campaign")
    (root / "private").symlink_to(write(tmp_path / "synced", {"plot.md": "# Plot"}))
    record(root, "note", "One")
    assert log(root) == "- note: One\n"


def test_a_read_only_file_is_not_replaced(tmp_path):
    root = campaign(tmp_path)
    record(root, "note", "One")
    (root / "cycles/001.yaml").chmod(0o444)
    with suppress(PermissionError), (root / "cycles/001.yaml").open("r+b"):
        pytest.skip("this user may write to any file")
    assert "cycles/001.yaml: this cannot be written" in refused_record(root, "note", "Two")


def test_a_change_that_was_agreed_to_is_refused_if_the_campaign_moved_on_meanwhile(tmp_path):
    root = campaign(tmp_path)
    transaction = Transaction(root)
    plan = Form(kinds()["leave"], load(root), {"leave": EELS}).plan()
    write(root, {1: "- note: Saved from the editor\n"})
    with pytest.raises(Refused, match="changed in the meantime"):
        transaction.save(plan)
    assert log(root) == "- note: Saved from the editor\n"


def test_a_form_that_is_sent_twice_is_saved_once(tmp_path):
    root = campaign(tmp_path)
    version = Transaction(root).version
    Transaction(root, version).save(Form(kinds()["note"], load(root), {"note": "Hi"}).plan())
    with pytest.raises(Refused, match="changed in the meantime"):
        Transaction(root, version).save(Form(kinds()["note"], load(root), {"note": "Hi"}).plan())
    assert log(root) == "- note: Hi\n"


def test_a_file_that_cannot_be_replaced_leaves_the_others_as_they_were(tmp_path, monkeypatch):
    root, replace = campaign(tmp_path, cycles=2), Path.replace

    def guarded(path, target):
        if target.parent.name == "cycles":
            raise PermissionError(13, "Permission denied")
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", guarded)
    before, result = own_files(root), run("record", "gang", "Late", "--campaign", root)
    assert (result.exit_code, result.stderr) == (1, "cycles/002.yaml: this cannot be written: Permission denied\n")
    assert (own_files(root), step_to_undo(root)) == (before, None)


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows refuses to replace a file that is open")
def test_a_save_waits_out_a_program_that_has_the_file_open_for_a_moment(tmp_path, monkeypatch):
    root = campaign(tmp_path)
    with (root / "cycles/001.yaml").open("rb") as scanner:
        monkeypatch.setattr(patience, "time", SimpleNamespace(sleep=lambda _: scanner.close()))
        assert run("record", "note", "Kept", "--campaign", root).exit_code == 0
        assert scanner.closed
    assert load(root).now.entries[0].event.note == "Kept"


def test_twenty_records_at_once_lose_no_entry(tmp_path):
    root = campaign(tmp_path, cycles=0)
    runs = [
        subprocess.Popen([*COMMAND, "record", "note", f"{n}"], cwd=root, stdout=subprocess.DEVNULL) for n in range(20)
    ]
    assert [each.wait() for each in runs] == [0] * 20
    assert sorted(int(entry.event.note) for entry in load(root).now.entries) == list(range(20))


def killed(root, step, *args):
    return subprocess.run(
        [sys.executable, "-c", DIES_AT, str(step), *args], cwd=root, stdout=subprocess.DEVNULL
    ).returncode


def joined(root):
    return "Rats" in (root / "gangs.yaml").read_text(), "Rats" in log(root, 2)


def test_whichever_step_a_change_is_killed_at_the_next_command_finds_all_of_it_or_none(tmp_path):
    seen = set()
    for step in range(3, 30):
        root = campaign(tmp_path / str(step), {2: "- note: Before\n"})
        before = own_files(root)
        if not killed(root, step, "record", "gang", "Rats"):
            break
        cut_off, said = joined(root), run("log", root).stderr
        seen.add((cut_off, joined(root), "was interrupted" in said))
        if any(joined(root)):
            done("undo", root)
        assert own_files(root) == before
        if cut_off == (True, False):
            halfway = step
    neither, both = (False, False), (True, True)
    assert seen == {
        (neither, neither, False),
        (neither, neither, True),
        ((True, False), neither, True),
        (both, both, True),
        # The change was complete, and only the spare copy of the cycle was still to be made.
        (both, both, False),
    }

    # A file that has been edited in between is never put back, so the change is finished.
    root = campaign(tmp_path / "edited", {2: "- note: Before\n"})
    killed(root, halfway, "record", "gang", "Rats")
    write(root, {"gangs.yaml": (root / "gangs.yaml").read_text() + "  player: Bo\n"})
    assert "has now been finished" in run("status", root).stderr
    assert joined(root) == both and "Bo" in (root / "gangs.yaml").read_text()
