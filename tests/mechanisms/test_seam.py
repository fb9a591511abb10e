"""A mechanism is one folder and a line in one list."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import sumptide
from sites import Document
from sumptide.installed import MECHANISMS
from sumptide.render.templates import TEMPLATES
from support import COMMAND, campaign, importing_first, write

PACKAGE = Path(sumptide.__file__).parent
NAMES = "|".join(each.name for each in MECHANISMS)

WEATHER = {
    "mechanisms/weather/__init__.py": "",
    "mechanisms/weather/replay.py": """
        from typing import NamedTuple

        from sumptide.engine.records import Due
        from sumptide.engine.state import Mechanism
        from sumptide.model.base import Named
        from sumptide.model.events import Event
        from sumptide.model.rule import Rule
        from sumptide.model.rules import Rules
        from sumptide.model.scalars import Name


        class WeatherRules(Rules):
            weather: Named[Rule]


        class Sky(Event):
            '''Sets the weather.'''

            kind = "sky"
            sky: Name


        class Turned(NamedTuple):
            sky: str


        class Weather(Mechanism[WeatherRules]):
            name, section, switches, kinds = "weather", WeatherRules, ("weather",), (Sky,)
            sky = None

            def open(self, cycle):
                self.sky = None

            def apply(self, entry):
                if isinstance(entry.event, Sky):
                    self.sky = entry.event.sky
                    entry.facts.append(Turned(self.sky))

            def due(self):
                return iter([] if self.sky else [Due("sky")])

            def setting(self, setting, game):
                return setting._replace(rules=(*setting.rules, self.rules.weather[self.sky])) if self.sky else setting
    """,
    "mechanisms/weather/view.py": """
        from sumptide.mechanisms.weather.replay import Turned, Weather
        from sumptide.views.cycle import MechanismView
        from sumptide.views.sentences import FactText, describe_fact


        class View(MechanismView[Weather]):
            def owed(self, due):
                return "The weather"

            def status(self):
                return {"sky": self.own.sky}


        @describe_fact.register
        def _(fact: Turned, rules):
            return FactText(f"{fact.sky} sets in.")
    """,
}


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

    def run(*args):
        env = os.environ | importing_first(package.parent)
        return subprocess.run([*COMMAND, *args], cwd=root, env=env, check=True, capture_output=True, text=True).stdout

    assert "The weather" in run("check")
    assert "Acid Rain sets in." in run("record", "sky", "Acid Rain")
    assert json.loads(run("status", "--json"))["sky"] == "Acid Rain"
    run("build", "--no-pdf")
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
