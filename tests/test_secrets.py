"""Nothing private is in any byte that a public build writes or publishes."""

import re
import struct
import subprocess
from base64 import b64decode, b64encode
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from pypdf import PdfReader
from pypdf.generic import StreamObject

from photos import LATITUDE, PLANTED, exif, halves, photo, saved
from sites import Document, build, tree
from sumptide.repository.public import PublicFiles
from support import campaign, run, write

SECRET = "Zanzibar"
COMMENTS = f"<!-- {SECRET} --> %%{SECRET}%% {{/* {SECRET} */}}"
HIDDEN = {
    "pages/draft.md": "---\ntitle: Later\ndraft: true\n---\n",
    "pages/notes/typed.md": "\n---\n# mine\ndate created: 2026-03-07\nPrivate: Yes\n...\n",
    "pages/obsidian.md": "---\r\npublish: false\r\n---\r\n",
    "pages/hugo.md": "+++\ndraft = true\n+++\n",
    "pages/private/plot.md": "",
    "pages/lore/Private/more.md": "",
    "pages/drafts/idea.md": "",
    "private/notes.md": "",
}
WAYS_IN = """
[a](draft.md) [[draft]] ![[plot]] [a](/docs/private/plot) [a](../private/notes.md#x) [[Later]] [a](PRIVATE/plot.md)
![](private/lair.svg) ![[lair.svg]] <img src="../private/den.svg"> [a](den.svg) [a](_notes.txt) [a](private/list.txt)
[a](../gm/assets/copy.txt)
"""


def zipped(files):
    data = BytesIO()
    with ZipFile(data, "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def plant(root):
    jpeg = photo()
    inline = f"data:image/jpeg;base64,{b64encode(jpeg).decode()}"
    drawing = f"""<svg xmlns="http://www.w3.org/2000/svg" xmlns:i="http://example.org/i"
        i:file="{SECRET}" width="9" height="9">
        <!-- {SECRET} --><metadata>{SECRET}</metadata><style>/* {SECRET} */ @import "https://example.org/{SECRET}";</style>
        <image href="{inline}" width="9" height="9" data-name="{SECRET}"/></svg>"""
    words = f'<svg xmlns="http://www.w3.org/2000/svg" width="99" height="9"><text y="9">{SECRET}</text></svg>'
    shown = {
        f"assets/{kind}.{kind[:4].lower()}": photo(kind) for kind in ("JPEG", "PNG", "WEBP", "HEIF", "AVIF", "GIF")
    }
    shown |= {
        "assets/moving.gif": saved(halves(), "GIF", save_all=True, append_images=[halves().rotate(9)], comment=PLANTED),
        "assets/drawing.svg": drawing,
    }
    downloads = {
        "assets/renamed.txt": jpeg,
        "assets/album.zip": zipped({"a.jpg": jpeg, "b.txt": "Plain words"}),
        "assets/sheet.pdf": saved(halves(), "PDF", exif=exif()),
    }
    page = " ".join([*(f"![]({name}) [a]({name})" for name in shown), *(f"[a]({name})" for name in downloads)])
    files = {
        **shown,
        **downloads,
        **{name: f"{front}# {SECRET}\n\n![](lair.svg)".encode() for name, front in HIDDEN.items()},
        **dict.fromkeys(("pages/private/lair.svg", "private/den.svg"), words),
        **dict.fromkeys(
            ("pages/_notes.txt", "assets/private/list.txt", "gm/assets/copy.txt", "gm/.sumptide/x"), SECRET
        ),
        "pages/a.md": f"# Night {COMMENTS}\n\n{page}\n\n<!--\n\n![](den.svg) {SECRET}\n\n-->{WAYS_IN}",
        "pages/docs.md": f"![][one]\n\n[one]: <{inline}>",
        "assets/club.css": f"/* {SECRET} */ h1 {{ background: url(JPEG.jpeg), url({inline}) }}",
        "gangs.yaml": f'- {{name: Gutter Choir, text: "Loud. {COMMENTS}"}}\n- Iron Eels\n- Ash Widows',
        "territories.yaml": f'- {{name: Weir, zone: Sump, text: "a {COMMENTS}", boon: "b {COMMENTS}"}}',
        "rules.yaml": f'effects: {{Bad Air: {{text: "Choke. {COMMENTS}"}}}}',
        1: f"""
            - note: "Calm. {COMMENTS}"
            - {{battle: Raid, gangs: [Iron Eels, Ash Widows], winner: draw, report: "![](JPEG.jpeg) {COMMENTS}"}}
            - {{challenge: Escape the Pit!, gangs: [Iron Eels, Gutter Choir], at: Weir}}
            - {{amend: "Worse. {COMMENTS}", rules: {{effects: {{Bad Air: {{text: "Rage. {COMMENTS}"}}}}}}}}
        """,
    }
    settings = f"""
        url: https://example.org/
        starts: 2026-03-07
        tagline: "Wet. {COMMENTS}"
        theme: {{logo: assets/HEIF.heif, css: assets/club.css}}
    """
    return campaign(root, files, settings=settings)


def layers(data):
    """The bytes, and all that is packed or encoded inside them."""
    yield data
    if data.startswith(b"PK"):
        with ZipFile(BytesIO(data)) as archive:
            yield from (layer for name in archive.namelist() for layer in layers(archive.read(name)))
    elif b"%PDF-" in data:
        reader = PdfReader(BytesIO(data[data.index(b"%PDF-") :]))
        yield from (page.extract_text().encode() for page in reader.pages)
        objects = (reader.get_object(n) for n in reader.xref.get(0, ()) if n)
        yield from (each.get_data() for each in objects if isinstance(each, StreamObject))
    yield from (b64decode(packed + b"==") for packed in re.findall(rb"base64,([\w+/]{40,})", data))


def leaks(files):
    position = [b"".join(struct.pack(f"{order}II", part, 1) for part in LATITUDE) for order in "<>"]
    signs = [SECRET.lower().encode(), PLANTED.lower(), *(each.lower() for each in position)]
    return sorted(
        name for name, data in files.items() if any(s in each.lower() for each in layers(data) for s in signs)
    )


@pytest.fixture
def club(tmp_path):
    return plant(tmp_path / "club")


def test_the_search_finds_what_was_planted(club):
    files = tree(club)
    assert set(files) - set(leaks(files)) == set()
    assert any(struct.pack(f"{order}IIII", 51, 1, 47, 1) in photo() for order in "<>")


def test_no_byte_of_the_site_its_cache_or_the_posts_holds_a_position_or_a_secret(club, tmp_path):
    out = build(club, tmp_path / "out", pdf=True)
    said = {str(options): run("status", club, *options).stdout_bytes for options in ([], ["--json"], ["--markdown"])}
    assert all(said.values()) and leaks(tree(out) | said) == []
    assert [tag for tag, _ in Document(out / "pages/a.html").tags].count("img") == 9
    [album], [sheet] = out.glob("assets/album.*"), out.glob("assets/sheet.*")
    assert b"Plain words" in list(layers(album.read_bytes())) and PdfReader(sheet).pages[0].images[0].image.size == (
        400,
        300,
    )


@pytest.mark.needs("git")
def test_nor_does_the_published_branch(club, tmp_path, monkeypatch):
    def git(*args):
        return subprocess.run(["git", *map(str, args)], check=True, capture_output=True).stdout

    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(write(tmp_path, {"gitconfig": ""}) / "gitconfig"))
    remote = tmp_path / "remote.git"
    git("init", "--bare", remote)
    git("init", club)
    git("-C", club, "remote", "add", "origin", remote)
    result = run("publish", club, "--no-pdf")
    assert result.exit_code == 0, result.stderr
    names = git("-C", remote, "ls-tree", "-r", "--name-only", "gh-pages").decode().splitlines()
    assert "pages/a.html" in names
    assert leaks({name: git("-C", remote, "show", f"gh-pages:{name}") for name in names}) == []


def test_a_page_that_becomes_a_draft_leaves_the_site_and_its_cache(tmp_path):
    root = campaign(tmp_path / "club", {"pages/a.md": f"{SECRET} ![](a.jpg)", "assets/a.jpg": photo()})
    assert leaks(tree(build(root, tmp_path / "out")))
    write(root, {"pages/a.md": f"---\ndraft: yes\n---\n{SECRET} ![](a.jpg)"})
    files = tree(build(root, tmp_path / "out"))
    assert leaks(files) == [] and not any(name.endswith(".jpg") for name in files)


def test_the_arbitrator_sees_every_draft(club, tmp_path):
    out = build(club, tmp_path / "out", "--arbitrator")
    pages = [
        path for path in out.rglob("*.html") if f"{SECRET}</h1>" in path.read_text("utf-8") or path.stem == "draft"
    ]
    assert len(pages) == len(HIDDEN) and all("For the Arbitrator only" in Document(path).main for path in pages)
    assert list(out.glob("assets/lair.*.svg"))
    assert list(filter(PublicFiles(club).allows, [*HIDDEN, "pages/a.md"])) == ["pages/a.md"]
