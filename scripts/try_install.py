"""Use an installed Sumptide in a scratch folder, on any system: start each example, build it, and use the desk.

python scripts/try_install.py [--no-pdf] [COMMAND ...], where the command is `sumptide` unless you give another.
"""

import argparse
import re
import subprocess
import sys
import tempfile
import time
import zipfile
from html import unescape
from http.cookiejar import CookieJar
from io import BytesIO
from pathlib import Path
from urllib.parse import urlencode, urljoin
from urllib.request import HTTPCookieProcessor, OpenerDirector, ProxyHandler, build_opener

PACKS = sorted(path.name for path in (Path(__file__).parents[1] / "content/rules").iterdir())
# The desk has this many seconds for any one page or file.
PATIENCE = 300


def build(command: list[str], folder: Path, options: list[str], *, pdfs: bool) -> None:
    out = folder.with_name(f"{folder.name}-output")
    for arguments in (
        ["new", str(folder), *options],
        ["build", str(folder), "--out", str(out), *["--no-pdf"] * (not pdfs)],
    ):
        done = subprocess.run([*command, *arguments], cwd=folder.parent, capture_output=True, encoding="utf-8")
        if done.returncode or "warning:" in done.stderr:
            sys.exit(f"sumptide {' '.join(arguments)} went wrong:\n{done.stdout}{done.stderr}")
    starts = {"index.html": b"<!doctype html", **({"handouts/game-night.pdf": b"%pdf"} if pdfs else {})}
    for name, start in starts.items():
        if not (out / name).read_bytes().lower().startswith(start):
            sys.exit(f"The {name} of {folder.name} is not what its name says.")
    print(done.stdout.splitlines()[0], flush=True)


def fetch(browser: OpenerDirector, address: str, fields: dict[str, str] | None = None) -> tuple[str, bytes]:
    """Get a page, or post a form, and return where that led and what is there. An error status is an exception."""
    with browser.open(address, urlencode(fields).encode() if fields else None, PATIENCE) as answer:
        return answer.url, answer.read()


def attributes(tag: str) -> dict[str, str]:
    return {name: unescape(value) for name, value in re.findall(r'(\w+)="([^"]*)"', tag)}


def make_file(browser: OpenerDirector, pages: dict[str, bytes], label: str) -> bytes:
    """Press the button whose label starts with these words, wait for its job, and return the file that it made."""
    for address, page in pages.items():
        for tag, inside in re.findall(r"<form([^>]*)>(.*?)</form>", page.decode(errors="replace"), re.DOTALL):
            if button := re.search(rf"<button([^>]*)>\s*{label}", unescape(inside)):
                sent = map(attributes, [*re.findall(r'<input type="hidden"[^>]*>', inside), button[1]])
                fields = {each["name"]: each["value"] for each in sent if "name" in each}
                job, _ = fetch(browser, urljoin(address, attributes(tag).get("action", "")), fields)
                return finished_file(browser, job)
    sys.exit(f'The desk has no button "{label}".')


def finished_file(browser: OpenerDirector, job: str) -> bytes:
    deadline = time.monotonic() + PATIENCE
    while "<progress" in (page := fetch(browser, job)[1].decode()) and time.monotonic() < deadline:
        time.sleep(0.25)
    link = re.search(r'href="([^"]*)" download', page) or sys.exit(f"The desk made no file:\n{page}")
    return fetch(browser, urljoin(job, link[1]))[1]


def use_desk(command: list[str], folder: Path, *, pdfs: bool) -> None:
    """Open all that the desk's first page links to. Then make a PDF, the site's zip and a backup, in one process."""
    browser = build_opener(ProxyHandler({}), HTTPCookieProcessor(CookieJar()))
    arguments = [*command, str(folder), "--port", "0", "--no-open"]
    with subprocess.Popen(arguments, cwd=folder.parent, stdout=subprocess.PIPE, encoding="utf-8") as desk:
        try:
            address = next(filter(None, (re.search(r"http://\S+", line) for line in desk.stdout or ())), None)
            home, page = fetch(browser, address[0] if address else sys.exit("The desk gave no address."))
            links = sorted(set(re.findall(r'(?:href|src)="(/[^"#&]*)"', page.decode())))
            pages = dict(fetch(browser, urljoin(home, link)) for link in links)
            if pdfs and not make_file(browser, pages, "Make tonight's pack").startswith(b"%PDF"):
                sys.exit("The desk's game-night pack is not a PDF.")
            for label, needed in (("Make a zip", "index.html"), ("Make a backup", "campaign.yaml")):
                with zipfile.ZipFile(BytesIO(make_file(browser, pages, label))) as made:
                    if made.testzip() or not any(name.endswith(needed) for name in made.namelist()):
                        sys.exit(f'"{label}" gave a zip that is damaged, or that lacks {needed}.')
        finally:
            desk.terminate()
    print(f"The desk answers at {len(links)} addresses, and makes {'a PDF, ' * pdfs}a zip and a backup.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--no-pdf", action="store_true")
    parser.add_argument("--desk", type=Path, metavar="CAMPAIGN", help="only use the desk that the command opens")
    parser.add_argument("command", nargs=argparse.REMAINDER)
    given = parser.parse_args()
    command = given.command or ["sumptide"]
    if given.desk:
        use_desk(command, given.desk, pdfs=not given.no_pdf)
        return
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        # Many people's home folders have names like this.
        home = Path(scratch, "Zoë O'Neil")
        home.mkdir()
        for pack in PACKS:
            build(command, home / pack, ["--example", "--rules", pack], pdfs=not given.no_pdf)
        build(command, home / "blank", [], pdfs=not given.no_pdf)
        use_desk([*command, "desk"], home / PACKS[-1], pdfs=not given.no_pdf)


if __name__ == "__main__":
    main()
