"""Explaining YAML's syntax errors, and its silent losses, to someone who has never heard of it."""

import json
import re
from typing import NamedTuple

import yaml

from sumptide.reading.yaml_lines import CONTROL, indent, key_column

_KEY_AND_VALUE = re.compile(r"""(\s*+(?:- +)*+(?:(?:"[^"]*+"|[^\s"#:\[{][^:]*+): +|(?<=- )))(\S.*)""")
_LOST_AS_COMMENT = re.compile(r"\s*#[^\s#]")
_SPACELESS = re.compile(r"( *+(?:- )?\w++:| *+-(?!-))(?!//)([^\s:].*)")
_SAFE_ITEM = r"""\w[\w' -]*|"[^"]*\""""
_BACKSLASH = 'inside "double quotes", a \\ changes the letter after it'
_LONGEST_ADVICE = 200


class Typo(NamedTuple):
    line: int
    """The line, counted from 0."""
    message: str
    repaired: str | None = None
    """The line as it was probably meant."""


class Misread(Exception):
    """A line that YAML accepts, but would read otherwise than it was meant."""

    def __init__(self, lines: list[str], line: int, cause: str) -> None:
        self.typo = _needs_quotes(lines, line, cause)


def quoted(value: str) -> str:
    if '"' in value or "\\" in value:
        return "'" + value.replace("'", "''") + "'"
    return json.dumps(value, ensure_ascii=False)


def check_comment(lines: list[str], line: int, column: int) -> None:
    """Refuse a # that has no space after it, since that is more likely a number or a colour than a comment."""
    if line < len(lines) and _LOST_AS_COMMENT.match(lines[line], column):
        raise Misread(lines, line, "everything from the # on would be lost (a comment needs a space after its #)")


def check_quotes_close(lines: list[str], first: int, last: int) -> None:
    """Refuse a quote that opens a name, as in 'Ere We Are, and swallows the lines up to the next apostrophe."""
    column = key_column(lines[first])
    if any(re.match(r" *(- |\w+: )", line) and indent(line) <= column for line in lines[first + 1 : last + 1]):
        raise Misread(lines, first, "this quote mark is never closed on its line")


def check_escapes(lines: list[str], line: int, text: str) -> None:
    if CONTROL.search(text):
        raise Misread(lines, line, _BACKSLASH)


def diagnose(error: yaml.MarkedYAMLError, lines: list[str], last_read: int) -> Typo:
    marks = [min(mark.line, len(lines) - 1) for mark in (error.context_mark, error.problem_mark) if mark]
    at = marks[-1] if marks else last_read
    for line in sorted({last_read, *marks} & set(range(len(lines)))):
        if spaceless := _SPACELESS.fullmatch(lines[line]):
            repaired = f"{spaceless[1]} {spaceless[2]}"
            return Typo(line, f"a space is missing; type {repaired.strip()[:_LONGEST_ADVICE]}", repaired)
        pair = _KEY_AND_VALUE.fullmatch(lines[line])
        if pair and not _parses(lines[line]) and not _continues(pair[2], lines, line, at):
            opener = pair[2][0]
            if opener in "[{" and pair[2].count(opener) > pair[2].count({"[": "]", "{": "}"}[opener]):
                return Typo(line, f"the {opener} here is never closed; close it, or put the whole value in quotes")
            return _needs_quotes(lines, line, _BACKSLASH if "escape" in str(error.problem) else _cause(pair[2]))
    if error.context_mark and "':'" in str(error.problem) and "key" in str(error.context):
        return Typo(marks[0], "this line has no `key:` in front; add one, or indent it to continue the line above")
    if "flow" in str(error.context):
        return Typo(marks[0], "the list or { } that starts here is broken; check its commas and its closing bracket")
    message = "this line does not line up with those above it; indent it like the other keys of its entry"
    if "mapping values" in str(error.problem):
        message += ', or if it goes on with the text above, put all of that text in "quotes"'
    return Typo(at, message)


def _continues(value: str, lines: list[str], line: int, error_line: int) -> bool:
    """Tell whether a bracket or a quote that opens here is properly closed before the error."""
    ends = range(line + 2, min(error_line + 1, line + 30))
    return value[0] in "[{\"'" and any(_parses("\n".join(lines[line:end])) for end in ends)


def _parses(text: str) -> bool:
    try:
        for count, _ in enumerate(yaml.parse(text, yaml.CSafeLoader)):
            if count > 1000:
                break
    except yaml.YAMLError:
        return False
    return True


def _cause(value: str) -> str:
    if value[0] in "'\"":
        return "a quote mark at the start of a value must also end it"
    if value[0] in "[{" and value[-1] in "]}":
        return "a name between these brackets needs quotes"
    if value[0] in "*&!%@`[]{}|>,?-":
        return f"a value cannot start with {value[0]}"
    return "a colon with a space after it would start a new key"


def _needs_quotes(lines: list[str], line: int, cause: str) -> Typo:
    pair = _KEY_AND_VALUE.fullmatch(lines[line])
    if not pair:
        return Typo(line, f'{cause}; put it in "quotes"')
    key, value = pair[1], pair[2].partition(" # ")[0].rstrip()
    if re.fullmatch(r"\[[^\[\]]*\]", value):
        items = [item.strip() for item in value[1:-1].split(",")]
        fixed = f"[{', '.join(item if re.fullmatch(_SAFE_ITEM, item) else quoted(item) for item in items)}]"
    elif re.match(r"\{[^{][^:]*+:", value):
        return Typo(line, f'{cause}; put that name or value in "quotes"')
    else:
        fixed = quoted(value[1:-1] if re.fullmatch(r'".*"', value) else value)
    shown = key.lstrip(" -") + fixed
    advice = f"type {shown}" if len(shown) < _LONGEST_ADVICE else 'put the whole value in "quotes"'
    return Typo(line, f"{cause}; {advice}", key + fixed)
