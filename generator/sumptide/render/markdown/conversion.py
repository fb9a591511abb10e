"""Converting a club's Markdown to HTML, and listing its links, headings and plain words."""

import re
from collections.abc import Iterator
from itertools import groupby
from urllib.parse import unquote

from markdown_it.token import Token

from sumptide.model import limits
from sumptide.model.comments import Uncommented, uncommented
from sumptide.render.markdown.dialects import DEEPEST, parser_for, too_many_cells
from sumptide.render.markdown.marked import (
    HREF,
    ID,
    INLINE,
    LINK,
    PAGE,
    PICTURE,
    Link,
    Marked,
    TextProblem,
    TextSection,
    loosely,
)
from sumptide.render.markdown.mentions import Mentions
from sumptide.render.markdown.raw_html import SCROLL, SUBHEAD, admit, balanced
from sumptide.render.workers import collector_paused

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f]")
# Some keyboards type a no-break space after a #, and Markdown would then see no heading.
_STUCK = re.compile(r"^( *(?:#{1,6}|[-*+]|[0-9]{1,9}[.)]))\xa0", re.MULTILINE)
# Pasted text brings invisible characters along, and a fence or a heading with one at either end would not be seen.
_INVISIBLE = "\u200b\u200e\u200f\u2060\ufeff"
_INVISIBLE_ENDS = re.compile(
    rf"^[{_INVISIBLE}]+|(?<![{_INVISIBLE}])[{_INVISIBLE}]++(?= *$)|(?<=:::)\xa0+", re.MULTILINE
)
_DICE_RANGE = re.compile(r"\s*[0-9]{1,3} ?[-–—] ?[0-9]{1,3}\s*")
_OWN_ID = re.compile(r"\{:? ?#([^{}\s]+) ?\}$")
# Obsidian's name for a paragraph that something links to.
_BLOCK_ID = re.compile(r"\s\^[a-z0-9]{6}$")
_SIZED = re.compile(r"(.*)\|(\d+)(?:x\d+)?", re.DOTALL)
_UNCLOSED = "this comment is never closed, so all that follows it is left out; close it"
_IN_CODE = (
    "this looks like a comment, but players will see it, because it is in code (between backticks, or between lines "
    "of ``` or ~~~); if it is secret, move it out of the code"
)
_PERCENTAGE = (
    "this %% follows a number, so it is shown as a percent sign, and so is the text after it; "
    "if it starts a comment, put a space in front of it"
)
_FIXED = {
    "table_open": f"{SCROLL}<table>\n",
    "table_close": "</table></div>\n",
    "footnote_block_open": '<ol class="footnotes">\n',
    "footnote_block_close": "</ol>\n",
    "footnote_close": "</li>\n",
}


@collector_paused()
def convert(typed: str, mode: str, mentions: Mentions) -> Marked:
    source = uncommented(_cleaned(typed))
    parser = parser_for(source.text, one_line=mode == INLINE)
    walk = _Walk(source.text, mentions, is_page=mode == PAGE)
    tokens = (parser.parseInline if mode == INLINE else parser.parse)(source.text, {"problems": walk.problems})
    tags = admit(tokens, mode) if "<" in source.text else []
    if tags.count("td") + tags.count("th") > limits.TABLE_CELLS:
        walk.problems.append(too_many_cells(0))
    title, tokens = walk.title(tokens)
    html, links = parser.renderer.render(list(walk.blocks(tokens)), parser.options, {}), walk.links
    if tags:
        html, links = balanced(html, links)
    problems = [each._replace(line=source.typed_line(each.line)) for each in walk.problems]
    problems += _about_comments(source)
    return Marked(
        html.replace("<p></p>", ""),
        [link._replace(line=source.typed_line(link.line)) for link in links] if source.cuts else links,
        title,
        [section._replace(text=" ".join(words)) for section, words in walk.sections],
        walk.anchors,
        problems,
    )


def _cleaned(typed: str) -> str:
    """Drop the characters that nobody can see, but that would change how the text is parsed."""
    if any(sign in typed for sign in f"\xa0{_INVISIBLE}"):
        typed = _STUCK.sub(r"\1 ", _INVISIBLE_ENDS.sub("", typed))
    return _CONTROL.sub("", typed)


def _about_comments(source: Uncommented) -> Iterator[TextProblem]:
    if source.unclosed is not None:
        yield TextProblem(source.unclosed, _UNCLOSED, warning=True)
    yield from (TextProblem(line, _IN_CODE, warning=True, note=True) for line in source.in_code)
    yield from (TextProblem(line, _PERCENTAGE, warning=True, note=True) for line in source.percentages)


def heading_id(title: str) -> str:
    """Make a heading's id as GitHub does, since that is where people learn to link to a heading."""
    return re.sub(r"[^\w -]", "", title.lower()).strip().replace(" ", "-") or "section"


def _html(content: str) -> Token:
    return Token("html_inline", "", 0, content=content)


def _plain(inline: Token) -> str:
    return "".join(map(_words, inline.children or ()))


def _words(token: Token) -> str:
    if token.type == "html_inline":
        return " " * (token.block or token.content == "<br>")
    if token.type == "image":
        return _SIZED.sub(r"\1", _plain(token)[:1000])
    return token.content or " " * token.type.endswith("break")


def _own_id(heading: Token) -> str:
    """Take `{#id}` off the end of a heading, and return the id."""
    last = (heading.children or [heading])[-1]
    if last.type != "text" or not (own := _OWN_ID.search(last.content)):
        return ""
    last.content = last.content[: own.start()].rstrip()
    return unquote(own[1])


def _joined(tokens: list[Token]) -> Iterator[Token]:
    """Join running text into one token, so that a name is found even if a line ends inside it."""
    for running, run in groupby(tokens, key=lambda token: token.type in ("text", "softbreak")):
        if running:
            yield Token("text", "", 0, content="".join("\n" if t.type == "softbreak" else t.content for t in run))
        else:
            yield from run


class _Walk:
    """One pass over a text's tokens. Only a page has ids, since several other texts may share a document."""

    def __init__(self, text: str, mentions: Mentions, *, is_page: bool) -> None:
        self.links: list[Link] = []
        self.problems: list[TextProblem] = []
        self.sections: list[tuple[TextSection, list[str]]] = [(TextSection(1, "", "", ""), [])]
        self.anchors: dict[str, str] = {}
        self._lines = text.split("\n")
        self._columns = 0
        self._mentions = mentions
        self._is_page = is_page
        self._linked: set[str] = set()
        self._ids: dict[str, int] = {}
        self._depths: list[str] = []
        self._footnote_lines: dict[int, int] = {}
        """The line of each footnote's mark. A note typed in place, as in ^[this], has no other line."""

    def title(self, tokens: list[Token]) -> tuple[str, list[Token]]:
        """Return a page's opening heading, and the tokens that are left."""
        if not (self._is_page and tokens and tokens[0].tag == "h1"):
            return "", tokens
        heading, rest = tokens[1], tokens[3:]
        own, title = _own_id(heading), _plain(heading).strip()
        self.anchors = {loosely(own): "", loosely(title): ""}
        # A title is plain text, so one with a picture or a link is shown again under it.
        if any(child.type in ("image", "link_open") for child in heading.children or ()):
            rest = [_html("<p>"), heading, _html("</p>\n"), *rest]
        return title, rest

    def blocks(self, tokens: list[Token]) -> Iterator[Token]:
        line, closing = 0, ""
        for n, token in enumerate(tokens):
            kind = token.type
            line = token.map[0] if token.map else line
            if token.level > DEEPEST and token.nesting > 0:
                self.problems.append(
                    TextProblem(line, f"this nests past the limit of {limits.NESTING} levels; flatten it")
                )
            if kind == "inline":
                if token.children and "^" in token.content and token.children[-1].type == "text":
                    token.children[-1].content = _BLOCK_ID.sub("", token.children[-1].content)
                if not closing:
                    self.sections[-1][1].append(_plain(token))
                token.children = list(self._inline(token.children or [], line, "heading" if closing else ""))
            elif kind == "heading_open":
                opening, closing = self._heading(token.tag, _own_id(tokens[n + 1]), _plain(tokens[n + 1]).strip())
                token = _html(opening)
            elif kind == "heading_close":
                token, closing = _html(closing), ""
            elif kind == "tr_open":
                self._count_cells(line, heads=tokens[n - 1].type == "thead_open")
            elif kind in ("fence", "code_block"):
                self.sections[-1][1].append(token.content)
            elif kind in _FIXED:
                token = _html(_FIXED[kind])
            elif kind == "list_item_open" and "checked" in token.meta:
                state = 'checked aria-label="Done"' if token.meta["checked"] else 'aria-label="To do"'
                token = _html(f'<li class="task"><input type="checkbox" disabled {state}>')
            elif kind.startswith("footnote"):
                line = self._footnote_lines.get(token.meta["id"], line)
                token = _html(self._footnote(token))
            yield token

    def _footnote(self, token: Token) -> str:
        number, first = token.meta["id"] + 1, not token.meta.get("subId")
        note, mark = f"{ID}_note-{number}", f"{ID}_mark-{number}"
        if token.type == "footnote_open":
            return f'<li id="{note}">' if self._is_page else "<li>"
        if token.type == "footnote_anchor":
            return f'<a class="back" href="#{mark}" aria-label="Back to the text"></a>' * (self._is_page and first)
        own = f' id="{mark}"' * first
        return f'<sup><a href="#{note}"{own}>{number}</a></sup>' if self._is_page else f"<sup>{number}</sup>"

    def _count_cells(self, line: int, *, heads: bool) -> None:
        """Report a row that has more cells than its table has headings, since the library would drop them."""
        row = self._lines[line].lstrip(" \t>").rstrip()
        row = row.removeprefix("|").removesuffix("|") if heads else row.removeprefix("|").rstrip("| ")
        cells = row.count("|") - row.count("\\|") + 1
        if heads:
            self._columns = cells
        elif cells > self._columns:
            message = "this row has more cells than the table has headings; add a heading, or type \\| for a plain |"
            self.problems.append(TextProblem(line, message))

    def _new_id(self, *names: str) -> str:
        id_ = heading_id(names[0])
        while id_ in self._ids:
            self._ids[id_] += 1
            id_ = f"{id_}-{self._ids[id_]}"
        self._ids[id_] = 0
        self.anchors[id_] = id_
        for name in names:
            self.anchors.setdefault(loosely(name), id_)
        return id_

    def _heading(self, tag: str, own_id: str, title: str) -> tuple[str, str]:
        # Google Docs makes a heading of every blank line that has a heading's style.
        if not title:
            return "<p>", "</p>\n"
        if not self._is_page:
            return SUBHEAD[0], f"{SUBHEAD[1]}\n"
        # The page's title is its only h1, and no level is skipped, whatever was typed.
        self._depths = [*(outer for outer in self._depths if outer < tag), tag]
        level, id_ = min(6, len(self._depths) + 1), self._new_id(own_id or title, title)
        self._linked = set()
        self.sections.append((TextSection(level, id_, title, ""), []))
        return f'<h{level} id="{ID}{id_}">', f"</h{level}>\n"

    def _inline(self, tokens: list[Token], line: int, around: str) -> Iterator[Token]:
        inside = around
        for token in tokens if len(tokens) == 1 else _joined(tokens):
            kind, typed = token.type, token.meta
            if kind == "text":
                linked = not inside and self._mentions.linked(token.content, self.links, self._linked)
                line += token.content.count("\n")
                token = _html(linked) if linked else _unbroken_if_a_range(token)
            elif kind == "link_open":
                self.links.append(Link(HREF, str(token.attrs["href"]), line))
                token, inside = _html(f"<a{LINK}>"), "link"
            elif kind == "link_close":
                inside = around
            elif kind == "image":
                self.links.append(_picture(token, line, inside))
                token = _html(LINK)
            elif kind == "hardbreak":
                line += 1
            elif kind == "footnote_ref":
                self._footnote_lines.setdefault(typed["id"], line)
                token, typed = _html(self._footnote(token)), {}
            if typed:
                line += typed.get("lines", 0)
                if self._is_page and typed.get("id"):
                    yield _html(f'<span id="{ID}{self._new_id(typed["id"])}"></span>')
            yield token


def _unbroken_if_a_range(token: Token) -> Token:
    """Keep a range of rolls such as 11-36 on one line, when it is all that a table's cell holds."""
    if not _DICE_RANGE.fullmatch(token.content):
        return token
    return _html(f'<span style="white-space:nowrap">{token.content}</span>')


def _picture(token: Token, line: int, inside: str) -> Link:
    sized = _SIZED.fullmatch(_plain(token)[:1000])
    width = re.fullmatch(r"([1-9][0-9]{0,3})(?:px|(%))?", sized[2] if sized else str(token.attrs.get("width", "")))
    alt = " ".join(_words(token).split())
    return Link(PICTURE, str(token.attrs["src"]), line, alt, f"{width[1]}{width[2] or 'px'}" if width else "", inside)
