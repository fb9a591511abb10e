"""Names belong to their time: old pages keep the old names, and old addresses keep working."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from command_support import CHOIR, EELS, done, record
from sites import Document, broken_links, build, hosted, tab
from sumptide.engine.replay import replay
from sumptide.installed import mechanisms_of
from sumptide.load import load
from sumptide.model.former_names import FormerKeys, renamed
from sumptide.model.memo import Memo
from sumptide.views.cycle import CycleView
from sumptide.views.status import status
from support import EXAMPLES, SECUNDUS, SUMP_SINK, TALLOW_REACH, campaign

WON = f"- {{battle: Brawl, gangs: [{CHOIR}, {EELS}], winner: {EELS}, at: Lock Nine, scars: [1]}}"


def main_of(site, address):
    html = (site / address).read_text("utf-8")
    return html[html.index("<main") : html.index("</main>")]


def test_renaming_leaves_old_pages_as_they_stood_but_for_where_their_links_lead(tmp_path):
    root = shutil.copytree(SUMP_SINK, tmp_path / "sink")
    before = build(root, tmp_path / "before", "--cycle", 9)
    moves = {
        ("gangs", "Ballast Boys", "Ballast"): ("ballast-boys", "ballast"),
        ("gangs", "Eel Pie Men", "Gullet"): ("eel-pie-men", "gullet"),
        ("territories", "Wreck of the Good Intent", "Hulk"): ("wreck-of-the-good-intent", "hulk"),
    }
    for _, old, new in moves:
        record(root, "rename", old, new)
    after = build(root, tmp_path / "after", "--cycle", 9)
    for address in (f"cycles/{n}.html" for n in range(1, 9)):
        expected = main_of(before, address)
        for (folder, *_), (old, new) in moves.items():
            expected = expected.replace(f"{folder}/{old}.html", f"{folder}/{new}.html")
        assert main_of(after, address) == expected
    assert "Ballast Boys" in expected and "The Gullet" in expected


@pytest.mark.parametrize("example", EXAMPLES)
def test_a_campaign_plays_out_the_same_under_any_other_names(example):
    loaded = load(example)
    rosters = loaded.campaign.gangs, loaded.campaign.territories
    other = renamed(loaded.campaign, FormerKeys(*({key: f"¤{key}" for key in each} for each in rosters)))
    states, problems = replay(other, mechanisms_of(other.rules), Memo())
    assert not problems
    for new, old in zip(states, loaded.states, strict=True):
        said = json.dumps(status(CycleView(new)), ensure_ascii=False).replace("¤", "")
        assert json.loads(said) == status(CycleView(old))


@pytest.mark.parametrize(
    ("example", "then", "now"),
    [
        (SUMP_SINK, "Previous Tenants", "Quiet Lodgers"),
        (SECUNDUS, "First Shovels", "Second Shovels"),
        (TALLOW_REACH, "Margin of Safety", "Margin of Error"),
    ],
)
def test_the_first_cycle_of_each_example_has_no_later_name(tmp_path, example, then, now):
    html = (build(example, tmp_path, "--cycle", 2) / "cycles/1.html").read_text("utf-8")
    assert then in html and now not in html


def test_a_page_gives_its_former_names_and_each_cycle_has_its_own_even_after_a_name_comes_back(tmp_path):
    root = campaign(tmp_path / "club", {1: WON}, cycles=2)
    record(root, "rename", EELS, "Tpyo Eels")
    record(root, "rename", "Tpyo Eels", "Rust Eels")
    record(root, "rename", "Lock Nine", "Lock Ten")
    (root / "cycles/003.yaml").touch()
    record(root, "rename", "Rust Eels", EELS)
    site = build(root, tmp_path / "site")
    names = (EELS, "Rust Eels", "Tpyo Eels", "Lock Nine", "Lock Ten")
    shown = [[name for name in names if name in Document(site / f"cycles/{n}.html").main] for n in (1, 2, 3)]
    assert shown == [[EELS, "Lock Nine"], ["Rust Eels", "Lock Ten"], [EELS, "Lock Ten"]]
    assert "Rust Eels (until cycle 2)" in Document(site / "gangs/iron-eels.html").main
    assert "Formerly Lock Nine (until cycle 1)" in Document(site / "territories/lock-ten.html").main
    assert list(broken_links(site)) == []


def test_a_name_that_is_given_up_twice_is_shown_in_each_cycle_that_had_it(tmp_path):
    root = campaign(tmp_path / "club", {1: WON})
    names = [EELS, "Rust Eels"] * 2
    for cycle in (2, 3, 4):
        (root / f"cycles/00{cycle}.yaml").touch()
        record(root, "rename", *names[cycle - 2 : cycle])
    done("correct", "Rust Eels", "--player", "Bo", "--yes", "--campaign", root)
    assert f"formerly: {{{EELS}: [1, 3], Rust Eels: 2}}" in (root / "gangs.yaml").read_text()
    site = build(root, tmp_path / "site")
    shown = [[name for name in names[:2] if name in Document(site / f"cycles/{n}.html").main] for n in (1, 2, 3, 4)]
    assert shown == [[name] for name in names]


def test_a_rename_that_is_taken_back_in_the_same_cycle_leaves_no_former_name(tmp_path):
    root = campaign(tmp_path, cycles=2)
    record(root, "rename", EELS, "Rust Eels")
    record(root, "rename", "Rust Eels", EELS)
    assert load(root).campaign.gangs[EELS].formerly == {}


@pytest.mark.parametrize("cycles", [1, 2])
def test_old_addresses_and_my_gang_survive_a_rename_on_a_host_and_from_disk(browser, tmp_path, cycles):
    root = campaign(tmp_path / "club", {1: WON}, cycles=cycles)
    site = build(root, tmp_path / "site")
    with hosted(site) as host, tab(browser, host) as online, tab(browser, disk := f"{site.as_uri()}/") as offline:
        tabs = ((online, host), (offline, disk))
        for page, base in tabs:
            page.goto(f"{base}index.html")
            page.get_by_role("combobox", name="My gang").select_option(EELS)
        record(root, "rename", EELS, "Rust 'Eels'")
        record(root, "rename", "Lock Nine", "Lock Ten")
        build(root, site)
        for page, base in tabs:
            for old, name in (("gangs/iron-eels", "Rust 'Eels'"), ("territories/lock-nine", "Lock Ten")):
                page.goto(f"{base}{old}.html")
                expect(page.locator("main h1")).to_have_text(name)
            page.goto(f"{base}index.html?again")
            expect(page.locator("#my-gang h2")).to_have_text("Rust 'Eels'")


@pytest.mark.parametrize(
    "how", [("record", "rename", "Bone Shrine", "Ossuary"), ("correct", "Bone Shrine", "Ossuary", "-y")]
)
def test_a_territory_that_was_named_after_its_type_keeps_that_type_when_it_is_renamed(tmp_path, how):
    root = campaign(
        tmp_path, {"territories.yaml": f"- {{name: Bone Shrine, holder: {EELS}}}"}, rules="dominion", cycles=2
    )
    before = load(root).now.holdings(EELS)[0].income
    done(*how, "--campaign", root)
    assert before.range[1] and [(each.name, each.income) for each in load(root).now.holdings(EELS)] == [
        ("Ossuary", before)
    ]
