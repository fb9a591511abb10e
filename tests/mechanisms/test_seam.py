"""The seam between the core and the mechanisms. Each is one folder and a line in one list, and mistakes are loud."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest

import sumptide
from seam_checks import folders_in, misspelt_hooks, undeclared_imports, unknown_files
from sites import Document
from sumptide.commands.forms.hooks import MechanismCommands
from sumptide.engine.state import Mechanism
from sumptide.handouts.paper.hooks import MechanismHandouts
from sumptide.installed import INSTALLED, MECHANISMS, in_running_order
from sumptide.render.templates import TEMPLATES
from sumptide.site.page import SLOTS, Web
from sumptide.views.cycle import MechanismView
from sumptide.views.sentences import describe_fact
from support import COMMAND, EXAMPLES, FIXTURES, campaign, importing_first, run, write

PACKAGE = Path(sumptide.__file__).parent
FOLDER = PACKAGE / "mechanisms"
NAMES = "|".join(each.name for each in MECHANISMS)

GUIDE = (Path(__file__).parents[2] / "docs/architecture.md").read_text("utf-8")
WEATHER = {"mechanisms/weather/__init__.py": "", **dict(re.findall(r"```python\n# (.+?)\n(.*?)```", GUIDE, re.DOTALL))}


def test_a_new_mechanism_reaches_the_commands_the_site_and_the_sheets_from_one_folder_and_one_line(tmp_path):
    package = Path(shutil.copytree(PACKAGE, tmp_path / "code/sumptide"))
    write(package, WEATHER)
    listing = package / "installed.py"
    listing.write_text(listing.read_text("utf-8").replace("INSTALLED = (", 'INSTALLED = ("weather",'), "utf-8")
    files = {
        "rules.yaml": "weather: {Acid Rain: Everything hisses.}",
        1: "- {challenge: Brawl, gangs: [Gutter Choir, Iron Eels]}",
    }
    root = campaign(tmp_path / "club", files)

    def with_weather(*args):
        env = os.environ | importing_first(package.parent)
        return subprocess.run([*COMMAND, *args], cwd=root, env=env, check=True, capture_output=True, text=True).stdout

    assert "The weather" in with_weather("check")
    assert "Acid Rain sets in." in with_weather("record", "sky", "Acid Rain")
    assert json.loads(with_weather("status", "--json"))["sky"] == "Acid Rain"
    with_weather("build", "--no-pdf")
    assert "Acid Rain Always Everything hisses." in Document(root / "output/index.html").main
    assert "Everything hisses." in (root / "output/table.html").read_text("utf-8")


def test_nothing_but_a_mechanisms_own_files_asks_for_it():
    own = re.compile(rf"^mechanisms/({NAMES})/")
    asking = re.compile(
        rf"""sumptide\.\w+\.({NAMES})\b|mechanisms(\.|\[["'])({NAMES})\b|["'] (not )?in [\w.]*mechanisms"""
    )
    sources = [
        (path, root) for root in (PACKAGE, TEMPLATES) for path in root.rglob("*") if path.suffix in (".py", ".html")
    ]
    shared = {name: path for path, root in sources if not own.search(name := path.relative_to(root).as_posix())}
    assert len(shared) > 100
    assert [name for name, path in shared.items() if asking.search(path.read_text("utf-8"))] == []


def test_every_folder_of_a_mechanism_is_installed():
    assert [folder.name for folder in folders_in(FOLDER)] == sorted(INSTALLED)


@pytest.mark.parametrize("check", [misspelt_hooks, unknown_files, undeclared_imports])
def test_the_installed_mechanisms_keep_to_the_seam(check):
    assert check(FOLDER) == []


def weather_with(tmp_path, files):
    """Write the weather mechanism with some files added or changed, and return the folder that holds it."""
    return (
        write(tmp_path, WEATHER | {f"mechanisms/weather/{name}": text for name, text in files.items()}) / "mechanisms"
    )


REPLAY, VIEW = (WEATHER[f"mechanisms/weather/{name}.py"] for name in ("replay", "view"))


@pytest.mark.parametrize(
    ("file", "text", "member"),
    [
        ("replay.py", REPLAY.replace("def due(", "def dues("), "Weather.dues"),
        ("replay.py", REPLAY.replace("switches, kinds =", "switch, kinds ="), "Weather.switch"),
        ("view.py", VIEW.replace("def status(", "def json_status("), "View.json_status"),
        ("handouts.py", "class Handouts(MechanismHandouts[View]):\n  def poster(self): ...", "Handouts.poster"),
        ("commands.py", "class Commands(MechanismCommands):\n  def remark(self): ...", "Commands.remark"),
    ],
    ids=["mechanism", "class attribute", "view", "handouts", "commands"],
)
def test_a_misspelt_hook_is_found(tmp_path, file, text, member):
    (found,) = misspelt_hooks(weather_with(tmp_path, {file: text}))
    assert found.startswith(f"weather: {member} is no hook")


def test_a_file_that_nothing_loads_is_found_even_if_another_such_file_imports_it(tmp_path):
    files = {
        "view.py": f"{VIEW}\nfrom sumptide.mechanisms.weather import wind",
        "wind.py": "",
        "handout.py": "import sumptide.mechanisms.weather.rain",
        "rain.py": "",
        "site.html": "",
    }
    assert unknown_files(weather_with(tmp_path, files)) == [
        f"weather: nothing loads {name}" for name in ("handout.py", "rain.py", "site.html")
    ]


def test_an_import_of_a_mechanism_that_is_not_followed_is_found(tmp_path):
    files = {
        "replay.py": REPLAY.replace("sky = None\n", 'follows = ("phases",)\n', 1),
        "site.py": "from sumptide.mechanisms.phases.view import View\ndef late(): from sumptide.mechanisms import tide",
    }
    assert undeclared_imports(weather_with(tmp_path, files)) == [
        "weather: site.py imports tide, which is not in its `follows`"
    ]


def test_a_fact_that_nobody_has_described_says_what_is_missing():
    class Drizzled: ...

    with pytest.raises(NotImplementedError, match=r"Drizzled needs a `@describe_fact\.register`"):
        describe_fact(Drizzled(), None)


def test_a_template_of_a_mechanism_that_has_no_view_says_what_is_missing():
    web = SimpleNamespace(now=SimpleNamespace(rules=SimpleNamespace(mechanisms=("tide",)), mechanisms={}))
    with pytest.raises(ImportError, match=r"tide/site\.html needs a `View` in mechanisms/tide/view\.py"):
        Web._templates.func(web)


def test_following_a_mechanism_that_is_not_installed_is_an_error():
    with pytest.raises(ImportError, match='follows "phases", which is not installed'):
        in_running_order(tuple(each for each in MECHANISMS if each.name != "phases"))


def test_the_mechanisms_run_in_one_order_however_they_are_listed():
    random = Random(1)
    assert {in_running_order(tuple(random.sample(MECHANISMS, len(MECHANISMS)))) for _ in range(100)} == {MECHANISMS}


def test_reversing_the_list_of_mechanisms_changes_no_result(tmp_path):
    package = Path(shutil.copytree(PACKAGE, tmp_path / "sumptide"))
    listing, line = package / "installed.py", "\nKinds = "
    assert line in listing.read_text("utf-8")
    listing.write_text(listing.read_text("utf-8").replace(line, f"\nINSTALLED = INSTALLED[::-1]{line}"), "utf-8")
    env, args = os.environ | importing_first(tmp_path), ("status", FIXTURES / "monsoon", "--json")
    reversed_ = subprocess.run([*COMMAND, *args], env=env, check=True, capture_output=True, encoding="utf-8")
    assert reversed_.stdout == run(*args).stdout


def test_status_loads_nothing_of_the_site_or_the_handouts():
    script = """if True:
        import sys
        from sumptide.cli import sumptide
        for campaign in sys.argv[1:]:
            sumptide(["status", campaign], standalone_mode=False)
        print(*sys.modules, file=sys.stderr)
    """
    loaded = subprocess.run([sys.executable, "-c", script, *EXAMPLES], check=True, capture_output=True).stderr.decode()
    assert all(f"sumptide.mechanisms.{name}.view" in loaded for name in INSTALLED)
    assert re.findall(r"\b(?:jinja2|sumptide[\w.]*\.(?:site|companion|handouts|making|build))\b", loaded) == []


@pytest.mark.parametrize("seam", [Mechanism, MechanismView, MechanismHandouts, MechanismCommands, SLOTS], ids=range(5))
def test_the_guide_has_every_hook_and_slot_in_its_table_and_no_other(seam):
    if seam is SLOTS:
        title, hooks = "SLOTS", set(SLOTS)
    else:
        members = {*vars(seam), *seam.__annotations__} - {"rules"}
        title, hooks = seam.__name__, {name for name in members if not name.startswith("_")}
    rows = GUIDE.partition(f"| Of `{title}` |")[2].partition("\n\n")[0].splitlines()[2:]
    assert {name for row in rows for name in re.findall(r"`(\w+)`", row.split("|")[1])} == hooks
