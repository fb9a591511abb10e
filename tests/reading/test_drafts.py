"""A page is public only if nothing about it suggests that it is not."""

import pytest

from sites import build, tree
from sumptide.reading.folder import Folder
from sumptide.reading.pages import read_pages
from sumptide.repository.public import PublicFiles
from support import campaign, run, write

DRAFT = "---\ndraft: true\n---\n"


def read(root, files):
    problems = []
    write(root, {name: text.encode() for name, text in files.items()})
    return {page.file: page for page in read_pages(Folder(root), "pages", problems)}, problems


def published(root, tmp_path):
    return b"".join(tree(build(root, tmp_path / "out")).values()).decode(errors="replace")


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("# Plot\n\ndraft: true\n\nWords.", 3),
        ("# Plot\ndraft: true\nWords.", 2),
        ("Plot\n====\n\nDraft: Yes\n\nWords.", 4),
        ("title: Plot\ndraft: true\n\nWords.", 2),
        ("# Plot\n\n![](a.jpg)\n\n**Draft:** true\n\nWords.", 5),
        (f"# Plot\n{DRAFT}Words.", 3),
        (f"![](a.jpg)\n{DRAFT}Words.", 3),
        (f"<!-- Mine,\n\nall mine -->\n{DRAFT}Words.", 5),
        ("%% Mine %%\nprivate: true\n\nWords.", 2),
        (f"# Plot\n\nWords.\n\nMore words.\n\n{DRAFT}", 8),
        ("Words.\n\n---\ntitle: Plot\ntags:\n  - a\npublish: false\n---\n", 7),
        ("\\---  \n\ntitle: Plot  \n\ndraft: true  \n\n\\---\n\nWords.", 5),
        ("Words.\n\n\\-\\-\\-\nstatus: draft\n\\-\\-\\-\n", 4),
        ("—\ndraft: true\n—\nWords.", 2),
        ("Words.\n\n—-\ndraft: “true”\n–––\n", 4),
        ("***\n\n## draft: true\n\nWords.", 3),
        ("---\ndraft = true\n---\nWords.", 2),
        ("Words.\n\n+++\ndraft = true\n+++\n", 4),
        ("\u200b---\ndraft:\xa0true\n---\nWords.", 2),
        (f"---\ntitle: Plot\n---\n{DRAFT}Words.", 5),
        ("---\ndraft: false\n---\n# Plot\n\nhidden: true\n", 6),
        (f"<<<<<<< HEAD\n{DRAFT}Words.", 3),
        ("# Plot\n\ndraft:: true\n\nWords.", 3),
        ("# Plot\n\ndg-publish: false\n\nWords.", 3),
        ("#draft\n\n# Plot\n\nWords.", 1),
        ("# Plot #draft\n\nWords.", 1),
        ("# Plot\n\nWords.\n\n#lore #Draft #ash", 5),
        ("# Plot\n\nWords. #status/private More words.", 3),
        (f"# Plot\n\n{'Words. ' * 200}\\#drafts", 3),
        ("---\ntitle: Plot\n#draft\n---\nWords.", 3),
        ("---\ntitle: Plot\ndrat: true\n---\nWords.", 3),
        ("---\nDrafts: ture\n---\nWords.", 2),
        ("---\nisDraft: yes\n---\nWords.", 2),
        ("---\npublish: flase\n---\nWords.", 2),
        ("---\nstatus: darft\n---\nWords.", 2),
        ("+++\nprivte = true\n+++\nWords.", 2),
        ("---\ndraft\n---\nWords.", 2),
        ("---\ndraft true\n---\nWords.", 2),
        ("# Plot\n\nDraft: ture\n\nWords.", 3),
        ("# Plot\n\n**DRAFT**\n\nWords.", 3),
        ("<!-- drafts -->\n# Plot\n\nWords.", 1),
        ("<!--\ndraft\n-->\n# Plot\n\nWords.", 2),
        ("# Plot\n\nWords. %% draft: true %%", 3),
        ("# Plot\n\nWords.\n\n{/* Private */}", 5),
        ("# Plot\n\nWords.\n\ndraft: true\n\nMore words.", 5),
        ("# Plot\n\nWords\ndrat: true", 4),
        ("# Plot\n\nWords.\n\nHidden: yes", 5),
        ("# Plot\n\nWords.\n\nAuthor: Jo\nStatus: Draft", 6),
        (
            "# Plot\n\nCreated: May 1, 2026\nTags: lore, the sump, rumours, chapter two, Private\n\nWords.",
            4,
        ),
        ("Words.\n\n# <% tp.file.title %>", 3),
        ("---\nexcalidraw-plugin: parsed\n---\nWords.", 1),
    ],
)
def test_a_misplaced_or_misspelt_marker_hides_its_page_with_a_warning_at_its_line(tmp_path, text, line):
    pages, [problem] = read(tmp_path, {"pages/a.md": text})
    assert pages["pages/a.md"].private and not PublicFiles(tmp_path).allows("pages/a.md")
    assert (problem.place.line, problem.warning) == (line, True) and "`draft: true`" in str(problem)


@pytest.mark.parametrize(
    "text",
    [
        "# Rules\n\nWords.",
        "# The draft\n\nSecret: the door is trapped.\n\nDraft: no more than two gangs.",
        "# Help\n\nTo hide a page, type this:\n\ndraft: true\n\nat its top.",
        "# Help\n\nNote: type\ndraft: true\nat its top.",
        "# Help\n\nType draft: true at its top.",
        "# Help\n\n`draft: true`\n",
        f"# Help\n\n```yaml\n{DRAFT}```\n",
        f"# Help\n\n~~~~\n```\n{DRAFT}~~~~\n",
        "# Help\n\n    ---\n    draft: true\n    ---\n",
        "Words.\n\n---\n\nType this:\n\ndraft: true\n\nand save it.\n\n---\n",
        "# Plot\n\ndraft: false\n",
        "---\ndraft: no\npublish: true\n---\nWords.",
        "# Arrows\n\n<<<<<<< left\n\nTitle\n=======\n",
        "# Draft\n\n## Draft order\n\nThe gang draft is on Friday.\n\n## Draft: 1",
        "DRAFT\n=====\n\n**Draft**\n\nWords.",
        "#Draft Order\n\nAsk in #draft today, or in #draft-picks\n\nPost it in #draft.",
        "See [the draft](#draft), [[#Draft]] and `a #draft`\n\n## Picks {#draft}\n\n[picks]: #draft",
        "```\n#draft\n<!-- draft -->\ndrat: true\n```\n\n    #draft",
        "Words. <!-- Ask Jo about the draft -->",
        "# Loot\n\nA casket.\n\nHidden: yes\nValue: 10",
        "# Plot\n\nTags: lore, private eye\n\nHe wore a name tag: private",
        "He wore a name tag: private",
        "# Dates\n\nDraft: Tue\n\nDrafted: yes",
        "---\n# draft: true\ncraft: true\nlisted: true\npublished: 2026-03-07\nslug: draft\n---\nWords.",
    ],
)
def test_a_marker_in_prose_or_code_hides_nothing(tmp_path, text):
    pages, problems = read(tmp_path, {"pages/a.md": text})
    assert (pages["pages/a.md"].private, problems) == (False, [])


@pytest.mark.parametrize(
    "front",
    [
        "---\ncreated: {{date}}\n---\n",
        "---\ndraft: true\n",
        "---\ndraft:true\n---\n",
        "---\ndraft: [true\n---\n",
        "---\ndraft: false\ntitle: a\ndraft: true\n---\n",
        "+++\ndraft = maybe\n+++\n",
    ],
)
def test_front_matter_that_cannot_be_read_hides_only_its_own_page(tmp_path, front):
    root = campaign(tmp_path / "club", {"pages/a.md": f"{front}\nZanzibar", "pages/b.md": "Timbuktu"})
    result, site = run("check", root), published(root, tmp_path)
    assert result.exit_code == 0 and "warning: this page is hidden, because its front matter" in result.stderr
    assert "Zanzibar" not in site and "Timbuktu" in site


@pytest.mark.parametrize("ours", [DRAFT, "Words.\n"])
def test_a_page_with_a_merge_conflict_is_an_error_and_is_not_public(tmp_path, ours):
    text = f"<<<<<<< HEAD\n{ours}=======\nOthers.\n>>>>>>> origin/main\n"
    result = run("check", campaign(tmp_path, {"pages/a.md": text.encode()}))
    assert result.exit_code == 1 and result.stderr.startswith("pages/a.md:1: two versions")
    assert not PublicFiles(tmp_path).allows("pages/a.md")


@pytest.mark.parametrize(
    "name",
    [
        "plot (Sam's conflicted copy 2026-03-07).md",
        "plot (Conflicted copy Pixel 202603071015).md",
        "plot (In Konflikt stehende Kopie von Jo).md",
        "plot (copie en conflit de Jo 2026-03-07).md",
        "plot (conflicted).md",
        "plot (Case Conflict).md",
        "plot[Conflict].md",
        "plot.sync-conflict-20260307-101500-ABCDEFG.md",
        "plot_conflict-20260307-101500.md",
        "plot_PC_Mar-07-101500-2026_Conflict.md",
        "lore (conflicted copy 2026-03-07)/plot.md",
    ],
)
def test_a_conflicted_copy_is_left_out_with_a_warning(tmp_path, name):
    pages, [problem] = read(tmp_path, {"pages/plot.md": "# Plot", f"pages/{name}": "# Plot"})
    assert [file for file, page in pages.items() if not page.private] == ["pages/plot.md"]
    assert problem.warning and problem.place.file == f"pages/{name}" and "conflicted copy" in problem.message


@pytest.mark.parametrize(
    "name",
    ["plot (1).md", "plot 2.md", "plot-DESKTOP-4F7QK2A.md", "plot - Copy.md", "Copy of plot.md", "plot - Kopie (2).md"],
)
def test_a_numbered_copy_is_left_out_only_beside_a_draft_that_starts_the_same(tmp_path, name):
    def is_hidden(original, copy):
        return read(tmp_path, {"pages/plot.md": original, f"pages/{name}": copy})[0][f"pages/{name}"].private

    assert is_hidden(f"{DRAFT}# Plot\n\nNew.", "# Plot\n\nOld.")
    assert not is_hidden(f"{DRAFT}# Plot", "# Another plot") and not is_hidden("# Plot", "# Plot")


@pytest.mark.parametrize("folder", ["private (1)", "Drafts - Copy", "Copy of drafts", f"Drafts {'1f' * 16}", "lore 2"])
def test_a_copy_of_a_folder_of_secrets_is_left_out_with_a_warning(tmp_path, folder):
    files = {"pages/lore/plot.md": f"{DRAFT}# Plot", f"pages/{folder}/plot.md": "# Plot"}
    public = ["pages/Private & Shared/a.md", "pages/draft picks/a.md", "pages/lore 2/a.md"]
    pages, [problem] = read(tmp_path, files | dict.fromkeys(public, "# A"))
    assert {file for file, page in pages.items() if not page.private} == set(public)
    assert problem.warning and problem.place.file == f"pages/{folder}/plot.md" and "a copy of" in problem.message


@pytest.mark.parametrize(
    ("tags", "hidden"),
    [("[lore, Draft]", True), ("lore, private", True), ("\n  - '#status/draft'", True), ("[draft picks]", False)],
)
def test_a_tag_that_marks_a_draft_hides_its_page_with_a_warning(tmp_path, tags, hidden):
    pages, problems = read(tmp_path, {"pages/a.md": f"---\ntags: {tags}\n---\nWords."})
    assert pages["pages/a.md"].private == hidden == any("remove that tag" in each.message for each in problems)


@pytest.mark.parametrize("name", ["conflict.md", "The Conflict (part 2).md", "rules (conflict resolution).md"])
def test_a_page_may_be_about_a_conflict(tmp_path, name):
    assert not read(tmp_path, {f"pages/{name}": "Words."})[0][f"pages/{name}"].private


@pytest.mark.parametrize("comment", ["<!-- Zanzibar -->", "%% Zanzibar %%", "`a <!-- Zanzibar --> b`", "%% Zanzibar"])
def test_a_comment_is_gone_from_titles_and_names(tmp_path, comment):
    files = {
        "pages/a.md": f'---\ntitle: "Lore {comment}"\n---\nWords.',
        "gangs.yaml": f'- {{name: "Moths {comment}", player: "Jo {comment}"}}\n- Nuns',
        "rules.yaml": f'effects: {{"Fog {comment}": {{text: Thick., level: 1}}}}',
        1: f"""
            - story: "The Flood {comment}"
            - {{battle: "Raid {comment}", gangs: ["Moths {comment}", Nuns], winner: draw}}
        """,
    }
    site = published(campaign(tmp_path / "club", files), tmp_path)
    assert "The Flood" in site and "zanzibar" not in site.lower()


@pytest.mark.parametrize(
    "text",
    [
        "Roll D6%% Zanzibar\nis the answer %% now.",
        "Roll D6%% Zanzibar on 2D6%% now.",
        "Roll 6%% Zanzibar\n\nis the answer %% now.",
        "Take 50%% of it.\n\n%% Zanzibar costs 5%% now.",
        "2%% Zanzibar %% and 3%% Zanzibar %% now.",
    ],
)
def test_a_comment_may_follow_a_number(tmp_path, text):
    assert "Zanzibar" not in published(campaign(tmp_path / "club", {"pages/a.md": text}), tmp_path)


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("# A\n\n~~~~~~~~~~\n\nWords <!-- Hush -->\n\n~~~~~~~~~~\n", 5),
        ("<!--\n\n-->\nIt`s dark %% Hush %% and it`s wet.", 4),
        ("Words.\nIt`s &lt;!-- and it`s Hush -->", 2),
        ("It costs 2%% Hush, really 3%% of it.", 1),
    ],
)
def test_check_notes_what_looks_like_a_comment_but_is_shown_and_strict_passes(tmp_path, text, line):
    result = run("check", campaign(tmp_path, {"pages/a.md": text}), "--strict")
    assert result.exit_code == 0 and result.stderr.startswith(f"pages/a.md:{line}: note: ")
    assert "no problems, and 1 note." in result.stdout


NOTION_ID = "1a2b3c4d5e6f47a8b9c0d1e2f3a4b5c6"


@pytest.mark.parametrize("folder", ["Traitor", f"Traitor {NOTION_ID}", "Traitor 1a2b-b5c6"])
@pytest.mark.parametrize("parent", ["# Traitor\n\nTags: private\n", f"{DRAFT}# Traitor\n"])
def test_the_sub_pages_of_a_draft_from_notion_stay_off_the_site_and_out_of_git(tmp_path, parent, folder):
    below = [f"pages/{folder}/Reveal {'b' * 32}.md", f"pages/{folder}/Reveal/Deeper {'c' * 32}.md"]
    files = {f"pages/Traitor {NOTION_ID}.md": parent, "pages/Tales/Rats.md": "Squeak."}
    root = campaign(tmp_path / "club", files | dict.fromkeys(below, "Zanzibar did it."))
    site = published(root, tmp_path).lower()
    assert "squeak" in site and "zanzibar" not in site and "traitor" not in site
    assert not any(map(PublicFiles(root).allows, below))


@pytest.mark.parametrize(("parent", "text"), [(f"Lore {NOTION_ID}.md", "# Lore"), ("Lore.md", f"{DRAFT}# Lore")])
def test_a_folder_beside_a_public_page_or_a_draft_that_is_not_from_notion_is_public(tmp_path, parent, text):
    pages, _ = read(tmp_path, {f"pages/{parent}": text, "pages/Lore/Rats.md": "Squeak."})
    assert not pages["pages/Lore/Rats.md"].private


def test_the_warning_quotes_the_line_that_hides_a_page(tmp_path):
    _, [warning] = read(tmp_path, {"pages/a.md": "# Traitor\n\nTags: private\n"})
    assert 'the line "Tags: private" seems to mark it' in warning.message
