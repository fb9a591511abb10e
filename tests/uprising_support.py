"""A small Uprising campaign: Gutter Choir for Order, Iron Eels for Chaos, and Ash Widows on no side."""

from trials import CHOIR, EELS, battle

FILES = {
    "gangs.yaml": "- {name: Gutter Choir, side: Order}\n- {name: Iron Eels, side: Chaos}\n- name: Ash Widows",
    "territories.yaml": """
        - {name: Loft, type: Settlement, home: Gutter Choir}
        - {name: Block, type: Hab Level, holder: Gutter Choir, while_held: {reputation: 4}}
        - {name: Gate, type: Ash Gate, holder: Gutter Choir}
        - {name: Den, type: Chaos Fane, home: Iron Eels}
        - {name: Vent, type: Thermal Vent, holder: Iron Eels}
        - {name: Attic, type: Settlement, home: Ash Widows}
    """,
}
UPRISING = {"rules": "uprising"}
CHAOS_WINS, ORDER_WINS = battle(EELS), battle(CHOIR)


def rout(kills=3, against=1, **keys):
    """Return a battle that Iron Eels win against Gutter Choir."""
    return battle(EELS, gains=f"{{{EELS}: {{kills: {kills}}}, {CHOIR}: {{kills: {against}}}}}", **keys)
