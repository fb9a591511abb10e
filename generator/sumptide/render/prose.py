"""All of a build's Markdown, each text converted once and remembered for the next build."""

import json
from collections.abc import Iterable, Sequence
from functools import cached_property
from html import escape
from importlib.metadata import version
from typing import TYPE_CHECKING

from sumptide.render.marked import PAGE, Link, Marked, Section
from sumptide.render.mentions import Mentions
from sumptide.writing.digest import code_digest, digest
from sumptide.writing.store import Store

if TYPE_CHECKING:
    from sumptide.render.markdown import Converter

_SHELF = "prose"


class Prose:
    def __init__(self, names: Iterable[str], store: Store | None) -> None:
        self._names = sorted(names)
        self._store = store
        self._used: dict[str, Marked] = {}

    @cached_property
    def _mentions(self) -> Mentions:
        return Mentions(self._names)

    @cached_property
    def _converter(self) -> "Converter":
        from sumptide.render.markdown import Converter

        return Converter(self._mentions)

    @cached_property
    def _key(self) -> str:
        return digest(code_digest("render"), version("markdown-it-py"), *self._names)

    @cached_property
    def _remembered(self) -> dict[str, list]:  # type: ignore[type-arg]
        data = self._store and self._store.get(_SHELF, self._key)
        return json.loads(data) if data else {}

    def marked(self, text: str, mode: str) -> Marked:
        key = digest(mode, text)
        if key not in self._used:
            if known := self._remembered.get(key):
                html, links, title, sections = known
                self._used[key] = Marked(html, list(map(Link._make, links)), title, list(map(Section._make, sections)))
            else:
                self._used[key] = self._converter.convert(text, mode)
        return self._used[key]

    def plain(self, sentence: str) -> Marked:
        """For a sentence of ours that has users' names in it, which must not be read as Markdown."""
        links: list[Link] = []
        return Marked(self._mentions.linked(sentence, 0, links, set()) or escape(sentence), links, "", [])

    def pages(self, texts: Sequence[str]) -> list[Marked]:
        return [self.marked(text, PAGE) for text in texts]

    def remember(self) -> None:
        if self._store and self._used.keys() != self._remembered.keys():
            self._store.put(
                _SHELF, self._key, json.dumps(dict(sorted(self._used.items())), ensure_ascii=False).encode()
            )
