"""Joining the site's scripts. They are written as modules, but a page that is opened from disk cannot load modules."""

import re

from sumptide.render.templates import TEMPLATES

# Biome keeps the sources regular enough for patterns. Each starts at a line break, which makes its search quick.
_IMPORT = re.compile(r'\nimport (?:\{[^}]*\} from )?"\./(\w+\.js)";(?=\n)')
_COMMENT = re.compile(r"\n *(?:/\*\*(?:[^*]++|\*(?!/))*+\*/|//.*)(?=\n)")
_INDENT = re.compile(r"\n(?:\s+(?:export )?|export )")


def script(name: str) -> str:
    """Join a script with all that it imports. They share one scope, so no two may have the same top-level name."""
    sources: dict[str, str] = {}

    def add(name: str) -> None:
        text = "\n" + (TEMPLATES / "site" / "scripts" / name).read_text("utf-8")
        for needed in _IMPORT.findall(text):
            if needed not in sources:
                add(needed)
        sources[name] = _INDENT.sub("\n", _COMMENT.sub("", _IMPORT.sub("", text))).lstrip()

    add(name)
    return f'(() => {{\n"use strict";\n{"".join(sources.values())}}})();\n'
