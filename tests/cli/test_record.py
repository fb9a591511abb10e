import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from PIL import Image

from command_support import (
    BATTLE,
    BOTH,
    CHOIR,
    EELS,
    WIDOWS,
    done,
    log,
    named,
    own_files,
    record,
    refused_record,
    status,
    typed_part,
)
from sumptide.commands.kinds.catalogue import kinds
from sumptide.load import load
from sumptide.model.names import fold
from sumptide.model.scalars import parse_name, parse_text
from support import campaign, run, write

ORCHARD = ("--at", "Cable Orchard")
WIN = (*BATTLE, *ORCHARD, "--winner", EELS)
DOWNTIME = {1: "- award: Finds\n  gains: {Gutter Choir: {exploration: 12}}\n", 2: ""}


@pytest.fixture
def root(tmp_path):
    return campaign(tmp_path)


def test_a_battle_is_written_with_its_level_and_taker_and_says_what_followed(tmp_path):
    root = campaign(tmp_path, cycles=21)
    typed = (
        "battle",
        "escape the pit!",
        "--gangs",
        "gutter  choir",
        "--gangs",
        "the iron eels",
        "--at",
        "cable orchard",
    )
    said = record(root, *typed, "--winner", "IRON EELS", "--scars", 4, "--date", "7 March 2026")
    assert said.startswith("Cycle 21: Iron Eels beat Gutter Choir in Escape the Pit! at Cable Orchard\n")
    assert "Iron Eels take Cable Orchard." in said
    assert "Toxic Spill: it is now at level 4." in said
    assert log(root, 21).splitlines() == [
        "- battle: Escape the Pit!",
        "  at: Cable Orchard",
        "  gangs: [Gutter Choir, Iron Eels]",
        "  winner: Iron Eels",
        "  scars: [4]",
        "  date: 2026-03-07",
        "  as_played: {cycle: 21, at: Cable Orchard, gangs: [Gutter Choir, Iron Eels], winner: [Iron Eels], "
        "held_by: nobody, takes: Iron Eels, level: 3}",
        "  game: db30e6",
    ]


@pytest.mark.parametrize(
    ("rules", "files", "args", "written"),
    [
        ("deepening", {}, ("challenge", "Turf War", "--gangs", f"[{CHOIR}, {EELS}]"), f"gangs: [{CHOIR}, {EELS}]"),
        (
            "deepening",
            {},
            (*BATTLE, *ORCHARD, "--winner", "draw", "--scars", "none"),
            "winner: draw\n  scars: []",
        ),
        ("deepening", {}, (*BATTLE, "--gangs", WIDOWS, "--draw", EELS, "--draw", CHOIR), f"draw: [{EELS}, {CHOIR}]"),
        (
            "deepening",
            {},
            (*WIN, "--hazard", 2, "--takes", CHOIR, "--level", 4),
            f"takes: {CHOIR}\n  hazard: 2\n  level: 4",
        ),
        ("deepening", {}, (*WIN, "--gains", f"{EELS}: reputation=-1, Credits 40"), "{reputation: -1, credits: 40}"),
        ("deepening", {}, ("forfeit", CHOIR, "--to", EELS, *ORCHARD), f"held_by: nobody, takes: {EELS}}}"),
        ("deepening", {}, ("climax", *BOTH, "--winner", EELS, "--early"), "- climax: Sealing the Seep\n"),
        ("deepening", {21: ""}, ("designate", "--territories", "Cable Orchard"), "- designate: Flooded\n"),
        ("deepening", {1: f"- {{grant: Lock Nine, to: {EELS}}}"}, ("grant", "Lock", "--to", "nobody"), "to: nobody\n"),
        ("deepening", {}, ("leave", EELS), f"- leave: {EELS}\n"),
        ("deepening", {1: f"- leave: {EELS}"}, ("join", EELS), f"- join: {EELS}\n"),
        ("deepening", {}, ("award", "Paint", "--gains", f"{EELS}: {{credits: 5}}"), f"{EELS}: {{credits: 5}}"),
        ("deepening", {}, ("decree", "Rain", "--levels", "sump=3", "--end-arc"), "{The Sump: 3}\n  end_arc: yes"),
        ("deepening", {}, ("amend", "Fewer", "--rules", "zones: {The Sump: {cap: 2}}"), "The Sump: {cap: 2}"),
        ("deepening", {}, ("opens", "25/03/2026"), "- opens: 2026-03-25\n"),
        (
            "deepening",
            {},
            ("end", "Over", "--honours", f"Best={EELS}", "--honours", f"Best={CHOIR}"),
            f"Best: [{EELS}, {CHOIR}]",
        ),
        ("deepening", {}, ("opens", "2026-09-05", "--for-cycle", 4), "- opens: 2026-09-05\n  for_cycle: 4\n"),
        ("deepening", {}, ("stats", "eels: rating=1250, wealth=1400"), f"{EELS}: {{rating: 1250, wealth: 1400}}"),
        ("deepening", {}, (*WIN, "--stats", "eels: rating=900"), f"- stats:\n    {EELS}: {{rating: 900}}"),
        ("deepening", {}, ("collect", "eels=70"), f"- collect: {{{EELS}: 70}}"),
        ("deepening", {}, ("story", "Dark", "--text", "No lights."), "- story: Dark\n  text: No lights.\n"),
        ("deepening", {}, ("challenge", "X", *BOTH, "--briefing", "Uphill."), "  briefing: Uphill.\n"),
        ("deepening", {}, ("death", "Vex", "--of", "eels"), f"- death: Vex\n  of: {EELS}\n"),
        ("underhells", {}, ("ally", EELS, "--side", "mal"), f"- ally: {EELS}\n  side: Malstrain\n"),
        ("underhells", {}, (*BATTLE, "--winner", EELS, "--points", "eels=3"), f"{EELS}: {{exploration: 3}}"),
        ("deepening", {}, ("note", "Round 2: the roof fell"), '- note: "Round 2: the roof fell"\n'),
        (
            "underhells",
            {},
            (*BATTLE, "--winner", EELS, "--sides", f"{EELS}=malstrain"),
            f"sides: {{{EELS}: Malstrain}}",
        ),
        ("underhells", {2: ""}, ("phase", "downtime"), "- phase: Downtime\n"),
        ("underhells", {2: "- phase: Downtime # mine"}, ("phase", "Incursion"), "- phase: Incursion # mine"),
        ("underhells", {}, ("camps", f"{EELS}=fallen crane"), f"- camps: {{{EELS}: Fallen Crane}}\n"),
        ("underhells", DOWNTIME, ("spend", CHOIR, "--buy", "equipment", "--points", 3), "buy: equipment\n  points: 3"),
    ],
)
def test_every_kind_is_recorded_by_options(tmp_path, rules, files, args, written):
    root = campaign(tmp_path, files, rules=rules)
    record(root, *args)
    assert written in log(root, load(root).now.cycle)


@pytest.mark.parametrize("kind", [*kinds(), "-"])
def test_every_kind_has_help_with_an_example(kind):
    assert f"Examples:\n    sumptide record {kind} " in done("record", kind, "--help")


def test_the_winner_alone_is_enough_for_an_open_challenge(root):
    record(root, "challenge", "Turf War", *BOTH, *ORCHARD)
    assert "Still due: The scar roll" in record(root, "battle", "--winner", EELS)
    assert status(root)["challenges"] == []
    assert named(status(root)["territories"], "Cable Orchard")["holder"] == EELS


def test_the_first_entry_of_a_campaign_adopted_midway_starts_its_first_file(tmp_path):
    root = campaign(tmp_path, cycles=0, settings="first_cycle: 12")
    record(root, "note", "Hello")
    assert log(root, 12) == "- note: Hello\n"


def test_a_file_keeps_its_name_and_every_byte(tmp_path):
    saved = "\ufeff---\r\n# Seventh\r\n  - note: Żółw   # so far".encode()
    root = campaign(tmp_path, {"cycles/7.yml": saved}, cycles=6)
    record(root, "leave", EELS)
    assert (root / "cycles/7.yml").read_bytes() == saved + b"\r\n  - leave: Iron Eels\r\n"
    assert not (root / "cycles/007.yaml").exists()


@pytest.mark.parametrize(
    ("args", "said"),
    [
        ((*BATTLE, "--winner", "Iron Eals"), '--winner: no gang is called "Iron Eals"; did you mean "Iron Eels"?'),
        ((*BATTLE, "--draw", EELS), "--draw: a draw needs two or more; name all who tied or, if all did, give draw as"),
        (
            (*BATTLE, "--winner", EELS, "--draw", CHOIR),
            "--winner: a battle cannot have both a winner and gangs that tied",
        ),
        (
            (*BATTLE, "--winner", EELS, "--scars", 3),
            "--scars: this needs to know where it happened; give the territory",
        ),
        ((*BATTLE, "--winner", EELS, "--points", "eels=3"), "--points: these rules have no use for this"),
        ((*WIN, "--photo", "nowhere.jpg"), "nowhere.jpg: there is no such file"),
        (("result.txt",), "result.txt: there is no such file"),
        ((*WIN, "--scars", 7), "type what the"),
        ((*WIN, "--cycle", 2), "there is no cycle 2"),
        (("climax", *BOTH, "--winner", EELS), "--early: the tide is not at its peak"),
        (("camps", "--roll"), "these rules have no `camps`"),
        (("designate", "--roll"), "no zone is waiting"),
        (("note", "a\x07b"), "invisible character (U+0007)"),
        (("note", "a\udcffb"), "invisible character (U+DCFF)"),
        (("amend", "Oops", "--rules", "zones: {The Sump: {cap: many}}"), '"many" is not'),
        (("scars", 4), "no battle of cycle 1 is waiting"),
        (("pick", "Sump"), "no climax has been fought"),
        (("gang", "iron eels"), 'gangs.yaml:2: "Iron Eels" is here already'),
        (("gang", "Rats", "--colour", "plaid"), "not a colour"),
        (("territory", "Pit", "--zone", "Moon"), 'no zone is called "Moon"'),
        (("rename", EELS, CHOIR), "is also on line"),
        (("rename", "Lock Nien", "Lock Ten"), 'did you mean "Lock Nine"?'),
    ],
)
def test_a_refused_entry_says_why_and_touches_nothing(root, args, said):
    assert said in refused_record(root, *args)


@pytest.mark.parametrize(
    ("args", "said"), [(("battle",), "SCENARIO, --gangs and --winner"), ((*WIN, "--gains", "3"), "type it like")]
)
def test_what_is_missing_outside_a_terminal_is_wrong_usage(root, args, said):
    assert said in refused_record(root, *args, code=2)


def test_mistakes_already_in_the_campaign_stop_an_entry_and_keep_their_lines(tmp_path):
    root = campaign(tmp_path, {1: "- leave: Nemo\n", 2: "- note: 'Ere\n"})
    assert [line.split()[0] for line in refused_record(root, "note", "x").splitlines()] == [
        "cycles/001.yaml:1:",
        "cycles/002.yaml:1:",
    ]


def test_a_folder_that_is_no_campaign_is_left_alone(tmp_path):
    assert "there is no campaign.yaml" in refused_record(tmp_path, "note", "x")
    assert list(tmp_path.iterdir()) == []


def test_a_challenge_that_is_settled_on_the_spot_gets_a_warning(root):
    record(root, *WIN)
    assert "already settles" in run("record", "challenge", "Turf War", *BOTH, "--campaign", root).stderr


def test_an_entry_that_a_build_would_refuse_is_refused(root):
    write(root, {"assets/fake.png": "not a picture"})
    assert "fake.png" in refused_record(root, *WIN, "--report", "![](assets/fake.png)")


def test_a_photo_is_cleaned_and_goes_into_the_report_and_undo_takes_it_out(root, tmp_path_factory):
    photo, exif = tmp_path_factory.mktemp("phone") / "IMG 1.jpg", Image.Exif()
    exif[0x0110] = "Phonemaker 9"
    Image.new("RGB", (60, 40), "teal").save(photo, exif=exif)
    before = own_files(root)
    record(root, *WIN, "--report", "Close.", "--photo", photo)
    [kept] = root.glob("assets/photos/*")
    assert b"Phonemaker" in photo.read_bytes() and b"Phonemaker" not in kept.read_bytes()
    assert load(root).now.entries[0].event.report == f"Close.\n\n![](assets/photos/{kept.name})"
    done("check", root, "--strict")
    done("undo", root)
    assert own_files(root) == before
    photo.write_text("no picture")
    assert str(photo) in refused_record(root, *WIN, "--photo", photo)


def test_roll_adds_only_the_missing_dice_and_says_what_fell(root):
    said = record(root, *BATTLE, *ORCHARD, "--winner", "draw", "--scars", 3, "--roll", "--seed", 5)
    [die] = [line[-2] for line in said.splitlines() if line.startswith("Rolled D6")]
    assert f"scars: [3, {die}]" in log(root)


def test_roll_chooses_the_floods(tmp_path):
    sprawl = "".join(f"- {{name: Hab {n}, zone: Sprawl}}\n" for n in range(5)) + "- {name: Pit, zone: Sump}"
    root = campaign(tmp_path, {"territories.yaml": sprawl}, cycles=21)
    count = int(record(root, "designate", "--roll").splitlines()[0][-2])
    assert sum(place["designations"] == ["Flooded"] for place in status(root)["territories"]) == count


def test_roll_deals_camps_to_those_without_and_draws_an_extra_one(tmp_path):
    root = campaign(tmp_path, DOWNTIME, rules="underhells")
    assert record(root, "camps", f"{EELS}=Fallen Crane", "--roll", "--cycle", 1).count("Rolled") == 2
    assert named(status(root, "--cycle", 1)["gangs"], EELS)["camps"] == ["Fallen Crane"]
    assert status(root, "--cycle", 1)["due"] == []
    assert "this needs --camp" in refused_record(root, "spend", CHOIR, "--buy", "extra camp", code=2)
    record(root, "spend", CHOIR, "--buy", "extra camp", "--roll")
    write(root, {3: ""})
    [camp] = named(status(root)["gangs"], CHOIR)["camps"]
    assert f"camp: {camp}\n" in log(root, 2)


def test_what_goods_come_to_is_rolled_on_request_a_die_for_each_point(tmp_path):
    root = campaign(tmp_path, DOWNTIME, rules="underhells")
    said = record(root, "spend", CHOIR, "--buy", "equipment", "--points", 3, "--roll", "--seed", 1)
    fell = [int(line.rstrip(".").split()[-1]) for line in said.splitlines() if line.startswith("Rolled D3×10")]
    assert len(fell) == 3 and log(root, 2).endswith(f"  worth: {sum(fell)}\n")


def test_a_scar_is_filled_in_on_the_battle_that_is_named(root):
    record(root, *WIN)
    record(root, *BATTLE, "--at", "Lock Nine", "--winner", "draw")
    assert "--battle: say which battle" in refused_record(root, "scars", 4, code=2)
    assert "Toxic Spill" in record(root, "scars", 4, "--at", "lock nine")
    assert record(root, "scars", "--roll").count("Rolled") == 2
    assert status(root)["due"] == []


def test_a_scar_of_an_earlier_cycle_needs_that_cycle_and_can_be_waived(root):
    record(root, *WIN)
    write(root, {2: ""})
    assert "--cycle: no battle of cycle 2 is waiting for its scars; for another cycle, give 1" in refused_record(
        root, "scars", "none"
    )
    record(root, "scars", "none", "--cycle", 1)
    assert typed_part(log(root)).endswith("  scars: []\n")


def test_a_late_pick_is_added_to_its_climax(tmp_path):
    root = campaign(tmp_path, cycles=26)
    record(root, "climax", *BOTH, "--winner", EELS)
    write(root, {27: ""})
    assert "The Sump will stand 1 lower" in record(root, "pick", "sump", "--champion", "Vex")
    assert log(root, 26).endswith("  pick: The Sump\n  champion: Vex\n")


def test_late_points_join_the_gains_that_a_battle_has(tmp_path):
    typed = f"- battle: X\n  gangs: [{CHOIR}, {EELS}]\n  winner: draw\n  gains:\n    eels: {{credits: 5}}\n"
    gangs = f"[{CHOIR}, {{name: {EELS}, aka: Eels}}]"
    root = campaign(tmp_path, {1: typed, "gangs.yaml": gangs}, rules="underhells")
    assert "3 of 6" in record(root, "points", f"{EELS}=2", f"{CHOIR}=1")
    assert log(root).endswith(f"    eels: {{credits: 5, exploration: 2}}\n    {CHOIR}: {{exploration: 1}}\n")


def test_a_gang_or_territory_added_midway_leaves_earlier_cycles_alone(root):
    record(root, "gang", "Founders", "--start", "reputation=2", "--colour", "#aa3300")
    assert log(root) == ""
    write(root, {2: ""})
    record(root, "gang", "Latecomers", "--player", "Bo")
    record(root, "territory", "Hab Block #7", "--zone", "sprawl", "--income", "d6 x 10", "--holder", "Founders")
    record(root, "territory", "Den", "--zone", "sprawl", "--holder", "Latecomers")
    then, now = status(root, "--cycle", 1), status(root)
    assert named(now["territories"], "Den")["holder"] == "Latecomers"
    assert (named(then["gangs"], "Latecomers")["active"], len(then["territories"])) == (False, 3)
    assert named(now["gangs"], "Latecomers")["active"]
    assert named(now["territories"], "Hab Block #7")["holder"] == "Founders"


@pytest.mark.parametrize("eels", ["Iron Eels", "name: Iron Eels # Bo's", "{name: Iron Eels, aka: Eels}"])
def test_a_renamed_gang_keeps_its_history(tmp_path, eels):
    root = campaign(tmp_path, {"gangs.yaml": f"- {CHOIR}\n- {eels}\n"})
    record(root, *WIN)
    typed = log(root)
    record(root, "rename", EELS, "Rust: Eels")
    record(root, "rename", "cable orchard", "Wire Orchard")
    assert named(status(root)["territories"], "Wire Orchard")["holder"] == "Rust: Eels"
    assert log(root) == typed


def test_a_gang_that_is_renamed_in_a_later_cycle_had_its_old_name_until_then(tmp_path):
    root = campaign(tmp_path, cycles=3)
    record(root, *WIN, "--cycle", 1)
    record(root, "rename", "eels", "Rust Eels")
    assert f"- name: Rust Eels\n  formerly: {{{EELS}: 2}}\n- name" in (root / "gangs.yaml").read_text()
    assert named(status(root)["territories"], "Cable Orchard")["holder"] == "Rust Eels"


PIECES = [*"-?:,[]{}#&*!|>'\"%@`~\\= \n.aŻ7\u00a0😀", ": ", " #", "---", "<<", "no", "The ", "6''", "e\u0301", "```"]
AWKWARD = st.lists(st.sampled_from(PIECES), min_size=1, max_size=5).map("".join).filter(str.strip)


@settings(max_examples=25, derandomize=True, database=None, deadline=None)
@given(AWKWARD, AWKWARD, AWKWARD, AWKWARD, st.sampled_from(["", "[{note: x}]", "\ufeff  - note: x\r\n"]))
def test_what_record_writes_reads_back_the_same(tmp_path_factory, gang, place, scenario, report, start):
    assume(fold(gang) not in ("", "the") and fold(place) not in ("", "the"))
    root = campaign(tmp_path_factory.mktemp("awkward"), {1: start.encode()})
    record(root, "gang", "--", gang)
    record(root, "territory", "--zone", "Sump", "--", place)
    result = (f"--gangs={gang}", f"--gangs={EELS}", f"--winner={gang}", f"--at={place}", f"--gains={gang}: credits=7")
    record(root, "battle", *result, f"--report={report}", "--", scenario)
    battle = load(root).now.entries[-1].event
    gang, place = parse_name(gang), parse_name(place)
    assert (battle.scenario, battle.report) == (parse_name(scenario), parse_text(report))
    assert (battle.gangs, battle.at, battle.as_played.takes, battle.gains) == (
        (gang, EELS),
        place,
        gang,
        {gang: {"credits": 7}},
    )
