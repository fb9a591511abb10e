"""Messages as the desk shows them. They are written for files, and name keys and lines that a form does not have."""

import re
from collections.abc import Callable

from sumptide.desk.rule_edits import braced
from sumptide.model.keys import label_of
from sumptide.model.words import Words

# Code that is a key, with or without a value. Any other code is something to type, and stays as it is.
_KEY = re.compile(r"(?:an? )?`(?:- )?([a-z]+(?:_[a-z]+)*)(?::(?: ([^`]*))?)?`")
_AN_EXAMPLE_IN_YAML = re.compile(r",? (?:or several, )?like (?:\{.*\}|\[[^\]]*\])")


def with_labels(message: str, label: Callable[[str], str]) -> str:
    """Replace each key in a message with the label of its box."""

    def labelled(match: re.Match[str]) -> str:
        value = (match[2] or "").strip("…[]{}").replace("_", " ")
        article = match[0].partition("`")[0]
        return f"{article}“{label(match[1])}{f': {value}' if value else ''}”"

    return _KEY.sub(labelled, message)


def help_in_plain_words(text: str, words: Words) -> str:
    """Reword the description of a key of the rules for the box in which it is changed."""
    text = re.sub(r"`(\$\w+)`", lambda match: braced(match[1]), _AN_EXAMPLE_IN_YAML.sub("", text))
    return with_labels(text, lambda key: label_of(key, words)).replace("`", "")
