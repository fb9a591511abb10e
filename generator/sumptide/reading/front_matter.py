"""Reading the block of settings at the top of a page."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from sumptide.model.problem import Place, Problem
from sumptide.reading.yaml_nodes import parse_yaml

HIDING_KEYS = ("draft", "private", "secret", "hidden", "unlisted")
SHOWING_KEYS = ("publish", "published", "public", "dg-publish")
STATUS_KEYS = ("status", "visibility")
HIDING_STATUSES = ("draft", "private")
NO = ("false", "no", "off", "n", "0")

# Without a key next, three dashes are a ruled line.
_OPENING = re.compile(r"\s*(?:(-{3,})[ \t]*\n(?=(?:[ \t]*(?:#.*)?\n)*[ \t]*[\"']?\w[\w -]*[\"']? *:)|\+\+\+[ \t]*\n)")
_CLOSING = re.compile(r"^(?:-{3,}|\.\.\.|\+\+\+)[ \t]*$\n?", re.MULTILINE)
_ABOUT_HIDING = re.compile(rf"^\W*({'|'.join(HIDING_KEYS + SHOWING_KEYS)})\W*[:=]", re.IGNORECASE | re.MULTILINE)


class FrontMatter(NamedTuple):
    fields: Mapping[str, object] = {}
    """The values, by their keys in lower case."""
    lines: range = range(0)
    """The lines from its opening fence to its closing one, counted from 0. A page without any has none."""
    end: int = 0
    """Where the rest of the page starts, in characters."""
    is_toml: bool = False
    unreadable: Problem | None = None
    """The reason why it cannot be read."""

    def texts(self, *keys: str) -> list[str]:
        """List the single values under these keys, including those in lists."""
        if not self.fields:
            return []
        values = (self.fields[key] for key in keys if key in self.fields)
        items = (item for value in values for item in (value if isinstance(value, list) else [value]))
        return [str(item) for item in items if isinstance(item, str | int | float)]

    @property
    def hides(self) -> bool:
        """Whether it makes its page a draft. Any doubt counts, since a page that is wrongly hidden can be shown."""

        def said(keys: tuple[str, ...]) -> set[str]:
            return {text.lower().strip() for text in self.texts(*keys)}

        return bool(
            self.unreadable
            or said(HIDING_KEYS) - {*NO, ""}
            or said(SHOWING_KEYS) & {*NO}
            or said(STATUS_KEYS) & {*HIDING_STATUSES}
        )


def front_matter(text: str, file: str = "") -> FrontMatter:
    """Read the YAML between `---` lines, or the TOML between `+++` lines, at the very top of a page."""
    opening = _OPENING.match(text)
    if not opening or _is_ruled_prose(text, opening.end()):
        return FrontMatter()
    first, is_toml = opening[0].count("\n") - 1, not opening[1]
    closing = _CLOSING.search(text, opening.end())
    if not closing:
        if not _ABOUT_HIDING.search(text[opening.end() :].partition("\n\n")[0]):
            return FrontMatter()
        message = f"this front matter never ends; type a line of {'+++' if is_toml else '---'} under it"
        return FrontMatter(unreadable=Problem(Place(file, first + 1), message))
    # The blank lines in front keep the numbers of the others.
    block = "\n" * (first + 1) + text[opening.end() : closing.start()]
    problems: list[Problem] = []
    fields = (
        _toml(block, Place(file, first + 1), problems) if is_toml else _yaml(block, Place(file, first + 2), problems)
    )
    lines = range(first, block.count("\n") + 1)
    by_key = {key.lower(): value for key, value in fields.items()}
    return FrontMatter(by_key, lines, closing.end(), is_toml, problems[0] if problems else None)


def _is_ruled_prose(text: str, start: int) -> bool:
    """Tell front matter from a ruled line that is followed by a heading, and a paragraph that opens "Round 2:"."""
    block = _CLOSING.split(text[start:], 1)[0]
    return "\n\n" in block.strip() and not re.match(r"[\w-]+ *[:=]", block) and not _ABOUT_HIDING.search(block)


def _yaml(block: str, place: Place, problems: list[Problem]) -> Mapping[str, object]:
    fields = parse_yaml(block, place.file, problems)
    if isinstance(fields, dict):
        return fields
    problems.append(Problem(place, "a space is missing; type one after each colon"))
    return {}


def _toml(block: str, place: Place, problems: list[Problem]) -> Mapping[str, object]:
    import tomllib

    try:
        return tomllib.loads(block)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        problems.append(Problem(place, f"correct this TOML: {error}"))
        return {}
