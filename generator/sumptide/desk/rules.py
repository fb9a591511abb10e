"""House rules: finding a rule, and changing, adding or removing it."""

from collections.abc import Iterable, Iterator
from textwrap import shorten
from typing import Any, NamedTuple

from flask import Blueprint, abort, render_template, request, url_for

from sumptide.commands.plan import Consequence, Plan, no_change
from sumptide.commands.setup import house_rules
from sumptide.commands.setup.house_rules import Changes, Path
from sumptide.desk import saving
from sumptide.desk.controls import Control
from sumptide.desk.forms import Page
from sumptide.desk.opened import loaded
from sumptide.editing.yaml_text import as_read
from sumptide.model.names import child, fold_key, node_at
from sumptide.model.nodes import Map, Node, Scalar, Seq
from sumptide.model.problem import NOWHERE, Problem, Refused, errors_among
from sumptide.reading.overlay import REMOVE
from sumptide.reading.placeholders import fill
from sumptide.views.cycle import CycleView
from sumptide.writing.digest import digest

screens = Blueprint("rules", __name__)
# The key of the numbers that a rule's text cites. They are shown with that text.
_VALUES = "values"
# The keys that only Sumptide reads, and no player does.
_UNSHOWN = ("rests_on", "progression", "art", "icon")
_COUNTERS = "counters"
_NEW_NAME = "new name"
_PROSE = ("text", "brief", "flavour", "notice", "source")


class RuleValue(NamedTuple):
    """One number or text of a rule, and the box in which it is changed."""

    path: Path
    node: Scalar | Seq
    control: Control


class RuleLink(NamedTuple):
    title: str
    about: str
    path: Path
    inside: str = ""
    """The names of the rules inside this one, so that a search for any of them finds it."""


def _label(key: str) -> str:
    return "Also called" if key == "aka" else key.replace("_", " ").capitalize() if key.islower() else key


def _is_plain(node: Node) -> bool:
    return isinstance(node, Scalar) or (isinstance(node, Seq) and all(isinstance(each, Scalar) for each in node))


def _values_of(node: Map, path: Path) -> Iterator[RuleValue]:
    """Yield a rule's numbers and texts, starting with the numbers that its text cites."""
    values = child(node, _VALUES)
    cited = [((_VALUES, key), each) for key, each in values.items()] if isinstance(values, Map) else []
    for steps, each in (*cited, *(((key,), each) for key, each in node.items() if key not in _UNSHOWN)):
        if not isinstance(each, Map) and _is_plain(each):
            text = (each if isinstance(each, Scalar) else ", ".join(map(str, each))).strip()
            long = steps[-1] in _PROSE or len(text) > 80 or "\n" in text
            control = Control("text" if long else "line", f"v/{digest(*steps)[:10]}", _label(steps[-1]), [text])
            control.help = f"${steps[-1]} in the text" if len(steps) > 1 else ""
            yield RuleValue((*path, *steps), each, control)


def _inner(node: Map) -> Iterator[tuple[str, Map]]:
    return ((key, each) for key, each in node.items() if isinstance(each, Map) and key not in (_VALUES, *_UNSHOWN))


def _names_in(node: Map) -> Iterator[str]:
    for key, each in node.items():
        yield from [key] if not key.islower() else ()
        yield from _names_in(each) if isinstance(each, Map) else ()


def _link(key: str, node: Map, path: Path) -> RuleLink:
    about = child(node, "brief") or child(node, "text") or child(node, "name")
    told = about if isinstance(about, str) and about != _label(key) else ", ".join(_names_in(node))
    return RuleLink(_label(key), shorten(told, 110, placeholder=" …"), (*path, key), " ".join(_names_in(node)))


def _sections(node: Map, path: Path) -> Iterator[tuple[RuleLink, list[RuleLink]]]:
    """Yield a link to each part of a rule, with links to that part's own parts. A table's rows count as its parts."""
    for key, each in _inner(node):
        here, rows = (*path, key), child(each, "rows")
        links = [_link(name, rule, here) for name, rule in _inner(each) if rule is not rows]
        links += [_link(name, rule, (*here, "rows")) for name, rule in _inner(rows)] if isinstance(rows, Map) else []
        yield _link(key, each, path), links if key.islower() else []


def _new_rule(node: Map, path: Path) -> list[Control]:
    """Return the boxes for adding a rule to a list: its name, its text, and every key that all the others have."""
    if path == (_COUNTERS,):
        keys = ["name"]
    elif path and not any(key.islower() for key in node):
        rules = [each if isinstance(each, Map) else Map() for each in node.values()]
        shared = (key for key in (rules or [Map()])[0] if all(isinstance(each.get(key), Scalar) for each in rules))
        keys = list(dict.fromkeys(("name", *(key for key in shared if key not in (*_PROSE, *_UNSHOWN)), "text")))
    else:
        return []
    typed = {key: request.form.get(f"new_{key}", "").replace("\r\n", "\n").strip() for key in keys}
    return [Control("text" if key == "text" else "line", f"new_{key}", _label(key), [typed[key]]) for key in keys]


def _require_a_free_name(new: list[Control], rules: Map, removed: Iterable[str]) -> None:
    """Refuse a new rule that has no name, or that would overwrite a rule of the same name."""
    if not any(each.value for each in new):
        return
    if not (name := new[0].value):
        message = "the new rule has no name; give it one, or empty its other boxes"
    elif key := house_rules.key_named(rules, name):
        message = f'"{_label(key)}" is a rule here already; change that rule, or give the new one another name'
    elif key := next((each for each in removed if fold_key(each) == fold_key(name)), None):
        message = f'"{key}" is a rule that you removed; tick "Bring back {key}", or give the new one another name'
    else:
        return
    raise Refused([Problem(NOWHERE, message, kind=_NEW_NAME)])


def _link_to_namesake(name: str, rules: Map, path: Path, boxes: list[RuleValue]) -> tuple[str, str] | None:
    """Return the title and address of the rule that has this name. A rule that is only a text is a box on this page."""
    if not (key := house_rules.key_named(rules, name)):
        return None
    box = next((each.control for each in boxes if each.path == (*path, key)), None)
    return _label(key), f"#{box.id}" if box else url_for(".browse", at=(*path, key))


def _typed(boxes: list[RuleValue]) -> dict[Path, Any]:
    """Return the values that the user changed, and put them back into their boxes. Untouched values are left out."""
    changes: dict[Path, Any] = {}
    for path, node, control in boxes:
        text = request.form.get(control.name, control.value).replace("\r\n", "\n").strip()
        if text != control.value and digest(text)[:10] != request.form.get(f"was/{control.name}"):
            items = [each.strip() for each in text.split(",")]
            changes[path] = REMOVE if not text else items if isinstance(node, Seq) else text
            control.values = [text]
    return changes


def _told(changes: Changes, tree: Map) -> Iterator[Consequence]:
    def shown(value: object) -> str:
        return shorten(", ".join(map(str, value)) if isinstance(value, list) else str(value), 200, placeholder=" …")

    for path, value in changes.items():
        was, where = node_at(tree, path), " › ".join(_label(key) for key in path if key not in (_VALUES, "rows"))
        now = "removed" if value == REMOVE else "added" if isinstance(value, dict) else shown(value)
        yield Consequence("change", f"{where}: {now}" + (f" (was {shown(was)})" if was and _is_plain(was) else ""))


def _plan(changes: Changes, tree: Map, path: Path) -> Plan:
    if not changes:
        return no_change(loaded(), "every box says what the rules say now")
    what = _label(path[-1]) if path else "The campaign"
    if request.form.get("when") == "now":
        plan = house_rules.from_this_cycle(
            loaded(), changes, request.form.get("reason", "").strip() or f"{what} is changed"
        )
    else:
        plan = house_rules.from_the_start(loaded(), changes, what)
    if not plan.draft.files:
        return plan
    return plan._replace(title=f"House rule: {what}", consequences=[*_told(changes, tree), *plan.consequences])


@screens.route("/rules", methods=["GET", "POST"])
def browse() -> Page:
    path, (pack, tree) = tuple(request.args.getlist("at")), house_rules.trees(loaded())
    node, packs = node_at(tree, path), node_at(pack, path)
    if not isinstance(node, Map):
        abort(404)
    boxes, plan, problems = list(_values_of(node, path)), None, list[Problem]()
    filled = fill(tree, loaded().now.rules.words.placeholders(), [])
    read = node_at(filled, path)
    for each in boxes:
        if each.control.kind == "text" and "$" in each.control.value:
            each.control.help = f"Players read: {node_at(filled, each.path)}"
    was = {each.control.name: digest(each.control.value)[:10] for each in boxes}
    gone = {key: each for key, each in packs.items() if key not in node} if isinstance(packs, Map) else {}
    changes = _typed(boxes)
    changes |= {(*path, key): as_read(gone[key]) for key in request.form.getlist("restore") if key in gone}
    new = _new_rule(node, path)
    taken = _link_to_namesake(new[0].value, node, path, boxes) if new else None
    if new and new[0].value:
        typed = {each.name.removeprefix("new_"): each.value for each in new if each.value}
        changes[*path, new[0].value] = {key: each for key, each in typed.items() if key != "name"} or typed
    if path and "remove" in request.form:
        changes = {path: REMOVE}
    try:
        if saving.wanted():
            saving.require_fresh()
            _require_a_free_name(new, node, gone)
            plan = _plan(changes, tree, path)
            if saving.is_agreed(plan):
                return saving.save(plan, url_for(".browse", at=path[:-1] if path in changes else path))
    except Refused as refusal:
        problems = errors_among(refusal.problems)
        if new and new[0].value and any(each.kind == "missing" for each in problems):
            problems = Refused.because("the new rule lacks something; fill in more of its boxes").problems
    for problem in list(problems):
        edited = [each for each in boxes if each.path in changes]
        quoted = [each for each in edited if f'"{each.control.value}"' in problem.message]
        if len(blamed := quoted or edited) == 1 and problem.kind not in ("stale", _NEW_NAME):
            blamed[0].control.errors = [*blamed[0].control.errors, problem.message]
            problems.remove(problem)
    return render_template(
        "rules.html",
        path=path,
        crumbs=[RuleLink(_label(key), "", path[: n + 1]) for n, key in enumerate(path)],
        controls=[each.control for each in boxes],
        was=was,
        sections=list(_sections(read if isinstance(read, Map) else node, path)),
        gone=list(gone),
        new=new,
        taken=taken,
        editions=[] if path else CycleView(loaded().now).house_rules,
        plan=plan,
        agreed=plan and saving.plan_digest(plan),
        refused=bool(saving.wanted() and not plan),
        problems=problems,
    )
