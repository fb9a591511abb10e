"""Sorting out what was found in a chat: whose each entry is, whether it is new, and what it needs before it is filed.

Nothing here writes, or keeps anything between calls. `record` and the desk both show these items, and file them.
"""

import dataclasses
import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import chain
from typing import Any, Literal, NamedTuple

from sumptide.commands import logbook
from sumptide.commands.edits import games
from sumptide.commands.edits.games import DUPLICATE, PICK_UP, SETTLES, WHICH_GAME, WHICH_VERSION
from sumptide.commands.edits.placing import event_of
from sumptide.commands.edits.recording import record
from sumptide.commands.forms.form import Command, Form, merged
from sumptide.commands.inbox.chat import RESULT_KINDS, Found, Paste
from sumptide.commands.kinds.catalogue import kinds
from sumptide.commands.logbook import Listed
from sumptide.commands.plan import Plan
from sumptide.editing.document import Fields
from sumptide.engine.moments import shifts_of
from sumptide.engine.state import State
from sumptide.installed import event_kinds
from sumptide.load import Loaded
from sumptide.model.events import Event, Stats, stake_of
from sumptide.model.names import fold, listed
from sumptide.model.problem import Place, Problem, Refused
from sumptide.render.links.targets import is_outside
from sumptide.render.markdown.conversion import convert
from sumptide.render.markdown.marked import BLOCK
from sumptide.render.markdown.mentions import Mentions
from sumptide.views import sentences
from sumptide.writing.digest import digest

PASTE = Command(
    "-",
    "Take results from a pasted chat, or entries from a file.",
    (WHICH_GAME, WHICH_VERSION),
    ("< chat.txt", "--cycle 3 --roll"),
)
AS_PLAYED = "as_played"
_OVERRIDES = {
    "takes": "It says who gets the $territory, whatever the rules say.",
    "level": "It sets the level that the game was played at.",
    "early": "It calls the $climax early.",
}

Status = Literal["new", "known", "differs", "refused"]
"""What the inbox makes of an entry.

A `known` entry is in the log already. One that `differs` is of a logged game, but says something else about it. A
`refused` one has a mistake and cannot be filed.
"""


class Disagreement(NamedTuple):
    """One key on which two accounts of a game differ. A value is None if that account does not give it."""

    key: str
    this: Any
    other: Any


class Item(NamedTuple):
    """One thing in the inbox, ready to be shown and filed."""

    found: Found
    """The entry. Messages that agree about a game are merged into one, with all that any of them says."""
    status: Status
    headline: str = ""
    details: tuple[str, ...] = ()
    form: Form | None = None
    """The form that would file the entry, or None if it is refused."""
    confirmations: tuple[str, ...] = ()
    """The reasons why the user must agree to this item before it is filed."""
    problems: tuple[Problem, ...] = ()
    logged: Listed | None = None
    differences: tuple[Disagreement, ...] = ()
    """Where the entry differs from `logged`."""
    copies: int = 1

    @property
    def key(self) -> str:
        """A name for the item that a page can use. It is the same whenever the same text is sorted out."""
        return digest(json.dumps([self.found.place.line, self.found.entry]))[:12]

    @property
    def cycle(self) -> int | None:
        return self.form.state.cycle if self.form else None


Versions = list[Item]
"""The accounts of one game. If there are several, they contradict one another and the user has to choose."""


def sort_out(paste: Paste, loaded: Loaded, cycle: int | None = None) -> list[Versions]:
    """Group the entries by game, in the order of the text. `cycle` overrules the cycle that each is headed with."""
    groups: list[Versions] = []
    for item in (examine(found, loaded, cycle) for found in _with_their_figures(paste.found, loaded)):
        versions = next((each for each in groups if _same_game(each[0], item)), None)
        if versions is None:
            groups.append([item])
        elif (n := next((n for n, each in enumerate(versions) if not contradictions(each, item)), None)) is None:
            versions.append(item)
        else:
            first = versions[n]
            both = first.found._replace(entry=merged(item.found.entry, first.found.entry))
            joined = examine(both._replace(game=both.game or item.found.game), loaded, cycle)
            versions[n] = (first if joined.problems else joined)._replace(copies=first.copies + 1)
    return groups


def contradictions(one: Item, other: Item) -> list[Disagreement]:
    assert one.form and other.form
    ours, theirs = (_said(each.form.values) for each in (one, other) if each.form)
    return [Disagreement(key, ours.get(key), theirs.get(key)) for key in ours | theirs if _clash(key, ours, theirs)]


def examine(found: Found, loaded: Loaded, cycle: int | None = None) -> Item:
    """Work out an entry's status against the log as it is now. Call this again once anything has been filed."""
    try:
        return _examined(found, loaded, cycle)
    except Refused as refusal:
        own = (
            each if each.place.file == found.place.file else each._replace(place=found.place)
            for each in refusal.problems
        )
        return Item(found, "refused", problems=tuple(own))


def plan_of(forms: Sequence[Form]) -> Plan:
    """Plan to file all the forms or none. The caller must have asked for any confirmations."""
    for form in forms:
        form.require_answers()
    return record(forms, pasted=True)


def form_of(found: Found, loaded: Loaded, cycle: int | None) -> Form:
    # An entry of no known kind is let through here. The check of the whole campaign explains what is wrong.
    command = next((kinds()[key] for key in found.entry if key in event_kinds()), Command(PASTE.name))
    for field in command.fields:
        if field.written and field.key in found.entry and field.key != Stats.kind:
            raise Refused.because(f"`{field.key}` is not a key of an entry; remove it", found.place)
    return Form(command, loaded, {key: value for key, value in found.entry.items() if key != AS_PLAYED}, cycle)


def cycle_of(found: Found, loaded: Loaded) -> int | None:
    """Return the cycle that an entry is headed with, if any."""
    heading, word = found.heading, loaded.now.rules.words.cycle
    if not heading or (heading.word and fold(heading.word) != fold(word)):
        return None
    if not loaded.states[0].cycle <= heading.cycle <= loaded.now.cycle:
        message = f"this is headed {word} {heading.cycle}, but there is no such {word}; to file it, give another"
        raise Refused([Problem(found.place, message, field="cycle")])
    return heading.cycle


def with_level_played(form: Form, found: Found) -> Form:
    """Keep the level that the companion says a game was played at.

    If the level has changed since, the game goes into the log as a late result, ahead of that change.
    """
    level = _level_played(found)
    if level is None or "level" in form.given or games.twin(form):
        return form
    setting = form.state.setting(at=str(form["at"]))
    if setting.level is None:
        return form
    played = {"cycle": form.state.cycle, "at": form["at"], "level": level}
    late = form.cycle if str(setting.level) == level else form.state.cycle
    return dataclasses.replace(form, cycle=late).with_answers({AS_PLAYED: played})


def _level_played(found: Found) -> str | None:
    played = found.entry.get(AS_PLAYED)
    level = played.get("level") if isinstance(played, Mapping) else None
    return level if isinstance(level, str) else None


def _with_their_figures(found: Sequence[Found], loaded: Loaded) -> list[Found]:
    """Join each `stats` entry to the result before it. In YAML, the companion sends them as two entries."""
    joined: list[Found] = []
    for each in found:
        last = joined[-1] if joined else None
        if last and each.entry.keys() == {Stats.kind} and not (last.coded or each.coded or Stats.kind in last.entry):
            both = last._replace(entry={**last.entry, **each.entry})
            with suppress(Refused):
                if _checked(both, loaded).kind in RESULT_KINDS:
                    joined[-1] = both
                    continue
        joined.append(each)
    return joined


def _read(entry: Fields, loaded: Loaded, place: Place) -> Event:
    problems: list[Problem] = []
    event = event_of(entry, loaded, problems)
    errors = [each._replace(place=place) for each in problems if not each.warning]
    if errors or not event:
        raise Refused(errors or [Problem(place, "this entry cannot be read")])
    return event


def _checked(found: Found, loaded: Loaded) -> Event:
    """Check an entry as strictly as one in a file: names in full, and nothing left for a question to fill in."""
    entry, place = dict(found.entry), found.place
    figures = entry.pop(Stats.kind, None) if entry.keys() & RESULT_KINDS else None
    event = _read(entry, loaded, place)
    if found.coded and event.kind not in RESULT_KINDS:
        raise Refused.because(f"a link or code carries only results; record this `{event.kind}` yourself", place)
    if figures is not None:
        stats, counters = _read({Stats.kind: figures}, loaded, place), loaded.now.rules.counters
        assert isinstance(stats, Stats)
        if not all(gang in getattr(event, "gangs", ()) for gang in stats.stats) or not all(
            key in counters and counters[key].stated for totals in stats.stats.values() for key in totals
        ):
            message = "a result's `stats` can only give roster figures of the gangs that played; remove the others"
            raise Refused.because(message, place)
    for text in _texts(entry):
        links = convert(text, BLOCK, Mentions(())).links if "[" in text or "<" in text else ()
        for link in (link for link in links if not is_outside(link.target.strip())):
            message = f'this links to "{link.target[:60]}", but a message may not link to your files or pages'
            raise Refused.because(f"{message}; have it sent without that link", place)
    return event


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, Mapping | list):
        yield from chain.from_iterable(map(_texts, value.values() if isinstance(value, Mapping) else value))
    else:
        yield str(value)


def _examined(found: Found, loaded: Loaded, chosen: int | None) -> Item:
    if found.problems:
        raise Refused(found.problems)
    strangers = list(_of_another_campaign(found, loaded))
    try:
        cycle = chosen or cycle_of(found, loaded)
        present = chosen is None and cycle == loaded.now.cycle and not loaded.now.ended
        form = form_of(found, loaded, None if present else cycle)
        event = _checked(found, loaded)
    except Refused as refusal:
        # If the entry is for another campaign, advice about its names or its cycle would only mislead.
        raise Refused.because(strangers[0], found.place) if strangers else refusal from None
    rules = form.state.rules
    text = sentences.describe_event(event, rules)
    details = (*sentences.amounts(event, rules), text.prose, getattr(event, "report", ""))
    item = Item(found, "new", text.headline, tuple(filter(None, details)), form, tuple(strangers))
    return _result(item, form, event) if event.kind in RESULT_KINDS else _other(item, form)


def _of_another_campaign(found: Found, loaded: Loaded) -> Iterator[str]:
    heading, name = found.heading, loaded.campaign.settings.name
    if not heading or (heading.word and fold(heading.word) != fold(loaded.now.rules.words.cycle)):
        return
    # A chat may have put the sender's name in front of a comment.
    if fold(heading.campaign) != fold(name) and not (
        heading.word and fold(heading.campaign).endswith(f" {fold(name)}")
    ):
        yield f'This was sent for a campaign called "{heading.campaign[:80]}", but yours is "{name}".'


def _other(item: Item, form: Form) -> Item:
    """Sort out an entry that is not a result. It needs a confirmation, since anybody in the chat may have sent it."""
    for logged in logbook.entries(form.loaded, form.state.cycle):
        if logged.kind == form.command.name and _said(games.values_of(form, logged)) == _said(form.values):
            return item._replace(status="known", logged=logged, confirmations=())
    reason = f"This is not a result. It would go into the log as a new `{form.command.name}` entry."
    return item._replace(confirmations=(*item.confirmations, reason))


def _result(item: Item, form: Form, event: Event) -> Item:
    """Sort out a result: it is new, known, or different from the log's entry for the same game."""
    found, state = item.found, form.state
    opened = {sentences.fixture(game): ref for ref, game in reversed(games.open_challenges(form).items())}
    if found.game in opened and form.command.field(SETTLES):
        form = form.with_answers({SETTLES: opened[found.game]})
    confirmations = (*item.confirmations, *_overrides(form, found, event))
    if not (logged := games.twin(form)):
        rivals = (n for n, e in enumerate(state.entries) if e.settles and sentences.fixture(e.settles) == found.game)
        if found.game not in opened and (n := next(rivals, None)) is not None:
            other = logbook.entries(form.loaded, state.cycle)[n]
            confirmations += (f"Its challenge has a result already, {other.reference}: {other.headline}.",)
        return item._replace(form=with_level_played(form, found), confirmations=confirmations)
    old, new = _said(games.values_of(form, logged)), _said(form.values)
    if not any(_clash(key, old, new) for key in old | new):
        # The message only adds to the logged entry, so keep what that entry says as well.
        form = form.with_answers({key: merged(old.get(key), value) for key, value in form.values.items() if key in old})
    # An override that only repeated the rules was filed under `as_played`, so it is no difference.
    worked_out = logged.answers.get(AS_PLAYED, {})
    if keys := [
        key for key in games.differing_keys(form, old) if key not in _OVERRIDES or form[key] != worked_out.get(key)
    ]:
        differences = tuple(Disagreement(key, form[key], old.get(key)) for key in keys)
        return item._replace(
            status="differs", form=form, logged=logged, differences=differences, confirmations=confirmations
        )
    if figures := _unlogged_figures(form):
        form = Form(kinds()[Stats.kind], form.loaded, {Stats.kind: figures}, form.cycle)
        stats = _read(form.answers, form.loaded, found.place)
        details = tuple(sentences.amounts(stats, state.rules))
        headline = sentences.describe_event(stats, state.rules).headline
        return item._replace(headline=headline, details=details, form=form, logged=logged)
    return item._replace(status="known", form=form, logged=logged, confirmations=())


def _unlogged_figures(form: Form) -> Fields:
    """Return the roster figures that the log lacks. They may be all that is new in the second player's message."""
    logged = [each.event.stats for each in form.state.entries if isinstance(each.event, Stats)]
    return {
        gang: totals
        for gang, totals in (form[Stats.kind] or {}).items()
        if not all(any(str(each.get(gang, {}).get(key)) == n for each in logged) for key, n in totals.items())
    }


def _overrides(form: Form, found: Found, event: Event) -> Iterator[str]:
    """List the ways in which a result overrides the rules. The user must agree to each."""
    levels = _levels_at(form.state, stake_of(event))
    for key, reason in _OVERRIDES.items():
        # The first release's companion wrote the level on every result.
        if key in found.entry and not (key == "level" and found.entry[key] in levels):
            yield form.worded(reason)
    if found.entry.get("scars") == []:
        yield form.worded("It waives the $scar roll.")
    if levels and (level := _level_played(found)) not in (None, *levels):
        yield f"It says that it was played at level {level}, and the log has {listed(sorted(levels), 'or')} there."


def _levels_at(state: State, at: str | None) -> set[str]:
    """Collect the levels that a territory has had in this cycle."""
    if not at:
        return set()
    levels = [moment.setting(at=at).level for moment in (state, *(step.after for step in shifts_of(state)))]
    levels += (entry.level for entry in state.entries if stake_of(entry.event) == at)
    return {str(level) for level in levels if level is not None}


def _said(values: Fields) -> dict[str, Any]:
    """Return what a result says about the game, in a shape that can be compared."""
    kept = {key: value for key, value in values.items() if key not in (SETTLES, DUPLICATE, AS_PLAYED, "game")}
    return {
        key: sorted(value) if key in games.UNORDERED and isinstance(value, list) else value
        for key, value in kept.items()
    }


def _clash(key: str, one: Fields, other: Fields) -> bool:
    """Say whether two accounts both give this key, with values that contradict each other."""
    if key in ("winner", "draw"):
        return bool(one.get(key) != other.get(key))
    if key not in one or key not in other:
        return False
    if isinstance(one[key], Mapping) and isinstance(other[key], Mapping):
        return any(_clash(inner, one[key], other[key]) for inner in one[key])
    return bool(one[key] != other[key])


def _same_game(one: Item, other: Item) -> bool:
    if not (one.form and other.form and one.cycle == other.cycle):
        return False
    if one.logged and other.logged:
        return one.logged.reference == other.logged.reference and one.form.command is other.form.command
    ours, theirs, kind = one.form.values, other.form.values, one.form.command.name
    if kind not in RESULT_KINDS:
        return ours == theirs
    if one.found.game and other.found.game:
        return one.found.game == other.found.game
    return games.agree(ours, theirs, kind) and ours.get(PICK_UP) == theirs.get(PICK_UP)
