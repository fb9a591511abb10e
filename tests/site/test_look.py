"""A club's logo, colours and Markdown as a browser and a printer show them."""

import re
from io import BytesIO

import pypdfium2
import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image

from handout_support import context_of, lay_out, printed
from photos import photo
from sites import build, hosted, tab
from sumptide.handouts.paper.book import Book
from sumptide.render.colours import contrast
from support import campaign

LOGO = '<svg width="90" height="90"><circle cx="45" cy="45" r="30" fill="{}"/></svg>'
PAGE = """
    # Night

    - [ ] Paint[^1]

    > [!WARNING]
    > Wet.

    <details><summary>End</summary>It floods.</details>

    ![](a.jpg) ![](a.jpg) ![](a.jpg)

    ![Map](logo.svg)

    [^1]: Soon.
"""


def club(root, logo="black", theme="accent: navy"):
    files = {"assets/logo.svg": LOGO.format(logo), "assets/a.jpg": photo(size=(2000, 1500)), "pages/a.md": PAGE}
    return campaign(root, files, settings=f"theme: {{logo: logo.svg, {theme}}}")


def colour(image, across, down):
    return "#" + bytes(image.convert("RGB").getpixel((int(across * image.width), int(down * image.height)))).hex()


def disc_contrast(image):
    return contrast(colour(image, 0.5, 0.5), colour(image, 0.5, 0.14))


@pytest.mark.parametrize(
    ("logo", "theme", "scheme"),
    [("black", "accent: navy", "dark"), ("white", "accent: white, banner: white", "light")],
)
def test_a_logo_a_line_map_and_an_accent_show_in_any_theme(browser, tmp_path, logo, theme, scheme):
    out = build(club(tmp_path / "club", logo, theme), tmp_path / "out")
    with hosted(out) as base, tab(browser, base, color_scheme=scheme) as page:
        page.goto(f"{base}pages/a.html")
        for picture in (".brand img", "img[alt=Map]"):
            assert disc_contrast(Image.open(BytesIO(page.locator(picture).screenshot()))) > 10
        accent, ground = page.evaluate(
            "['--accent', '--panel'].map(name => getComputedStyle(document.body).getPropertyValue(name))"
        )
        assert contrast(accent, ground) >= (3 if scheme == "dark" else 1.4)
        assert Axe().run(page, options={"preload": False}).response["violations"] == []
        assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_a_tap_enlarges_a_photo_without_any_script(browser, tmp_path):
    out = build(club(tmp_path / "club"), tmp_path / "out")
    with hosted(out) as base, tab(browser, base, java_script_enabled=False) as page:
        page.goto(f"{base}pages/a.html")
        first, second, _ = (each.bounding_box() for each in page.locator(".gallery img").all())
        assert first["y"] == second["y"]
        (out / "favicon.ico").touch()
        page.locator(".gallery a").first.click()
        page.wait_for_url("**/*.jpg")
        assert Image.open(BytesIO((out / page.url.removeprefix(base)).read_bytes())).size == (1600, 1200)


def test_the_menu_opens_in_a_browser_without_popovers(browser, tmp_path):
    with hosted(build(campaign(tmp_path / "club"), tmp_path / "out")) as base, tab(browser, base) as page:
        page.add_init_script("delete HTMLElement.prototype.popover")
        page.goto(base)
        menu = page.locator("#_menu")
        menu.evaluate("menu => menu.removeAttribute('popover')")
        assert not menu.is_visible()
        page.get_by_role("button", name="Menu").click()
        assert 0 < menu.bounding_box()["y"] < 740
        page.mouse.click(5, 62)
        assert not menu.is_visible()


@pytest.mark.parametrize(("logo", "ink"), [("white", "low"), ("white", "full"), ("black", "full")])
def test_a_logo_shows_on_the_cover(tmp_path, logo, ink):
    cover = Book(context_of(club(tmp_path, logo), ink=ink)).cover
    # All else on the cover is put out of sight, so that what is left is the logo against its ground.
    alone = "<style>.plate p, .picture, .stripe, .imprint { visibility: hidden }</style></head>"
    with pypdfium2.PdfDocument(lay_out(cover.html.replace("</head>", alone), cover.files)) as document:
        page = document[0].render().to_pil().convert("L")
    row = page.crop((page.width // 2, 140, page.width - 45, 141)).tobytes()
    shades = re.sub(r"(.)\1+", r"\1", "".join("w" if level > 128 else "k" for level in row))
    assert {"white": "kwk", "black": "wkw"}[logo] in shades


def test_a_table_in_a_rule_is_as_wide_on_paper_as_its_words(tmp_path):
    rule = "Roll.\\n\\n| D3 | Contents |\\n|---|---|\\n| 1 | A rusty wrench and some rope |"
    files = {"scenarios/crates.yaml": f'name: Crates\nrules:\n  Open a crate: {{text: "{rule}"}}'}
    [page] = printed(context_of(campaign(tmp_path, files)), "scenario-crates").pages
    assert "A rusty wrench and some rope" in [run[4] for run in page.runs]


def test_the_font_has_its_licence_and_a_redirect_is_valid(tmp_path):
    root = campaign(tmp_path / "club", {"gangs.yaml": "- {name: Eels, aka: Old Eels}"})
    out = build(root, tmp_path / "out")
    [licence] = out.glob("assets/russo-one-licence.*.txt")
    assert "open font license" in licence.read_text("utf-8").lower()
    assert 'content="0; url=../gangs/eels.html"' in (out / "gangs/old-eels.html").read_text("utf-8")
