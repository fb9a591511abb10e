"""The reprint list has all that changed since players were last given it, and each thing once."""

import io

import pytest
from pypdf import PdfReader

import support
from handout_support import context_of, htmls, said
from sumptide.commands.setup.house_rules import as_amendment, from_the_start
from sumptide.handouts.job import Pdf
from sumptide.handouts.paper.catalogue import catalogue, to_print
from sumptide.handouts.pdf.binding import bind_sheets
from sumptide.handouts.pdf.maker import PdfMaker
from sumptide.load import load

BATTLE = "- {battle: Raid, gangs: [Gutter Choir, Iron Eels], winner: Iron Eels}\n"
CHANGE = {("hazards", "rows", "Toxic Downpour", "values", "hit"): "S3"}
ONE_ZONE = "name: Bare\ntop_level: 1\nzones: {Marsh: {}}\nschedule: {rising: {name: Spring, rows: {1: [0], 2: [1]}}}"
EXPECTED = ["quick-reference", "battle-blank", "rulebook", "deck-changed"]


def asked(root, cycle=None):
    return [each.name for each in to_print(context_of(root, cycle=cycle))]


def from_this_cycle(loaded, changes, reason):
    return as_amendment(loaded, changes, reason, loaded.now.cycle)


def changed_by(root, plan_change):
    support.write(root, plan_change(load(root), CHANGE, "By vote").draft.files)


@pytest.mark.parametrize("plan_change", [from_the_start, from_this_cycle])
@pytest.mark.parametrize("cycle", [1, 2])
def test_a_rule_that_is_changed_after_the_results_is_reprinted_for_the_next_cycle(tmp_path, plan_change, cycle):
    root = support.campaign(tmp_path, {cycle: BATTLE}, cycles=cycle)
    changed_by(root, plan_change)
    support.write(root, {cycle + 2: ""})
    assert asked(root, cycle + 1) == EXPECTED
    cards = said(htmls(context_of(root, cycle=cycle + 1))["deck-changed"])
    assert "Toxic Downpour" in cards and "S3" in cards and "Spore Cloud" not in cards
    assert asked(root) == []


@pytest.mark.parametrize("plan_change", [from_the_start, from_this_cycle])
def test_a_rule_that_is_changed_before_the_games_is_reprinted_for_them_and_not_again(tmp_path, plan_change):
    root = support.campaign(tmp_path, cycles=2)
    changed_by(root, plan_change)
    support.write(root, {3: ""})
    assert [asked(root, 2), asked(root, 3)] == [EXPECTED, []]


@pytest.mark.parametrize(
    ("pack", "rules"),
    [
        ("./pack", "{zones: {Fen: {}}, schedule: {rising: {rows: {1: [0, 1], 2: [1, 1]}}}}"),
        ("dominion", "{phases: {Finale: {cycles: 1}}}"),
        ("deepening", "{top_level: 8, scars: remove}"),
        ("dominion", "{phases: {Occupation: {name: Land Grab}}, counters: {luck: Luck}}"),
        ("underhells", "{phases: {Incursion: {name: Way In}}}"),
    ],
)
def test_a_late_amendment_in_the_first_cycle_may_reshape_the_rules(tmp_path, pack, rules):
    files = {"pack/pack.yaml": ONE_ZONE, 1: f"{BATTLE}- {{amend: By vote, rules: {rules}}}"}
    root = support.campaign(tmp_path, files, rules=pack, cycles=2)
    assert "rulebook" in asked(root)


def test_a_changed_zone_is_asked_for_once_and_an_unchanged_one_not_at_all(tmp_path):
    root = support.campaign(tmp_path, {2: "- {decree: Leak, levels: {Sump: 3}}"})
    assert [name for name in asked(root) if name.startswith("zone")] == ["zone-sump"]


@pytest.mark.needs("pango")
def test_in_one_pdf_nothing_to_cut_out_has_anything_on_its_back(tmp_path):
    context = context_of(support.campaign(tmp_path))
    chosen = [each for each in catalogue(context) if each.name in ("zones", "battle-blank", "deck", "markers")]
    made = PdfMaker(context, only={each.name for each in chosen}).run(lambda *_: None)
    bound = PdfReader(io.BytesIO(bind_sheets("All", [(each.name, Pdf(made[each.address])) for each in chosen])))
    printed = [label for label, page in zip(bound.page_labels, bound.pages, strict=True) if page.extract_text()]
    assert printed == [
        *("zones 1", "zones 3", "battle-blank 1", "battle-blank 2"),
        *("deck 1", "deck 3", "markers 1", "markers 3"),
    ]
    assert len(bound.pages) == 13
