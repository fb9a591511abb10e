"""The inbox: a pasted chat, a card for each game that is in it, and filing them on a click.

The whole page is one form, so that whatever is ticked on a card counts, whichever button is pressed.
"""

from collections.abc import Iterator, Sequence
from http import HTTPStatus
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from flask import Blueprint, render_template, request, url_for
from werkzeug.datastructures import MultiDict
from werkzeug.utils import redirect

from sumptide.commands.forms.form import Form, Question
from sumptide.commands.forms.photos import PHOTO
from sumptide.commands.inbox import wording
from sumptide.commands.inbox.chat import read_paste, text_in
from sumptide.commands.inbox.filing import Filing, leaving_out, plan_of
from sumptide.commands.inbox.sorting import Item, sort_out
from sumptide.commands.plan import Plan
from sumptide.commands.week import agenda
from sumptide.desk import saving, sync
from sumptide.desk.controls import Builder, Control
from sumptide.desk.forms import Page, sent
from sumptide.desk.opened import loaded, opened
from sumptide.desk.sent import Reader, Sent, under
from sumptide.model import limits
from sumptide.model.events import Collect
from sumptide.model.problem import Problem, Refused, errors_among
from sumptide.writing.digest import digest

screens = Blueprint("inbox", __name__)
_SOURCE = "the paste"
_AGAIN, _APART, _LEAVE, _ALL = "again", "apart", "leave", "all"


class Card(NamedTuple):
    """An item that can be filed, with what the user has answered on its card so far."""

    item: Item
    filing: Filing
    form: Form
    asked: Sequence[Question]
    """The questions that its form still has, such as which challenge it settles."""
    sure: bool

    @classmethod
    def of(cls, item: Item, values: Sent) -> "Card":
        def said(name: str) -> str:
            return values.get(under(item.key, name), "")

        choices = {
            each.key: int(said(each.key))
            for each in item.conflicts
            if said(each.key) in map(str, range(len(each.answers)))
        }
        blank = Filing(item, choices).form()
        asked = [] if item.logged else [each._replace(help="") for each in blank.lacking()]
        fields = [*(each.field for each in asked), *filter(None, [blank.command.field(PHOTO.key)])]
        answers = {
            key: each for key, each in Reader(values, opened().uploads, item.key).answers(fields).items() if each
        }
        seed = values.get(under(item.key, "seed"), item.messages[0].form.seed, int)
        filing = Filing(item, choices, answers, bool(said("roll")), seed, drops_overruled_story=bool(said("untold")))
        return cls(item, filing, filing.form(), asked, bool(said("sure")))

    @property
    def controls(self) -> list[Control]:
        builder = Builder(self.form, opened().uploads, self.item.key)
        return [builder.control(each._replace(value=self.filing.answers.get(each.key))) for each in self.asked]

    @property
    def photos(self) -> Control | None:
        field = self.form.command.field(PHOTO.key)
        builder = Builder(self.form, opened().uploads, self.item.key)
        return builder.control(self.form.question(field)._replace(help="")) if field else None

    @property
    def has_dice(self) -> bool:
        form = self.form
        dice = (field for field in form.command.fields if field.roll and form[field.key] is None)
        unrolled = any(
            form.has(each.mechanism) and form.holds(each.matters) and form.question(each).rollable for each in dice
        )
        uncollected = {*form.named("gangs")}.difference(form[Collect.kind] or ())
        pays = bool(uncollected) and agenda.pays_income(form, closing=False)
        return self.item.status == "new" and (unrolled or pays)

    @property
    def is_plain(self) -> bool:
        """Whether the item raises no question at all."""
        return not (self.item.conflicts or self.item.doubt or self.item.confirmations or self.asked)

    @property
    def can_join_others(self) -> bool:
        """Whether it can be filed in one change with others. A late game goes by itself, as it may alter much."""
        return not self.item.doubt and (bool(self.item.logged) or self.form.cycle is None)

    def unanswered(self) -> Iterator[str]:
        for each in self.item.conflicts:
            if each.key not in self.filing.choices:
                yield f"choose the right answer for: {wording.label_of(self.item, each.topic)}"
        yield from (f"this needs an answer: {each.label}" for each in self.asked if each.key not in self.filing.answers)
        if self.item.confirmations and not self.sure:
            yield "this needs a yes of its own; tick the box if it is right"


@screens.route("/inbox", methods=["GET", "POST"])
def sort() -> Page:
    """Show or file the results in a pasted chat. It is sorted afresh each time, as filing one changes the others."""
    pastes, key = opened().pastes, request.args.get("paste", "")
    text, items, cards = request.form.get("text", pastes.get(key, "")), list[Item](), dict[str, Card]()
    (verb, _, chosen), plan, problems = saving.wanted().partition(":"), None, list[Problem]()
    try:
        if "text" in request.form:
            return redirect(url_for(".sort", paste=_pasted(text)), HTTPStatus.SEE_OTHER)
        found = read_paste(text, _SOURCE).found if text else sync.results_of(key)
        items = sort_out(found, loaded(), again=request.args.getlist(_AGAIN), apart=request.args.getlist(_APART))
        values = _answers(key)
        cards = {item.key: Card.of(item, values) for item in items if item.messages}
        if verb:
            saving.require_fresh()
            meant = [item for item in items if (_is_ready(cards.get(item.key)) if verb == _ALL else item.key == chosen)]
            if not meant:
                raise Refused.because("there is nothing here to file; paste the chat again")
            if verb in (_AGAIN, _APART):
                digests = meant[0].digests if verb == _AGAIN else meant[0].separable
                return redirect(f"{_address(**{verb: digests})}#item-{chosen}", HTTPStatus.SEE_OTHER)
            plan = leaving_out(meant[0], loaded()) if verb == _LEAVE else _plan([cards.get(each.key) for each in meant])
            if verb == _LEAVE or not _needs_agreeing(plan, meant) or saving.is_agreed(plan):
                return saving.save(plan, _address(done=[each for item in meant for each in item.digests]))
    except Refused as refusal:
        plan, problems = None, errors_among(refusal.problems)
    return render_template(
        "inbox.html",
        text="" if items else text,
        waiting=[item for item in items if item.status != "known"],
        known=[item for item in items if item.status == "known"],
        cards=cards,
        synced=not text,
        plain=sum(card.is_plain and card.can_join_others for card in cards.values()),
        wording=wording,
        chosen=chosen if any(item.key == chosen and item.status != "known" for item in items) else None,
        plan=plan,
        agreed=plan and saving.plan_digest(plan),
        problems=problems,
    )


def _pasted(text: str) -> str:
    """Keep a chat that was pasted or chosen as a file, and return the key that it is kept under."""
    if (file := request.files.get("chat")) and file.filename:
        text = f"{text}\n{text_in(file.read(limits.FILE_BYTES + 4), file.filename)}".removeprefix("\n")
    read_paste(text, _SOURCE)
    key = digest(text)[:12]
    opened().pastes[key], opened().pastes[f"{key}/answers"] = text, ""
    return key


def _answers(key: str) -> Sent:
    """Return what the cards were last answered with. It is kept, so that filing one card does not clear the others."""
    if not saving.wanted():
        return MultiDict(parse_qsl(opened().pastes.get(f"{key}/answers", "")))
    values = sent()
    opened().pastes[f"{key}/answers"] = urlencode([pair for pair in values.items(multi=True) if "/" in pair[0]])
    return values


def _address(done: Sequence[str] = (), **more: Sequence[str]) -> str:
    """Return this page's address, with more messages to look at `again` or to set `apart`, and without those `done`."""
    again, apart = (
        [each for each in (*request.args.getlist(name), *more.get(name, ())) if each not in done]
        for name in (_AGAIN, _APART)
    )
    return url_for(".sort", paste=request.args.get("paste"), again=again, apart=apart)


def _needs_agreeing(plan: Plan, items: Sequence[Item]) -> bool:
    """Say whether filing does more than the cards show: it may correct the log, or alter a cycle that has closed."""
    past = any(cycle < plan.after.now.cycle for each in plan.consequences for cycle in each.cycles)
    late = any(each.messages[0].form.cycle is not None for each in items if each.status == "new")
    corrects = any(each.logged and each.conflicts for each in items)
    return past or corrects or (late and any(each.cycles for each in plan.consequences))


def _is_ready(card: Card | None) -> bool:
    return bool(card and card.can_join_others and not any(card.unanswered()))


def _plan(cards: Sequence[Card | None]) -> Plan:
    for card in cards:
        if not card:
            raise Refused.because("this has been dealt with, or cannot be filed; see what its card says")
        for reason in card.unanswered():
            raise Refused.because(reason)
    return plan_of([card.filing for card in cards if card])
