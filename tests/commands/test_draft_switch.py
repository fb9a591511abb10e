"""The draft marker, kept apart from a page's text."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sumptide.commands.setup.draft_switch import marked, unmarked
from sumptide.reading.front_matter import front_matter


@pytest.mark.parametrize(
    ("stored", "shown"),
    [
        ("---\ndraft: true\n---\n# A\n", "# A\n"),
        ("---\npublish: false\ntitle: A\n---\nText\n", "---\ntitle: A\n---\nText\n"),
        ("---\n  status: draft\n  tags:\n    - draft: x\n---\n", "---\n  tags:\n    - draft: x\n---\n"),
        ("---\n# Ask Jo first\nPrivate:\n- yes\n---\nText\n", "Text\n"),
        ("+++\ndraft = true\n+++\nText\n", "Text\n"),
        ('+++\ndraft = true\ntitle = "A"\n+++\nText\n', '+++\ntitle = "A"\n+++\nText\n'),
    ],
)
def test_the_text_has_no_marker_and_a_draft_keeps_the_one_that_it_had(stored, shown):
    assert unmarked(stored).text == shown
    assert marked(shown, draft=True, stored=stored) == stored
    public = marked(shown, draft=False, stored=stored)
    assert not front_matter(public).hides and unmarked(public).text == shown


def test_a_marker_that_is_typed_into_a_public_page_hides_it():
    assert front_matter(marked("---\nsecret: yes\n---\nText", draft=False, stored="---\npublish: true\n---\n")).hides


def test_lines_of_the_file_are_found_in_the_text():
    page = unmarked("---\ndraft: true\ntitle: A\n---\nText")
    assert [page.line_of(line) for line in (0, 1, 3, 5)] == [0, 1, 2, 4]


LINES = ("---", "+++", "...", "", "# A", "![](a.jpg)", "draft: false", "draft = false", "publish: true", "title: A")
LINES += ("  title: A", "- a", "a: [", '"draft": no', "status: done", "[params]", "<!--", "Words here.")
PAGES = st.lists(st.sampled_from(LINES), max_size=8).map("\n".join)


@settings(max_examples=600, derandomize=True, database=None, deadline=None)
@given(PAGES, PAGES)
def test_no_text_makes_a_draft_public(typed, stored):
    assert front_matter(marked(typed, draft=True, stored=stored)).hides
