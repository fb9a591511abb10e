"""The club's pages and drawings, as the rulebook shows them."""

from io import BytesIO

import pytest
from pypdf import PdfReader

from photos import BLUE, RED, is_near
from sumptide.checking import context_for
from sumptide.handouts.pdf.maker import PdfMaker
from sumptide.load import load
from support import campaign

pytestmark = pytest.mark.needs("pango")
OPENING = '<svg xmlns="http://www.w3.org/2000/svg" width="40mm" height="20mm" viewBox="0 0 40 20">'
MASKED = f"""{OPENING}<mask id="m" style="mask-type:alpha"><rect width="30" height="20"/></mask>
    <linearGradient id="g"><stop stop-color="rgb{RED}"/><stop offset=".7" stop-color="rgb{BLUE}"/></linearGradient>
    <rect width="40" height="20" fill="url(#g)" mask="url(#m)"/></svg>"""
FILES = {
    "pages/badges.md": "# Badges\n\n![Masked](masked.svg) ![Plain](plain.svg) ![Linking](linking.svg)",
    "pages/stub.md": "# Yet to be written\n\n<!-- Soon -->",
    "assets/masked.svg": MASKED,
    "assets/plain.svg": f'{OPENING}<text y="9" font-size="5">Lettering</text></svg>',
    "assets/linking.svg": f'{OPENING}<image href="scan.png" width="9" height="9"/></svg>',
}


@pytest.fixture(scope="module")
def pages(tmp_path_factory):
    root = tmp_path_factory.mktemp("club")
    campaign(root, FILES | {"ours/pack.yaml": "name: Ours"}, rules="ours")
    maker = PdfMaker(context_for(load(root)), only={"rulebook"})
    made = maker.run(lambda *_: None)
    assert maker.warnings == []
    return PdfReader(BytesIO(made["handouts/rulebook.pdf"])).pages


def test_a_drawing_with_a_mask_and_a_gradient_keeps_them_and_a_plain_one_stays_sharp(pages):
    [image] = (each.image.convert("RGBA") for each in pages[-1].images)
    left, right, masked = (image.getpixel((int(image.width * at), image.height // 2)) for at in (0.01, 0.72, 0.9))
    assert is_near(left, RED) and is_near(right, BLUE) and masked[3] == 0
    assert "Lettering" in pages[-1].extract_text()


def test_a_page_with_only_a_title_is_left_off_the_paper(pages):
    text = "".join(page.extract_text() for page in pages).lower()
    assert "badges" in text and "yet to be written" not in text
