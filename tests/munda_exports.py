"""Invented exports from Munda Manager."""

import json

NAMES = {"m": "Rust Moths", "k": "Kettle: Boilers #1", "w": "Wire Nuns", "x": "Gone Fishing"}


def ref(id_):
    return {"id": id_, "name": NAMES.get(id_, id_)}


def gang(id_, **more):
    return ref(id_) | {"type": "House Orlock", "colour": "#000000", "status": "ACCEPTED", "reputation": 0} | more


def place(id_, name, holder=None, **more):
    return {"id": id_, "name": name, "owning_gangs": [ref(holder)] if holder else []} | more


def battle(when="2026-05-04T19:02:11+00:00", gangs="mk", winner="m", at=None, **more):
    entry = {
        "created_at": when,
        "scenario": "Pipe Dream",
        "note": None,
        "participants": json.dumps([{"gang_id": id_, "role": "none"} for id_ in gangs]),
        "campaign_territory_id": at,
        "territory_claimer": ref(winner) if winner else None,
    }
    return entry | ({"winner": ref(winner), "winners": [ref(winner)]} if winner else {}) | more


def export(*battles, gangs=None, places=(), **details):
    """Battles are given oldest first."""
    return {
        "campaign": {"campaign_name": "Rust Never Sleeps", "created_at": "2026-05-01T10:11:12.5+00:00"} | details,
        "members": [
            {"user_info": {"username": "organiser"}, "gangs": []},
            {"user_info": {"username": "pat"}, "gangs": gangs or [gang("m"), gang("k"), gang("w")]},
        ],
        "available_territories": list(places),
        "battle_logs": list(battles[::-1]),
        "a_key_from_next_year": [1],
    }
