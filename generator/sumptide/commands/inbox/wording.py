"""The words in which the desk and the terminal show an item of the inbox."""

import re
from collections import ChainMap
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from sumptide.commands.edits.placing import event_of
from sumptide.commands.forms.form import Form, names_in
from sumptide.commands.forms.rolls import rolls_in
from sumptide.commands.inbox.claims import REPORT, WINNER, Claims, Topic, has_rows, named, values_of
from sumptide.commands.inbox.merging import RESULT, Answer, latest
from sumptide.commands.inbox.sorting import Item
from sumptide.model.dates import long_date, parse_date
from sumptide.model.events import Collect, Stats
from sumptide.model.names import DRAW, NOBODY, listed
from sumptide.model.rolls import ROLLED, ROLLED_FOR
from sumptide.views.phrases import measure_name, versus
from sumptide.views.sentences import amounts, describe_event

_FATES = {"filed": "Filed", "removed": "Filed, and removed since", "left out": "Left out"}


class Line(NamedTuple):
    """One thing that an item says."""

    label: str
    text: str
    is_new: bool = False
    """Whether it is added to a game that is in the log already."""


class Summary(NamedTuple):
    """All that an item's accounts agree on, beyond its headline."""

    facts: list[Line]
    figures: Mapping[str, list[Line]]
    """What each gang gained, collected and has on its roster."""
    story: list[Line]


def headline(item: Item) -> str:
    """Say what an item is in one line, which takes no side in a conflict."""
    if item.logged:
        return item.logged.headline
    if not item.messages:
        entry = item.found[0].entry
        gangs, what = names_in(entry.get("gangs")), next(iter(entry.values()), "")
        return ", ".join(filter(None, (versus(gangs) if gangs else "", what if isinstance(what, str) else "")))[:200]
    first = latest(item.messages)[0]
    if not item.is_a_result:
        return describe_event(first.event, first.form.state.rules).headline
    keys, agreed = (first.event.kind, "at", "gangs", "to", WINNER), item.account.agreed
    said = values_of(first.form, {topic: claim for topic, claim in agreed.items() if topic[0] in keys})
    if any(each.topic[0] in keys for each in item.conflicts):
        where = f" at {said['at']}" if "at" in said else ""
        return ", ".join(filter(None, (versus(first.gangs), said.get(first.event.kind)))) + where
    event = event_of(first.form.entry(said), first.form.loaded, []) or first.event
    return describe_event(event, first.form.state.rules).headline


def standing(item: Item) -> str:
    """Say in a few words how an item that has not been dealt with stands to the log."""
    if not item.logged:
        return "This cannot be filed" if item.problems else "New"
    lead = "Differs from" if item.conflicts else "More for" if item.status == "more" else "Nothing new for"
    return f"{'Looks like' if item.doubt else lead} entry {item.logged.reference}"


def fate(item: Item) -> str:
    """Say what became of a message that has been dealt with."""
    return f"In the log already, as {item.logged.reference}" if item.logged else _FATES[item.fate]


def summary(item: Item) -> Summary:
    form, account = item.messages[0].form, item.account
    if not item.is_a_result:
        event = item.messages[0].event
        texts = (*amounts(event, form.state.rules), describe_event(event, form.state.rules).prose)
        return Summary([], {}, [Line("", text) for text in texts if text])
    told = Summary([], figures := dict[str, list[Line]](), [])
    conditional = list(_conditional(item))
    agreed = {topic: claim for topic, claim in account.agreed.items() if all(topic != each[0] for each in conditional)}
    for topic, claim in _without_needless(agreed).items():
        key, is_new = topic[0], bool(item.logged) and account.logged.get(topic) != claim
        if key == REPORT:
            told.story.append(Line(_disputed_winner_of(item, topic), _as_typed(claim.value), is_new))
        elif has_rows(form.command.field(key)) and len(topic) > 1:
            if len(topic) == 2:
                own = {each: one for each, one in account.agreed.items() if each[:2] == topic}
                row = {**claim.value, **{each[2]: one.value for each, one in own.items() if len(each) > 2}}
                is_new = bool(item.logged) and any(account.logged.get(each) != one for each, one in own.items())
                told.facts.append(Line(key.capitalize(), text_of(form, topic, row), is_new))
        elif len(topic) > 1 and key != ROLLED:
            figures.setdefault(topic[1], []).append(
                Line(_measure(form, topic), text_of(form, topic, claim.value), is_new)
            )
        elif is_new or key not in (form.command.name, "at", "gangs", "to", WINNER):
            told.facts.append(Line(label_of(item, topic), text_of(form, topic, claim.value), is_new))
    for topic, answer, result in conditional:
        text = f"{text_of(form, topic, answer.claim.value)} (for this result: {result_text(form, result)})"
        if len(topic) > 1:
            figures.setdefault(topic[1], []).append(Line(_measure(form, topic), text))
        else:
            told.facts.append(Line(label_of(item, topic), text))
    return told


def _disputed_winner_of(item: Item, topic: Topic) -> str:
    """Say which winner a part of the story was sent with, if the accounts disagree about who won."""
    answers = next((each.answers for each in item.conflicts if each.topic == (WINNER,)), ())
    winners = [each.claim for each in answers if any(topic in claims for claims in item.account.sources(each))]
    return text_of(item.messages[0].form, (WINNER,), winners[0].value) if len(winners) == 1 else ""


def _as_typed(paragraph: str) -> str:
    """Show a paragraph of a report without the escapes that were added to it, and without its photos' addresses."""
    return re.sub(r"\\([\[\]<])", r"\1", re.sub(r"!\[[^\[\]]*\]\([^()]*\)", "(A photo)", paragraph))


def _conditional(item: Item) -> Iterator[tuple[Topic, Answer, Claims]]:
    """Yield each answer that rests on a winner or a stake which may not be the one filed, with what it rests on."""
    account, asked = item.account, {each.topic for each in item.conflicts}
    results = [{topic: each.claim} for topic in RESULT for each in account.answers.get(topic, ())]
    for topic, answers in ((topic, answers) for topic, answers in account.answers.items() if topic not in asked):
        for answer in answers:
            if rests_on := dict(ChainMap(*(dict(account.given_for(topic, answer, each)) for each in results))):
                yield topic, answer, rests_on


def result_text(form: Form, result: Claims) -> str:
    """Put a winner, a stake or both into words."""
    told = {topic: text_of(form, topic, result[topic].value) for topic in RESULT if topic in result}
    return " ".join(text if topic == (WINNER,) else f"at {text}" for topic, text in told.items())


def _without_needless(claims: Claims) -> Claims:
    """Leave out a claim that there are no rows, if another account has some."""
    filled = {topic[0] for topic in claims if len(topic) > 1}
    return {topic: claim for topic, claim in claims.items() if len(topic) > 1 or topic[0] not in filled}


def not_filed(item: Item) -> list[str]:
    """Tell what filing an item leaves as it has been corrected, and what it takes out of the log."""
    account = item.account
    withdrawn = {topic: claim for topic, claim in account.logged.items() if topic not in account.answers}
    sorts = (
        ("The log has been corrected since this was first sent, so this is not filed again", account.corrected),
        ("The player has since changed or taken out what they sent before, so this goes", withdrawn),
    )
    return [f"{reason}: {'; '.join(told)}." for reason, claims in sorts if (told := _told(item, claims))]


def _told(item: Item, claims: Claims) -> list[str]:
    form = item.messages[0].form
    told = (
        "a part of the story" if topic[0] == REPORT else f"{label_of(item, topic)}: {text_of(form, topic, claim.value)}"
        for topic, claim in claims.items()
    )
    return list(dict.fromkeys(told))


def label_of(item: Item, topic: Topic) -> str:
    """Name what a claim is about, such as "Reputation of Iron Eels"."""
    form, key = item.messages[0].form, topic[0]
    field = form.command.field(key)
    if key == WINNER:
        return "Result"
    if key == ROLLED:
        return topic[1]
    if field and has_rows(field) and len(topic) > 2:
        rows = (claims[topic[:2]] for each in item.messages if topic[:2] in (claims := each.claims))
        row = next(rows, None) or item.account.logged[topic[:2]]
        column = next((form.worded(each.label) for each in field.columns if each.key == topic[2]), topic[2])
        return f"{text_of(form, topic[:2], row.value)}: {column[:1].lower()}{column[1:]}"
    if len(topic) > 1 and not has_rows(field):
        return f"{_measure(form, topic)} of {topic[1]}"
    if not field or field.shape in ("flag", "row") or key == "gangs":
        return form.words.gang.s.cap if key == "gangs" else key.replace("_", " ").capitalize()
    return form.worded(field.label)


def _measure(form: Form, topic: Topic) -> str:
    """Name one of a gang's figures."""
    if topic[0] == ROLLED_FOR:
        rolls = rolls_in(form.state, str(form[form.command.name]), topic[1:], None, {})
        return listed(dict.fromkeys(each.table.name for each in rolls if each.gang)) or "Own roll"
    if topic[0] == "claims":
        return "Earned"
    name = measure_name(form.state.rules, topic[2]) if len(topic) > 2 else ""
    if topic[0] == Collect.kind:
        return "Income" if topic[2] == form.state.rules.money else f"Income in {name}"
    return name[:1].upper() + name[1:] or topic[0].removesuffix("s").capitalize()


def text_of(form: Form, topic: Topic, value: Any) -> str:
    """Put a claim's value into words."""
    key, field = topic[0], form.command.field(topic[0])
    if key == WINNER:
        winners = names_in(value.get(WINNER))
        if winners in ([DRAW], [NOBODY]):
            return "A draw" if winners == [DRAW] else "Nobody won"
        return f"{listed(winners)} won" if winners else f"{listed(names_in(value.get(DRAW)))} drew"
    if isinstance(value, Mapping):
        first, *rest = value.items()
        return ", ".join((f"{first[1]}{''.join(f' {k} {v}' for k, v in rest[:1])}", *(f"{k} {v}" for k, v in rest[1:])))
    if isinstance(value, list):
        return listed(named(form, topic, str(each)) for each in value) or "None"
    if field and field.shape == "date":
        return long_date(parse_date(value))
    signed = len(topic) > 2 and key not in (Stats.kind, Collect.kind) and not has_rows(field)
    return f"+{value}" if signed and str(value).isdecimal() and int(value) else named(form, topic, str(value))


def source_of(item: Item, answer: Answer) -> str:
    """Say who gives an answer, such as "The log", "Messages 1 and 3" or the name of another service."""
    numbers = [str(n) for n, each in enumerate(item.messages, 1) if any(each is one for one in answer.messages)]
    sent = "the message" if len(item.messages) == 1 else f"message{'s' * (len(numbers) > 1)} {listed(numbers)}"
    if services := {each.found.place.file for each in answer.messages if each.found.origin}:
        sent = listed(sorted(services))
    text = " and ".join((*(["the log"] if answer.in_the_log else []), *([sent] if numbers else [])))
    return text[:1].upper() + text[1:]
