"""Jinja and its compiled templates. This module imports little, so that it can start before the rest has loaded."""

import os
import sys
import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING

from sumptide.writing.digest import digest

if TYPE_CHECKING:
    from jinja2 import Environment

TEMPLATES = Path(str(files("sumptide_templates")))
FILTERS = ("href", "md", "inline", "linked", "decimal", "gained", "listed", "long_date", "signed", "versus")
# Jinja notices a changed template, but not a change to the settings in this file.
_PATTERN = f"sumptide-{digest(Path(__file__).read_bytes())[:8]}-%s.cache"


def environment(filters: Mapping[str, Callable[..., object]]) -> "Environment":
    from jinja2 import Environment, FileSystemBytecodeCache, FileSystemLoader, StrictUndefined, pass_context

    env = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        # In the user's own temporary folder: compiled code must never come from a folder that a stranger sent.
        bytecode_cache=FileSystemBytecodeCache(pattern=_PATTERN),
    )

    # Taking the context stops Jinja from calling a filter as it compiles, and caching one campaign's answer for all.
    def late(name: str) -> Callable[..., object]:
        return pass_context(lambda _, *args, **options: filters[name](*args, **options))

    env.filters.update({name: late(name) for name in FILTERS})
    return env


@contextmanager
def compiling_ahead(*folders: str) -> Iterator[None]:
    """On a machine's first build, another core compiles the templates while this one reads the campaign."""
    if (os.cpu_count() or 1) < 2 or any(Path(tempfile.gettempdir()).glob(f"_jinja2-cache*/{_PATTERN % '*'}")):
        yield
        return
    import subprocess

    with subprocess.Popen([sys.executable, "-P", "-m", __name__, *folders], stderr=subprocess.DEVNULL) as compiler:
        try:
            yield
        finally:
            compiler.terminate()


def _compile(folders: list[str]) -> None:
    env = environment({})
    names = [name for name in env.list_templates(["html"]) if name.partition("/")[0] in folders]
    # Which progression runs is not known yet, so the second one's templates wait for all the rest.
    for name in sorted(names, key=lambda name: ("phases" in name, folders.index(name.partition("/")[0]))):
        env.get_template(name)


if __name__ == "__main__":
    _compile(sys.argv[1:])
