"""What the terminal and the desk get from a form."""

from contextlib import suppress
from itertools import product
from typing import Annotated

import click
import pytest

from command_support import CHOIR, EELS, WIDOWS, done, log, record
from sumptide.cli import asking, sumptide
from sumptide.cli.prompts import interview
from sumptide.commands import logbook
from sumptide.commands.forms.form import Form
from sumptide.commands.kinds import catalogue
from sumptide.commands.kinds.catalogue import correction
from sumptide.load import load
from sumptide.mechanisms.captives.replay import Captives
from sumptide.model.base import Each, Many
from sumptide.model.events import Event, GangRef
from sumptide.model.problem import Refused
from sumptide.model.scalars import Count, Flag, Text, one_of
from sumptide.reading import log as reading
from support import campaign


def form(root, kind, **answers):
    return Form(catalogue.kinds()[kind], load(root), answers)


def choices(form):
    return {each.key: [choice.value for choice in each.choices] for each in form.questions()}


def test_only_what_is_legal_now_is_offered(tmp_path):
    land = "[{name: Open}, {name: Held, holder: Iron Eels}, {name: Den, home: Iron Eels}]"
    root = campaign(tmp_path, {"territories.yaml": land, 1: f"- leave: {WIDOWS}"}, rules="dominion")
    offered = choices(form(root, "battle", gangs=["choir, eels"]))
    assert (offered["gangs"], offered["winner"], offered["at"]) == ([CHOIR, EELS], [CHOIR, EELS, "draw"], ["Open"])
    assert not offered.keys() & {"scars", "hazard", "points", "draw", "sides"}
    assert choices(form(campaign(root, {"territories.yaml": land}, rules="dominion", cycles=5), "battle"))["at"] == [
        "Held"
    ]
    kinds = {each.command.name for each in catalogue.offered(load(root))}
    assert {"battle", "grant", "phase"} <= kinds and not kinds & {
        "climax",
        "scars",
        "spend",
        "camps",
        "captive",
        "ally",
    }


def test_a_problem_comes_with_its_field_and_another_entry_s_without(tmp_path):
    root = campaign(tmp_path, {2: f"- {{challenge: X, gangs: [{CHOIR}, {EELS}]}}"})
    with pytest.raises(Refused) as own:
        form(root, "battle", battle="X", gangs=[CHOIR, EELS], winner=["Nemo"], date="soon").plan()
    assert sorted(problem.field for problem in own.value.problems) == ["date", "winner"]
    with pytest.raises(Refused) as other:
        Form(catalogue.kinds()["leave"], load(root), {"leave": EELS}, cycle=1).plan()
    assert [(problem.place.file, problem.field) for problem in other.value.problems] == [("cycles/002.yaml", "")]


def test_a_plan_is_the_same_each_time_and_its_consequences_can_be_told_apart(tmp_path):
    root = campaign(tmp_path, cycles=3)
    answers = {"battle": "X", "gangs": [CHOIR, EELS], "winner": [EELS], "at": "Lock Nine"}
    rolling = Form(catalogue.kinds()["battle"], load(root), answers, cycle=1).with_roll("scars")
    plan = rolling.plan()
    assert plan.draft.files == rolling.on(load(root)).plan().draft.files and log(root) == ""
    assert [(each.about, each.cycles) for each in plan.of_kind("territories.holder")] == [("Lock Nine", (2, 3))]
    assert len(plan.of_kind("rolled")) == 1 and {each.about for each in plan.of_kind("owed")} == {EELS}


def test_a_correction_s_form_comes_filled_in_and_sent_back_whole_changes_nothing(tmp_path):
    typed = "- {battle: X, gangs: [iron eels, gutter choir], winner: iron eels, gains: {iron eels: {credits: 5}}}\n"
    root = campaign(tmp_path, {1: f"{typed}- leave: {EELS}\n"})
    filled = correction(logbook.find(load(root), "1.1"))
    values = {each.key: each.value for each in filled.questions()}
    assert (values["winner"], values["gains"]) == ([EELS], {EELS: {"credits": "5"}})
    assert EELS in choices(filled)["gangs"] and not filled.with_answers(values).plan().draft.files


@pytest.mark.parametrize("rules", ["deepening", "underhells", "dominion"])
def test_an_answer_of_any_shape_is_taken_or_refused(tmp_path, rules):
    loaded, asked = load(campaign(tmp_path, rules=rules)), 0
    for empty in catalogue.offered(loaded):
        for field, answer in product(empty.command.fields, ("x", ["a", "b"], {"a": {"b": "c"}}, [{"a": "b"}], True)):
            odd = Form(empty.command, loaded, {field.key: answer}, rolling=True)
            with suppress(Refused):
                odd.entry(odd.rolled()[0])
                asked += bool(odd.questions())
    assert asked > 300


class Feast(Event):
    """A gang throws a feast."""

    kind = "feast"
    feast: GangRef
    guests: Many[GangRef]
    """Who came."""
    course: Annotated[str, one_of("soup", "rat")] = "soup"
    plates: Each[GangRef, Count] = {}  # noqa: RUF012
    poisoned: Flag = False
    toast: Text = ""


@pytest.fixture
def feasting(monkeypatch, tmp_path):
    """A mechanism gains a kind of event, and nothing else is told of it."""
    monkeypatch.setattr(Captives, "kinds", (*Captives.kinds, Feast))
    monkeypatch.setitem(reading.KINDS, Feast.kind, Feast)
    catalogue.kinds.cache_clear()
    yield campaign(tmp_path)
    catalogue.kinds.cache_clear()


def test_a_new_kind_of_event_gets_its_options_with_no_code_of_its_own(feasting):
    assert "--guests GANG" in (said := done("record", "feast", "--help")) and "Who came." in said
    record(feasting, "feast", "eels", "--guests", "choir, ash", "--plates", "choir=2", "--poisoned")
    assert (
        log(feasting) == f"- feast: {EELS}\n  guests: [{CHOIR}, {WIDOWS}]\n  plates: {{{CHOIR}: 2}}\n  poisoned: yes\n"
    )
    assert "feast" in sumptide.get_command(None, "record").list_commands(click.Context(sumptide))


def test_a_new_kind_of_event_gets_its_prompts_with_no_code_of_its_own(feasting, monkeypatch):
    answers = {"Feast": "eels", "Guests 1": "choir", "Course": "r", f"Plates of {CHOIR}": "2", "Toast": "To us"}

    def text(question, check, **_):
        assert not check(answers[question]) if question in answers else True
        return answers.get(question, "")

    monkeypatch.setattr(asking, "text", text)
    monkeypatch.setattr(asking, "whether", lambda question: question == "Poisoned")
    [written] = interview(form(feasting, "feast")).plan().draft.files.values()
    assert written.decode() == (
        f"- feast: {EELS}\n  guests: [{CHOIR}]\n  course: rat\n"
        f"  plates: {{{CHOIR}: 2}}\n  poisoned: yes\n  toast: To us\n"
    )
