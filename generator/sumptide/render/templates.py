"""Jinja and its compiled templates. Building the wheel imports this file, with no library but Jinja."""

from collections.abc import Callable, Mapping
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING

from sumptide.writing.digest import digest

if TYPE_CHECKING:
    from jinja2 import Environment

TEMPLATES = Path(str(files("sumptide_templates")))
FILTERS = ("href", "md", "inline", "linked", "decimal", "listed", "long_date", "stopped", "versus")


def environment(filters: Mapping[str, Callable[..., object]]) -> "Environment":
    """Set Jinja up with the templates compiled into the wheel. Without those, it compiles each once and caches it."""
    from jinja2 import (
        ChoiceLoader,
        Environment,
        FileSystemBytecodeCache,
        FileSystemLoader,
        ModuleLoader,
        StrictUndefined,
        pass_context,
    )

    # Jinja notices a changed template, but not a change to the settings in this file.
    pattern = f"sumptide-{digest(Path(__file__).read_bytes())[:8]}-%s.cache"
    sources = FileSystemLoader(TEMPLATES)
    env = Environment(
        loader=ChoiceLoader([ModuleLoader(_compiled()), sources]) if _compiled().is_dir() else sources,
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        # The cache is in the user's temporary folder, since code must never come from a folder that a stranger sent.
        bytecode_cache=FileSystemBytecodeCache(pattern=pattern),
    )

    # Taking the context stops Jinja from calling a filter as it compiles, and caching one campaign's answer for all.
    def late(name: str) -> Callable[..., object]:
        return pass_context(lambda _, *args, **options: filters[name](*args, **options))

    env.filters.update({name: late(name) for name in FILTERS})
    return env


def compile_for_wheel() -> None:
    """Write the site's and the handouts' templates as Python, which spares each machine's first build that work."""
    from jinja2 import FileSystemLoader

    env = environment({}).overlay(loader=FileSystemLoader(TEMPLATES))
    env.compile_templates(_compiled(), filter_func=_is_rendered, zip=None, ignore_errors=False)


def _compiled() -> Path:
    """Return the folder of templates compiled by this version of Jinja. Another version's might not run."""
    from jinja2 import __version__

    return TEMPLATES / "compiled" / __version__


def _is_rendered(name: str) -> bool:
    """Tell whether a build renders this file with Jinja. On paper, the style sheets are templates too."""
    return name.startswith("print/") or (
        name.startswith(("site/", "shared/", "mechanisms/")) and name.endswith(".html")
    )
