import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chats import CHATS, discord, packed
from command_support import CHOIR, EELS, WIDOWS, log, record, refused_record, snapshot
from sumptide.commands.inbox.chat import MOST_FOUND, read_paste
from sumptide.commands.inbox.filing import Filing, plan_of
from sumptide.commands.inbox.sorting import sort_out
from sumptide.load import load
from sumptide.model import limits
from sumptide.model.problem import Refused
from support import campaign, run, write

FIXTURE = f"- {{challenge: Turf War, at: Lock Nine, gangs: [{CHOIR}, {EELS}]}}\n"
GAME = f"{CHOIR} v {EELS}, Turf War at Lock Nine"
WIN = {"battle": "Turf War", "at": "Lock Nine", "gangs": [CHOIR, EELS], "winner": EELS}
OTHER = {"battle": "Brawl", "gangs": [CHOIR, WIDOWS], "winner": WIDOWS}
YAML = f"""# Trial, Cycle 2
- battle: Turf War
  at: Lock Nine
  gangs: [{CHOIR}, {EELS}]
  winner: {EELS}
  scars: [3]
  gains:
    {EELS}: {{reputation: 2}}
  report: "Round 2: the \\"roof\\" fell.\\nAll gone."
- stats: {{{EELS}: {{rating: 1200}}}}
"""


def code(entry=WIN, cycle=3, game="", name="Trial", **more):
    return packed(json.dumps([name, cycle, game, entry | more]).encode())


@pytest.fixture
def root(tmp_path):
    return campaign(tmp_path, {3: FIXTURE}, cycles=3)


def items(root, *messages):
    return sort_out(read_paste(discord(*messages), "chat").found, load(root))


def filed(root, text, *args):
    result = run("record", "--campaign", root, *args, stdin=text)
    return result.exit_code, result.stdout + result.stderr


@pytest.mark.parametrize("chat", CHATS)
@pytest.mark.parametrize("wrap", ["{}", "gg, here it is\n{}thanks", "```yaml\n{}```"])
def test_every_result_in_a_chat_is_filed_in_its_own_cycle_and_only_once(root, chat, wrap):
    text = chat(wrap.format(YAML), f"We won (https://club.example/table.html#{code(OTHER)}).", code(game=GAME))
    record(root, stdin=text)
    loaded = load(root)
    late, figures = (entry.event for entry in loaded.states[1].entries)
    assert (late.winners, late.scars, late.gains) == ((EELS,), ("Structural Damage",), {EELS: {"reputation": 2}})
    assert late.report == 'Round 2: the "roof" fell.\nAll gone.'
    assert figures.stats == {EELS: {"rating": 1200}}
    assert ([entry.event.scenario for entry in loaded.now.battles], loaded.now.challenges) == (
        ["Brawl", "Turf War"],
        (),
    )
    before = snapshot(root)
    assert record(root, stdin=text).count("In the log already") == 3
    assert snapshot(root) == before


@pytest.mark.parametrize(
    "text",
    [
        f"```\n- battle: Brawl\n  gangs: [{CHOIR}, {WIDOWS}]\n  winner: {WIDOWS}\n```\nand ours\n{YAML}",
        f"first: - {{battle: Brawl, gangs: [{CHOIR}, {WIDOWS}], winner: {WIDOWS}}}\n21:04\n{YAML}21:05",
        f"  Mo: hi\n  Ada: - battle: Brawl\n    gangs: [{CHOIR}, {WIDOWS}]\n    winner: {WIDOWS}\n  Mo: gg\n{YAML}",
        f"hi\n- battle: Brawl\n gangs: [{CHOIR}, {WIDOWS}]\nwinner: {WIDOWS}\n\n{YAML}",
        f"hi\n  - gangs: [{CHOIR}, {WIDOWS}]\n    battle: Brawl\n    winner: {WIDOWS}\n"
        f"    report: |\n      a\n\n      b\n{YAML}",
    ],
)
def test_none_is_dropped_beside_another(root, text):
    record(root, stdin=text)
    assert "battle: Brawl" in log(root, 3) and "battle: Turf War" in log(root, 2)


def test_what_both_players_send_is_put_together(root):
    ours = code(game=GAME, scars=[4], gains={EELS: {"reputation": 2}}, stats={EELS: {"rating": 1200}})
    theirs = code(game=GAME, gangs=[EELS, CHOIR], gains={CHOIR: {"credits": 30}}, stats={CHOIR: {"rating": 990}})
    [both] = items(root, ours, theirs, ours)
    assert (both.status, len(both.messages), both.conflicts, both.confirmations) == ("new", 2, [], ())
    record(root, stdin=discord(ours, theirs))
    now = load(root).now
    assert now.gangs[EELS].counters == {"reputation": 2, "rating": 1200}
    assert now.gangs[CHOIR].counters == {"credits": 30, "rating": 990}


def test_a_later_message_adds_its_figures_and_its_gains_to_the_game(root):
    record(root, stdin=code(gains={EELS: {"reputation": 2}}))
    record(root, stdin=code(stats={CHOIR: {"rating": 990}}))
    more = code(gains={CHOIR: {"credits": 30}}, stats={EELS: {"wealth": 5}})
    assert "Added to 3.2" in record(root, stdin=more)
    now = load(root).now
    assert now.gangs[EELS].counters == {"reputation": 2, "wealth": 5}
    assert (now.gangs[CHOIR].counters, len(now.battles)) == ({"credits": 30, "rating": 990}, 1)


@pytest.mark.parametrize("change", [{"winner": CHOIR}, {"winner": "draw"}, {"battle": "Ambush"}])
def test_two_versions_of_one_game_stand_side_by_side_and_hold_up_no_other(root, change):
    text = discord(code(game=GAME), code(OTHER), code(game=GAME, **change))
    game, _ = sort_out(read_paste(text, "chat").found, load(root))
    [conflict] = game.conflicts
    assert conflict.topic == tuple(change)
    assert plan_of([Filing(game, {conflict.key: 1})]).after.now.challenges == ()
    exit_code, said = filed(root, text)
    assert exit_code == 1 and "it is not filed" in said and said.count("(line ") == 2
    assert [entry.event.scenario for entry in load(root).now.battles] == ["Brawl"]


def test_a_second_result_for_a_settled_challenge_is_asked_about(root):
    record(root, stdin=code(game=GAME))
    [changed] = items(root, code(game=GAME, winner=CHOIR))
    assert (changed.status, changed.logged.reference, changed.conflicts[0].topic) == ("more", "3.2", ("winner",))
    assert "Turf War (the log), or Ambush" in refused_record(root, "--yes", stdin=code(game=GAME, battle="Ambush"))


def test_a_pick_up_leaves_the_challenge_open(root):
    record(root, stdin=code(pick_up="yes"))
    assert len(load(root).now.challenges) == 1


@pytest.mark.parametrize(
    ("message", "why"),
    [
        (code(takes=EELS), "who gets the territory"),
        (code(level=5), "sets the level"),
        (code(scars=[]), "waives"),
        (code(as_played={"level": 5}), "played at level 5"),
        (code(name="Last Season"), 'called "Last Season"'),
        (code({"climax": "Sealing the Seep", "gangs": [CHOIR, EELS], "winner": EELS, "early": "yes"}), "early"),
        (f"```\n- leave: {WIDOWS}\n```", "not a result"),
        (f"```\n- stats: {{{WIDOWS}: {{reputation: 99}}}}\n```", "not a result"),
        (f"```\n{YAML.replace('scars: [3]', f'takes: {EELS}')}```", "who gets the territory"),
    ],
)
def test_an_override_or_another_kind_of_entry_needs_a_yes_of_its_own(root, message, why):
    before = snapshot(root)
    said = refused_record(root, stdin=discord(message))
    assert why in said and "add --yes" in said and snapshot(root) == before
    record(root, "--yes", stdin=discord(message))
    assert snapshot(root) != before
    before = snapshot(root)
    record(root, "--yes", stdin=discord(message))
    assert snapshot(root) == before


def test_nobody_can_slip_in_who_took_the_stake(root):
    record(root, stdin=code(winner="draw", as_played={"at": "Lock Nine", "winner": "draw", "takes": EELS}))
    assert not load(root).now.holdings(EELS)


@pytest.mark.parametrize(
    ("message", "said"),
    [
        (code({"leave": WIDOWS}), "carries only results"),
        (code({"amend": "x", "rules": {"top_level": 1}}), "carries only results"),
        (code(photo="campaign.yaml"), "not a key"),
        (code(duplicate="correct"), "not a key"),
        (code(winer=EELS), "`winer` is not a key"),
        (code(winner="Iron"), '"Iron"'),
        (code({"battle": "Turf War", "winner": EELS}), "gangs"),
        (code(stats={WIDOWS: {"rating": 1}}), "gangs that played"),
        (code(stats={EELS: {"reputation": 99}}), "roster figures"),
        (code(cycle=9), "headed cycle 9"),
        (code(name="Elsewhere", gangs=["Nemo", EELS]), 'called "Elsewhere"'),
        (code()[:-9], "cut short or damaged"),
        (code()[:40] + code()[41:], "cut short or damaged"),
        (packed(b"[" * 1200), "damaged"),
        (packed(b'["Trial",3,"",{"battle":"A","battle":"B"}]'), "damaged"),
        (packed(b'["Trial",3,"",{"battle":"\\ud800"}]'), "damaged"),
        (packed(b"[\xff\xff\xff"), "damaged"),
        (f"- battle: Brawl\n  gangs: [{CHOIR}, {WIDOWS}]\n  winer: {WIDOWS}", "did you mean `winner`"),
        (f"- challenge: Brawl\n  gangs: [{CHOIR}, {WIDOWS}]\n  briefing: |\n  Close.", "dropped this text's"),
    ],
)
def test_what_is_wrong_is_told_at_its_line_and_not_even_a_yes_files_it(root, message, said):
    write(root, {"assets/unused.svg": "<svg/>"})
    before = snapshot(root)
    told = refused_record(root, "--yes", stdin=discord(message))
    assert said in told and told.startswith(("stdin:5:", "stdin:7:", "--cycle")) and snapshot(root) == before


def test_the_start_of_a_code_in_a_reply_is_no_damaged_one(root):
    assert [each.status for each in items(root, code(), f"> {code()[:60]}…\nwell played")] == ["new"]


@pytest.mark.parametrize(("level", "order"), [(5, ["battle", "climax"]), (4, ["climax", "battle"])])
@pytest.mark.parametrize("cycles", [26, 27])
def test_a_game_keeps_the_level_that_it_began_with_when_the_climax_comes_first(tmp_path, level, order, cycles):
    climax = f"- {{climax: Sealing the Seep, gangs: [{CHOIR}, {WIDOWS}], winner: nobody}}"
    root = campaign(tmp_path, {26: climax}, cycles=cycles)
    record(root, stdin=code(cycle=26, as_played={"cycle": 26, "at": "Lock Nine", "level": level}))
    entries = load(root).states[25].entries
    [battle] = (entry for entry in entries if entry.event.kind == "battle")
    assert (battle.level, battle.event.level) == (level, None)
    assert cycles == 27 or [entry.event.kind for entry in entries] == order


@pytest.mark.parametrize(
    ("text", "said"),
    [("é" * (limits.FILE_BYTES // 2 + 9), "5 MB"), (f"{code()}\n" * (MOST_FOUND + 1), "500 entries")],
    ids=["size", "number"],
)
def test_a_paste_past_a_limit_is_refused(root, text, said):
    assert said in refused_record(root, stdin=text)


PIECES = [
    *YAML.splitlines(),
    code(),
    code()[:50],
    "```",
    "> ",
    "- ",
    "gains:",
    "report: |",
    "    ",
    "Ada: ",
    "{",
    "&a *a",
]


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from([*PIECES, *"\n" * 12]), max_size=25).map("".join))
def test_any_jumble_is_sorted_out_or_refused(tmp_path_factory, text):
    loaded = load(campaign(tmp_path_factory.getbasetemp() / "jumble", cycles=3))
    try:
        found = read_paste(text, "chat")
    except Refused as refusal:
        assert "no entry here" in str(refusal)
        return
    assert all(bool(each.problems) != bool(each.messages) for each in sort_out(found.found, loaded))
