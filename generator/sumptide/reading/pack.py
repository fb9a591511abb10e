"""Finding a pack, and gathering its files and a club's scenarios into one tree of nodes."""

from collections.abc import Iterable
from importlib.resources import files
from pathlib import Path

from sumptide.model.memo import Memo, Same
from sumptide.model.names import Directory, child, fold, fold_key, offer
from sumptide.model.nodes import Map, Node, Scalar, items_of, place_of
from sumptide.model.problem import Invalid, Problem, Refused
from sumptide.reading.folder import Folder
from sumptide.reading.yaml_nodes import read_yaml

CONTENT = Path(str(files("sumptide_content")))
_trees: Memo[Map] = Memo()


def built_in_packs() -> list[str]:
    return sorted(path.parent.name for path in CONTENT.glob("rules/*/pack.yaml"))


def find_pack(typed: str, campaign: Folder) -> Folder:
    if (name := fold(typed)) in built_in_packs():
        return Folder(CONTENT / "rules" / name, label=f"{name}/")
    path = typed.replace("\\", "/").rstrip("/")
    pack = Folder(campaign.root / path, label=f"{path}/")
    if not pack.has(pack.yaml_name("pack")):
        message = f'"{typed}" is not a pack; type {offer(built_in_packs())}, or the path of a folder with a pack.yaml'
        raise Refused.because(message, place_of(typed))
    return pack


def read_pack(pack: Folder, campaign: Folder, problems: list[Problem]) -> Map | None:
    """Read a pack, and put every scenario under its `scenarios` key, where house rules can reach them."""
    tree = read_yaml(pack, "pack", problems)
    if not isinstance(tree, Map):
        if tree is not None:
            message = "a pack is keys with values; start with `name: …`"
            problems.append(Problem(tree.place, message))
        return None
    chosen = child(tree, "scenarios")
    found = list(chosen.items()) if isinstance(chosen, Map) else _built_in_scenarios(chosen, problems)
    for folder in (pack,) if pack.root == campaign.root else (pack, campaign):
        found += _scenario_files(folder, problems)
    scenarios: dict[str, tuple[str, Node]] = {}
    for name, scenario in found:
        if (first := scenarios.setdefault(fold(name), (name, scenario)))[1] is not scenario:
            message = f'"{name}" is also at {first[1].place}; rename this one, or change that one in rules.yaml'
            problems.append(Problem(place_of(name), message))
    inputs = [Same(tree), *(Same(scenario) for _, scenario in scenarios.values())]
    return _trees.get("", inputs, lambda: _with_scenarios(tree, scenarios.values()))


def _with_scenarios(tree: Map, scenarios: Iterable[tuple[str, Node]]) -> Map:
    whole = Map(((key, value) for key, value in tree.items() if fold_key(key) != "scenarios"), tree.place)
    whole["scenarios"] = Map(scenarios, tree.place)
    return whole


def _built_in_scenarios(chosen: Node | None, problems: list[Problem]) -> list[tuple[str, Node]]:
    if not chosen:
        return []
    built_in = dict(_scenario_files(Folder(CONTENT), problems))
    directory = Directory("built-in scenario", "the list of built-in scenarios")
    for name in built_in:
        directory.add(name)
    found: list[tuple[str, Node]] = []
    for typed in items_of(chosen):
        try:
            name = directory.find(str(typed))
            found.append((Scalar.at(name, built_in[name].place), built_in[name]))
        except Invalid as invalid:
            problems.append(Problem(typed.place, str(invalid)))
    return found


def _scenario_files(folder: Folder, problems: list[Problem]) -> list[tuple[str, Node]]:
    found: list[tuple[str, Node]] = []
    for file in folder.listing("scenarios"):
        if not file.lower().endswith((".yaml", ".yml")):
            message = "this is not read as a scenario; end its name with .yaml, or start it with _ to set it aside"
            problems.append(Problem(folder.place(file), message))
        elif (scenario := read_yaml(folder, file, problems)) is not None:
            if isinstance(name := child(scenario, "name"), Scalar) and name:
                found.append((name, scenario))
            else:
                message = "a scenario needs a name; start the file with `name: …`"
                problems.append(Problem(scenario.place, message, warning=not scenario))
    return found
