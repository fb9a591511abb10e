"""A backup is whole, and restoring one is safe whoever made the zip."""

import io
import shutil
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest

import git_support
import photos
from desk_support import Visitor
from sites import tree
from sumptide.load import load
from sumptide.model import limits
from sumptide.model.problem import Refused
from sumptide.publishing.archives import backup_zip, read_backup, restore, site_zip
from support import campaign, run, write

SETTINGS = "name: Trial\nrules: dominion\n"
PACK = {
    "pack.yaml": 'name: Ours\nterms: {Fog: "Thick. ![](art/the%20fog.jpg)"}\n',
    "scenarios/raid.yaml": "name: Raid\nsummary: Take it all.\n",
    "art/the fog.jpg": photos.photo(),
    "tax return.pdf": "Nothing to do with the pack",
}


@pytest.fixture(autouse=True)
def new_computer(monkeypatch, tmp_path_factory):
    """Keep git's settings out of `tmp_path`, where these tests look for stray files."""
    git_support.new_computer(monkeypatch, tmp_path_factory.mktemp("computer"))


def zipped(files, method=ZIP_DEFLATED):
    data = io.BytesIO()
    with ZipFile(data, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def restored(desk, data):
    return desk.fill("", {"restore": "", "backup": (io.BytesIO(data), "b.zip")})


@pytest.mark.parametrize(
    ("home", "typed"), [("rules", "../rules"), ("rules", "{}/rules"), ("club/ours", "{}/club/ours"), ("", "..")]
)
def test_a_backup_holds_its_pack_and_opens_anywhere_from_either_folder(tmp_path, home, typed):
    here = tmp_path / "here"
    write(here / home, PACK)
    root = campaign(here / "club", {"pack/mine.txt": "Mine"}, rules=f"{typed.format(here)}  # ours", settings="# Kept")
    before, data = run("status", root).stdout, backup_zip(root)
    shutil.rmtree(here)
    ZipFile(io.BytesIO(data)).extractall(out := tmp_path / "elsewhere")
    for folder in (out, out / "club"):
        assert run("check", folder, "--strict").exit_code == 0 and run("status", folder).stdout == before
    assert (
        "/in/club/" in Visitor(out).home and "/in/club/" in Visitor(tmp_path).fill("", {"open": str(out)}).request.path
    )
    assert "Raid" in load(out / "club").now.rules.scenarios and (out / "club/pack/mine.txt").read_text() == "Mine"
    assert "# Kept" in (out / "club/campaign.yaml").read_text()
    assert bool(list(out.rglob("*.pdf"))) == home.startswith("club")


def test_a_backup_follows_a_link_inside_the_campaign_but_not_round_in_a_circle(tmp_path):
    root = campaign(tmp_path / "club", {"stuff/a.md": "Words"})
    (root / "pages").symlink_to("stuff")
    (root / "stuff/again").symlink_to("..")
    assert "club/pages/a.md" in ZipFile(io.BytesIO(backup_zip(root))).namelist()


def test_a_zip_does_not_depend_on_source_date_epoch(tmp_path, monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "0")
    for data in (site_zip({"index.html": b"Hello"}), backup_zip(campaign(tmp_path))):
        assert all(each.date_time[0] > 2020 for each in ZipFile(io.BytesIO(data)).infolist())


def test_the_desk_restores_a_backup_beside_its_campaign_and_never_over_it(tmp_path):
    root = campaign(tmp_path / "club", {"private/plot.md": "Hush", "assets/a.jpg": photos.photo()})
    data, then = backup_zip(root), tree(root)
    now = tree(write(root, {1: "- note: Later"}))
    assert "/in/club-restored/" in restored(Visitor(tmp_path), data).request.path
    assert tree(root) == now and then.items() <= tree(tmp_path / "club-restored").items()
    with pytest.raises(Refused, match="already there"):
        restore(read_backup(io.BytesIO(data)), root)
    assert tree(root) == now


def test_a_restored_campaign_gets_nothing_that_git_or_undo_would_act_on(tmp_path):
    names = ("campaign.yaml", ".git/config", ".GIT./hooks/pre-commit", "pages/.git", ".sumptide/pending.json")
    restore(read_backup(io.BytesIO(zipped(dict.fromkeys(names, SETTINGS)))), tmp_path / "new")
    assert list(tree(tmp_path)) == ["new/campaign.yaml"]


SOUND = {"club/campaign.yaml": SETTINGS}


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"Not a zip", "not a backup"),
        (zipped({"index.html": "A site"}), "not a backup"),
        (zipped(SOUND | {"other/campaign.yaml": SETTINGS}), "several campaigns"),
        (zipped(SOUND | {"club/../../out.md": ""}), "leads out"),
        (zipped(SOUND | {"club\\..\\..\\out.md": ""}), "leads out"),
        (zipped(SOUND | {"/out.md": ""}), "leads out"),
        (zipped(SOUND | {"C:out.md": ""}), "leads out"),
        (zipped(SOUND, ZIP_BZIP2), "unusual way"),
        (zipped(SOUND | {"club/a.md": "a" * 1_000_001}), "limit of 1 MB"),
        (zipped(SOUND | {f"club/{n}.md": "" for n in range(5)}), "limit of 5 files"),
        (zipped(SOUND | {"club/a.md": "Whole"}, 0).replace(b"Whole", b"Holed"), "damaged"),
        (zipped(SOUND | {"club/a": "", "club/a/b": ""}), "damaged"),
    ],
    ids=range(12),
)
def test_a_zip_that_is_unsound_or_past_a_limit_is_explained_and_leaves_nothing(tmp_path, monkeypatch, data, cause):
    monkeypatch.setattr(limits, "BACKUP_BYTES", 1_000_000)
    monkeypatch.setattr(limits, "BACKUP_FILES", 5)
    (home := tmp_path / "home").mkdir()
    assert cause in restored(Visitor(home), data).text.partition('id="backup-error"')[2]
    assert list(tmp_path.rglob("*")) == [home]
