"""For tests of the commands that change a campaign."""

import json
import re

from support import run

CHOIR, EELS, WIDOWS = "Gutter Choir", "Iron Eels", "Ash Widows"
BOTH = ("--gangs", CHOIR, "--gangs", EELS)
BATTLE = ("battle", "Turf War", *BOTH)


def done(*args, stdin=None):
    result = run(*args, stdin=stdin)
    assert result.exit_code == 0, result.output
    return result.stdout


def record(root, *args, stdin=None):
    return done("record", "--campaign", root, *args, stdin=stdin)


def refused(root, *args, stdin=None, code=1):
    """What it said. It must have touched nothing."""
    before = snapshot(root)
    result = run(*args, stdin=stdin)
    assert result.exit_code == code, result.output
    assert snapshot(root) == before
    return result.stderr


def refused_record(root, *args, **how):
    return refused(root, "record", "--campaign", root, *args, **how)


def snapshot(root):
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in root.rglob("*") if path.is_file()}


def own_files(root):
    return {name: data for name, data in snapshot(root).items() if not name.startswith(".sumptide")}


def correct(root, ref, *args):
    return done("correct", ref, *args, "--campaign", root, "--yes")


def remove(root, ref):
    return done("remove", ref, "--campaign", root, "--yes")


def holder(root, territory="Cable Orchard"):
    return named(status(root)["territories"], territory)["holder"]


def typed_part(text):
    """Without what `record` works out."""
    return re.sub(r"(?m)^ +(as_played|game):.*\n", "", text)


def log(root, cycle=1):
    return (root / f"cycles/{cycle:03}.yaml").read_text(encoding="utf-8")


def status(root, *args):
    return json.loads(done("status", root, "--json", *args))


def named(things, name):
    return next(thing for thing in things if thing["name"] == name)
