"""The jobs that watch memory: a long evening at the desk or with the preview, and the largest pictures."""

from functools import partial
from pathlib import Path

import pillow_heif
from PIL import Image

from benchmarks import argv
from benchmarks.campaigns import Campaign
from benchmarks.inputs.logs import add_note, change_paper
from benchmarks.process import expect, run
from benchmarks.timing import Job
from benchmarks.warm import Server, Servers

_CHANGES_OF_PAPER, _RESULTS_BETWEEN = 4, 3
_SCREENS = ("", "log", "advance", "correct?entry=3.3", "remove?entry=3.3", "print")


def at_the_desk(campaign: Campaign, servers: Servers) -> Job:
    """Record results, look at screens and make the pack. Each change of paper has the whole log read again."""

    def work(job: Job) -> None:
        folder = campaign.paired_copy("evening")
        with servers.for_a_while() as own:
            desk = own.desk(folder)
            for _ in range(_CHANGES_OF_PAPER):
                change_paper(folder)
                for _ in range(_RESULTS_BETWEEN):
                    own.send(*own.battle_form(desk, campaign))
                for screen in _SCREENS:
                    own.get(f"{desk.address}/{screen}")
                own.pack(desk)
            _weigh(job, desk)

    return Job(f"an evening at the desk, {campaign.name}", work, once=True)


def with_the_preview(campaign: Campaign, servers: Servers) -> Job:
    """Save entries, look at pages, open the pack and search. Each change of paper has the whole log read again."""

    def work(job: Job) -> None:
        folder, cycle = campaign.paired_copy("evening"), campaign.state["cycle"]
        with servers.for_a_while() as own:
            preview = own.start(partial(argv.serve, folder), folder.parent)
            for _ in range(_CHANGES_OF_PAPER):
                change_paper(folder)
                for _ in range(_RESULTS_BETWEEN):
                    own.wait_for(f"{preview.address}/cycles/{cycle}.html", add_note(folder, cycle))
                own.get(f"{preview.address}/index.html")
                own.fetch(f"{preview.address}/handouts/game-night.pdf")
            own.get(f"{preview.address}/assets/search-index.js")
            _weigh(job, preview)

    return Job(f"an evening with the preview, {campaign.name}", work, once=True)


def _weigh(job: Job, server: Server) -> None:
    server.rest()
    job.peak_bytes = server.process.memory()


def largest_picture(scratch: Path) -> Job:
    """Build the site and its PDFs with the largest picture of each kind that takes the most memory."""

    def work(job: Job) -> None:
        folder, out = scratch / "picture", scratch / "picture-output"
        run(argv.new(folder, example=False), scratch)
        for name in ("assets", "pages"):
            (folder / name).mkdir(exist_ok=True)
        _gradient((8000, 8000), "RGBA").save(folder / "assets/map.png", compress_level=1)
        _write_ten_bit_heic(folder / "assets/phone.heic", (8160, 6144), tile_size=512)
        _write_ten_bit_heic(folder / "assets/camera.heic", (6000, 4000), chroma=422)
        pictures = sorted((folder / "assets").glob("*.*"))
        (folder / "pages/large.md").write_text("# Large\n" + "".join(f"\n![]({each.name})\n" for each in pictures))
        job.watch(argv.build(folder, out, pdf=True), scratch)
        expect(all(any(out.glob(f"assets/{each.stem}.*")) for each in pictures), "a picture was not published")

    return Job("the largest pictures", work, once=True)


def _gradient(size: tuple[int, int], mode: str) -> Image.Image:
    return Image.radial_gradient("L").resize(size, Image.Resampling.NEAREST).convert(mode)


def _write_ten_bit_heic(path: Path, size: tuple[int, int], **options: int) -> None:
    levels = _gradient(size, "RGB").tobytes()
    pixels = bytearray(2 * len(levels))
    pixels[1::2] = levels
    pillow_heif.from_bytes("RGB;16", size, bytes(pixels)).save(path, enc_params={"preset": "ultrafast"}, **options)
