"""Phases in the commands: fixing each cycle's phase, and recording the pooled points that end a phase."""

import dataclasses
from collections.abc import Iterator, Sequence
from typing import ClassVar

from sumptide.commands import logbook
from sumptide.commands.edits import games
from sumptide.commands.edits.recording import record
from sumptide.commands.forms.dice import Roller
from sumptide.commands.forms.form import Command, Field, Form, merged, refusal_of
from sumptide.commands.forms.hooks import MechanismCommands
from sumptide.commands.forms.topics import Topic
from sumptide.commands.kinds import filling
from sumptide.commands.kinds.catalogue import correction
from sumptide.commands.plan import Plan
from sumptide.editing.document import Fields
from sumptide.engine.state import State
from sumptide.mechanisms.phases.events import PhasePin
from sumptide.mechanisms.phases.replay import Phases
from sumptide.model.base import Ref
from sumptide.model.events import Battle, Challenge, Event

KEY = "points"


def _phase_name(state: State) -> str:
    phases = state.get(Phases)
    return phases.phase or state.rules.ended


def _pin(state: State) -> Fields:
    """Make the entry that fixes the cycle's phase as it is now."""
    phases, last = state.get(Phases), state.before
    # If the previous phase has the same name, that name would prolong it. So the key is written instead.
    shared = last and last.source and _phase_name(last) == _phase_name(state) and last.get(Phases).key != phases.key
    return {PhasePin.kind: phases.key if shared else _phase_name(state)}


def _is_pinned(state: State) -> bool:
    return any(isinstance(entry.event, PhasePin) for entry in state.entries)


def _next_phases(state: State) -> list[str]:
    """Name the phases that the next cycle can be in: this one, or the one that follows it."""
    following = state.get(Phases).following
    return [_phase_name(state), following.name if following else state.rules.ended]


def _possible(form: Form) -> list[str]:
    last = form.state.before
    return _next_phases(last) if last and last.source else form.all_of("phase")


def _fix(form: Form) -> Plan:
    """Record the phase, or correct the cycle's `phase` entry if it has one."""
    pins = [each for each in logbook.entries(form.loaded, form.state.cycle) if each.kind == PhasePin.kind]
    return filling.fill([correction(pins[0]).with_answers(form.values)]) if pins else record([form])


def _asks_for_points(form: Form) -> bool:
    return bool(form.state.get(Phases).rules.points) and form.counts and not form.correcting


def _as_gains(form: Form, entry: Fields) -> Fields:
    """Write the points as gains of the pack's pooled counter."""
    points = form.state.get(Phases).rules.points
    if not points:
        raise refusal_of(KEY, "these rules have no pooled points; leave this out")
    return {"gains": merged(entry.get("gains"), {gang: {points.counter: n} for gang, n in form[KEY].items()})}


def _fill(form: Form) -> Plan:
    [battle] = filling.waiting(form)
    return filling.fill([correction(battle).with_answers({KEY: form[KEY]})])


def _label(form: Form) -> str:
    points = form.state.get(Phases).rules.points
    return f"{points.name if points else 'Points'} for $subject"


POINTS = Field(KEY, "Points for $subject", "A $gang's pooled points.", shape="number", per="gang", named=_label)


class Commands(MechanismCommands):
    commands = (
        Command(
            PhasePin.kind,
            "Fix this $cycle's phase, or change the one that is fixed.",
            (Field(PhasePin.kind, "Phase", metavar="NAME", choices=_possible),),
            ("PHASE",),
            plan=_fix,
            title="A change of phase",
            topic=Topic.CAMPAIGN,
        ),
        Command(
            KEY,
            "Fill in a $battle's pooled points afterwards.",
            (
                *filling.WHICH,
                dataclasses.replace(
                    POINTS, required=True, subjects=lambda form: getattr(filling.waiting(form)[0].thing, "gangs", ())
                ),
            ),
            ('"Iron Eels=2" "Ash Widows=0"', "--cycle 3"),
            plan=_fill,
            arguments=(KEY,),
            offered=filling.is_due,
            title="Points from a $battle",
            topic=Topic.GAMES,
        ),
    )
    fields: ClassVar = {
        Battle.kind: (
            dataclasses.replace(POINTS, subjects=games.at_the_table, matters=_asks_for_points, written=_as_gains),
        ),
        "advance": (
            Field(
                PhasePin.kind,
                "Phase",
                "Prolong this phase or open the next, whatever the rules say.",
                shape="name",
                names=Ref("phase"),
                metavar="NAME",
                choices=lambda form: _next_phases(form.state),
                rare=True,
                written=lambda form, _: {PhasePin.kind: form[PhasePin.kind]},
            ),
        ),
    }

    def own_counters(self, form: Form) -> list[str]:
        points = form.state.get(Phases).rules.points
        return [points.counter] if points and form.command.name == Battle.kind and _asks_for_points(form) else []

    def pins(self, old: State, new: State, edited: Sequence[Event]) -> Iterator[Fields]:
        meant = any(isinstance(event, PhasePin) for event in edited) or old.end or new.end
        if old.get(Phases).key != new.get(Phases).key and not (meant or _is_pinned(new)):
            yield _pin(old)

    def opening(self, opening: State, roller: Roller) -> Iterator[Fields]:
        if not _is_pinned(opening):
            yield _pin(opening)

    def carries(self, challenge: Challenge, closing: State, opening: State) -> bool:
        """Let a downtime's challenges lapse with it, since a game agreed as a friendly must not come to count."""
        return opening.get(Phases).in_downtime or not closing.get(Phases).in_downtime
