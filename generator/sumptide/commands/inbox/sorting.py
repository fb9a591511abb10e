"""Sorting out what was found in a chat: one item for each game, with what it needs before it can be filed.

Nothing here writes, or keeps anything between calls. `record` and the desk both show these items, and file them.
"""

from collections.abc import Collection, Iterator, Sequence
from typing import Literal, NamedTuple

from sumptide.commands import logbook
from sumptide.commands.edits import games
from sumptide.commands.inbox.chat import RESULT_KINDS, Found
from sumptide.commands.inbox.claims import claims_of
from sumptide.commands.inbox.matching import Game, Matcher
from sumptide.commands.inbox.memory import LastingNames, Memory
from sumptide.commands.inbox.merging import Account, Conflict, merge
from sumptide.commands.inbox.messages import Message, digest_of, heading_of, id_in, read_message, with_their_parts
from sumptide.commands.logbook import Listed
from sumptide.load import Loaded
from sumptide.model.problem import Problem, Refused

Status = Literal["new", "more", "same", "known", "refused"]
"""What the inbox makes of an item.

A `new` one is not in the log. One that is `more` changes a game that is, and one that is the `same` only repeats it.
A `known` one has been dealt with before. A `refused` one has a mistake and cannot be filed.
"""


class Item(NamedTuple):
    """One thing in the inbox: a game with all the messages about it, or some other entry."""

    status: Status
    found: Sequence[Found]
    """The entries as they stood in the text. One that stood there twice is here once."""
    messages: Sequence[Message] = ()
    """The same entries once they are checked. An item that is known or refused has none."""
    account: Account = Account({}, {}, {})
    logged: Listed | None = None
    """The entry that the log has for it."""
    challenge: str = ""
    """The id of the challenge that a new game was played as, or ""."""
    doubt: str = ""
    """Why the user must say whether this is a new game, or ""."""
    confirmations: tuple[str, ...] = ()
    """The reasons why the user must agree to this item before it is filed."""
    problems: tuple[Problem, ...] = ()
    fate: Literal["filed", "removed", "left out"] = "filed"
    """What became of a known message."""
    removed: str = ""
    """The id of the game that a known message was filed into, if that game has since been removed."""

    @property
    def key(self) -> str:
        """A name for the item that a page can use."""
        return digest_of(self.found[0]) + (str(self.found[0].place.line) if self.problems else "")

    @property
    def digests(self) -> list[str]:
        return [digest_of(each) for each in self.found]

    @property
    def conflicts(self) -> list[Conflict]:
        return self.account.conflicts

    @property
    def is_a_result(self) -> bool:
        return bool(self.found[0].entry.keys() & RESULT_KINDS)

    @property
    def separable(self) -> list[str]:
        """The digests to set `apart` if the user says that this is not all one game, or is a new one after all."""
        if self.logged or self.doubt:
            return self.digests
        first = self.messages[0]
        others = (each for each in self.messages[1:] if merge({}, [first, each], (), ()).conflicts)
        return [each.digest for each in others] or self.digests[1:]


def sort_out(
    found: Sequence[Found],
    loaded: Loaded,
    cycle: int | None = None,
    *,
    again: Collection[str] = (),
    apart: Collection[str] = (),
) -> list[Item]:
    """Sort entries into items, in the order of the text. `cycle` overrules the cycle that each is headed with.

    `again` has the digests of messages to look at afresh, although they have been dealt with. `apart` has those that
    the user says are of another game than they seem to be.
    """
    memory = Memory(loaded.folder)
    matcher, items, seen = Matcher(loaded, memory, again, apart), list[Item](), dict[str, int]()
    for n, each in enumerate(with_their_parts(found, loaded)):
        if seen.setdefault(digest := digest_of(each), n) != n and not each.problems:
            continue
        lines = () if digest in again else memory.of_message(digest)
        # The same words may be a new game if they name no cycle. That is asked once.
        undated = len(lines) == 1 and lines[0].game and not heading_of(each, loaded)
        undated = undated and lines[0].cycle != (cycle or loaded.now.cycle)
        if digest not in again and not undated and (known := _known(each, memory, matcher)):
            items.append(known)
            continue
        try:
            message = read_message(each, loaded, matcher.lasting, cycle)
        except Refused as refusal:
            own = (p if p.place.file == each.place.file else p._replace(place=each.place) for p in refusal.problems)
            items.append(Item("refused", [each], problems=tuple(own)))
            continue
        if message.event.kind not in RESULT_KINDS:
            items.append(_other(message, matcher.lasting))
        elif undated and digest not in apart:
            matcher.add_repeat(message, lines[0].game)
        else:
            matcher.add(message)
    items += (_result(game, matcher) for game in matcher.games)
    return sorted(_gathered(items), key=lambda item: (item.found[0].place.line, seen[item.digests[0]]))


def _known(found: Found, memory: Memory, matcher: Matcher) -> Item | None:
    """Make the item for a message that has been dealt with, or that its phone has replaced by one that has."""
    lines, own = memory.of_message(digest_of(found)), id_in(found)
    revisions = [line for line in memory.lines if own.revises(line.id)] if own and not lines else []
    lines = lines or [line for line in revisions if own and line.id and line.id.revision > own.revision]
    filed = matcher.filed_from(own)
    if not lines:
        # YAML that was pasted straight into a cycle's file is known only by its id.
        typed_in = own and filed and filed[0].revision >= own.revision and not revisions
        return Item("known", [found], logged=filed[1].logged) if filed and typed_in else None
    if not lines[-1].game:
        return Item("known", [found], fate="filed" if lines[-1].first else "left out")
    results = [filed[1]] if filed else matcher.results_with(lines[-1].game)
    if results:
        return Item("known", [found], logged=results[-1].logged)
    return Item("known", [found], fate="removed", removed=lines[-1].game)


def _gathered(items: Sequence[Item]) -> Iterator[Item]:
    """Make one item of all the known messages of one game, so that they are looked at again together."""
    known: dict[str, Item] = {}
    for item in items:
        if item.status == "known" and (game := item.logged.reference if item.logged else item.removed):
            earlier = known.get(game)
            known[game] = earlier._replace(found=[*earlier.found, *item.found]) if earlier else item
        else:
            yield item
    yield from known.values()


def _other(message: Message, lasting: LastingNames) -> Item:
    """Make the item for an entry that is not a result."""
    form = message.form
    for logged in logbook.entries(form.loaded, message.cycle):
        if logged.kind != message.event.kind:
            continue
        if claims_of(form, games.values_of(form, logged), lasting) == message.claims:
            return Item("same", [message.found], [message], logged=logged)
    return Item("new", [message.found], [message], confirmations=message.confirmations)


def _result(game: Game, matcher: Matcher) -> Item:
    account, messages = matcher.account(game), game.messages
    status: Status = "new" if not game.logged else "more" if account.changes_the_log else "same"
    confirmations = [reason for each in messages for reason in each.confirmations] if status != "same" else []
    for other in () if game.logged else matcher.results_with(game.challenge):
        if other.logged and set(getattr(other.event, "gangs", ())) <= set(messages[0].gangs):
            confirmations.append(
                f"Its challenge has a result already, {other.logged.reference}: {other.logged.headline}."
            )
    found = [each.found for each in messages]
    return Item(
        status, found, messages, account, game.logged, game.challenge, game.doubt, tuple(dict.fromkeys(confirmations))
    )
