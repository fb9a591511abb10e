"""Working out what a file was called before a cloud drive, a file manager or an export added to its path."""

import re

# The number is that of a second copy, and the long hexadecimal one is Notion's id.
_ADDED = re.compile(
    r"^(?:copy of |kopie von |copie de |copia de )+"
    r"|(?: ?\(\d+\)| \d{1,2}|(?: -)? (?:copy|kopie|copie|copia)| [0-9a-f]{32}){1,4}(?=(?:\.\w+)?$)",
    re.IGNORECASE,
)


def original_path(file: str) -> str:
    """Take the marks of a copy off each step of a path: `lore (1)/Copy of plot.md` gives `lore/plot.md`."""
    return "/".join(_ADDED.sub("", step) for step in file.split("/"))
