"""A user of the desk's house rules."""

import html
import re

from desk_support import Forms


def text(page):
    """The page's words, with those of its preview."""
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", html.unescape(page.text.replace('srcdoc="', ">")))).split())


class Editor:
    """One rule's page. Controls are named by their path within the rule, and an item by its name."""

    def __init__(self, desk, address):
        self.desk, self.page = desk, desk.get(address)

    @property
    def form(self):
        action, values = Forms(self.page.text).found[-1]
        return html.unescape(action), values

    def _name(self, path):
        values, name = self.form[1], "r0"
        for step in path.split("/"):
            items = (f"{name}/{n}" for n in range(99) if values.get(f"{name}/{n}/%40name") == step)
            name = step if re.fullmatch(r"r\d", step) else next(items, f"{name}/{step.replace('@', '%40')}")
        return name

    def _send(self, typed, **more):
        self.page = self.desk.send(self.form, {self._name(path): value for path, value in typed.items()} | more)
        assert self.page.status_code == 200
        return self

    def add(self, path, typed=None):
        return self._send(typed or {}, add=self._name(path))

    def drop(self, path):
        return self._send({}, drop=self._name(path))

    def show(self, typed=None, **more):
        return text(self._send(typed or {}, do="show", **more).page)

    def save(self, typed=None, **more):
        shown = self.show(typed, **more)
        assert 'value="save"' in self.page.text, re.findall(
            r'(?s)class="error".*?</p>|id="trouble".*?</div>', self.page.text
        )
        assert 'id="receipt"' in self._send({}, do="save").page.text
        return shown
