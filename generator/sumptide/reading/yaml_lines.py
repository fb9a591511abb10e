"""Finding the damage that word processors, chats and merges do to a file, before YAML misreads it."""

import re

from sumptide.model.problem import Place, Problem

CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")
_BLOCK = re.compile(r"(?:^|[:-] ++)[|>][+-]?\d?[+-]?(?: ++#.*)?$")
_DAMAGE = re.compile(
    r"(?P<tab>[ -]*+\t)"
    r"|(?P<no_break>(?:[ -]*+|[ \w-]++:)[\u00a0\u2007\u202f])"
    r"|(?P<odd_space>[ -]*+[\u2000-\u200b\u3000\ufeff])"
    r"|(?P<bullet> *+[–—−•*] ++\w++:(?: |$))"
    r"|(?P<tight> *+-[^\W\d]\w*+:(?: |$))"
    r"|(?P<conflict><<<<<<< )"
    r"|(?P<fence>```)"
    r"|(?P<rich_text>\{\\rtf)"
)
_ADVICE = {
    "tab": "a tab is used as a space; type plain spaces, here and below",
    "no_break": "a no-break space is used as a space; type plain spaces, here and below",
    "odd_space": "this line starts with a special or invisible space; type plain spaces, here and below",
    "bullet": "this entry starts with a bullet or a long dash; type a plain - and a space, here and below",
    "tight": "a space is missing after the dash; type `- `, here and below",
    "conflict": (
        "two versions of these lines were merged; keep whatever either one adds, such as a game, and one version of "
        "any line that both have. Then remove the <<<<<<<, ======= and >>>>>>> lines"
    ),
    "fence": "``` marks code in a chat or a manual; remove such lines",
    "rich_text": 'this file is rich text; in your editor, choose "Make Plain Text" or save it as plain text',
}


def damage(lines: list[str], file: str) -> Problem | None:
    block_indent = None
    for number, line in enumerate(lines, 1):
        if control := CONTROL.search(line):
            message = f"there is an invisible character (U+{ord(control[0]):04X}) here; type this line again"
            return Problem(Place(file, number), message)
        if not line or line.lstrip(" ").startswith("#"):
            continue
        if block_indent is not None and indent(line) > block_indent:
            continue
        if found := _DAMAGE.match(line):
            return Problem(Place(file, number), _ADVICE[str(found.lastgroup)])
        block_indent = (
            key_column(line) - (":" not in line) * 2 if ("|" in line or ">" in line) and _BLOCK.search(line) else None
        )
    return None


def indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def key_column(line: str) -> int:
    return len(line) - len(line.lstrip(" -"))
