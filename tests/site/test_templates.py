"""The templates can be read, and a mechanism's macros all reach a page."""

from importlib.util import find_spec
from pathlib import Path

import pytest
from jinja2 import Environment, nodes

from sumptide.installed import INSTALLED
from sumptide.render.templates import TEMPLATES
from sumptide.site.page import SLOTS, Web

LONGEST_LINE = 160
SOURCES = {name: path for name in INSTALLED if (path := TEMPLATES / f"mechanisms/{name}/site.html").exists()}


def parsed(path):
    return Environment().parse(path.read_text("utf-8"))


def calls(tree):
    """List the calls in a template, each as the name of an import (or None) and the name of the macro."""
    for call in tree.find_all(nodes.Call):
        match call.node:
            case nodes.Name(name=name):
                yield None, name
            case nodes.Getattr(node=nodes.Name(name=imported), attr=name):
                yield imported, name


def called_from_elsewhere(name):
    for tree in map(parsed, TEMPLATES.glob("mechanisms/*/*.html")):
        imports = tree.find_all(nodes.Import)
        aliases = {each.target for each in imports if each.template.value == f"mechanisms/{name}/site.html"}
        yield from (macro for imported, macro in calls(tree) if imported in aliases)


@pytest.mark.parametrize("name", SOURCES)
def test_every_macro_of_a_mechanism_is_a_slot_or_is_used(name):
    tree, module = parsed(SOURCES[name]), find_spec(f"sumptide.mechanisms.{name}.site")
    pages = Path(module.origin).read_text("utf-8") if module else ""
    used = {*SLOTS, *(macro for imported, macro in calls(tree) if not imported), *called_from_elsewhere(name)}
    macros = {macro.name: tuple(arg.name for arg in macro.args) for macro in tree.find_all(nodes.Macro)}
    assert [macro for macro in macros if macro not in used and f'site.html", "{macro}")' not in pages] == []
    for slot in SLOTS.keys() & macros.keys():
        assert macros[slot] == ("own", "cycle", *SLOTS[slot]), slot


def test_asking_for_an_unknown_slot_is_an_error_that_lists_the_slots():
    with pytest.raises(LookupError, match='no slot "gang_note"; the slots are scene, '):
        Web.slot(None, "gang_note", None)


def test_no_line_of_any_template_is_too_long_to_read():
    files = [path for path in TEMPLATES.rglob("*") if path.suffix in (".html", ".css", ".js", ".ts")]
    lines = ((path, n, line) for path in files for n, line in enumerate(path.read_text("utf-8").splitlines(), 1))
    assert len(files) > 100
    assert [f"{path.relative_to(TEMPLATES)}:{n}" for path, n, line in lines if len(line) > LONGEST_LINE] == []
