"""The one way that pictures go, for pages, logos and downloads."""

import struct
import subprocess
import sys
import zlib
from base64 import b64encode
from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageCms, ImageDraw, ImageSequence

from photos import BLUE, PLANTED, RED, halves, is_near, photo, saved
from sites import Document, build, tree
from sumptide.checking import context_for, problems_of
from sumptide.load import load_with_problems
from sumptide.model import limits
from sumptide.model.problem import Refused
from sumptide.reading.pictures import has_metadata
from sumptide.render.medium import Medium
from sumptide.render.pictures import drawing as pictures
from sumptide.render.pictures import shrinking
from sumptide.render.pictures.drawing import SHOWN, clean_photo, redrawn
from support import campaign, run, write

KINDS = ["JPEG", "PNG", "WEBP", "HEIF", "AVIF"]


def cleaned(data):
    return Image.open(BytesIO(clean_photo(data, "a")[0]))


def images(path):
    return [attrs for tag, attrs in Document(path).tags if tag == "img"]


@pytest.mark.parametrize("kind", KINDS)
def test_a_photo_comes_out_upright_and_bare(kind):
    original = photo(kind, orientation=6)
    data, _ = clean_photo(original, "a")
    image = Image.open(BytesIO(data)).convert("RGB")
    assert image.size == (300, 400)
    assert is_near(image.getpixel((150, 20)), RED) and is_near(image.getpixel((150, 380)), BLUE)
    assert (has_metadata(original), has_metadata(data), PLANTED in data) == (True, False, False)


def test_colours_are_kept_whatever_they_were_stored_as():
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = profile.replace(b"rXYZ", b"----").replace(b"bXYZ", b"rXYZ").replace(b"----", b"bXYZ")
    assert is_near(cleaned(saved(halves(), "JPEG", icc_profile=swapped)).getpixel((9, 9)), BLUE)
    assert is_near(cleaned(saved(halves().convert("CMYK"), "JPEG")).getpixel((9, 9)), RED)
    assert is_near(cleaned(saved(Image.new("I;16", (9, 9), 0x8080))).getpixel((1, 1)), (128,) * 3)
    assert cleaned(saved(Image.new("P", (9, 9)), "GIF", transparency=0)).getpixel((1, 1))[3] == 0


@pytest.mark.parametrize("kind", ["GIF", "PNG", "WEBP"])
def test_an_animation_still_moves(kind):
    first, second = (Image.new("RGB", (20, 20), colour) for colour in (RED, BLUE))
    image = cleaned(saved(first, kind, save_all=True, append_images=[second], duration=[70, 200], loop=0))
    frames = [
        (frame.convert("RGB").getpixel((5, 5)), frame.info["duration"]) for frame in ImageSequence.Iterator(image)
    ]
    assert [time for _, time in frames] == [70, 200] and is_near(frames[1][0], BLUE) and image.info["loop"] == 0


def png_that_claims(width, height):
    data = saved(halves((8, 8)))
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a picture"),
        (b"<!doctype html><p>Not found", "not a picture"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic" + bytes(100), "not a picture"),
        (photo()[:-900], "cut short"),
        (photo("PNG")[:-200], "cut short"),
        (photo("HEIF")[:-50], "picture"),
        (png_that_claims(9000, 9000), "limit of 64 million"),
        (png_that_claims(90_000, 90_000), "limit of 64 million"),
    ],
    ids=range(8),
)
def test_what_cannot_be_shown_is_an_error_under_its_own_name(tmp_path, data, cause):
    result = run("check", campaign(tmp_path, {"pages/a.md": "![](IMG 1.jpg)", "assets/IMG 1.jpg": data}))
    assert (
        result.exit_code == 1
        and result.stderr.startswith("pages/a.md:1: assets/IMG 1.jpg: ")
        and cause in result.stderr
    )
    with pytest.raises(Refused, match=f"as typed: .*{cause}"):
        clean_photo(data, "as typed")


def test_a_change_is_checked_with_its_new_photo_before_either_is_written(tmp_path):
    root, note = campaign(tmp_path), {"cycles/001.yaml": '- note: "![](assets/new/a.jpg)"'}
    assert problems_of(load_with_problems(root, note | {"assets/new/a.jpg": photo()})) == []
    assert [each.warning for each in problems_of(load_with_problems(root, note | {"assets/new/a.jpg": b"no"}))] == [
        False
    ]


def test_photos_are_scaled_lazy_and_side_by_side_and_are_made_only_once(tmp_path, monkeypatch):
    report = "Close.\n\n    ![One](a.heic)\n\n    ![](b.jpg)\n    ![](b.jpg)"
    files = {
        1: f"- battle: Raid\n  gangs: [Iron Eels, Ash Widows]\n  winner: draw\n  report: |\n    {report}",
        "assets/a.heic": photo("HEIF"),
        "assets/b.jpg": photo(size=(4032, 3024), orientation=8),
    }
    root, out = campaign(tmp_path / "club", files), tmp_path / "out"
    page = build(root, out) / "cycles/1.html"
    _, large, _ = images(page)
    assert (large["width"], large["height"], large["loading"]) == ("1200", "1600", "lazy")
    sizes = [each.split() for each in large["srcset"].split(",")]
    assert [(Image.open(BytesIO((page.parent / url).read_bytes())).width, w) for url, w in sizes] == [
        (480, "480w"),
        (1200, "1200w"),
    ]
    html = page.read_text("utf-8")
    assert html.count('class="gallery"') == 1 and f'<a class="zoom" href="{sizes[1][0]}"' in html
    before = tree(out)
    with monkeypatch.context() as patch:
        patch.setattr(pictures, "redrawn", None)
        assert tree(build(root, out)) == before
    for path in (out / ".sumptide/cache/assets").iterdir():
        path.write_bytes(b"torn")
    assert tree(build(root, out)) == before
    write(root, {"assets/b.jpg": photo()})
    assert not (build(root, out) / "cycles" / sizes[1][0]).exists()


def test_the_clubs_map_is_checked_and_sized_like_any_picture(tmp_path):
    root = campaign(tmp_path, {"assets/Hive.jpg": photo(size=(2000, 1500))}, settings="map: hive.jpg")
    context = context_for(load_with_problems(root))
    site, paper = (
        Medium(context, str, embeds=embeds).env.from_string("{{ picture(context.map, 'Map') }}")
        for embeds in (False, True)
    )
    assert " 640w," in site.render() and f'src="{context.map.address}"' in paper.render()
    write(root, {"assets/Hive.jpg": b"no"})
    assert [str(each.place) for each in problems_of(load_with_problems(root))] == ["campaign.yaml:3"]


def test_a_large_map_keeps_its_small_print_and_a_panorama_its_height():
    assert redrawn(saved(halves((3000, 2000))), SHOWN).copies[0][1:] == (".png", 3000, 2000)
    assert redrawn(saved(halves((6000, 1000)), "JPEG"), SHOWN).copies[0][1:] == (".jpg", 5400, 900)


def ring(colour):
    image = Image.new("RGBA", (900, 900))
    ImageDraw.Draw(image).ellipse((50, 50, 850, 850), outline=colour, width=3)
    return saved(image)


@pytest.mark.parametrize(
    ("data", "ground"),
    [
        (ring("black"), "light"),
        (ring("white"), "dark"),
        (ring("#3a9a5c"), ""),
        (
            b'<svg viewBox="0 0 90 40"><circle r="25" fill="orange"/><text x="40" y="25">Club</text></svg>',
            "light",
        ),
        (b'<svg width="9" height="9"><style>path{fill:#fff}</style><path d="M0 0h9L0 9z"/></svg>', "dark"),
        (saved(Image.new("RGB", (9, 9))), ""),
    ],
    ids=range(6),
)
def test_a_see_through_picture_is_given_the_ground_that_it_needs(data, ground):
    assert redrawn(data, SHOWN).ground == ground


def test_the_link_preview_is_a_raster_that_follows_the_cycle(tmp_path):
    files = {"assets/a.svg": '<svg width="9" height="9"><path d="M0 0h9v9H0z" fill="#dc1e1e"/></svg>'}
    root = campaign(tmp_path / "club", files, settings="url: https://example.org/a/\ntheme: {logo: a.svg}")

    def preview():
        out = build(root, tmp_path / "out")
        [url] = [each["content"] for _, each in Document(out / "index.html").tags if each.get("property") == "og:image"]
        return Image.open(BytesIO((out / url.removeprefix("https://example.org/a/")).read_bytes()))

    first = preview()
    write(root, {2: ""})
    assert (first.format, first.size) == ("PNG", (1200, 630)) and is_near(first.getpixel((1000, 200)), RED)
    assert preview().tobytes() != first.tobytes()


def test_a_cameras_hif_is_shown(tmp_path):
    root = campaign(tmp_path / "club", {"pages/a.md": "![](DSCF0001.HIF)", "assets/DSCF0001.HIF": photo("HEIF")})
    assert [each["src"][-4:] for each in images(build(root, tmp_path / "out") / "pages/a.html")] == [".jpg"]


def test_a_phones_largest_heic_is_told_what_to_do_on_the_phone(monkeypatch):
    monkeypatch.setattr(limits, "PIXELS", 1000)
    with pytest.raises(Refused, match=r"past the limit .* on the phone, share or export it as a JPEG"):
        clean_photo(photo("HEIF"), "a.heic")


def drawing_with(address):
    return f'<svg width="40" height="30"><image width="40" height="30" href="{address}"/></svg>'


@pytest.mark.parametrize("kind", ["image/png", "img/png", "application/octet-stream", ""])
def test_a_bitmap_inside_a_drawing_is_shown_and_cleaned_whatever_its_type_is_called(kind):
    original = b64encode(photo("PNG"))
    [copy] = redrawn(drawing_with(f"data:{kind};base64,{original.decode()}").encode(), SHOWN).copies
    assert original not in copy.data and is_near(pictures.as_raster(copy.data, 40).getpixel((5, 5)), RED)


def test_a_bitmap_that_a_drawing_links_to_is_named_in_a_warning(tmp_path):
    files = {"pages/a.md": "![](map.svg)", "assets/map.svg": drawing_with("file:///C:/Users/Jo/old%20scan.png")}
    [warning] = run(
        "build", campaign(tmp_path / "club", files), "--no-pdf", "--out", tmp_path / "out"
    ).stderr.splitlines()
    assert warning.startswith('pages/a.md:1: warning: assets/map.svg: this drawing is shown without "old scan.png"')
    assert b"Users" not in next((tmp_path / "out/assets").glob("map.*")).read_bytes()


@pytest.mark.parametrize("mode", ["RGB", "RGBA"])
def test_shrinking_in_bands_leaves_no_seams(monkeypatch, mode):
    source = Image.effect_mandelbrot((701, 533), (-2, -1, 1, 1), 50).convert(mode)
    whole = shrinking.shrunk(source, 300, mode)
    monkeypatch.setattr(shrinking, "_BAND_PIXELS", 20_000)
    assert ImageChops.difference(whole, shrinking.shrunk(source, 300, mode)).convert("L").getextrema()[1] <= 2


@pytest.mark.skipif(sys.platform != "linux", reason="It reads the peak of memory from /proc.")
def test_the_largest_png_is_made_in_under_500_mb(tmp_path):
    data = png_that_claims(8000, 8000).replace(b"\x08\x02\0\0\0", b"\x08\x06\0\0\0", 1)
    packer = zlib.compressobj(1)
    pixels = (
        b"IDAT" + b"".join(packer.compress(b"\0" + b"\x10\x20\x30\x80" * 8000) for _ in range(8000)) + packer.flush()
    )
    chunks = (data[12:29], pixels, b"IEND")
    png = data[:8] + b"".join(
        struct.pack(">I", len(each) - 4) + each + struct.pack(">I", zlib.crc32(each)) for each in chunks
    )
    root = campaign(tmp_path / "club", {"pages/a.md": "![](a.png)", "assets/a.png": png})
    script = (
        "import sys, pathlib, sumptide.cli; sumptide.cli.sumptide(sys.argv[1:], standalone_mode=False); "
        "print(pathlib.Path('/proc/self/status').read_text())"
    )
    command = [sys.executable, "-c", script, "build", root, "--no-pdf", "--out", tmp_path / "out"]
    status = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    assert int(status.partition("VmHWM:")[2].split()[0]) * 1024 < 500_000_000
    assert images(tmp_path / "out/pages/a.html")[0]["width"] == "4096"
