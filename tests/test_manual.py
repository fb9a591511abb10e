"""The manual's commands, typed into a shell as a reader would type them."""

import os
import re
import shlex
import subprocess
from pathlib import Path

import click
import pytest

from abilities import require
from sites import build
from sumptide.cli import VERBS, sumptide
from sumptide.cli.options import flag, metavar, worded
from sumptide.commands.kinds.catalogue import kinds
from sumptide.render.markdown.conversion import heading_id
from support import COMMAND, write

DOCS = Path(__file__).parent.parent / "docs"
# Installing has a check of its own in CI, and the preview never ends by itself.
NOT_RUN = re.compile(r"python3 -m venv|pipx? install|sumptide serve")


def follow(page, home):
    """Runs the `sh` blocks in one shell. Each line of a `text` block must be printed by the block above it."""
    require("shell")
    blocks = re.findall(r"^```(sh|text)\n(.*?)^```", (DOCS / page).read_text(encoding="utf-8"), re.S | re.M)
    blocks = [(kind, text) for kind, text in blocks if not NOT_RUN.match(text)]
    script = "".join(f"echo @@@\n{text}" for kind, text in blocks if kind == "sh")
    script = f'sumptide() {{ {shlex.join(COMMAND)} "$@"; }}\n{script}'
    script = re.sub(r"https://github\.com/\S+", shlex.quote(str(home / "remote.git")), script)
    env = os.environ | {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
    shell = subprocess.run(
        ["sh", "-e", "-c", script], cwd=home, env=env, input="", capture_output=True, encoding="utf-8"
    )
    assert shell.returncode == 0, shell.stdout + shell.stderr
    assert "warning:" not in shell.stderr
    outputs, printed = iter(shell.stdout.split("@@@\n")[1:]), ""
    for kind, text in blocks:
        printed = next(outputs) if kind == "sh" else printed
        for line in text.splitlines() if kind == "text" else ():
            assert line in printed


@pytest.mark.needs("shell")
def test_the_tutorial_leads_to_a_second_published_cycle(tmp_path):
    def git(*args):
        return subprocess.check_output(["git", "--git-dir", tmp_path / "remote.git", *args], encoding="utf-8")

    git("init", "--bare", "--quiet")
    follow("terminal.md", tmp_path)
    assert git("log", "--format=%s", "gh-pages").splitlines() == [f"Publish Sink or Swim, cycle {n}" for n in (2, 1)]
    assert "Iron Eels" in git("show", "gh-pages:cycles/1.html")
    assert "handouts/game-night.pdf" in git("ls-tree", "-r", "--name-only", "gh-pages")
    assert (tmp_path / "sink/output/handouts/game-night.pdf").is_file()


def test_the_examples_of_the_commands_page_do_what_it_says(tmp_path):
    follow("commands.md", tmp_path)


def options(command):
    return [param.opts[0] for param in command.params if isinstance(param, click.Option) and not param.hidden]


@pytest.mark.parametrize("verb", VERBS)
def test_the_commands_page_has_every_option(verb):
    page = (DOCS / "commands.md").read_text(encoding="utf-8")
    section = page.split(f"\n## {verb}\n")[1].split("\n## ")[0] + "--campaign"
    assert [each for each in options(sumptide.get_command(None, verb)) if each not in section] == []


def manual_row(command):
    """The kind's row in docs/commands.md."""
    arguments = (metavar(field) for key in command.arguments if (field := command.field(key)))
    own = ", ".join(f"`{flag(field.key)}`" for field in command.fields if field.key not in command.arguments)
    cells = (f"`{' '.join((command.name, *arguments))}`", own, " ".join(worded(command.summary).split()))
    return "|" + "".join(f" {cell} |" if cell else " |" for cell in cells)


def test_the_commands_page_has_every_kind_of_record_with_its_options():
    lines = (DOCS / "commands.md").read_text(encoding="utf-8").splitlines()
    assert [row for row in map(manual_row, kinds().values()) if row not in lines] == []


def test_the_theming_pages_example_restyles_a_site(tmp_path):
    blocks = re.findall(r"^```\w+\n((?:#|/\*) (\S+).*?)^```", (DOCS / "theming.md").read_text("utf-8"), re.S | re.M)
    root = write(tmp_path / "club", {name: text for text, name in blocks} | {"assets/logo.svg": "<svg/>"})
    css = (build(root, tmp_path / "out") / "assets/site.css").read_text("utf-8")
    assert "--accent:#d9480f" in css and "Georgia" in css


@pytest.mark.parametrize("page", [DOCS.parent / "README.md", *sorted(DOCS.glob("*.md"))], ids=lambda path: path.name)
def test_the_manuals_own_links_lead_somewhere(page):
    def broken(link):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M) if anchor and target.exists() else []
        return not target.exists() or (anchor and anchor not in map(heading_id, headings))

    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text("utf-8"), flags=re.S)
    assert [link for link in re.findall(r"\]\((?!https:)(.*?)\)", prose) if broken(link)] == []
