"""YAML as people type it, in each kind of file."""

from datetime import date

import pytest

from trials import CHOIR, EELS, battle, loaded, now, problems, refused

PACK = "progression: tide\ntop_level: 1\nzones: {Vale: {}}\nschedule: {rising: {name: Up, rows: {1: 0}}}\n"
OWN = {"rules": "pack"}

# A file with a place for a name on its second line, and where that name turns up.
HOMES = {
    "campaign.yaml": ("rules: deepening\nname: {}\n", {}, lambda it: it.campaign.settings.name),
    "gangs.yaml": ("- player: Ada\n  name: {}\n- name: Bob's Lot\n", {}, lambda it: next(iter(it.campaign.gangs))),
    "territories.yaml": ("- zone: Sump\n  boon: {}\n  name: A\n", {}, lambda it: it.campaign.territories["A"].boon),
    "cycles/001.yaml": ("- note: First\n- note: {}\n", {}, lambda it: it.now.entries[1].event.note),
    "rules.yaml": ("bonus:\n  name: {}\n", {}, lambda it: it.now.rules.bonus.name),
    "pack/pack.yaml": (
        "source: Us\nname: {}\n" + PACK.replace("{", "{{").replace("}", "}}"),
        OWN,
        lambda it: it.now.rules.name,
    ),
    "scenarios/raid.yaml": ("players: 2\nname: {}\n", {}, lambda it: list(it.now.rules.scenarios)[-1]),
}
in_each_file = pytest.mark.parametrize("file", HOMES)


def read(file, content):
    _, options, find = HOMES[file]
    return find(loaded({file: content}, cycles=0, **options))


def with_value(file, value):
    return HOMES[file][0].format(value)


def refused_in(file, content, line, *words):
    refused({file: content}, f"{file}:{line}", *words, cycles=0, **HOMES[file][1])


@in_each_file
@pytest.mark.parametrize(
    "value", ["Off", "null", "1984", "2:1", "007", "+1", "1e3", "2026-03-07", "C#", "Туман <b> @all"]
)
def test_a_value_stays_the_text_that_was_typed(file, value):
    assert read(file, with_value(file, value)) == value


@in_each_file
@pytest.mark.parametrize(
    "value",
    [
        "Hab Block #7",
        "#aa3300",
        "!Kung",
        "&Co",
        "&Co Ltd",
        "'Ere We Are",
        "**Free** reroll",
        "Round 2: it fell",
        "@home",
        "- 1 to hit",
        "[Redacted] Crew",
        "{{ 7*7 }}",
        "> 9000",
    ],
)
def test_a_value_that_needs_quotes_is_shown_with_them_and_then_reads_whole(file, value):
    refused_in(file, with_value(file, value), 2, f': "{value}"')
    assert read(file, with_value(file, f'"{value}"')) == value


@pytest.mark.parametrize(
    ("value", "advice"), [('"Mad" Dogs', "'\"Mad\" Dogs'"), (r'"C:\pack"', r"'C:\pack'"), (r'"a\bc"', r"'a\bc'")]
)
def test_quotes_and_backslashes_get_single_quotes(value, advice):
    refused_in("gangs.yaml", with_value("gangs.yaml", value), 2, advice)


@in_each_file
def test_a_hash_with_a_space_is_a_comment(file):
    assert read(file, with_value(file, "Hab Block # the seventh")) == "Hab Block"


@in_each_file
@pytest.mark.parametrize(
    "saved",
    [
        lambda text: "\ufeff" + text,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace("\n", " \t\n\n"),
        lambda text: f"---\n{text}...\n",
        lambda text: text.rstrip("\n"),
        lambda text: text.replace("name:", "Name :"),
    ],
)
def test_however_a_file_is_saved_it_reads_the_same(file, saved):
    assert read(file, saved(with_value(file, "Café 6”")).encode()) == 'Café 6"'


@in_each_file
@pytest.mark.parametrize(("encoding", "line"), [("cp1252", 2), ("utf-16", 1), ("utf-16-le", 1)])
def test_another_encoding_is_never_guessed(file, encoding, line):
    refused_in(file, with_value(file, "Café" if line == 2 else "Cafe").encode(encoding), line, "UTF-8")


@in_each_file
@pytest.mark.parametrize(
    ("indent", "name"), [("\t", "a tab"), ("\u00a0\u00a0", "a no-break space"), ("\u200b", "invisible")]
)
def test_a_wrong_indent_names_the_character(file, indent, name):
    first, second, rest = with_value(file, "A").split("\n", 2)
    refused_in(file, f"{first}\n{indent}{second.lstrip()}\n{rest}".encode(), 2, name)


@in_each_file
def test_a_key_that_is_there_twice_gives_both_lines(file):
    first, second, rest = with_value(file, "A").split("\n", 2)
    refused_in(file, "\n".join([first, second, second.replace("-", " ").upper(), rest]), 3, "on line 2")


@pytest.mark.parametrize("content", ["", "\n\n", "# Nothing yet\n", "---\n", "[]", "-\n", "\ufeff"])
def test_an_empty_file_is_like_none(content):
    result = loaded(dict.fromkeys([1, "rules.yaml", "territories.yaml", "gangs.yaml"], content))
    assert (result.now.entries, result.now.gangs, result.problems) == ([], {}, [])


@pytest.mark.parametrize(
    ("content", "line", "words"),
    [
        ("- name:A", 1, "a colon and a space"),
        ("- name = A", 1, "a colon and a space"),
        ("- name: A\n  player:B", 2, "type player: B"),
        ("- {name:A}", 1, "type name: A"),
        ("-name: A\n-name: B", 1, "after the dash"),
        ("– name: A\n– name: B", 1, "long dash"),
        ("* name: A\n* name: B", 1, "bullet"),
        ("Rats\nEels", 1, "runs on"),
        ("- Rats\n  - Eels", 1, "runs on"),
        ("- name: A\n    player Ada", 1, "runs on"),
        ("- name: A\n- player: B\n- house: C", 2, "a dash starts a new entry"),
        ("- name: A\n  player: B\n  name: C\n  player: D", 3, "put `- ` in front"),
        ("- name: A\n player: B", 2, "does not line up"),
        ("gangs:\n  - name: A", 1, "remove the line `gangs:`"),
        ("Rats:\n  player: A\nEels:\n  player: B", 1, "`- name: Rats`"),
        ("- {name: A, text: One, two}", 1, 'a comma cuts "two" off'),
        ("- {name: A, start: {credits: 1,000}}", 1, "without commas"),
        ("- name: A\n  aka: [B, C\n- name: D", 2, "never closed"),
        ("- name: A\n  aka: [#7]", 2, '["#7"]'),
        ("- name: [Redacted]", 1, '"[Redacted]"'),
        ("- name: A\n  text: We came #1\n    again", 2, '"We came #1"'),
        ("- name: A\n  text:\n  - one\n  - two", 3, "type |"),
        ("- name: A\n  start:\n  reputation: 1\n  credits: 2", 3, "belong under `start`"),
        ("- name: A\n---\n- name: B", 3, "second document"),
        ("- name: A\x1b", 1, "U+001B"),
        ("- name: \u200b", 1, "a name is missing"),
        ("<<<<<<< HEAD\n- name: A\n=======\n- name: B\n>>>>>>> theirs", 1, "keep whatever either one adds"),
        ("```yaml\n- name: A\n```", 1, "```"),
        (r"{\rtf1\ansi - name: A}", 1, "plain text"),
        ("- name: A\n- name: the a", 2, "also on line 1"),
        ("- name: A\n- {name: B, aka: A}", 2, "also on line 1"),
        ("- name: Nobody", 1, "a meaning of its own"),
        ("- name: A\n  roster: javascript:alert(1)", 2, "not a web address"),
        ("- name: A\n  roster: https://a[b/", 2, "not a web address"),
        ("- name: A\n  colour: sludge", 2, "not a colour"),
        ("- name: A\n  npc: maybe", 2, "neither yes nor no"),
        ("- name: A\n  start: {won: -1}", 2, "0 or more"),
        ("- name: A\n  start: {credits: 1.5}", 2, "not a whole number"),
    ],
)
def test_a_slip_in_a_list_makes_one_message_that_names_it(content, line, words):
    refused({"gangs.yaml": content}, f"gangs.yaml:{line}", words)


FIGHT = f"- battle: Ambush\n  gangs: [{CHOIR}, {EELS}]\n"


@pytest.mark.parametrize(
    ("content", "line", "words"),
    [
        (f"{FIGHT}  winer: {EELS}", 3, "did you mean `winner`?"),
        (f"{FIGHT}  champ: {EELS}", 3, "is not a key here"),
        (f"{FIGHT}  winner: tie", 3, 'type "draw"'),
        (f"{FIGHT}  draw: yes", 3, "`winner: draw`"),
        (f"{FIGHT}- winner: draw\n- date: 2026-03-07", 3, "a dash starts a new entry"),
        (f"{FIGHT}  winner: draw\n  note: Close!", 4, "`report:`"),
        (f"{FIGHT}  winner: draw\n  join: {EELS}", 4, "put `- ` in front"),
        (f"{FIGHT}  winner: draw\n  date: 2026-02-30", 4, "not a date"),
        (f"{FIGHT}  winner: draw\n  date: 03/04/2026", 4, "ambiguous"),
        (f"{FIGHT}  winner: draw\n  gains:\n    {EELS}:\n    credits: 2", 5, "indent"),
        (f"{FIGHT}  winner: draw\n  gains: {{{EELS}: {{credits:2}}}}", 4, "type credits: 2"),
        (f"{FIGHT.replace('battle', 'batle')}  winner: draw", 1, "did you mean `battle`?"),
        (f"- battle: Ambush\n  gangs: {CHOIR}, {EELS}\n  winner: draw", 2, f"[{CHOIR}, {EELS}]"),
        (f"- battle:\n    gangs: [{CHOIR}, {EELS}]\n    winner: draw", 1, "in place of a value"),
        ("- note: Hello\n  gangs: A\n  winner: A", 2, "nor is `winner` (line 3)"),
        ("- {purchase: A, buy: extra camp, camp: B}", 1, "does not say what happened"),
        ("events:\n  - note: Hello", 1, "remove the line"),
        ("- note:Hello", 1, "a colon and a space"),
        ("Nothing happened", 1, "does not say what happened"),
    ],
)
def test_a_slip_in_an_event_makes_one_message_that_names_it(content, line, words):
    refused({1: content}, f"cycles/001.yaml:{line}", words)


def test_keys_match_in_any_case_and_one_value_will_do_for_a_list():
    event = (
        now({1: f"{FIGHT}  Winner: iron eels\n  AT: the lock nine\n  scars: 4\n  date: 7 March 2026"}).entries[0].event
    )
    assert (event.winner, event.at, event.scars, event.date) == (
        (EELS,),
        "Lock Nine",
        ("Toxic Spill",),
        date(2026, 3, 7),
    )


def test_a_block_of_text_may_hold_anything():
    text = "Round 2: **ouch** #1\n\t- tabs\n```\n• note: x\n<<<<<<< y"
    assert now({1: ("- note: |\n    " + text.replace("\n", "\n    ")).encode()}).entries[0].event.note == text


def test_what_programs_write_is_read_too():
    long = "Very " * 15 + "Long Name"
    gangs = f"- name: {long}\n    Indeed\n  start: &start\n    credits: 5\n"
    gangs += "- <<: {player: Ada}\n  name: B\n  start: *start"
    assert list(now({"gangs.yaml": gangs}).gangs.items())[1][1].counters == {"credits": 5}
    assert (
        now({1: '[{"battle":"Ambush","gangs":[Gutter\n  Choir,"Iron Eels"],"winner":"draw"}]'}).gangs[CHOIR].drawn == 1
    )


def test_a_known_scenario_is_linked_a_near_miss_is_warned_of_and_any_other_will_do():
    result = loaded(
        {1: "".join(battle(scenario=name) for name in ("rising sludge royale", "Escape the Pitt", "Ambush"))}
    )
    assert [entry.event.scenario for entry in result.now.entries] == ["The Sludge Flood", "Escape the Pitt", "Ambush"]
    assert [(each.place.line, 'did you mean "Escape the Pit!"' in each.message) for each in result.problems] == [
        (2, True)
    ]


def test_every_problem_comes_in_one_pass():
    files = {
        "gangs.yaml": f"- name: {CHOIR}\n  colour: #aa3300\n- name: {EELS}\n  house: !Kung\n  palyer: Ada",
        "territories.yaml": "- {name: Lock Nine, zone: Distrikt}\n- {name: Weir, zone: Sump, income: lots}",
        1: battle(at="Lock Nine", date="soon") + battle("Nemo") + f"- leave: {EELS}\n",
        2: "- note: Round 2: ouch\n" + battle(),
    }
    assert [message.split(": ")[0] for message in problems(files, settings="paper: A3")] == [
        "campaign.yaml:3",
        *("cycles/001.yaml:1", "cycles/001.yaml:2", "cycles/002.yaml:1", "cycles/002.yaml:2"),
        *("gangs.yaml:2", "gangs.yaml:4", "gangs.yaml:5"),
        *("territories.yaml:1", "territories.yaml:2"),
    ]


@pytest.mark.parametrize(
    "files",
    [
        {"gangs.yaml": f"- name: {CHOIR}\n player: x\n- name: {EELS}"},
        {"gangs.yaml": f"- name: {CHOIR}\n- name: Steel Eels"},
        {"gangs.yaml": f"- name: {CHOIR}\n- nmae: {EELS}"},
        {"gangs.yaml": f"- name: {CHOIR}\n- {{name: The Eels of Iron, nickname: {EELS}}}"},
        {"gangs.yaml": ""},
        {"territories.yaml": "- {name: Lock Nine, zone: Nowhere}"},
        {"rules.yaml": "zones: ["},
        {"campaign.yaml": "name: Trial\nrules: depening"},
    ],
)
def test_a_fault_in_what_the_log_names_is_not_repeated_for_each_entry(files):
    assert len(problems(files | dict.fromkeys((1, 2, 3), battle(at="Lock Nine", scars=3)))) == 1
