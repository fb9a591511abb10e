"""Taking comments out of Markdown and names.

This happens before Markdown is parsed, because a comment may start in a paragraph and end three lists later, and a
parser's rule sees only one block. Where it is unclear whether something is a comment, it is taken for one.
"""

import re
from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from sumptide.model.signs import has_any

_DASHES = r"(?:\\?-\\?-|[–—])"
# How each kind opens, and the ways in which it may close, the likeliest first.
_KINDS = {
    "html": (r"<!--", (r"--!?>", rf"{_DASHES}>|→")),
    # An HTML comment as Google Docs exports it, or as autocorrection leaves it.
    "typed": (rf"\\<\\!{_DASHES}|<!(?!--){_DASHES}|&lt;!--", (rf"{_DASHES}(?:\\?>|&gt;)", "→")),
    "obsidian": ("%%", ("%%",)),
    "mdx": (r"\{\s*/\*", (r"\*/\s*\}",)),
    "hugo": (r"\{\{-? ?/\*", (r"\*/ ?-?\}\}",)),
    "liquid": (r"\{%-? *comment *-?%\}", (r"\{%-? *endcomment *-?%\}",)),
    "critic": (r"\{>>", (r"<<\}",)),
    "reference": (r"\[(?://|(?i:comment)|_)\]: *(?:#|<>)(?: *\([^()]*\)| *\"[^\"]*\")?", (r"$",)),
}
_SIGNS = ("<!", "<\\!", ";!--", "%%", "/*", "{%", "{>>", "]:")
_OPENING = "|".join(f"(?P<{kind}>{opening})" for kind, (opening, _) in _KINDS.items())
# Markdown also has fences, spans of code and escaped signs, none of which opens a comment.
_IN_MARKDOWN = (
    r"(?m)^[ >]*(?P<fence>```+(?=[^`\n]*$)|~~~+)|"
    r"(?<!`)(?P<ticks>`{1,3})(?!`)[^\n]{0,500}?(?<!`)(?P=ticks)(?!`)|"
    rf"{_OPENING}|\\[\\`%{{]"
)
# A %% either follows a bare number, or has a word or a new line that shows it to be an opening, or neither.
_DOUBLE_PERCENT = r"(?m)(?P<number>(?<!\w)\d++%%(?!\w))|(?P<opens>%%(?=\w)|^[ >]*+%%(?= *\S))|%%"
_REST_OF_LINE = re.compile(r"[ \t]*(\n?)")
_MOST_NOTED = 20


class Uncommented(NamedTuple):
    """A text without its comments. Lines are counted from 0."""

    text: str
    cuts: Sequence[tuple[int, int]] = ()
    """For each comment, the line of `text` where it stood, and how many lines have been cut up to there."""
    unclosed: int | None = None
    """The typed line of a comment that is never closed, and so took the rest of the text with it."""
    in_code: Sequence[int] = ()
    """The typed lines where something that looks like a comment was kept, because it is in code."""
    percentages: Sequence[int] = ()
    """The typed lines where a %% was kept as a percent sign, although a later %% could have closed it."""

    def typed_line(self, line: int) -> int:
        """Return the number that a line of `text` had before the comments were cut."""
        before = bisect_right(self.cuts, line, key=lambda cut: cut[0])
        return line + (self.cuts[before - 1][1] if before else 0)


def uncommented(text: str, *, markdown: bool = True) -> Uncommented:
    """Cut the comments out of a text. In Markdown, code is kept as it was typed."""
    if not has_any(text, _SIGNS):
        return Uncommented(text)
    pattern, percentages = re.compile(_IN_MARKDOWN if markdown else _OPENING), _percentages(text)
    kept: list[str] = []
    cuts: list[tuple[int, int]] = []
    in_code: list[int] = []
    as_percent: list[int] = []
    done = at = lines = gone = 0
    fences_close, unclosed, rest_of_text = True, None, len(text)
    while found := pattern.search(text, at):
        kind, at = found.lastgroup, found.end()
        if kind == "fence" and fences_close:
            closing = re.compile(rf"\n[ >]*{found['fence']}+[ \t]*$", re.MULTILINE).search(text, at)
            at, fences_close = closing.end() if closing else at, bool(closing)
        if kind in ("fence", "ticks") and (inner := re.compile(_OPENING).search(text, found.start(), at)):
            in_code.append(inner.start())
        if kind not in _KINDS:
            continue
        if at in percentages:
            as_percent += [at] if percentages[at] else []
            continue
        start, end = found.start(), _end(text, kind, at)
        if end is None:
            unclosed, rest_of_text = text.count("\n", 0, start), start
            break
        start, end = _with_own_lines(text, done, start, end)
        kept.append(text[done:start])
        lines += kept[-1].count("\n")
        gone += text.count("\n", start, end)
        cuts.append((lines, gone))
        done = at = end
    noted = ([text.count("\n", 0, offset) for offset in offsets[:_MOST_NOTED]] for offsets in (in_code, as_percent))
    return Uncommented("".join([*kept, text[done:rest_of_text]]), cuts, unclosed, *noted)


def escaped_if_unclosed(text: str) -> str:
    """Turn the openings of comments into plain Markdown text, if one is never closed and would hide all the rest."""
    if uncommented(text).unclosed is None:
        return text
    entities = str.maketrans({sign: f"&#{ord(sign)};" for sign in "!%*>"} | {"\\": ""})
    return re.sub(_OPENING, lambda opening: opening[0].translate(entities), text)


def uncommented_name(name: str) -> str:
    """Cut the comments out of a name or title.

    An opening that is never closed hides the rest only if a space comes before it. Otherwise it is part of a word.
    """
    cut = uncommented(name, markdown=False)
    return cut.text if cut.unclosed is None or cut.cuts or cut.text[-1:].isspace() else name


def _with_own_lines(text: str, done: int, start: int, end: int) -> tuple[int, int]:
    """Widen a comment that has its lines to itself to take them along, so that a table or list goes on across it.

    Before a ruled line it leaves a blank line, or the text above would become a heading.
    """
    line_start = text.rfind("\n", done, start) + 1 or done
    alone = text[line_start - 1 : line_start] in ("", "\n") and not text[line_start:start].strip()
    if not (alone and (rest := _REST_OF_LINE.match(text, end))):
        return start, end
    ruled = bool(rest[1]) and text.startswith(("---", "==="), rest.end())
    return line_start if rest[1] else start, rest.end() - ruled


def _percentages(text: str) -> dict[int, bool]:
    """Find where each %% that is a percent sign ends, as in "50%% of", and whether a later %% could have closed it.

    A %% after a bare number is a percent sign, unless the next %% would then be left without a partner.
    """
    marks = list(re.finditer(_DOUBLE_PERCENT, text)) if "%%" in text else []
    found = {}
    # Whether the marks from each one onward pair up, worked out from the last.
    paired = {len(marks): True, len(marks) + 1: False}
    for n in reversed(range(len(marks))):
        following = marks[n + 1] if n + 1 < len(marks) else None
        if marks[n]["number"] and (paired[n + 1] or (following and following.lastgroup)):
            found[marks[n].end()] = bool(following and not following["opens"])
            paired[n] = paired[n + 1]
        else:
            paired[n] = paired[n + 2]
    return found


def _end(text: str, kind: str, start: int) -> int | None:
    for closing in _KINDS[kind][1]:
        if found := re.compile(closing, re.MULTILINE).search(text, start):
            return found.end()
    return None
