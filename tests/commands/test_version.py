"""The version that says whether a campaign's files have changed."""

import pytest

from sumptide.commands.transaction import version_of
from support import campaign, write


@pytest.mark.parametrize("name", ["rules.yml", "cycles/002.yaml", "pages/lore/deep/down.md", "private/plot.md"])
def test_a_new_file_changes_the_version(tmp_path, name):
    before = version_of(campaign(tmp_path))
    assert version_of(write(tmp_path, {name: "# Nothing"})) != before


@pytest.mark.parametrize("name", ["pages/.lore.md.swp", "pages/.obsidian/workspace.json", "site/index.html"])
def test_a_file_that_is_never_read_leaves_the_version_alone(tmp_path, name):
    before = version_of(campaign(tmp_path))
    assert version_of(write(tmp_path, {name: "x"})) == before
