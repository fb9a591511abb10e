"""In a real pseudo-terminal."""

import os

import pexpect

from chats import sent, whatsapp_export
from command_support import BATTLE, CHOIR, EELS, WIDOWS, log, named, record, snapshot, status, typed_part
from sumptide.load import load
from support import COMMAND, campaign, write

ENTER, TAB, UP, DOWN, CTRL_C, CTRL_D, CTRL_U = "\r", "\t", "\x1b[A", "\x1b[B", "\x03", "\x04", "\x15"


def converse(root, args, *dialogue, code=0):
    """Each turn is what to wait for, and the keys to press then. Returns what was said after the last."""
    env = os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
    child = pexpect.spawn(COMMAND[0], [*COMMAND[1:], *args], cwd=root, env=env, encoding="utf-8", dimensions=(50, 200))
    child.delaybeforesend = None
    with child:
        for prompt, keys in dialogue:
            child.expect_exact(prompt)
            child.send(keys)
        child.expect(pexpect.EOF)
        assert child.wait() == code, child.before
    return child.before


def test_a_battle_is_recorded_with_completion_and_a_slip_is_caught_at_once(tmp_path):
    root = campaign(tmp_path, {"gangs.yaml": f'[{CHOIR}, {EELS}, "<Rats> & Co"]'})
    said = converse(
        root,
        ["record"],
        ("What happened in cycle 1?", ENTER),
        ("Scenario:", "esc"),
        ("Escape the Pit!", TAB + ENTER),
        ("Gang 1:", "nemo" + ENTER),
        ("Tab lists them", CTRL_U + "rat"),
        ("<Rats> & Co", TAB + ENTER),
        ("Gang 2:", "eels" + ENTER),
        ("Gang 3:", ENTER),
        ("Winner, or draw:", "iron" + ENTER),
        ("Territory at stake:", "orchard" + ENTER),
        ("Scar roll", "9" + ENTER),
        ("type what the D6 showed", CTRL_U + "4" + ENTER),
        ("Hazard that came up:", "2" + ENTER),
        ("Gains of <Rats> & Co", ENTER),
        ("Gains of Iron Eels", "reputaton 2" + ENTER),
        ('did you mean "reputation"?', CTRL_U + "reputation 2, credits 40" + ENTER),
        ("Fighter taken captive:", ENTER),
        ("Date:", "2026-02-30" + ENTER),
        ("is not a date", CTRL_U + ENTER),
        ("Report:", "Round 2: the roof fell" + ENTER),
    )
    assert "Iron Eels take Cable Orchard. Toxic Spill: it is now at level 1." in said
    assert log(root).startswith(f"- battle: Escape the Pit!\n  at: Cable Orchard\n  gangs: [<Rats> & Co, {EELS}]\n")
    assert typed_part(log(root)).endswith('{reputation: 2, credits: 40}\n  report: "Round 2: the roof fell"\n')


def test_an_open_challenge_is_offered_and_points_are_asked_for(tmp_path):
    root = campaign(tmp_path, rules="underhells")
    record(root, "challenge", *BATTLE[1:])
    record(root, "challenge", "Brawl", *BATTLE[2:], "--gangs", WIDOWS)
    converse(
        root,
        ["record", "battle"],
        ("Which battle?", DOWN + ENTER),
        ("Winner, or draw:", "draw" + ENTER),
        ("If some lost: tied gang:", "ash" + ENTER),
        ("Tied gang 2:", "eels" + ENTER),
        ("Tied gang 3:", ENTER),
        *((f"Exploration points for {gang}:", "1" + ENTER) for gang in (CHOIR, EELS, WIDOWS)),
        *((f"Gains of {gang}", ENTER) for gang in (CHOIR, EELS, WIDOWS)),
        ("Fighter taken captive:", ENTER),
        ("Date:", ENTER),
        ("Report:", ENTER),
    )
    now = status(root)
    assert ([each["scenario"] for each in now["challenges"]], now["progress"]["points"]) == (["Turf War"], 3)
    assert [gang["drawn"] for gang in now["gangs"]] == [0, 1, 1]


def test_the_turn_of_the_tide_is_recorded_by_prompts(tmp_path):
    root = campaign(tmp_path, cycles=26)
    record(root, *BATTLE, "--at", "Lock Nine", "--winner", EELS)
    converse(root, ["record", "scars"], ("Scar roll", "roll" + ENTER))
    converse(root, ["record", "designate"], ("Leave it to the dice?", "n" + ENTER), ("Territory 1:", "cable" + ENTER))
    converse(
        root,
        ["record", "climax"],
        *((f"Gang {n}:", gang + ENTER) for n, gang in enumerate((CHOIR, EELS, ""), 1)),
        ("Winner:", EELS + ENTER),
        *((question, ENTER) for question in ("Victor picks:", "Champion:", "Gains of G", "Gains of I")),
        ("every fighter who goes down is taken captive", ENTER),
        ("Fighter taken captive:", "Vex" + ENTER),
        ("Whose fighter:", "choir" + ENTER),
        ("Taken by:", ENTER),
        ("Value, for the ransom:", "lots" + ENTER),
        ("not a whole number", CTRL_U + "115" + ENTER),
        *((question, ENTER) for question in ("Fighter taken captive:", "Date:", "Report:")),
    )
    assert [(each["name"], each["by"], each["value"]) for each in status(root)["captives"]] == [("Vex", EELS, 115)]
    converse(root, ["record", "pick"], ("Victor picks:", "district" + ENTER))
    assert (status(root)["phase"], status(root)["due"]) == ("The Receding", [])


def test_camps_and_purchases_can_be_left_to_the_dice(tmp_path):
    root = campaign(
        tmp_path, {1: f"- award: Finds\n  gains: {{{CHOIR}: {{exploration: 9}}}}\n", 2: ""}, rules="underhells"
    )
    converse(root, ["record", "camps", "--cycle", "1"], ("Leave it to the dice?", "y" + ENTER))
    converse(
        root, ["record", "spend"], ("Who buys:", "choir" + ENTER), ("Buy:", "extra" + ENTER), ("dice?", "y" + ENTER)
    )
    assert status(root, "--cycle", 1)["due"] == []
    assert named(status(root)["gangs"], CHOIR)["spendable"] == 3


def test_a_challenge_a_decree_and_the_end_are_recorded_by_prompts(tmp_path):
    root = campaign(tmp_path)
    for kind, dialogue in {
        "challenge": {"Scenario:": "sl", "Gang 1": "choir", "Gang 2": "eels", "Gang 3": "", "stake:": "", "Date:": ""},
        "decree": {"decree:": "Rain", "Sprawl:": "2", "District:": "", "Sump:": "", "End the arc": "y", "each arc": ""},
        "end": {"Closing words:": "Bye", "A title": "Best", "Who is Best:": "eels", "title to award": ""},
    }.items():
        converse(root, ["record", kind], *((prompt, keys + ENTER) for prompt, keys in dialogue.items()))
    assert typed_part(log(root)) == (
        f"- challenge: The Sludge Flood\n  gangs: [{CHOIR}, {EELS}]\n"
        "- decree: Rain\n  levels: {The Sprawl: 2}\n  end_arc: yes\n"
        f"- end: Bye\n  honours:\n    Best: [{EELS}]\n"
    )


def test_a_doubtful_game_is_asked_about_and_nothing_else_is(tmp_path):
    root = campaign(tmp_path)
    record(root, "challenge", *BATTLE[1:], "--at", "Lock Nine")
    converse(root, ["record", *BATTLE, "--winner", EELS], ("Another game, which settles no challenge", DOWN + ENTER))
    assert "pick_up: yes" in log(root) and status(root)["challenges"]
    converse(root, ["record", *BATTLE, "--winner", CHOIR, "--pick-up"], ("It corrects 1.2: Iron Eels beat", ENTER))
    assert (log(root).count("- battle"), named(status(root)["gangs"], CHOIR)["won"]) == (1, 1)


def test_a_correction_with_no_options_asks_what_is_to_change(tmp_path):
    root = campaign(tmp_path)
    record(root, *BATTLE, "--winner", EELS)
    converse(
        root,
        ["correct", "1.1"],
        ("Nothing more", DOWN * 2 + ENTER),
        ("Winner, or draw:", "choir" + ENTER),
        ("Nothing more", UP + ENTER),
        ("Gutter Choir: Won 1 (was 0)", ""),
        ("Correct it?", ENTER),
    )
    assert typed_part(log(root)).endswith(f"winner: {CHOIR}\n")


def test_a_gang_is_added_by_prompts(tmp_path):
    root = campaign(tmp_path)
    dialogue = [("Name:", "Rats"), ("Player:", "Bo"), ("House:", ""), ("Colour:", "#aa3300")]
    converse(root, ["record", "gang"], *((prompt, keys + ENTER) for prompt, keys in dialogue))
    assert (root / "gangs.yaml").read_text().endswith('- name: Rats\n  player: Bo\n  colour: "#aa3300"\n')


def test_an_entry_can_be_pasted_into_the_terminal(tmp_path):
    root = campaign(tmp_path)
    converse(root, ["record", "-"], ("Paste the text", f"```\n- leave: {EELS}\n```\n{CTRL_D}"))
    assert log(root) == f"- leave: {EELS}\n"


def test_ctrl_c_writes_nothing(tmp_path):
    root = campaign(tmp_path)
    before = snapshot(root)
    said = converse(root, ["record", "forfeit"], ("Who gave up:", "ash" + ENTER), ("To whom:", CTRL_C), code=1)
    assert "Traceback" not in said
    assert snapshot(root) == before


def test_pair_and_advance_ask_before_they_write(tmp_path):
    root = campaign(tmp_path)
    converse(root, ["pair"], ("Write these challenges?", ENTER))
    converse(root, ["advance"], ("Close cycle 1 anyway?", "y" + ENTER), ("Carry the open challenges over?", ENTER))
    assert log(root, 2) == log(root, 1) != ""


def test_a_pasted_chat_asks_which_version_is_right_and_confirms_what_is_no_result(tmp_path):
    root, chat = campaign(tmp_path / "club"), tmp_path / "chat.txt"
    results = (f"- {{battle: Brawl, gangs: [{CHOIR}, {EELS}], winner: {gang}}}" for gang in (CHOIR, EELS))
    chat.write_text("\nno, it was\n".join((*results, f"- leave: {CHOIR}", f"- leave: {WIDOWS}")))
    converse(
        root,
        ["record", str(chat)],
        ("It is one game", ENTER),
        ("Result: which is right?", DOWN + ENTER),
        ("File it?", ENTER),
        ("File it?", "y" + ENTER),
    )
    assert f"winner: {EELS}" in log(root) and log(root).count("- ") == 2 and f"leave: {WIDOWS}" in log(root)


def test_each_conflict_in_a_chat_is_asked_by_itself_and_what_is_left_out_is_not_asked_again(tmp_path):
    win = {"battle": "Turf War", "gangs": [CHOIR, EELS], "winner": EELS}
    other = {"battle": "Brawl", "gangs": [CHOIR, WIDOWS], "winner": WIDOWS}
    ours = sent(win, gains={EELS: {"reputation": 2}}, report="Ours.")
    theirs = sent(win, winner=CHOIR, gains={EELS: {"reputation": 1}}, report="Theirs.")
    chat = whatsapp_export(ours, theirs, sent(other), sent(other, winner=CHOIR))
    root = write(campaign(tmp_path), {"chat.txt": chat})
    converse(
        root,
        ["record", "chat.txt"],
        (f"Result: {EELS} won (line 2), or {CHOIR} won (line 3)", ""),
        ("It is one game", ENTER),
        ("Result: which is right?", DOWN + ENTER),
        (f"Reputation of {EELS}: which is right?", ENTER),
        ("They are separate games", DOWN + DOWN + ENTER),
    )
    [battle] = (entry.event for entry in load(root).now.battles)
    assert (battle.winners, battle.gains, battle.report) == ((CHOIR,), {EELS: {"reputation": 2}}, "Ours.\n\nTheirs.")
    assert record(root, stdin=chat).count("Left out") == 2
