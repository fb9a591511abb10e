"""Adding entries to the log."""

from collections.abc import Sequence

from sumptide.commands import telling
from sumptide.commands.correcting import corrected, without_repeats
from sumptide.commands.dice import Roller
from sumptide.commands.form import Command, Form
from sumptide.commands.game_kinds import stated
from sumptide.commands.games import ADD, CORRECT, DUPLICATE, SKIP, as_correction, same_game, twin
from sumptide.commands.income import after_battle
from sumptide.commands.parts import parts
from sumptide.commands.photos import with_photos
from sumptide.commands.plan import Consequence, Plan
from sumptide.commands.revision import Revision, revise
from sumptide.editing.document import Document, Fields
from sumptide.editing.draft import NEW_ENTRY, Draft, Slot
from sumptide.engine.state import State
from sumptide.load import Loaded
from sumptide.mechanisms import event_kinds, mechanisms_of
from sumptide.model import events
from sumptide.model.problem import Problem, Refused
from sumptide.reading.log import read_event


def record(forms: Sequence[Form], *, pasted: bool = False) -> Plan:
    """The forms are of one cycle. A game that is in the log already is passed over, or corrected if that is asked."""
    before, state = forms[0].loaded, forms[0].state
    draft = Draft(before.folder.root)
    file = draft.cycle_file(state.cycle)
    new: list[tuple[Form, Fields, Roller]] = []
    changed: list[Slot] = []
    notes: list[Consequence] = []
    for form in forms:
        logged = twin(form) if form[DUPLICATE] != ADD else None
        if logged and form[DUPLICATE] != SKIP:
            # They are an entry of their own, and news even if the game is not.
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
            notes.append(Consequence("skipped", "One result is there twice, and goes in once."))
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
        revision = _with_sequels(before, draft, changed, new, at)
    except Refused as refusal:
        raise _hinted(refusal, state) if forms[0].cycle is None and min(late, default=at) < at else refusal from None
    ahead = new and at < len(state.entries)
    place = [Consequence("place", f"It goes ahead of: {telling.headline(state, at)}.")] if ahead else []
    rolls = [each for *_, roller in new for each in roller.rolls]
    return revision.plan([*rolls, *notes], place)


def _with_sequels(
    before: Loaded, draft: Draft, changed: Sequence[Slot], new: Sequence[tuple[Form, Fields, Roller]], at: int
) -> Revision:
    """Some dice can be rolled only once it is known what an entry has led to."""
    revision, cycle = revise(before, draft, changed, in_full=bool(changed)), new[0][0].state.cycle if new else None
    state, files = revision.after.as_of(cycle).now, draft.files
    for n, (form, _, roller) in reversed(list(enumerate(new, at))):
        if sequels := [*after_battle(form, state, n, roller), *stated(form)]:
            draft = draft.with_entries(draft.cycle_file(state.cycle), sequels, n + 1)
    return revision if draft.files == files else revise(before, draft, changed, in_full=bool(changed))


def _hinted(refusal: Refused, state: State) -> Refused:
    message = f"if it was played earlier in this {state.rules.words.cycle}, give its number, {state.cycle}"
    return Refused([*refusal.problems, Problem(NEW_ENTRY._replace(line=1), message, field="cycle")])


def event_of(entry: Fields, loaded: Loaded, problems: list[Problem]) -> events.Event | None:
    """The entry as the reader would take it. None if it has a fault."""
    node = Document("entry", "").with_entries([entry]).entries[0]
    return read_event(node, event_kinds(mechanisms_of(loaded.now.rules)), loaded.names, problems)[0]


def position(entry: Fields, state: State, loaded: Loaded) -> int:
    """A late result goes ahead of whatever would have ruled it out, or changed the ground under it."""
    # Its faults are left to the check of the whole campaign.
    event, logged = event_of(entry, loaded, []), [each.event for each in state.entries]
    if not isinstance(event, (*events.RESULTS, events.Award)):
        return len(logged)
    gangs = set(getattr(event, "gangs", ()))
    joined = max((n for n, each in enumerate(logged) if getattr(each, events.Join.kind, None) in gangs), default=0)
    for n, other in enumerate(logged[joined:], joined):
        if isinstance(other, events.End) or getattr(other, events.Leave.kind, None) in gangs:
            return n
        if any(part.goes_ahead(event, other, logged[n:]) for part in parts(state.rules)):
            return n
    return len(logged)
