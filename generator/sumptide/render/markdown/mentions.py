"""Finding the names of rules, gangs and places in running text."""

import re
from collections.abc import Iterable
from html import escape

from sumptide.render.markdown.marked import LINK, NAME, Link


class Mentions:
    def __init__(self, names: Iterable[str]) -> None:
        longest_first = sorted(names, key=lambda name: (-len(name), name))
        initials = re.escape("".join(sorted({name[0] for name in longest_first})))
        any_name = "|".join(re.sub("['’]", "['’]", r"\s".join(map(re.escape, name.split()))) for name in longest_first)
        self._pattern = re.compile(rf"(?=[{initials}])(?<![\w-])({any_name})(?![\w-])" if any_name else "(?!)")

    def linked(self, text: str, links: list[Link], seen: set[str]) -> str | None:
        """Return the text as HTML, or None if it mentions no name. A name that is in `seen` is not linked again."""
        parts = self._pattern.split(text)
        if len(parts) == 1:
            return None
        html = [escape(part) for part in parts]
        for n in range(1, len(parts), 2):
            if (name := " ".join(parts[n].split())) not in seen:
                seen.add(name)
                links.append(Link(NAME, name, 0))
                html[n] = f'<a class="term"{LINK}>{html[n]}</a>'
        return "".join(html)
