"""The descriptions of battles, challenges and forfeits, and the fields that every kind of game has."""

import dataclasses

from sumptide.commands.edits.games import (
    PICK_UP,
    WHICH_GAME,
    WHICH_VERSION,
    at_the_table,
    challenge_of,
    gangs_in,
    is_unbooked,
    played,
)
from sumptide.commands.forms import rolls
from sumptide.commands.forms.form import Command, Field, Form
from sumptide.commands.forms.hooks import commands_for
from sumptide.commands.forms.photos import PHOTO
from sumptide.commands.forms.topics import Topic
from sumptide.commands.kinds.income import collectable
from sumptide.editing.document import Fields
from sumptide.engine import ledger
from sumptide.model.base import Ref
from sumptide.model.events import RESULTS, Battle, Challenge, Collect, Forfeit, Stats
from sumptide.model.gains import BATTLE
from sumptide.model.names import DRAW
from sumptide.model.rolls import most_claims, only_scenario

BOTH = '--gangs "Iron Eels" --gangs "Ash Widows"'


def _battle_defaults(form: Form) -> Fields:
    """Fill in the scenario, the gangs and the stake from the game that the result is about."""
    given = form.given
    # A list of the gangs that tied makes `winner: draw` needless.
    result = {"winner": None} if given.get("draw") and given.get("winner") == [DRAW] else {}
    if not (game := challenge_of(form) or played(form)):
        return result
    gangs = given["gangs"] if len(gangs_in(given)) > 1 else list(game.gangs)
    at = given.get("at", game.at if form.counts else None)
    name = given.get(Battle.kind, game.scenario)
    rolled = rolls.inherited(form, game, gangs) if name == game.scenario else {}
    return {**result, Battle.kind: name, "gangs": gangs, "at": at, **rolled}


def _challenge_defaults(form: Form) -> Fields:
    """Fill in the scenario, where the rules make every game from the same tables."""
    only = only_scenario(form.state.rules)
    return {Challenge.kind: only} if only and Challenge.kind not in form.given else {}


def _forfeit_defaults(form: Form) -> Fields:
    game, gang = challenge_of(form), form.given.get(Forfeit.kind)
    if not game or gang not in game.gangs:
        return {}
    [other] = (each for each in game.gangs if each != gang)
    is_free = not form.counts or ledger.may_decline(form.state, game, gang)
    return {"to": form.given.get("to", other), "at": form.given.get("at", None if is_free else game.at)}


def _scenarios(form: Form) -> list[str]:
    state, kind = form.state, form.command.name
    return [name for name in state.rules.scenario_names if kind in (Challenge.kind, state.setting(name).kind)]


def scenario(kind: str) -> Field:
    return Field(kind, "Scenario", "Any name will do.", names=Ref("scenario"), metavar="SCENARIO", choices=_scenarios)


def gainable(form: Form) -> list[str]:
    """List the counters that a gang's `gains` may name."""
    rules = form.state.rules
    apart = {key for mechanism in commands_for(rules) for key in mechanism.own_counters(form)}
    is_result = form.command.model and issubclass(form.command.model, RESULTS)
    free = (key for key, each in rules.counters.items() if not (each.stated or each.automatic or key in apart))
    return [
        key for key in free if rules.counters[key].is_asked(form.state.is_in_phase) or form.correcting or not is_result
    ]


def _claimable(form: Form) -> list[str]:
    return ledger.claimable(form.state, *form.state.active)


def _may_claim_twice(form: Form) -> bool:
    scenario, at = (each if isinstance(each := form[key], str) else None for key in (Battle.kind, "at"))
    rules = form.state.setting(scenario, at).rules
    return any(most_claims(form.state.rules, each, rules) != 1 for each in _claimable(form))


def _stated(form: Form) -> list[str]:
    return [key for key, each in form.state.rules.counters.items() if each.stated]


def _many_at_the_table(form: Form) -> bool:
    return len(form.named("gangs")) > 2


GANGS = Field("gangs", "$Gang", "Who takes part.", count=lambda _: (2, None))
GAINS = Field("gains", "Gains of $subject", "What a $gang gained.", subjects=at_the_table, choices=gainable, rank=1)
STATS = Field(
    Stats.kind,
    "Totals of $subject",
    "Figures from a $gang's roster, as they stand afterwards.",
    shape="counters",
    names=Ref("counter"),
    per="gang",
    subjects=at_the_table,
    choices=_stated,
    correctable=False,
    rare=True,
    rank=1,
    written=lambda *_: {},
)
INCOME = Field(
    Collect.kind,
    "Income of $subject",
    "What a $gang collected after it, as rolled.",
    shape="number",
    or_counters=True,
    names=Ref("counter"),
    per="gang",
    subjects=at_the_table,
    choices=collectable,
    matters=lambda form: form.counts and BATTLE in form.state.rules.moments and form.state.rules.money,
    correctable=False,
    rare=True,
    rank=1,
    written=lambda *_: {},
)
DATE = Field("date", "Date", "The day of the game.", rank=2)
REPORT = Field("report", "Report", "The story of the game.", rank=2)


def _hazards(form: Form) -> list[str]:
    """List the hazards that can come up. Where every game rolls on one table, those are its rows."""
    roll = form.state.setting().hazard
    return [each for each in form.all_of("hazard") if not roll or each in roll.table.rows]


COMMANDS = (
    Command(
        Battle.kind,
        "A $battle that was fought.\n\nFor an open challenge, the winner is enough: the rest comes from the challenge.",
        (
            WHICH_GAME,
            scenario(Battle.kind),
            GANGS,
            Field(
                "winner",
                f"Winner, or {DRAW}",
                "Who won, with any allies.",
                if_typed=f"; or {DRAW}",
                next_label="Ally",
                alone=DRAW,
                bare=True,
                choices=lambda form: [*at_the_table(form), DRAW],
                count=lambda form: (1, None if _many_at_the_table(form) else 1),
                required=lambda form: not form["draw"],
                replaces=("draw",),
            ),
            Field(
                "draw",
                "If some lost: tied $gang",
                "Who tied, where the rest lost.",
                next_label="Tied $gang",
                choices=at_the_table,
                matters=lambda form: _many_at_the_table(form) and form["winner"] in (None, [DRAW]),
                replaces=("winner",),
            ),
            Field(
                "hazard",
                "$Hazard that came up",
                "The $hazard that was rolled before the game.",
                metavar="DIE",
                choices=_hazards,
                matters=lambda form: form["at"] or form.state.setting().hazard,
                rank=1,
            ),
            dataclasses.replace(GAINS, matters=lambda form: form.counts),
            Field(
                "claims",
                "Earned by $subject",
                "A reward that a $gang earned by what it did in the $battle.",
                shape="name",
                metavar="REWARD",
                subjects=at_the_table,
                choices=_claimable,
                matters=_claimable,
                repeats=_may_claim_twice,
                rank=1,
            ),
            Field(
                "sides", "Side of $subject", "A $gang's side, for this $battle only.", subjects=at_the_table, rare=True
            ),
            STATS,
            *(dataclasses.replace(each, rare=True) for each in rolls.FIELDS),
            INCOME,
            Field(
                PICK_UP,
                "Is it an extra game, and not their challenge?",
                "It settles no challenge.",
                matters=lambda form: form.correcting,
            ),
            DATE,
            REPORT,
            PHOTO,
            WHICH_VERSION,
        ),
        (
            f'"Turf War" {BOTH} --winner "Iron Eels"',
            '--winner "Iron Eels" --scars 4 --gains "Iron Eels: reputation=2" --photo table.jpg',
            '--at "Lock Nine" --winner draw --roll --cycle 3',
        ),
        defaults=_battle_defaults,
        title="A $battle's result",
        topic=Topic.COMMON,
    ),
    Command(
        Challenge.kind,
        "A $battle to come. It gets a sheet to print.",
        (
            scenario(Challenge.kind),
            dataclasses.replace(GANGS, help="Who takes part, the challenger first."),
            *rolls.FIELDS,
            DATE,
            Field(
                "briefing",
                "Briefing",
                "This game's own story or layout, for its page and its sheet.",
                rare=True,
                rank=2,
            ),
        ),
        (f'"Turf War" {BOTH} --at "Lock Nine"',),
        defaults=_challenge_defaults,
        title="A challenge",
        topic=Topic.COMMON,
    ),
    Command(
        Forfeit.kind,
        "A $gang gave up a $battle without playing.\n\nFor an open challenge, the $gang's name is enough.",
        (
            WHICH_GAME,
            Field(
                Forfeit.kind,
                "Who gave up",
                choices=lambda form: getattr(challenge_of(form), "gangs", form.state.active),
            ),
            Field(
                "to",
                "To whom",
                "Its opponent.",
                matters=is_unbooked,
                required=is_unbooked,
                choices=lambda form: (gang for gang in form.state.active if gang != form[Forfeit.kind]),
            ),
            dataclasses.replace(GAINS, matters=lambda form: form.counts),
            WHICH_VERSION,
        ),
        ('"Ash Widows"', '"Ash Widows" --to "Iron Eels" --at "Lock Nine"'),
        defaults=_forfeit_defaults,
        title="A no-show",
        topic=Topic.COMMON,
    ),
)
