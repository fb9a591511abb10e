"""The order of the club's pages, and the folders that readers see them in."""

import pytest

from sites import Document, build
from sumptide.reading.folder import Folder
from sumptide.reading.pages import read_pages
from support import campaign, write


def order(root, files):
    return [page.file.removeprefix("pages/") for page in read_pages(Folder(write(root, files)), "pages", [])]


@pytest.mark.parametrize("key", ["sidebar_position", "nav_order", "weight", "order"])
def test_front_matter_sets_the_order_and_mixes_with_numbered_names(tmp_path, key):
    placed = {"zebra.md": 1, "yak.md": 2.5, "ant.md": 10, "later/index.md": 2, "sooner/index.md": 1}
    files = {f"pages/{name}": f"---\n{key}: {n}\n---\n" for name, n in placed.items()}
    files |= dict.fromkeys(("pages/02-cat.md", "pages/bee.md", "pages/index.md", "pages/sooner/a.md"), "")
    assert order(tmp_path, files) == [
        *("index.md", "zebra.md", "02-cat.md", "yak.md", "ant.md", "bee.md"),
        *("sooner/index.md", "sooner/a.md", "later/index.md"),
    ]


def test_an_order_that_is_no_number_is_passed_over(tmp_path):
    files = {"pages/b.md": "---\norder: nan\n---\n", "pages/a.md": "+++\nweight = true\n+++\n", "pages/c.md": ""}
    assert order(tmp_path, files) == ["a.md", "b.md", "c.md"]


def test_no_id_of_a_notion_export_is_shown(tmp_path):
    export, id_ = "pages/Export-9f8e7d6c-0000-4abc-9def-0123456789ab", "fedcba98" * 4
    files = {f"{export}/Lore {id_}.md": "Words.", f"{export}/Lore {id_}/Rats {id_}.md": "Words."}
    out = build(campaign(tmp_path / "club", files), tmp_path / "out")
    texts = [Document(path).text for path in (out / "pages.html", *(out / "pages").rglob("*.html"))]
    assert all("Lore" in text and "Export" not in text and "9f8e" not in text and "fedc" not in text for text in texts)
