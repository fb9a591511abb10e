"""Which zip is installed, and what an install leaves. scripts/check-launcher tries the real micromamba."""

import runpy
from pathlib import Path
from types import SimpleNamespace

import pytest
from filelock import FileLock

from support import write

LAUNCHER = Path(__file__).parents[2] / "launcher/launcher.py"
launcher = SimpleNamespace(**runpy.run_path(str(LAUNCHER)))
# This stand-in makes a prefix whose Python fails only if the zip's setup.py says "broken".
MICROMAMBA = """#!/bin/sh
mkdir -p "$6/bin"
printf '#!/bin/sh\\n! grep -q broken setup.py\\n' >"$6/bin/python"
chmod +x "$6/bin/python"
"""

pytestmark = pytest.mark.needs("shell")


class HomeWithoutShortcuts(launcher.Home):
    def shortcuts(self, *, wanted):
        pass


@pytest.fixture
def home(tmp_path):
    write(tmp_path / "home", {"micromamba": MICROMAMBA})
    (tmp_path / "home/micromamba").chmod(0o755)
    return HomeWithoutShortcuts(tmp_path / "home")


def start(home, number, setup=""):
    """Unpack a zip, start it, and return the version that would run."""
    source = home.root.parent / f"zip {number} {setup}"
    files = {"generator/sumptide/__init__.py": f'__version__ = "{number}"', "setup.py": setup}
    write(source, {**files, "launcher/launcher.py": f"# {number}"})
    return launcher.bring_up_to_date(home, source)


def test_a_newer_zip_upgrades_and_an_older_one_does_not_undo_that(home):
    assert [start(home, number).number for number in ("0.9.0", "0.10.0", "0.9.0", "0.3.0")] == [
        "0.9.0",
        *["0.10.0"] * 3,
    ]
    assert (home.root / "launcher.py").read_text().strip() == "# 0.10.0"


def test_a_changed_zip_of_the_same_number_is_installed_once(home):
    first, second = start(home, "1.0"), start(home, "1.0", "mended")
    assert first != second == start(home, "1.0")


def test_a_failed_upgrade_leaves_the_old_version_and_nothing_else(home, capsys):
    old = start(home, "1.0")
    assert start(home, "2.0", "broken") == old and list(home.root.glob("versions/*")) == [home.prefix(old)]
    assert "Trying again" in (said := capsys.readouterr().out) and "The upgrade was not made" in said


def test_a_failed_first_install_says_where_the_details_are_and_the_next_start_begins_again(home):
    with pytest.raises(launcher.Failed, match=r"install\.log"):
        start(home, "1.0", "broken")
    assert start(home, "1.0").number == "1.0"


def test_only_the_last_two_versions_are_kept(home):
    versions = [start(home, number) for number in ("1.0", "2.0", "3.0")]
    assert set(home.root.glob("versions/*")) == set(map(home.prefix, versions[1:]))


def test_a_second_double_click_does_not_disturb_an_install(home):
    with FileLock(home.root / "install.lock"), pytest.raises(launcher.Failed, match="another window"):
        start(home, "1.0")


def test_removing_takes_only_what_was_installed(home):
    start(home, "1.0")
    write(home.root, {"club/campaign.yaml": "name: Kept"})
    home.delete()
    assert [path.name for path in home.root.iterdir()] == ["club"]
