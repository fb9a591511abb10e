"""Explaining YAML's syntax errors, and its silent losses, to someone who has never heard of it."""

import json
import re
from typing import NamedTuple

import yaml

from sumptide.model.problem import Place, Problem

_ENTRY = re.compile(r"""(\s*(?:- +)*(?:(?:"[^"]*"|[^\s"#:\[{][^:]*?): +|(?<=- )))(\S.*)""")
_BLOCK = re.compile(r"(?:^|[:-] +)[|>][+-]?\d?[+-]?(?: +#.*)?$")
_BAD_INDENT = re.compile(r"^[ -]*([\t\u00a0\u2007\u202f\u3000])|^[ \w-]+:([\u00a0\u202f])")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")
_LONGEST_ADVICE = 200


class Slip(NamedTuple):
    line: int
    """From 0."""
    message: str
    repaired: str | None = None


class Misread(Exception):
    """YAML accepts the line, but not as it was meant."""

    def __init__(self, lines: list[str], line: int, cause: str) -> None:
        self.slip = _needs_quotes(lines, line, cause)


def quoted(value: str) -> str:
    if '"' in value or "\\" in value:
        return "'" + value.replace("'", "''") + "'"
    return json.dumps(value, ensure_ascii=False)


def stray_character(lines: list[str], file: str) -> Problem | None:
    block_indent = None
    for number, line in enumerate(lines, 1):
        if control := _CONTROL.search(line):
            message = f"there is an invisible character (U+{ord(control[0]):04X}) here; type this line again"
            return Problem(Place(file, number), message)
        if not line or line.lstrip().startswith("#"):
            continue
        if block_indent is not None and _indent(line) > block_indent:
            continue
        if bad := _BAD_INDENT.match(line):
            character = "a tab" if bad[1] == "\t" else "a no-break space"
            return Problem(Place(file, number), f"{character} is used as a space; type plain spaces, here and below")
        block_indent = _key_column(line) - (":" not in line) * 2 if _BLOCK.search(line) else None
    return None


def check_comment(lines: list[str], line: int, column: int) -> None:
    """`# ` with a space is a comment. Without one, it is more likely a number or a colour."""
    if re.match(r"\s*#[^\s#]", lines[line][column:]):
        raise Misread(lines, line, "everything from the # on would be lost as a comment")


def check_quotes_close(lines: list[str], first: int, last: int) -> None:
    """A quote that opens a name, as in 'Ere We Are, swallows the entries below it up to the next apostrophe."""
    column = _key_column(lines[first])
    if any(re.match(r" *(- |\w+: )", line) and _indent(line) <= column for line in lines[first + 1 : last + 1]):
        raise Misread(lines, first, "this quote mark is never closed on its line")


def check_escapes(lines: list[str], line: int, text: str) -> None:
    if _CONTROL.search(text):
        raise Misread(lines, line, 'inside "double quotes", a \\ changes the letter after it')


def diagnose(error: yaml.MarkedYAMLError, lines: list[str], last_read: int) -> Slip:
    marks = [min(mark.line, len(lines) - 1) for mark in (error.context_mark, error.problem_mark) if mark]
    at = marks[-1] if marks else last_read
    for line in sorted({last_read, *marks} & set(range(len(lines)))):
        if spaceless := re.fullmatch(r"( *(?:- )?\w+:|-(?!-)|(?: +-))(?!//)([^\s:].*)", lines[line]):
            repaired = f"{spaceless[1]} {spaceless[2]}"
            return Slip(line, f"a space is missing; type {repaired.strip()[:_LONGEST_ADVICE]}", repaired)
        entry = _ENTRY.fullmatch(lines[line])
        if entry and not _parses(lines[line]) and not _continues(entry[2], lines, line, at):
            opener = entry[2][0]
            if opener in "[{" and entry[2].count(opener) > entry[2].count({"[": "]", "{": "}"}[opener]):
                return Slip(line, f"the {opener} here is never closed; close it, or put the whole value in quotes")
            return _needs_quotes(lines, line, _cause(entry[2]))
    if error.context_mark and "':'" in str(error.problem) and "key" in str(error.context):
        return Slip(marks[0], "this line has no `key:` in front; add one, or indent it to continue the line above")
    if "flow" in str(error.context):
        return Slip(marks[0], "the list or { } that starts here is broken; check its commas and its closing bracket")
    return Slip(at, "this line does not line up with those above it; indent it like the other keys of its entry")


def _continues(value: str, lines: list[str], line: int, error_line: int) -> bool:
    """Whether a bracket or a quote that opens here is properly closed before the error."""
    return value[0] in "[{\"'" and any(
        _parses("\n".join(lines[line:end])) for end in range(line + 2, min(error_line + 1, line + 30))
    )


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


def _needs_quotes(lines: list[str], line: int, cause: str) -> Slip:
    entry = _ENTRY.fullmatch(lines[line])
    if not entry:
        return Slip(line, f'{cause}; put it in "quotes"')
    key, value = entry[1], re.sub(r" +# .*", "", entry[2])
    if re.fullmatch(r"\[[^\[\]]*\]", value):
        items = [item.strip() for item in value[1:-1].split(",")]
        fixed = f"[{', '.join(item if re.fullmatch(_SAFE_ITEM, item) else quoted(item) for item in items)}]"
    elif re.match(r"\{[^{].*:", value):
        return Slip(line, f'{cause}; put that name or value in "quotes"')
    else:
        fixed = quoted(value[1:-1] if re.fullmatch(r'".*"', value) else value)
    advice = f"type {key.lstrip(' -')}{fixed}" if len(fixed) < _LONGEST_ADVICE else 'put the whole value in "quotes"'
    return Slip(line, f"{cause}; {advice}", key + fixed)


_SAFE_ITEM = r"""\w[\w' -]*|"[^"]*\""""


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _key_column(line: str) -> int:
    return len(line) - len(line.lstrip(" -"))
