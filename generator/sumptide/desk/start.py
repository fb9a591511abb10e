"""The start screen, where a campaign is made, found, restored or imported."""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple, TypeVar, cast
from zoneinfo import ZoneInfo, available_timezones

from flask import Blueprint, render_template, request, url_for
from werkzeug.utils import redirect

from sumptide.commands.plan import section
from sumptide.commands.setup import new
from sumptide.desk import saving
from sumptide.desk.campaign_list import campaign_list
from sumptide.desk.forms import Page
from sumptide.model.campaign import MOST_CYCLE_DAYS
from sumptide.model.dates import parse_date
from sumptide.model.names import child
from sumptide.model.problem import NOWHERE, Invalid, Problem, Refused
from sumptide.model.scalars import whole
from sumptide.publishing.archives import read_backup, restore
from sumptide.publishing.preview import problems_in
from sumptide.reading.finding import campaign_folder, is_campaign
from sumptide.reading.folder import Folder
from sumptide.reading.pack import built_in_packs, find_pack
from sumptide.reading.yaml_nodes import read_yaml
from sumptide.render.links.slugs import slug

screens = Blueprint("start", __name__)
T = TypeVar("T")
_SHOWN_KEYS = ("name", "text", "edition", "recommended")
_DEPTH, _MOST_FOLDERS = 3, 2_000


class Pack(NamedTuple):
    key: str
    name: str
    about: str
    edition: str
    recommended: bool


def _packs() -> Iterator[Pack]:
    for key in built_in_packs():
        node = read_yaml(find_pack(key, Folder(Path())), "pack", [])
        name, text, edition, recommended = (str(child(node, each) or "") for each in _SHOWN_KEYS)
        yield Pack(key, name, text.partition("\n\n")[0], edition, bool(recommended))


def _nearby(home: Path) -> Iterator[Path]:
    """Find the campaigns in and below a folder, the nearest first. The search stops early on a large disk."""
    folders = [(home, 0)]
    for folder, depth in folders:
        with suppress(OSError):
            if is_campaign(folder):
                yield folder
            elif depth < _DEPTH and len(folders) < _MOST_FOLDERS:
                inside = (each for each in os.scandir(folder) if each.is_dir(follow_symlinks=False))
                folders += sorted((Path(each), depth + 1) for each in inside if not each.name.startswith("."))


def _name_of(root: Path) -> str:
    with suppress(Refused):
        return str(child(read_yaml(Folder(root), "campaign", []), "name") or root.name)
    return root.name


def _typed(key: str) -> str:
    return request.form.get(key, "").strip()


def _path(key: str) -> Path:
    """Read a path from the form, without the quotes that Windows' "Copy as path" puts round it."""
    return campaign_list().home / os.path.expanduser(_typed(key).strip('"').replace("\0", ""))  # noqa: PTH111


def _refusal(key: str, message: str) -> Refused:
    return Refused([Problem(NOWHERE, message, field=key)])


def _parsed(key: str, parse: Callable[[str], T]) -> T | None:
    try:
        return parse(_typed(key)) if _typed(key) else None
    except Invalid as invalid:
        raise _refusal(key, str(invalid)) from None


def _folder_for(name: str) -> Path:
    if _typed("folder"):
        return _path("folder")
    names = (slug(name) + f"-{n}" * (n > 1) for n in range(1, 10_000))
    return campaign_list().unmade or next(path for each in names if not (path := campaign_list().home / each).exists())


def _new() -> Path:
    pack = str(_path("own_pack")) if _typed("own_pack") else _typed("pack")
    if not (name := _typed("name")):
        raise _refusal("name", "the campaign needs a name; type one")
    starts, days = _parsed("starts", parse_date), _typed("cycle_days") or None
    root = _folder_for(name)
    new.create(root, new.starter(new.bare_campaign(root, pack), name, starts=starts, cycle_days=days))
    return root


def _example() -> Path:
    root = _folder_for(f"{_typed('example')} example")
    new.create(root, new.example(new.bare_campaign(root, _typed("example"))))
    return root


def _open() -> Path:
    root = _path("open")
    root = campaign_folder(root.parent if root.is_file() else root)
    if not is_campaign(root):
        raise _refusal("open", f"there is no campaign in {root}; give the folder that holds campaign.yaml")
    return root


def _restore() -> Path:
    file = request.files.get("backup")
    if not (file and file.filename):
        raise _refusal("backup", "choose the zip that Make a backup gave you")
    try:
        backup = read_backup(file.stream)
        name = backup.name or Path(file.filename).stem
        # Beside the campaign that it was made from, a restored one should be easy to tell apart.
        root = _folder_for(f"{name} restored" if (campaign_list().home / slug(name)).exists() else name)
        restore(backup, root)
    except Refused as refusal:
        raise Refused(each._replace(field="backup") for each in refusal.problems) from None
    return root


def _import() -> tuple[Path, list[str]]:
    from sumptide.importing.munda import Choices, convert, pack_for
    from sumptide.importing.munda_export import read_export

    file, zone = request.files.get("export"), _typed("timezone")
    if not (file and file.filename):
        raise _refusal("export", "choose the file that Munda Manager exported")
    with TemporaryDirectory(prefix="sumptide-") as scratch:
        file.save(path := Path(scratch, "export.json"))
        try:
            export = read_export(path)
        except Refused as refusal:
            raise Refused(each._replace(place=NOWHERE, field="export") for each in refusal.problems) from None
    choices = Choices(
        timezone=ZoneInfo(zone) if zone in available_timezones() else None,
        starts=_parsed("import_starts", parse_date),
        cycle_days=cast("int | None", _parsed("import_days", whole(1, MOST_CYCLE_DAYS).parse)),
        pack=_typed("import_pack") or None,
    )
    root = _folder_for(export.campaign.campaign_name or "campaign")
    files, assumed = convert(export, new.bare_campaign(root, pack_for(export, choices)), choices)
    new.create(root, files)
    return root, assumed


@screens.get("/")
def arrive() -> Page:
    first = campaign_list().first
    return redirect(url_for("week.home", campaign=first) if first else url_for(".choose"))


@screens.route("/start", methods=["GET", "POST"])
def choose() -> Page:
    problems = []
    wanted = next(
        (key for key in ("example", "open", "restore", "import") if key in request.form), saving.wanted() and "new"
    )
    with campaign_list().turn:
        try:
            if earlier := wanted and campaign_list().started.get(saving.submission()):
                return redirect(earlier)
            if wanted:
                root, assumed = _import() if wanted == "import" else (_MAKERS[wanted](), [])
                address = url_for("week.home", campaign=campaign_list().choose(root))
                told = list(section("assumed", "What had to be assumed", assumed))
                response = saving.done(address, f"This campaign is in the folder {root}", told)
                campaign_list().started[saving.submission()] = response.location
                return response
        except (Refused, OSError) as error:
            problems = problems_in(error)
    found = dict.fromkeys((*(each.root for each in campaign_list().opened.values()), *_nearby(campaign_list().home)))
    fields = ("name", "starts", "cycle_days", "open", "backup", "export", "import_starts", "import_days")
    return render_template(
        "start.html",
        campaigns=[(_name_of(root), root) for root in found],
        packs=sorted(_packs(), key=lambda each: not each.recommended),
        home=campaign_list().home,
        errors={key: [each.message for each in problems if each.field == key] for key in fields},
        problems=[each._replace(place=NOWHERE) for each in problems if each.field not in fields],
    )


_MAKERS = {"new": _new, "example": _example, "open": _open, "restore": _restore}
