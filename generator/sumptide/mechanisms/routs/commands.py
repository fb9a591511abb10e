"""Routs in the commands: asking which territory was seized, drawing it, and filling it in afterwards."""

import dataclasses
from typing import ClassVar, cast

from sumptide.commands.edits.games import challenge_of, gangs_in
from sumptide.commands.forms.dice import Roller
from sumptide.commands.forms.form import Command, Field, Form
from sumptide.commands.forms.hooks import MechanismCommands
from sumptide.commands.forms.topics import Topic
from sumptide.commands.kinds import filling
from sumptide.commands.plan import Consequence, Plan
from sumptide.engine import ledger
from sumptide.mechanisms.routs.replay import SEIZES, Routed, Routs
from sumptide.mechanisms.territories.replay import Territories
from sumptide.model.base import Ref
from sumptide.model.events import Battle, Forfeit
from sumptide.model.names import listed
from sumptide.model.problem import Invalid
from sumptide.model.scalars import whole


def _parties(form: Form) -> tuple[str, str] | None:
    """Return the winner and the loser, if the form is about a game that counts between two gangs."""
    gangs, winners = gangs_in(form.values), form.named("to" if form.command.name == Forfeit.kind else "winner")
    losers = [gang for gang in gangs if gang not in winners]
    is_duel = len(gangs) == 2 and len(winners) == len(losers) == 1
    return (winners[0], losers[0]) if is_duel and form.state.get(Routs).rules.rout and form.counts else None


def _seizable(form: Form) -> list[str]:
    """List what the loser can lose. For a correction, that is what it held then and has not lost since."""
    if not (parties := _parties(form)):
        return []
    held = form.state.get(Routs).seizable(parties[1])
    event = form.correcting.thing if form.correcting else None
    routs = [fact for entry in form.state.entries if entry.event is event for fact in entry.facts_of(Routed)]
    then = next((each.among for each in routs if each.loser == parties[1]), held)
    return [key for key in then if key in held] or list(then)


def _tally(form: Form, gang: str, counter: str) -> dict[str, int]:
    """Read what the form says so far that a gang gained of a counter. An answer that is no number is left out."""
    own = form["gains"].get(gang) if isinstance(form["gains"], dict) else None
    try:
        return (
            {counter: cast(int, whole(0).parse(str(own[counter])))} if isinstance(own, dict) and counter in own else {}
        )
    except Invalid:
        return {}


def _is_earned(form: Form) -> bool:
    rule, parties = form.state.get(Routs).rules.rout, _parties(form)
    if not (rule and parties and _seizable(form)):
        return False
    if form.command.name == Forfeit.kind:
        challenge = challenge_of(form)
        return not (challenge and ledger.may_decline(form.state, challenge, parties[1]))
    return rule.is_met(*(_tally(form, gang, rule.counter) for gang in parties))


def _may_be_earned(form: Form) -> bool:
    """Say whether to ask. A form that has no tallies yet asks too, since they may be typed in with the answer."""
    rule, parties = form.state.get(Routs).rules.rout, _parties(form)
    is_untold = rule and parties and form.command.name == Battle.kind and not _tally(form, parties[0], rule.counter)
    return _is_earned(form) or bool(is_untold and _seizable(form))


def _label(form: Form) -> str:
    """Say in a battle's label what earns the territory, since the question comes and goes with the tallies."""
    rule, label = form.state.get(Routs).rules.rout, form.worded(SEIZED.label)
    if not (rule and form.command.name == Battle.kind):
        return label
    return f"{label}, for {rule.times} times the loser's {form.state.rules.counters[rule.counter].name}"


def _draw(form: Form, roller: Roller) -> str | None:
    if form[SEIZES] or not (among := _seizable(form)):
        return None
    drawn = roller.random.choice(among)
    roller.rolls.append(Consequence("rolled", f"Drew {drawn} from {listed(among)}." if among[1:] else f"Drew {drawn}."))
    return drawn


def _waiting_for(form: Form) -> list[str]:
    """List what can be seized in the battles that wait for it."""
    events = [each.thing for each in filling.waiting(form)]
    routs = (fact for entry in form.state.entries if entry.event in events for fact in entry.facts_of(Routed))
    holders = form.state.get(Territories).holders
    return [key for each in routs for key in [key for key in each.among if holders[key] == each.loser] or each.among]


def _fill(form: Form) -> Plan:
    """Name what was seized. Two routs of one gang could draw the same territory, so only its first is drawn now."""
    corrections: dict[object, Form] = {}
    for n, battle in enumerate(filling.waiting(form)):
        correction = filling.filled(battle, form, n)
        loser = (_parties(correction) or (n,))[-1]
        corrections.setdefault(loser, correction.with_answers({SEIZES: form[SEIZES]}))
    return filling.fill(list(corrections.values()))


SEIZED = Field(
    SEIZES,
    "$Territory seized",
    "The one that was drawn at random from the loser's, if the winner earned one.",
    shape="name",
    names=Ref("territory"),
    choices=_seizable,
    named=_label,
    matters=_may_be_earned,
    roll=_draw,
    by_dice=_is_earned,
    rank=1,
)


class Commands(MechanismCommands):
    commands = (
        Command(
            SEIZES,
            "Fill in the $territory that a rout seized.",
            (
                *filling.WHICH,
                dataclasses.replace(
                    SEIZED, required=True, matters=True, choices=_waiting_for, roll=lambda *_: None, by_dice=True
                ),
            ),
            ('"Lock Nine"', "--roll"),
            plan=_fill,
            arguments=(SEIZES,),
            offered=filling.is_due,
            title="The $territory that a rout seized",
            topic=Topic.GAMES,
        ),
    )
    fields: ClassVar = {Battle.kind: (SEIZED,), Forfeit.kind: (SEIZED,)}
