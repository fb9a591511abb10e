"""Checking one entry that was found in a chat, and working out what it says."""

import datetime
import json
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from sumptide.commands.edits.identity import PARTS, split
from sumptide.commands.edits.placing import event_of
from sumptide.commands.forms.form import Command, Form
from sumptide.commands.inbox.chat import RESULT_KINDS, EntryHeading, Found
from sumptide.commands.inbox.claims import AS_PLAYED, REPORT, Claims, claims_of, letters_of
from sumptide.commands.inbox.memory import LastingNames, MessageId
from sumptide.commands.kinds.catalogue import kinds
from sumptide.editing.document import Fields, as_list
from sumptide.editing.yaml_text import as_read
from sumptide.engine.moments import shifts_of
from sumptide.engine.state import State
from sumptide.installed import event_kinds
from sumptide.load import Loaded
from sumptide.model.comments import escaped_if_unclosed
from sumptide.model.dates import long_date
from sumptide.model.events import Event, Stats, gains_of, stake_of
from sumptide.model.game_ids import GAME, MESSAGES
from sumptide.model.names import fold, listed
from sumptide.model.problem import Place, Problem, Refused
from sumptide.render.links.targets import is_outside
from sumptide.render.markdown.conversion import convert
from sumptide.render.markdown.marked import BLOCK
from sumptide.render.markdown.mentions import Mentions
from sumptide.writing.digest import digest

_TIES = {GAME, "covers"}
# A game may be dated this many days outside the campaign before the user is asked about it.
_DAYS_OF_GRACE = 30
_OVERRIDES = {
    "takes": "It says who gets the $territory, whatever the rules say.",
    "level": "It sets the level that the game was played at.",
    "early": "It calls the $climax early.",
}


class Message(NamedTuple):
    """An entry from a chat that has no mistake in it."""

    found: Found
    form: Form
    """The form that would file this entry by itself, in its cycle."""
    event: Event
    claims: Claims
    confirmations: tuple[str, ...]
    """The reasons why the user must agree to it before it is filed."""
    cycle_is_chosen: bool = False
    """Whether the user has said which cycle it goes into."""

    @property
    def digest(self) -> str:
        return digest_of(self.found)

    @property
    def id(self) -> MessageId | None:
        return id_in(self.found)

    @property
    def cycle(self) -> int:
        return self.form.state.cycle

    @property
    def gangs(self) -> tuple[str, ...]:
        return getattr(self.event, "gangs", ())


def digest_of(found: Found) -> str:
    """Return the digest by which a message is known again. A result has the same one as a code and as YAML."""
    entry = {**found.entry, REPORT: letters_of(str(found.entry.get(REPORT, "")))}
    cycle = found.heading and found.heading.cycle
    return digest(found.origin or json.dumps([cycle, entry], sort_keys=True))[:12]


def id_in(found: Found) -> MessageId | None:
    return MessageId.read(next(iter(as_list(found.entry.get(MESSAGES))), ""))


def service_id(service: str, own_id: str, revision: int) -> MessageId:
    return MessageId(service, digest(own_id)[:10], revision)


def from_service(loaded: Loaded, service: str, own_id: str, cycle: int, entry: Fields, revision: int = 1) -> Found:
    """Make a result that another service has into a message for the inbox.

    `service` is one short word. A result with the same `own_id` and `revision` is dealt with only once, even if the
    service has since changed it, and two with different ids are never taken for one game.
    """
    message_id = service_id(service, own_id, revision)
    heading = EntryHeading(loaded.campaign.settings.name, cycle)
    said = as_read({**entry, MESSAGES: [str(message_id)]})
    return Found(Place(service, 0), said, heading, coded=True, origin=str(message_id))


def with_their_parts(found: Sequence[Found], loaded: Loaded) -> list[Found]:
    """Join income and roster figures to the result before them. In YAML, the companion sends them as entries."""
    joined: list[Found] = []
    for each in found:
        last, part = joined[-1] if joined else None, {key: each.entry[key] for key in each.entry.keys() - _TIES}
        if last and len(part) == 1 and part.keys() <= {*PARTS} - last.entry.keys() and not (last.coded or each.coded):
            both = last._replace(entry={**last.entry, **part})
            with suppress(Refused):
                if _checked(both, loaded)[0].kind in RESULT_KINDS:
                    joined[-1] = both
                    continue
        joined.append(each)
    return joined


def read_message(found: Found, loaded: Loaded, lasting: LastingNames, chosen: int | None = None) -> Message:
    """Check an entry, or raise `Refused`. `chosen` overrules the cycle that it is headed with."""
    if found.problems:
        raise Refused(found.problems)
    strangers = list(_of_another_campaign(found, loaded))
    harmless = found._replace(entry={key: _without_links(value, key == REPORT) for key, value in found.entry.items()})
    try:
        cycle = chosen or cycle_of(found, loaded)
        present = chosen is None and cycle == loaded.now.cycle and not loaded.now.ended
        form = form_of(harmless, loaded, None if present else cycle)
        event, parts = _checked(harmless, loaded)
    except Refused as refusal:
        # If the entry is for another campaign, advice about its names or its cycle would only mislead.
        raise Refused.because(strangers[0], found.place) if strangers else refusal from None
    if event.kind not in RESULT_KINDS:
        reason = f"This is not a result. It would go into the log as a new `{event.kind}` entry."
        return Message(found, form, event, claims_of(form, form.given, lasting), (*strangers, reason))
    confirmations = (
        *strangers,
        *found.cautions,
        *_overrides(form, found, event),
        *_oddities(event, form.state, loaded),
    )
    claims = claims_of(form, {**form.given, **parts}, lasting)
    return Message(found, form, event, claims, confirmations, chosen is not None)


def form_of(found: Found, loaded: Loaded, cycle: int | None) -> Form:
    # An entry of no known kind is let through here. The check of the whole campaign explains what is wrong.
    named = sorted((key for key in found.entry if key in event_kinds()), key=lambda key: key in PARTS)
    command = kinds()[named[0]] if named else Command("-")
    for field in command.fields:
        if field.written and field.key in found.entry and field.key not in PARTS:
            raise Refused.because(f"`{field.key}` is not a key of an entry; remove it", found.place)
    return Form(command, loaded, {key: value for key, value in found.entry.items() if key != AS_PLAYED}, cycle)


def heading_of(found: Found, loaded: Loaded) -> EntryHeading | None:
    """Return an entry's heading, unless that is only some other comment which ends in a number."""
    heading = found.heading
    return None if heading and heading.word and fold(heading.word) != fold(loaded.now.rules.words.cycle) else heading


def cycle_of(found: Found, loaded: Loaded) -> int | None:
    """Return the cycle that an entry is headed with, if any."""
    if not (heading := heading_of(found, loaded)):
        return None
    if not loaded.states[0].cycle <= heading.cycle <= loaded.now.cycle:
        word = loaded.now.rules.words.cycle
        message = f"this is headed {word} {heading.cycle}, but there is no such {word}; to file it, give another"
        raise Refused([Problem(found.place, message, field="cycle")])
    return heading.cycle


def level_played(found: Found) -> str | None:
    """Return the level that the companion says the game was played at."""
    played = found.entry.get(AS_PLAYED)
    level = played.get("level") if isinstance(played, Mapping) else None
    return level if isinstance(level, str) else None


def _read(entry: Fields, loaded: Loaded, place: Place) -> Event:
    problems: list[Problem] = []
    event = event_of(entry, loaded, problems)
    errors = [each._replace(place=place) for each in problems if not each.warning]
    if errors or not event:
        raise Refused(errors or [Problem(place, "this entry cannot be read")])
    return event


def _checked(found: Found, loaded: Loaded) -> tuple[Event, Fields]:
    """Check an entry as strictly as one in a file. Return its event, and a result's income and roster figures."""
    place, counters = found.place, loaded.now.rules.counters
    entry, given = split(found.entry) if found.entry.keys() & RESULT_KINDS else (found.entry, {})
    event = _read(entry, loaded, place)
    if found.coded and event.kind not in RESULT_KINDS:
        raise Refused.because(f"a link or code carries only results; record this `{event.kind}` yourself", place)
    parts = {kind: as_read(_read({kind: value}, loaded, place).value) for kind, value in given.items()}
    for kind, part in parts.items():
        stated = (key in counters and counters[key].stated for totals in part.values() for key in totals)
        if not part.keys() <= {*getattr(event, "gangs", ())} or (kind == Stats.kind and not all(stated)):
            what = "roster figures" if kind == Stats.kind else "the income"
            message = f"a result's `{kind}` can only give {what} of the gangs that played; remove the others"
            raise Refused.because(message, place)
    return event, parts


def _links_inside(text: str) -> bool:
    links = convert(text, BLOCK, Mentions(())).links if "[" in text or "<" in text else ()
    return any(not is_outside(link.target.strip()) for link in links)


def _without_links(value: Any, is_markdown: bool) -> Any:
    """Turn any link to the campaign's own files or pages into plain text.

    Such a link could publish a file that the Arbitrator has not, and mostly it is only a player's brackets.
    """
    if isinstance(value, Mapping):
        return {key: _without_links(each, False) for key, each in value.items()}
    if isinstance(value, list):
        return [_without_links(each, False) for each in value]
    # An unclosed comment is escaped first, since there may be links in what it hid.
    value = escaped_if_unclosed(value) if is_markdown else value
    if not _links_inside(value):
        return value
    escaped = re.sub(r"\\?([\[\]<])", r"\\\1", value)
    return escaped if is_markdown and not _links_inside(escaped) else value.translate(str.maketrans("[]<>", "()‹›"))


def _of_another_campaign(found: Found, loaded: Loaded) -> Iterator[str]:
    heading, name = heading_of(found, loaded), loaded.campaign.settings.name
    # A chat may have put the sender's name in front of a comment.
    if not heading or (heading.word and fold(heading.campaign).endswith(f" {fold(name)}")):
        return
    if fold(heading.campaign) != fold(name):
        yield f'This was sent for a campaign called "{heading.campaign[:80]}", but yours is "{name}".'


def _overrides(form: Form, found: Found, event: Event) -> Iterator[str]:
    """List the ways in which a result overrides the rules. The user must agree to each."""
    levels = _levels_at(form.state, stake_of(event))
    for key, reason in _OVERRIDES.items():
        # The first release's companion wrote the level on every result.
        if key in found.entry and not (key == "level" and found.entry[key] in levels):
            yield form.worded(reason)
    if found.entry.get("scars") == []:
        yield form.worded("It waives the $scar roll.")
    if levels and (level := level_played(found)) not in (None, *levels):
        yield f"It says that it was played at level {level}, and the log has {listed(sorted(levels), 'or')} there."


def _oddities(event: Event, state: State, loaded: Loaded) -> Iterator[str]:
    """List what is legal in a result but most likely a typo. The user must agree to each."""
    now, start, day = loaded.now, loaded.states[0].date, getattr(event, "date", None)
    if day and start and (start - day).days > _DAYS_OF_GRACE:
        yield f"It is dated {long_date(day)}, long before the campaign began."
    # A club may be slow to close a cycle, so no date up to today is too late.
    if day and (end := now.date_of(now.cycle + 1)) and (day - max(end, datetime.date.today())).days > _DAYS_OF_GRACE:
        yield f"It is dated {long_date(day)}, long after this {now.rules.words.cycle}."
    for gang, gains in gains_of(event).items():
        for key, amount in gains.items():
            if amount >= 0 or not (counter := now.rules.counters.get(key)):
                continue
            if counter.spent:
                has = state.measure(gang, key)
                if has + amount < 0:
                    yield f"It has {gang} use {-amount} of their {counter.name}, and the log gives them {has}."
            # A counter that has a singular is a tally of things that happened, which a game does not undo.
            elif counter.one and key != now.rules.money:
                yield f"It takes {-amount} {counter.one if amount == -1 else counter.name} away from {gang}."


def _levels_at(state: State, at: str | None) -> set[str]:
    """Collect the levels that a territory has had in this cycle."""
    if not at:
        return set()
    levels = [moment.setting(at=at).level for moment in (state, *(step.after for step in shifts_of(state)))]
    levels += (entry.level for entry in state.entries if stake_of(entry.event) == at)
    return {str(level) for level in levels if level is not None}
