"""The club's Markdown files."""

import re

from sumptide.model.campaign import Page
from sumptide.model.names import child
from sumptide.model.nodes import Map, Scalar
from sumptide.model.problem import Problem, Refused
from sumptide.model.scalars import tidy
from sumptide.reading.folder import Folder
from sumptide.reading.yaml_nodes import parse_yaml

_FRONT_MATTER = re.compile(r"--- *\n(?=\w+:)(.*?\n)--- *(?:\n|$)", re.DOTALL)
_MEANT_AS_PAGES = (".txt", ".doc", ".docx", ".odt", ".rtf", ".html", ".htm")


def read_pages(folder: Folder, under: str, problems: list[Problem]) -> list[Page]:
    pages = []
    try:
        names = list(folder.walk(under))
    except Refused as refusal:
        problems += refusal.problems
        return []
    for name in names:
        try:
            if name.lower().endswith((".md", ".markdown")):
                pages.append(_page(name, folder.text(name), problems))
            elif name.lower().endswith(_MEANT_AS_PAGES) or "." not in name:
                message = "this is not read as a page; save it as plain text with a name that ends in .md"
                problems.append(Problem(folder.place(name), message, warning=True))
        except Refused as refusal:
            problems += refusal.problems
    return pages


def _page(name: str, text: str, problems: list[Problem]) -> Page:
    title = ""
    if front := _FRONT_MATTER.match(text):
        fields = parse_yaml("\n" + front[1], name, problems)
        if isinstance(fields, Map) and isinstance(given := child(fields, "title"), Scalar):
            title = " ".join(tidy(given).split())
        text = "\n" * front[0].count("\n") + text[front.end() :]
    return Page(name, tidy(text), title)
