"""Closing the present cycle and opening the next."""

from sumptide.commands.edits import income
from sumptide.commands.forms.dice import Roller
from sumptide.commands.forms.form import Command, Field, Form
from sumptide.commands.forms.hooks import commands_for, news_after
from sumptide.commands.kinds.catalogue import assembled
from sumptide.commands.plan import Consequence, Plan, section
from sumptide.commands.week import turning
from sumptide.editing.document import Fields
from sumptide.editing.draft import Draft
from sumptide.engine.replay import play
from sumptide.engine.state import State
from sumptide.model.campaign import Cycle
from sumptide.model.events import Challenge
from sumptide.model.game_ids import GAME
from sumptide.model.problem import Refused
from sumptide.model.rolls import ROLLED, ROLLED_FOR
from sumptide.views.cycle import CycleView, DueView
from sumptide.views.sentences import fixture

CARRY = "carry"


def _advance(form: Form) -> Plan:
    """Plan the turn of the cycle. The `unfinished` consequences list what is still due in the one that closes."""
    closing, words, roller = form.state, form.words, Roller(form.seed)
    if closing.ended:
        raise Refused.because(
            f"the campaign has ended, so there is no next {words.cycle}",
            in_terminal="start another with `sumptide new`",
        )
    draft = Draft(form.loaded.folder.root)
    this, following = draft.cycle_file(closing.cycle), draft.cycle_file(closing.cycle + 1)
    if form.rolling is True and (collection := income.at_the_close(closing, roller)):
        draft = draft.with_entries(this, collection)
    # A campaign may have got by without a file for its first cycle. From now on that would be a gap.
    for name in (name for name in (this, following) if not draft.folder.has(name)):
        draft = draft.with_document(draft.document(name))
    # An answer to a mechanism's field becomes an entry of the next cycle, ahead of all others.
    if asked := [field.written(form, {}) for field in form.command.fields if field.written and form[field.key]]:
        draft = draft.with_entries(following, asked)
    after = draft.check()
    opening = after.now
    carried = [] if form[CARRY] is False else _fit_to_carry(closing, opening)
    if entries := [
        *(entry for mechanism in commands_for(opening.rules) for entry in mechanism.opening(opening, roller)),
        *map(_copy, carried),
    ]:
        draft = draft.with_entries(following, entries)
        after = draft.check()

    now, view = after.now, CycleView(after.now)
    told = [
        *_unfinished(closing),
        *turning.news(closing, now),
        *income.collected(closing, now, roller.rolls),
        *news_after(form.command.name, now),
        *turning.differences(closing, now),
        *section("carried", "Carried over", map(fixture, carried)),
        *section("lapsed", "Lapsed", (fixture(each) for each in closing.challenges if each not in carried)),
        *section("due", "Now due", (due.text for due in view.due if due.kind != "result")),
        *turning.to_print(after),
    ]
    return Plan(turning.title_of(closing, now), draft, after, told)


def _fit_to_carry(closing: State, opening: State) -> list[Challenge]:
    mechanisms = commands_for(closing.rules)
    waiting = () if opening.ended else closing.challenges
    return [each for each in waiting if all(one.carries(each, closing, opening) for one in mechanisms)]


def _may_carry(form: Form) -> bool:
    """Say whether any challenge could go into the next cycle. None can before a downtime or the end, for one."""
    state = form.state
    if not state.challenges:
        return False
    # Another answer, such as a longer phase, may make the next cycle another kind.
    if any(field.written and form[field.key] for field in form.command.fields):
        return True
    return bool(_fit_to_carry(state, play(state, Cycle(state.cycle + 1, None, state.rules))))


def _copy(challenge: Challenge) -> Fields:
    """Copy a challenge for the next cycle, without its date. The copy is the same game, so it has the same id."""
    return {
        Challenge.kind: challenge.scenario,
        "at": challenge.at,
        "gangs": challenge.gangs,
        ROLLED: challenge.rolled or None,
        ROLLED_FOR: challenge.rolled_for or None,
        "briefing": challenge.briefing or None,
        GAME: challenge.game,
    }


def _unfinished(state: State) -> list[Consequence]:
    """List what is still due. Each consequence is `about` the kind of entry that would settle it."""
    heading = f"Still due in {state.rules.words.cycle} {state.cycle}"
    return [
        Consequence("unfinished", due.text, heading, about=_recorded_as(due, state)) for due in CycleView(state).due
    ]


def _recorded_as(due: DueView, state: State) -> str:
    return state.setting(due.event.scenario).kind if isinstance(due.event, Challenge) else due.kind


_CARRY = Field(
    CARRY,
    "Carry the open challenges over?",
    "Carry open challenges over, or let them lapse.",
    shape="flag",
    deniable=True,
    matters=_may_carry,
)
ADVANCE = assembled(
    Command(
        "advance",
        "Close this $cycle and open the next.\n\nIt says what is still due, what each $gang collects, "
        "what changes and what to reprint, and then asks.",
        (_CARRY,),
        ("", "my-campaign --yes --no-carry --roll"),
        plan=_advance,
    )
)
