"""Legal campaign folders of any length, for both packs."""

from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any

import yaml

from benchmarks.inputs import club
from benchmarks.inputs.prose import names, paragraph

Entry = dict[str, Any]

PACKS = ("deepening", "underhells")

ZONES = ("The Sprawl", "The Drowned District", "The Sump")
CYCLES_PER_TIDE, FLOOD_CYCLE, CLIMAX_CYCLE = 50, 21, 26

SIDES = ("Archeo-hunters", "Malstrain")
CAMPS = {
    "Incursion": ("Old Bunker Complex", "Hidden Holdfast", "Crashed Stratoplane", "Fallen Crane"),
    "Delving": ("Forlorn Waystation", "Gutted Rig", "Girder Forest", "Hab Scrap"),
    "Survival": ("Collapsed Dome", "Haunted Halls", "Thermal Abyss", "Xenos Boneyard"),
}


def write_campaign(folder: Path, pack: str, cycles: int, seed: int) -> None:
    random = Random(seed)
    everyone = names(random, club.GANGS + club.TERRITORIES)
    gangs, places = everyone[: club.GANGS], everyone[club.GANGS :]
    roster = [{"name": gang, "player": f"Player {number}"} for number, gang in enumerate(gangs, 1)]
    (folder / "cycles").mkdir(parents=True)
    if pack == "deepening":
        territories = _territories(random, places, gangs)
        _write(folder / "territories.yaml", territories)
        log = _tide_log(random, gangs, territories, cycles)
    else:
        roster = [gang | {"side": SIDES[number % len(SIDES)]} for number, gang in enumerate(roster)]
        log = _phase_log(random, gangs, cycles)
    settings = {"name": "Benchmark", "rules": pack, "starts": club.STARTS, "cycle_days": club.CYCLE_DAYS}
    _write(folder / "campaign.yaml", settings)
    _write(folder / "gangs.yaml", roster)
    for cycle, events in enumerate(log, 1):
        _write(cycle_file(folder, cycle), events)


def cycle_file(folder: Path, cycle: int) -> Path:
    return folder / "cycles" / f"{cycle:03}.yaml"


def _write(path: Path, data: object) -> None:
    path.write_text(yaml.safe_dump(data, sort_keys=False, default_flow_style=False), encoding="utf-8")


def _battles(random: Random, gangs: list[str]) -> Iterator[Entry]:
    for _ in range(club.BATTLES_PER_CYCLE):
        scenario = random.choice(club.SCENARIOS)
        fighting = random.sample(gangs, random.randint(2, 4) if scenario == "The Sludge Flood" else 2)
        winner = "draw" if random.random() < 0.1 else random.choice(fighting)
        yield {"battle": scenario, "gangs": fighting, "winner": winner, "report": paragraph(random, 2)}


def _territories(random: Random, places: list[str], gangs: list[str]) -> list[Entry]:
    territories = [
        {"name": place, "zone": ZONES[number % len(ZONES)], "income": random.choice(("20", "D6x10", "2D6x10"))}
        for number, place in enumerate(places)
    ]
    for territory, gang in zip(territories, gangs, strict=False):
        territory["holder"] = gang
    return territories


def _tide_log(random: Random, gangs: list[str], territories: list[Entry], cycles: int) -> Iterator[list[Entry]]:
    sprawl = [territory["name"] for territory in territories if territory["zone"] == ZONES[0]]
    for cycle in range(1, cycles + 1):
        events: list[Entry] = []
        if cycle % CYCLES_PER_TIDE == FLOOD_CYCLE:
            events.append({"designate": "Flooded", "territories": random.sample(sprawl, random.randint(1, 3))})
        for battle in _battles(random, gangs):
            dice = len(battle["gangs"]) if battle["winner"] == "draw" else 1
            battle["at"] = random.choice(territories)["name"]
            battle["scars"] = [random.randint(1, 6) for _ in range(dice)]
            battle["gains"] = {
                gang: {"reputation": random.randint(0, 3), "credits": 10 * random.randint(0, 6)}
                for gang in battle["gangs"]
            }
            events.append(battle)
        if cycle % CYCLES_PER_TIDE == CLIMAX_CYCLE:
            fighting = random.sample(gangs, 4)
            events.append(
                {"climax": "Sealing the Seep", "gangs": fighting, "winner": fighting[0], "pick": random.choice(ZONES)}
            )
        yield events


def _phase_log(random: Random, gangs: list[str], cycles: int) -> Iterator[list[Entry]]:
    """Every cycle is pinned with `phase:`, so the log is legal however many points its battles give."""
    third = (cycles - 2) // 3
    phases = ["Incursion"] * third + ["Downtime"] + ["Delving"] * third + ["Downtime"]
    phases += ["Survival"] * (cycles - len(phases))
    explorers: set[str] = set()
    for phase in phases:
        events: list[Entry] = [{"phase": phase}]
        if phase == "Downtime":
            events += [{"spend": gang, "buy": "equipment", "points": 1} for gang in sorted(explorers)]
            events += _battles(random, gangs)
            explorers.clear()
        else:
            events.append({"camps": {gang: random.choice(CAMPS[phase]) for gang in gangs}})
            for battle in _battles(random, gangs):
                # No points in the last phase, so that `advance` opens an ordinary cycle instead of ending the campaign.
                points = {gang: 0 if phase == "Survival" else random.randint(0, 3) for gang in battle["gangs"]}
                explorers.update(gang for gang in points if points[gang])
                battle["gains"] = {
                    gang: {"exploration": points[gang], "malstrain_kills": random.randint(0, 2)} for gang in points
                }
                events.append(battle)
        yield events
