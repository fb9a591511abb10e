"""Markdown, as players and Arbitrators type it. Raw HTML stays text."""

import re
from collections.abc import Iterator
from html import escape
from itertools import groupby

from markdown_it import MarkdownIt
from markdown_it.rules_block.table import escapedSplit
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from sumptide.model import limits
from sumptide.render.marked import ID, INLINE, LINK, PAGE, SLIP, Link, Marked, Section
from sumptide.render.mentions import Mentions

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f]")
# Some keyboards type a no-break space after a #, and Markdown would then see no heading.
_STUCK = re.compile(r"^( *(?:#{1,6}|[-*+]|[0-9]{1,9}[.)]))\xa0", re.MULTILINE)
_TIMES = re.compile(r"(?<=[0-9)])\*(?=[0-9]|[dD][0-9])")
# Past its own limit the library drops the rest of the text. To it, a list and its item are a level each.
_DEEPEST = 2 * limits.NESTING


def _times(state: StateInline, silent: bool) -> bool:
    """The star in D3*10 is a sign, not the start of italics."""
    if not _TIMES.match(state.src, state.pos):
        return False
    if not silent:
        state.pending += "*"
    state.pos += 1
    return True


def _html(content: str) -> Token:
    return Token("html_inline", "", 0, content=content)


def heading_id(title: str) -> str:
    """As on GitHub, which is where people learn to link to a heading."""
    return re.sub(r"[^\w -]", "", title.lower()).strip().replace(" ", "-") or "section"


class Converter:
    def __init__(self, mentions: Mentions) -> None:
        options = {"html": False, "xhtmlOut": False, "maxNesting": _DEEPEST + 2}
        self._parser = MarkdownIt("commonmark", options).enable(["table", "strikethrough"])
        self._parser.disable(["html_block", "html_inline"])
        self._parser.inline.ruler.before("emphasis", "times", _times)
        # Every link is vetted later, with its line; the library would quietly leave a bad one as text.
        self._parser.validateLink = lambda url: True  # type: ignore[method-assign]
        self._parser.normalizeLink = lambda url: url  # type: ignore[method-assign]
        self._mentions = mentions

    def convert(self, text: str, mode: str) -> Marked:
        parse = self._parser.parseInline if mode == INLINE else self._parser.parse
        tokens = parse(_CONTROL.sub("", _STUCK.sub(r"\1 ", text) if "\xa0" in text else text))
        title = ""
        if mode == PAGE and tokens and tokens[0].tag == "h1":
            heading, tokens = tokens[1], tokens[3:]
            title = _plain(heading)
            # A title is plain text, so one with a picture or a link is shown again under it.
            if any(child.type in ("image", "link_open") for child in heading.children or ()):
                tokens = [_html("<p>"), heading, _html("</p>\n"), *tokens]
        walk = _Walk(text, self._mentions, with_headings=mode == PAGE)
        html = self._parser.renderer.render(list(walk.blocks(tokens)), self._parser.options, {})
        sections = [section._replace(text=" ".join(words)) for section, words in walk.sections]
        sections[0] = sections[0]._replace(id=heading_id(title))
        return Marked(html, walk.links, title, sections)


def _plain(inline: Token) -> str:
    return "".join(child.content or " " * child.type.endswith("break") for child in inline.children or ())


def _joined(tokens: list[Token]) -> Iterator[Token]:
    """With running text as one token, so that a name is found even if a line ends inside it."""
    if len(tokens) == 1:
        yield from tokens
        return
    for running, run in groupby(tokens, key=lambda token: token.type in ("text", "softbreak")):
        if running:
            yield Token("text", "", 0, content="".join("\n" if t.type == "softbreak" else t.content for t in run))
        else:
            yield from run


class _Walk:
    """One pass over a text's tokens."""

    def __init__(self, text: str, mentions: Mentions, *, with_headings: bool) -> None:
        self._lines = text.split("\n")
        self._columns = 0
        self.links: list[Link] = []
        self.sections: list[tuple[Section, list[str]]] = [(Section(1, "", "", ""), [])]
        self._mentions = mentions
        self._with_headings = with_headings
        self._linked: set[str] = set()
        self._ids: dict[str, int] = {}
        self._depths: list[str] = []

    def blocks(self, tokens: list[Token]) -> Iterator[Token]:
        line, closing = 0, ""
        for n, token in enumerate(tokens):
            kind = token.type
            line = token.map[0] if token.map else line
            if token.level > _DEEPEST and token.nesting > 0:
                self.links.append(Link(SLIP, f"this nests past the limit of {limits.NESTING} levels; flatten it", line))
            if kind == "inline":
                if not closing:
                    self.sections[-1][1].append(_plain(token))
                token.children = list(self._inline(token.children or [], line, in_heading=bool(closing)))
            elif kind == "heading_open":
                opening, closing = self._heading(token.tag, _plain(tokens[n + 1]))
                token = _html(opening)
            elif kind == "heading_close":
                token, closing = _html(closing), ""
            elif kind == "table_open":
                token = _html('<div class="scroll" tabindex="0" role="group" aria-label="Table"><table>\n')
            elif kind == "tr_open":
                self._count_cells(line, heads=tokens[n - 1].type == "thead_open")
            elif kind == "table_close":
                token = _html("</table></div>\n")
            elif kind in ("fence", "code_block"):
                self.sections[-1][1].append(token.content)
            yield token

    def _count_cells(self, line: int, *, heads: bool) -> None:
        """The library drops the cells that have no heading."""
        row = self._lines[line].lstrip(" \t>").rstrip()
        cells = len(
            escapedSplit(row.removeprefix("|").removesuffix("|") if heads else row.removeprefix("|").rstrip("| "))
        )
        if heads:
            self._columns = cells
        elif cells > self._columns:
            message = "this row has more cells than the table has headings; add a heading, or type \\| for a plain |"
            self.links.append(Link(SLIP, message, line))

    def _heading(self, tag: str, title: str) -> tuple[str, str]:
        if not self._with_headings:
            return '<p class="subhead"><strong>', "</strong></p>\n"
        # The page's title is its only h1, and no level is skipped, whatever was typed.
        self._depths = [*(outer for outer in self._depths if outer < tag), tag]
        level = min(6, len(self._depths) + 1)
        id_ = heading_id(title)
        while id_ in self._ids:
            self._ids[id_] += 1
            id_ = f"{id_}-{self._ids[id_]}"
        self._ids[id_] = 0
        self._linked = set()
        self.sections.append((Section(level, id_, title, ""), []))
        return f'<h{level} id="{ID}{id_}">', f"</h{level}>\n"

    def _inline(self, tokens: list[Token], line: int, *, in_heading: bool) -> Iterator[Token]:
        in_link = False
        for token in _joined(tokens):
            kind = token.type
            if kind == "text":
                linked = not (in_link or in_heading) and self._mentions.linked(token.content, self.links, self._linked)
                line += token.content.count("\n")
                token = _html(linked) if linked else token
            elif kind == "link_open":
                self.links.append(Link("href", str(token.attrs["href"]), line))
                token, in_link = _html(f"<a{LINK}>"), True
            elif kind == "link_close":
                in_link = False
            elif kind == "image":
                self.links.append(Link("src", str(token.attrs["src"]), line))
                token = _html(f'<img{LINK} alt="{escape(_plain(token))}">')
            elif kind == "hardbreak":
                line += 1
            yield token
