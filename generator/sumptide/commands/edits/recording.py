"""Adding entries to the log."""

import dataclasses
from collections.abc import Sequence
from typing import NamedTuple

from sumptide.commands import telling
from sumptide.commands.edits.correcting import changing, corrected, correction_form, without_repeats
from sumptide.commands.edits.games import ADD, CORRECT, DUPLICATE, SETTLES, SKIP, challenge_of, same_game, twin
from sumptide.commands.edits.identity import PARTS, part_entries, parts_in, split, with_parts
from sumptide.commands.edits.income import after_battle
from sumptide.commands.edits.placing import position
from sumptide.commands.edits.revision import Revision, revise
from sumptide.commands.forms.dice import Roller
from sumptide.commands.forms.form import Form, merged
from sumptide.commands.forms.photos import with_photos
from sumptide.commands.logbook import Listed
from sumptide.commands.plan import Consequence, Plan
from sumptide.editing.document import Fields
from sumptide.editing.draft import NEW_ENTRY, Draft, Slot
from sumptide.editing.yaml_text import as_read
from sumptide.engine.state import State
from sumptide.load import Loaded
from sumptide.model.events import FILED_IN, RESULTS
from sumptide.model.game_ids import GAME
from sumptide.model.names import child
from sumptide.model.problem import Problem, Refused


class _Added(NamedTuple):
    form: Form
    entry: Fields
    parts: Fields
    """The income and the roster figures that were given with a result."""
    roller: Roller


def record(forms: Sequence[Form], *, pasted: bool = False) -> Plan:
    """Plan to add the forms' entries to the log. All the forms must be of one cycle.

    A game that is in the log already is skipped, or corrected if the user asks for that. A form that is `correcting`
    an entry changes that entry, and the income and figures that it gives take the place of the game's own.
    """
    before, state = forms[0].loaded, forms[0].state
    draft = Draft(before.folder.root)
    file = draft.cycle_file(state.cycle)
    new: list[_Added] = []
    changed: list[Slot] = []
    restated: list[tuple[Listed, Fields]] = []
    notes: list[Consequence] = []
    for form in forms:
        logged = form.correcting or (twin(form) if form[DUPLICATE] != ADD else None)
        if logged and form[DUPLICATE] != SKIP and (parts := _changed_parts(form, logged)):
            restated.append((logged, parts))
        if logged and (form.correcting or form[DUPLICATE] == CORRECT):
            draft, rolls = corrected(as_correction(form, logged), draft)
            changed.append((logged.file, logged.index))
            notes += [*rolls, Consequence("was", f"{logged.reference} was: {logged.headline}", about=logged.reference)]
        elif logged:
            text = (
                f"This is in the log already, as {logged.reference}: {logged.headline}. If it is another game, say so"
            )
            notes.append(Consequence("skipped", text, about=logged.reference, remedy=(DUPLICATE, ADD)))
        elif form[DUPLICATE] != ADD and any(same_game(form, other.form) for other in new):
            notes.append(Consequence("skipped", "One result was given twice. It is recorded once."))
        else:
            values, roller = form.rolled()
            own, parts = split(values) if _is_a_result(form) else (values, {})
            draft, entry = with_photos(form, _with_its_challenge(form, form.entry(own)), draft)
            if _is_a_result(form) and state.cycle < before.now.cycle:
                entry = {**entry, FILED_IN: before.now.cycle}
            new.append(_Added(form, entry, parts, roller))
    if not (new or changed or restated):
        return Plan("Nothing new", draft, before._replace(problems=[]), notes)

    def if_late() -> int:
        return min((position(each.entry, state, before) for each in new), default=len(state.entries))

    at = if_late() if forms[0].cycle is not None else len(state.entries)
    draft = draft.with_entries(file, [each.entry for each in new], at) if new else draft
    if pasted:
        draft = without_repeats(draft, state.cycle, range(at, at + len(new)))
    try:
        draft, revision = _with_follow_ups(before, draft, changed, new, at)
        for logged, parts in restated:
            draft, slots = with_parts(draft, logged, parts)
            changed += slots
        if restated or not revision:
            revision = revise(before, draft, changed, in_full=bool(changed))
    except Refused as refusal:
        raise _hinted(refusal, state) if forms[0].cycle is None and if_late() < at else refusal from None
    ahead = new and at < len(state.entries)
    place = [Consequence("place", f"It goes ahead of: {telling.headline(state, at)}.")] if ahead else []
    rolls = [roll for each in new for roll in each.roller.rolls]
    return revision.plan([*rolls, *notes], place)


def _is_a_result(form: Form) -> bool:
    return bool(form.command.model and issubclass(form.command.model, RESULTS))


def _with_its_challenge(form: Form, entry: Fields) -> Fields:
    """Give a result the id of the challenge that it settles, so that the replay cannot take it for another's."""
    challenge = challenge_of(form) if _is_a_result(form) else None
    return {**entry, GAME: challenge.game} if challenge else entry


def _changed_parts(form: Form, logged: Listed) -> Fields:
    """Return a logged game's income and roster figures as the form would have them, where that is a change."""
    old, given = parts_in(logged), as_read({key: form[key] for key in PARTS})
    new = given if form.correcting else {key: merged(old.get(key), value) for key, value in given.items()}
    return {key: value for key, value in new.items() if value != old.get(key, {})}


def _with_follow_ups(
    before: Loaded, draft: Draft, changed: Sequence[Slot], new: Sequence[_Added], at: int
) -> tuple[Draft, Revision | None]:
    """Add the income and roster figures that follow each new result. If there are none, return the revision too.

    The income can be rolled only once the replay has shown what the result leads to.
    """
    if not new:
        return draft, None
    revision = revise(before, draft, changed, in_full=bool(changed))
    state, unfollowed = revision.after.as_of(new[0].form.state.cycle).now, draft
    file = draft.cycle_file(state.cycle)
    for n, (form, _, parts, roller) in reversed(list(enumerate(new, at))):
        rolled = {key: value for entry in after_battle(form, state, n, roller) for key, value in entry.items()}
        if parts := merged(rolled, parts):
            game = str(child(revision.draft.document(file).entries[n], GAME))
            draft = draft.with_values(file, n, {GAME: game}).with_entries(file, part_entries(parts, game, state), n + 1)
    return draft, revision if draft is unfollowed else None


def _hinted(refusal: Refused, state: State) -> Refused:
    """Add a hint to a refusal: the entry might be accepted as a late one."""
    message = f"if it was played earlier in this {state.rules.words.cycle}, give its number, {state.cycle}"
    return Refused([*refusal.problems, Problem(NEW_ENTRY._replace(line=1), message, field="cycle")])


def as_correction(form: Form, logged: Listed) -> Form:
    """Turn a form into a correction of a logged entry. Whatever the form does not mention stays as it was."""
    if form.correcting:
        return form.with_answers(dict.fromkeys(PARTS))
    answers = {key: value for key, value in form.values.items() if key not in (SETTLES, DUPLICATE, GAME, *PARTS)}
    return dataclasses.replace(
        changing(correction_form(form.command, logged), answers), rolling=form.rolling, seed=form.seed
    )
