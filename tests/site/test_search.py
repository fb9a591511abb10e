"""Search finds whatever is on a page, and fetches little to do so."""

from random import Random

import pytest
from playwright.sync_api import expect

from sites import build, hosted, tab, tree
from support import EXAMPLES, campaign, write

# Each page is laid out with the site's styles, so that its words are those that a reader sees.
READ_PAGES = """async (addresses) => {
  const texts = {};
  for (const address of addresses) {
    const page = new DOMParser().parseFromString(await (await fetch(address)).text(), "text/html");
    for (const each of page.querySelectorAll("main :is(img, script, noscript, select, .contents)")) each.remove();
    page.querySelector("main:not(.wide) > .title .label")?.remove();
    for (const each of page.querySelectorAll("details")) each.open = true;
    document.querySelector("main").replaceWith(page.querySelector("main"));
    texts[address] = document.querySelector("main").innerText;
  }
  return texts;
}"""
NOT_FOUND = """async (phrases) => {
  const missed = [];
  for (const [address, phrase] of phrases) {
    const isPage = (passage) => passage[2].split("#")[0] === address;
    let shown = { passages: [], hasMore: true };
    while (shown.hasMore && !shown.passages.some(isPage)) {
      for await (shown of hitsFor(phrase, shown.passages));
    }
    if (!shown.passages.some(isPage)) missed.push([address, phrase]);
  }
  return missed;
}"""


@pytest.fixture(scope="module")
def examples(tmp_path_factory):
    host = tmp_path_factory.mktemp("host")
    for example in EXAMPLES:
        build(example, host / example.name)
    with hosted(host) as url:
        yield host, url


@pytest.fixture(scope="module")
def large(tmp_path_factory):
    """A campaign of 150 pages, whose words are common, but for a title and a closing phrase of each page's own."""
    folder, random = tmp_path_factory.mktemp("large"), Random(1)
    common = ["".join(random.choices("bcdfg", k=7)) for _ in range(300)]
    pages = {
        f"pages/{n}.md": f"# Page p{n}p\n\n{' '.join(random.choices(common, k=500))} ends with q{n}q here."
        for n in range(150)
    }
    return campaign(folder / "club", pages), build(folder / "club", folder / "out"), common


def first_hit(page, typed):
    page.fill("#_search", typed)
    expect(page.locator("#_search-results p")).to_contain_text("found")
    return page.locator("#_search-results a").first


@pytest.mark.parametrize("example", [each.name for each in EXAMPLES])
def test_any_five_words_in_a_row_put_their_page_among_the_hits(browser, examples, example):
    (host, url), random = examples, Random(30)
    files = (path for path in (host / example).rglob("*.html") if 'id="_main"' in path.read_text("utf-8"))
    addresses = sorted(path.relative_to(host / example).as_posix() for path in files)
    with tab(browser, url) as page:
        page.goto(f"{url}{example}/index.html")
        first_hit(page, "rules")
        phrases = []
        for address, text in page.evaluate(READ_PAGES, addresses).items():
            words = [word for word in text.split() if any(map(str.isalnum, word))]
            starts = random.sample(range(len(words) - 4), 1 + len(words) // 600) if len(words) > 4 else ()
            phrases += ((address, " ".join(words[start : start + 5])) for start in starts)
        assert len(phrases) > 30
        assert page.evaluate(NOT_FOUND, phrases) == []


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("tell your opponent by Tuesday", "by Tuesday"),
        ("Stoker Madge", "Stoker Madge"),
        ("bad ar", "Bad Air"),
    ],
)
def test_a_phrase_a_captive_and_a_short_typo_are_found_first(browser, examples, typed, found):
    site = (examples[0] / "sump-sink-17").as_uri()
    with tab(browser, site) as page:
        page.goto(f"{site}/index.html")
        expect(first_hit(page, typed)).to_contain_text(found)


def test_a_former_name_finds_its_gang_or_territory(browser, tmp_path):
    files = {
        "gangs.yaml": "- {name: Iron Eels, formerly: {Copper Newts: 1}}\n- name: Ash Widows",
        "territories.yaml": "- {name: Lock Nine, zone: Sump, aka: Old Sluice}",
    }
    site = build(campaign(tmp_path / "club", files, cycles=2), tmp_path / "out").as_uri()
    with tab(browser, site) as page:
        page.goto(f"{site}/index.html")
        expect(first_hit(page, "copper newts")).to_have_attribute("href", f"{site}/gangs/iron-eels.html")
        expect(first_hit(page, "old sluice")).to_have_attribute("href", f"{site}/territories/lock-nine.html")


def test_a_search_from_disk_fetches_only_the_pieces_that_it_needs(browser, large):
    _, out, common = large
    assert len(list(out.glob("assets/search/club-*.js"))) > 16
    for typed, found, most in (("p77p", "p77p", 2), ("ends with q31q here", "p31p", 2), (common[0], "Page", 8)):
        with tab(browser, out.as_uri()) as page:
            page.goto(f"{out.as_uri()}/index.html")
            assert page.locator("script[src*=search]").count() == 0
            expect(first_hit(page, typed)).to_contain_text(found)
            assert page.locator("script[src*='search/']").count() <= most, typed


def test_a_new_page_and_a_result_each_rewrite_few_pieces(large, tmp_path):
    club, out, _ = large
    before = tree(out)
    write(club, {"pages/7.md": "# Page p7p\n\nAll new.", "pages/new.md": "# New", 1: "- note: The lights fail."})
    after = tree(build(club, tmp_path / "out"))
    changed = [name for name in after if name.startswith("assets/search/") and after[name] != before.get(name)]
    assert sum("club-" in name for name in changed) <= 2
    assert not any("rules-" in name for name in changed)


def test_a_piece_that_fails_to_load_is_reported_and_tried_again(browser, examples):
    with browser.new_page() as page:
        page.goto(f"{examples[1]}sump-sink-17/index.html")
        page.route("**/assets/search/*", lambda route: route.abort())
        page.fill("#_search", "fog")
        expect(page.locator("#_search-results")).to_contain_text("Search could not be loaded")
        page.unroute("**/assets/search/*")
        expect(first_hit(page, "fog rolls")).to_contain_text("The Fog Rolls In")


def test_a_removed_rule_is_found_on_the_house_rules_page(browser, tmp_path):
    root = campaign(tmp_path / "club", {"rules.yaml": "effects: {Things in the Dark: remove}"})
    site = build(root, tmp_path / "out").as_uri()
    with tab(browser, site) as page:
        page.goto(f"{site}/index.html")
        assert "rules/house-rules.html" in first_hit(page, "things in the dark").get_attribute("href")
