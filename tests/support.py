"""What tests in every folder need: small campaigns on disk, and the command line."""

import gc
import os
import sys
from pathlib import Path
from textwrap import dedent

from click.testing import CliRunner

from sumptide.cli import sumptide
from sumptide.reading.pack import CONTENT

SUMP_SINK = CONTENT / "campaigns" / "sump-sink-17"
SECUNDUS = CONTENT / "campaigns" / "secundus"
TALLOW_REACH = CONTENT / "campaigns" / "tallow-reach"
LARDER_DEEP = CONTENT / "campaigns" / "larder-deep"
PARDON_STREET = CONTENT / "campaigns" / "pardon-street"
EXAMPLES = tuple(sorted(path.parent for path in CONTENT.glob("campaigns/*/campaign.yaml")))
FIXTURES = Path(__file__).parent / "fixtures"
COMMAND = [sys.executable, "-m", "sumptide"]

GANGS = """
    - name: Gutter Choir
    - name: Iron Eels
    - name: Ash Widows
"""
TERRITORIES = """
    - {name: Cable Orchard, zone: Sprawl, income: D6x10}
    - {name: Lock Nine, zone: District, income: 25}
    - {name: Black Weir, zone: Sump, income: 2D6x10}
"""


def write(root: Path, files) -> Path:
    """A number stands for that cycle's file."""
    for name, content in files.items():
        path = root / (f"cycles/{name:03}.yaml" if isinstance(name, int) else name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else dedent(content).lstrip("\n").encode())
    return root


def campaign(root: Path, files=None, *, rules="deepening", cycles=1, settings="") -> Path:
    """Three gangs and, in a Deepening campaign, a territory in each zone. `files` add to that or replace it."""
    base = {"campaign.yaml": f"name: Trial\nrules: {rules}\n{dedent(settings)}", "gangs.yaml": GANGS}
    if rules == "deepening":
        base["territories.yaml"] = TERRITORIES
    return write(root, base | dict.fromkeys(range(1, cycles + 1), "") | (files or {}))


def importing_first(folder):
    """The variable that has a child process look there before wherever we look."""
    return {"PYTHONPATH": os.pathsep.join(filter(None, [str(folder), os.environ.get("PYTHONPATH")]))}


def run(*args, stdin=None):
    """In this process. A traceback fails the test."""
    try:
        return CliRunner().invoke(sumptide, [str(arg) for arg in args], input=stdin, catch_exceptions=False)
    finally:
        # A build freezes all that exists, since it expects the process to end with it.
        gc.unfreeze()
