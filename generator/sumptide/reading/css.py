"""Finding every address in a style sheet."""

from collections.abc import Callable
from typing import Any

import tinycss2
from tinycss2.serializer import serialize_string_value, serialize_url

from sumptide.model import limits

# In these functions, a plain string is an address too.
_FETCHING = ("url", "src", "image", "image-set", "-webkit-image-set")


def rewritten(css: str, relink: Callable[[str, int], str], refuse: Callable[[str, int], None]) -> str:
    """Return a style sheet without its comments, and with each address replaced by what `relink` gives for it.

    Anything unsafe or broken is left out, and `refuse` is called with the reason and its line.
    """

    def kept(tokens: list[Any], depth: int, fetching: bool) -> list[Any]:
        result, importing = [], False
        for token in tokens:
            if importing:
                importing = token != ";"
            elif reason := _why_refused(token, depth, fetching):
                refuse(reason, token.source_line)
                importing = token.type == "at-keyword"
            else:
                if token.type == "url":
                    token.representation = f"url({serialize_url(relink(token.value, token.source_line))})"
                elif token.type == "string" and fetching:
                    token.representation = f'"{serialize_string_value(relink(token.value, token.source_line))}"'
                elif inner := getattr(token, "content", None) or getattr(token, "arguments", None):
                    inner[:] = kept(inner, depth + 1, getattr(token, "lower_name", "") in _FETCHING)
                result.append(token)
        return result

    return str(tinycss2.serialize(kept(tinycss2.parse_component_value_list(css, skip_comments=True), 0, False)))


def _why_refused(token: Any, depth: int, fetching: bool) -> str:
    if depth > limits.NESTING:
        return f"this nests past the limit of {limits.NESTING} levels; flatten it"
    if token.type == "error":
        return "a quote or bracket here is not closed, or closes nothing; correct it"
    if token.type == "at-keyword" and token.lower_value == "import":
        return "`@import` is not followed; paste those styles into this file"
    if token.type == "function" and fetching and token.lower_name == "var":
        return "an address cannot come from var(); type it here"
    return ""
