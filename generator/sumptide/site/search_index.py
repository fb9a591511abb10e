"""The search index as files: a directory, and the pieces that it points to.

A piece holds the text of a few pages. The directory lists every word with the pieces that have it, so a phone fetches
only the pieces that a query needs, and an edit of one page rewrites only the directory and one piece. All are scripts,
since a page that is opened from disk can load nothing else. templates/site/scripts/search_index.d.ts has their shape.
"""

from base64 import b64encode
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from itertools import chain
from string import punctuation
from typing import NamedTuple
from zlib import crc32

from pydantic_core import to_json

from sumptide.site.scripts import script
from sumptide.writing.digest import code_digest, digest
from sumptide.writing.store import Store

DIRECTORY = "assets/search-index.js"
PIECES = "assets/search/"

_CACHE_FOLDER = "search"
_PIECE_LETTERS = 32_000
_MOST_PIECES = 64
"""The most pieces for one group. Each adds a bit to every word of the directory, which a first search fetches whole."""
# Words are only split roughly here. The scripts fold their accents, apostrophes, hyphens and plurals, as for a query.
_BETWEEN_WORDS = punctuation.replace("'", "").replace("-", "").encode()
_TO_SPACES = bytes.maketrans(_BETWEEN_WORDS, b" " * len(_BETWEEN_WORDS))


class Passage(NamedTuple):
    """Something that can be shown as a hit."""

    title: str
    kind: str
    address: str
    text: str


class SearchPage(NamedTuple):
    """All that can be found at one address."""

    topics: list[Passage]
    """The things that have a name, such as a gang, a rule or a heading of a club's page. Each can be a hit."""
    sections: list[Passage]
    """The text of a generated page. It repeats much from other pages, so it makes one hit at most."""


Piece = list[SearchPage]


def index_files(groups: Mapping[str, Mapping[str, SearchPage]], store: Store) -> dict[str, bytes]:
    """Make the index of some named groups of pages, each by address. Of equal hits, an earlier group's come first."""
    pieces = {f"{name}-{n}": piece for name, pages in groups.items() for n, piece in _pieces(pages)}
    # This writes long texts several times as fast as the json module does.
    scripts = {name: b"searchPieces[%b]=%b;\n" % (to_json(name), to_json(pages)) for name, pages in pieces.items()}
    digests = {name: digest(data) for name, data in scripts.items()}
    by_digest = {digests[name]: piece for name, piece in pieces.items()}
    directory = {
        "pieces": [(name, digests[name][:8]) for name in pieces],
        "titles": _word_table(by_digest, _titles, store),
        "texts": _word_table(by_digest, _texts, store),
    }
    return {
        DIRECTORY: b"window.searchDirectory=%b;\n%b" % (to_json(directory), script("hits.js").encode()),
        **{f"{PIECES}{name}.js": data for name, data in scripts.items()},
    }


def _pieces(pages: Mapping[str, SearchPage]) -> Iterable[tuple[int, Piece]]:
    """Share pages out by their addresses, so that a page changes piece only when its group has doubled or halved."""
    letters = sum(len(each.text) for page in pages.values() for part in page for each in part)
    count = min(1 << (letters // _PIECE_LETTERS).bit_length(), _MOST_PIECES)
    pieces: dict[int, Piece] = {}
    for address, page in pages.items():
        pieces.setdefault(crc32(address.encode()) % count, []).append(page)
    return pieces.items()


def _titles(pages: Piece) -> Iterator[str]:
    return (each.title for page in pages for each in page.topics)


def _texts(pages: Piece) -> Iterator[str]:
    for topics, sections in pages:
        yield from (text for each in topics for text in (each.kind, each.text))
        yield from (text for each in sections for text in (each.title, each.kind, each.text))


def _word_table(pieces: Mapping[str, Piece], texts_of: Callable[[Piece], Iterable[str]], store: Store) -> list[str]:
    """List the words of some pieces, and which pieces have each. `pieces` are by their digests.

    Each eight pieces make a column, with a byte for every word and a bit of it for every piece. A column is cached,
    since splitting 600 pages into words would otherwise be a tenth of the build after an edit.
    """
    digests, columns = list(pieces), []
    for start in range(0, len(digests), 8):
        eight = digests[start : start + 8]
        key = digest(code_digest("site"), texts_of.__name__, *eight)
        column = store.made(_CACHE_FOLDER, key, partial(_column, (texts_of(pieces[each]) for each in eight)))
        line, _, its_bytes = column.partition(b"\n")
        columns.append((line.split(), its_bytes))
    # Each column is in order already, which makes this sort quick.
    words = sorted(dict.fromkeys(chain.from_iterable(its_words for its_words, _ in columns)))
    blank, table = dict.fromkeys(words, 0), bytearray()
    for its_words, its_bytes in columns:
        filled = blank.copy()
        filled.update(zip(its_words, its_bytes, strict=True))
        table.extend(filled.values())
    return [b" ".join(words).decode(), b64encode(table).decode()]


def _column(pieces: Iterable[Iterable[str]]) -> bytes:
    """Return the words of up to eight pieces' texts, a line break, and then each word's byte."""
    sets = [set(" ".join(texts).encode().lower().translate(_TO_SPACES).split()) for texts in pieces]
    words = sorted(set[bytes]().union(*sets))
    # Each piece gives a byte of 0 or 1 for every word. As one long number, they shift to the piece's bit all at once.
    bits = sum(int.from_bytes(bytes(map(each.__contains__, words))) << n for n, each in enumerate(sets))
    return b" ".join(words) + b"\n" + bits.to_bytes(len(words))
