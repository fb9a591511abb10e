"""Entries that arrive as text: from the site's companion, perhaps by way of a chat."""

import re
from collections.abc import Mapping
from typing import Any

from sumptide.desk.document import Fields, as_list
from sumptide.desk.yaml_text import as_read
from sumptide.model.names import fold_key
from sumptide.model.problem import Place, Problem, Refused
from sumptide.reading.folder import decode
from sumptide.reading.yaml_nodes import parse_yaml

_SOURCE = "stdin"
_FENCED = re.compile(r"^ ?```(?:ya?ml)?(.*?)(?:^ ?```|```\s*\Z)", re.DOTALL | re.MULTILINE | re.IGNORECASE)


def parse(text: str, source: str) -> Any:
    problems: list[Problem] = []
    node = parse_yaml(text, source, problems)
    if problems:
        raise Refused(problems)
    return as_read(node)


def pasted_entries(data: bytes) -> list[Fields]:
    """Where there are ``` fences, the talk around them is skipped."""
    text = decode(data, _SOURCE)
    found = [entry for block in _FENCED.findall(text) or [text] for entry in as_list(parse(block, _SOURCE))]
    if not found or not all(isinstance(entry, Mapping) for entry in found):
        advice = "give it an entry that starts like `- battle:`, or see `sumptide record --help`"
        raise Refused.because(f"there is no entry here; {advice}", Place(_SOURCE, 0))
    return [{fold_key(key): value for key, value in entry.items()} for entry in found if isinstance(entry, Mapping)]
