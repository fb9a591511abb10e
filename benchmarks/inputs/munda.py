"""Munda Manager campaign exports of any length. Real ones stop at 100 battles; these go on, to show the growth."""

import json
from datetime import UTC, datetime, time, timedelta
from pathlib import Path
from random import Random
from typing import Any
from uuid import UUID

from benchmarks.inputs import club
from benchmarks.inputs.logs import battles_in
from benchmarks.inputs.prose import names, paragraph

Record = dict[str, Any]

OPENED = datetime.combine(club.STARTS, time(), UTC)


def write_export(path: Path, cycles: int, seed: int, *, up_to_date: bool = True) -> None:
    """Write an export. One that is not `up_to_date` lacks the last night's battles."""
    export = _export(cycles, seed)
    export["battle_logs"] = export["battle_logs"][0 if up_to_date else club.BATTLES_PER_CYCLE :]
    path.write_text(json.dumps(export, indent=2), encoding="utf-8")


def write_last_night(path: Path, campaign: Path, cycles: int, seed: int) -> None:
    """Write an export with the gangs of this seed's campaign, and a night of new battles that have nothing at stake."""
    export = _export(cycles, seed)
    no_stake = {"campaign_territory_id": None, "territory_name": None, "territory_claimer": None}
    night = export["battle_logs"][: club.BATTLES_PER_CYCLE]
    # A battle between gangs that have met in this cycle would be taken for another account of that game.
    met = [{*each["gangs"]} for each in battles_in(campaign, cycles)]
    new = (each for each in night if {each["attacker"]["name"], each["defender"]["name"]} not in met)
    export["battle_logs"] = [each | no_stake for each in new]
    path.write_text(json.dumps(export, indent=2), encoding="utf-8")


def _export(cycles: int, seed: int) -> Record:
    random = Random(seed)
    everyone = [{"id": _id(random), "name": name} for name in names(random, club.GANGS + club.TERRITORIES)]
    gangs, places = everyone[: club.GANGS], everyone[club.GANGS :]
    battles = [
        _battle(random, gangs, random.choice(places), OPENED + timedelta(days=cycle * club.CYCLE_DAYS + 1 + day))
        for cycle in range(cycles)
        for day in range(club.BATTLES_PER_CYCLE)
    ]
    holders = {battle["campaign_territory_id"]: [battle["winner"]] for battle in battles if battle["winner"]}
    territories = [place | {"ruined": False, "owning_gangs": holders.get(place["id"], [])} for place in places]
    return {
        "campaign": {"campaign_name": "Benchmark", "description": "", "created_at": OPENED.isoformat(), "note": ""},
        "members": [_member(random, gang, territories) for gang in gangs],
        "available_territories": territories,
        "battle_logs": battles[::-1],
    }


def _id(random: Random) -> str:
    return str(UUID(int=random.getrandbits(128), version=4))


def _member(random: Random, gang: Record, territories: list[Record]) -> Record:
    details = {
        "type": "House Orlock",
        "colour": f"#{random.getrandbits(24):06x}",
        "status": "ACCEPTED",
        "rating": random.randint(1000, 2500),
        "credits": random.randint(0, 200),
        "reputation": random.randint(1, 30),
        "territories": [territory for territory in territories if gang in territory["owning_gangs"]],
        "resources": [],
    }
    return {"user_info": {"username": gang["name"].lower().replace(" ", "_")}, "gangs": [gang | details]}


def _battle(random: Random, gangs: list[Record], place: Record, played: datetime) -> Record:
    attacker, defender = random.sample(gangs, 2)
    winner = None if random.random() < 0.1 else random.choice((attacker, defender))
    participants = [
        {"role": role, "gang_id": gang["id"], "is_winner": gang is winner, "claimed_territory": gang is winner}
        for role, gang in (("attacker", attacker), ("defender", defender))
    ]
    return {
        "id": _id(random),
        "created_at": played.isoformat(),
        "scenario": random.choice(club.SCENARIOS),
        "note": paragraph(random, 2),
        "participants": json.dumps(participants),
        "campaign_territory_id": place["id"],
        "territory_name": place["name"],
        "attacker": attacker,
        "defender": defender,
        "winner": winner,
        "winners": [winner] if winner else [],
        "territory_claimer": winner,
    }
