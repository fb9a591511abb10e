"""Keeping a campaign in step with Munda Manager."""

import io
import json
import re
import time
from html import unescape

import pytest

import support
from desk_support import Visitor
from munda_exports import NAMES, battle, export, gang, place
from stand_ins import Reply
from sumptide.commands.transaction import version_of
from sumptide.load import load
from sumptide.model.events import Stats

MOTHS, KETTLE, NUNS = (NAMES[each] for each in "mkw")
FIRST = battle(id="b1", at="t", note="A long night")
WEEK_2 = "2026-05-11T19:02:11+00:00"


def theirs(*battles, holder="m", more=(), **changes):
    """An export with one battle and any others. A gang's id as a keyword changes that gang."""
    gangs = [gang(id_, rating=1000, wealth=1100, reputation=3) | changes.get(id_, {}) for id_ in "mkw"]
    places = [place("t", "Long Bridge", holder), place("u", "Short Ladder")]
    return export(FIRST, *battles, gangs=[*gangs, *more], places=places, id="c-1")


@pytest.fixture
def root(tmp_path):
    """An imported campaign, in its second cycle."""
    (tmp_path / "export.json").write_text(json.dumps(theirs()))
    root = tmp_path / "club"
    assert support.run("import", "munda", tmp_path / "export.json", "--to", root).exit_code == 0
    return support.write(root, {2: "- note: Week two\n"})


def sync(root, data, *options, exit_code=0):
    (root.parent / "export.json").write_text(json.dumps(data))
    done = support.run("sync", root.parent / "export.json", "--campaign", root, *options)
    assert done.exit_code == exit_code, done.output
    return done.output


def writes_nothing(root, data, *options, **expected):
    before, said = version_of(root), sync(root, data, *options, **expected)
    assert version_of(root) == before
    return said


def run(root, *args):
    done = support.run(*args, "--campaign", root)
    assert done.exit_code == 0, done.output


def fought(root):
    return [(state.cycle, entry.event) for state in load(root).states for entry in state.battles]


def as_the_last_release_imported(root):
    (root / "munda.yaml").unlink()
    support.write(root, {1: re.sub(r"  messages: .*\n", "", (root / "cycles/001.yaml").read_text("utf-8"))})


def test_with_nothing_new_nothing_is_written(root):
    unplayed = battle(WEEK_2, winner=None, scenario="", id="b2")
    pending = gang("x", status="PENDING")
    assert "nothing new" in writes_nothing(root, theirs(unplayed, more=[pending]), "--yes")


def test_ratings_and_wealth_that_differ_make_one_entry_which_undo_takes_back(root):
    data = theirs(m={"rating": 1250}, k={"rating": 990, "wealth": 0}, w={"rating": None})
    assert f"Rating of {MOTHS}: 1,250, from 1,000" in sync(root, data)
    [stats] = [entry.event.stats for entry in load(root).now.entries if isinstance(entry.event, Stats)]
    assert stats == {MOTHS: {"rating": 1250}, KETTLE: {"rating": 990, "wealth": 0}}
    writes_nothing(root, data)
    assert support.run("undo", root).exit_code == 0 and load(root).now.measure(MOTHS, "rating") == 1000


def test_a_rename_is_asked_about_and_the_gang_is_known_by_its_id_either_way(root):
    data = theirs(m={"name": "Moth Kings", "rating": 1200})
    assert 'is now called "Moth Kings"' in sync(root, data, exit_code=1)
    assert load(root).now.measure(MOTHS, "rating") == 1200
    sync(root, data, "--yes")
    assert load(root).now.measure("Moth Kings", "rating") == 1200
    run(root, "record", "rename", NUNS, "Our Nuns")
    writes_nothing(root, data)
    sync(root, theirs(m={"name": "Moth Kings"}, w={"wealth": 5}))
    assert load(root).now.measure("Our Nuns", "wealth") == 5


def test_a_new_gang_is_offered_and_its_battle_waits_for_it(root):
    data = theirs(battle(gangs="xw", winner="x", id="b2"), more=[gang("x", rating=900, colour="#112233")])
    said = writes_nothing(root, data, exit_code=1)
    assert '"Gone Fishing", played by pat, is in Munda Manager but not here' in said
    assert 'waits until you have said what to do with "Gone Fishing"' in said and "is left out" not in said
    sync(root, data, "--yes")
    loaded = load(root)
    assert loaded.campaign.gangs["Gone Fishing"].colour == "#112233"
    assert [loaded.now.measure("Gone Fishing", key) for key in ("rating", "won")] == [900, 1]
    writes_nothing(root, data, "--yes")


def test_a_new_gang_with_the_name_of_an_old_one_stays_apart(root):
    sync(root, data := theirs(more=[gang("x", name=NUNS, rating=700)]), "--yes")
    now = load(root).now
    assert [now.measure(key, "rating") for key in now.gangs] == [1000, 1000, 1000, 700]
    writes_nothing(root, data, "--yes")


def test_a_new_battle_settles_its_challenge_and_a_rematch_is_another_game(root):
    support.write(root, {2: f"- {{challenge: To be agreed, gangs: [{MOTHS}, {NUNS}], at: Short Ladder}}\n"})
    games = [
        battle(WEEK_2, "mw", "w", id="b2"),
        battle(WEEK_2, "mw", "w", at="u", id="b3", note="[x](../private/a.md)"),
    ]
    sync(root, theirs(*games))
    now = load(root).now
    assert not now.challenges and [bool(entry.settles) for entry in now.battles] == [False, True]
    assert [each.name for each in now.holdings(NUNS)] == ["Short Ladder"]
    writes_nothing(root, theirs(*games))
    sync(root, theirs(*games, battle(WEEK_2, "mw", "w", id="b4")))
    assert len(fought(root)) == 4


def test_where_nothing_is_staked_a_battle_arrives_without_its_territory(tmp_path):
    data = theirs()
    data["campaign"]["campaign_type_name"] = "Uprising Campaign"
    (tmp_path / "export.json").write_text(json.dumps(data))
    root = tmp_path / "club"
    assert support.run("import", "munda", tmp_path / "export.json", "--to", root).exit_code == 0
    writes_nothing(root, data)
    data["battle_logs"].insert(0, battle(gangs="kw", winner="k", at="u", id="b2"))
    sync(root, data, "--yes")
    assert [event.at for _, event in fought(root)] == [None, None]


def test_a_battle_goes_into_the_cycle_of_its_local_date(root):
    sync(root, theirs(battle("2026-05-07T22:30:10+00:00", "kw", "k", id="b2")), "--timezone", "UTC+2")
    later = (battle("2026-05-07T21:30:10+00:00", "mw", "m", id="b3"), battle("2027-01-01T12:01:00Z", "mw", id="b4"))
    sync(root, theirs(*later, battle("2026-05-07T22:40:10+00:00", id="b5")))
    days = [(cycle, str(event.date)) for cycle, event in fought(root)[1:]]
    assert days == [(1, "2026-05-07"), (2, "2026-05-08"), (2, "2026-05-08"), (2, "2027-01-01")]


def test_a_battle_that_was_recorded_here_too_is_not_doubled(root):
    support.write(root, {2: f"- {{battle: Pipe Dream, gangs: [{MOTHS}, {NUNS}], winner: {NUNS}}}\n"})
    assert "The accounts differ" in writes_nothing(root, theirs(battle(WEEK_2, "mw", "m", id="b2")), exit_code=1)
    sync(root, theirs(battle(WEEK_2, "mw", "w", id="b2", note="Close")))
    assert [event.report for _, event in fought(root)] == ["A long night", "Close"]


def test_a_draw_is_confirmed_and_comes_again_once_it_has_a_winner(root):
    undecided = theirs(battle(WEEK_2, "mw", None, id="b2"))
    assert "names no winner" in writes_nothing(root, undecided, exit_code=1)
    sync(root, undecided, "--yes")
    assert "The accounts differ" in writes_nothing(root, theirs(battle(WEEK_2, "mw", "w", id="b2")), exit_code=1)
    assert len(fought(root)) == 2


def test_a_battle_that_was_removed_here_does_not_come_back(root):
    sync(root, data := theirs(battle(WEEK_2, "kw", "k", id="b2")))
    for reference in ("2.2", "1.1"):
        run(root, "remove", reference, "--yes")
    writes_nothing(root, data, "--yes")
    assert fought(root) == []


def test_an_import_that_kept_no_ids_is_matched_by_its_log_even_a_day_off(root):
    as_the_last_release_imported(root)
    data = theirs(FIRST | {"id": "b2", "campaign_territory_id": None, "created_at": "2026-05-04T20:02:11+00:00"})
    assert "In the log already: 1 battle" in sync(root, data, "--timezone", "UTC+12")
    assert [event.at for _, event in fought(root)] == ["Long Bridge", None]
    writes_nothing(root, data)


def test_a_holder_or_a_counter_that_differs_is_shown_and_kept_even_with_yes(root):
    said = writes_nothing(root, theirs(holder="w", k={"reputation": 8}), "--yes")
    assert re.search(f"Holder of Long Bridge +{MOTHS} +{NUNS}", said)
    assert re.search(f"Reputation of {KETTLE} +3 +8", said)


def test_a_campaign_that_was_typed_by_hand_is_matched_by_name_and_player_and_gives_credit(tmp_path):
    gangs = "- rust moths\n- Wire Nun\n- {name: Twins, aka: A, player: Al}\n- {name: Twins, aka: B, player: pat}\n"
    root = support.campaign(tmp_path / "club", {"gangs.yaml": gangs, "territories.yaml": ""})
    data = theirs(k={"name": "Twins", "rating": 5})
    said = sync(root, data, "--yes")
    assert '"Long Bridge" is not in this campaign' in said
    loaded = load(root)
    ratings = {key: loaded.now.measure(key, "rating") for key in loaded.now.gangs}
    assert ratings == {"rust moths": 1000, "Wire Nun": 1000, "A": 0, "B": 5}
    assert loaded.campaign.settings.credit == "Campaign data from Munda Manager." and len(fought(root)) == 1
    writes_nothing(root, data)


def test_another_campaigns_export_writes_nothing_unasked(root, tmp_path):
    other = theirs(m={"rating": 1})
    other["campaign"]["id"] = "c-2"
    assert "not the campaign" in writes_nothing(root, other, exit_code=1)
    assert "has none of this campaign's gangs" in writes_nothing(support.campaign(tmp_path / "b"), other, exit_code=1)


def test_a_gang_that_left_and_a_full_export_are_told_of(root):
    data = theirs(*(battle(winner=None, scenario="", id=f"n{n}") for n in range(99)))
    data["members"][1]["gangs"].pop()
    said = writes_nothing(root, data)
    assert f"{NUNS} is no longer a member" in said and "only its newest 100 battles" in said


def test_the_desk_fetches_once_asks_about_gangs_and_leads_to_the_inbox(root, munda):
    changes = {"m": {"name": "<b>Kings</b>", "rating": 1200}, "k": {"reputation": 8}}
    data = theirs(battle(WEEK_2, "kw", "k", id="b2"), holder="w", more=[gang("x")], **changes)
    munda.instead["GET /api/campaigns/c-1/data"] = Reply(200, data)
    desk, before = Visitor(root), version_of(root)
    assert "Sync now" in desk.get("sync").text and munda.asked == []
    page = desk.send(desk.form("sync", to="sync"), {"do": "read"})
    while 'id="job"' in page.text:
        time.sleep(0.05)
        page = desk.client.get(page.request.path, follow_redirects=True)
    assert version_of(root) == before and "<b>Kings" not in page.text and "1 battle for the inbox" in page.text
    here = page.request.full_path
    for button in ("gang:m keep", "gang:x leave", "save", "take:Holder of Long Bridge"):
        assert 'id="receipt"' in desk.fill(here, {"do": button}).text
    assert "no longer so" in desk.fill(here, {"do": "gang:x add"}).text
    inbox = re.search(r'href="([^"]+)">Go to the inbox', page.text)[1]
    assert "Everything here has been dealt with" in desk.fill(inbox, {"do": "all"}).text
    page, now = desk.get(here).text, load(root).now
    assert "nothing new" in page and f"Reputation of {KETTLE}" in page and "Holder of" not in page.split("<main")[1]
    assert list(now.gangs) == [MOTHS, KETTLE, NUNS] and now.measure(MOTHS, "rating") == 1200
    assert [now.measure(KETTLE, key) for key in ("won", "reputation")] == [1, 3] and len(munda.asked) == 1


def test_the_desk_takes_a_saved_export_and_explains_what_is_not_one(root, munda):
    desk = Visitor(root)

    def sent(**typed):
        return desk.send(desk.form("sync", to="sync"), {"do": "read", **typed}).text

    assert "not JSON" in sent(export=(io.BytesIO(b"gang,player"), "a.csv"))
    assert "not a campaign&#39;s address" in sent(address="our campaign")
    assert "nothing new" in sent(export=(io.BytesIO(json.dumps(theirs()).encode()), "a.json"))
    assert munda.asked == []


def chosen(desk, data):
    """Choose a saved export at the desk, and return the address of the comparison."""
    file = (io.BytesIO(json.dumps(data).encode()), "a.json")
    return desk.send(desk.form("sync", to="sync"), {"do": "read", "export": file}).request.full_path


def test_undo_and_redo_keep_the_export_and_the_inbox_open(root):
    desk = Visitor(root)
    here = chosen(desk, theirs(battle(WEEK_2, "kw", "k", id="b2"), m={"rating": 1200}))
    undone = desk.send(desk.form(desk.fill(here, {"do": "save"}), to="undo"))
    assert "Taken back" in undone.text and "Save these figures" in undone.text
    redone = desk.send(desk.form(undone, to="redo")).text
    assert "Put back" in redone and "Go to the inbox" in redone and "Save these figures" not in redone
    inbox = re.search(r'href="([^"]+)">Go to the inbox', redone)[1]
    undone = desk.send(desk.form(desk.fill(inbox, {"do": "all"}), to="undo"))
    assert "Taken back" in undone.text and ">Save<" in undone.text and len(fought(root)) == 1


def test_the_inbox_names_munda_manager_where_it_differs_from_the_log(root):
    support.write(root, {2: f"- {{battle: Pipe Dream, gangs: [{MOTHS}, {NUNS}], winner: {NUNS}}}\n"})
    desk = Visitor(root)
    here = chosen(desk, theirs(battle(WEEK_2, "mw", "m", id="b2")))
    page = unescape(desk.get(here.replace("sync?export", "inbox?paste")).text)
    assert f"{NUNS} won</b> <small>The log<" in page and f"{MOTHS} won</b> <small>Munda Manager<" in page


def test_the_battle_of_a_gang_that_was_left_out_is_left_out_too(root):
    desk, data = Visitor(root), theirs(battle(gangs="xw", winner="x", id="b2"), more=[gang("x")])
    page = desk.fill(chosen(desk, data), {"do": "gang:x leave"}).text
    assert "it names a gang that is not in this campaign" in page and "waits until" not in page


@pytest.fixture
def dominion(tmp_path):
    """An imported Dominion campaign in which only one gang has a home, and its export."""
    data = theirs()
    data["campaign"]["campaign_type_name"] = "Dominion Campaign"
    data["available_territories"].append(place("h", "Settlement", "k") | {"default_gang_territory": True})
    (tmp_path / "export.json").write_text(json.dumps(data))
    assert support.run("import", "munda", tmp_path / "export.json", "--to", tmp_path / "club").exit_code == 0
    return tmp_path / "club", data


def test_no_deal_is_asked_for_while_munda_manager_has_the_territories(dominion):
    root, _ = dominion
    assert "Deal the territories" not in Visitor(root).get("").text
    (root / "munda.yaml").write_text("gangs: [")
    assert "Deal the territories" in Visitor(root).get("").text


def test_a_battle_that_falls_in_a_downtime_needs_a_yes(dominion):
    root, data = dominion
    support.write(root, dict.fromkeys((2, 3, 4), "- note: A quiet week\n"))
    data["battle_logs"].insert(0, battle("2026-07-01T19:02:11+00:00", "kw", "k", id="b2"))
    assert "cycle 4, whose battles go on nobody's record" in writes_nothing(root, data, exit_code=1)
    sync(root, data, "--yes")
    assert [cycle for cycle, _ in fought(root)] == [1, 4]
