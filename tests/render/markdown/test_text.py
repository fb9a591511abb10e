"""Markdown, links and pictures, as they reach a page."""

import re

import pytest

from sites import broken_links, build
from support import campaign, run, write

SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'


@pytest.fixture
def html(tmp_path):
    def rendered(markdown, files=None, address="pages/a.html"):
        root = campaign(tmp_path / "club", {"pages/a.md": markdown} | (files or {}))
        out = build(root, tmp_path / "out")
        assert list(broken_links(out)) == []
        return (out / address).read_text("utf-8").partition('<div class="text">')[2].partition("</main>")[0]

    return rendered


@pytest.fixture
def warnings(tmp_path):
    def warned(files, **options):
        root = campaign(tmp_path / "club", files, **options)
        checked, built = run("check", root), run("build", root, "--out", tmp_path / "out", "--no-pdf")
        assert (checked.exit_code, built.exit_code, checked.stderr) == (0, 0, built.stderr)
        assert run("check", root, "--strict").exit_code == 1
        assert list(broken_links(tmp_path / "out")) == []
        return checked.stderr.splitlines()

    return warned


@pytest.fixture
def refusal(tmp_path):
    def refused(files, **options):
        root = campaign(tmp_path / "club", files, **options)
        checked, built = run("check", root), run("build", root, "--out", tmp_path / "out")
        assert (checked.exit_code, built.exit_code, checked.stderr) == (1, 1, built.stderr)
        assert not (tmp_path / "out").exists()
        return checked.stderr.splitlines()

    return refused


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("6\", 6”, 6'' and 6″", "6&quot;, 6&quot;, 6&quot; and 6&quot;"),
        ("“Hab 7” is fine", "“Hab 7” is fine"),
        ("D3*10 and D6*5, 2*D6 and (D3+1)*10", "D3*10 and D6*5, 2*D6 and (D3+1)*10"),
        ("*really* and **D6*10**", "<em>really</em> and <strong>D6*10</strong>"),
        ("##\xa0Stuck", 'id="stuck">Stuck</h2>'),
        ("(a), (b), (c)", "(a), (b), (c)"),
        ("<b onclick=x>hi</b> {{ 7*7 }}", "&lt;b onclick=x&gt;hi&lt;/b&gt; {{ 7*7 }}"),
        ("| a |\n|---|\n| - 1 to hit |\n| 13. Pit |", "<td>- 1 to hit</td>"),
        ("x\x01\x02y &#2; z", "xy \ufffd z"),
    ],
)
def test_text_comes_out_as_it_was_meant(html, typed, shown):
    assert shown in html(typed)


def test_a_name_that_looks_like_a_list_is_inline_text(html):
    log = {1: "- {battle: 13. Pit Fight, gangs: [Gutter Choir, Iron Eels], winner: draw}"}
    assert "draw in 13. Pit Fight." in html("", log, "gangs/iron-eels.html")


def test_rule_names_link_to_their_definitions_once_a_section(html):
    page = html(
        "## Bad Air\n\nBad Air, Bad Air and `Toxic Spill`.\n\n## More\n\nBad Airship, bad air, Bad\nAir, Iron\xa0Eels."
    )
    assert re.findall(r'class="term" href="../(.*?)"', page) == [
        *["rules/index.html#effect-bad-air"] * 2,
        "gangs/iron-eels.html",
    ]


def test_links_and_pictures_work_however_their_path_is_typed(html):
    links = (
        "[a](Deep%20Lore/b.md#The-End) [b](</pages/Deep Lore/b.md>) [c](../cycles/1.html) [d](https://example.org/?a&b)"
    )
    pictures = "![e](../assets/Map.svg) ![f](assets/Map.svg) ![g](Map.svg)"
    page = html(f"{links} {pictures}", {"pages/Deep Lore/b.md": "## The end", "assets/Map.svg": SVG})
    assert re.findall(r'href="(.*?)"', page) == [
        "../pages/deep-lore/b.html#the-end",
        "../pages/deep-lore/b.html",
        "../cycles/1.html",
        "https://example.org/?a&amp;b",
    ]
    assert len(re.findall(r'src="../assets/map\.\w+\.svg"', page)) == 3


def test_headings_skip_no_level_and_keep_distinct_anchors(html):
    page = html("---\ntitle: Title\n---\n# Title\n\n#### Deep\n\n# Same\n\n### Same")
    assert re.findall(r'<(h\d) id="(.*?)"', page) == [("h2", "deep"), ("h2", "same"), ("h3", "same-1")]


def test_no_heading_picture_or_deep_list_is_lost(html):
    assert "Kept" in html("---\ntitle: Mine\n---\n# Kept")
    assert "<img" in html("# ![logo](map.svg) Title\n\n[top](#logo-title)", {"assets/map.svg": SVG})
    assert "Item 49</li>" in html("".join(f"{'  ' * n}- Item {n}\n" for n in range(50)))


def test_a_link_that_was_right_in_its_cycle_never_blocks_a_later_build(tmp_path):
    files = {
        1: '- note: "[a](handouts/battle-a-v-b.pdf) [b](scenarios/escape-the-pit.html)"',
        2: "- {amend: No more., rules: {scenarios: {Escape the Pit!: remove}}}",
        "pages/a.md": "[c](rules/house-rules.html) [d](cycles/2.html) [e](handouts/index.html) [f](C%23.md)",
        "pages/C#.md": "[g](../rules/index.html#effects)",
    }
    root = campaign(tmp_path / "club", files, cycles=2)
    for options in ([], ["--cycle", 1]):
        assert list(broken_links(build(root, tmp_path / "out", *options))) == []


def test_every_dead_link_is_reported_at_its_line_in_one_pass(refusal):
    files = {
        "pages/a.md": "# A\n\nfine\n[x](bb.md)\n\n| t |\n|---|\n| ![y](map.pgn.png) |\n\n[z](b.md#nope)",
        "pages/b.md": "## Here",
        "assets/map.png": SVG,
        1: "- note: |\n    One\n    [two](gone.md)\n- join: Nobody At All",
    }
    lines = refusal(files)
    assert ["warning" in line for line in lines] == [True, False, True, True, True]
    places = ["cycles/001.yaml:3", "cycles/001.yaml:4", "pages/a.md:4", "pages/a.md:8", "pages/a.md:10"]
    assert [line.partition(": ")[0] for line in lines] == places
    assert ['"b.md"' in lines[2], '"assets/map.png"' in lines[3], '"#here"' in lines[4]] == [True] * 3


@pytest.mark.parametrize(
    "markdown",
    [
        "[a](javascript:alert(1))",
        "[a](< JavaScript:alert(1)>)",
        "<file:///etc/passwd>",
        "![a](https://example.org/a.png)",
        "![a](//example.org/a.png)",
        "![a](../../secret.png)",
        "![a](../private/map.png)",
        "[a](../private/plot.md)",
        "[a](../gangs.yaml)",
        "[a](%00)",
        "![a](%00.png)",
        "[a]()",
        "[a](rules/index.html#nope)",
        "[a](gangs/nobody.html)",
        "[a](handouts/rulebok.pdf)",
        "[a](#nope)",
        "[[Nowhere]]",
        '<a href="javascript:alert(1)">a</a>',
        "![a](clip.mp4)",
        f"![a]({'x' * 5000}.png)",
    ],
    ids=lambda markdown: markdown[:30],
)
def test_a_dead_link_is_a_warning_at_its_line_and_leads_nowhere_unsafe(warnings, tmp_path, markdown):
    write(tmp_path, {"secret.png": SVG})
    files = {"private/map.png": SVG, "private/plot.md": "x", "assets/clip.mp4": "x"}
    [line] = warnings({"pages/a.md": f"# A\n\n{markdown}", **files})
    assert line.startswith("pages/a.md:3: warning: ")
    text = (tmp_path / "out/pages/a.html").read_text("utf-8").partition('class="text"')[2].partition("</main>")[0]
    assert "<img" not in text and re.search(r">(a|Nowhere|file:///etc/passwd)<", text)
    assert set(re.findall(r'href="(.*?)"', text)) <= {"https://example.org/a.png", "../rules/index.html"}


@pytest.mark.parametrize(
    "markdown",
    [
        "![a](../assets/link.png)",
        "[a](script.svg)",
        "![a](remote.svg)",
        "![a](data:image/png;base64,AAAA)",
        "> " * 101 + "deep",
        "| a | b |\n|---|---|\n" + "| 1 | 2 |\n" * 9000,
    ],
    ids=lambda markdown: markdown[:30],
)
def test_what_is_unsafe_or_past_a_limit_is_refused_at_its_line(refusal, tmp_path, markdown):
    write(tmp_path, {"secret.png": b"secret", "club/assets/script.svg": "<svg><x:script>a()</x:script></svg>"})
    write(tmp_path, {"club/assets/remote.svg": '<svg><image href="https://example.org/a.png"/></svg>'})
    (tmp_path / "club/assets/link.png").symlink_to(tmp_path / "secret.png")
    [line] = refusal({"pages/a.md": f"# A\n\n{markdown}"})
    assert line.startswith("pages/a.md:3: ")


def test_a_cell_that_would_be_dropped_is_refused(refusal):
    [line] = refusal({"pages/a.md": "| a | |\n|---|---|\n| 1 | 2 \\| 3 | |\n| 1 | 2 | lost |"})
    assert line.startswith("pages/a.md:4: this row has more cells")


@pytest.mark.parametrize(
    "css",
    [
        '@import "https://example.org/a.css";',
        "a { background: url(https://example.org/a.png) }",
        "a { background: U\\52L('//example.org/a.png') }",
        'a { background: image-set("https://example.org/a.png" 1x) }',
        "a { background: url(../../secret.png) }",
        "a { content: 'open\n }",
    ],
)
def test_a_clubs_css_reaches_nothing_outside_either(refusal, tmp_path, css):
    write(tmp_path, {"secret.png": b"secret"})
    [line] = refusal({"assets/a.css": f"/* ours */\n{css}"}, settings="theme: {css: assets/a.css}")
    assert line.startswith("assets/a.css:2: ")


def test_a_missing_logo_or_style_sheet_is_reported_where_it_is_named(refusal):
    lines = refusal({}, settings="theme:\n  logo: assets/a.png\n  css: a.css")
    assert [line.partition(": ")[0] for line in lines] == ["campaign.yaml:4", "campaign.yaml:5"]
