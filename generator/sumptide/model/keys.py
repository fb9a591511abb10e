"""The keys of the rules, as their models describe them: what each holds, and what people call it.

The desk's house rules and the House rules page are both made from this, so a new key needs no code in either.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

from sumptide.model.base import Model, Ref
from sumptide.model.names import fold_key
from sumptide.model.nodes import Map, Node, Scalar, items_of, place_of
from sumptide.model.scalars import Parsed, parse_text
from sumptide.model.words import Word, Words

Path = tuple[str, ...]
"""The keys and names that lead from the top of the rules to one place in them."""
NAME = "name"

# Any other key is called by its own words.
_LABELS = {
    "aka": "Also called",
    "at": "Place",
    "at_once": "Tables at once",
    "brief": "In brief",
    "if": "Only if",
    "level": "From level",
    "floor": "Lowest level",
    "why": "Reason",
    "most": "Goes to the most",
    "fewest": "Goes to the fewest",
    "one": "In the singular",
    "per": "For each",
    "won": "For a win",
    "drawn": "For a draw",
    "lost": "For a loss",
    "setup": "Set-up",
    "step": "Applies",
    "terms": "Other rules",
    "reference": "Quick reference",
    "standings": "Standings go by",
    "values": "Numbers in its text",
}


class Key(NamedTuple):
    """One key of a model, or what each item of a mapping holds."""

    name: str
    shape: Literal["value", "list", "part", "mapping"]
    """A single value, a list of them, a model with keys of its own, or any number of things by name."""
    annotation: Any = None
    """The type of a value or of a list's items, or the model of a part."""
    mark: Parsed | Ref | None = None
    each: Sequence["Key"] = ()
    """What the names of a mapping are, and what stands under each."""
    required: bool = False
    default: object = None
    field: str = ""
    """The model's own name for it, which differs if the key is a word of Python's."""

    @property
    def item(self) -> "Key":
        return self.each[1]

    @property
    def is_plain(self) -> bool:
        return self.shape in ("value", "list")

    @property
    def has_entries(self) -> bool:
        """Whether it is a mapping of things that have keys of their own, such as zones."""
        return self.shape == "mapping" and self.item.shape == "part"

    @property
    def keys(self) -> dict[str, "Key"]:
        return keys_of(self.annotation) if self.shape == "part" else {}

    @property
    def is_prose(self) -> bool:
        return isinstance(self.mark, Parsed) and self.mark.parse is parse_text

    @property
    def options(self) -> Sequence[str]:
        """The only values that it may have, if they are fixed words."""
        return self.mark.examples if isinstance(self.mark, Parsed) and self.annotation in (str, bool) else ()

    def under(self, name: str) -> "Key | None":
        return self.item if self.shape == "mapping" else self.keys.get(fold_key(name))


def whole(model: type[Model]) -> Key:
    return Key("", "part", model)


@cache
def keys_of(model: type[Model]) -> dict[str, Key]:
    found = {}
    for field, spec in model.model_fields.items():
        if (name := spec.alias or field) in model.known_keys():
            required = spec.is_required()
            key = _described(name, spec.annotation, spec.metadata)
            found[name] = key._replace(required=required, default=None if required else spec.default, field=field)
    return found


def _described(name: str, annotation: Any, marks: Sequence[object]) -> Key:
    origin, inner = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _described(name, inner[0], inner[1:])
    if mark := next((each for each in marks if isinstance(each, Parsed | Ref)), None):
        return Key(name, "value", annotation, mark)
    if origin in (Union, UnionType) and NoneType in inner:
        return _described(name, inner[0], ())
    if origin is dict:
        return Key(name, "mapping", each=tuple(_described(name, each, ()) for each in inner))
    if origin is tuple:
        return _described(name, inner[0], ())._replace(shape="list")
    return Key(name, "part" if issubclass(annotation, Model) else "list", annotation)


def keys_along(top: Key, path: Path) -> list[Key]:
    """Return the key at each step of a path, as far as the models know the path."""
    found: list[Key] = []
    for step in path:
        if not (key := (found[-1] if found else top).under(step)):
            break
        found.append(key)
    return found


def keys_within(top: Key) -> Iterator[Key]:
    """Yield every key at any depth."""
    for key in [top.item] if top.shape == "mapping" else top.keys.values():
        yield key
        yield from keys_within(key)


def label_of(name: str, words: Words) -> str:
    """Return what people call a key, in the pack's words."""
    own = words.placeholders()
    return _LABELS.get(fold_key(name)) or Word(" ".join(own.get(each, each) for each in name.split("_"))).cap


def singular_of(name: str, words: Words) -> str:
    """Return what people call one of the things under a key, such as "Zone" for `zones`."""
    if word := next((key for key in words.known_keys() if name == Word(key).s), None):
        return Word(getattr(words, word)).cap
    label = label_of(name, words).removeprefix("Other ")
    return Word(f"{label[:-3]}y" if label.endswith("ies") else label.removesuffix("s")).cap


def in_full(key: Key, node: Node | None) -> Map:
    """Return a part or a mapping with the short ways of typing it spelt out, as in `Name: some text`."""
    if isinstance(node, Map):
        return node
    if not node:
        return Map()
    if key.shape == "part":
        return Map([(Scalar.at(key.annotation.shorthand, node.place), node)], node.place)
    return Map(((each, Scalar.at("")) for each in items_of(node) if isinstance(each, Scalar)), place_of(node))


def thing_at(rules: Model, path: Path) -> object:
    """Return what validated rules have at a path. A thing that has been renamed is found by its first name too."""
    here: object = rules
    for step in path:
        if isinstance(here, Model):
            key = keys_of(type(here)).get(fold_key(step))
            here = key and getattr(here, key.field)
        elif isinstance(here, dict):
            renamed = (each for each in here.values() if getattr(each, "former", None) == step)
            here = next((each for name, each in here.items() if str(name) == step), None) or next(renamed, None)
        else:
            return None
    return here


def title_at(rules: Model, path: Path, words: Words) -> str:
    """Name the thing at a path as players know it."""
    if name := getattr(thing_at(rules, path), NAME, ""):
        return str(name)
    keys = keys_along(whole(type(rules)), path[:-1])
    if keys and keys[-1].shape == "mapping":
        return Word(path[-1].replace("_", " ")).cap if path[-1].islower() else path[-1]
    return label_of(path[-1], words)
