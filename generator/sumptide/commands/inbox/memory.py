"""inbox.yaml, the campaign's record of the messages that have been dealt with.

It has only digests and ids, and never a chat's words or who sent them. It is one of the campaign's files, so `undo`
takes a line back, and another computer that has the files knows the same messages.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from sumptide.editing.draft import Draft
from sumptide.editing.yaml_text import flow_text
from sumptide.model import limits
from sumptide.model.campaign import Campaign
from sumptide.model.names import fold
from sumptide.model.nodes import Node, items_of
from sumptide.model.problem import Problem, Refused
from sumptide.reading.folder import INBOX, Folder, decode
from sumptide.reading.yaml_nodes import parse_yaml
from sumptide.writing.digest import digest

_HEADER = (
    "# Sumptide writes this file. Each line stands for a player's message that has been filed or left out,\n"
    "# so that it is skipped when the chat is pasted again. Nothing of a message can be read from here.\n"
)

LastingNames = Mapping[str, str]
"""The name that claims are digested with, by the present name of each gang and territory. Both are folded."""


class MessageId(NamedTuple):
    """The id that a phone gives a message, written like `k3x9qa-2-1`."""

    phone: str
    """A random name, which the phone makes afresh for each cycle."""
    game: str
    """Which of that phone's games the message is about."""
    revision: int
    """A number that rises each time the player changes the result and sends it again."""

    @classmethod
    def read(cls, text: object) -> "MessageId | None":
        match = re.fullmatch(r"(\w{1,20})-(\w{1,20})-([0-9]{1,9})", str(text))
        return cls(match[1], match[2], int(match[3])) if match else None

    def __str__(self) -> str:
        return f"{self.phone}-{self.game}-{self.revision}"

    def revises(self, other: "MessageId | None") -> bool:
        """Say whether both messages are of the same game on the same phone."""
        return other is not None and self[:2] == other[:2]

    def rules_out(self, other: "MessageId | None") -> bool:
        """Say whether one phone sent the messages as two games, which they then certainly are."""
        return other is not None and self.phone == other.phone and self.game != other.game


class Dealt(NamedTuple):
    """One message that has been dealt with."""

    message: str
    """The message's digest."""
    cycle: int
    game: str = ""
    """The id of the game that it was filed into, or "" if it was left out or is not a result."""
    id: MessageId | None = None
    first: bool = False
    """Whether the game's entry was made from it. Older lines with the same game are of an entry that was removed."""
    said: frozenset[str] = frozenset()
    """The digests of its claims."""
    names: frozenset[str] = frozenset()
    """The digests of the lasting names that no earlier line has."""


class Memory:
    def __init__(self, folder: Folder) -> None:
        problems: list[Problem] = []
        node = parse_yaml(_text(folder), INBOX, problems)
        if problems:
            raise Refused(problems)
        self.lines = [_read(each) for each in items_of(node)]
        self._by_message: dict[str, list[Dealt]] = {}
        for line in self.lines:
            self._by_message.setdefault(line.message, []).append(line)

    def of_message(self, digest: str) -> Sequence[Dealt]:
        return self._by_message.get(digest, ())

    def of_games(self, games: Iterable[str]) -> list[Dealt]:
        """List the messages that were filed into a game's present entry."""
        ids = {*games}
        lines = [line for line in self.lines if line.game in ids]
        return lines[max((n for n, line in enumerate(lines) if line.first), default=0) :]

    def lasting_names(self, campaign: Campaign) -> LastingNames:
        """Find the name that each gang and territory had when this record first knew of it.

        A rename keeps the old name as an `aka` or under `formerly`. So a claim keeps its digest through a rename,
        and however the gangs and territories are ordered in their files.
        """
        since = {name: n for n, line in enumerate(self.lines) for name in line.names}
        return {
            fold(key): fold(min((key, *each.spellings), key=lambda name: since.get(_mark(name), len(self.lines))))
            for roster in (campaign.territories, campaign.gangs)
            for key, each in roster.items()
        }

    def new_names(self, campaign: Campaign) -> frozenset[str]:
        """Return the digests of the lasting names that the record has yet to note."""
        marks = frozenset(map(_mark, self.lasting_names(campaign).values()))
        return marks.difference(*(line.names for line in self.lines))


def _mark(name: str) -> str:
    return digest(fold(name))[:6]


def remembering(draft: Draft, lines: Sequence[Dealt], campaign: Campaign) -> Draft:
    """Add lines to the record, and note the names that their claims were digested with."""
    if any(line.said for line in lines):
        lines = [lines[0]._replace(names=Memory(draft.folder).new_names(campaign)), *lines[1:]]
    old = _text(draft.folder) or _HEADER
    new = "".join(f"- {flow_text(_written(line))}\n" for line in lines)
    return draft.with_file(INBOX, f"{old.rstrip()}\n{new}".encode()) if lines else draft


def _text(folder: Folder) -> str:
    return decode(folder.data(INBOX, limits.FILE_BYTES), INBOX) if folder.has(INBOX) else ""


def _written(line: Dealt) -> Mapping[str, object]:
    digests = {"said": " ".join(sorted(line.said)), "names": " ".join(sorted(line.names))}
    values = line._asdict() | {"id": line.id and str(line.id), **digests}
    return {key: value for key, value in values.items() if value or key == "cycle"}


def _read(node: Node) -> Dealt:
    line = {key: str(value) for key, value in node.items()} if isinstance(node, Mapping) else {}
    if not (line.get("message") and re.fullmatch("[0-9]{1,9}", line.get("cycle", ""))):
        advice = "delete the line, and its message will be looked at afresh if you paste it again"
        raise Refused.because(f"this line is not as Sumptide wrote it; {advice}", node.place)
    said, names = (frozenset(line.get(key, "").split()) for key in ("said", "names"))
    message_id = MessageId.read(line.get("id"))
    return Dealt(line["message"], int(line["cycle"]), line.get("game", ""), message_id, "first" in line, said, names)
