"""The structure that PDF/UA asks of a tagged PDF, in the points on which a validator has failed ours."""

import io
import json

import pytest
from pypdf import PdfReader

import support
from handout_support import context_of, printed

BRIEFING = """
#### Mind the gap

- A loose list

- with [a **bold** link](https://example.org/)
  1. and one within it

| Roll | Result |
|---|---|
| 1 | |

![](assets/dot.svg)
"""
DOT = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>'
PARENTS = {"/LI": {"/L"}, "/LBody": {"/LI"}, "/TD": {"/TR"}, "/TH": {"/TR"}, "/OBJR": {"/Link"}}


def children(element):
    kids = (each.get_object() for each in element.get("/K", ()))
    return [each for each in kids if isinstance(each, dict)]


def descendants(element):
    for child in children(element):
        yield element, child
        yield from descendants(child)


def breaches(pdf):
    level = 0
    for parent, each in descendants(PdfReader(io.BytesIO(pdf)).root_object["/StructTreeRoot"]):
        kind = each.get("/S") or each["/Type"]
        if kind in PARENTS and parent["/S"] not in PARENTS[kind]:
            yield f"{kind} in {parent['/S']}"
        if parent.get("/S") == "/LI" and kind not in ("/Lbl", "/LBody"):
            yield f"{kind} in /LI"
        if kind == "/Figure" and not each.get("/Alt"):
            yield "a picture without words"
        if kind[:2] == "/H" and kind[2:].isdigit():
            yield from [f"{kind} after /H{level}"] if int(kind[2:]) > level + 1 else []
            level = int(kind[2:])
        if kind == "/Table":
            rows = [row for group in children(each) for row in children(group) if row.get("/S") == "/TR"]
            widths = {sum(cell["/A"].get("/ColSpan", 1) for cell in children(row)) for row in rows}
            yield from [f"rows of {widths} cells"] if len(widths) > 1 else []


@pytest.mark.parametrize(
    ("example", "name"),
    [
        (support.SUMP_SINK, "scenario-sludge-flood"),
        (support.SECUNDUS, "bulletin"),
        (support.TALLOW_REACH, "quick-reference"),
        (support.TALLOW_REACH, "map"),
        (support.TALLOW_REACH, "gang-bitter-almonds"),
    ],
)
def test_our_own_layouts_keep_to_it(example, name):
    assert list(breaches(printed(context_of(example, paper="A4", ink="full"), name).pdf)) == []


def test_so_does_a_clubs_markdown(tmp_path):
    log = f"- {{challenge: Raid, gangs: [Gutter Choir, Iron Eels], briefing: {json.dumps(BRIEFING)}}}"
    context = context_of(support.campaign(tmp_path, {1: log, "assets/dot.svg": DOT}))
    sheet = printed(context, "battle-gutter-choir-v-iron-eels")
    assert "and one within it" in sheet.text
    assert list(breaches(sheet.pdf)) == []
