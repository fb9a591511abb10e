"""A change to a campaign's files, before it is written."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from copy import copy
from functools import cache, partial
from pathlib import Path

from sumptide.checking import problems_of
from sumptide.editing.document import Document, Fields
from sumptide.editing.journal import Content, content, target
from sumptide.editing.spans import BOM, LINE_BREAK
from sumptide.load import Loaded, load, load_with_problems
from sumptide.model import limits
from sumptide.model.problem import Place, Problem, Refused, in_order
from sumptide.reading.folder import Folder, decode
from sumptide.reading.log import cycle_file, cycle_files
from sumptide.reading.schemas import header

NEW_ENTRY = Place("the new entry", 0)

Slot = tuple[str, int]
"""A file, and the position of an entry in it."""


class Draft:
    """A set of edited files. Each edit gives a new Draft, and files are written in the order of their first edit."""

    def __init__(self, root: Path, edited: Mapping[str, Document | Content] | None = None) -> None:
        self.root = root
        self.folder = Folder(root)
        self._edited = edited or {}
        self._cycle_files = cache(partial(cycle_files, self.folder, 1, []))

    @property
    def files(self) -> dict[str, Content]:
        return {name: each.text.encode() if isinstance(each, Document) else each for name, each in self._edited.items()}

    def changes(self) -> dict[str, tuple[Content, Content]]:
        """Return the old and new content of each file that would differ from the one on disk."""
        contents = {name: (content(self.root, name), new) for name, new in self.files.items()}
        return {name: (old, new) for name, (old, new) in contents.items() if old != new}

    def cycle_file(self, number: int) -> str:
        return self._cycle_files().get(number) or cycle_file(number)

    def document(self, name: str) -> Document:
        if isinstance(edited := self._edited.get(name), Document):
            return edited
        try:
            if name in self._edited or not self.folder.has(name):
                return Document(name, header(self.root, name) if edited is None else _exact_text(edited, name))
            return Document(name, _exact_text(self.folder.data(name, limits.FILE_BYTES), name))
        except Refused:
            # Loading the campaign reports this file's problems together with all the others.
            load(self.root)
            raise

    def origins(self, name: str | None, count: int) -> Sequence[int | None]:
        """Return the position on disk of each of a file's entries. `count` is how many it has if it is not edited."""
        edited = self._edited.get(name or "")
        return edited.origins if isinstance(edited, Document) else range(count)

    def with_document(self, document: Document) -> "Draft":
        return self._with(document.name, document)

    def with_file(self, name: str, data: Content) -> "Draft":
        """Replace the whole of one of the campaign's files, such as a page or a photo. None removes the file."""
        target(self.root, name)
        return self._with(name, data)

    def _with(self, name: str, edited: Document | Content) -> "Draft":
        """Return a draft with one more edit. It shares this one's listing of the cycles on disk."""
        draft = copy(self)
        draft._edited = {**self._edited, name: edited}
        return draft

    def with_entries(self, name: str, entries: Sequence[Fields], index: int | None = None) -> "Draft":
        return self.with_document(self.document(name).with_entries(entries, index))

    def with_values(self, name: str, index: int, changes: Fields) -> "Draft":
        return self.with_document(self.document(name).with_values(index, changes))

    def without_entry(self, name: str, index: int) -> "Draft":
        return self.with_document(self.document(name).without_entry(index))

    def load_with_problems(self) -> Loaded:
        """Load the campaign as it would be after the change, as far as it can be read."""
        try:
            return load_with_problems(self.root, self.files)
        except Refused as refusal:
            raise Refused(self._as_on_disk(refusal.problems, ())) from None

    def check(
        self, surveyed: Loaded | None = None, subjects: Collection[Slot] = (), known: Collection[Problem] = ()
    ) -> Loaded:
        """Return the campaign as it would be after the change, or refuse the change if a build would fail.

        `surveyed` is that campaign, if the caller has loaded it already. Only the edited files' warnings are kept.
        A problem keeps its field only if it is in one of the `subjects`. Errors that were `known` before are let pass.
        """
        loaded = surveyed or self.load_with_problems()
        problems = in_order(problems_of(loaded))
        old = {(each.place.file, each.message) for each in in_order(known)}
        if any(not each.warning and (each.place.file, each.message) not in old for each in problems):
            raise Refused(self._as_on_disk(problems, subjects))
        return loaded._replace(
            problems=[each for each in problems if each.place.file in self._edited or not each.warning]
        )

    def _as_on_disk(self, problems: Iterable[Problem], subjects: Collection[Slot]) -> Iterator[Problem]:
        """Give problems the line numbers of the files on disk, since a refused change is never written."""
        documents = [each for each in self._edited.values() if isinstance(each, Document)]
        places = {each.name: _old_places(each, content(self.root, each.name) or b"") for each in documents}
        own = [(name, self.document(name).lines_of(index)) for name, index in subjects]
        for problem in problems:
            file, line = problem.place
            place = places[file].get(line, NEW_ENTRY) if file in places and line else problem.place
            if place == NEW_ENTRY or any(file == name and line in lines for name, lines in own):
                yield problem._replace(place=NEW_ENTRY)
            else:
                yield problem._replace(place=place, field="")


def _exact_text(data: bytes, name: str) -> str:
    """Decode a file, keeping its byte order mark and its line endings."""
    decode(data, name)
    return data.decode()


def _old_places(new: Document, old: bytes) -> dict[int, Place]:
    from difflib import SequenceMatcher

    before, after = (LINE_BREAK.split(text.removeprefix(BOM)) for text in (old.decode(errors="replace"), new.text))
    blocks = SequenceMatcher(None, before, after).get_matching_blocks()
    return {b + n: Place(new.name, a + n) for a, b, size in blocks for n in range(1, size + 1)}
