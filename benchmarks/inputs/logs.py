"""Legal campaign folders of any length, for each pack."""

from collections.abc import Iterator
from itertools import count
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import yaml

from benchmarks.inputs import club
from benchmarks.inputs.prose import names, paragraph
from benchmarks.outputs import fresh_word

Entry = dict[str, Any]

_RULES = Path(__file__).parents[2] / "content/rules"
PACKS = tuple(sorted(path.parent.name for path in _RULES.glob("*/pack.yaml")))

_NAME = "Benchmark"
ZONES = ("The Sprawl", "The Drowned District", "The Sump")
CYCLES_PER_TIDE, FLOOD_CYCLE, CLIMAX_CYCLE = 50, 21, 26

CAMPS = {
    "Incursion": ("Old Bunker Complex", "Hidden Holdfast", "Crashed Stratoplane", "Fallen Crane"),
    "Delving": ("Forlorn Waystation", "Gutted Rig", "Girder Forest", "Hab Scrap"),
    "Survival": ("Collapsed Dome", "Haunted Halls", "Thermal Abyss", "Xenos Boneyard"),
}

# In every pack, the games of this cycle count.
_EARLY_CYCLE = 12
# An old chat goes back over this part of the log. For the long log, that is just within the limit of a paste.
_CHATTED = 0.16


class Battle(NamedTuple):
    cycle: int
    reference: str
    winner: str
    loser: str


def write_campaign(folder: Path, pack: str, cycles: int, seed: int, gang_count: int = club.GANGS) -> None:
    random = Random(seed)
    everyone = names(random, gang_count + club.TERRITORIES)
    gangs, places = everyone[:gang_count], everyone[gang_count:]
    roster = [{"name": gang, "player": f"Player {number}"} for number, gang in enumerate(gangs, 1)]
    rules = _pack(pack)
    (folder / "cycles").mkdir(parents=True)
    if pack == "deepening":
        territories = _territories(random, places, gangs)
        _write(folder / "territories.yaml", territories)
        log = _tide_log(random, gangs, territories, cycles)
    elif pack == "underhells":
        log = _phase_log(random, gangs, cycles)
    else:
        land = rules["territories"]
        home, types = land.get("home"), land["types"]
        homes = [{"name": f"{gang} Home", "type": home, "home": gang} for gang in gangs if home]
        # A limit on a group would keep some winners from taking their stakes, which the log does not allow for.
        limited = {name for group in land.get("groups", {}).values() if "limit" in group for name in group["types"]}
        typed = [{"name": each, "type": random.choice(sorted(types.keys() - limited))} for each in places]
        _write(folder / "territories.yaml", typed + homes)
        if houses := sorted({house for each in types.values() for house in each.get("houses", ())}):
            roster = [gang | {"house": random.choice(houses)} for gang in roster]
        # The last phase is made so long that the log never finishes it.
        *earlier, last = rules["phases"]
        _write(folder / "rules.yaml", {"phases": {last: {"cycles": cycles}}})
        takeover = 1 + sum(rules["phases"][each]["cycles"] for each in earlier)
        has_stakes = rules["phases"][last].get("stakes") == "held"
        log = _territory_log(random, gangs, places, cycles, takeover if has_stakes else cycles + 1)
    if sides := list(rules.get("sides", ())):
        roster = [gang | {"side": sides[number % len(sides)]} for number, gang in enumerate(roster)]
    settings = {"name": _NAME, "rules": pack, "starts": club.STARTS, "cycle_days": club.CYCLE_DAYS}
    _write(folder / "campaign.yaml", settings)
    _write(folder / "gangs.yaml", roster)
    for cycle, events in enumerate(log, 1):
        _write(cycle_file(folder, cycle), events)


def cycle_file(folder: Path, cycle: int) -> Path:
    return folder / "cycles" / f"{cycle:03}.yaml"


def add_note(folder: Path, cycle: int) -> str:
    """Add a note to a cycle's file, and return the new word that it holds."""
    with cycle_file(folder, cycle).open("a") as log:
        log.write(f"- note: {(word := fresh_word())}\n")
    return word


def change_paper(folder: Path) -> None:
    """Switch between A4 and Letter, which changes every handout. campaign.yaml must end with its `paper`."""
    settings = folder / "campaign.yaml"
    rest, _, paper = settings.read_text().rpartition("paper: ")
    settings.write_text(f"{rest}paper: {'letter' if paper == 'a4' else 'a4'}")


def chat(gangs: list[str], word: str) -> str:
    """Write a night's chat, with a result for each two gangs amid the talk. Each report holds `word`."""
    random, games = Random(0), list(zip(gangs[::2], gangs[1::2], strict=False))[: club.BATTLES_PER_CYCLE]
    results = ({"battle": f"Raid {word}", "gangs": [*game], "winner": game[0], "report": word} for game in games)
    return "".join(f"{paragraph(random, 3)}\n\n{yaml.safe_dump([each], sort_keys=False)}\n" for each in results)


def old_chat(folder: Path, cycles: int) -> str:
    """Write a chat that goes back over many cycles. The log has all its results already."""
    random, said = Random(0), []
    word = _pack(yaml.safe_load((folder / "campaign.yaml").read_text())["rules"]).get("words", {}).get("cycle", "cycle")
    for cycle in range(cycles - int(cycles * _CHATTED) + 1, cycles + 1):
        for battle in battles_in(folder, cycle):
            result = yaml.safe_dump([battle], sort_keys=False)
            said.append(f"{paragraph(random, 1)}\n\n# {_NAME}, {word} {cycle}\n{result}\n")
    return "".join(said)


def battles_in(folder: Path, cycle: int) -> list[Entry]:
    return [each for each in _read(folder, cycle) if "battle" in each]


def early_battle(folder: Path) -> Battle:
    """Find an early battle that one of two gangs won. Changing it has all the later cycles played again."""
    return next(
        Battle(cycle, f"{cycle}.{number}", each["winner"], *({*each["gangs"]} - {each["winner"]}))
        for cycle in count(_EARLY_CYCLE)
        for number, each in enumerate(_read(folder, cycle), 1)
        if "battle" in each and len(each["gangs"]) == 2 and each["winner"] != "draw"
    )


def _pack(name: str) -> Any:
    return yaml.load((_RULES / name / "pack.yaml").read_text(encoding="utf-8"), yaml.CSafeLoader)


def _read(folder: Path, cycle: int) -> Any:
    return yaml.load(cycle_file(folder, cycle).read_text(encoding="utf-8"), yaml.CSafeLoader)


def _write(path: Path, data: object) -> None:
    path.write_text(yaml.dump(data, Dumper=yaml.CSafeDumper, sort_keys=False), encoding="utf-8")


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


def _territory_log(
    random: Random, gangs: list[str], places: list[str], cycles: int, takeover: int
) -> Iterator[list[Entry]]:
    """Every territory is handed out in the first cycle, and fought over from the cycle `takeover` on."""
    holders = {place: random.choice(gangs) for place in places}
    for cycle in range(1, cycles + 1):
        events: list[Entry] = [{"grant": place, "to": gang} for place, gang in holders.items() if cycle == 1]
        for battle in _battles(random, gangs):
            stakes = [place for place, gang in holders.items() if gang in battle["gangs"]]
            if stakes and cycle >= takeover:
                battle["at"] = stake = random.choice(stakes)
                holders[stake] = holders[stake] if battle["winner"] == "draw" else battle["winner"]
                battle["gains"] = {gang: {"reputation": random.randint(0, 3)} for gang in battle["gangs"]}
            events.append(battle)
        events.append({"stats": {gang: {"rating": 10 * random.randint(90, 250)} for gang in random.sample(gangs, 4)}})
        events.append({"collect": {gang: 10 * random.randint(1, 20) for gang in gangs}})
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
