"""Checks on the mechanisms' source, for the mistakes that Python would let pass in silence.

Each takes the folder that holds the mechanisms, and returns a line for each mistake that it finds.
"""

import ast
import re
from typing import get_args

from sumptide.commands.forms.hooks import MechanismCommands
from sumptide.engine.state import Mechanism
from sumptide.handouts.paper.hooks import MechanismHandouts
from sumptide.installed import Role
from sumptide.render.templates import TEMPLATES
from sumptide.views.cycle import MechanismView

HOOKS = {
    base.__name__: {*vars(base), *base.__annotations__}
    for base in (Mechanism, MechanismView, MechanismHandouts, MechanismCommands)
}


def folders_in(root):
    return sorted(path for path in root.iterdir() if path.is_dir() and path.name != "__pycache__")


def _nodes(path):
    return ast.walk(ast.parse(path.read_text("utf-8")))


def _imports(path):
    """Yield the mechanism and the file name of everything that a file imports from any mechanism."""
    for node in _nodes(path):
        if isinstance(node, ast.Import | ast.ImportFrom):
            module = getattr(node, "module", None)
            for alias in node.names:
                if found := re.match(
                    r"sumptide\.mechanisms\.(\w+)\.?(\w*)", f"{module}.{alias.name}" if module else alias.name
                ):
                    yield found.groups()


def _follows(folder):
    assignments = (node for node in _nodes(folder / "replay.py") if isinstance(node, ast.Assign))
    return next((ast.literal_eval(each.value) for each in assignments if ast.unparse(each.targets) == "follows"), ())


def _members(class_):
    """Yield the names of a class's methods, properties and class attributes."""
    for node in class_.body:
        if isinstance(node, ast.FunctionDef):
            yield node.name
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            yield from (each.id for target in targets for each in ast.walk(target) if isinstance(each, ast.Name))


def _attributes_read(folder):
    """Return the name of every attribute that a mechanism's code or templates read."""
    nodes = (node for path in folder.glob("*.py") for node in _nodes(path))
    in_code = {node.attr for node in nodes if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Load)}
    templates = (TEMPLATES / "mechanisms" / folder.name).rglob("*.html")
    return in_code | {name for path in templates for name in re.findall(r"\.(\w+)", path.read_text("utf-8"))}


def misspelt_hooks(root):
    """Find public members that are no hook, and that neither their own mechanism nor one that follows it uses."""
    found, folders = [], folders_in(root)
    read, follows = {each: _attributes_read(each) for each in folders}, {each: _follows(each) for each in folders}
    for folder in folders:
        used = set().union(*(read[each] for each in folders if each == folder or folder.name in follows[each]))
        classes = (node for path in folder.glob("*.py") for node in _nodes(path) if isinstance(node, ast.ClassDef))
        for class_ in classes:
            for base in {ast.unparse(each).partition("[")[0] for each in class_.bases} & HOOKS.keys():
                found += (
                    f"{folder.name}: {class_.name}.{name} is no hook of {base}, and nothing uses it"
                    for name in _members(class_)
                    if not name.startswith("_") and name not in HOOKS[base] | used
                )
    return found


def unknown_files(root):
    """Find files that the core does not look for, and that no chain of imports from those leads to."""
    files = {path for folder in folders_in(root) for path in folder.iterdir() if path.name != "__pycache__"}
    waiting = [path for path in files if path.suffix == ".py" and path.stem in ("__init__", *get_args(Role))]
    while waiting:
        if (path := waiting.pop()) in files:
            files.remove(path)
            waiting += (root / mechanism / f"{module}.py" for mechanism, module in _imports(path))
    return sorted(f"{path.parent.name}: nothing loads {path.name}" for path in files)


def undeclared_imports(root):
    """Find imports of another mechanism that is not among the importer's `follows`."""
    return sorted(
        {
            f"{folder.name}: {path.name} imports {other}, which is not in its `follows`"
            for folder in folders_in(root)
            for allowed in [(folder.name, *_follows(folder))]
            for path in folder.glob("*.py")
            for other, _ in _imports(path)
            if other not in allowed
        }
    )
