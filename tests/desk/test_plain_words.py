"""The desk speaks of games and rules, and not of keys, lines and commands."""

import html
import re
import shutil
from urllib.parse import parse_qs, urlsplit

import pytest

from command_support import CHOIR, EELS
from desk_support import Visitor
from sumptide.commands.forms.form import Command, Form
from sumptide.commands.forms.topics import Topic
from sumptide.commands.kinds.catalogue import title_of
from sumptide.desk.plain_words import help_in_plain_words
from sumptide.desk.rule_edits import UNSHOWN
from sumptide.installed import MECHANISMS, rules_model
from sumptide.load import load
from sumptide.model.keys import keys_of, keys_within, whole
from sumptide.model.words import Words
from sumptide.reading.pack import CONTENT
from sumptide.reading.schemas import description
from support import campaign, write

INSIDES = re.compile(
    r"\b[a-z]+_[a-z_]+\b|\.(?:ya?ml|md)\b|\b[Ll]ine \d+|\bsumptide [a-z]+|`|(?<!\S)--[a-z]+|Markdown|YAML|assets/photos"
)
# The file editor shows files, and the other two start a server or lead away from the campaign.
NOT_SCREENS = ("edit", "files", "site")
EXAMPLES = sorted(path for path in (CONTENT / "campaigns").iterdir() if path.is_dir())


def words(page):
    """All that a page shows, with what is in its boxes, but for the campaign's own folder."""
    shown = re.sub(r"(?s)<head>.*?</head>|<code>[/A-Z][^<]*</code>", "", page.text)
    boxes = re.findall(r'<input[^>]*type="text"[^>]*value="([^"]*)"', shown)
    return " ".join(html.unescape(" ".join([re.sub(r"<[^>]+>", " ", shown), *boxes])).split())


def screens(desk):
    """Follow every link, but only one of each sort, such as one correction for each kind of entry."""
    waiting, seen = [desk.home], set()
    for address in waiting:
        page = desk.get(address)
        assert page.status_code in (200, 302, 409), address
        yield address.removeprefix(desk.home), page
        is_a_list = address in (desk.home, f"{desk.home}log")
        for link in map(html.unescape, re.findall(r'<a[^>]* href="([^"#]+)"', page.text)):
            parts, screen = urlsplit(link), urlsplit(link).path.removeprefix(desk.home)
            query = parse_qs(parts.query)
            sort = (screen, *query, *(step for step in query.get("at", ()) if step.islower()), *query.get("kind", ()))
            sort = screen if "remove" in query else (*sort, *query.get("entry", ())) if is_a_list else sort
            if link.startswith(desk.home) and screen not in NOT_SCREENS and sort not in seen:
                seen.add(sort)
                waiting.append(link)


def insides_shown(desk):
    found = ((address, words(page)) for address, page in screens(desk))
    return {text[max(0, m.start() - 40) : m.end() + 30]: at for at, text in found for m in INSIDES.finditer(text)}


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.name)
def test_no_screen_of_an_example_shows_a_key_a_line_or_a_command(tmp_path, example):
    root = shutil.copytree(example, tmp_path / "club")
    now = load(root).now
    (one, other), file = now.active[:2], root / f"cycles/{now.cycle:03}.yaml"
    kept = file.read_text("utf-8") if file.exists() else ""
    warnings = "\n- amend: Ours\n  rules: {post_cycle: {name: Afterwards}}\n- note: See [this](nowhere.md).\n"
    write(root, {file: kept + warnings, "pages/tips.md": "# Tips\n[Gone](gone)"})
    desk = Visitor(root)
    assert "Worth a look" in desk.get().text
    assert {text: at for text, at in insides_shown(desk).items() if "nowhere.md" not in text} == {}
    mistakes = f"""
- {{battle: X, gangs: [{one}, {other}], winner: Nobody Known}}
- {{battle: Y, gangs: [{one}]}}
- opens: 2030-01-01
- {{opens: 2030-01-02}}
- {{opens: 2030-01-03, for_cycle: 1}}
"""
    write(root, {file: kept + mistakes})
    assert "mistakes to mend" in desk.get().text and insides_shown(desk) == {}


def test_no_key_of_any_mechanism_is_described_by_other_keys_or_in_yaml():
    parts = {key.annotation for key in keys_within(whole(rules_model(MECHANISMS))) if key.shape == "part"}
    keys = ((part, key) for part in parts for key in keys_of(part).values() if key.name not in UNSHOWN)
    texts = (description(part, key.field) for part, key in keys)
    helps = (help_in_plain_words(each, Words.model_construct()) for each in texts)
    assert [each for each in helps if INSIDES.search(each) or re.search(r"\{.*:", each)] == []


def test_an_amendments_reason_is_corrected_without_its_rules_being_shown_or_lost(tmp_path):
    desk = Visitor(root := campaign(tmp_path, {1: "- {amend: Ours, rules: {top_level: 6}}"}))
    page = desk.get(desk.link("log", "Correct 1.1"))
    assert "top_level" not in page.text
    desk.fill(desk.fill(page, {"a/amend": "Higher"}))
    assert ("Higher", "6") in [(each.reason, each.after) for each in load(root).campaign.house_rules]


def test_a_warning_names_its_game_and_leads_to_the_form_that_mends_it(tmp_path):
    game = f"- {{battle: Brawl, at: The Vats, gangs: [{CHOIR}, {EELS}], winner: {EELS}}}"
    root = campaign(
        tmp_path, {"territories.yaml": "- {name: The Vats, income: 10}", 4: game}, rules="dominion", cycles=4
    )
    desk = Visitor(root)
    shown = words(desk.get())
    assert re.search(rf"Cycle 4 · .*{CHOIR}.* remove “[A-Z][a-z ]+”\. Correct it", shown), shown
    desk.fill(desk.fill(desk.link("", "Correct it"), {"a/at": ""}))
    assert not load(root).problems


@pytest.mark.parametrize(
    ("files", "name", "button", "screen"),
    [
        ({"rules.yaml": "effects: {Bad Aire: {level: 1}}"}, "Bad Aire", "Change the rule", "rule?at=effects"),
        ({"gangs.yaml": "- A\n- {name: B, colour: mauvish}"}, "B", "Correct it", "correct?"),
        ({"pages/our-tips.md": "[Gone](gone)"}, "Our tips", "Open the page", "edit?"),
        ({1: f"- {{battle: X, gangs: [{CHOIR}, {EELS}], winer: {EELS}}}"}, "Cycle 1", "Open the file", "edit?"),
        ({"rules.yaml": "zones: {Sump: {cap: many}}"}, "House rules: Sump", "Open the file", "edit?"),
        ({1: "- [unclosed"}, "cycles/001.yaml", "Open the file", "edit?"),
    ],
)
def test_a_problem_has_a_button_to_where_it_can_be_mended(tmp_path, files, name, button, screen):
    desk = Visitor(campaign(tmp_path, files))
    address = desk.link("", f"{button}: {name}")
    assert address.startswith(desk.home + screen) and desk.get(address).status_code == 200


def test_record_has_a_few_groups_with_the_common_things_first(tmp_path):
    page = Visitor(campaign(tmp_path)).get("record").text
    headings, titles = re.findall("<h2>(.*?)</h2>", page), re.findall("<b>(.*?)</b>", html.unescape(page))
    assert headings[0] == Topic.COMMON and len(headings) <= len(Topic) and titles[0] == "A battle's result"


def test_a_kind_of_entry_that_says_no_title_goes_by_its_name(tmp_path):
    form = Form(Command("tea_break"), load(campaign(tmp_path)))
    assert (title_of(form), form.command.topic) == ("Tea break", Topic.OTHER)


def test_every_screen_of_an_ended_campaign_says_that_it_has_ended(tmp_path):
    desk = Visitor(campaign(tmp_path, cycles=8, rules="dominion"))
    for screen in ("", "inbox", "print", "record"):
        assert "See the site Ended" in (shown := words(desk.get(screen))) and "Cycle 8" not in shown[:200], screen


def test_a_word_in_braces_is_explained_under_its_box(tmp_path):
    desk = Visitor(campaign(tmp_path, rules="uprising"))
    assert "from the rules in place of {times}, so leave that" in words(desk.get("rule?at=rout"))
