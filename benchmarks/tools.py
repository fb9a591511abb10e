"""How each generator is installed, given the corpus and run."""

import shutil
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from benchmarks import argv
from benchmarks.installs import peer
from benchmarks.process import Argv, run

RECIPES = Path(__file__).with_name("recipes")


@dataclass(frozen=True)
class Tool:
    """Its paths are relative to a project folder."""

    name: str
    # Makes a project in an empty folder, around a copy of the corpus; returns the command that builds it there.
    set_up: Callable[[Path, Path], Argv]
    pages: str
    out: str
    caches: tuple[str, ...] = ()
    book: str | None = None
    search: bool = True
    slow: bool = False
    """Whether a build takes over ten seconds."""
    # The command that previews a project on a port, from the one that builds it; and where it shows a page.
    serve: Callable[[Argv, int], Argv] = lambda build, port: argv.serve(Path(build[2]), port)
    address: str = "pages/{}.html"
    # Where photos go, and what makes the site show one that is there.
    photos: str = "campaign/assets/photos"
    show_photo: str = "![A photo](photos/{})\n"


def _sumptide(project: Path, corpus: Path, *, pdf: bool) -> Argv:
    campaign = project / "campaign"
    run(argv.new(campaign, example=False), project)
    shutil.rmtree(campaign / "pages", ignore_errors=True)
    shutil.copytree(corpus, campaign / "pages")
    return argv.build(campaign, project / "output", pdf=pdf)


def _mkdocs_project(project: Path, corpus: Path, plugins: str) -> None:
    shutil.copytree(corpus, project / "docs")
    (project / "docs/index.md").write_text("# Benchmark\n")
    (project / "mkdocs.yml").write_text((RECIPES / "mkdocs.yml").read_text() + f"plugins: [{plugins}]\n")


def _material(project: Path, corpus: Path) -> Argv:
    _mkdocs_project(project, corpus, "search, to-pdf")
    # Not --dirty: that leaves the unchanged pages out of the search index and the PDF.
    return [peer("material") / "bin/mkdocs", "build"]


def _material_site(project: Path, corpus: Path) -> Argv:
    _mkdocs_project(project, corpus, "search")
    return [peer("material") / "bin/mkdocs", "build"]


def _zensical(project: Path, corpus: Path) -> Argv:
    _mkdocs_project(project, corpus, "search")
    return [peer("zensical") / "bin/zensical", "build"]


def _hugo(project: Path, corpus: Path) -> Argv:
    shutil.copytree(RECIPES / "hugo", project, dirs_exist_ok=True)
    shutil.copytree(corpus, project / "content")
    for folder in list((project / "content").iterdir()):
        # Hugo takes titles from front matter alone, and its navigation needs them.
        for page in folder.iterdir():
            heading, _, body = page.read_text().partition("\n")
            page.write_text(f"---\ntitle: {heading.removeprefix('# ')}\n---\n{body}")
        (folder / "_index.md").write_text(f"---\ntitle: {folder.name}\n---\n")
    # The binary itself: the package's launcher would add Python's start-up to Hugo's time.
    binary = next(peer("hugo").glob("lib/*/site-packages/hugo/binaries/hugo*"))
    return [binary, "build", "--cacheDir", project / "cache"]


SUMPTIDE = Tool(
    "Sumptide", partial(_sumptide, pdf=True), pages="campaign/pages", out="output", book="output/handouts/rulebook.pdf"
)
SUMPTIDE_SITE = Tool("Sumptide --no-pdf", partial(_sumptide, pdf=False), pages="campaign/pages", out="output")
MATERIAL = Tool(
    "Material + mkdocs-to-pdf", _material, "docs", "site", caches=(".cache",), book="site/pdf/document.pdf", slow=True
)
MATERIAL_SITE = Tool("Material", _material_site, "docs", "site", caches=(".cache",), address="{}/")
ZENSICAL = Tool("Zensical", _zensical, "docs", "site", caches=(".cache",))
HUGO = Tool(
    "Hugo",
    _hugo,
    "content",
    "public",
    caches=("cache", "resources"),
    search=False,
    serve=lambda build, port: [build[0], "server", *build[2:], "--port", str(port)],
    address="{}/",
    photos="assets/photos",
    show_photo="",
)
HUGO_PHOTOS = replace(HUGO, slow=True)
