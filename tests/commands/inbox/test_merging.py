"""Two accounts of a game make one entry, and a message that has been dealt with is never acted on again."""

import html
import shutil
import zipfile
from io import BytesIO

import pytest

import photos
from chats import sent, whatsapp_export
from command_support import CHOIR, EELS, WIDOWS, correct, done, own_files, record, refused_record, remove
from sumptide.commands.inbox.filing import Filing, plan_of
from sumptide.commands.inbox.messages import from_service
from sumptide.commands.inbox.sorting import sort_out
from sumptide.commands.transaction import Transaction
from sumptide.load import load
from sumptide.publishing.archives import backup_zip
from sumptide.repository.public import PublicFiles
from support import campaign, run, write

CHALLENGE = f"- {{challenge: Turf War, at: Lock Nine, gangs: [{CHOIR}, {EELS}], game: g1}}\n"
WIN = {"battle": "Turf War", "at": "Lock Nine", "gangs": [CHOIR, EELS], "winner": EELS}
OURS = {
    "gains": {EELS: {"reputation": 2}},
    "captives": [{"fighter": "Vex", "of": CHOIR, "value": 90}],
    "stats": {EELS: {"rating": 1200}},
    "collect": {EELS: 40},
    "report": "We held the lock.",
}
THEIRS = {
    "gains": {CHOIR: {"credits": 30}},
    "captives": [{"fighter": "Old Meg", "of": EELS}],
    "stats": {CHOIR: {"rating": 990}},
    "report": "They cheated.\n\nNext time.",
}
YAML = f"- battle: Turf War\n  at: Lock Nine\n  gangs: [{CHOIR}, {EELS}]\n  winner: {EELS}\n"
KINDS = {
    "ids": lambda by: {"game": "g1", "by": by},
    "release 0.2": lambda by: {"label": "any words at all"},
    "no challenge named": lambda by: {"by": by},
}


@pytest.fixture
def root(tmp_path):
    return campaign(tmp_path / "club", {2: CHALLENGE})


@pytest.fixture(params=KINDS.values(), ids=KINDS)
def codes(request):
    return sent(WIN | OURS, 2, **request.param("ada1-1-1")), sent(WIN | THEIRS, 2, **request.param("bo22-1-1"))


def paste(root, *messages, args=()):
    return record(root, "-", *args, stdin=whatsapp_export(*messages))


def battles(root):
    return [entry.event for state in load(root).states for entry in state.battles]


def assert_has_both(root):
    [battle], counters = battles(root), {gang: own.counters for gang, own in load(root).now.gangs.items()}
    assert counters[EELS] == {"reputation": 2, "rating": 1200, "credits": 40}
    assert counters[CHOIR] == {"credits": 30, "rating": 990}
    assert {(each.fighter, each.value) for each in battle.captives} == {("Vex", 90), ("Old Meg", None)}
    assert OURS["report"] in battle.report and THEIRS["report"] in battle.report


@pytest.mark.parametrize("apart", [False, True], ids=["in one chat", "one filed earlier"])
def test_both_players_gains_captives_figures_and_stories_make_one_entry(root, codes, apart):
    if apart:
        paste(root, codes[1])
    paste(root, *codes)
    assert_has_both(root)
    assert [entry.event.kind for entry in load(root).now.entries] == ["challenge", "battle", "collect", "stats"]
    assert {entry.games for entry in load(root).now.entries} == {("g1",)}


def test_two_accounts_in_bare_yaml_make_one_entry_too(root):
    record(root, stdin=f"{YAML}  report: Ours.\n{YAML}  report: Theirs.\n")
    assert [each.report for each in battles(root)] == ["Ours.\n\nTheirs."]


def test_a_phone_can_tell_from_the_result_which_of_its_messages_are_there(root):
    paste(root, sent(WIN, 2, game="g1", by="ada1-1-1"))
    paste(root, sent(WIN, 2, game="g1", by="bo22-3-1"))
    paste(root, sent(WIN | OURS, 2, game="g1", by="ada1-1-2"))
    assert battles(root)[0].messages == ("bo22-3-1", "ada1-1-2")


def test_only_what_truly_conflicts_is_asked_with_both_answers_in_sight(root):
    ours = sent(WIN | OURS, 2, scars=[3], gangs=[EELS, CHOIR], date="2027-01-02")
    gains = {EELS: {"reputation": 1}, CHOIR: {"credits": 30}}
    theirs = sent(WIN | THEIRS, 2, scars=["Structural Damage"], date="2 January 2027", gains=gains)
    said = refused_record(root, "--yes", stdin=whatsapp_export(ours, theirs))
    assert said.count("differ") == 1 and f"Reputation of {EELS}: +2 (line 2), or +1 (line 3)" in said
    paste(root, theirs, ours, args=("--duplicate", "correct"))
    assert_has_both(root)


def test_a_phones_later_message_replaces_what_it_said_before_and_nothing_else(root):
    first = sent(WIN, 2, by="ada1-1-1", gains={EELS: {"reputation": 1, "credits": 5}}, report="We hled the lock.")
    paste(root, first, sent(WIN | THEIRS, 2, by="bo22-1-1"))
    paste(root, sent(WIN | OURS, 2, by="ada1-1-3"))
    paste(root, first, sent(WIN, 2, by="ada1-1-2", report="An older one, which comes late."))
    assert_has_both(root)
    assert "hled" not in battles(root)[0].report and "older" not in battles(root)[0].report


def test_two_games_from_one_phone_are_two_games_however_alike(tmp_path):
    root = campaign(tmp_path)
    paste(root, *(sent(WIN, by=by) for by in ("ada1-1-1", "ada1-2-1", "bo22-1-1")))
    paste(root, sent(WIN, by="bo22-2-1"))
    assert [each.messages for each in battles(root)] == [("ada1-1-1", "bo22-1-1"), ("ada1-2-1", "bo22-2-1")]


def add_a_photo(root):
    correct(root, "2.2", "--photo", write(root.parent, {"table.jpg": photos.photo()}) / "table.jpg")


CORRECTIONS = {
    "rating": lambda root: correct(root, "2.4", f"{EELS}: rating=1250"),
    "stake": lambda root: correct(root, "2.2", "--at", "Black Weir"),
    "no stake": lambda root: correct(root, "2.2", "--unset", "at"),
    "scenario and stake": lambda root: correct(root, "2.2", "Ambush", "--at", "Black Weir"),
    "winner": lambda root: correct(root, "2.2", "--winner", CHOIR),
    "cycle": lambda root: correct(root, "2.2", "--cycle", "1"),
    "photo": add_a_photo,
    "rename": lambda root: record(root, "rename", EELS, "Tin Eels"),
}


@pytest.mark.parametrize(
    "change", [*CORRECTIONS.values(), lambda root: remove(root, "2.2")], ids=[*CORRECTIONS, "gone"]
)
def test_pasting_the_chat_again_undoes_no_correction_even_on_another_computer(root, codes, change):
    paste(root, codes[0])
    change(root)
    other = shutil.copytree(root, root.with_name("other"), ignore=shutil.ignore_patterns(".*"))
    before = own_files(other)
    paste(other, codes[0], args=("--yes", "--duplicate", "correct"))
    assert own_files(other) == before


@pytest.mark.parametrize("change", CORRECTIONS.values(), ids=CORRECTIONS)
def test_the_opponents_message_adds_its_own_part_to_a_corrected_game_and_undoes_nothing(root, codes, change):
    paste(root, codes[0])
    change(root)
    [before], rating = battles(root), [each.counters.get("rating") for each in load(root).now.gangs.values()][1]
    paste(root, *codes)
    [after] = battles(root)
    assert (after.scenario, after.at, after.winner, after.place) == (
        before.scenario,
        before.at,
        before.winner,
        before.place,
    )
    assert after.report == f"{before.report}\n\n{THEIRS['report']}" and len(after.captives) == 2
    assert [each.counters.get("rating") for each in load(root).now.gangs.values()][:2] == [990, rating]


def test_the_opponents_message_does_not_bring_a_removed_game_back_unasked(root, codes):
    paste(root, codes[0])
    remove(root, "2.2")
    assert "since been removed" in refused_record(root, "--yes", stdin=whatsapp_export(*codes))
    paste(root, *codes, args=("--duplicate", "add"))
    assert [each.report for each in battles(root)] == [THEIRS["report"]] and not load(root).now.challenges


@pytest.mark.parametrize("cycles", [(2, 3), (3, 2)])
@pytest.mark.parametrize("ids", [{"game": "g1"}, {"label": "a challenge"}])
def test_a_game_that_was_carried_over_is_one_game_whichever_cycle_each_phone_began_in(root, cycles, ids):
    done("advance", root, "--yes")
    for said, cycle in zip((OURS, THEIRS), cycles, strict=True):
        paste(root, sent(WIN | said, cycle, **ids))
    assert_has_both(root)
    assert not load(root).now.challenges


def test_undo_forgets_a_message_and_again_files_one_that_was_removed(root, codes):
    before = own_files(root)
    paste(root, *codes)
    done("undo", root)
    assert own_files(root) == before
    paste(root, *codes)
    remove(root, "2.2")
    assert "removed since" in paste(root, *codes) and not battles(root)
    paste(root, *codes, args=("--again",))
    assert_has_both(root)


def test_the_record_has_no_word_of_the_chat_and_goes_into_git_and_backups(root, codes):
    paste(root, *codes)
    lines = "".join(line for line in (root / "inbox.yaml").read_text().splitlines() if line.startswith("-"))
    assert not [word for word in ("Ada", "Eels", "Vex", "lock", "Turf", "sumptide1") if word in lines]
    assert any(name.endswith("inbox.yaml") for name in zipfile.ZipFile(BytesIO(backup_zip(root))).namelist())
    assert "inbox.yaml" not in run("check", root).output and PublicFiles(root).allows("inbox.yaml")


def test_a_damaged_record_is_reported_with_its_line(root, codes):
    write(root, {"inbox.yaml": "- {message: abc, cycle: 1}\n- what\n"})
    assert refused_record(root, stdin=codes[0]).startswith("inbox.yaml:2: ")


@pytest.mark.parametrize("wrap", ["{}", "# Trial, Cycle 2\n{}", "gg\n{}"])
def test_yaml_for_a_game_that_was_recorded_under_another_scenario_is_asked_about(root, wrap):
    record(root, "battle", "Ambush", "--settles", "2.1", "--winner", EELS)
    assert "Ambush (the log), or Turf War" in refused_record(root, "--yes", stdin=wrap.format(YAML))
    record(root, "-", "--duplicate", "add", stdin=wrap.format(YAML))
    assert len(battles(root)) == 2


@pytest.mark.parametrize("wrap", ["{}", "gg\n{}"])
@pytest.mark.parametrize("remembered", [True, False])
@pytest.mark.parametrize(("answer", "games"), [("correct", 1), ("add", 2)])
def test_yaml_with_no_heading_is_asked_about_in_the_next_cycle_once(root, wrap, remembered, answer, games):
    record(root, stdin=wrap.format(YAML))
    if not remembered:
        (root / "inbox.yaml").unlink()
    done("advance", root, "--yes")
    assert "does not say which cycle" in refused_record(root, "--yes", stdin=wrap.format(YAML))
    record(root, "-", "--duplicate", answer, stdin=wrap.format(YAML))
    record(root, stdin=wrap.format(YAML))
    assert len(battles(root)) == games


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (f"# Trial, Cycle 2\n{YAML}  takes: {EELS}\n", "who gets the territory"),
        (f"# Other, Cycle 2\n{YAML}", '"Other"'),
    ],
)
def test_a_heading_marks_yaml_as_a_players_even_with_no_talk(root, text, why):
    assert why in refused_record(root, "-", stdin=text)
    record(root, "--yes", stdin=text)
    assert len(battles(root)) == 1


@pytest.mark.parametrize(
    ("story", "shown"),
    [
        ("We met [the boss](again).", "We met [the boss](again)."),
        ("![](assets/unused.svg)", "![](assets/unused.svg)"),
        ('<img src="/assets/unused.svg">', "&lt;img src="),
        ("[x][a]\n\n[a]: ../private/plot.md", "[x][a]"),
        ("![[unused.svg]]", "![[unused.svg]]"),
    ],
)
def test_a_story_that_links_to_the_campaigns_files_is_filed_as_plain_text(root, story, shown):
    write(root, {"assets/unused.svg": "<svg/>", "private/plot.md": "# Plot"})
    paste(root, sent(WIN, 2, report=story))
    done("check", root, "--strict")
    done("build", root, "--no-pdf", "--out", out := root.parent / "site")
    assert shown in (out / "index.html").read_text("utf-8") and not list(out.rglob("*unused*"))


@pytest.mark.parametrize("story", ["Round 2: the roof fell", "*Never* again #1", "'Ere we go", '"Use ``` marks"'])
def test_a_story_that_is_no_yaml_does_not_cost_the_result(root, story):
    paste(root, f"```\n{YAML}  report: {story}\n```")
    assert battles(root)[0].report == story.strip('"')


def test_a_story_that_has_lost_its_indents_is_left_out_with_a_yes(root):
    text = f"gg\n{YAML}  report: |\nIt was close.\n"
    assert "story and anything after it are left out" in refused_record(root, stdin=text)
    record(root, "--yes", stdin=text)
    assert len(battles(root)) == 1


def test_a_captive_who_is_held_already_is_left_out_and_the_rest_is_filed(root):
    write(
        root,
        {1: f"- {{battle: Raid, gangs: [{CHOIR}, {WIDOWS}], winner: draw, captives: {{fighter: Vex, of: {CHOIR}}}}}"},
    )
    said = paste(root, sent(WIN | OURS, 2), sent(WIN | THEIRS, 2))
    assert f"Left out of this game: Vex of {CHOIR}" in said and "already" in said
    assert [each.fighter for each in battles(root)[1].captives] == ["Old Meg"]


def test_results_from_another_service_are_known_by_its_ids_and_join_the_players_accounts(root):
    def sync(*results):
        loaded = load(root)
        items = sort_out([from_service(loaded, "munda", own_id, 2, entry) for own_id, entry in results], loaded)
        if waiting := [Filing(each) for each in items if each.status != "known"]:
            Transaction(root).save(plan_of(waiting))
        return [each.status for each in items]

    paste(root, sent(WIN | OURS, 2, game="g1", by="ada1-1-1"))
    assert sync(("7f-1", WIN | THEIRS)) == ["more"]
    assert_has_both(root)
    assert sync(("7f-1", WIN | {"winner": CHOIR}), ("7f-2", WIN)) == ["known", "new"]
    assert len(battles(root)) == 2


def test_a_result_for_a_challenge_that_was_forfeited_needs_a_yes(root):
    record(root, "forfeit", CHOIR)
    assert "has a result already, 2.2" in refused_record(root, stdin=sent(WIN, 2, game="g1"))


def test_yaml_that_was_pasted_straight_into_the_file_is_known_by_its_id(root):
    write(root, {2: f"{CHALLENGE}{YAML}  game: g1\n  messages: [ada1-1-2]\n"})
    before = own_files(root)
    paste(root, *(sent(WIN, 2, game="g1", by=by, winner=CHOIR) for by in ("ada1-1-1", "ada1-1-2")))
    assert own_files(root) == before


def test_a_message_follows_its_challenge_to_the_cycle_that_it_was_moved_to(root):
    done("advance", root, "--yes", "--no-carry")
    correct(root, "2.1", "--cycle", "3")
    paste(root, sent(WIN, 2, game="g1"))
    assert len(load(root).now.battles) == 1 and not load(root).now.challenges


def reverse_the_lists(root):
    for file in (root / "gangs.yaml", root / "territories.yaml"):
        file.write_text("".join(f"-{each.rstrip()}\n" for each in reversed(f"\n{file.read_text()}".split("\n-")[1:])))


@pytest.mark.parametrize("renamed", [False, True])
def test_a_correction_stands_against_a_later_message_however_the_lists_are_reordered(root, renamed):
    paste(root, sent(WIN | OURS, 2, game="g1", by="ada1-1-1"))
    correct(root, "2.2", "--winner", CHOIR, "--unset", "captives", "--unset", "gains")
    order = list(load(root).campaign.gangs)
    reverse_the_lists(root)
    assert list(load(root).campaign.gangs) == order[::-1]
    for old, new in ((EELS, "Tin Eels"), (CHOIR, "Soloists")) if renamed else ():
        record(root, "rename", old, new)
    paste(root, sent(WIN | OURS | {"report": "We held it."}, 2, game="g1", by="ada1-1-2"))
    paste(root, sent(WIN | OURS | {"report": "So they say."}, 2, game="g1", by="bo22-1-1"))
    [battle] = battles(root)
    assert (battle.report, bool(battle.captives), bool(battle.gains)) == ("We held it.\n\nSo they say.", False, False)
    assert (root / "inbox.yaml").read_text().count("names:") == 1


def test_the_messages_of_a_removed_game_are_listed_once_so_that_they_come_back_together(root, codes):
    paste(root, *codes)
    remove(root, "2.2")
    assert paste(root, *codes).count("removed since") == 1


@pytest.mark.parametrize("sign", ["<!--", "%%", "{/*", "<!-- [the boss](again)"])
def test_a_comment_that_a_story_never_closes_hides_nothing(root, sign):
    paste(root, sent(WIN, 2, report=f"We ran {sign} and then we won."))
    done("check", root, "--strict")
    done("build", root, "--no-pdf", "--out", out := root.parent / "site")
    assert f"We ran {sign} and then we won." in html.unescape((out / "index.html").read_text("utf-8"))


@pytest.mark.parametrize(
    ("keys", "why"),
    [
        ({"date": "1999-01-01"}, "long before the campaign began"),
        ({"date": "2999-01-01"}, "long after this cycle"),
        ({"gains": {EELS: {"kills": -3}}}, f"takes 3 Kills away from {EELS}"),
        ({"date": "2026-03-01", "gains": {EELS: {"reputation": -1, "credits": -20}}}, ""),
    ],
)
def test_an_unlikely_date_or_tally_is_asked_about(tmp_path, keys, why):
    root = campaign(tmp_path, rules="dominion", settings="starts: 2026-03-07")
    text = whatsapp_export(sent({"battle": "Brawl", "gangs": [CHOIR, EELS], "winner": EELS} | keys, 1))
    if why:
        assert why in " ".join(refused_record(root, "-", stdin=text).split())
    record(root, "-", *["--yes"] * bool(why), stdin=text)
    assert len(battles(root)) == 1
