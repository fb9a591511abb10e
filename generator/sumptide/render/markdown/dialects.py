"""One parser for Markdown as GitHub, Obsidian, Google Docs, Notion, Docusaurus and their like write it."""

import re
from functools import lru_cache

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from sumptide.model import limits
from sumptide.model.signs import has_any
from sumptide.render.markdown.marked import TextProblem

# Past its own limit the library drops the rest of the text. It counts a list and its item as a level each.
DEEPEST = 2 * limits.NESTING

# A plugin is imported and used only for a text that holds one of its signs.
_SIGNS = {
    "addresses": ("://", "www.", "@"),
    "footnotes": ("[^", "^["),
    "containers": (":::",),
    "admonitions": ("!!! ", "??? ", "???+ "),
    "directives": ("{{", "\\page", "\\column", "import "),
}
# A built-in rule is switched off for a text without its signs. It would otherwise be tried all through the text.
_RULES = {
    "table": ("|",),
    "code": ("    ", "\t"),
    "fence": ("```", "~~~"),
    "blockquote": (">",),
    "callouts": (">", ":::", "!!! ", "???", "{{"),
    "reference": ("]:",),
    "escape": ("\\",),
    "backticks": ("`",),
    "strikethrough": ("~~",),
    "image": ("![",),
    "wiki_link": ("[[",),
    "highlight": ("==",),
    "autolink": ("<",),
    "html_inline": ("<",),
    "entity": ("&",),
}
# No inline rule applies to a text without these.
_INLINE_MARKUP = re.compile(r"[\n*_\[\\`~<&=]")
_TIMES = re.compile(r"(?<=[0-9)])\*(?=[0-9]|[dD][0-9])")
_HIGHLIGHT = re.compile(r"==(?=[^\s=])([^=\n]{0,1000}[^\s=])==")
_WIKI = re.compile(r"(!?)\[\[([^\[\]|\n]{1,800}?)(?:\\?\|([^\[\]\n]{0,800}))?\]\](?!\()")
_SPACED = re.compile(
    r"\((?P<path>(?:[^()\n]|\([^()\n]{0,200}\)){1,800}?\.[A-Za-z]\w{1,7}(?:#[^()\n\"]{0,200}?)?)"
    r"(?: +=(?P<width>\d*)x\d*)?(?: +\"[^\"\n]{0,800}\")? *\)"
)
_QUOTED_CALLOUT = re.compile(r"\[!([\w-]+)(?:\|[^\]\n]*)?\]([+-]?) *(.*)\n?")
_FENCED_CALLOUT = re.compile(r"\s*([A-Za-z][\w-]*)(?:\[(.*)\]|(.*?))(?:\{.*\})?\s*")
_BOX_END = re.compile(r"[ \t>]*:{3,}\s*")
_WARNINGS = ("warning", "caution", "danger", "attention", "important", "error", "failure", "bug")
_FOLDED = ("details", "spoiler")
_UNSHOWN = re.compile(r"\\(page|column)(break)?|import [\w{}, *]+ from ['\"]\S+['\"];?")


def parser_for(text: str, *, one_line: bool) -> MarkdownIt:
    """Return a parser with only the rules that a text needs. A text of one line has no room for footnotes."""
    found = (name for name, signs in _SIGNS.items() if has_any(text, signs))
    extras = tuple(name for name in found if not (one_line and name == "footnotes"))
    return _parser(extras, tuple(name for name, signs in _RULES.items() if not has_any(text, signs)))


@lru_cache(maxsize=256)
def _parser(extras: tuple[str, ...], needless: tuple[str, ...]) -> MarkdownIt:
    options = {"html": True, "xhtmlOut": False, "tasklists": True, "maxNesting": DEEPEST + 2}
    # Without blocks of HTML, each tag is a token that can be judged, and the Markdown between tags is read.
    parser = MarkdownIt("commonmark", options).enable(["table", "strikethrough"]).disable("html_block")
    parser.inline.ruler.before("emphasis", "times", _times)
    parser.inline.ruler.before("link", "wiki_link", _wiki_link)
    parser.inline.ruler.after("image", "spaced_link", _spaced_link)
    parser.inline.ruler.push("highlight", _highlight)
    parser.core.ruler.after("block", "callouts", _callouts)
    parser.core.ruler.after("block", "cell_limit", _cell_limit)
    # Every link is vetted later, with its line; the library would quietly leave a bad one as text.
    parser.validateLink = lambda url: True  # type: ignore[method-assign]
    parser.normalizeLink = lambda url: url  # type: ignore[method-assign]
    if "addresses" in extras:
        from mdit_py_plugins.gfm_autolink import gfm_autolink_plugin

        parser.use(gfm_autolink_plugin)
    else:
        parser.core.ruler.at("inline", _inline)
    if "footnotes" in extras:
        from mdit_py_plugins.footnote import footnote_plugin

        parser.use(footnote_plugin)
    if "containers" in extras:
        from mdit_py_plugins.container import container_plugin

        parser.use(container_plugin, "callout", validate=lambda info, _: bool(_FENCED_CALLOUT.fullmatch(info[:500])))
        parser.core.ruler.after("block", "unclosed_boxes", _close_boxes)
    if "admonitions" in extras:
        from mdit_py_plugins.admon import admon_plugin

        parser.use(admon_plugin)
    if "directives" in extras:
        parser.block.ruler.before("fence", "directive", _directive, {"alt": ["paragraph"]})
    return parser.disable(needless)


def _inline(state: StateCore) -> None:
    """Parse inline text as the library's own rule does, but skip plain words, which most texts are."""
    for token in state.tokens:
        if token.type != "inline":
            continue
        if token.content and not _INLINE_MARKUP.search(token.content):
            token.children = [Token("text", "", 0, content=token.content)]
        else:
            token.children = state.md.inline.parse(token.content, state.md, state.env, token.children or [])


def _times(state: StateInline, silent: bool) -> bool:
    """Read the star in D3*10 as a times sign, and not as the start of italics."""
    if not _TIMES.match(state.src, state.pos):
        return False
    if not silent:
        state.pending += "*"
    state.pos += 1
    return True


def _within(state: StateInline, start: int, end: int) -> None:
    outer = state.posMax
    state.pos, state.posMax = start, end
    state.md.inline.tokenize(state)
    state.posMax = outer


def _highlight(state: StateInline, silent: bool) -> bool:
    """Read ==marked words==."""
    if not (found := _HIGHLIGHT.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.push("mark_open", "mark", 1)
        _within(state, *found.span(1))
        state.push("mark_close", "mark", -1)
    state.pos = found.end()
    return True


def _push_picture(state: StateInline, path: str, alt: str, width: str = "") -> None:
    token = state.push("image", "img", 0)
    token.attrs, token.children = {"src": path, "width": width}, [Token("text", "", 0, content=alt)]


def _wiki_link(state: StateInline, silent: bool) -> bool:
    """Read [[Page#Heading|words]] and ![[picture.png|300]]."""
    if not (found := _WIKI.match(state.src, state.pos, state.posMax)):
        return False
    embed, target, words = found[1], found[2].strip(), (found[3] or "").strip()
    if not silent and embed:
        _push_picture(state, target, f"|{words}" if words[:1].isdecimal() else words)
    elif not silent:
        state.push("link_open", "a", 1).attrs = {"href": target}
        state.push("text", "", 0).content = words or target.partition("#^")[0].strip("#").replace("#", " › ")
        state.push("link_close", "a", -1)
    state.pos = found.end()
    return True


def _spaced_link(state: StateInline, silent: bool) -> bool:
    """Read a link or picture whose file has spaces in its name. CommonMark would leave it as it was typed."""
    picture = state.src.startswith("![", state.pos)
    if not picture and state.src[state.pos] != "[":
        return False
    start = state.pos + picture + 1
    end = state.md.helpers.parseLinkLabel(state, start - 1, not picture)
    if end < 0 or not (found := _SPACED.match(state.src, end + 1, state.posMax)):
        return False
    if not silent and picture:
        _push_picture(state, found["path"].strip(), state.src[start:end], found["width"] or "")
    elif not silent:
        state.push("link_open", "a", 1).attrs = {"href": found["path"].strip()}
        state.linkLevel += 1
        _within(state, start, end)
        state.linkLevel -= 1
        state.push("link_close", "a", -1)
    state.pos = found.end()
    return True


def _directive(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Read Homebrewery's boxes. Drop its page breaks and MDX's imports, which only instruct those programs."""

    def line(n: int) -> str:
        return state.src[state.bMarks[n] : state.eMarks[n]].strip()

    if _UNSHOWN.fullmatch(line(start)):
        state.line = state.line if silent else start + 1
        return True
    box = re.fullmatch(r"\{\{([A-Za-z]+)[\w,:#-]*", line(start))
    last = next((n for n in range(start + 1, min(end, start + 500)) if line(n) == "}}"), None) if box else None
    if not box or last is None:
        return False
    if not silent:
        opening = state.push("container_callout_open", "div", 1)
        opening.info, opening.map = "note" if box[1] == "note" else "box[]", [start, last]
        outer, state.lineMax = state.lineMax, last
        state.md.block.tokenize(state, start + 1, last)
        state.push("container_callout_close", "div", -1)
        state.lineMax, state.line = outer, last + 1
    return True


def _close_boxes(state: StateCore) -> None:
    """End a `:::` box that is never closed at the next heading or box. The library would give it the whole page."""
    lines, tokens = state.src.split("\n"), state.tokens
    for n, opening in reversed(list(enumerate(tokens))):
        if opening.type != "container_callout_open" or opening.markup[:1] != ":" or not opening.map:
            continue
        first, last = opening.map
        if last < len(lines) and _BOX_END.fullmatch(lines[last]):
            continue
        message = (
            f"this box is never closed, so it ends at the next heading or box; type a line of {opening.markup} under it"
        )
        state.env["problems"].append(TextProblem(first, message, warning=True))
        end = next(at for at in range(n + 1, len(tokens)) if tokens[at].level == opening.level)
        stops = (at for at in range(n + 2, end) if tokens[at].type in ("heading_open", opening.type))
        tokens.insert(next((at for at in stops if tokens[at].level == opening.level + 1), end), tokens.pop(end))


def _callouts(state: StateCore) -> None:
    """Turn `> [!NOTE]`, `:::note` and `!!! note` into the same tokens."""
    result: list[Token] = []
    tags: list[str] = []
    for n, token in enumerate(state.tokens):
        result.append(token)
        if token.type in ("blockquote_close", "container_callout_close"):
            token.type, token.tag = "callout_close", tags.pop()
        elif token.type == "container_callout_open":
            fenced = _FENCED_CALLOUT.fullmatch(token.info[:500])
            assert fenced
            result += _callout(token, fenced[1], fenced[3].strip() or None if fenced[2] is None else fenced[2], False)
            tags.append(token.tag)
        elif token.type == "blockquote_open":
            first = state.tokens[n + 2] if state.tokens[n + 1].type == "paragraph_open" else None
            if first and (quoted := _QUOTED_CALLOUT.match(first.content)):
                first.content = first.content[quoted.end() :]
                first.map = first.map and [first.map[0] + 1, first.map[1]]
                result += _callout(token, quoted[1], quoted[3] or None, quoted[2] == "-")
            tags.append(token.tag)
        elif token.type == "admonition_open":
            _callout(token, token.meta["tag"], "", False)
        elif token.type == "admonition_title_open":
            token.attrs = {"class": "label"}
    state.tokens[:] = result


def _callout(opening: Token, kind: str, title: str | None, folded: bool) -> list[Token]:
    """Make `opening` open a callout, and return the tokens of its title. With no title, its kind is the title."""
    folded = folded or kind.lower() in _FOLDED
    opening.type = "callout_open"
    opening.tag, tag = ("details", "summary") if folded else ("div", "p")
    opening.attrs = {"class": "fold" if folded else "callout alarm" if kind.lower() in _WARNINGS else "callout"}
    words = Token("inline", "", 0, content=kind.capitalize() if title is None else title, map=opening.map, children=[])
    label = Token("label_open", tag, 1, attrs={} if folded else {"class": "label"}, block=True)
    return [label, words, Token("label_close", tag, -1, block=True)] if words.content else []


def too_many_cells(line: int) -> TextProblem:
    return TextProblem(
        line, f"the tables here pass the limit of {limits.TABLE_CELLS:,} cells; spread them over several pages"
    )


def _cell_limit(state: StateCore) -> None:
    """Refuse a text with too many cells. This runs before the cells are parsed, so that the refusal is quick."""
    cells = (token.type in ("td_open", "th_open") for token in state.tokens)
    if len(state.tokens) > limits.TABLE_CELLS and sum(cells) > limits.TABLE_CELLS:
        first = next(token for token in state.tokens if token.type == "table_open")
        state.env["problems"].append(too_many_cells(first.map[0] if first.map else 0))
        state.tokens.clear()
