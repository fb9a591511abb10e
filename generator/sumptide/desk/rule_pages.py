"""Which parts of the rules have a page of their own at the desk, and the lists that lead to those pages."""

from collections.abc import Iterator
from textwrap import shorten
from typing import NamedTuple

from flask import url_for

from sumptide.commands.setup import house_rules
from sumptide.commands.setup.trial import ROLL, outdated, places_in
from sumptide.desk.plain_words import help_in_plain_words
from sumptide.desk.rule_edits import Edit
from sumptide.load import Loaded
from sumptide.model.keys import NAME, Key, Path, in_full, keys_along, label_of, singular_of, title_at
from sumptide.model.names import child, fold_key, node_at
from sumptide.model.rules import Rules
from sumptide.reading.placeholders import fill
from sumptide.reading.schemas import description

# A list within a section gives each item a page if it is longer than this. A dice table is always edited whole.
_SHORT = 8
_COMMON = Rules.known_keys()


class Link(NamedTuple):
    title: str
    address: str
    about: str = ""
    inside: str = ""
    """The names within the rule, so that a search for any of them finds it."""
    mark: str = ""


class Section(NamedTuple):
    title: str
    links: list[Link]
    add: Link | None = None
    gone: tuple[Link, ...] = ()
    """The pack's rules that have been removed, each with the address that brings it back."""


def _is_named(path: Path) -> bool:
    """Say whether a place holds a name, either as its key or as the value of `name`."""
    return path[-1] == NAME or not path[-1].islower()


def _in_brief(text: str) -> str:
    """Return the opening of a text as plain words, without any table in it."""
    prose = " ".join(line for line in text.splitlines() if not line.lstrip().startswith("|"))
    return shorten(prose.replace("**", ""), 110, placeholder=" …")


class Pages:
    """The pages of a campaign's rules. A page is known by the path of what it edits."""

    def __init__(self, campaign: Loaded) -> None:
        self.rules, self.trees = campaign.now.rules, house_rules.trees(campaign)
        self.top, self._words = house_rules.keys_for(self.rules), self.rules.words

    def is_list(self, path: Path) -> bool:
        """Say whether a path leads to a mapping whose items each have a page."""
        keys = keys_along(self.top, path)
        if not (0 < len(keys) == len(path) and keys[-1].has_entries):
            return False
        is_table = ROLL in (own := keys[-1].item.keys) and own[ROLL].required
        is_long = len(in_full(keys[-1], node_at(self.trees.pack, path))) > _SHORT
        return len(path) == 1 or (len(path) == 2 and is_long and not is_table and NAME in own and "text" in own)

    def page_of(self, path: Path) -> Path:
        """Return the page on which a place in the rules is edited. The page () has the keys of the whole campaign."""
        keys = keys_along(self.top, path)
        if lists := [n for n in (1, 2) if n < len(path) and self.is_list(path[:n])]:
            return (*map(fold_key, path[: lists[0]]), path[lists[0]])
        return (keys[0].name,) if keys and keys[0].shape == "part" else ()

    def title(self, path: Path) -> str:
        if path[-1:] == ("",):
            return f"New {singular_of(path[-2], self._words).lower()}"
        return title_at(self.rules, path, self._words) if path else "The campaign as a whole"

    def name(self, path: Path) -> str:
        """Name a place by its page, and by the innermost named thing on that page, as in "Hazards: Spore Cloud"."""
        page, keys = self.page_of(path), keys_along(self.top, path)
        inner = [n for n, key in enumerate(keys, 1) if n > len(page) and key.shape == "part"]
        return self.title(page) + (f": {self.title(path[: inner[-1]])}" if inner else "")

    def link(self, path: Path, about: str = "") -> Link:
        page = self.page_of(path)
        return Link(self.name(path), url_for("rules.change", at=page), about)

    def edit(self, prefix: str, path: Path) -> Edit:
        keys = [self.top, *keys_along(self.top, path)]
        shown = [name for name in keys[-1].keys if self.page_of((*path, name, "")) == self.page_of((*path, ""))]
        return Edit(prefix, path, keys[-1], keys[-2] if self.is_list(path[:-1]) else None, shown, self.trees.now)

    def sections(self) -> Iterator[Section]:
        """Yield a section for each list of rules, and one for the parts that stand alone."""
        read, untrue = fill(self.trees.now, self._words.placeholders(), []), outdated(*self.trees)
        parts = [
            Link(self.title(()), url_for("rules.change"), "Its name, its introduction, and what the standings go by.")
        ]
        lists, gone, unused = list[tuple[Path, Key]](), list[Link](), list[Link]()

        def card(path: Path, otherwise: str = "") -> Link:
            node, title = node_at(read, path), self.title(path)
            names = [str(own if each[-1] == NAME else each[-1]) for each, own in places_in(node) if _is_named(each)]
            texts = (node, *(child(node, key) for key in ("brief", "summary", "text", "boon")))
            about = next((text for text in texts if text and isinstance(text, str) and text != title), otherwise)
            packs, own = (node_at(tree, path) for tree in self.trees)
            mark = "No longer holds" if path in untrue else "" if packs == own else "Changed" if packs else "Yours"
            return Link(title, url_for("rules.change", at=path), _in_brief(about), " ".join(names), mark)

        for name, key in self.top.keys.items():
            inner = [((name,), key), *(((name, each.name), each) for each in key.keys.values())]
            lists += [each for each in inner if self.is_list(each[0])]
            if key.shape == "part" and child(self.trees.pack, name) and child(self.trees.now, name) is None:
                gone.append(self._gone((name,)))
            elif key.shape == "part":
                said = description(self.top.annotation, key.field) or (key.annotation.__doc__ or "").partition("\n")[0]
                link = card((name,), help_in_plain_words(said, self._words))
                is_unused = child(self.trees.now, name) is None
                (unused if is_unused else parts).append(link)

        def section(path: Path, key: Key) -> Section:
            own, packs = (in_full(key, node_at(tree, path)) for tree in (self.trees.now, self.trees.pack))
            title = label_of(key.name, self._words)
            return Section(
                f"{label_of(path[0], self._words)}: {title.lower()}" if path[1:] else title,
                [card((*path, name)) for name in own],
                Link(self.title((*path, "")), url_for("rules.change", at=path, new=1)),
                tuple(self._gone((*path, name)) for name in packs if name not in own),
            )

        # What a mechanism adds is what makes a pack its own, so it comes first. Lists of mere prose come last.
        yield from (section(path, key) for path, key in lists if path[0] not in _COMMON)
        yield Section("Tables and settings", parts, gone=tuple(gone))
        common = sorted((each for each in lists if each[0][0] in _COMMON), key=lambda each: -len(each[1].item.keys))
        yield from (section(path, key) for path, key in common)
        yield from (Section(each.title, [], each) for each in unused)

    def _gone(self, path: Path) -> Link:
        return Link(self.title(path), url_for("rules.change", at=path, restore=1))
