"""Markdown as other programs write it."""

import re
from base64 import b64encode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from photos import halves, saved
from sites import Document, broken_links, build
from sumptide.model import limits
from sumptide.render.markdown import dialects
from sumptide.render.markdown.conversion import convert
from sumptide.render.markdown.marked import BLOCK, INLINE, LINK, PAGE
from sumptide.render.markdown.mentions import Mentions
from sumptide.render.markdown.prose import plain_text
from support import campaign, run


def marked(text, mode=PAGE):
    return convert(text, mode, Mentions(["Iron Eels"]))


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("| a |\n|---|\n| one<br>two<BR/>three |", "<td>one<br>two<br>three</td>"),
        ("<b>a *b*</b> <u>c</u> x<sup>2</sup>", "<b>a <em>b</em></b> <u>c</u> x<sup>2</sup>"),
        (
            "<details>\n<summary>End</summary>\n\nIt **floods**.\n\n</details>",
            "<p>It <strong>floods</strong>.</p>\n</details>",
        ),
        ('<table border="1">\n<tr><td colspan=2>a\n</table>', '<table class="typed">\n<tbody><tr><td colspan="2">a'),
        ('<p align="center" class="banner">a</p>', '<p class="centred">a</p>'),
        ("<aside>\nMind the gap.\n\n</aside>", '<div class="callout">\nMind the gap.'),
        ("- [x] Paint\n- [ ] Base", 'checked aria-label="Done">Paint'),
        ("a[^n]\n\n[^n]: In the dark.", '<li id="\x01_note-1"><p>In the dark.'),
        ("a^[In the *dark*.]", '<li id="\x01_note-1"><p>In the <em>dark</em>.'),
        ("> [!WARNING]\n> Wet.", '<div class="callout alarm">\n<p class="label">Warning</p>\n<p>Wet.</p>\n</div>'),
        (
            "> [!faq]- Why *so*?\n> Because.",
            '<details class="fold">\n<summary>Why <em>so</em>?</summary>\n<p>Because.</p>\n</details>',
        ),
        (":::tip[Bring tape]\nAnd dice.\n:::", '<div class="callout">\n<p class="label">Bring tape</p>\n<p>And dice.'),
        ("::: danger Deep\nWet.\n:::", '<div class="callout alarm">\n<p class="label">Deep</p>'),
        ('!!! note "Mind"\n    The gap.', '<div class="callout">\n<p class="label">Mind</p>\n<p>The gap.</p>\n</div>'),
        ("{{note\nBe quick.\n}}\n\\page", "<p>Be quick.</p>\n</div>\n"),
        ("==very *wet*== if a == b == c ^a1b2c3", "<mark>very <em>wet</em></mark> if a == b == c</p>"),
        ("## **Income** {#pay-&-more}\n\n## \n\nGet \\+1.", '<h2 id="\x01pay--more"><strong>Income</strong></h2>'),
        ("See www.example.org.", f"<a{LINK}>www.example.org</a>."),
        ("import Tabs from '@theme/Tabs';\n\nText", "<p>Text</p>"),
        ("`<!-- a -->` and\n```\n%% b %%\n```", "<code>&lt;!-- a --&gt;</code> and</p>\n<pre><code>%% b %%"),
        ("2%% to 3 %%a%% and 6%% b %%.", "2%% to 3  and 6."),
        ("a\n<!-- b -->\n---", "<p>a</p>\n<hr>"),
        ('<Tabs>\n<TabItem label="A & B" default>\n\nc\n\n</TabItem>\n</Tabs>', '<p class="label">A &amp; B</p>'),
        ("50%% of 6, or 5%% of 7", "50%% of 6, or 5%% of 7"),
        ("| a |\n|---|\n<!-- | x | -->\n| b |", "<td>b</td>"),
    ],
)
def test_it_is_shown_as_it_was_meant(typed, shown):
    assert shown in marked(typed).html


@pytest.mark.parametrize(
    "typed",
    [
        "<Gang Name>",
        "<A Gang> meets <B Team>",
        "<Table> and <Summary>",
        "<script>alert(1)</script>",
        "<style>p{}</style>",
        "<img src=x onerror=alert(1)>",
        "<span style='color:red'>a</span>",
        "<iframe src=x></iframe>",
        "<svg><a>",
        "</div></main>",
    ],
)
def test_other_tags_stay_text(typed):
    result = marked(typed)
    assert result.html == f"<p>{typed.replace('<', '&lt;').replace('>', '&gt;')}</p>\n"
    assert result.sections[0].text == typed


@pytest.mark.parametrize(
    "typed",
    [
        "a <!-- Hush --> b",
        "a <!-- Hush\n\n# Hush\n\n- Hush\n```\nHush --> b",
        "a\n\n> <!-- Hush\n> Hush -->\n\nb",
        "a\n\n    <!-- Hush -->\n\nb",
        "a <!-- Hush → Hush -- Hush --> b",
        "a <!-- ![Hush](hush.png) [[Hush]] --> b",
        "a \\<\\!-- Hush \\--\\> b",
        "a <!— Hush —> b",
        "a %%Hush%% b",
        "a\n\n%%\nHush 50%\n\nHush\n%%\n\nb",
        "a {/* Hush\n\nHush */} b",
        "a\n[//]: # (Hush)\n[comment]: <> (Hush (Hush))\nb",
        "a {% comment %}Hush{% endcomment %} {{/* Hush */}}{>>Hush<<} b",
        "| a |\n|---|\n| b <!-- Hush | Hush --> |",
        "a b <!-- Hush\n\nHush",
    ],
)
@pytest.mark.parametrize("mode", [PAGE, BLOCK, INLINE])
def test_a_comment_is_nowhere(typed, mode):
    assert "hush" not in repr(marked(typed, mode)).lower()
    assert plain_text(typed).split() == ["a", "b"]


@pytest.mark.parametrize("end", [":::\u200b", "\ufeff:::", ":::\xa0", "::::"])
def test_a_box_closes_whatever_invisible_character_came_with_its_fence(end):
    result = marked(f":::tip\n\nInside.\n\n{end}\n\nOutside.")
    assert result.html.endswith("<p>Inside.</p>\n</div>\n<p>Outside.</p>\n") and not result.problems


@pytest.mark.parametrize("following", ["## Prices", ":::note\nOther"])
def test_a_box_that_is_never_closed_ends_at_the_next_heading_or_box_with_a_warning(following):
    result = marked(f"Before.\n\n:::tip\n### Own heading\nInside.\n\n{following}\n\nOutside.")
    assert "<p>Inside.</p>\n</div>" in result.html and (2, True) in [
        (each.line, each.warning) for each in result.problems
    ]


@pytest.mark.parametrize(
    "typed", ["| a |\n|-|\n| 11-36 |", "| a |\n|-|\n| **11-36** |", "<table><tr><td>11-36</table>"]
)
def test_a_range_of_rolls_stays_on_one_line(typed):
    assert '<span style="white-space:nowrap">11-36</span>' in marked(typed).html


def test_lines_keep_their_numbers_after_a_comment_and_an_unclosed_one_is_told():
    result = marked("<!--\none\n-->\n[a](a.md) %%\n\n%%\n\n[b](b.md)\n\n<!-- on and on\n")
    assert [link.line for link in result.links][-1] == 7
    assert [(each.line, each.warning) for each in result.problems] == [(9, True)]


def test_a_link_in_a_footnote_has_the_line_where_it_was_typed():
    result = marked("One.\n\nTwo.^[See [a](a.md).] Three.[^n]\n\nFour.\n\n[^n]: See [b](b.md).\n\nFive.")
    assert [link.line for link in result.links] == [2, 6]


def test_a_text_of_one_line_gets_no_list_of_footnotes():
    assert marked("a^[b] c[^d]", INLINE).html == "a^[b] c[^d]"


@pytest.mark.parametrize(
    "icon", ["https://www.notion.so/icons/skull_red.svg", "/icons/skull_red.svg", "notion://custom_emoji/1a/2b"]
)
def test_a_box_from_notion_is_shown_without_the_address_of_its_icon(icon):
    result = marked(f'<aside>\n<img src="{icon}" alt="{icon}" width="40px" /> Bring tape.\n\n</aside>')
    assert result.html.split() == ["<div", 'class="callout">', "Bring", "tape.</div>"]
    assert not result.links


def test_a_clubs_own_icon_is_still_shown():
    assert len(marked('<img src="/icons/skull.svg" alt="A skull" width="40px" />').links) == 1


PIECES = (
    *("<b>", "</b>", "<div>", "</div>", "<table>", "</table>", "<td>", "<li>", "<details>", "</details>", "</a>"),
    *("<br>", "<script>", "<!--", "-->", "%%", "`", "```", "*", "[", "]", "(", ")", "<a href=x>", "<img src=y>"),
    *("![](a b.png)", "[[c]]", "[^1]", "\n[^1]: ", "\n", "\n\n", "> ", "- [ ] ", "# ", "[!a]", ":::a", ":::"),
    *("!!! a", "{{a", "}}", "==", "|", "\n|-|\n", "&#3;", "\x03", " ", "Iron Eels", "https://a.org", "{#a}", "^["),
)


@settings(max_examples=400, derandomize=True, database=None, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join), st.sampled_from([PAGE, BLOCK, INLINE]))
def test_any_jumble_gives_whole_and_harmless_html(typed, mode):
    result = marked(typed, mode)
    assert result.html.count(LINK) == len(result.links)
    assert not re.search("<script|<!--|<img|\x03", result.html)
    for tag in ("div", "table", "details", "a", "b"):
        assert len(re.findall(f"<{tag}[ >{LINK}]", result.html)) == result.html.count(f"</{tag}>")


def test_links_lead_where_they_did_in_the_program_that_wrote_them(tmp_path):
    notion = "Old Maps 0123456789abcdef0123456789abcdef"
    links = {
        "[a](/docs/rules/loot)": "rules/02-loot.html",
        "[a](../../docs/Rules/LOOT.mdx#big-finds)": "rules/02-loot.html#finds",
        "[a](/docs/rules/)": "rules/index.html",
        "[a](/treasure)": "rules/02-loot.html",
        "[[loot#Big finds|a]]": "rules/02-loot.html#finds",
        "[[Old Maps]]": "old-maps-0123456789abcdef0123456789abcdef.html",
        f"[a]({notion}.md)": "old-maps-0123456789abcdef0123456789abcdef.html",
        "![[Loot]]": "rules/02-loot.html",
        "[[Iron Eels]]": "../gangs/iron-eels.html",
    }
    pictures = (
        "![](assets/WhatsApp Image 2026-03-07 at 20.15.01 (1).jpeg)",
        '![](assets/WHATSAPP image 2026-03-07 at 20.15.01 (1).JPEG "A title")',
        "![](C:\\Users\\Me\\club\\pages\\attachments\\Café.png)",
        "![](/img/Cafe%CC%81.png?raw=true)",
        "![[café.png|200]]",
        '<img src="@site/static/Café.png" width="50%">',
        "[![](attachments/Café.png)](rules/index.md)",
        "![](_DSC0001.JPG)",
    )
    files = {
        "pages/a.md": "\n\n".join(links),
        "pages/b.md": "\n\ntext\n\n".join(pictures),
        "pages/rules/02-loot.mdx": "---\nsidebar_position: 2\nslug: /treasure\n---\n# Loot\n## Big finds {#finds}",
        "pages/rules/index.md": "# Rules",
        f"pages/{notion}.md": "Text",
        **dict.fromkeys(
            (
                "assets/WhatsApp Image 2026-03-07 at 20.15.01 (1).jpeg",
                "pages/attachments/Café.png",
                "assets/_DSC0001.JPG",
            ),
            saved(halves((9, 9))),
        ),
    }
    out = tmp_path / "out"
    result = run("build", campaign(tmp_path / "club", files), "--out", out, "--no-pdf")
    assert (result.exit_code, result.stderr, list(broken_links(out))) == (0, "", [])
    text = (out / "pages/a.html").read_text("utf-8").partition('class="text"')[2].partition("</main>")[0]
    assert [each.removeprefix("../pages/") for each in re.findall('href="(.*?)"', text)] == list(links.values())
    assert [tag for tag, _ in Document(out / "pages/b.html").tags].count("img") == len(pictures)


def test_a_document_may_be_past_a_pages_limit_for_the_pictures_in_it(tmp_path):
    picture = b64encode(saved(halves((1500, 1500)), compress_level=0)).decode()
    root = campaign(tmp_path / "club", {"pages/a.md": f"![][one]\n\n[one]: <data:image/png;base64,{picture}>".encode()})
    assert len(picture) > limits.FILE_BYTES
    assert "img" in [tag for tag, _ in Document(build(root, tmp_path / "out") / "pages/a.html").tags]


def test_a_link_that_fits_two_pages_offers_both(tmp_path):
    files = {"pages/a.md": "[[loot]]", "pages/b/loot.md": "", "pages/c/loot.md": ""}
    assert '"b/loot.md" or "c/loot.md"' in run("check", campaign(tmp_path, files)).stderr


def test_a_mistyped_link_in_a_private_page_offers_the_page_that_was_meant(tmp_path):
    root = campaign(
        tmp_path / "club", {"private/a.md": "[x](plto.md)", "private/plot.md": "", "pages/a.md": "[x](plto.md)"}
    )
    public, private = run("build", root, "--arbitrator", "--no-pdf", "--out", tmp_path / "out").stderr.splitlines()
    assert 'did you mean "plot.md"' in private and "plot" not in public


PIECES = (
    *(
        "a",
        "b c",
        "\n",
        "\n\n",
        " ",
        "  ",
        "\t",
        "- ",
        "1. ",
        "# ",
        "> ",
        "*",
        "_",
        "`",
        "```",
        "~",
        "~~",
        "=",
        "==",
        "\\",
    ),
    *(
        "|",
        "\n-|-\n",
        "[",
        "]",
        "(x)",
        "!",
        ":",
        "[a]: x",
        "[[a]]",
        "<",
        "b>",
        "<ab:c>",
        "&",
        "amp;",
        "[^a]",
        "www.a.org",
    ),
    *("\n:::note\n", "\n!!! note\n", "\n??? tip\n", "\n{{note\n", "\n}}\n", "[!NOTE]", "^[a]", "a@b.org"),
)


@settings(max_examples=500, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join))
def test_a_rule_is_left_out_only_where_it_would_find_nothing(text):
    quick = marked(text)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(dialects, "_RULES", {})
        # The plugin for `!!! note` would also take a shout like "!!!Wow" for a box, so its signs are kept narrow.
        for plugin in dialects._SIGNS.keys() - {"admonitions"}:
            patch.setitem(dialects._SIGNS, plugin, tuple(text))
        assert marked(text) == quick
