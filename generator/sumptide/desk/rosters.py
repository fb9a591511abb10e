"""Gangs and territories in a table, the pins on the map, and the settings."""

from flask import Blueprint, abort, render_template, request, url_for

from sumptide.checking import context_for
from sumptide.commands import logbook
from sumptide.commands.forms.form import Form
from sumptide.commands.kinds.catalogue import kinds
from sumptide.commands.plan import NO_CHANGE
from sumptide.commands.setup import rows
from sumptide.commands.setup.deal import DEAL
from sumptide.commands.setup.settings import MAP, SETTINGS, place_pins, settings_form
from sumptide.desk import saving
from sumptide.desk.controls import Builder, Control
from sumptide.desk.forms import Page, Screen, form_page
from sumptide.desk.opened import loaded, opened
from sumptide.desk.sent import Reader, under
from sumptide.model.problem import Problem, Refused, errors_among
from sumptide.views.phrases import decimal
from sumptide.writing.digest import digest

screens = Blueprint("rosters", __name__)
_BLANK_ROWS = 4


def _typed_rows(blank: Form) -> list[Form]:
    found = (Reader(request.form, {}, f"row{n}").answers(blank.command.fields) for n in request.form.getlist("row"))
    return [blank.with_answers(each) for each in found if any(each.values())]


def _cells(form: Form, n: int, columns: list[rows.Column], problems: list[Problem]) -> list[Control]:
    builder, cells = Builder(form, opened().uploads, f"row{n}", compact=True), []
    for column in columns:
        key, _, counter = column.key.partition("/")
        field = form.command.field(key)
        assert field
        cell = builder.control(form.question(field)._replace(help="", required=False))
        cell = next(each for each in cell.parts if each.name == under(cell.name, counter)) if counter else cell
        cell.kind, cell.label = "line" if cell.kind == "text" else cell.kind, f"{column.label}, row {n + 1}"
        cell.errors = [each.message for each in problems if each.field == f"{n}/{key}" and (cell.value or not counter)]
        cells.append(cell)
    return cells


def _has(form: Form, column: rows.Column) -> bool:
    key, _, counter = column.key.partition("/")
    return bool((form.answers.get(key) or {}).get(counter) if counter else form.answers.get(key))


def _as_confirmed(sheet: rows.Sheet) -> rows.Sheet | None:
    """Return the sheet with the columns that the user chose, or None if they have yet to see these rows' columns."""
    if request.form.get("seen") != digest(repr(sheet.lines)):
        return None
    keys = [request.form.get(f"column{n}", "") for n in range(len(sheet.keys))]
    return sheet._replace(has_headings="headings" in request.form, keys=keys)


@screens.route("/list/<kind>", methods=["GET", "POST"])
def table(kind: str) -> Page:
    campaign = loaded()
    blank = Form(kinds()[kind], campaign) if kind in logbook.ROSTERS else abort(404)
    blank.require_mechanisms()
    forms, pasted, problems = _typed_rows(blank), request.form.get("pasted", ""), list[Problem]()
    sheet = arrived = None
    try:
        # Pasted rows have their columns confirmed, and then go into the table, to be looked over.
        if pasted.strip() and saving.wanted() != "forget":
            sheet = rows.read_sheet(pasted, blank)
            if confirmed := _as_confirmed(sheet):
                sheet = confirmed
                forms += map(blank.with_answers, sheet.answers(blank))
                sheet, arrived = None, sheet
        elif saving.wanted() == "save":
            saving.require_fresh()
            if not forms:
                raise Refused.because("there is nothing to add; type a name in the first row")
            return saving.save(rows.add_rows(forms), url_for(".table", kind=kind))
    except Refused as refusal:
        problems = errors_among(refusal.problems)
    left_blank = len(request.form.getlist("row")) - len(forms) if saving.wanted() == "more" else 0
    blanks = [blank] * (max(0, left_blank) + _BLANK_ROWS)
    every, things = rows.columns(blank), getattr(campaign.campaign, logbook.ROSTERS[kind])
    columns = [each for each in every if not each.rare or any(_has(form, each) for form in forms)]
    shown = [each.key for each in every[1:] if not each.rare and each.key not in ("colour", "holder")]
    state = campaign.now
    held = {each.name: f"held by {gang}" for gang in state.active for each in state.holdings(gang) if kind != "gang"}

    def about(listed: logbook.Listed) -> list[str]:
        facts = (*(getattr(listed.thing, key, None) for key in shown), held.get(listed.reference))
        return [str(each) for each in facts if each]

    return render_template(
        "roster.html",
        kind=kind,
        word=getattr(blank.words, kind),
        columns=columns,
        about=about,
        listed=[logbook.on_roster(campaign, key, kind) for key in things],
        rows=[_cells(form, n, columns, problems) for n, form in enumerate([*forms, *blanks])],
        pasted="" if arrived or saving.wanted() == "forget" else pasted,
        arrived=arrived,
        sheet=sheet,
        seen=sheet and digest(repr(sheet.lines)),
        every_column=every,
        deals=bool(blank.command.field("pin")) and Form(DEAL, campaign).holds(DEAL.offered),
        refused=bool(problems),
        problems=[each for each in problems if "/" not in each.field],
    )


@screens.route("/settings", methods=["GET", "POST"])
def settings() -> Page:
    form = settings_form(SETTINGS, loaded())
    screen = Screen("Settings", url_for(".settings"), editing=True, template="settings.html")
    return form_page(form, screen)


@screens.route("/map/picture", methods=["GET", "POST"])
def map_picture() -> Page:
    form = settings_form(MAP, loaded())
    lead = form.worded("A drawing, a scan or a photo. You then click where each $territory lies.")
    return form_page(form, Screen("Your own map", url_for(".pins"), lead=lead, editing=True))


@screens.route("/map", methods=["GET", "POST"])
def pins() -> Page:
    campaign, problems = loaded(), list[Problem]()
    places = {key: [decimal(each) for each in thing.pin] for key, thing in campaign.campaign.territories.items()}
    sent = zip(*map(request.form.getlist, ("place", "across", "down", "was")), strict=False)
    typed = {key: [each.strip() for each in pin if each.strip()] for key, *pin, was in sent if ",".join(pin) != was}
    moved = {key: pin for key, pin in typed.items() if places.get(key, pin) != pin}
    try:
        if saving.wanted():
            saving.require_fresh()
            if not moved:
                raise Refused.because(f"{NO_CHANGE}: no pin has been moved; choose a name, then click on the map")
            return saving.save(place_pins(campaign, {key: pin or None for key, pin in moved.items()}), url_for(".pins"))
    except Refused as refusal:
        problems = refusal.problems
    picture = context_for(campaign).club.map
    return render_template(
        "map.html",
        picture=picture and opened().assets().shown(picture).address,
        places=[(key, (*moved.get(key, pin), "", "")[:2], ",".join(pin or ("", ""))) for key, pin in places.items()],
        problems=problems,
    )
