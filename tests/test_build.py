"""The whole pipeline: what must hold between the state, the site and the PDFs, and between one build and the next."""

import json
import os
import random
import re
import shutil
import subprocess
import time

import pypdfium2
import pytest
from PIL import ExifTags, Image

from abilities import lack_of
from sites import Document, broken_links, build, tree
from sumptide import build as pipeline
from sumptide.checking import problems_of
from sumptide.handouts.pdf.maker import PdfMaker
from sumptide.load import load, load_with_problems
from sumptide.model.memo import Memo
from sumptide.publishing.preview import previewing
from sumptide.reading.folder import Folder
from sumptide.writing.memory import MemoryOutput
from sumptide.writing.ownership import signed
from support import COMMAND, FIXTURES, TERRITORIES, campaign, run, write

OURS = re.compile(
    r"(?i)\b(necromunda|underhive|gang|fighter|arbitrator|territor|zone|contamination|credits|cycle|tide|hazard|scars?\b|"
    r"camps?\b|triumph|downtime|climax|victor\b|reclassif|spill|nest\b|reputation|exploration|xp\b|sump\b|juve)\w*"
)


def pdf_text(path):
    with pypdfium2.PdfDocument(path) as document:
        return " ".join(" ".join(page.get_textpage().get_text_range() for page in document).split())


@pytest.mark.parametrize("setting", sorted(FIXTURES.iterdir()), ids=lambda path: path.name)
def test_a_pack_in_another_setting_has_no_necromunda_word_and_no_empty_heading(setting, tmp_path):
    out = build(setting, tmp_path, pdf=True)
    pages, pdfs = list(out.rglob("*.html")), list(out.rglob("*.pdf"))
    texts = {path.name: pdf_text(path) for path in pdfs}
    for path in pages:
        document = Document(path)
        labels = (attrs.get(name) or "" for _, attrs in document.tags for name in ("aria-label", "title", "content"))
        texts[str(path.relative_to(out))] = " ".join([document.text, *labels])
        assert not re.search(r"</h2>\s*(<h2|</section|</main|</div>\s*</main)", path.read_text("utf-8")), path
    assert len(pages) > 12 and len(pdfs) > 4
    assert {name: found for name, text in texts.items() if (found := OURS.findall(text))} == {}


def test_one_house_rule_changes_the_state_a_page_and_a_card_together(tmp_path):
    rules = 'effects:\n  The Fog Rolls In: {level: 1, values: {range: 9"}}'
    out = build(campaign(tmp_path / "club", {"rules.yaml": rules}), tmp_path / "out", pdf=True)
    sump = json.loads((out / "status.json").read_bytes())["zones"][-1]
    assert sump["effects"] == ["Bad Air", "The Fog Rolls In"]
    assert 'Sight shrinks to 9"' in Document(out / "zones/sump.html").main
    assert 'Sight shrinks to 9"' in pdf_text(out / "handouts/zone-sump.pdf")
    assert re.search(r'Sight shrinks to 12".*Sight shrinks to 9"', Document(out / "rules/house-rules.html").main)


def test_the_house_rules_page_names_measures_as_players_know_them(tmp_path):
    rules = "counters: {league: {name: League points, won: 3}}\nstandings: [league, won]\n"
    rules += "triumphs: {Champion: {most: league}}"
    page = Document(
        build(campaign(tmp_path / "club", {"rules.yaml": rules}), tmp_path / "out") / "rules/house-rules.html"
    )
    assert "League points, then wins" in page.main and "Goes to the most: League points" in page.main


def battle(dice):
    winner, loser = dice.sample(["Gutter Choir", "Iron Eels", "Ash Widows"], 2)
    place = dice.choice(["Cable Orchard", "Lock Nine", "Black Weir"])
    return (
        f"- {{battle: Raid, gangs: [{winner}, {loser}], winner: {winner}, at: {place}, scars: {dice.randint(1, 6)}}}\n"
    )


def edit(club, dice):
    """Any of the things that an Arbitrator changes between two builds."""
    n, last = dice.randrange(1000), max((club / "cycles").iterdir())
    present = f"cycles/{last.name}"
    picture = f'<svg xmlns="http://www.w3.org/2000/svg" width="{n + 9}" height="9"/>'
    match dice.choice(["battle", "challenge", "cycle", "page", "unpage", "picture", "gang", "rule", "setting"]):
        case "battle":
            write(club, {present: last.read_text("utf-8") + battle(dice)})
        case "challenge":
            write(
                club,
                {present: last.read_text("utf-8") + "- {challenge: Escape the Pit!, gangs: [Iron Eels, Ash Widows]}\n"},
            )
        case "cycle":
            write(club, {int(last.stem) + 1: ""})
        case "page":
            write(club, {f"pages/{n % 2}/{n % 3}.md": f"# Page {n}\n\nRust Moths meet Red Mist.\n\n![map](map.svg)"})
        case "unpage":
            shutil.rmtree(club / f"pages/{n % 2}", ignore_errors=True)
        case "picture":
            write(club, {"assets/map.svg": picture})
        case "gang":
            others = dice.choice(["", "- name: Rust Moths", f"- {{name: Moths {n}, aka: Rust Moths, colour: red}}"])
            write(club, {"gangs.yaml": f"- name: Gutter Choir\n- name: Iron Eels\n- name: Ash Widows\n{others}"})
        case "rule":
            write(club, {"rules.yaml": dice.choice(["", f"effects: {{Red Mist: {{level: 1, text: Roll {n}.}}}}"])})
        case "setting":
            more = dice.choice(["", "starts: 2026-01-01", f"url: https://example.org/{n}", "paper: Letter"])
            write(club, {"campaign.yaml": f"name: Trial\nrules: deepening\ncycles_per_arc: 1\n{more}"})


@pytest.mark.parametrize(("seed", "pdf"), [*((seed, False) for seed in range(6)), (6, True)])
def test_after_any_run_of_edits_an_incremental_build_equals_a_cold_one(tmp_path, seed, pdf):
    dice = random.Random(seed)
    files = {
        "assets/map.svg": "<svg/>",
        "pages/a.md": "Rust Moths and Red Mist. ![map](map.svg)",
        "private/a.md": "Zanzibar",
    }
    club, out = campaign(tmp_path / "club", files), tmp_path / "out"
    for _ in range(5):
        for _ in range(3):
            edit(club, dice)
        build(club, out, pdf=pdf)
    cold = build(shutil.copytree(club, tmp_path / "elsewhere"), tmp_path / "cold", pdf=pdf)
    incremental, fresh = tree(out), tree(cold)
    assert [name for name in incremental | fresh if incremental.get(name) != fresh.get(name)] == []
    assert not any(b"Zanzibar" in data for data in incremental.values())
    assert not any("Zanzibar" in pdf_text(path) for path in out.rglob("*.pdf"))


def edit_further(club, dice):
    """Also what only a process that remembers could get wrong: the past, moved lines, deletions and secrets."""
    n, cycles = dice.randrange(100, 1000), sorted((club / "cycles").iterdir())
    some, first = dice.choice(cycles), cycles[0]
    match dice.choice(["past", "lines", "amend", "gang", "drop", "draft", "hide", "tick", "text", "scenario"]):
        case "past":
            some.write_text(battle(dice) + some.read_text("utf-8"), "utf-8")
        case "lines":
            some.write_text(
                f"# Moved\n{some.read_text('utf-8')}- note: See [this](gone-{n}.md), [that](index.html#next)\n", "utf-8"
            )
        case "amend":
            amendment = f"- {{amend: Vote {n}, rules: {{effects: {{Bad Air: {{text: Cough {n}.}}}}}}}}\n"
            some.write_text(some.read_text("utf-8") + amendment, "utf-8")
        case "gang" if "Late Comers" not in (gangs := (club / "gangs.yaml").read_text("utf-8")):
            write(club, {"gangs.yaml": f"- name: Late Comers\n{gangs}"})
        case "drop":
            some.unlink() if some is cycles[-1] and some is not first else some.write_text("", "utf-8")
        case "draft":
            secret = "---\ndraft: true\n---\n# Zanzibar\n![it](b.svg)"
            write(club, {"pages/b.md": dice.choice([secret, "# Open\n![it](b.svg)"])})
        case "hide":
            places = [club / "assets/b.svg", club / "private/b.svg"]
            old, new = places if places[0].exists() else reversed(places)
            old.rename(new)
        case "tick":
            path = club / dice.choice(["pages/tick.md", "assets/tick.svg"])
            was = path.stat()
            path.write_text(re.sub(r"\d{3}(?=px)", str(n), path.read_text("utf-8")), "utf-8")
            os.utime(path, ns=(was.st_atime_ns, was.st_mtime_ns))
        case "text":
            write(club, {"territories.yaml": TERRITORIES.replace("25}", f"25, text: '{n} ![it](b.svg)'}}")})
        case "scenario":
            write(club, {"scenarios/raid.yaml": f"name: Raid\ntext: Run {n} yards."})


def cold_site(club, monkeypatch, arbitrator):
    """A whole build that remembers nothing, and links to its PDFs without making them."""
    with monkeypatch.context() as patch:
        patch.setattr(Memo, "get", lambda self, slot, inputs, work: work())
        patch.setattr(PdfMaker, "start", lambda self, press: None)
        patch.setattr(PdfMaker, "finish", lambda self, progress: {})
        output = MemoryOutput()
        warnings = pipeline.build(club, pipeline.Options(club, arbitrator=arbitrator), output=output).warnings
        return output.files, warnings


@pytest.mark.parametrize("seed", range(3))
def test_after_any_run_of_edits_a_preview_serves_a_cold_builds_bytes(tmp_path, monkeypatch, seed):
    dice, arbitrator = random.Random(seed), seed == 2
    picture = '<svg xmlns="http://www.w3.org/2000/svg" width="100px" height="9"/>'
    files = dict.fromkeys(("assets/map.svg", "assets/b.svg", "assets/tick.svg"), picture)
    files |= {"pages/tick.md": "Red Mist, 100px ![it](tick.svg)", "private/a.md": "Zanzibar", 1: battle(dice)}
    club, ever = campaign(tmp_path / "club", files, cycles=3), set()
    with previewing(club, arbitrator=arbitrator) as preview:
        for _ in range(4):
            for _ in range(5):
                dice.choice([edit, edit_further, edit_further])(club, dice)
                preview.rebuild()
                preview.snapshot.file(dice.choice(sorted(ever) or ["index.html"]))

            victim = dice.choice([*sorted(club.glob("*.yaml")), *sorted(club.glob("cycles/*"))])
            sound = victim.read_text("utf-8")
            victim.write_text(f"{sound}\n- join: [\n", "utf-8")
            preview.rebuild()
            assert preview.snapshot.mistakes and preview.snapshot.file("standings.html")
            victim.write_text(sound, "utf-8")

            problems, (cold, cold_problems) = preview.rebuild(), cold_site(club, monkeypatch, arbitrator)
            assert problems == cold_problems and not preview.snapshot.mistakes
            ever |= cold.keys()
            served = {address: preview.snapshot.file(address) for address in dice.sample(sorted(ever), len(ever))}
            assert [address for address in ever if served[address] != cold.get(address)] == []
            assert any(b"Zanzibar" in data for data in served.values() if data) == arbitrator

        if not seed and not lack_of("pango"):
            subprocess.run([*COMMAND, "build", club, "--out", tmp_path / "out"], check=True, capture_output=True)
            built = {name: data for name, data in tree(tmp_path / "out").items() if not re.search(r"^\.|pdf$", name)}
            assert {address: signed(address, data) for address, data in served.items() if data} == built


def test_a_later_first_join_changes_the_cycles_before_it(tmp_path):
    club = campaign(tmp_path, cycles=2)
    assert "Ash Widows" in load(club).states[0].active
    write(club, {2: "- join: Ash Widows"})
    assert "Ash Widows" not in load(club).states[0].active


def test_only_the_cycles_from_the_changed_one_on_are_played_again(tmp_path):
    club = campaign(tmp_path, cycles=3)
    before = load(club).states
    write(club, {2: "- note: News"})
    assert [old is new for old, new in zip(before, load(club).states, strict=True)] == [True, False, False]


@pytest.fixture(params=["this system", "Windows"])
def settled(request, monkeypatch):
    """Every file counts as old enough to be known by its times."""
    monkeypatch.setattr("sumptide.reading.folder._COARSEST_TICK", 0)
    if request.param == "Windows":
        monkeypatch.setattr("sumptide.reading.folder._CTIME_FOLLOWS_SAVES", False)


def test_a_photo_is_known_without_reading_it_until_it_is_turned_with_its_old_size_and_time(tmp_path, settled):
    def save(orientation):
        exif = Image.Exif()
        exif[ExifTags.Base.Orientation] = orientation
        Image.frombytes("L", (900, 600), random.Random(1).randbytes(540_000)).save(photo, exif=exif)

    photo = tmp_path / "a.jpg"
    save(1)
    was, version = photo.stat(), Folder(tmp_path).version("a.jpg")
    assert Folder(tmp_path).version("a.jpg") == version
    time.sleep(0.02)  # A tick of the file system's clock.
    save(6)
    os.utime(photo, ns=(was.st_atime_ns, was.st_mtime_ns))
    assert photo.stat().st_size == was.st_size and Folder(tmp_path).version("a.jpg") != version


def test_a_picture_that_is_saved_again_with_its_old_size_and_time_is_read_again(tmp_path, settled):
    club = campaign(tmp_path, {"assets/a.svg": "<svg/>", "pages/a.md": "![it](a.svg)"})
    was = (club / "assets/a.svg").stat()
    assert problems_of(load_with_problems(club)) == []
    time.sleep(0.02)  # A tick of the file system's clock.
    write(club, {"assets/a.svg": "spoilt"})
    os.utime(club / "assets/a.svg", ns=(was.st_atime_ns, was.st_mtime_ns))
    assert [each.warning for each in problems_of(load_with_problems(club))] == [False]


def test_a_build_stops_early_only_if_nothing_at_all_has_changed(tmp_path):
    club, out = campaign(tmp_path / "club"), tmp_path / "out"
    whole = tree(build(club, out, pdf=True))
    assert "files changed: 0" in run("build", club, "--out", out).stdout
    (out / "handouts/zone-sump.pdf").write_bytes(b"torn")
    assert tree(build(club, out, pdf=True)) == whole
    assert tree(build(club, out)) == tree(build(club, tmp_path / "site alone"))
    assert tree(build(club, out, pdf=True)) == whole
    write(club, {2: ""})
    assert "Cycle 2" in pdf_text(build(club, out, pdf=True) / "handouts/bulletin.pdf")
    assert "Cycle 1 ·" in pdf_text(build(club, out, "--cycle", 1, pdf=True) / "handouts/bulletin.pdf")


def test_a_mistyped_cycle_far_ahead_brings_no_page_for_each_cycle_between(tmp_path, monkeypatch):
    monkeypatch.setattr("sumptide.model.limits.EMPTY_PAGES", 2)
    out = build(campaign(tmp_path / "club", {99: ""}), tmp_path / "out")
    assert {path.stem for path in (out / "cycles").iterdir()} == {"index", "1", "2", "3", "99"}
    assert list(broken_links(out)) == []
    index = "".join(piece.read_text("utf-8") for piece in out.glob("assets/search/*.js"))
    assert set(re.findall(r'"Cycle (\d+)","Tide', index)) == {"1", "2", "3", "99"}
