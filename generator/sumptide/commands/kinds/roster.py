"""Adding a gang, and the fields and checks that gangs share with territories."""

from sumptide.commands import logbook
from sumptide.commands.edits.correcting import correction_form
from sumptide.commands.edits.revision import revise
from sumptide.commands.forms.form import Command, Field, Form
from sumptide.commands.forms.topics import Topic
from sumptide.commands.logbook import ROSTERS
from sumptide.commands.plan import Consequence, Plan
from sumptide.editing.draft import Draft
from sumptide.model.campaign import Gang
from sumptide.model.events import Join
from sumptide.model.names import offer
from sumptide.model.problem import Refused

NAME = Field("name", "Name", metavar="NAME")
FORMERLY = Field(
    "formerly", "Last $cycle as $subject", "An earlier name, and the last $cycle under it.", rare=True, bare=True
)
AKA = Field("aka", "Other name", "A short or former name.", metavar="NAME", rare=True)
ICON = Field("icon", "Icon", "The name of an icon, or a picture of your own.", rare=True)
TEXT = Field("text", "Text", "A few lines for its page.", rare=True)


def listed_already(form: Form) -> str | None:
    """Return the key of the gang or territory that has this name already.

    If an `aka` is given there is none, since the user may mean to add a second of the same name.
    """
    name = form["name"]
    return None if form["aka"] or not isinstance(name, str) else form.loaded.names[form.command.name].get(name)


def refusal_to_list(form: Form, key: str) -> Refused:
    listed = logbook.on_roster(form.loaded, key, form.command.name)
    assert listed.thing
    return Refused.because(f'"{key}" is here already; `correct` changes it, or choose another name', listed.thing.place)


def _add_gang(form: Form) -> Plan:
    """Add a gang to the list. In a campaign that is under way, also record that it joins in this cycle."""
    before, state, gang = form.loaded, form.state, form.entry(form.values)
    if key := listed_already(form):
        return _fill_in(form, key)
    draft = Draft(before.folder.root).with_entries(before.folder.yaml_name(ROSTERS["gang"]), [gang])
    *_, key = draft.load_with_problems().campaign.gangs or [""]
    title = f"New {form.words.gang}: {key}"
    told = [Consequence("entry", title, about=key)]
    if state is not before.states[0]:
        draft = draft.with_entries(draft.cycle_file(state.cycle), [{Join.kind: key}])
        told.append(Consequence("outcome", f"They join in {form.words.cycle} {state.cycle}.", about=key))
    if state.rules.needs_sides() and not (gang.get("side") or gang.get("npc")):
        text = f"They have no side, so their wins will count for none. `correct` gives them {offer(state.rules.sides)}."
        told.append(Consequence("due", text, about=key))
    return revise(before, draft)._replace(subjects=[]).plan(told, title=title)


def _fill_in(form: Form, key: str) -> Plan:
    """Add the missing details to a gang that is listed already.

    Nothing is overwritten, since the user may have meant a new gang and reused the name by accident.
    """
    listed = logbook.on_roster(form.loaded, key, "gang")
    details = {name: value for name, value in form.values.items() if name != "name"}
    if not details or details.keys() & listed.answers.keys():
        raise refusal_to_list(form, key)
    return correction_form(form.command, listed).with_answers(details).plan()


COMMANDS = (
    Command(
        "gang",
        "Add a $gang.\n\nAfter the first $cycle, it joins in this one. If it is listed, missing details are added.",
        (
            NAME,
            Field("player", "Player", "Who plays it.", metavar="NAME"),
            Field("house", "House", "Its house or faction.", metavar="NAME"),
            Field("colour", "Colour", 'A name like teal, or a code like "#b5651d".', metavar="COLOUR"),
            Field("side", "Side", "Its side, where the rules have sides."),
            AKA,
            FORMERLY,
            Field("roster", "Roster", "A link to its roster.", metavar="URL", rare=True),
            Field("start", "To begin with", "A counter, or won, drawn or lost, to begin with.", rare=True),
            Field("met", "Met before", "An opponent from before the first $cycle.", rare=True),
            Field("npc", "Is it the $arbitrator's own?", "It is the $arbitrator's own.", rare=True),
            ICON,
            TEXT,
        ),
        ('"Iron Eels" --player Bo --colour teal',),
        plan=_add_gang,
        model=Gang,
        arguments=("name",),
        title="A new $gang",
        topic=Topic.GANGS,
    ),
)
