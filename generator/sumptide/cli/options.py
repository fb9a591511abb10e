"""A command's fields as options, and what was typed for them as answers."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from pathlib import Path
from string import Template
from typing import Any

import click

from sumptide.cli.common import typed_path
from sumptide.commands.forms.answers import Upload
from sumptide.commands.forms.form import Command, Field
from sumptide.commands.inbox.chat import parse
from sumptide.editing.document import Fields
from sumptide.model import limits
from sumptide.model.names import fold
from sumptide.model.problem import Place, Refused
from sumptide.model.words import Word, Words

_METAVARS = {"line": "TEXT", "number": "N", "counters": "COUNTER=N"}
# Help is shown before any pack is read, so it calls each thing what the files' keys call it.
_WORDS = Words.model_construct(None, **{key: Word(key) for key in Words.known_keys()}).placeholders()


def worded(text: str) -> str:
    return Template(text).safe_substitute(_WORDS)


def flag(key: str) -> str:
    return f"--{key.replace('_', '-')}"


def spelling(command: Command, key: str) -> str:
    """Return what stands for a field on the command line: its option, or its argument's placeholder."""
    field = command.field(key)
    return metavar(field) if field and key in command.arguments else flag(key)


def metavar(field: Field) -> str:
    if field.shape == "row":
        return f'"{", ".join(f"{column.key}={metavar(column)}" for column in field.columns)}"'
    named = field.names.kind.upper() if field.names and field.shape == "name" else ""
    one = field.metavar or named or _METAVARS.get(field.shape, field.shape.upper())
    if field.per:
        return f'"{field.per.upper()}: {one}, …"' if field.shape == "counters" else f"{field.per.upper()}={one}"
    return one


def repeats(field: Field) -> bool:
    return bool(field.many or field.per or field.shape == "counters")


def option(field: Field) -> click.Option:
    names, text = [flag(field.key), field.key], worded(field.typed_help or field.label)
    if field.shape == "flag":
        names[0] += f"/--no-{flag(field.key)[2:]}" if field.deniable else ""
        return click.Option(names, is_flag=True, default=None, help=text)
    text += " Give it once for each." if repeats(field) else ""
    return click.Option(names, multiple=repeats(field), metavar=metavar(field), help=text)


def parameters(command: Command) -> list[click.Parameter]:
    return [
        click.Argument(
            [field.key],
            required=False,
            nargs=-1 if repeats(field) else 1,
            metavar=f"[{metavar(field)}]{'...' * repeats(field)}",
        )
        if field.key in command.arguments
        else option(field)
        for field in command.fields
    ]


def help_of(command: Command, *path: str) -> str:
    examples = "".join(
        f"  {' '.join(('sumptide', *path, command.name, each))}".rstrip() + "\n" for each in command.examples
    )
    return worded(command.summary) + (f"\n\n\b\nExamples:\n{examples}" if examples else "")


def answers(fields: Iterable[Field], typed: Mapping[str, Any]) -> dict[str, Any]:
    return {field.key: read(field, typed[field.key]) for field in fields if typed.get(field.key) not in (None, (), "")}


def read(field: Field, typed: Any) -> Any:
    name = flag(field.key)
    if field.or_counters:
        by_counter = [text for text in typed if re.fullmatch(r"[^=]+:[^:]+=[^:]*|.+: *\{.*\}", text)]
        return {**_pairs([text for text in typed if text not in by_counter], name), **_gains(field, by_counter)}
    if field.per:
        return _gains(field, typed) if field.shape == "counters" else _pairs(typed, name, many=field.many)
    if field.shape == "counters":
        return read_counters(",".join(typed), name)
    if not field.many:
        return _one(field, typed)
    if field.shape == "number":
        typed = [part.strip() for text in typed for part in text.strip("[]").split(",")]
    # Accept names in brackets, because the error for two names in one value suggests typing them that way.
    items = (parse(text, name) if re.fullmatch(r"\[(.*,.*)?\]", text) else [_one(field, text)] for text in typed)
    return list(chain(*items))


def _one(field: Field, typed: Any) -> Any:
    if field.shape == "yaml":
        return parse(typed, flag(field.key))
    if field.shape == "file":
        return Upload(typed, read_file(Path(typed), limits.ASSET_BYTES))
    if field.shape == "row" and fold(typed) != field.alone:
        # The first column needs no key.
        first = field.columns[0].key
        keyed = re.match(rf"\s*({'|'.join(column.key for column in field.columns)})\s*=", typed)
        return _pairs([typed if keyed else f"{first}={typed}"], flag(field.key))
    return typed.replace("\r\n", "\n") if isinstance(typed, str) else typed


def read_file(path: Path, limit: int) -> bytes:
    path = typed_path(path)
    if not path.is_file():
        raise Refused.because("there is no such file; check its name", Place(str(path), 0))
    if path.stat().st_size > limit:
        raise Refused.because(f"this file is past the limit of {limit // 1_000_000} MB", Place(str(path), 0))
    return path.read_bytes()


def _gains(field: Field, texts: Sequence[str]) -> Fields:
    typed: dict[str, list[str]] = {}
    for text in texts:
        braced = re.fullmatch(r"(.+?): *\{(.*)\}", text.strip())
        subject, counters = braced.groups() if braced else text.rpartition(":")[::2]
        if not subject.strip() or not counters.strip():
            raise click.UsageError(f'{flag(field.key)} got "{text}"; type it like {metavar(field)}')
        typed.setdefault(subject.strip(), []).append(counters)
    return {subject: read_counters(",".join(counters), flag(field.key)) for subject, counters in typed.items()}


def read_counters(text: str, name: str) -> Fields:
    pairs = (re.sub(r"^([^=:]+?) +(\S+)$", r"\1=\2", part.strip()) for part in text.split(","))
    return _pairs([pair for pair in pairs if pair], name)


def _pairs(texts: Sequence[str], name: str, *, many: bool = False) -> Fields:
    pairs: dict[str, Any] = {}
    for text in chain(*map(_pairs_in, texts)):
        key, value = (part.strip() for part in text.rpartition("=" if "=" in text else ":")[::2])
        if not key or not value:
            raise click.UsageError(f'{name} got "{text}"; type a name, = and its value')
        if many:
            pairs.setdefault(key, []).append(value)
        elif key in pairs:
            raise click.UsageError(f'{name} has "{key}" twice; keep one')
        else:
            pairs[key] = value
    return pairs


def _pairs_in(text: str) -> list[str]:
    """Split a text into its pairs. Only a comma after a value separates two, since a name may contain a comma."""
    pairs = re.findall(r"[^=]+=[^=]*?(?:,|$)", text)
    whole = pairs and "".join(pairs) == text
    return [pair.removesuffix(",") for pair in pairs] if whole else [text]
