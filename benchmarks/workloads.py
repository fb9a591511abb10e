"""Everything that can be timed in one run. Rows that name the same job share its measurements."""

import shutil
from functools import partial
from pathlib import Path

from benchmarks import argv, tools
from benchmarks.campaigns import Campaign
from benchmarks.inputs import club
from benchmarks.inputs.logs import PACKS, write_campaign
from benchmarks.inputs.munda import write_export
from benchmarks.outputs import text_of
from benchmarks.process import expect, run
from benchmarks.sites import Site
from benchmarks.timing import Job

CYCLES = (club.USUAL_CYCLES, 10 * club.USUAL_CYCLES)
PAGES = (60, 600)


class Workloads:
    def __init__(self, scratch: Path, seed: int) -> None:
        self._scratch, self._seed = scratch, seed
        site = partial(Site, scratch=scratch, seed=seed)
        self.our_book = site(tools.SUMPTIDE, 60)
        self.material = site(tools.MATERIAL, 60)
        self.our_site = {pages: site(tools.SUMPTIDE_SITE, pages) for pages in PAGES}
        self.zensical = {pages: site(tools.ZENSICAL, pages) for pages in PAGES}
        self.hugo = site(tools.HUGO, 600)
        self.example = Campaign("the example", lambda folder: run(argv.new(folder, example=True), scratch), scratch)
        self.logs = {pack: [self._log(pack, cycles) for cycles in CYCLES] for pack in PACKS}
        self.imports = [Job(f"import, {cycles} cycles", partial(self._import, cycles)) for cycles in CYCLES]

    def bare_python(self) -> Job:
        """A new job each time, so that it runs right beside the command that it is compared with."""

        def work(job: Job) -> None:
            job.time(argv.BARE_PYTHON, self._scratch)

        return Job("bare Python", work)

    def _log(self, pack: str, cycles: int) -> Campaign:
        create = partial(write_campaign, pack=pack, cycles=cycles, seed=self._seed)
        return Campaign(f"{pack}, {cycles} cycles", create, self._scratch)

    def _import(self, cycles: int, job: Job) -> None:
        export, folder = self._scratch / f"munda-{cycles}.json", self._scratch / f"imported-{cycles}"
        write_export(export, cycles, self._seed)
        shutil.rmtree(folder, ignore_errors=True)
        job.time(argv.import_munda(export, folder), self._scratch)
        battles = text_of(folder / "cycles", "*.yaml").count("- battle:")
        expect(battles == cycles * club.BATTLES_PER_CYCLE, f"{battles} battles were imported")
