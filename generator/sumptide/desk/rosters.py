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
from sumptide.desk.sent import Reader
from sumptide.model.problem import Problem, Refused, errors_among
from sumptide.views.phrases import decimal

screens = Blueprint("rosters", __name__)
_BLANK_ROWS = 4


def _typed_rows(blank: Form) -> list[Form]:
    found = (Reader(request.form, {}, f"row{n}").answers(blank.command.fields) for n in request.form.getlist("row"))
    return [blank.with_answers(each) for each in found if any(each.values())]


def _cells(form: Form, n: int, keys: list[str], problems: list[Problem]) -> list[Control]:
    builder, cells = Builder(form, opened().uploads, f"row{n}", compact=True), []
    for field in filter(None, map(form.command.field, keys)):
        cell = builder.control(form.question(field)._replace(help="", required=False))
        cell.kind, cell.label = "line" if cell.kind == "text" else cell.kind, f"{cell.label}, row {n + 1}"
        cell.errors = [each.message for each in problems if each.field == f"{n}/{field.key}"]
        cells.append(cell)
    return cells


@screens.route("/list/<kind>", methods=["GET", "POST"])
def table(kind: str) -> Page:
    campaign = loaded()
    blank = Form(kinds()[kind], campaign) if kind in logbook.ROSTERS else abort(404)
    blank.require_mechanisms()
    forms, pasted, problems = _typed_rows(blank), request.form.get("pasted", ""), list[Problem]()
    arrived = bool(pasted.strip())
    try:
        # Pasted rows go into the table first, to be looked over.
        if arrived:
            forms, pasted = [*forms, *map(blank.with_answers, rows.pasted_rows(pasted, blank))], ""
        elif saving.wanted() == "save":
            saving.require_fresh()
            if not forms:
                raise Refused.because("there is nothing to add; type a name in the first row")
            return saving.save(rows.add_rows(forms), url_for(".table", kind=kind))
    except Refused as refusal:
        problems = errors_among(refusal.problems)
    columns, things = rows.columns(blank), getattr(campaign.campaign, logbook.ROSTERS[kind])
    keys = [each.key for each in columns]
    shown = [each.key for each in columns[1:] if each.field.metavar != "COLOUR" and each.key != "holder"]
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
        rows=[_cells(form, n, keys, problems) for n, form in enumerate([*forms, *[blank] * _BLANK_ROWS])],
        pasted=pasted,
        arrived=arrived and not problems,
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
