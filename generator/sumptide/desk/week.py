"""The screens of this cycle: what is due, recording what happened, dealing, closing the cycle, undoing and redoing."""

from flask import Blueprint, abort, render_template, request, url_for

from sumptide.commands import transaction
from sumptide.commands.forms.form import Form
from sumptide.commands.forms.topics import Topic
from sumptide.commands.kinds.catalogue import kinds, offered, title_of
from sumptide.commands.logbook import ROSTERS
from sumptide.commands.setup.deal import DEAL
from sumptide.commands.week import agenda
from sumptide.commands.week.advance import ADVANCE
from sumptide.desk import saving, sync
from sumptide.desk.forms import Page, Screen, form_page
from sumptide.desk.opened import loaded, opened
from sumptide.model.events import Amend, Challenge
from sumptide.model.problem import Refused
from sumptide.views.cycle import CycleView
from sumptide.views.sentences import fixture

screens = Blueprint("week", __name__)


def summary_of(form: Form) -> str:
    return form.worded(form.command.summary.partition("\n")[0])


def _lacks_a_deal() -> bool:
    form = Form(DEAL, loaded())
    homes = {each.home for each in form.loaded.campaign.territories.values()}
    homeless = (gang for gang in form.state.contenders if gang not in homes)
    if form.state.ended or not (form.holds(DEAL.offered) and form.state.active):
        return False
    return not homes or (len(homes) > 1 and any(homeless) and not sync.follows_territories())


def _after_retracing() -> str:
    """Return where Undo and Redo lead. An export or a pasted chat stays open, so that it need not be given again."""
    for endpoint, name in (("sync.compare", "export"), ("inbox.sort", "paste")):
        if key := request.form.get(name):
            return url_for(endpoint, **{name: key})  # type: ignore[arg-type]
    return url_for(".home")


def _only_booking(form: Form) -> agenda.Booking | None:
    """Return the one open challenge that this kind of result settles, if the form has no question to choose it by."""
    if any(field.rank < 0 for field in form.command.fields):
        return None
    bookings = [each for each in agenda.bookings(form.state) if each.result.kind == form.command.name]
    return bookings[0] if len(bookings) == 1 else None


def _done_already(text: str) -> Page:
    return render_template("done.html", text=text)


@screens.get("/")
def home() -> Page:
    campaign = loaded()
    now = campaign.now
    chores = list(agenda.chores(now))
    return render_template(
        "home.html",
        cycle=CycleView(now),
        bookings=list(agenda.bookings(now)),
        chores=chores,
        unpaired=agenda.still_to_pair(now),
        dealing=_lacks_a_deal(),
        resting=not (now.setting().rewarded or chores),
        deals=Form(DEAL, campaign).holds(DEAL.offered),
        challenge=Challenge.kind,
    )


@screens.get("/record")
def menu() -> Page:
    forms = offered(loaded(), request.args.get("cycle", type=int))
    # These kinds have screens of their own.
    own = {Amend.kind: url_for("rules.browse"), **{kind: url_for("rosters.table", kind=kind) for kind in ROSTERS}}
    groups: dict[str, list[tuple[str, str, str]]] = {forms[0].worded(topic): [] for topic in Topic}
    for form in forms:
        if (name := form.command.name) not in own or form.cycle is None:
            address = own.get(name) or url_for(".record", kind=name, cycle=form.cycle)
            groups[form.worded(form.command.topic)].append((title_of(form), summary_of(form), address))
    return render_template("record.html", groups=[each for each in groups.items() if each[1]], form=forms[0])


@screens.route("/record/<kind>", methods=["GET", "POST"])
def record(kind: str) -> Page:
    command, cycle = kinds().get(kind) or abort(404), request.args.get("cycle", type=int)
    about = {
        field.key: request.args.getlist(field.key) if field.many else request.args[field.key]
        for field in command.fields
        if field.key in request.args and field.shape == "name"
    }
    form = Form(command, loaded(), about, cycle)
    form.require_mechanisms()
    title, kicker, lead = title_of(form), CycleView(form.state).name + ", filed late" * bool(cycle), summary_of(form)
    if booking := _only_booking(form):
        form, lead = form.with_answers(booking.result.answers | about), fixture(booking.challenge)
    try:
        which = next((each for each in form.questions() if each.field.rank < 0), None)
    except Refused:
        if request.method == "GET" and about:
            # The user has most likely pressed Back after saving this result.
            return _done_already("That game has its result by now, or has been removed. You can correct it in the log.")
        if request.method == "GET":
            raise
        which = None
    if which and which.value is None and request.method == "GET":
        cards = [
            (each.label, "", url_for(".record", kind=kind, cycle=cycle, **{which.key: each.value}))  # type: ignore[arg-type]
            for each in which.choices
        ]
        return render_template("menu.html", cards=cards, form=form, title=which.label)
    if which:
        lead = next((each.label for each in which.choices if each.value == which.value), lead)
    then = url_for("log.entries", cycle=cycle) if cycle else url_for(".home")
    dice = "Roll the income too, and any other dice that are missing" * agenda.pays_income(form, closing=False)
    return form_page(form, Screen(title, then, kicker=kicker, lead=lead, every_die=dice))


@screens.route("/deal", methods=["GET", "POST"])
def deal() -> Page:
    form = Form(DEAL, loaded())
    title = f"Deal the {form.words.territory.s}"
    return form_page(form, Screen(title, url_for(".home"), "Keep this deal", foresee=True), redraw=True)


@screens.route("/advance", methods=["GET", "POST"])
def advance() -> Page:
    form = Form(ADVANCE, loaded())
    name = f"{form.words.cycle} {form.state.cycle}"
    if request.method == "GET" and (meant := request.args.get("cycle", form.state.cycle, int)) < form.state.cycle:
        # The user has most likely pressed Back after closing that cycle.
        return _done_already(f"{form.words.cycle.cap} {meant} is closed, and this is {name}.")
    is_unplayed = form.state.setting().rewarded and not CycleView(form.state).results
    title, lead = f"Close {name}", f"Nobody has played in {name}." * is_unplayed
    dice = f"Roll what each {form.words.gang} collects, and write it down" * agenda.pays_income(form, closing=True)
    return form_page(form, Screen(title, url_for(".home"), title, lead=lead, foresee=True, every_die=dice))


@screens.post("/undo")
def undo() -> Page:
    title = transaction.undo(opened().root, request.form["step"])
    return saving.done(_after_retracing(), f"Taken back: {title}")


@screens.post("/redo")
def redo() -> Page:
    title = transaction.redo(opened().root, request.form["step"])
    return saving.done(_after_retracing(), f"Put back: {title}")
