"""Joining the site's scripts. They are written as modules, but a page that is opened from disk cannot load modules."""

import re

from sumptide.render.templates import TEMPLATES

_IMPORT = re.compile(r'^import (?:\{[^}]*\} from )?"\./(\w+\.js)";\n', re.MULTILINE)
# Comments, blank lines, indents and `export`. Biome keeps the sources regular enough for a pattern to find them.
_UNSERVED = re.compile(r"^ *(?:/\*\*(?:[^*]|\*(?!/))*\*/|//.*)?\n|^ +|^export ", re.MULTILINE)


def script(name: str) -> str:
    """Join a script with all that it imports. They share one scope, so no two may have the same top-level name."""
    sources: dict[str, str] = {}

    def add(name: str) -> None:
        text = (TEMPLATES / "site" / "scripts" / name).read_text("utf-8")
        for needed in _IMPORT.findall(text):
            if needed not in sources:
                add(needed)
        sources[name] = _UNSERVED.sub("", _IMPORT.sub("", text))

    add(name)
    return f'(() => {{\n"use strict";\n{"".join(sources.values())}}})();\n'
