"""What `sumptide record --help` says. The names in the examples are made up."""

from typing import NamedTuple

GROUP = """Write down what happened. The whole campaign is checked with it first.

Run it with no options for questions, or pipe in an entry from the site's companion.

\b
Examples:
  sumptide record
  sumptide record battle --winner "Iron Eels" --roll
  sumptide record battle --cycle 3
  sumptide record < result.txt
"""


class Kind(NamedTuple):
    argument: str
    question: str
    summary: str
    examples: tuple[str, ...]

    def help(self, name: str) -> str:
        examples = "".join(f"  sumptide record {name} {example}".rstrip() + "\n" for example in self.examples)
        return f"{self.summary}\n\n\b\nExamples:\n{examples}"


def _kind(argument: str, question: str, summary: str, *examples: str) -> Kind:
    return Kind(argument, question, summary, examples)


_BOTH = '--gangs "Iron Eels" --gangs "Ash Widows"'
KINDS = {
    "battle": _kind(
        "[SCENARIO]",
        "Scenario",
        "A battle that was fought.\n\nFor an open challenge, --winner is enough: the rest comes from the challenge.",
        f'"Turf War" {_BOTH} --winner "Iron Eels"',
        '--winner "Iron Eels" --scars 4 --gains "Iron Eels: reputation=2"',
        '--at "Lock Nine" --winner draw --roll --cycle 3',
    ),
    "challenge": _kind(
        "SCENARIO", "Scenario", "A battle to come. It gets a battle sheet.", f'"Turf War" {_BOTH} --at "Lock Nine"'
    ),
    "forfeit": _kind(
        "GANG", "Who gave up", "A gang gave up a battle unfought.", '"Ash Widows" --to "Iron Eels" --at "Lock Nine"'
    ),
    "climax": _kind(
        "[SCENARIO]", "Scenario", "The battle that turns the tide.", f'{_BOTH} --winner "Iron Eels" --champion Vex'
    ),
    "scars": _kind(
        "[DIE]...",
        "",
        "Fill in a battle's scars afterwards.\n\nThe word none waives them.",
        "4",
        '3 5 --at "Lock Nine" --cycle 3',
        "--roll",
    ),
    "pick": _kind("ZONE", "", "Fill in the zone that the last climax's winner picks.", "ZONE", "ZONE --champion Vex"),
    "points": _kind(
        "GANG=N...", "", "Fill in a battle's pooled points afterwards.", '"Iron Eels=2" "Ash Widows=0"', "--cycle 3"
    ),
    "designate": _kind(
        "[STATUS]",
        "Status",
        "Give territories of a reclassified zone their status.",
        '--territories "Lock Nine" --territories "Black Weir"',
        "--roll",
    ),
    "grant": _kind(
        "TERRITORY",
        "Territory",
        "Change a holder, whatever the caps.",
        '"Lock Nine" --to "Iron Eels"',
        '"Lock Nine" --to nobody',
    ),
    "camps": _kind("[GANG=CAMP]...", "", "This cycle's camps.", '"Iron Eels=CAMP" "Ash Widows=CAMP"', "--roll"),
    "spend": _kind(
        "GANG",
        "Who buys",
        "A purchase between phases.",
        '"Iron Eels" --buy PURCHASE --points 3',
        '"Iron Eels" --buy PURCHASE --roll',
    ),
    "award": _kind(
        "REASON", "Reason", "Counters gained outside a battle.", '"Best painted" --gains "Iron Eels: reputation=1"'
    ),
    "note": _kind(
        "TEXT", "The news", "News for the cycle's page, in Markdown.", '"No games next week: **tournament**."'
    ),
    "join": _kind("GANG", "Who joins", "A listed gang joins, or comes back.", '"Iron Eels"'),
    "leave": _kind("GANG", "Who leaves", "A gang leaves, and gives up what it holds.", '"Iron Eels"'),
    "gang": _kind(
        "NAME",
        "Name",
        "Add a gang.\n\nAfter the first cycle, it also joins in this one. For a listed one, it adds what that lacks.",
        '"Iron Eels" --player Bo --colour teal',
    ),
    "territory": _kind(
        "NAME",
        "Name",
        "Add a territory.\n\nAfter the first cycle, it exists from this one on.",
        '"Lock Nine" --zone ZONE --income 40',
    ),
    "rename": _kind(
        "OLD NEW", "", "Rename a gang or a territory. The old name still works.", '"Iron Eels" "Rust Eels"'
    ),
    "decree": _kind(
        "TEXT",
        "The decree",
        "Override levels, or the length of arcs.",
        '"The pumps fail" --levels ZONE=4',
        '"Summer break" --end-arc --arc-length 3',
    ),
    "amend": _kind(
        "REASON",
        "Reason",
        "A house rule that holds from this cycle on.",
        '"Too many land grabs" --rules "zones: {ZONE: {cap: 2}}"',
    ),
    "opens": _kind("DATE", "Date", "This cycle's date. Later cycles count on from it.", "2026-09-05"),
    "phase": _kind("NAME", "Phase", "Fix this cycle's phase, or change the one that is fixed.", "PHASE"),
    "end": _kind(
        "TEXT", "Closing words", "End the campaign.", '"That was the year." --honours "Best painted=Iron Eels"'
    ),
    "-": _kind("", "", "Take entries on stdin, with or without ``` around them.", "< result.txt", "--cycle 3 --roll"),
}

OPTIONS = {
    "gangs": ("GANG", "Who takes part. Give it once for each."),
    "winner": ("GANG", "Who won. In a battle: once for each ally, or draw. In a climax: or nobody."),
    "draw": ("GANG", "Who tied, where the rest lost. Give it once for each."),
    "at": ("TERRITORY", "The territory at stake."),
    "takes": ("GANG", "Who gets the territory, whatever the caps; or nobody."),
    "level": ("N", "The level that it was played at, if not the present one."),
    "scars": ("DIE", "A die as it fell, or its result's name. Give it once for each; or none."),
    "hazard": ("DIE", "The hazard that came up, by die or name."),
    "gains": ('"GANG: COUNTER=N, …"', "What a gang gained. Give it once for each gang."),
    "sides": ("GANG=SIDE", "A gang's side, for this battle only."),
    "date": ("DATE", "The day of the game."),
    "report": ("TEXT", "The story, in Markdown."),
    "to": ("GANG", "Who gets it."),
    "pick": ("ZONE", "The zone that the winner picks."),
    "champion": ("NAME", "Who gets the title."),
    "early": ("", "Needed before the peak."),
    "territories": ("TERRITORY", "Give it once for each."),
    "levels": ("ZONE=N", "A level for the rest of this arc. Give it once for each zone."),
    "end_arc": ("", "End the arc when this cycle closes."),
    "arc_length": ("N", "Cycles in each arc, from the next on."),
    "rules": ("YAML", "The change, as in rules.yaml."),
    "honours": ("TITLE=GANG", "A title, and who gets it. Give it once for each."),
    "buy": ("PURCHASE", "What is bought."),
    "points": ("N", "How many points go on goods."),
    "camp": ("CAMP", "The camp that is bought."),
    "aka": ("NAME", "A short or former name. Give it once for each."),
    "player": ("NAME", "Who plays it."),
    "house": ("NAME", "Its house or faction."),
    "colour": ("COLOUR", 'A name like teal, or a code like "#b5651d".'),
    "side": ("SIDE", "Its side, where the rules have sides."),
    "roster": ("URL", "A link to its roster."),
    "start": ("COUNTER=N", "A counter, or won, drawn or lost, to begin with. Give it once for each."),
    "met": ("GANG", "An opponent from before the first cycle. Give it once for each."),
    "npc": ("", "It is the Arbitrator's own."),
    "text": ("TEXT", "A few lines for its page."),
    "zone": ("ZONE", "Where it lies."),
    "income": ("DICE", "A number or dice."),
    "holder": ("GANG", "Who holds it to begin with."),
    "from": ("N", "The first cycle in which it exists."),
    "boon": ("TEXT", "What else its holder gets."),
}
