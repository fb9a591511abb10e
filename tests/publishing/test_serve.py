"""`serve`, as a process of its own, seen through a real browser and plain requests."""

import os
import re
import select
import shutil
import signal
import socket
import subprocess
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection
from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

import support
from abilities import lack_of
from sites import tree

FILES = {"pages/news.md": "# News\n\nFirstword.\n", "private/plot.md": "# Plot\n\nHushword.\n"}
PATIENCE = 60_000


class Server:
    def __init__(self, process):
        self.process = process
        self.url = re.search(r"http://127\.0\.0\.1:\d+/", process.stdout.readline())[0]
        self.port = int(self.url.split(":")[2].strip("/"))

    def ask(self, path, **headers):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=120)
        connection.request("GET", path, headers=headers)
        return closing(connection)

    def get(self, path, **headers):
        with self.ask(path, **headers) as connection:
            answer = connection.getresponse()
            return answer.status, answer.read()


@contextmanager
def running(club, *options):
    scratch = club.parent / "scratch"
    scratch.mkdir(exist_ok=True)
    command = [*support.COMMAND, "serve", "--no-open", "--port", "0", *options]
    env = os.environ | {"TMPDIR": str(scratch)}
    with subprocess.Popen(command, cwd=club, env=env, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            yield Server(process)
        finally:
            process.terminate()


@pytest.fixture
def serve():
    with ExitStack() as stack:
        yield lambda *args: stack.enter_context(running(*args))


@pytest.fixture
def club(tmp_path):
    return support.campaign(tmp_path / "club", FILES)


@pytest.fixture
def page(browser):
    with browser.new_page() as page:
        yield page


def sees(page, text, where="body"):
    expect(page.locator(where)).to_contain_text(text, timeout=PATIENCE)


def test_a_save_reloads_the_page_and_a_mistake_shows_over_the_last_good_one(serve, club, page):
    page.goto(serve(club).url + "pages/news.html")
    sees(page, "Firstword")
    support.write(club, {"pages/news.md": "# News\n\nSecondword.\n"})
    sees(page, "Secondword")
    support.write(club, {1: "\n# A comment\n- join: <b>Nobody</b>\n"})
    sees(page, "cycles/001.yaml:2:", "#preview-mistakes")
    sees(page, "<b>Nobody</b>", "#preview-mistakes")
    sees(page, "Secondword")
    expect(page.locator("#preview-mistakes")).to_be_in_viewport()
    support.write(club, {1: ""})
    expect(page.locator("#preview-mistakes")).to_have_count(0, timeout=PATIENCE)


def test_an_outside_pack_is_watched_even_if_it_is_broken_at_the_start(serve, tmp_path, page):
    club = shutil.copytree(support.FIXTURES / "voyage", tmp_path / "club")
    pack = (club / "pack").rename(tmp_path / "pack") / "pack.yaml"
    support.write(club, {"campaign.yaml": "name: Trial\nrules: ../pack\n"})
    sound = pack.read_text(encoding="utf-8")
    pack.write_text(sound + "\nbroken: [", encoding="utf-8")
    page.goto(serve(club).url + "rules/index.html")
    sees(page, "../pack/pack.yaml:", "#preview-mistakes")
    pack.write_text(sound.replace("The fleet sails", "The flotilla sails"), encoding="utf-8")
    sees(page, "The flotilla sails")


def test_only_the_builds_files_are_served_and_only_under_this_computers_names(serve, club):
    server = serve(club)
    assert server.get("/")[0] == server.get("/status.json?v=1", Host=f"localhost:{server.port}")[0] == 200
    assert server.get("/rules")[0] == 302
    assert server.get("/", Host="club.example.org")[0] == 403
    missing = server.get("/404.html")[1]
    for path in (
        "/no/such.html",
        "/private/plot.html",
        "/campaign.yaml",
        "/.sumptide/manifest",
        "/../site/index.html",
        "/.preview/added.html",
    ):
        assert server.get(path) == (404, missing)


def test_a_warning_shows_until_it_is_put_away_and_a_new_one_shows_again(serve, club, page):
    url = serve(club).url
    page.goto(url + "pages/news.html")
    support.write(club, {"pages/one.txt": ""})
    sees(page, "pages/one.txt", "#preview-warnings")
    panel = page.locator("#preview-warnings")
    page.get_by_role("button", name="Put away").click()
    expect(panel).to_be_hidden()
    page.goto(url)
    assert panel.count() == 1 and panel.is_hidden()
    support.write(club, {"pages/two.txt": ""})
    expect(panel).to_be_visible(timeout=PATIENCE)
    for name in ("one", "two"):
        (club / f"pages/{name}.txt").unlink()
    expect(panel).to_have_count(0, timeout=PATIENCE)


def test_secrets_are_shown_on_request_and_never_reach_the_disk(serve, club):
    before = tree(club)
    server = serve(club, "--arbitrator")
    status, html = server.get("/private/plot.html")
    assert status == 200 and b"Hushword" in html and b"reload.js" in html
    assert lack_of("pango") or server.get("/handouts/rulebook.pdf")[1].startswith(b"%PDF")
    server.process.kill()
    server.process.wait()
    left = tree(club.parent / "scratch").values()
    assert not any(b"hushword" in data.lower() or data.startswith(b"%PDF") for data in left) and tree(club) == before


@pytest.mark.needs("signals")
def test_ctrl_c_stops_it_and_leaves_nothing_behind(serve, club):
    server = serve(club)
    with server.ask("/.preview/version?seen=" + server.get("/.preview/version")[1].decode()):
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(60) == 0
    assert not list((club.parent / "scratch").glob("sumptide-*"))


@pytest.mark.needs("pango")
def test_a_pdf_is_never_stale_and_holds_up_no_page(serve, club):
    def last_page(pdf):
        return PdfReader(BytesIO(pdf)).pages[-1].extract_text()

    server = serve(club)
    with server.ask("/handouts/rulebook.pdf?v=1") as waiting:
        assert server.get("/")[0] == 200
        assert not select.select([waiting.sock], [], [], 0)[0]
        assert "Firstword" in last_page(waiting.getresponse().read())
    support.write(club, {"pages/news.md": "# News\n\nSecondword.\n"})
    assert "Secondword" in last_page(server.get("/handouts/rulebook.pdf?v=1")[1])
    support.write(club, {1: "- join: Nobody Known\n"})
    status, html = server.get("/handouts/rulebook.pdf")
    assert status == 503 and b"cycles/001.yaml:1:" in html


def test_a_wrong_folder_or_a_port_in_use_is_explained(club, tmp_path):
    def refusal(*args):
        command = [*support.COMMAND, "serve", "--no-open", *map(str, args)]
        done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=60)
        assert done.returncode == 1
        return done.stderr

    assert "campaign.yaml" in refusal(tmp_path)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "another program is using it" in refusal(club, "--port", taken.getsockname()[1])
