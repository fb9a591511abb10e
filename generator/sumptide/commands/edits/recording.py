"""Adding entries to the log."""

import dataclasses
from collections.abc import Sequence

from sumptide.commands import telling
from sumptide.commands.edits.correcting import changing, corrected, correction_form, without_repeats
from sumptide.commands.edits.games import ADD, CORRECT, DUPLICATE, SETTLES, SKIP, same_game, stated, twin
from sumptide.commands.edits.income import after_battle
from sumptide.commands.edits.placing import position
from sumptide.commands.edits.revision import Revision, revise
from sumptide.commands.forms.dice import Roller
from sumptide.commands.forms.form import Command, Form
from sumptide.commands.forms.photos import with_photos
from sumptide.commands.logbook import Listed
from sumptide.commands.plan import Consequence, Plan
from sumptide.editing.document import Fields
from sumptide.editing.draft import NEW_ENTRY, Draft, Slot
from sumptide.engine.state import State
from sumptide.load import Loaded
from sumptide.model.events import Stats
from sumptide.model.problem import Problem, Refused


def record(forms: Sequence[Form], *, pasted: bool = False) -> Plan:
    """Plan to add the forms' entries to the log. All the forms must be of one cycle.

    A game that is in the log already is skipped, or corrected if the user asks for that.
    """
    before, state = forms[0].loaded, forms[0].state
    draft = Draft(before.folder.root)
    file = draft.cycle_file(state.cycle)
    new: list[tuple[Form, Fields, Roller]] = []
    changed: list[Slot] = []
    notes: list[Consequence] = []
    for form in forms:
        logged = twin(form) if form[DUPLICATE] != ADD else None
        if logged and form[DUPLICATE] != SKIP:
            # The roster figures are an entry of their own, and may be new even if the game is not.
            new += ((Form(Command(""), before, cycle=form.cycle), entry, Roller(form.seed)) for entry in stated(form))
        if logged and form[DUPLICATE] == CORRECT:
            draft, rolls = corrected(as_correction(form, logged), draft)
            changed.append((logged.file, logged.index))
            notes += [*rolls, Consequence("was", f"{logged.reference} was: {logged.headline}", about=logged.reference)]
        elif logged:
            text = (
                f"This is in the log already, as {logged.reference}: {logged.headline}. If it is another game, say so"
            )
            notes.append(Consequence("skipped", text, about=logged.reference, remedy=(DUPLICATE, ADD)))
        elif form[DUPLICATE] != ADD and any(same_game(form, other) for other, *_ in new):
            notes.append(Consequence("skipped", "One result was given twice. It is recorded once."))
        else:
            values, roller = form.rolled()
            draft, entry = with_photos(form, form.entry(values), draft)
            new.append((form, entry, roller))
    if not (new or changed):
        return Plan("Nothing new", draft, before._replace(problems=[]), notes)

    late = [position(entry, state, before) for _, entry, _ in new]
    at = min(late, default=0) if forms[0].cycle is not None else len(state.entries)
    draft = draft.with_entries(file, [entry for _, entry, _ in new], at) if new else draft
    if pasted:
        draft = without_repeats(draft, state.cycle, range(at, at + len(new)))
    try:
        revision = _with_follow_ups(before, draft, changed, new, at)
    except Refused as refusal:
        raise _hinted(refusal, state) if forms[0].cycle is None and min(late, default=at) < at else refusal from None
    ahead = new and at < len(state.entries)
    place = [Consequence("place", f"It goes ahead of: {telling.headline(state, at)}.")] if ahead else []
    rolls = [each for *_, roller in new for each in roller.rolls]
    return revision.plan([*rolls, *notes], place)


def _with_follow_ups(
    before: Loaded, draft: Draft, changed: Sequence[Slot], new: Sequence[tuple[Form, Fields, Roller]], at: int
) -> Revision:
    """Check the draft, and add the income and roster figures that follow each new entry.

    The income can be rolled only once the replay has shown what the entry leads to.
    """
    revision, cycle = revise(before, draft, changed, in_full=bool(changed)), new[0][0].state.cycle if new else None
    state, files = revision.after.as_of(cycle).now, draft.files
    for n, (form, _, roller) in reversed(list(enumerate(new, at))):
        if follow_ups := [*after_battle(form, state, n, roller), *stated(form)]:
            draft = draft.with_entries(draft.cycle_file(state.cycle), follow_ups, n + 1)
    return revision if draft.files == files else revise(before, draft, changed, in_full=bool(changed))


def _hinted(refusal: Refused, state: State) -> Refused:
    """Add a hint to a refusal: the entry might be accepted as a late one."""
    message = f"if it was played earlier in this {state.rules.words.cycle}, give its number, {state.cycle}"
    return Refused([*refusal.problems, Problem(NEW_ENTRY._replace(line=1), message, field="cycle")])


def as_correction(form: Form, logged: Listed) -> Form:
    """Turn a form into a correction of a logged entry. Whatever the form does not mention stays as it was."""
    answers = {key: value for key, value in form.values.items() if key not in (SETTLES, DUPLICATE, Stats.kind)}
    return dataclasses.replace(
        changing(correction_form(form.command, logged), answers), rolling=form.rolling, seed=form.seed
    )
