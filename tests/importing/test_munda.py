import copy
import json
import random
from datetime import UTC, datetime, timedelta

import pytest
from markdown_it import MarkdownIt

import support
from munda_exports import NAMES, battle, export, gang, place, ref
from sumptide.load import load
from trials import as_json


@pytest.fixture
def attempt(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(data, *args):
        (tmp_path / "export.json").write_bytes(data if isinstance(data, bytes) else json.dumps(data).encode())
        return support.run("import", "munda", "export.json", *args)

    return run


@pytest.fixture
def imported(attempt, tmp_path):
    def run(data, *args):
        result = attempt(data, *args)
        assert (result.exit_code, result.stderr) == (0, "")
        return load(tmp_path / "rust-never-sleeps"), " ".join(result.stdout.split())

    return run


def fought(loaded):
    return [(state.cycle, entry.event) for state in loaded.states for entry in state.battles]


def holders(state):
    return {each["key"]: each["holder"] for each in as_json(state)["territories"]}


def test_gangs_come_with_their_details_and_munda_manager_gets_its_credit(imported):
    loaded, said = imported(export(gangs=[gang("m", colour="#AA3300"), gang("k"), gang("w", status="PENDING")]))
    assert [(g.name, g.player, g.house, g.colour) for g in loaded.campaign.gangs.values()] == [
        ("Rust Moths", "pat", "House Orlock", "#aa3300"),
        ("Kettle: Boilers #1", "pat", "House Orlock", None),
    ]
    assert "Munda Manager" in loaded.campaign.settings.credit
    assert '"Wire Nuns" is left out' in said
    assert "Wire Nuns" in (loaded.folder.root / "private/import.md").read_text("utf-8")


@pytest.mark.parametrize("participants", ['[{"gang_id": "m"}, {"gang_id": "k"}]', [{"gang_id": "k"}], None, "", "null"])
def test_participants_may_be_text_a_list_or_absent(imported, participants):
    loaded, _ = imported(export(battle(participants=participants, attacker=ref("m"), defender=ref("k"))))
    assert set(fought(loaded)[0][1].gangs) == {NAMES["m"], NAMES["k"]}


def test_cycles_follow_from_the_start_and_their_length(imported):
    days = ["04-20", "05-04", "05-17", "05-18", "07-01"]
    battles = [battle(f"2026-{day}T19:02:11+00:00") for day in days]
    loaded, said = imported(export(*battles), "--starts", "2026-05-04", "--cycle-days", 14)
    assert [cycle for cycle, _ in fought(loaded)] == [1, 1, 1, 2, 5]
    assert "1 battle from before its date" in said and "--cycle-days" not in said


def test_the_start_and_length_are_assumed_aloud(imported):
    loaded, said = imported(export(battle("2026-05-08T19:02:11+00:00")))
    assert loaded.now.cycle == 2
    assert "starts on 1 May 2026" in said and "lasts 7 days" in said and "--timezone" in said


@pytest.mark.parametrize(
    ("moment", "args", "day"),
    [
        ("07T22:00:00", ["--timezone", "Europe/Warsaw"], 8),
        ("07T22:00:00", ["--timezone", "UTC"], 7),
        ("07T18:30:00", ["--timezone", "+05:30"], 8),
        ("08T02:41:07", ["--timezone", "UTC-5"], 7),
        ("07T22:00:00", [], 8),
        ("07T12:00:00", [], 8),
        ("07T07:00:00", [], 7),
        ("07T22:41:07", [], 7),
    ],
)
def test_a_date_is_the_reporter_s_own(imported, moment, args, day):
    loaded, _ = imported(export(battle(f"2026-05-{moment}+00:00")), *args)
    assert [(cycle, event.date.day) for cycle, event in fought(loaded)] == [(1 + (day > 7), day)]


def test_battles_of_one_day_keep_their_order(imported):
    battles = battle(at="1"), battle(at="1", winner="k")
    loaded, said = imported(export(*battles, places=[place("1", "Still", "k")]))
    assert [event.takes for _, event in fought(loaded)] == [NAMES["m"], NAMES["k"]]
    assert "grant" not in said


def test_a_claimer_counts_only_where_something_was_at_stake(imported):
    loaded, _ = imported(export(battle(), places=[place("1", "Still")]))
    assert (fought(loaded)[0][1].takes, holders(loaded.now)) == (None, {"Still": None})


@pytest.mark.parametrize("count", [99, 100, 250])
def test_every_battle_is_kept_and_exactly_100_is_warned_of(imported, count):
    start = datetime(2026, 5, 2, 19, 1, tzinfo=UTC)
    loaded, said = imported(export(*(battle((start + timedelta(n)).isoformat()) for n in range(count))))
    assert len(fought(loaded)) == count
    assert ("exactly 100" in said) == (count == 100)


def test_winners_are_preferred_and_draws_are_listed(imported):
    allies = battle(gangs="mkw", winners=[ref("k"), ref("w")], winner="k", at="1", territory_claimer=ref("w"))
    older = battle(winners=None)
    loaded, said = imported(export(allies, older, battle(winner=None, at="1"), places=[place("1", "Still", "w")]))
    assert [event.winners for _, event in fought(loaded)] == [(NAMES["k"], NAMES["w"]), (NAMES["m"],), ()]
    assert said.count("Confirm this draw") == 1 and "4 May 2026 (cycles/001.yaml)" in said
    assert (holders(loaded.now), loaded.now.due) == ({"Still": "Wire Nuns"}, [])


def test_gangs_that_left_keep_their_record_and_leave(imported):
    battles = battle(gangs="xm", winner="x", at="1"), battle("2026-05-20T19:02:11Z", gangs="yzk", winner="k")
    loaded, said = imported(export(*battles, places=[place("1", "Still")]))
    left = {key: record.played for key, record in loaded.now.gangs.items() if not record.active}
    assert left == {"Gone Fishing": 1, "Unknown gang 1": 1, "Unknown gang 2": 1}
    assert not loaded.states[0].gangs["Gone Fishing"].active and "no longer a member" in said


def test_shared_and_reserved_names_are_told_apart(imported):
    gangs = [gang("m", name="The Rats"), gang("k", name="rats"), gang("w", name="Draw"), gang("x", name="Rats 1")]
    places = [place("1", "Still", "k"), place("2", "Still", "m")]
    loaded, _ = imported(export(battle(gangs="mkw", at="2"), gangs=gangs, places=places))
    assert list(loaded.campaign.gangs) == ["The Rats 2", "rats 3", "Draw (gang)", "Rats 1"]
    assert holders(loaded.now) == {"Still 1": "rats", "Still 2": "The Rats"}


def test_today_s_holders_and_totals_are_reached_whatever_the_caps(imported):
    places = [place(str(n), f"Lock {n}", "m") for n in range(5)] + [place("5", "Sold", "w"), place("6", "Lost")]
    resources = [{"resource_name": "Guild $crip", "quantity": 3}, {"resource_name": "Won", "quantity": 1}]
    gangs = [gang("m", reputation=9, resources=resources), gang("k", reputation=-1), gang("w")]
    data = export(*(battle(at=each["id"]) for each in places), gangs=gangs, places=places)
    loaded, said = imported(data, "--zone", "district")
    assert list(holders(loaded.now).values()) == ["Rust Moths"] * 5 + ["Wire Nuns", None]
    assert loaded.now.gangs["Rust Moths"].counters == {"reputation": 9, "guild_crip": 3, "won_held": 1}
    assert loaded.now.rules.counters["guild_crip"].name == "Guild $crip"
    assert "in The Drowned District and has no income" in said


def test_a_pack_with_no_map_takes_the_battles_and_its_own_counters(imported):
    gangs = [gang("m", resources=[{"resource_name": "Exploration Points", "quantity": 2}]), gang("k")]
    loaded, said = imported(export(battle(at="1"), gangs=gangs, places=[place("1", "Still")]), "--rules", "underhells")
    assert (len(fought(loaded)), as_json(loaded.now)["progress"]["points"]) == (1, 2)
    assert "no map" in said and "Archeo-hunters or Malstrain" in said


def test_odd_battles_are_kept_and_pointed_out(imported):
    battles = [battle(scenario=name) for name in ("13. escape the pit!", "Sealing the Seep", None)]
    loaded, said = imported(export(*battles, battle(at="deleted"), battle(gangs="m")))
    names = ["Escape the Pit!", "Sealing the Seep (imported)", "Unnamed battle", "Pipe Dream"]
    assert [event.scenario for _, event in fought(loaded)] == names
    assert loaded.now.entries[-1].event.note == "Rust Moths played Pipe Dream."
    assert "since been deleted" in said and "a note, not a result" in said and "`climax`" in said


def test_text_stays_text(imported):
    note = "![x](nowhere.png) *a* <b> &amp;\n# D3*10\x00\ud800"
    html = "<p>Tea &amp; <b>[cake](x)</b></p><script>alert(1)</script><![odd]><p>&lt;img src=x&gt;"
    loaded, _ = imported(export(battle(note=note), note=html))
    render = MarkdownIt().render
    assert render(fought(loaded)[0][1].report) == "<p>![x](nowhere.png) *a* &lt;b&gt; &amp;amp;\n# D3*10</p>\n"
    page = render((loaded.folder.root / "pages/welcome.md").read_text("utf-8"))
    assert page == "<h1>Welcome</h1>\n<p>Tea &amp; [cake](x)</p>\n<p>&lt;img src=x&gt;</p>\n"


@pytest.mark.parametrize(
    ("data", "args", "code", "message"),
    [
        (b'{\n"campaign": ', [], 1, "export.json:2: this is not JSON"),
        (b"[" * 100_000, [], 1, "this is not JSON"),
        (b"\xff\xfe{}", [], 1, "not UTF-8"),
        ([], [], 1, "not a campaign's export"),
        ({"gang": {}}, [], 1, "not a campaign's export"),
        (export() | {"members": 3}, [], 1, "`members` should be a list"),
        (export(battle("soon")), [], 1, "`battle_logs[0].created_at` should be a date"),
        (export(battle(participants="[{")), [], 1, "`battle_logs[0].participants` cannot be read"),
        (export(battle("2900-01-01T00:00:00Z")), [], 1, "past the limit of 10,000"),
        (export(gangs=[gang(str(n)) for n in range(501)]), [], 1, "so nothing was written"),
        (export(), ["--zone", "Attic"], 1, 'no zone is called "Attic"'),
        (export(), ["--to", "."], 1, "not an empty folder"),
        (export(), ["--timezone", "Europe"], 2, "not a time zone"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_is_explained_and_leaves_nothing(attempt, tmp_path, data, args, code, message):
    result = attempt(data, *args)
    assert message in result.stderr
    assert (result.exit_code, [path.name for path in tmp_path.iterdir()]) == (code, ["export.json"])


def test_a_damaged_export_is_imported_or_explained(attempt, tmp_path):
    def spots(node):
        for key in list(node) if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ():
            yield node, key
            yield from spots(node[key])

    sound = export(battle(at="1"), battle(gangs="xk", winner=None), places=[place("1", "Still", "w")], note="<p>Hi")
    junk = [None, "", "~", "<<", "nobody", "a\nb: c", "x" * 900, 7, 1e300, True, [], [None], {}, {"id": "q"}]
    dice, codes = random.Random(1), set()
    for n in range(80):
        data = copy.deepcopy(sound)
        node, key = dice.choice(list(spots(data)))
        node[key] = dice.choice(junk)
        result = attempt(data, "--to", f"c{n}")
        codes.add(result.exit_code)
        assert (tmp_path / f"c{n}").exists() == (result.exit_code == 0)
        assert result.exit_code == 0 or "export the campaign again" in result.stderr
    assert codes == {0, 1}


def dominion(*battles, **parts):
    return export(*battles, campaign_type_name="Dominion Campaign", **parts)


def week(number):
    return (datetime(2026, 5, 2, 19, 1, tzinfo=UTC) + timedelta(weeks=number - 1)).isoformat()


@pytest.mark.parametrize(
    ("kind", "args", "pack", "words"),
    [
        ("Dominion Campaign", [], "dominion", "so it is run as Dominion"),
        ("Underhells Campaign", [], "underhells", "so it is run as The Underhells"),
        ("Uprising Campaign", [], "uprising", "so it is run as Uprising"),
        ("Succession Campaign", [], "deepening", '"Succession Campaign", and it is run as The Deepening.'),
        (None, [], "deepening", "gives no type"),
        ("Dominion Campaign", ["--zone", "Sump"], "deepening", "and it is run as The Deepening"),
        ("Dominion Campaign", ["--rules", "underhells"], "underhells", "Incursion"),
    ],
)
def test_the_rules_go_by_the_export_s_type_and_it_says_so(imported, kind, args, pack, words):
    loaded, said = imported(export(campaign_type_name=kind), *args)
    assert loaded.campaign.settings.rules == pack and words in said


@pytest.mark.parametrize(("last", "ruined"), [(1, [True, False]), (6, [True, True])])
def test_an_uprising_export_brings_its_ruins_and_holders_and_stakes_nothing(imported, last, ruined):
    places = [place("1", "Ash Gate", "m", ruined=True), place("2", "Hab Level", "k")]
    logs = (battle(at="1"), battle(week(last)))
    loaded, _ = imported(export(*logs, campaign_type_name="Uprising Campaign", places=places))
    now = as_json(loaded.now)["territories"]
    assert [each["ruined"] for each in now] == ruined and now[0]["holder"] == NAMES["m"]
    assert loaded.problems == []


def test_a_dominion_export_brings_homes_types_and_the_rosters_figures(imported):
    gangs = [gang("m", reputation=5, rating=1140, wealth=1175), gang("k")]
    homes = [place(id_, "Settlement", id_, default_gang_territory=True) for id_ in "mk"]
    places = [*homes, place("1", "07. Mine Workings", "m"), place("2", "Our Shed")]
    loaded, said = imported(dominion(battle(at="1"), battle(at="k"), gangs=gangs, places=places))
    now = as_json(loaded.now)
    assert [(each["home"], each["income"]["max"]) for each in now["territories"]] == [
        (NAMES["m"], 60),
        (NAMES["k"], 60),
        (None, 60),
        (None, 0),
    ]
    figures = [[each["counters"][key] for key in ("reputation", "rating", "wealth")] for each in now["gangs"]]
    assert figures == [[5, 1140, 1175], [0, 0, 0]]
    assert "a home, which is never staked" in said and 'no boons for "Our Shed"' in said


def test_no_battle_is_lost_to_a_downtime_or_to_the_end(imported):
    loaded, said = imported(dominion(*(battle(week(n)) for n in (1, 4, 6, 10))))
    assert "".join(state.phase[0] for state in loaded.states) == "OOOODTTTTT"
    assert loaded.now.gangs[NAMES["m"]].won == 4 and "cycles 4, 9 and 10" in said


def test_what_is_first_fought_for_in_takeover_starts_with_its_defender(imported):
    loaded, _ = imported(dominion(battle(week(5), at="1", defender=ref("k")), places=[place("1", "Tunnels", "m")]))
    assert [holders(state)["Tunnels"] for state in loaded.states[-2:]] == [NAMES["k"], NAMES["m"]]


def test_an_unplayed_game_stays_an_open_challenge_and_an_empty_slot_is_nothing(imported):
    blank = {"winner": None, "scenario": ""}
    logs = battle(at="1", **blank), battle(gangs="mx", **blank), battle(week(2)), battle(week(3), gangs="m", **blank)
    loaded, said = imported(dominion(*logs, places=[place("1", "Tunnels")]))
    assert [(each.gangs, each.at) for each in loaded.now.challenges] == [((NAMES["m"], NAMES["k"]), "Tunnels")]
    assert [entry.event.kind for state in loaded.states for entry in state.entries] == ["battle", "challenge", "stats"]
    assert loaded.now.cycle == 2 and "Confirm this draw" not in said


def test_a_resource_that_nobody_has_yet_gets_its_counter(imported):
    loaded, _ = imported(export() | {"resources": [{"resource_name": "Rations"}]})
    assert loaded.now.rules.counters["rations"].name == "Rations"


def test_captives_are_taken_in_the_last_battle_against_their_captor(imported):
    captives = [{"fighter_name": "Olek", "original_gang_id": of, "holding_gang_id": "m"} for of in "kkx"]
    loaded, said = imported(dominion(battle(), battle(week(2), gangs="kw", winner="k")) | {"captives": captives})
    assert as_json(loaded.now)["captives"] == [
        {"name": "Olek", "of": NAMES["k"], "by": NAMES["m"], "value": None, "since": 1}
    ]
    assert said.count("is left out") == 2


@pytest.mark.parametrize(
    ("kind", "pack"),
    [("Core Campaign", "skirmish"), ("Law and Misrule Campaign", "misrule"), ("Uprising Campaign", "uprising")],
)
def test_each_type_of_campaign_arrives_as_its_pack_with_todays_totals(imported, kind, pack):
    gangs = [gang("m", reputation=7, resources=[{"resource_name": "Meat", "quantity": 2}]), gang("k", reputation=1)]
    places = [place("t", "Old Ruins", "m")]
    loaded, _ = imported(export(battle(at="t"), gangs=gangs, places=places, campaign_type_name=kind))
    assert loaded.campaign.settings.rules == pack
    assert [loaded.now.measure(NAMES["m"], key) for key in ("reputation", "meat")] == [7, 2]
