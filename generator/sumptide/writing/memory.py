"""A site that is kept in memory, so that it leaves nothing behind however the process ends."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from sumptide.model.problem import Problem
from sumptide.writing.content import Content
from sumptide.writing.output import Written
from sumptide.writing.store import MemoryStore


class MemoryOutput:
    """A stand-in for `Output` that serves one build after another. Pictures go into `scratch`, if that is given."""

    def __init__(self, scratch: Path | None = None) -> None:
        self.store = MemoryStore(scratch and scratch.resolve())
        self.files: dict[str, Content] = {}
        """The site's files. Each build replaces them all at once, so another thread never sees half of one."""

    def refuse_if_misplaced(self, campaign: Path, sources: Iterable[Path]) -> None:
        """Refuse nothing, because a site in memory cannot overwrite anybody's files."""

    def unchanged(self, digest: str) -> None:
        """Never skip a build, because no receipt of the last one is kept."""

    def replace(self, files: Mapping[str, Content], *, receipt: tuple[str, list[Problem]] | None = None) -> Written:
        old, self.files = self.files, dict(files)
        self.store.sweep()
        changed = [address for address, content in files.items() if old.get(address) != content]
        return Written(sorted(files), changed, sorted(old.keys() - files.keys()))
