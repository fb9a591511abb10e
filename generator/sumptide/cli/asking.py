"""Questions in a terminal, with completion."""

from collections.abc import Callable, Iterable, Iterator, Sequence

import questionary
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from sumptide.commands.naming import plain
from sumptide.model.names import Directory, fold, offer

Check = Callable[[str], str | None]
"""A function that says what is wrong with an answer, or returns None if nothing is."""


class _Names(Completer):
    """Completes names as plain text. The completer that comes with questionary would read them as HTML."""

    def __init__(self, names: Sequence[str], separator: str) -> None:
        self.names = names
        self.separator = separator

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        typed = document.text_before_cursor
        typed = typed.rpartition(self.separator)[2].lstrip() if self.separator else typed
        return (Completion(name, -len(typed)) for name in _containing(typed, self.names))


def _containing(typed: str, names: Iterable[str]) -> list[str]:
    found = [name for name in names if fold(typed) in fold(name) or (plain(typed) and plain(typed) in plain(name))]
    return sorted(found, key=lambda name: not fold(name).startswith(fold(typed)))


def text(
    question: str, check: Check, *, required: bool, names: Sequence[str] = (), separator: str = "", default: str = ""
) -> str:
    """Ask for a line of text, offering `names` as suggestions."""

    def validate(answer: str) -> str | bool:
        return (check(answer.strip()) or True) if answer.strip() else not required or "this needs an answer"

    prompt = questionary.text(
        f"{question}:",
        default=default,
        instruction=None if required or default else "(Enter skips)",
        validate=validate,
        completer=_Names(names, separator),
        validate_while_typing=False,
    )
    return str(prompt.unsafe_ask()).strip()


def name(question: str, names: Sequence[str], directory: Directory | None = None, *, required: bool) -> str:
    """Ask for one of `names`. Any part of a name will do, if it fits only that one."""

    def meant(answer: str) -> list[str]:
        exact = [each for each in names if fold(each) == fold(answer) or (directory and directory.get(answer) == each)]
        return exact[:1] or _containing(answer, names)

    def check(answer: str) -> str | None:
        return None if len(meant(answer)) == 1 else f"type {offer(meant(answer) or names, 5)}; Tab lists them"

    answer = text(question, check, required=required, names=names)
    return answer and meant(answer)[0]


def which(question: str, options: Sequence[str]) -> int:
    choices = [questionary.Choice(option, value=n) for n, option in enumerate(options)]
    return int(questionary.select(question, choices).unsafe_ask())


def whether(question: str) -> bool:
    return bool(
        questionary.confirm(
            question if question.endswith("?") else f"{question}?", default=False, auto_enter=False
        ).unsafe_ask()
    )
