"""All of a build's Markdown, each text converted once and remembered for the next build."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache, partial
from html import escape
from typing import Any

from pydantic_core import from_json, to_json

from sumptide.model.memo import Memo
from sumptide.render.markdown.marked import BLOCK, PAGE, Link, Marked, TextProblem, TextSection
from sumptide.render.markdown.mentions import Mentions
from sumptide.render.workers import ordered_map
from sumptide.writing.digest import code_digest, digest, libraries_digest
from sumptide.writing.store import Store

_CACHE_FOLDER = "prose"
_MARKUP = re.compile(r"[<\[*_`~\\{|#>]|%%|==|:::|&#?\w+;")
# With less text than this, starting workers takes longer than they save.
_WORTH_WORKERS = 500_000
# Every pause in typing at the desk converts another text, so a process keeps no more characters than this.
_MOST_KEPT = 10_000_000
_converted: Memo[dict[tuple[str, str], Marked]] = Memo()


@lru_cache(maxsize=1)
def _mentions(names: tuple[str, ...]) -> Mentions:
    return Mentions(names)


def _convert(names: tuple[str, ...], mode: str, text: str) -> Marked:
    from sumptide.render.markdown.conversion import convert

    return convert(text, mode, _mentions(names))


def plain_text(markdown: str) -> str:
    """Return the words that a reader of the site sees. The parser is slow to import, so plain notes skip it."""
    return _convert((), BLOCK, markdown).sections[0].text if _MARKUP.search(markdown) else markdown


def heading_of(markdown: str) -> str:
    """Return the heading that a page opens with, if it has one."""
    return _convert((), PAGE, markdown).title


def _kept_for(names: tuple[str, ...]) -> dict[tuple[str, str], Marked]:
    """Return the texts that this process has converted with these names, by mode and text."""
    kept = _converted.get("", names, dict)
    if sum(len(text) for _, text in list(kept)) > _MOST_KEPT:
        kept.clear()
    return kept


class Prose:
    """The converted texts of one build.

    The cache holds them in sixteen batches, by the first letter of their digests, so that one edit rewrites little.
    A preview or the desk has no lasting cache, so there the process keeps them.
    """

    def __init__(self, names: Iterable[str], store: Store) -> None:
        self._names = tuple(sorted(names))
        self._store = store
        self._used: dict[tuple[str, str], Marked] = {} if store.lasts else _kept_for(self._names)
        self._sentences: dict[str, Marked] = {}
        self._stored: dict[str, dict[str, Any]] = {}
        self._wanted: dict[str, dict[str, tuple[str, str]]] = defaultdict(dict)

    @cached_property
    def _version(self) -> str:
        return digest(code_digest("render"), libraries_digest(), *self._names)

    def _recall(self, text: str, mode: str) -> bool:
        if (mode, text) in self._used:
            return True
        if not self._store.lasts:
            return False
        key = digest(mode, text)
        if key[0] not in self._stored:
            batch = self._store.get(_CACHE_FOLDER, f"{self._version}-{key[0]}")
            self._stored[key[0]] = from_json(batch, cache_strings=False) if batch else {}
        if known := self._stored[key[0]].get(key):
            html, links, title, sections, anchors, problems = known
            links, sections = [*map(Link._make, links)], [*map(TextSection._make, sections)]
            self._used[mode, text] = Marked(html, links, title, sections, anchors, [*map(TextProblem._make, problems)])
        # An embedded picture still has its metadata, which the store must not get.
        if known or not ("data:" in text or "DATA:" in text):
            self._wanted[key[0]][key] = mode, text
        return bool(known)

    def marked(self, text: str, mode: str) -> Marked:
        self._recall(text, mode)
        if (found := self._used.get((mode, text))) is None:
            found = self._used[mode, text] = _convert(self._names, mode, text)
        return found

    def many(self, texts: Sequence[str], mode: str) -> list[Marked]:
        new = [text for text in texts if not self._recall(text, mode)]
        if sum(map(len, new)) > _WORTH_WORKERS:
            # Import the parser before the workers fork, so that they share it.
            _convert(self._names, mode, "")
            converted = ordered_map(partial(_convert, self._names, mode), new, chunk=1 + len(new) // 64)
            self._used.update(zip(((mode, text) for text in new), converted, strict=True))
        return [self.marked(text, mode) for text in texts]

    def plain(self, sentence: str) -> Marked:
        """Link the names in a sentence of ours. It is not read as Markdown, since users' names are in it."""
        if sentence not in self._sentences:
            links: list[Link] = []
            html = _mentions(self._names).linked(sentence, links, set()) or escape(sentence)
            self._sentences[sentence] = Marked(html, links)
        return self._sentences[sentence]

    def remember(self) -> None:
        """Put the batches that have changed into the cache, for the next build."""
        for batch, stored in self._stored.items():
            if (wanted := self._wanted[batch]).keys() != stored.keys():
                texts = {key: self._used[wanted[key]] for key in sorted(wanted)}
                self._store.put(_CACHE_FOLDER, f"{self._version}-{batch}", to_json(texts))
