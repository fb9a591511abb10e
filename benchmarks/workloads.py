"""Everything that can be timed in one run. Rows that name the same job share its measurements."""

import shutil
from functools import partial
from pathlib import Path

from benchmarks import argv, tools
from benchmarks.campaigns import Campaign
from benchmarks.evenings import largest_picture
from benchmarks.inputs import club
from benchmarks.inputs.logs import PACKS, write_campaign
from benchmarks.inputs.munda import write_export
from benchmarks.inputs.photos import write_photos
from benchmarks.outputs import text_of
from benchmarks.process import expect, run
from benchmarks.sites import Site
from benchmarks.timing import Job
from benchmarks.warm import Servers

CYCLES = (club.USUAL_CYCLES, 10 * club.USUAL_CYCLES)
PAGES = (60, 600)


class Workloads:
    def __init__(self, scratch: Path, seed: int, servers: Servers) -> None:
        self.servers = servers
        self._scratch, self.seed = scratch, seed
        site = partial(Site, scratch=scratch, seed=seed)
        self.our_book = site(tools.SUMPTIDE, 60)
        self.material = site(tools.MATERIAL, 60)
        self.material_site = site(tools.MATERIAL_SITE, 600)
        self.our_site = {pages: site(tools.SUMPTIDE_SITE, pages) for pages in PAGES}
        self.zensical = {pages: site(tools.ZENSICAL, pages) for pages in PAGES}
        self.hugo = site(tools.HUGO, 600)
        self.previewed = [site(tool, 600) for tool in (tools.SUMPTIDE_SITE, tools.HUGO)]
        """Projects of their own, so that no server wakes while a build is timed."""
        self.our_photos, self.hugo_photos = (
            site(tool, 10, photos=True) for tool in (tools.SUMPTIDE_SITE, tools.HUGO_PHOTOS)
        )
        self.bare = Campaign("a new campaign", lambda folder: run(argv.new(folder, example=False), scratch), scratch)
        self.example = Campaign("the example", self._example, scratch)
        self.example_with_photos = Campaign("the example with photos", self._example_with_photos, scratch)
        self.crowds = {pack: [self._log(pack, club.USUAL_CYCLES, gangs) for gangs in (100, 500)] for pack in PACKS}
        self.logs = {pack: [self._log(pack, cycles) for cycles in CYCLES] for pack in PACKS}
        self.largest_picture = largest_picture(scratch)
        self.imports = [Job(f"import, {cycles} cycles", partial(self._import, cycles)) for cycles in CYCLES]
        self.syncs = [Job(f"sync, {cycles} cycles", partial(self._sync, cycles)) for cycles in CYCLES]

    def bare_python(self) -> Job:
        """A new job each time, so that it runs right beside the command that it is compared with."""

        def work(job: Job) -> None:
            job.time(argv.bare_python(), self._scratch)

        return Job("bare Python", work)

    def _example(self, folder: Path) -> None:
        run(argv.new(folder, example=True), self._scratch)

    def _example_with_photos(self, folder: Path) -> None:
        self._example(folder)
        shown = (f"![A photo]({name})\n" for name in write_photos(folder / "assets/photos", self.seed))
        (folder / "pages/photos.md").write_text("# Photos\n\n" + "".join(shown))

    def _log(self, pack: str, cycles: int, gangs: int = club.GANGS) -> Campaign:
        create = partial(write_campaign, pack=pack, cycles=cycles, seed=self.seed, gang_count=gangs)
        size = f"{cycles} cycles" if gangs == club.GANGS else f"{gangs} gangs"
        return Campaign(f"{pack}, {size}", create, self._scratch)

    def _sync(self, cycles: int, job: Job) -> None:
        export, folder = self._scratch / f"munda-{cycles}.json", self._scratch / f"synced-{cycles}"
        write_export(export, cycles, self.seed, up_to_date=False)
        shutil.rmtree(folder, ignore_errors=True)
        run(argv.import_munda(export, folder), self._scratch)
        write_export(export, cycles, self.seed)
        job.time(argv.sync(export, folder), self._scratch)
        _expect_every_battle(folder, cycles)

    def _import(self, cycles: int, job: Job) -> None:
        export, folder = self._scratch / f"munda-{cycles}.json", self._scratch / f"imported-{cycles}"
        write_export(export, cycles, self.seed)
        shutil.rmtree(folder, ignore_errors=True)
        job.time(argv.import_munda(export, folder), self._scratch)
        _expect_every_battle(folder, cycles)


def _expect_every_battle(folder: Path, cycles: int) -> None:
    battles = text_of(folder / "cycles", "*.yaml").count("- battle:")
    expect(battles == cycles * club.BATTLES_PER_CYCLE, f"{battles} battles were brought in")
