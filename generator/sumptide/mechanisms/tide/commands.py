"""The tide in the commands: the climax and its pick, designations, decrees, and a battle's level."""

import dataclasses
from collections.abc import Iterator, Sequence
from typing import ClassVar

from sumptide.commands import logbook
from sumptide.commands.edits import games
from sumptide.commands.edits.recording import record
from sumptide.commands.forms.dice import Roller
from sumptide.commands.forms.form import Command, Field, Form, refusal_of
from sumptide.commands.forms.hooks import Fixture, MechanismCommands
from sumptide.commands.forms.photos import PHOTO
from sumptide.commands.forms.topics import Topic
from sumptide.commands.kinds import filling
from sumptide.commands.kinds.catalogue import correction
from sumptide.commands.kinds.games import BOTH, DATE, GAINS, GANGS, REPORT, STATS, scenario
from sumptide.commands.logbook import Listed
from sumptide.commands.plan import Plan
from sumptide.editing.document import Fields
from sumptide.engine.state import State
from sumptide.mechanisms.tide.events import Climax, Decree, Designate
from sumptide.mechanisms.tide.replay import Tide
from sumptide.mechanisms.tide.rules import FALLING, Designation
from sumptide.model.base import Ref
from sumptide.model.events import Battle, Challenge, Event
from sumptide.model.names import NOBODY
from sumptide.model.problem import Refused


def _climax_is_due(state: State) -> bool:
    return state.get(Tide).awaited() is not None


def _may_turn(form: Form) -> bool:
    """Say whether the tide has a climax that is still to be fought."""
    tide = form.state.get(Tide)
    return bool(tide.rules.climax) and tide.position.stage != FALLING


def _climax_defaults(form: Form) -> Fields:
    climax = form.state.get(Tide).rules.climax
    return {**games.in_a_challenge(form), Climax.kind: form.given.get(Climax.kind, climax and climax.scenario)}


def _record_climax(form: Form) -> Plan:
    if _may_turn(form) and not (form["early"] or _climax_is_due(form.state)):
        raise refusal_of(
            "early", f"the {form.words.tide} is not at its peak; give this to call the {form.words.climax} early"
        )
    return record([form])


def _won(form: Form) -> bool:
    return bool(form["winner"] != NOBODY)


def _last_climax(form: Form) -> Listed:
    for state in reversed(form.then.states):
        if any(isinstance(entry.event, Climax) for entry in state.entries):
            return next(each for each in logbook.entries(form.loaded, state.cycle) if each.kind == Climax.kind)
    raise Refused.because(
        f"no {form.words.climax} has been fought; record it first", in_terminal="see `sumptide record climax`"
    )


def _pick(form: Form) -> Plan:
    return filling.fill([correction(_last_climax(form)).with_answers(form.values)])


def _waiting_zones(form: Form) -> dict[str, Designation]:
    """Find the zones whose territories can be designated, each with the status that it gives."""
    zones = form.state.get(Tide).zones
    waiting = (due.about for due in form.state.due if due.kind == Designate.kind)
    statuses = {name: status for name in (zones if form.correcting else waiting) if (status := zones[name].designation)}
    return {name: status for name, status in statuses.items() if form.given.get(Designate.kind) in (None, status.name)}


def _designate_defaults(form: Form) -> Fields:
    statuses = {status.name for status in _waiting_zones(form).values()} or {*form.all_of("designation")}
    return {Designate.kind: statuses.pop()} if len(statuses) == 1 and Designate.kind not in form.given else {}


def _designable(form: Form) -> list[str]:
    return [key for zone in _waiting_zones(form) for key in form.state.get(Tide).territories_in(zone)]


def _roll_designation(form: Form, roller: Roller) -> list[str] | None:
    if form["territories"]:
        return None
    for zone, status in _waiting_zones(form).items():
        there = form.state.get(Tide).territories_in(zone)
        return roller.random.sample(there, min(len(there), roller.roll(status.count, f"how many are {status.name}")))
    words = form.words
    raise Refused.because(f"no {words.zone} is waiting to have {words.territory.s} designated {form[Designate.kind]}")


def _most_designated(form: Form) -> tuple[int, int | None]:
    return 1, max((status.count.highest for status in _waiting_zones(form).values()), default=None)


PICK = Field("pick", "The $zone that the $victor picks", "The $zone that the $victor picks.", "name", Ref("zone"))
CHAMPION = Field("champion", "Champion", "The $fighter who gets the title.", metavar="NAME")


class Commands(MechanismCommands):
    commands = (
        Command(
            Climax.kind,
            "The $battle that turns the $tide.",
            (
                scenario(Climax.kind),
                GANGS,
                Field(
                    "winner",
                    "Winner",
                    "Who won.",
                    if_typed=f"; or {NOBODY}",
                    choices=lambda form: [*games.at_the_table(form), NOBODY],
                ),
                dataclasses.replace(PICK, matters=_won),
                dataclasses.replace(CHAMPION, matters=_won),
                Field(
                    "early",
                    "The $climax is not due yet. Is that meant?",
                    "Call the $climax before the peak.",
                    matters=lambda form: not (_climax_is_due(form.state) or form.correcting),
                ),
                *(GAINS, STATS, DATE, REPORT, PHOTO, games.WHICH_VERSION),
            ),
            (f'{BOTH} --winner "Iron Eels" --champion Vex',),
            plan=_record_climax,
            defaults=_climax_defaults,
            offered=_may_turn,
            title="The $climax's result",
            topic=Topic.GAMES,
        ),
        Command(
            "pick",
            "Fill in the $zone that the last $climax's winner picks.",
            (
                dataclasses.replace(PICK, required=lambda form: _last_climax(form) and not form["champion"]),
                dataclasses.replace(CHAMPION, rare=True),
            ),
            ("ZONE", "ZONE --champion Vex"),
            plan=_pick,
            arguments=("pick",),
            offered=filling.is_due,
            title="The $victor's pick",
            topic=Topic.GAMES,
        ),
        Command(
            Designate.kind,
            "Give $territories of a $reclassified $zone their status.",
            (
                Field(Designate.kind, "Status", metavar="STATUS"),
                Field(
                    "territories",
                    "$Territory",
                    "A $territory that gets the status.",
                    choices=_designable,
                    count=_most_designated,
                    roll=_roll_designation,
                ),
            ),
            ('--territories "Lock Nine" --territories "Black Weir"', "--roll"),
            defaults=_designate_defaults,
            offered=filling.is_due,
            title="A status for $territories",
            topic=Topic.PLACES,
        ),
        Command(
            Decree.kind,
            "Override levels, or the length of $arcs.",
            (
                Field(Decree.kind, "The decree"),
                Field("levels", "Level of $subject", "A level for the rest of this $arc."),
                Field("end_arc", "End the $arc with this $cycle?", "End the $arc when this $cycle closes."),
                Field("arc_length", "$Cycles in each $arc from the next on", "$Cycles in each $arc, from the next on."),
            ),
            ('"The pumps fail" --levels ZONE=4', '"Summer break" --end-arc --arc-length 3'),
            title="Levels set by you",
            topic=Topic.PLACES,
        ),
    )
    fields: ClassVar = {
        Battle.kind: (
            Field(
                "level",
                "Level",
                "The level that it was played at, if not the present one.",
                matters=lambda form: form["at"],
                rare=True,
                rank=1,
            ),
        )
    }

    def goes_ahead(self, late: Event, other: Event, later: Sequence[Event]) -> bool:
        """Put a late result in front of the climax, unless its date or its challenge shows that it came after."""
        gangs, date = set(getattr(late, "gangs", ())), getattr(late, "date", None)
        if not (gangs and isinstance(other, Climax)):
            return False
        if date and other.date and date != other.date:
            return bool(date < other.date)
        return not any(isinstance(each, Challenge) and set(each.gangs) == gangs for each in later)

    def fixtures(self, form: Form, present: Sequence[str], free: Sequence[str]) -> Iterator[Fixture]:
        """Propose the climax for every gang that is present, when the tide is at its peak."""
        state, climax = form.state, form.state.get(Tide).rules.climax
        called = any(state.setting(each.scenario).kind == Climax.kind for each in state.challenges)
        wanted = climax and (form["scenario"] == climax.scenario if form["scenario"] else _climax_is_due(state))
        if climax and wanted and not called and len(present) > 1:
            yield Fixture(climax.scenario, tuple(present))
