"""A club's own style sheet, with its pictures published beside it and nothing fetched from elsewhere."""

import posixpath
from collections.abc import Iterable
from typing import Any

import tinycss2

from sumptide.model import limits
from sumptide.model.nodes import place_of
from sumptide.model.problem import Fault, Problem, Refused
from sumptide.reading.folder import Folder
from sumptide.render.assets import Assets

# In these, a plain string is an address too.
_FETCHING = ("url", "src", "image", "image-set", "-webkit-image-set")


def club_css(folder: Folder, typed: str, assets: Assets, problems: list[Problem]) -> str:
    path = typed.replace("\\", "/").lstrip("/")
    file = next((name for name in (path, f"assets/{path}") if folder.has(name) and name.lower().endswith(".css")), None)
    if file is None:
        problems.append(Problem(place_of(typed), f'there is no style sheet "{typed}"; put a .css file in assets/'))
        return ""

    def relink(token: Any) -> None:
        if not token.value.startswith(("data:", "#")):
            if "//" in token.value or ":" in token.value:
                raise Fault(f'the site loads nothing from elsewhere; save "{token.value}" in assets/ and name that')
            address = assets.named(folder, token.value, under=posixpath.dirname(file), picture=False)
            token.value = posixpath.basename(address)
            token.representation = f"url({token.value})" if token.type == "url" else f'"{token.value}"'

    def visit(tokens: Iterable[Any], depth: int, fetching: bool) -> None:
        for token in tokens:
            try:
                if depth > limits.NESTING:
                    raise Fault(f"this nests past the limit of {limits.NESTING} levels; flatten it")
                if token.type == "error":
                    raise Fault("a quote or bracket here is not closed, or closes nothing; correct it")
                if token.type == "at-keyword" and token.lower_value == "import":
                    raise Fault("`@import` is not followed; paste those styles into this file")
                if token.type == "function" and fetching and token.lower_name == "var":
                    raise Fault("an address cannot come from var(); type it here")
                if token.type == "url" or (token.type == "string" and fetching):
                    relink(token)
            except Fault as fault:
                problems.append(Problem(folder.place(file, token.source_line), str(fault)))
                continue
            inner = getattr(token, "content", None) or getattr(token, "arguments", ())
            visit(inner, depth + 1, getattr(token, "lower_name", "") in _FETCHING)

    before = len(problems)
    try:
        sheet = tinycss2.parse_component_value_list(folder.text(file), skip_comments=True)
        visit(sheet, 0, False)
    except Refused as refusal:
        problems += refusal.problems
    return str(tinycss2.serialize(sheet)) if len(problems) == before else ""
