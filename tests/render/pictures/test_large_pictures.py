"""Pictures that take much memory. The limits are lowered here, so that small pictures stand for them."""

from base64 import b64encode
from io import BytesIO
from zipfile import ZipFile

import pillow_heif
import pytest
from PIL import Image, ImageChops

from photos import BLUE, RED, halves, is_near, photo, saved
from sumptide.model import limits
from sumptide.model.problem import Invalid, Refused
from sumptide.render.pictures import drawing, shrinking
from sumptide.render.pictures.drawing import SHOWN, clean_photo, fits_in, redrawn
from sumptide.repository.photos import without_metadata
from support import campaign, run


def ten_bit_heic():
    data = BytesIO()
    pillow_heif.from_bytes("RGB;16", (400, 300), bytes(400 * 300 * 6)).save(data)
    return data.getvalue()


def animation():
    return saved(halves(), "GIF", save_all=True, append_images=[halves().rotate(180)])


def zipped(data):
    result = BytesIO()
    with ZipFile(result, "w") as archive:
        archive.writestr("board.webp", data)
    return result.getvalue()


@pytest.mark.parametrize(
    ("limit", "make", "advice"),
    [
        ("WEB_PIXELS", lambda: photo("WEBP"), "save it as a JPEG"),
        ("WEB_PIXELS", lambda: photo("AVIF"), "save it as a JPEG"),
        ("FRAME_PIXELS", animation, "save it smaller"),
        ("TEN_BIT_PIXELS", ten_bit_heic, "export it as a JPEG"),
        ("FULL_COLOUR_PIXELS", lambda: saved(halves(), "HEIF", chroma=444), "export it as a JPEG"),
        ("FULL_COLOUR_PIXELS", lambda: saved(halves(), "JPEG", progressive=True, subsampling=0), "progressive"),
        ("FULL_COLOUR_PIXELS", lambda: saved(halves().convert("CMYK"), "JPEG", progressive=True), "progressive"),
    ],
)
def test_a_costly_kind_is_accepted_up_to_its_own_limit_and_then_refused_with_advice(monkeypatch, limit, make, advice):
    data = make()
    monkeypatch.setattr(limits, limit, 400 * 300)
    assert Image.open(BytesIO(clean_photo(data, "a")[0])).size == (400, 300)
    monkeypatch.setattr(limits, limit, 400 * 300 - 1)
    with pytest.raises(Refused, match=f"past the limit of .*{advice}"):
        clean_photo(data, "a")


def test_a_phones_usual_photos_have_none_of_the_lower_limits(monkeypatch):
    for limit in ("WEB_PIXELS", "FRAME_PIXELS", "TEN_BIT_PIXELS", "FULL_COLOUR_PIXELS"):
        monkeypatch.setattr(limits, limit, 1)
    for data in (photo("JPEG"), photo("HEIF"), saved(halves(), "JPEG", progressive=True)):
        assert clean_photo(data, "a")[1] == ".jpg"


def test_a_build_leaves_a_costly_picture_out_with_a_warning_wherever_it_is_used(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "WEB_PIXELS", 1000)
    webp = photo("WEBP")
    inline = f"data:image/webp;base64,{b64encode(webp).decode()}"
    files = {
        "pages/a.md": f"![](big.webp)\n\n[a](big.webp)\n\n![](in.svg)\n\n[b](pack.zip)\n\n![]({inline})",
        "assets/big.webp": webp,
        "assets/in.svg": f'<svg width="4" height="3"><image width="4" height="3" href="{inline}"/></svg>',
        "assets/pack.zip": zipped(webp),
        "assets/club.css": "body{background:url(big.webp)}",
    }
    root = campaign(tmp_path / "club", files, settings="map: big.webp\ntheme: {logo: big.webp, css: club.css}")
    result = run("build", root, "--no-pdf", "--out", tmp_path / "out")
    assert result.exit_code == 0
    warned = [line.partition(": warning: ")[0] for line in result.stderr.splitlines() if "past the limit" in line]
    assert {"assets/club.css:1", *(f"pages/a.md:{line}" for line in (1, 3, 5, 7, 9))} <= set(warned)
    assert any(place.startswith("campaign.yaml") for place in warned)
    assert not [path for stem in ("big", "in", "pack") for path in (tmp_path / "out/assets").glob(f"{stem}.*")]


@pytest.mark.parametrize("spoilt", [photo()[:900], photo()[:-700] + bytes(30)], ids=["no pixels", "cut short"])
def test_a_zip_with_a_damaged_photo_is_left_out_so_that_its_other_photos_tell_nothing(tmp_path, spoilt):
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        archive.writestr("good.jpg", photo())
        archive.writestr("bad.jpg", spoilt)
    root = campaign(tmp_path / "club", {"pages/a.md": "[Photos](pack.zip)", "assets/pack.zip": packed.getvalue()})
    result = run("build", root, "--no-pdf", "--out", tmp_path / "out")
    assert result.exit_code == 0
    assert "pages/a.md:1: warning: assets/pack.zip: bad.jpg, inside it" in result.stderr
    assert not list((tmp_path / "out/assets").glob("pack.*"))
    with pytest.raises(Invalid, match=r"bad\.jpg"):
        without_metadata(packed.getvalue())


def test_git_never_gets_the_metadata_of_a_picture_that_is_too_large_to_clean(monkeypatch):
    monkeypatch.setattr(limits, "WEB_PIXELS", 1000)
    for data in (photo("WEBP"), zipped(photo("WEBP"))):
        with pytest.raises(Invalid, match="past the limit"):
            without_metadata(data)


@pytest.mark.parametrize("kind", ["HEIF", "PNG"])
def test_the_ways_that_spare_memory_make_the_same_copy(monkeypatch, kind):
    data = photo(kind, (410, 301), orientation=6)
    usual = redrawn(data, (200,))
    monkeypatch.setattr(drawing, "_LARGE_HEIC", 0)
    monkeypatch.setattr(shrinking, "_LARGE_SOURCE", 0)
    monkeypatch.setattr(shrinking, "_LARGE_COPY", 0)
    assert redrawn(data, (200,)) == usual


def test_a_large_heic_is_read_in_bands_without_seams(monkeypatch):
    data = saved(Image.effect_mandelbrot((701, 533), (-2, -1, 1, 1), 50).convert("RGB"), "HEIF")
    whole = shrinking.shrunk(Image.open(BytesIO(data)), 300, "RGB")
    monkeypatch.setattr(shrinking, "_BAND_PIXELS", 20_000)
    banded = shrinking.shrunk(shrinking.DecodedHeic(data), 300, "RGB")
    assert ImageChops.difference(whole, banded).convert("L").getextrema()[1] <= 2


def test_a_jpeg_with_too_many_pixels_is_decoded_at_half_its_size(monkeypatch):
    monkeypatch.setattr(drawing, "_JPEG_PIXELS", 400 * 300 - 1)
    image = Image.open(BytesIO(redrawn(photo(), SHOWN).copies[0].data))
    assert image.size == (200, 150) and is_near(image.getpixel((9, 9)), RED) and is_near(image.getpixel((190, 9)), BLUE)


def test_only_a_picture_that_is_sure_to_be_cheap_is_made_beside_others():
    room = 400 * 300 * 12
    assert fits_in(room, photo("JPEG"), SHOWN[0])
    holds_a_bitmap = b'<svg><image href="data:image/png;base64,AAAA"/></svg>'
    assert not any(fits_in(room, data, SHOWN[0]) for data in (photo("WEBP"), animation(), holds_a_bitmap))
