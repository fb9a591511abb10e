"""Every built-in pack is played to its end, and in each cycle all faces agree on what a gang is owed and may do.

The packs are found in content/, so a new one joins by itself. Set AGREEMENT_SEED to play other campaigns.
"""

import json
import os
import re
from random import Random

import pytest

from handout_support import printed, said
from sumptide.checking import context_for
from sumptide.commands.forms.form import Form
from sumptide.commands.kinds.catalogue import kinds
from sumptide.commands.setup.deal import DEAL
from sumptide.commands.transaction import Transaction
from sumptide.commands.week import agenda
from sumptide.commands.week.advance import ADVANCE
from sumptide.commands.week.pairing import PAIR
from sumptide.engine.records import Added, Collects
from sumptide.load import load
from sumptide.reading.pack import built_in_packs
from sumptide.render.reports.post import inert, post
from sumptide.site.site import Site
from sumptide.views.cycle import CycleView
from sumptide.views.written_income import odd_incomes
from support import campaign, write

SEED = os.environ.get("AGREEMENT_SEED", "1")
GANGS = ("Gutter Choir", "Iron Eels", "Ash Widows", "Tin Saints")
HOUSES = ("Escher", "Van Saar", "Goliath", "Helot Cult")
# A pack that could go on for ever is ended after this many cycles.
LONGEST = 9
RANGE = r"(\d+)(?:–(\d+))? "


class Club:
    """A campaign that is run through the forms that the desk shows."""

    def __init__(self, root, pack):
        self.root, self.random = campaign(root, rules=pack), Random(f"{pack} {SEED}")
        sides = load(root).now.rules.sides or [""]
        gangs = (f"- {{name: {g}, house: {HOUSES[n]}, side: {sides[n % len(sides)]}}}\n" for n, g in enumerate(GANGS))
        self.loaded = load(write(root, {"gangs.yaml": "".join(gangs)}))

    @property
    def now(self):
        return self.loaded.now

    def form(self, command, answers=()):
        command = kinds()[command] if isinstance(command, str) else command
        return Form(command, self.loaded, dict(answers), rolling=True, seed=self.random.randrange(10_000))

    def offered(self, form, key):
        return [choice.value for each in form.questions() if each.key == key for choice in each.choices]

    def filled(self, form):
        """Answer whatever a form insists on, with something that it offers."""
        for _ in form.command.fields:
            lacking = [each for each in form.questions() if each.required and each.value is None and not each.rollable]
            if not lacking:
                break
            question, choices = lacking[0], [each.value for each in lacking[0].choices]
            if question.field.shape == "row":
                answer = []
            elif question.field.many:
                answer = self.random.sample(choices, max(1, question.least))
            else:
                answer = self.random.choice(choices or ["1"])
            form = form.with_answers(
                {question.key: dict.fromkeys(question.subjects, answer) if question.subjects else answer}
            )
        return form

    def save(self, form):
        plan = self.filled(form).plan()
        Transaction(self.root).save(plan)
        self.loaded = load(self.root)
        assert self.loaded.problems == [], f"{form.command.name} {form.answers} was on offer"
        return plan


class Faces:
    """What the site and the companion say at one moment."""

    def __init__(self, loaded):
        self.context = context_for(loaded)
        self.site = Site(self.context, [])
        packed = json.loads(re.search(r'id="tables"[^>]*>(.*?)</script>', self.html("table.html"), re.DOTALL)[1])
        self.tables = unpacked(packed, packed["shelf"])

    def html(self, address):
        return self.site.file(address).decode()

    def gang_page(self, gang):
        return said(self.html(self.context.sitemap.gangs[gang]).partition('id="history"')[0])

    def my_gang(self, gang):
        return said(
            "</head>" + re.search(rf'<template data-gang="{gang}".*?</template>', self.html("index.html"), re.S)[0]
        )

    def stakes(self, gangs):
        """List the places that the companion offers these gangs."""
        places = self.tables["places"][1:]
        return {p["name"] for p in places if p["open"] == "any" or (p["open"] and p["stake"]["holder"] in gangs)}

    def after_a_game(self, gang, result, claims, stake, moved):
        """Name the sources of what the companion tells a gang that it gets, as its script looks them up."""
        lines = next(each for each in self.tables["gangs"] if each["name"] == gang)["payments"]
        changes = (each for place in self.tables["places"] if place["name"] == moved for each in place["incomes"])
        _, lost, gained = next((each for each in changes if each[0] == gang), (gang, [], []))
        extras = dict(each for place in self.tables["places"] if place["name"] == stake for each in place["extras"])
        lines = [*(each for n, each in enumerate(lines) if n not in lost), *gained, *extras.get(gang, ())]
        fitting = (each for each in lines if result in (each["results"] or [result]) and each["claim"] in ("", *claims))
        return sorted(each["source"] or moved for each in fitting)


def unpacked(value, shared):
    if isinstance(value, dict):
        return (
            unpacked(shared[value["@"]], shared) if "@" in value else {k: unpacked(v, shared) for k, v in value.items()}
        )
    return [unpacked(each, shared) for each in value] if isinstance(value, list) else value


def squeezed(text):
    """Drop the spaces and capitals, in which paper and pages differ."""
    return "".join(text.casefold().split())


def check_income(club, faces):
    """Each face gives the ledger's sums for a gang, and promises none that the ledger does not have."""
    cycle, on_paper = CycleView(club.now), club.random.choice(club.now.active)
    sheet = printed(faces.context, "gang-" + on_paper.lower().replace(" ", "-")).text
    bulletin, message = printed(faces.context, "bulletin").text, post(cycle)
    times = [f"After each {cycle.words.battle}", *(f"the {cycle.words.cycle} {each}" for each in ("opens", "closes"))]
    for gang in club.now.active:
        collections = cycle.collections(gang)
        page, panel = faces.gang_page(gang), faces.my_gang(gang)
        for text in (page, panel, *[sheet] * (gang == on_paper)):
            sums = [text for each in collections for text in (*each.amounts, *(row.income.sum for row in each.paying))]
            assert [each for each in sums if squeezed(each) not in squeezed(text)] == [], gang
        for time in times:
            is_promised = any(time in each.when for each in collections)
            assert bool(re.search(rf"Income (As |When )?{time}", panel)) == is_promised, (gang, time)
            assert (
                is_promised or gang != on_paper or not re.search(f"collect(as|when)?{squeezed(time)}", squeezed(sheet))
            )
        for each in collections:
            assert squeezed(f"{gang}: {each.in_brief}") in squeezed(bulletin)
            assert inert(f"{gang}: {each.in_brief}") in message or "… and" in message
    assert bool(cycle.incomes) or "**Income" not in message


def check_stakes(club, faces):
    """The companion, the territories' pages and the desk offer the same stakes, and any of them is accepted."""
    gangs = club.random.sample(club.now.active, 2)
    form = club.form("challenge", {"challenge": "Brawl", "gangs": gangs})
    stakes = faces.stakes(gangs)
    assert set(club.offered(form, "at")) == stakes
    for at in club.random.sample(sorted(stakes), min(2, len(stakes))):
        assert form.with_answers({"at": at}).plan().after.problems == []
    pages, staked = faces.context.sitemap.territories, {each.at for each in club.now.challenges}
    for key in club.random.sample(sorted(pages.keys() - staked), min(3, len(pages.keys() - staked))):
        assert ("Play here" in faces.html(pages[key])) == (key in faces.stakes(club.now.active)), key


def play_a_game(club, booking):
    """Record a result, and check that it brings each gang what the companion said that it would."""
    faces, gangs, before = Faces(club.loaded), booking.challenge.gangs, club.now
    form = club.form(
        booking.result.kind, {key: each if key == "gangs" else each[0] for key, each in booking.result.answers.items()}
    )
    winner = club.random.choice(gangs)
    claims = {winner: offered[:1]} if (offered := club.offered(form, "claims")) else {}
    if any(each.key == "points" for each in form.questions()):
        form = form.with_answers({"points": dict.fromkeys(gangs, "9")})
    club.save(
        form.with_answers(
            {"winner": [winner] if form.command.field("winner").many else winner, "claims": claims or None}
        )
    )
    entry = club.now.battles[-1]
    holders = [{each.name: gang for gang in gangs for each in state.holdings(gang)} for state in (before, club.now)]
    for gang in gangs:
        moved = next(
            (key for key, _ in holders[0].items() ^ holders[1].items() if gang in (holders[0].get(key), winner)), None
        )
        told = faces.after_a_game(gang, entry.event.outcome(gang), claims.get(gang, ()), entry.event.at, moved)
        paid = [each for fact in entry.facts_of(Collects) if fact.gang == gang for each in fact.payments]
        paid += (fact.payment for fact in entry.facts_of(Added) if fact.gang == gang and fact.payment.sign > 0)
        assert sorted(each.name for each in paid) == (told if entry.counts else [])


def go_shopping(club, faces):
    """Buy the most that My gang offers of one thing that the desk offers too."""
    for gang in club.now.active:
        listed = re.search(r"to spend now \d+, on (.*?\))(?!,| or)", faces.my_gang(gang))
        wares = re.findall(r"(?:^|, | or )(.*?) \((?:\d+–)?(\d+)\)", listed[1]) if listed else []
        form = club.form("spend", {"spend": gang}) if "shop" in club.now.rules.mechanisms else None
        at_the_desk = club.offered(form, "buy") if form else []
        assert [name.casefold() for name, _ in wares] == [name.casefold() for name in at_the_desk]
        if wares:
            n = club.random.randrange(len(wares))
            club.save(form.with_answers({"buy": at_the_desk[n], "points": wares[n][1]}))


def close_the_cycle(club):
    """Close the cycle with its dice, and check that each gang collects what My gang promised it."""
    faces, before = Faces(club.loaded), club.now
    panels, words = {gang: faces.my_gang(gang) for gang in before.active}, before.rules.words
    club.save(club.form(ADVANCE))
    closed = club.loaded.as_of(before.cycle).now
    for gang, panel in panels.items():
        promised = re.findall(rf"the {words.cycle} (?:opens|closes): {RANGE}{words.credits}(, plus)?", panel)
        low, high = (sum(int(each[n] or each[0]) for each in promised) for n in (0, 1))
        got = closed.measure(gang, "credits") - before.measure(gang, "credits")
        assert low <= got and (got <= high or "a one-off" in panel), (gang, panel)
    return any(f"in the next {words.downtime}" in panel for panel in panels.values())


@pytest.mark.needs("pango")
@pytest.mark.parametrize("pack", built_in_packs())
def test_the_faces_agree_in_every_cycle_and_what_they_promise_comes(tmp_path, pack):
    club, awaits_a_downtime = Club(tmp_path, pack), False
    if (form := club.form(DEAL)).holds(DEAL.offered):
        club.save(form)
    while not club.now.ended:
        awaits_a_downtime &= club.now.setting().rewarded
        if club.now.cycle == 2 and club.now.rules.sides:
            club.save(club.form("ally", {"ally": GANGS[0], "side": club.now.rules.sides[-1]}))
        club.save(club.form(PAIR))
        faces = Faces(club.loaded)
        check_income(club, faces)
        check_stakes(club, faces)
        go_shopping(club, faces)
        while booking := next(agenda.bookings(club.now), None):
            play_a_game(club, booking)
        for _ in range(len(club.now.due)):
            for _, start in list(agenda.chores(club.now))[:1]:
                club.save(club.form(start.kind, {key: each[0] for key, each in start.answers.items()}))
        if club.now.cycle >= LONGEST and "phases" not in club.now.rules.mechanisms:
            club.save(club.form("end", {"end": "That will do."}))
        else:
            awaits_a_downtime |= close_the_cycle(club)
    assert not awaits_a_downtime and club.now.cycle > 2
    assert not any(map(odd_incomes, club.loaded.states))
    faces = Faces(club.loaded)
    check_income(club, faces)
    assert not faces.stakes(GANGS) and "to spend" not in faces.my_gang(GANGS[0])
