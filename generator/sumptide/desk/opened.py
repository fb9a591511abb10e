"""A campaign that is open on the desk: its files as they were last read, and what is on its way into them."""

import threading
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple, TypeVar

from flask import g, request

from sumptide.checking import problems_of
from sumptide.commands.forms.answers import Upload
from sumptide.commands.plan import Consequence
from sumptide.commands.transaction import stamp_of
from sumptide.editing.journal import recover
from sumptide.load import Loaded, load_with_problems
from sumptide.model.problem import Problem, Refused, errors_among, in_order
from sumptide.publishing.preview import problems_in
from sumptide.render.pictures.assets import Assets
from sumptide.writing.content import Content
from sumptide.writing.memory import MemoryOutput
from sumptide.writing.store import MemoryStore

Kept = TypeVar("Kept")


class Recent(dict[str, Kept]):
    """Forgets the oldest when it is full."""

    def __init__(self, room: int) -> None:
        super().__init__()
        self._room = room

    def __setitem__(self, key: str, value: Kept) -> None:
        super().__setitem__(key, value)
        while len(self) > self._room:
            del self[next(iter(self))]


class LastReading(NamedTuple):
    stamp: str
    loaded: Loaded | None
    """None if too little could be read."""
    problems: list[Problem]

    @property
    def mistakes(self) -> list[Problem]:
        return errors_among(self.problems)

    @property
    def warnings(self) -> list[Problem]:
        return [each for each in self.problems if each.warning]


class Receipt(NamedTuple):
    """What a form did. A second copy of that form only leads to `address` again."""

    address: str
    title: str
    consequences: Sequence[Consequence] = ()
    warnings: Sequence[Problem] = ()
    stamp: str = ""
    """The campaign's, just afterwards, if the deed can be undone."""


class OpenCampaign:
    def __init__(self, root: Path, lifetime: ExitStack) -> None:
        self.root = root
        self.lifetime = lifetime
        """Closes with the desk."""
        self.turn = threading.RLock()
        """Held through each request that may write."""
        self.last_loaded: Loaded | None = None
        """With it, a form can be shown again while a hand edit has left the campaign unreadable."""
        self.receipts = Recent[Receipt](200)
        self.uploads = Recent[Upload](100)
        """Files that came with a form that has yet to be saved."""
        self.pastes = Recent[str](4)
        """The chats that are in the inbox."""
        self.pictures: dict[str, Content] = {}
        """Those that the desk's own pages have shown, by address."""
        self._store = MemoryStore(None)
        self.output = MemoryOutput()
        """Keeps PDFs from one job to the next."""
        self.site: str | None = None
        """The address of the site's preview, once it has been asked for."""
        self._reading = LastReading("", None, [])
        self._pack = ""

    def assets(self) -> Assets:
        """For pictures to show on the desk. It reads their files afresh, and scales none of them twice."""
        assets = Assets(self._store)
        assets.files = self.pictures
        return assets

    def stamp(self) -> str:
        """Changes with any of its files, or its pack's."""
        return stamp_of(self.root) + self._pack_stamp()

    @property
    def stamp_as_read(self) -> str:
        return self._reading.stamp + self._pack

    def _pack_stamp(self) -> str:
        return stamp_of(self.last_loaded.pack.root) if self.last_loaded else ""

    def read(self) -> LastReading:
        """The one place where the desk loads a campaign. It does so only after a change."""
        with self.turn:
            try:
                recover(self.root)
                stamp = stamp_of(self.root)
                if (stamp, self._pack_stamp()) != (self._reading.stamp, self._pack):
                    self._reading = self._fresh(stamp)
                    self._pack = self._pack_stamp()
            except Refused as refusal:
                self._reading = LastReading("", None, refusal.problems)
            except OSError as error:
                self._reading = LastReading("", None, problems_in(error))
            return self._reading

    def _fresh(self, stamp: str) -> LastReading:
        try:
            self.last_loaded = loaded = load_with_problems(self.root)
        except Refused as refusal:
            return LastReading(stamp, None, refusal.problems)
        return LastReading(stamp, loaded, in_order(problems_of(loaded)))


class Unreadable(Exception):
    """The screen that was asked for needs a campaign without mistakes."""


def opened() -> OpenCampaign:
    """The one that this request is about."""
    campaign: OpenCampaign = g.opened
    return campaign


def reading() -> LastReading:
    """The same throughout a request."""
    if "reading" not in g:
        g.reading = opened().read()
    found: LastReading = g.reading
    return found


def is_sound() -> bool:
    """Whether the log can be added to. A mistake in a page is no hindrance to showing it."""
    found = reading().loaded
    return found is not None and all(each.warning for each in found.problems)


def loaded(*, mending: bool = False) -> Loaded:
    """A form that has been filled in is never turned away. It is shown again, with the mistakes."""
    found = reading().loaded
    if found and (mending or is_sound()):
        return found
    if request.method == "POST" and (last := opened().last_loaded):
        return last
    raise Unreadable
