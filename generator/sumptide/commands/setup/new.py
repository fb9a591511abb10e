"""Making a campaign folder: a starter, a copy of an example, or files that came from elsewhere."""

import os
import shutil
from collections.abc import Iterator, Mapping
from pathlib import Path
from string import Template

from sumptide.editing.yaml_text import flow_text, mapping_text
from sumptide.load import Loaded, load
from sumptide.model.campaign import FORMAT
from sumptide.model.events import Battle
from sumptide.model.names import child, fold, fold_key, listed
from sumptide.model.problem import Refused
from sumptide.reading.folder import Folder
from sumptide.reading.pack import CONTENT, built_in_packs, find_pack
from sumptide.reading.schemas import schema_files, schema_line
from sumptide.reading.yaml_nodes import read_yaml
from sumptide.repository.guard import guard_if_in_git
from sumptide.writing.gitignore import keep_secrets_from_git

STARTER = CONTENT / "starter"
Files = dict[str, str]


def bare_campaign(root: Path, pack: str) -> Loaded:
    """Load an empty campaign in `root` with this pack, without writing it. A pack's path is from the present folder."""
    if root.exists() and (not root.is_dir() or any(root.iterdir())):
        raise Refused.because(f"{root} is already there and is not an empty folder; name a new one")
    found = find_pack(os.path.expanduser(pack), Folder(Path()))  # noqa: PTH111
    rules = fold(pack) if fold(pack) in built_in_packs() else _path_from(root, found.root)
    return load(root, {"campaign.yaml": mapping_text({"name": "?", "rules": rules})})


def _path_from(root: Path, pack: Path) -> str:
    try:
        return Path(os.path.relpath(pack, root.resolve())).as_posix()
    except ValueError:
        # On Windows, no relative path leads to another drive.
        return pack.as_posix()


def starter(bare: Loaded, name: str, **settings: object) -> Files:
    """Return a new campaign's files. Their samples are all comments, so that nobody has to delete them."""
    chosen = {"format": FORMAT, "name": name, "rules": bare.campaign.settings.rules, **settings}
    cited = {**bare.now.rules.words.placeholders(), **_samples(bare), "settings": mapping_text(chosen).rstrip()}
    already_set = tuple(f"#{key}:" for key, value in chosen.items() if value is not None)
    files = {}
    for file, text in (each for folder in ("all", *bare.now.rules.mechanisms) for each in _texts(STARTER / folder)):
        lines = (Template(line) for line in text.splitlines(keepends=True) if not line.startswith(already_set))
        # A line that cites something which this pack lacks is left out.
        files[file] = "".join(line.substitute(cited) for line in lines if all(map(cited.get, line.get_identifiers())))
    return files


def _samples(bare: Loaded) -> dict[str, str]:
    state, names = bare.now, {kind: list(directory.keys) for kind, directory in bare.names.items()}
    ordinary = [name for name in names["scenario"] if state.setting(name).kind == Battle.kind]
    counters = [key for key, each in state.rules.counters.items() if each.is_reported and not each.asked_in]
    samples = {
        "place": "Long Bridge",
        "stake": "Long Bridge" if state.rules.has_stakes() else "",
        "scenario": flow_text(ordinary[-1] if ordinary else "Skirmish"),
        "gains": flow_text(dict.fromkeys(counters, 1)) if counters else "",
        "sides": listed(names["side"], "or"),
        "zone_names": listed(names["zone"]),
    }
    for kind, keys in names.items():
        if keys:
            samples |= {f"first_{fold_key(kind)}": flow_text(keys[0]), f"last_{fold_key(kind)}": flow_text(keys[-1])}
    return samples


def example(bare: Loaded) -> Files:
    pack = bare.campaign.settings.rules
    for settings in sorted(CONTENT.glob("campaigns/*/campaign.yaml")):
        if child(read_yaml(Folder(settings.parent), settings.name, []), "rules") == pack:
            return dict(_texts(settings.parent))
    raise Refused.because(f"{bare.now.rules.name} comes with no example; leave out --example")


def _texts(folder: Path) -> Iterator[tuple[str, str]]:
    source = Folder(folder, secrets=True)
    return ((name, source.text(name)) for name in source.walk(""))


def create(root: Path, files: Mapping[str, str]) -> Loaded:
    """Write a new campaign's files. Nothing is written if they have a mistake, and nothing is left if writing fails."""
    whole = {name: schema_line(name) + text if name.endswith(".yaml") else text for name, text in files.items()}
    loaded = load(root, whole)
    whole |= schema_files() | {".gitignore": (STARTER / "gitignore").read_text(encoding="utf-8")}
    fresh = not root.exists()
    root.mkdir(parents=True, exist_ok=not fresh)
    ours = {root} if fresh else {root / name.partition("/")[0] for name in whole}
    try:
        # With campaign.yaml last, a folder that was cut short is not taken for a campaign.
        for name in sorted(whole, key="campaign.yaml".__eq__):
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(whole[name].encode())
    except BaseException:
        for path in ours:
            shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True)
        raise
    guard_if_in_git(root)
    keep_secrets_from_git(root)
    return loaded
