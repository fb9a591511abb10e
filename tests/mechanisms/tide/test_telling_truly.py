"""Random campaigns, in which all that we say of the tide must agree with the states that the replay gives."""

import json
import re
from html import unescape
from itertools import pairwise, takewhile
from random import Random

import pytest

import support
from handout_support import context_of, printed, said
from sumptide.engine.moments import shifts_of
from sumptide.handouts.paper.catalogue import catalogue
from sumptide.load import load, load_with_problems
from sumptide.mechanisms.territories import history as territories_history
from sumptide.mechanisms.territories.replay import Territories
from sumptide.mechanisms.tide import history as tide_history
from sumptide.mechanisms.tide.facts import StageChanged, ZoneChanged
from sumptide.mechanisms.tide.replay import Tide
from sumptide.reading.log import cycle_file
from sumptide.site.site import site_files
from sumptide.views.history import History

GANGS = ["Anvils", "Bolts", "Cogs", "Drills"]
ZONES = ["Sprawl", "District", "Sump"]
PLACES = [f"{zone} {word}" for zone in ZONES for word in ("Gate", "Yard", "Stair", "Well", "Hall")]
CYCLES = 48
AMENDMENTS = [
    {"cycles_per_arc": 1},
    {"cycles_per_arc": 2},
    {"zones": {"District": {"cap": 1, "income": 3}}},
    {"zones": {"Sprawl": {"floor": 2}}},
    {"effects": {"Bad Air": {"level": 2}}},
]


def event(dice):
    gangs, zone = dice.sample(GANGS, 2), dice.choice(ZONES)
    battle = {
        "battle": "Raid",
        "gangs": gangs,
        "at": dice.choice(PLACES),
        "winner": gangs[0],
        "scars": dice.randint(1, 6),
    }
    climax = {"climax": "Sealing the Seep", "gangs": gangs, "winner": gangs[0]} | dice.choice([{}, {"pick": zone}])
    return dice.choice(
        [
            *[battle] * 16,
            climax | {"early": dice.random() < 0.3},
            {"decree": "So be it", "levels": {zone: dice.randint(1, 5)}, "end_arc": dice.random() < 0.3},
            {"decree": "So be it", "arc_length": dice.randint(1, 3)},
            {"amend": "We voted", "rules": dice.choice(AMENDMENTS)},
            {"designate": "Flooded", "territories": dice.sample(PLACES[:5], 2)},
            {"grant": dice.choice(PLACES), "to": gangs[0]},
        ]
    )


def files(log):
    return {cycle_file(n): "".join(f"- {json.dumps(each)}\n" for each in events) for n, events in enumerate(log, 1)}


@pytest.fixture(scope="module", params=range(4))
def played(request, tmp_path_factory):
    """A campaign's folder and its log, which is made legal by taking out what is refused."""
    start = {
        "gangs.yaml": json.dumps(GANGS),
        "territories.yaml": json.dumps([{"name": n, "zone": n.split()[0], "income": "D6x10+10"} for n in PLACES]),
    }
    root = support.campaign(tmp_path_factory.mktemp("club"), start, cycles=0, settings="cycles_per_arc: 2")
    dice = Random(request.param)
    log = [[event(dice) for _ in range(dice.randint(0, 4))] for _ in range(CYCLES)]
    while True:
        while refused_at := {problem.place for problem in load_with_problems(root, files(log)).problems}:
            log = [
                [each for line, each in enumerate(events, 1) if (cycle_file(n), line) not in refused_at]
                for n, events in enumerate(log, 1)
            ]
        # A peak that lasts to the end gets its climax, on time or late.
        waiting = list(takewhile(at_the_peak, reversed(history(root, log).cycles)))
        if len(waiting) < 4:
            return root, log
        late = dice.choice([0, 0, 1, 3])
        climax = {"climax": "Sealing the Seep", "gangs": GANGS, "winner": GANGS[0], "pick": dice.choice(ZONES)}
        log[waiting[-1].number + late - 1].append(climax)


def at_the_peak(cycle):
    return any(due.kind == "climax" for due in cycle.due)


def history(root, log):
    return History(load(root, files(log)).states)


def left_alone(root, log, *, more=8):
    """Play on with nothing logged but each climax, as soon as it is due."""
    log = [list(events) for events in log] + [[] for _ in range(more)]
    present = len(log) - more
    while True:
        cycles = history(root, log).cycles
        waiting = next((each for each in cycles[present - 1 :] if at_the_peak(each)), None)
        if waiting is None:
            return cycles[present - 1 :]
        log[waiting.number - 1].append({"climax": "Sealing the Seep", "gangs": GANGS, "winner": "nobody"})


def test_every_forecast_comes_true_when_nothing_else_is_logged(played):
    root, log = played
    whole = history(root, log).cycles
    peaks = [each.number for each in whole if at_the_peak(each)]
    assert len({each.era for each in whole}) > 1
    for present in {*peaks[:2], *range(3, CYCLES, 11)}:
        now, later = whole[present - 1], left_alone(root, log[:present], more=45)
        happened = [(each, shift) for each in later for shift in each.shifts][len(now.shifts) :]

        def when(cycle, shift, happened=happened):
            if shift.cause:
                return "After the climax"
            played_first = any(each.cause for _, each in happened[: happened.index((cycle, shift))])
            return f"Cycle {cycle.number}" + ", if the climax has been played by then" * played_first

        assert [(each.when, each.changes) for each in now.coming] == [(when(*happened[0]), happened[0][1].changes)]
        for zone, change in now.mechanisms["tide"].next_changes.items():
            first = next(
                pair for pair in happened if any(re.match(f"{zone} (rises|falls)", text) for text in pair[1].changes)
            )
            assert change.when == when(*first)
            assert any(text.startswith(change.changes[0].rstrip(".")) for text in first[1].changes)
        same_tide = [
            each for each in later if each.state.get(Tide).position.number == now.state.get(Tide).position.number
        ]
        if len(same_tide) < len(later):
            assert [row[:3] for row in now.mechanisms["tide"].schedule] == [
                row[:3] for row in same_tide[-1].mechanisms["tide"].schedule
            ]


def test_the_listed_changes_applied_to_the_last_state_give_this_one(played):
    cycles = history(*played).cycles
    for before, after in pairwise(cycles):
        levels, phase = dict(before.state.get(Tide).levels), before.phase
        for text in (text for shift in after.shifts for text in shift.changes):
            if moved := re.match(r"(.+) (rises|falls) to level (\d)", text):
                assert (int(moved[3]) > levels[moved[1]]) == (moved[2] == "rises")
                levels[moved[1]] = int(moved[3])
            elif began := re.match(r"(?:Tide \d begins with (.+)\.|(.+) begins)", text):
                phase = began[1] or began[2]
        assert (levels, phase) == (after.state.get(Tide).levels, after.phase)
        zones = {name: zone.figures for name, zone in before.state.get(Tide).zones.items()}
        for fact in (
            fact for step in shifts_of(after.state) for fact in step.changes if not isinstance(fact, StageChanged)
        ):
            assert isinstance(fact, ZoneChanged) and zones[fact.before.name] == fact.before.figures
            zones[fact.after.name] = fact.after.figures
        assert zones == {name: zone.figures for name, zone in after.state.get(Tide).zones.items()}


def test_a_history_passes_through_every_cycles_figures_and_ends_at_the_present_ones(played):
    def figures(plot):
        return plot.holder, plot.level, plot.income.range, plot.status

    cycles = history(*played).cycles
    places, zones = territories_history.histories(cycles), tide_history.histories(cycles)
    for cycle in cycles:
        for key in PLACES:
            latest = [each for each in places[key] if each.cycle <= cycle.number][-1]
            assert figures(latest.plot) == figures(cycle.state.get(Territories).at(key))
        for zone, level in cycle.state.get(Tide).levels.items():
            assert [each for each in zones[zone] if each.cycle <= cycle.number][-1].level == level


def test_the_site_the_companion_and_the_sheets_agree_on_each_games_facts(played):
    root, log = played
    dice = Random(len(json.dumps(log)))
    log = log[: dice.randint(8, CYCLES)]
    plots = history(root, log).now.mechanisms["territories"].all
    # The places with most to say: a nest, a spill, or a holder who is not at the table.
    at = max(plots.values(), key=lambda each: (each.plot.nest, len(each.scars), bool(each.holder))).key
    challenges = [
        {"challenge": "Escape the Pit!", "gangs": GANGS[:2], "at": at},
        {"challenge": "Sealing the Seep", "gangs": GANGS[1:]},
    ]
    log = [*log[:-1], log[-1] + challenges]
    context = context_of(root, files(log))
    site, games = site_files(context, []), History(context.states).now.games
    cards = re.findall(r'<article class="card fixture".*?</article>', site["index.html"].decode(), re.S)
    companion = unescape(re.sub(r"<[^>]*>", "", " ".join(strings(companion_data(site)))))
    assert games and len(cards) == len(games)
    for game, card in zip(games, cards, strict=True):
        sheet = printed(context, next(each.name for each in catalogue(context) if each.about == game.challenge)).text
        facts = [rule.name for rule in game.standing_rules] + [each.stake for each in game.players if each.stake]
        facts += [each.text for each in game.details] + ([game.hazard.text] if game.hazard else [])
        assert "Pitch Black" in facts or game.at
        for medium in (said(f"</head>{card}"), companion, sheet):
            assert [fact for fact in facts if squeezed(fact) not in squeezed(medium)] == []


def companion_data(site):
    return json.loads(
        re.search(r'<script type="application/json"[^>]*>(.*?)</script>', site["table.html"].decode(), re.S)[1]
    )


def strings(data):
    if isinstance(data, str):
        yield data
    for each in data.values() if isinstance(data, dict) else data if isinstance(data, list) else ():
        yield from strings(each)


def squeezed(text):
    return "".join(text.split())
