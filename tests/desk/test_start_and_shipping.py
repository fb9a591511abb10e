"""Starting a campaign at the desk, and getting things out of it."""

import io
import json
import re
import threading
import time
from zipfile import ZipFile

import pytest
from flask import before_render_template
from pypdf import PdfReader

import git_support
from desk_support import Visitor, at_the_desk
from sumptide.desk import shipping
from sumptide.handouts.pdf import pango
from sumptide.load import load
from support import FIXTURES, campaign, write

SECRET = "The butler did it"


@pytest.fixture
def root(tmp_path):
    return campaign(tmp_path / "club", {"private/plot.md": SECRET})


@pytest.fixture
def desk(root):
    return Visitor(root)


@pytest.fixture
def no_pango(monkeypatch):
    def require_pango():
        raise pango.NoPango("install it")

    monkeypatch.setattr(pango, "require_pango", require_pango)
    monkeypatch.setattr(shipping, "missing_pango", pango.missing_pango.__wrapped__)


def outcome(desk, page):
    while desk.get(f"{page.request.path}/progress").json["running"]:
        time.sleep(0.05)
    return desk.get(page.request.path)


def made(desk, page):
    return io.BytesIO(desk.get(re.search(r'href="([^"]+)" download', page.text)[1]).data)


def test_a_campaign_starts_once_with_a_clubs_own_pack_and_a_refusal_leaves_nothing(tmp_path):
    desk, pack = Visitor(tmp_path), next(FIXTURES.rglob("pack.yaml")).parent
    form = desk.form("", "skirmish")
    assert "whole number" in desk.send(form, {"name": "Ours", "cycle_days": "a week"}).text
    assert list(tmp_path.iterdir()) == []
    for _ in range(2):
        desk.send(form, {"name": "CON", "own_pack": f'"{pack}"', "starts": "2026-03-07"})
    [root] = tmp_path.iterdir()
    assert load(root).pack.root == pack.resolve() and root.name != "con"


def test_the_pack_of_the_present_edition_is_offered_first_and_each_says_its_edition(tmp_path):
    page = Visitor(tmp_path).get("").text
    offered = re.findall(r'type="radio" name="pack" value="(\w+)"( checked)?', page)
    assert offered[0] == ("skirmish", " checked") and page.count("For the edition") == len(offered)


def test_the_folder_that_the_command_named_is_where_an_example_goes(tmp_path):
    Visitor(tmp_path / "new").fill("", {"example": "underhells"})
    assert len(load(tmp_path / "new").states) > 1


def test_campaigns_nearby_are_offered_and_a_wrong_folder_is_explained(root):
    desk = Visitor(root.parent)
    assert f'value="{root}"' in desk.get().text
    assert "no campaign in" in desk.fill("", {"open": "nowhere"}).text


def test_an_export_is_imported_and_another_file_is_explained(tmp_path):
    desk, export = Visitor(tmp_path), {"campaign": {"id": "1", "campaign_name": "Brought in"}, "members": []}
    assert "not JSON" in desk.fill("", {"import": "", "export": (io.BytesIO(b"gang,player"), "a.csv")}).text
    page = desk.fill("", {"import": "", "export": (io.BytesIO(json.dumps(export).encode()), "a.json")})
    assert "What had to be assumed" in page.text
    assert load(tmp_path / "brought-in").campaign.settings.name == "Brought in"


def test_an_import_takes_the_clubs_own_calendar_and_names_no_option(tmp_path):
    desk, export = Visitor(tmp_path), json.dumps({"campaign": {"id": "1", "campaign_name": "Ours"}, "members": []})

    def imported(days):
        file = (io.BytesIO(export.encode()), "a.json")
        return desk.fill("", {"import": "", "export": file, "import_starts": "2026-03-07", "import_days": days}).text

    assert 'id="import_days-error"' in imported("0") and not (tmp_path / "ours").exists()
    assert not re.search(r"--(rules|starts|cycle-days|timezone)", imported("14"))
    settings = load(tmp_path / "ours").campaign.settings
    assert (str(settings.starts), settings.cycle_days) == ("2026-03-07", 14)


@pytest.mark.needs("pango")
def test_ticked_handouts_come_as_one_pdf(desk):
    page = outcome(desk, desk.fill("print", {"do": "ticked", "handout": ["bulletin", "quick-reference"]}))
    assert [each.title for each in PdfReader(made(desk, page)).outline] == ["Cycle 1 bulletin", "Quick reference"]


def test_without_pango_printing_says_how_to_get_it_and_the_sites_zip_still_comes(desk, no_pango):
    for page in (desk.get("print"), desk.fill("print", {"do": "pack"})):
        assert "PDFs need the Pango library" in page.text
    page = outcome(desk, desk.fill("publish", {"do": "zip"}))
    assert "PDFs need the Pango library" in page.text
    with ZipFile(made(desk, page)) as site:
        assert "index.html" in site.namelist()
        assert not [name for name in site.namelist() if ".sumptide" in name or SECRET.encode() in site.read(name)]


def test_a_backup_says_that_it_holds_the_secrets_and_opens_again(desk, root, tmp_path):
    desk.fill("record/note", {"a/note": "Kept"})
    (root / "elsewhere").symlink_to(campaign(tmp_path / "neighbour"))
    page = outcome(desk, desk.send(desk.form("publish", to="backup")))
    assert "secret-backup" in page.text
    with ZipFile(made(desk, page)) as backup:
        assert "SECRETS" in backup.namelist()[0]
        assert not [name for name in backup.namelist() if ".sumptide" in name or "elsewhere" in name]
        backup.extractall(tmp_path / "restored")
    assert (tmp_path / "restored/club/private/plot.md").read_text() == SECRET
    assert load(tmp_path / "restored/club").now.entries[0].event.note == "Kept"


def test_a_job_that_ends_as_its_page_is_made_leaves_no_blank_page(desk, monkeypatch):
    form, may_end, threads = desk.form("publish", to="backup"), threading.Event(), []

    def backup(root):
        threads.append(threading.current_thread())
        may_end.wait()
        return b"zip"

    def let_it_end(*_, **__):
        may_end.set()
        while not threads:
            time.sleep(0.01)
        threads[0].join()

    monkeypatch.setattr(shipping, "backup_zip", backup)
    with before_render_template.connected_to(let_it_end, desk.app):
        page = desk.send(form)
    assert 'id="job"' in page.text
    assert "It is ready" in desk.get(page.request.path).text


@pytest.mark.parametrize("address", ["", "our campaign", "--help", "ext::something"])
def test_what_is_no_repositorys_address_sets_nothing_up(desk, root, address):
    assert "not a repository" in desk.fill("publish", {"do": "connect", "address": address}).text
    assert not (root / ".git").exists()


def test_a_page_of_a_github_repository_gives_its_address_and_the_sites(desk, root, tmp_path, monkeypatch):
    git_support.new_computer(monkeypatch, tmp_path)
    page = desk.fill("publish", {"do": "connect", "address": "github.com/Club/sink/settings?tab=x"})
    assert git_support.git(root, "remote", "get-url", "origin") == "https://github.com/Club/sink"
    desk.send(desk.form(page, "https://club.github.io/sink/"), {"do": "url"})
    assert load(root).campaign.settings.url == "https://club.github.io/sink/"


def test_a_publish_that_waits_for_its_remote_holds_up_no_other_job_and_can_be_cancelled(
    desk, root, tmp_path, monkeypatch, no_pango
):
    git_support.new_computer(monkeypatch, tmp_path)
    with git_support.silent_remote(monkeypatch) as (address, listener):
        git_support.connect(root, address)
        again, page = desk.form("publish"), desk.fill("publish", {"do": "publish"})
        connection = listener.accept()[0]
        assert "It is ready" in outcome(desk, desk.send(again, {"do": "zip"})).text
        assert page.request.path in desk.get("publish").text
        assert desk.send(again, {"do": "publish"}).request.path == page.request.path
        desk.send(desk.form(page, to=f"{page.request.path.removeprefix(desk.home)}/cancel"))
        assert "Cancelled" in outcome(desk, page).text
        git_support.wait_for_hang_up(connection)


@pytest.mark.needs("pango")
def test_two_print_jobs_run_at_once_and_each_makes_its_own_pdf(desk):
    titles = {"bulletin": "Cycle 1 bulletin", "quick-reference": "Quick reference"}
    pages = [desk.fill("print", {"do": "ticked", "handout": [name]}) for name in titles]
    for page, title in zip(pages, titles.values(), strict=True):
        assert PdfReader(made(desk, outcome(desk, page))).metadata.title.startswith(title)


def test_publish_lists_new_pages_and_offers_to_forget_one_that_became_a_draft(
    desk, root, tmp_path, monkeypatch, no_pango
):
    git_support.new_computer(monkeypatch, tmp_path)
    remote = git_support.empty_remote(tmp_path)
    write(root, {"pages/twist.md": SECRET})
    assert ">pages/twist.md<" in desk.fill("publish", {"do": "connect", "address": str(remote)}).text
    assert ">pages/twist.md<" in outcome(desk, desk.fill("publish", {"do": "publish"})).text
    assert "for the first time" not in desk.get("publish").text
    write(root, {"pages/twist.md": f"---\ndraft: true\n---\n{SECRET}"})
    page = outcome(desk, desk.fill("publish", {"do": "publish"}))
    assert 'value="forget"' in page.text and "--forget-history" not in page.text
    assert SECRET.encode() in git_support.every_byte(remote)
    assert "erased" in outcome(desk, desk.send(desk.form(page, to="publish"), {"do": "forget"})).text
    assert SECRET.encode() not in git_support.every_byte(remote)


def test_the_publish_screen_says_why_git_will_not_work(desk, root, tmp_path, monkeypatch):
    git_support.new_computer(monkeypatch, tmp_path)
    git_support.connect(root, tmp_path / "remote.git")
    monkeypatch.setenv("GIT_TEST_ASSUME_DIFFERENT_OWNER", "1")
    page = desk.get("publish").text
    assert "belongs to another user" in page and "git config" not in page and "Make a new repository" not in page


def test_another_campaigns_site_is_replaced_only_on_a_click_of_its_own(desk, tmp_path, monkeypatch, no_pango):
    git_support.new_computer(monkeypatch, tmp_path)
    remote = git_support.empty_remote(tmp_path)
    other = campaign(
        tmp_path / "other",
        {"campaign.yaml": "name: Theirs\nrules: dominion", "territories.yaml": "", "gangs.yaml": "- X"},
    )
    git_support.published(git_support.connect(other, remote))
    desk.fill("publish", {"do": "connect", "address": str(remote)})
    page = outcome(desk, desk.fill("publish", {"do": "publish"}))
    assert "sumptide publish" not in page.text
    assert "Theirs" in git_support.git(remote, "show", "gh-pages:status.json")
    outcome(desk, desk.send(desk.form(page, to="publish"), {"do": "replace"}))
    assert "Trial" in git_support.git(remote, "show", "gh-pages:status.json")
    assert SECRET.encode() not in git_support.every_byte(remote)


def test_the_site_with_secrets_opens_from_the_desk_and_the_public_one_lacks_them(browser, tmp_path):
    root = campaign(tmp_path, {"private/plot.md": "# The dark plot\nIt was the butler."})
    with at_the_desk(browser, root) as page:
        for name, has_it in (("The site with your secrets", True), ("See the site", False)):
            with page.expect_popup() as opening:
                page.get_by_role("link", name=name).click()
            opening.value.wait_for_selector("main h1")
            assert ("The dark plot" in opening.value.content()) == has_it
