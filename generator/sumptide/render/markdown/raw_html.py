"""The few HTML tags that a club's text may use. Any other stays text, as does one with a handler or a style."""

import re
from collections import defaultdict
from html import escape
from html.parser import HTMLParser
from typing import NamedTuple

from markdown_it.token import Token

from sumptide.model import limits
from sumptide.render.markdown.marked import INLINE, LINK, PICTURE, Link

SCROLL = '<div class="scroll" tabindex="0" role="group" aria-label="Table">'
SUBHEAD = '<p class="subhead"><strong>', "</strong></p>"

_TABLES = {"table", "caption", "thead", "tbody", "tfoot", "tr", "th", "td"}
_BLOCKS = _TABLES | {"p", "div", "blockquote", "pre", "hr", "ul", "ol", "li", "details", "summary"}
_PHRASES = {"a", "b", "strong", "i", "em", "u", "s", "del", "ins", "mark", "small", "sub", "sup", "code", "kbd", "span"}
_HEADINGS = {f"h{level}" for level in range(1, 7)}
_REWRITTEN = {
    "table": (f'{SCROLL}<table class="typed">', "</table></div>"),
    "aside": ('<div class="callout">', "</div>"),
    "center": ('<div class="centred">', "</div>"),
    "tabs": ("<div>", "</div>"),
    "tabitem": ('<div class="callout">', "</div>"),
    "figure": ("<div>", "</div>"),
    "figcaption": ('<p class="soft">', "</p>"),
    **dict.fromkeys(_HEADINGS, SUBHEAD),
}
_INLINE = _PHRASES | {"br", "img", "font", "picture", "source", "strike"}
_KNOWN = _INLINE | _BLOCKS | _REWRITTEN.keys()
_NEED_NO_END = {"br", "hr", "img", "source", "p", "li", "tr", "th", "td"}
_NEED_AN_END = _KNOWN - _NEED_NO_END
_NUMBERS = ("colspan", "rowspan", "start")
_ATTRIBUTES = {
    "*": {"class", "id"},
    "a": {"href", "data-link", "aria-label"},
    "div": {"tabindex", "role", "aria-label"},
    "details": {"open"},
    "input": {"type", "checked", "disabled", "aria-label"},
    "ol": {"start"},
    "span": {"style"},
    **{cell: {"colspan", "rowspan", "style"} for cell in ("td", "th")},
}
# Only our own markup has these styles, since a typed tag with a style stays text.
_STYLES = {"text-align", "white-space"}
_NOTION_ICONS = ("https://www.notion.so/icons/", "/icons/", "notion://custom_emoji/")


class _Tag(NamedTuple):
    name: str
    attributes: dict[str, str | None]
    closes: bool


class _TagReader(HTMLParser):
    tag = _Tag("", {}, False)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.tag = _Tag(tag, dict(attrs), False)

    def handle_endtag(self, tag: str) -> None:
        self.tag = self.tag if self.tag.name else _Tag(tag, {}, True)


def admit(tokens: list[Token], mode: str) -> list[str]:
    """Turn each typed tag into a token of ours or into text, and return the names of the tags that were let in."""
    pairs: list[tuple[Token, _Tag, Token | None]] = []
    unclosed: dict[str, list[tuple[Token, _Tag] | None]] = defaultdict(list)
    for n, block in enumerate(tokens):
        for token in (token for token in block.children or () if token.type == "html_inline"):
            reader = _TagReader()
            reader.feed(token.content)
            tag, stack = reader.tag, unclosed[reader.tag.name]
            token.type, token.content = "text", "" if token.content.startswith("<!--") else token.content
            in_cell = tokens[n - 1].type in ("td_open", "th_open")
            known = _INLINE if mode == INLINE else _KNOWN - _TABLES if in_cell else _KNOWN
            if tag.name not in known:
                continue
            if _is_notion_icon(tag):
                token.content = ""
            elif tag.closes:
                pairs += [(*opening, token)] if stack and (opening := stack.pop()) else []
            elif not _is_harmless(tag):
                stack.append(None)
            elif tag.name in ("br", "hr", "img", "source") or (tag.name == "a" and token.content.endswith("/>")):
                pairs.append((token, tag, None))
            else:
                depth = sum(len(unclosed[each]) for each in _NEED_AN_END)
                stack.append(None if depth > limits.NESTING else (token, tag))
    # A tag that is never closed, such as <Table>, is more likely a blank to fill in.
    pairs += ((*each, None) for name in sorted(_NEED_NO_END) for each in unclosed[name] if each)
    for start, tag, end in pairs:
        _rewrite(start, tag, end or Token("", "", 0))
    for n, token in enumerate(tokens):
        if token.type == "paragraph_open" and any(each.block for each in (tokens[n + 1].children or [])[:1]):
            token.hidden = tokens[n + 2].hidden = True
    return [tag.name for _, tag, _ in pairs]


def _is_notion_icon(tag: _Tag) -> bool:
    """Tell whether a tag is the icon of a box from Notion. The export has only its address, as source and as `alt`."""
    source = tag.attributes.get("src") or ""
    return tag.name == "img" and source.startswith(_NOTION_ICONS) and tag.attributes.get("alt") == source


def _is_harmless(tag: _Tag) -> bool:
    """Tell whether a tag may be let in. One with a bare word, as in <A Gang>, is a blank to fill in and stays text."""
    return (tag.name != "img" or "src" in tag.attributes) and not any(
        name.startswith("on") or name == "style" or (value is None and name not in ("open", "alt", "nowrap", "default"))
        for name, value in tag.attributes.items()
    )


def _rewrite(start: Token, tag: _Tag, end: Token) -> None:
    given = {name: value or "" for name, value in tag.attributes.items()}
    start.meta["lines"] = start.content.count("\n")
    start.meta["id"] = given.get("id") or (given.get("name") if tag.name == "a" else "")
    if tag.name == "img":
        start.type, start.attrs = "image", {"src": given["src"], "width": given.get("width", "")}
        start.children = [Token("text", "", 0, content=given.get("alt", ""))]
    elif tag.name == "a" and "href" in given and end.type:
        start.type, start.attrs = "link_open", {"href": given["href"]}
        end.type, end.tag, end.nesting, end.content = "link_close", "a", -1, ""
    else:
        start.content, end.content = _REWRITTEN.get(tag.name) or _plain_tag(tag.name, given)
        if tag.name == "tabitem":
            start.content += f'<p class="label">{escape(given.get("label") or given.get("value", ""))}</p>'
        start.type = end.type = "html_inline"
        start.block = end.block = tag.name not in _INLINE
        return
    start.content = ""


def _plain_tag(name: str, given: dict[str, str]) -> tuple[str, str]:
    if name in ("a", "font", "picture", "source"):
        return "", ""
    name = "s" if name == "strike" else name
    kept = {key: value for key, value in given.items() if key in _NUMBERS and re.fullmatch("[0-9]{1,2}", value)}
    kept |= {"class": "centred"} if given.get("align", "").lower() == "center" else {}
    kept |= {"class": "fold"} if name == "details" else {}
    kept |= {"open": ""} if "open" in given else {}
    return f"<{name}" + "".join(f' {key}="{escape(value)}"' for key, value in kept.items()) + ">", f"</{name}>"


def balanced(html: str, links: list[Link]) -> tuple[str, list[Link]]:
    """Close every tag in its place, however they were typed, and drop whatever is not on our list."""
    import nh3

    # Mending may move or repeat a link, so each is numbered meanwhile.
    first, *rest = html.split(LINK)
    marks = (f"\x03{n}\x03" if link.kind == PICTURE else f' data-link="\x03{n}\x03"' for n, link in enumerate(links))
    tags = _BLOCKS | _PHRASES | _HEADINGS | {"br", "input"}
    numbered = first + "".join(map(str.__add__, marks, rest))
    clean = nh3.clean(numbered, tags, attributes=_ATTRIBUTES, link_rel=None, filter_style_properties=_STYLES)
    parts = re.split(r' data-link="\x03(\d+)\x03"|\x03(\d+)\x03', clean)
    order = (int(link or picture) for link, picture in zip(parts[1::3], parts[2::3], strict=True))
    return LINK.join(parts[::3]), [links[n] for n in order]
