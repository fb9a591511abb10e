import os
import re

import pexpect

from support import COMMAND, campaign, run


def test_progress_is_a_bar_in_a_terminal_and_plain_lines_in_a_pipe(tmp_path):
    club = campaign(tmp_path / "club")
    command, *arguments = [*COMMAND, "build", str(club), "--out", str(tmp_path / "out")]
    with pexpect.spawn(
        command, arguments, encoding="utf-8", timeout=120, env=os.environ | {"TERM": "xterm"}
    ) as terminal:
        shown = terminal.read()
    assert "━" in shown and "index.html" in shown and "[1/" not in shown

    piped = run("build", campaign(club, cycles=2), "--out", tmp_path / "out").stderr.splitlines()
    assert piped and all(re.fullmatch(r"\[\d+/\d+\] [^\x1b]+", line) for line in piped)
