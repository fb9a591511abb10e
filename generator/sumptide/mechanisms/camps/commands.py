"""Camps in the commands: dealing each gang its camp, by `record camps` or as a cycle opens."""

from collections.abc import Collection, Iterator

from sumptide.commands.forms.dice import Roller
from sumptide.commands.forms.form import Command, Field, Form
from sumptide.commands.forms.hooks import MechanismCommands
from sumptide.commands.forms.topics import Topic
from sumptide.editing.document import Fields
from sumptide.engine.state import State
from sumptide.mechanisms.camps.events import CampsDealt
from sumptide.mechanisms.camps.replay import Camps
from sumptide.model.problem import Refused


def _deal(state: State, roller: Roller, given: Collection[str] = ()) -> dict[str, str]:
    """Roll a camp for each active gang that has none."""
    camps = state.get(Camps)
    waiting = [gang for gang in state.active if gang not in (*camps.dealt, *given)]
    word = state.rules.words.camp
    return {gang: roller.row(camps.region, f"the {word} of {gang}") for gang in waiting} if camps.region else {}


def _roll(form: Form, roller: Roller) -> Fields | None:
    if not isinstance(given := form[CampsDealt.kind] or {}, dict):
        return None
    if not (camps := given | _deal(form.state, roller, given)):
        raise Refused.because(f"no {form.words.gang} is waiting for {form.words.camp.a} in this {form.words.cycle}")
    return camps


def _camps_on_offer(form: Form) -> list[str]:
    region = form.state.get(Camps).region
    return list(region.rows) if region else []


class Commands(MechanismCommands):
    commands = (
        Command(
            CampsDealt.kind,
            "This $cycle's $camps.",
            (Field(CampsDealt.kind, "$Camp of $subject", choices=_camps_on_offer, roll=_roll),),
            ('"Iron Eels=CAMP" "Ash Widows=CAMP"', "--roll"),
            offered=_camps_on_offer,
            title="Who has which $camp",
            topic=Topic.PLACES,
        ),
    )

    def opening(self, opening: State, roller: Roller) -> Iterator[Fields]:
        # A roller of its own keeps these dice out of the report: the closing lists all camps, rolled or bought.
        if camps := _deal(opening, Roller(roller.random.getrandbits(32))):
            yield {CampsDealt.kind: camps}
