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
from sumptide.commands.transaction import version_of
from sumptide.editing.journal import recover
from sumptide.load import Loaded, load_with_problems
from sumptide.model.problem import Problem, Refused, errors_among, in_order
from sumptide.publishing.preview import problems_in
from sumptide.publishing.tidying import tidy_if_overdue
from sumptide.render.pictures.assets import Assets
from sumptide.writing.content import Content
from sumptide.writing.memory import MemoryOutput
from sumptide.writing.store import MemoryStore

Kept = TypeVar("Kept")


class Recent(dict[str, Kept]):
    """A dict that forgets its oldest item when it is full."""

    def __init__(self, room: int) -> None:
        super().__init__()
        self._room = room

    def __setitem__(self, key: str, value: Kept) -> None:
        super().__setitem__(key, value)
        while len(self) > self._room:
            del self[next(iter(self))]


class LastReading(NamedTuple):
    """The campaign's files as they were last read."""

    version: str
    loaded: Loaded | None
    """The campaign, or None if too little of it could be read."""
    problems: list[Problem]

    @property
    def mistakes(self) -> list[Problem]:
        return errors_among(self.problems)

    @property
    def warnings(self) -> list[Problem]:
        return [each for each in self.problems if each.warning]


class Receipt(NamedTuple):
    """What a form did. If the same form is sent again, it only leads to `address`."""

    address: str
    title: str
    consequences: Sequence[Consequence] = ()
    warnings: Sequence[Problem] = ()
    step_id: str | None = None
    """The id of the journal's step that the form wrote, if it wrote one."""


class OpenCampaign:
    def __init__(self, root: Path, lifetime: ExitStack) -> None:
        self.root = root
        self.lifetime = lifetime
        """Whatever must be closed when the desk closes."""
        self.turn = threading.RLock()
        """The lock that each request holds if it may write."""
        self.last_loaded: Loaded | None = None
        """The last campaign that could be read. It lets a form be shown again while a hand edit has broken a file."""
        self.receipts = Recent[Receipt](200)
        self.uploads = Recent[Upload](100)
        """Files that came with a form that has yet to be saved."""
        self.pastes = Recent[str](4)
        """The chats that are in the inbox."""
        self.pictures: dict[str, Content] = {}
        """The pictures that the desk's own pages have shown, by address."""
        self._store = MemoryStore(None)
        self.output = MemoryOutput()
        """The output that keeps PDFs from one job to the next."""
        self.sites: dict[bool, str] = {}
        """The address of each preview of the site that has been asked for, by whether it has the secrets."""
        self._reading = LastReading("", None, [])
        self._pack = ""

    def assets(self) -> Assets:
        """Return the assets for showing pictures on the desk. Files are read afresh, but none is scaled twice."""
        assets = Assets(self._store)
        assets.files = self.pictures
        return assets

    def version(self) -> str:
        """Return a short text that changes whenever a file of the campaign or of its pack does."""
        return version_of(self.root) + self._pack_version()

    @property
    def version_as_read(self) -> str:
        return self._reading.version + self._pack

    def _pack_version(self) -> str:
        return version_of(self.last_loaded.pack.root) if self.last_loaded else ""

    def read(self) -> LastReading:
        """Return the campaign, loading it again only if its files have changed."""
        with self.turn:
            try:
                recover(self.root)
                version = version_of(self.root)
                if (version, self._pack_version()) != (self._reading.version, self._pack):
                    self._reading = self._fresh(version)
                    tidy_if_overdue()
                    self._pack = self._pack_version()
            except Refused as refusal:
                self._reading = LastReading("", None, refusal.problems)
            except OSError as error:
                self._reading = LastReading("", None, problems_in(error))
            return self._reading

    def _fresh(self, version: str) -> LastReading:
        try:
            self.last_loaded = loaded = load_with_problems(self.root)
        except Refused as refusal:
            return LastReading(version, None, refusal.problems)
        return LastReading(version, loaded, in_order(problems_of(loaded)))


class Unreadable(Exception):
    """The screen that was asked for needs a campaign without mistakes."""


def opened() -> OpenCampaign:
    """Return the campaign that this request is about."""
    campaign: OpenCampaign = g.opened
    return campaign


def reading() -> LastReading:
    """Return the campaign's files as this request sees them, which stays the same until the request ends."""
    if "reading" not in g:
        g.reading = opened().read()
    found: LastReading = g.reading
    return found


def is_sound() -> bool:
    """Say whether the campaign's YAML has no mistakes. A mistake in a page does not count."""
    found = reading().loaded
    return found is not None and all(each.warning for each in found.problems)


def loaded(*, mending: bool = False) -> Loaded:
    """Return the campaign, or raise Unreadable if it has mistakes and the screen is not for `mending` them.

    A form that has been filled in gets the last campaign that could be read, so that its answers can be shown again.
    """
    found = reading().loaded
    if found and (mending or is_sound()):
        return found
    if request.method == "POST" and (last := opened().last_loaded):
        return last
    raise Unreadable
