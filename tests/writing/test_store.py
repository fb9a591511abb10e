"""The cache: large files are made once, and nothing stale or altered stays in it."""

import os
import shutil
import time

import pytest

from sites import build, tree
from sumptide.writing.memory import MemoryOutput
from sumptide.writing.output import Output
from sumptide.writing.ownership import name_with_digest
from support import campaign, write

LARGE = b"pixels" * 1000
ADDRESS = "assets/" + name_with_digest("photo", ".jpg", LARGE)


def rebuilt(output):
    """Whether the large file had to be made, and what changed."""
    stored = output.store.get_file("pictures", "key")
    files = {ADDRESS: stored or output.store.put_file("pictures", "key", LARGE)}
    return not stored, output.replace(files, receipt=("input", [])).changed


def test_a_large_file_is_made_once_keeps_its_true_time_and_is_still_known_in_a_copy_of_the_folder(tmp_path):
    out = tmp_path / "out"
    assert rebuilt(Output(out)) == (True, [ADDRESS])
    assert (out / ADDRESS).read_bytes() == LARGE and time.time() - (out / ADDRESS).stat().st_mtime < 600
    for folder in (out, shutil.copytree(out, tmp_path / "copy", copy_function=shutil.copyfile)):
        assert rebuilt(Output(folder)) == (False, []) and Output(folder).unchanged("input")


@pytest.mark.parametrize(
    ("damaged", "result"), [(ADDRESS, (False, [ADDRESS])), (".sumptide/cache/pictures/key", (True, []))]
)
def test_a_large_file_that_was_altered_is_mended(tmp_path, damaged, result):
    rebuilt(Output(tmp_path))
    whole, before = tree(tmp_path), (tmp_path / damaged).stat()
    (tmp_path / damaged).write_bytes(LARGE.upper())
    os.utime(tmp_path / damaged, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert rebuilt(Output(tmp_path)) == result and tree(tmp_path) == whole


def test_a_link_in_the_cache_is_not_written_through(tmp_path):
    theirs = write(tmp_path / "theirs", {"key": b"mine"})
    (tmp_path / "out/.sumptide/cache").mkdir(parents=True)
    (tmp_path / "out/.sumptide/cache/pictures").symlink_to(theirs)
    rebuilt(Output(tmp_path / "out"))
    assert tree(theirs) == {"key": b"mine"} and (tmp_path / "out" / ADDRESS).read_bytes() == LARGE


@pytest.mark.parametrize("on_disk", [True, False])
def test_a_preview_remembers_what_the_last_build_used_and_no_more(tmp_path, on_disk):
    output = MemoryOutput(tmp_path if on_disk else None)
    assert [rebuilt(output), rebuilt(output)] == [(True, [ADDRESS]), (False, [])]
    assert bool(tree(tmp_path)) == on_disk
    assert output.replace({}).removed == [ADDRESS] and not tree(tmp_path)
    assert rebuilt(output) == (True, [ADDRESS])


@pytest.mark.parametrize("left", ["cache/pdfs/old", "cache/old folder/old", "cache/old", "stage/1"])
def test_what_an_earlier_or_killed_build_left_does_not_pass_for_unchanged(tmp_path, left):
    rebuilt(Output(tmp_path))
    whole = tree(tmp_path)
    write(tmp_path, {f".sumptide/{left}": b"Hushword"})
    assert Output(tmp_path).unchanged("input") is None
    rebuilt(Output(tmp_path))
    assert tree(tmp_path) == whole


def test_a_page_that_has_become_a_draft_leaves_no_trace(tmp_path):
    club = campaign(tmp_path / "club", {"pages/a.md": "# Hushword", "pages/b.md": "# News\n\nHushword"})
    out = build(club, tmp_path / "out", pdf=True)
    write(club, {"pages/a.md": "---\ndraft: true\n---\n# Hushword", "pages/b.md": "# News\n\n<!-- Hushword -->"})
    left = tree(build(club, out))
    assert not any(b"hushword" in data.lower() or b"%PDF" in data for data in left.values())
    assert left == tree(build(club, tmp_path / "cold"))
