"""A command leaves the process's environment alone, since git, its hooks and the browser inherit it."""

import subprocess
import sys

from support import campaign

REPORTING_CHANGES = """
import atexit, os
before = dict(os.environ)
atexit.register(lambda: print("changed:", sorted(dict(before.items() ^ os.environ.items()))))
from sumptide.cli import main
main()
"""


def test_a_build_changes_no_variable(tmp_path):
    command = [sys.executable, "-c", REPORTING_CHANGES, "build", str(campaign(tmp_path)), "--no-pdf"]
    assert "changed: []" in subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout
