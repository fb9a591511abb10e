"""Building sites, and reading or hosting what was built."""

from contextlib import contextmanager
from functools import partial
from html.parser import HTMLParser
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import unquote, urlsplit

from support import run


def build(campaign, out, *options, pdf=False):
    result = run("build", campaign, "--out", out, *options, *([] if pdf else ["--no-pdf"]))
    assert result.exit_code == 0, result.stderr
    return out


def tree(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


class Document(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.ids, self.links, self.tags, self._words, self._main = [], [], [], [], []
        self._hidden, self._in_main = False, False
        self.feed(path.read_text("utf-8"))
        self.text = " ".join("".join(self._words).split())
        self.main = " ".join("".join(self._main).split())

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        self.tags.append((tag, attrs))
        self.ids += [attrs["id"]] if "id" in attrs else []
        self.links += [attrs[name] for name in ("href", "src") if name in attrs]
        self._hidden = tag in ("script", "style")
        self._in_main |= tag == "main"
        self.handle_data("" if tag in ("a", "b", "em", "i", "strong") else " ")

    def handle_endtag(self, tag):
        self._hidden = False
        self._in_main &= tag != "main"

    def handle_data(self, data):
        if not self._hidden:
            self._words.append(data)
            self._main += [data] if self._in_main else []


def broken_links(site):
    documents = {path.resolve(): Document(path) for path in site.rglob("*.html")}
    for path, document in documents.items():
        yield from (f"{path.name}: two ids {id_}" for id_ in set(document.ids) if document.ids.count(id_) > 1)
        for link in document.links:
            url = urlsplit(link)
            target = (path.parent / unquote(url.path)).resolve() if url.path else path
            # The companion's script reads its own anchors.
            anchored = url.fragment and target.suffix == ".html" and target.name != "table.html"
            if not url.scheme and (
                not target.is_file() or (anchored and unquote(url.fragment) not in documents[target].ids)
            ):
                yield f"{path.relative_to(site)}: {link}"


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def end_headers(self):
        if self.server.kept_for:
            self.send_header("Cache-Control", f"max-age={self.server.kept_for}")
        super().end_headers()


@contextmanager
def hosted(folder, kept_for=0):
    """Host a folder. A browser may keep its pages for `kept_for` seconds without asking again."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=folder)) as server:
        server.kept_for = kept_for
        Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


@contextmanager
def tab(browser, base, width=360, **options):
    """Fails on any console error, and on any request that leaves `base`."""
    context = browser.new_context(viewport={"width": width, "height": 740}, **options)
    page, faults = context.new_page(), []
    page.set_default_timeout(10_000)
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on("console", lambda message: message.type == "error" and faults.append(message.text))
    page.on("request", lambda request: request.url.startswith((base, "data:")) or faults.append(request.url))
    yield page
    context.close()
    assert faults == []
