"""The campaign's settings, its look, and the pins on its map."""

from collections.abc import Iterator, Mapping
from hashlib import sha256
from typing import Any

from sumptide.commands import logbook, telling
from sumptide.commands.edits.revision import revise
from sumptide.commands.forms.answers import Upload
from sumptide.commands.forms.form import Command, Field, Form
from sumptide.commands.forms.model_fields import fields_of
from sumptide.commands.forms.photos import clean_upload
from sumptide.commands.plan import Consequence, Plan, no_change
from sumptide.editing.document import Fields
from sumptide.editing.draft import Draft
from sumptide.editing.yaml_text import as_read
from sumptide.load import Loaded
from sumptide.model.campaign import Settings, Theme
from sumptide.model.look import Extras
from sumptide.model.names import fold_key
from sumptide.model.problem import Problem, Refused

_GROUPS = {"theme": Theme.known_keys(), "handouts": Extras.known_keys()}
"""The settings that campaign.yaml keeps under a heading. A form shows them like any others."""


def _colour(key: str, label: str, help_: str) -> Field:
    return Field(key, label, help_, metavar="COLOUR")


def _has_arcs(form: Form) -> bool:
    return "cycles_per_arc" in form.state.rules.known_keys()


_GENERAL = fields_of(
    Settings,
    (
        Field("name", "Name"),
        Field("tagline", "Tagline", "A line for the front page and the rulebook's cover."),
        Field("starts", "Date of $cycle 1"),
        Field("cycle_days", "Days in each $cycle", "7, unless you say otherwise."),
        Field("paper", "Paper", "A4, unless you say otherwise."),
        Field("ink", "Ink", "Handouts go easy on ink, unless you choose full colour."),
        Field("url", "The site's address", "Where players find it. With this, handouts have QR codes."),
        Field("credit", "Credit", "A line for the foot of every page.", rare=True),
        Field(
            "cycles_per_arc",
            "$Cycles in each $arc",
            "Leave it empty to use the pack's number.",
            matters=_has_arcs,
            rare=True,
        ),
        Field("first_cycle", "First $cycle", "For a campaign that was under way before it came here.", rare=True),
        Field("past_climaxes", "$Cycle of an earlier $climax", matters=_has_arcs, rare=True),
    ),
    hidden=("rules", "format", "map", "reprint", *_GROUPS),
)
_LOOK = (
    _colour("accent", "Accent colour", "Highlights and links. A name like teal, or a code."),
    _colour("water", "Second colour", "For the levels in gauges and charts."),
    _colour("banner", "Banner colour", "The bar at the top of each page."),
    Field("logo", "Logo", "For the banner, the handouts and the rulebook's cover.", shape="file"),
)
_EXTRAS = fields_of(Extras)


def _typed(loaded: Loaded) -> dict[str, Any]:
    [node] = Draft(loaded.folder.root).document(loaded.folder.yaml_name("campaign")).entries
    typed = {fold_key(key): value for key, value in as_read(node).items() if value != ""}
    inner = {fold_key(key): value for group in _GROUPS for key, value in typed.pop(group, {}).items() if value != ""}
    return typed | inner


def _with_picture(draft: Draft, key: str, upload: Upload) -> tuple[Draft, str]:
    data, suffix = clean_upload(upload, key)
    name = f"assets/{key}-{sha256(data).hexdigest()[:8]}{suffix}"
    return draft.with_file(name, data), name


def _save(form: Form) -> Plan:
    before, old = form.loaded, _typed(form.loaded)
    draft, file = Draft(before.folder.root), before.folder.yaml_name("campaign")
    changes = {key: form[key] for key, answer in form.answers.items() if answer != old.get(key)}
    for key, value in changes.items():
        if isinstance(value, Upload):
            draft, changes[key] = _with_picture(draft, key, value)
    if not changes:
        return no_change(before, "the settings say that already")
    keys = {key: value for key, value in changes.items() if not any(key in own for own in _GROUPS.values())}
    for group, own in _GROUPS.items():
        if changes.keys() & set(own):
            keys[group] = {key: value for key, value in (old | changes).items() if key in own and value} or None
    labels = ", ".join(form.question(field).label.lower() for key in changes if (field := form.command.field(key)))
    try:
        revision = revise(before, draft.with_values(file, 0, keys), [(file, 0)], in_full=True)
    except Refused as refusal:
        raise Refused(_at_their_fields(refusal, changes)) from None
    return revision.plan(list(_redated(before, revision.after)), title=f"Settings: {labels}")


def _redated(before: Loaded, after: Loaded) -> Iterator[Consequence]:
    was = {state.cycle: state.date for state in before.states}
    if moved := tuple(state.cycle for state in after.states if was.get(state.cycle) not in (None, state.date)):
        text = f"This changes the date of {telling.when(moved, after.now)}."
        yield Consequence(
            "dates", f"{text} To move only what is still to come, record “A holiday or a new date”.", cycles=moved
        )


def _at_their_fields(refusal: Refused, changes: Fields) -> Iterator[Problem]:
    """Move a problem with a colour to that colour's field, since the reader reports it for the whole theme."""
    for problem in refusal.problems:
        quoted = (key for key, value in changes.items() if f'"{value}"' in problem.message)
        yield problem._replace(field=next(quoted, "")) if problem.field in _GROUPS else problem


SETTINGS = Command("settings", "What the site is called, and how it looks.", (*_GENERAL, *_LOOK, *_EXTRAS), plan=_save)
MAP = Command("map", fields=(Field("map", "Picture of the map", shape="file"),), plan=_save)


def settings_form(command: Command, loaded: Loaded) -> Form:
    """Return the form with today's settings filled in. A picture's answer is its file's name, or else an `Upload`."""
    return Form(command, loaded, {key: value for key, value in _typed(loaded).items() if command.field(key)})


def place_pins(loaded: Loaded, pins: Mapping[str, list[str] | None]) -> Plan:
    """Plan moving pins. Each territory has its per cent across and down, or None to take its pin out."""
    draft = Draft(loaded.folder.root)
    for key, pin in pins.items():
        listed = logbook.on_roster(loaded, key, "territory")
        # The name is written too, since the territory may be listed as a bare name.
        draft = draft.with_values(listed.file, listed.index, {"name": listed.answers["name"], "pin": pin})
    title = f"{len(pins)} pin{'s' * (len(pins) != 1)} on the map"
    return Plan(title, draft, draft.check(), [])
