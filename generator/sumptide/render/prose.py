"""All of a build's Markdown, each text converted once and remembered for the next build."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache, partial
from html import escape
from importlib.metadata import version
from typing import TYPE_CHECKING, Any

from sumptide.render.marked import Link, Marked, Section
from sumptide.render.mentions import Mentions
from sumptide.writing.digest import code_digest, digest
from sumptide.writing.store import Store

if TYPE_CHECKING:
    from sumptide.render.markdown import Converter

_SHELF = "prose"
# With less text than this, starting workers takes longer than they save.
_WORTH_WORKERS = 500_000


@lru_cache(maxsize=1)
def _mentions(names: tuple[str, ...]) -> Mentions:
    return Mentions(names)


@lru_cache(maxsize=1)
def _converter(names: tuple[str, ...]) -> "Converter":
    from sumptide.render.markdown import Converter

    return Converter(_mentions(names))


def _convert(names: tuple[str, ...], mode: str, text: str) -> Marked:
    return _converter(names).convert(text, mode)


class Prose:
    """The store holds the texts in sixteen batches, by their digests' first letter, so one edit rewrites little."""

    def __init__(self, names: Iterable[str], store: Store) -> None:
        self._names = tuple(sorted(names))
        self._store = store
        self._used: dict[tuple[str, str], Marked] = {}
        self._sentences: dict[str, Marked] = {}
        self._stored: dict[str, dict[str, Any]] = {}
        self._wanted: dict[str, dict[str, tuple[str, str]]] = defaultdict(dict)

    @cached_property
    def _version(self) -> str:
        return digest(code_digest("render"), version("markdown-it-py"), *self._names)

    def _recall(self, text: str, mode: str) -> bool:
        if (mode, text) in self._used:
            return True
        if not self._store.lasts:
            return False
        key = digest(mode, text)
        self._wanted[key[0]][key] = mode, text
        if key[0] not in self._stored:
            self._stored[key[0]] = json.loads(self._store.get(_SHELF, f"{self._version}-{key[0]}") or "{}")
        if known := self._stored[key[0]].get(key):
            html, links, title, sections = known
            self._used[mode, text] = Marked(html, [*map(Link._make, links)], title, [*map(Section._make, sections)])
        return bool(known)

    def marked(self, text: str, mode: str) -> Marked:
        if not self._recall(text, mode):
            self._used[mode, text] = _convert(self._names, mode, text)
        return self._used[mode, text]

    def many(self, texts: Sequence[str], mode: str) -> list[Marked]:
        new = [text for text in texts if not self._recall(text, mode)]
        if sum(map(len, new)) > _WORTH_WORKERS:
            from sumptide.render.workers import ordered_map

            # Before the workers fork, so that they share the import.
            _converter(self._names)
            converted = ordered_map(partial(_convert, self._names, mode), new, chunk=1 + len(new) // 32)
            self._used.update(zip(((mode, text) for text in new), converted, strict=True))
        return [self.marked(text, mode) for text in texts]

    def plain(self, sentence: str) -> Marked:
        """For a sentence of ours that has users' names in it, which must not be read as Markdown."""
        if sentence not in self._sentences:
            links: list[Link] = []
            html = _mentions(self._names).linked(sentence, links, set()) or escape(sentence)
            self._sentences[sentence] = Marked(html, links, "", [])
        return self._sentences[sentence]

    def remember(self) -> None:
        for batch, wanted in self._wanted.items():
            if wanted.keys() != self._stored[batch].keys():
                texts = {key: self._used[wanted[key]] for key in sorted(wanted)}
                self._store.put(_SHELF, f"{self._version}-{batch}", json.dumps(texts).encode())
