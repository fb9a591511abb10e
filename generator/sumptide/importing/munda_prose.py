"""Turning an export's free text into Markdown that shows just that text."""

import re
from html.parser import HTMLParser

from sumptide.model import limits

_MARKS = re.compile(r"[\\`*_\[\]<|~]|&(?=#?\w+;)|^[#>=+-]", re.MULTILINE)
_BLOCKS = frozenset({"p", "br", "div", "li", "tr", "blockquote", "h1", "h2", "h3", "h4", "h5", "h6"})
_CODE = frozenset({"script", "style"})


def as_markdown(text: str) -> str:
    """Escape Markdown's marks. A link or picture would otherwise be live, or stop the build by pointing nowhere."""
    lines = (line.strip() for line in text[: limits.TEXT_LENGTH // 2].strip().splitlines())
    return _MARKS.sub(r"\\\g<0>", "\n".join(lines))


def without_html(html: str) -> str:
    """Strip the tags from HTML, and keep its paragraphs."""
    reader = _Words()
    # In some versions of Python, the parser gives up on a marked section that it does not know.
    reader.feed(html.replace("<![", "<!"))
    reader.close()
    return "\n\n".join(filter(None, (" ".join(paragraph.split()) for paragraph in reader.paragraphs)))


class _Words(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.paragraphs = [""]
        self._in_code = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_endtag(tag)
        self._in_code = tag in _CODE

    def handle_endtag(self, tag: str) -> None:
        self._in_code = False
        if tag in _BLOCKS:
            self.paragraphs.append("")
        elif tag in ("td", "th"):
            self.paragraphs[-1] += " "

    def handle_data(self, data: str) -> None:
        if not self._in_code:
            self.paragraphs[-1] += data
