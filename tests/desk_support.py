"""A running desk, and a browser at it."""

import re
from contextlib import ExitStack, contextmanager
from html.parser import HTMLParser
from typing import ClassVar

from playwright.sync_api import expect
from werkzeug.datastructures import MultiDict

from sumptide.desk.app import desk_app, running


@contextmanager
def at_the_desk(browser, folder, width=1280, **options):
    """Fails on any error in a script or in the server, and on anything that the page's policy blocks."""
    with running(folder, 0) as address:
        context = browser.new_context(viewport={"width": width, "height": 800}, **options)
        context.set_default_timeout(20_000)
        expect.set_options(timeout=20_000)
        page, errors = context.new_page(), []
        context.on("weberror", lambda error: errors.append(str(error.error)))
        context.on("response", lambda response: response.status >= 500 and errors.append(response.url))
        context.on("console", lambda message: "Content Security Policy" in message.text and errors.append(message.text))
        page.goto(address)
        try:
            yield page
        finally:
            context.close()
        assert errors == []


def press(page, name):
    """A button or link that leads to another page."""
    wanted = re.compile(rf"^{re.escape(name)}\b")
    with page.expect_navigation():
        page.get_by_role("button", name=wanted).or_(page.get_by_role("link", name=wanted)).first.click()


def go(page, screen):
    with page.expect_navigation():
        page.locator(".rail").get_by_role("link", name=screen).click()


def settle(page):
    """Until the form has followed the last answer."""
    expect(page.locator("[aria-busy]")).to_have_count(0)


def receipt(page):
    assert page.locator("#receipt").count(), page.locator("main").inner_text()
    return page.locator("#receipt").inner_text()


def finished(page):
    """What a long job says at its end."""
    page.locator(".note.good, #trouble").wait_for(timeout=180_000)
    return page.locator("main").inner_text()


class Forms(HTMLParser):
    """What each form of a page sends if nobody touches it."""

    def __init__(self, html):
        super().__init__()
        self.found, self._name = [], None
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag == "form":
            self.found.append((attrs.get("action"), MultiDict()))
        elif tag in ("select", "textarea"):
            self._name = attrs.get("name")
        elif tag == "option" and "selected" in attrs:
            self.found[-1][1].add(self._name, attrs["value"])
        elif "checked" in attrs or (tag == "input" and attrs["type"] in ("hidden", "text", "date")):
            self.found[-1][1].add(attrs["name"], attrs.get("value", "on"))

    def handle_data(self, data):
        if self.lasttag == "textarea" and self._name:
            self.found[-1][1].add(self._name, data.removeprefix("\n"))
            self._name = None


class Visitor:
    """A browser without scripts, which is much quicker than a real one."""

    printers: ClassVar = []

    def __init__(self, folder):
        self.app, self.way_in = desk_app(folder, ExitStack())
        self.printers.append(self.app.extensions["campaigns"].printer)
        self.client = self.app.test_client()
        self.home = self.client.get(self.client.get(f"/{self.way_in}").location).location

    def get(self, address=""):
        return self.client.get(address if address.startswith("/") else self.home + address)

    def form(self, address, having=None, to=None):
        """The page's own first form, or the one that has this value or goes `to` that screen."""
        page = self.get(address) if isinstance(address, str) else address
        action, values = next(
            (action, values)
            for action, values in Forms(page.text).found
            if (having in values.values() if having else action == (to and self.home + to))
        )
        return action or page.request.full_path, values

    def send(self, form, typed=(), *, follow=True):
        address, values = form
        data = {**values.to_dict(flat=False), **dict(typed)}
        return self.client.post(address, data=data, follow_redirects=follow)

    def fill(self, address, typed=()):
        return self.send(self.form(address), typed)

    def link(self, address, label):
        href = re.search(rf'href="([^"]+)" aria-label="{re.escape(label)}', self.get(address).text)[1]
        return href.replace("&amp;", "&")
