"""Finding entries in pasted text: a file of them, or links, codes and YAML amid the talk of a chat."""

import json
import re
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any, NamedTuple

from sumptide.commands.edits.identity import PARTS
from sumptide.commands.inbox.codes import START, codes_in
from sumptide.editing.document import Fields, as_list
from sumptide.editing.yaml_text import as_read
from sumptide.model import limits
from sumptide.model.events import RESULTS
from sumptide.model.names import fold_key, near
from sumptide.model.problem import Place, Problem, Refused
from sumptide.reading.folder import decode
from sumptide.reading.log import KINDS, OTHER_KEYS, kinds_in
from sumptide.reading.yaml_nodes import parse_yaml

MOST_FOUND = 500
RESULT_KINDS = frozenset(kind for kind, event in KINDS.items() if issubclass(event, RESULTS))
_KEYS = OTHER_KEYS | KINDS.keys()
_LONGEST_HEADING = 2 * limits.NAME_LENGTH

# Chats put these invisible characters into copied text. The zero-width joiner is kept, since emoji use it.
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_QUOTED = re.compile(r"^(?:> ?)+")
_FENCE = re.compile(r"```(?:ya?ml\b)?", re.IGNORECASE)
_KEY = re.compile(r"([A-Za-z_]{2,20}) ?:(?=\s|$)")
# A chat may have changed an entry's dash to a bullet, or dropped it, and put the sender's name in front.
_BULLETED = re.compile(rf"(?:^|(?<=\s))[-*•◦–] {{1,4}}(?=\{{? ?{_KEY.pattern})")
# This is an entry's first key with no dash at all, at the start of a line or after the sender's name.
_BARE = re.compile(rf"(?:^ {{0,8}}|(?<=: ))(?=({'|'.join(KINDS)}): )")
# This is a line that belongs under the key above it: an item of a list, or `Name: {…}`.
_NESTED = re.compile(r"(?:[-*•] .*|.+: \{.*\})")
_REPORT = re.compile(r'(report: ")(.*)(")')
_FENCE_OR_REPORT = re.compile(rf'report: "(?:[^"\\]|\\.)*"|({_FENCE.pattern})', re.IGNORECASE)
_FENCE_LINE = "```"
# After an edited message, WhatsApp puts a sentence in angle brackets. Others put a word in round ones, and a time.
_EDITED_WORD = "(?:edited|bearbeitet|modifi[éc]|edit[aó]|bewerkt|edytowan|rediger|muokat)"
_EDITED = re.compile(
    rf"[ \t]?(?:<[\w ]{{0,40}}{_EDITED_WORD}[\w .]{{0,20}}>"
    rf"|\({_EDITED_WORD}\w{{0,3}}\)(?:[\w ,:/.]{{0,45}}:\d\d ?\w*)?) *$",
    re.IGNORECASE | re.MULTILINE,
)
# An export in JSON has a whole message on one line, and one in CSV has more cells after its last line.
_IN_JSON = re.compile(rf'(?:\\n|"|```|\s)- (?:{"|".join(RESULT_KINDS)}): [^\\]{{1,300}}(?:\\r)?\\n *\w+: ')
_IN_CSV = re.compile(r'"(?:,(?:"[^"]*")?){1,9}$')
_EXPORTED = (
    "there is a result in YAML here, but it was left, as it is inside a chat's export file; "
    "copy that message from the chat itself, and paste it"
)
_STORY_LOST = (
    "The chat has dropped the indents of its story, so the story and anything after it are left out. "
    "To have those too, ask for it to be sent between ``` marks."
)
# The companion heads an entry with a comment like "# Campaign, cycle 3".
_HEADING = re.compile(r"(?:.*?(?:^|\s)# )?(.+), ([^,]+) ([0-9]{1,9})")


class EntryHeading(NamedTuple):
    """The campaign and the cycle that the companion says an entry is for.

    In YAML this is a comment above the entry, which anybody could have written.
    """

    campaign: str
    cycle: int
    word: str | None = None
    """The word that a comment uses for the cycle. A code has none."""


class Found(NamedTuple):
    """One entry, as it was found in the text."""

    place: Place
    entry: Fields
    """The entry's keys, or none if it could not be read."""
    heading: EntryHeading | None = None
    coded: bool = False
    """Whether it came as a link or a code."""
    challenged: bool = False
    """Whether a code says that the game was played as a challenge. A site from release 0.2 gives no id for that."""
    problems: tuple[Problem, ...] = ()
    cautions: tuple[str, ...] = ()
    """What the user must agree to because of the way that the chat has changed the entry."""
    origin: str = ""
    """The id that stands for the entry, if it came from another service and not from a chat."""


class Paste(NamedTuple):
    """All that was found in one pasted text."""

    found: list[Found]
    """The entries, in the order of the text."""
    talk: bool
    """Whether the text holds more than YAML, which is taken to mean that it comes from other people."""


def parse(text: str, source: str) -> Any:
    """Read a piece of YAML, with every value as text. Raise `Refused` if it has a mistake."""
    problems: list[Problem] = []
    node = parse_yaml(text, source, problems)
    if problems:
        raise Refused(problems)
    return as_read(node)


def text_in(data: bytes, source: str) -> str:
    """Return the text of a file that holds a chat, or raise `Refused` if it is not text."""
    if data.startswith(b"PK\x03\x04"):
        advice = "unpack it, and give the text file that is in it, such as _chat.txt"
        raise Refused.because(f"this is a zip file; {advice}", Place(source, 0))
    # Text that was cut off at the limit may end inside a letter. Decode it loosely, so that it is refused for its size.
    return decode(data, source) if len(data) <= limits.FILE_BYTES else data.decode("latin-1")


def read_paste(text: str, source: str) -> Paste:
    """Find the entries in a text. Raise `Refused` if it is past a limit, or has no entry at all."""
    whole = Place(source, 0)
    if len(text) > limits.FILE_BYTES or len(text.encode(errors="replace")) > limits.FILE_BYTES:
        raise Refused.because(f"this is past the limit of {limits.FILE_BYTES // 1_000_000} MB; paste less", whole)
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    visible = _INVISIBLE.sub("", text)
    unmarked = _EDITED.sub("", visible)
    if unmarked == visible and (found := _as_a_file(text, source)):
        return Paste(found, talk=False)
    text = unmarked
    scanner = _Scanner(text, source)
    coded, typed = (list(islice(each, MOST_FOUND + 1)) for each in (_coded(text, source), scanner.entries()))
    if len(coded) + len(typed) > MOST_FOUND:
        raise Refused.because(
            f"this is past the limit of {MOST_FOUND} entries in a chat; paste fewer days at a time", whole
        )
    if not (coded or typed):
        advice = "paste a result's link or code, or an entry that starts like `- battle:`"
        raise Refused.because(f"there is no entry here; {advice}", whole)
    talk = scanner.talk or bool(coded) or text != visible
    return Paste(sorted((*coded, *typed), key=lambda each: each.place.line), talk=talk)


def _folded(entry: Fields) -> Fields:
    """Give an entry's keys their usual spelling, and drop those with no value."""
    folded = {fold_key(key): value for key, value in entry.items()}
    # A key that is there twice, in two spellings, is left for the check to find.
    return {key: value for key, value in (folded if len(folded) == len(entry) else entry).items() if value != ""}


def _heading_in(line: str) -> EntryHeading | None:
    match = _HEADING.fullmatch(line.strip()) if len(line) < _LONGEST_HEADING else None
    return EntryHeading(match[1], int(match[3]), match[2]) if match else None


def _as_a_file(text: str, source: str) -> list[Found]:
    """Read the text as plain YAML, with or without ``` around it. Return no entries if it is anything more."""
    bare = re.sub(rf"\A\s*?{_FENCE.pattern}|```\s*\Z", "", text, flags=re.IGNORECASE)
    problems: list[Problem] = []
    try:
        node = None if START in text else parse_yaml(bare, source, problems)
        nodes = [] if problems or not node else as_list(node)
        if not all(kinds_in(each) and {*map(fold_key, each)} <= _KEYS for each in nodes):
            return []
        comments = ((n, line) for n, line in enumerate(bare.split("\n"), 1) if line.startswith(("# ", " # ")))
        headings = [(n, heading) for n, line in comments if (heading := _heading_in(line))]
        found = []
        for each in reversed(nodes):
            while headings and headings[-1][0] > each.place.line:
                headings.pop()
            found.append(Found(each.place, _folded(as_read(each)), headings[-1][1] if headings else None))
    except Refused:
        return []
    return found[::-1]


def _coded(text: str, source: str) -> Iterator[Found]:
    """Find the results that were sent as links or codes."""
    line, counted, intact = 1, 0, list[str]()
    for offset, digits, parcel in codes_in(text):
        line, counted = line + text.count("\n", counted, offset), offset
        place = Place(source, line)
        if parcel:
            intact.append(digits)
            yield Found(
                place, _folded(parcel.entry), EntryHeading(parcel.campaign, parcel.cycle), True, bool(parcel.game)
            )
        # A reply may quote the start of an earlier code. That is not a damaged code.
        elif not any(each != digits and each.startswith(digits) for each in intact):
            problem = Problem(place, "this link or code is cut short or damaged; ask for it to be sent again")
            yield Found(place, {}, coded=True, problems=(problem,))


def _with_its_story_quoted(line: str) -> str:
    """Put quotes round a one-line `report` that has none, so that YAML reads its colons and other signs as text."""
    match = re.fullmatch(r"(  report: )(?![|>]-?$)(.+)", line)
    return match[1] + json.dumps(match[2], ensure_ascii=False) if match and not _REPORT.fullmatch(line[2:]) else line


def _split_at_fences(line: str) -> Iterator[str]:
    """Give each ``` mark a line of its own, so that talk beside one is never read as part of an entry."""
    start = 0
    for match in _FENCE_OR_REPORT.finditer(line) if _FENCE_LINE in line else ():
        if match[1]:
            yield from (line[start : match.start()], _FENCE_LINE)
            start = match.end()
    yield line[start:]


class _Scanner:
    """A reader that goes through a chat line by line, and restores each entry's YAML as it was sent."""

    def __init__(self, text: str, source: str) -> None:
        self.talk = False
        self._source = source
        self._lines = [
            (n, part.rstrip())
            for n, line in enumerate(text.replace("\xa0", " ").split("\n"), 1)
            for part in _split_at_fences(_QUOTED.sub("", line))
        ]

    def entries(self) -> Iterator[Found]:
        """Yield each entry that is written in YAML, and set `talk` if the text holds anything else."""
        at, heading, kind = 0, None, ""
        while at < len(self._lines):
            number, line = self._lines[at]
            if "\\n" in line and _IN_JSON.search(line) and not _REPORT.match(line.strip()):
                self.talk, place = True, Place(self._source, number)
                yield Found(place, {}, problems=(Problem(place, _EXPORTED),))
            elif taken := self._entry_at(at, after_result=kind in (*RESULT_KINDS, *PARTS)):
                before, lines = taken
                self.talk |= bool(before.strip())
                yield (found := self._read(lines, Place(self._source, number), heading))
                at, kind = at + len(lines), next(iter(found.entry), "")
                continue
            if line.strip() not in ("", "---", _FENCE_LINE):
                comment = line.lstrip().startswith("#")
                heading, kind = _heading_in(line) or (heading if comment else None), ""
                self.talk |= not comment
            at += 1

    def _entry_at(self, at: int, *, after_result: bool) -> tuple[str, list[str]] | None:
        """Return the entry that starts on this line, if any: the text in front of it, and its own lines."""
        line = self._lines[at][1]
        if ":" not in line or line.lstrip().startswith("#"):
            return None
        margin = len(line) - len(line.lstrip())
        starts = (each for each in _BULLETED.finditer(line) if fold_key(each[1]) in KINDS or each.start() == margin)
        bullet = next(starts, None)
        if not (start := bullet or _BARE.search(line)):
            return None
        before, first, kind = line[: start.start()], line[start.end() :], fold_key(start[1])
        lines = [f"- {first}", *self._rest(at + 1, kind, margin, dashed=bool(bullet))]
        keys = {kind, *(fold_key(match[1]) for each in lines[1:] if (match := _KEY.match(each.strip())))}
        # People say "note: bring dice" too. Without a dash, one line is an entry only where the companion puts one.
        if len(keys & _KEYS) > 1 or (bullet and keys & KINDS.keys()) or (kind in PARTS and after_result):
            return before, lines
        return None

    def _rest(self, at: int, first_key: str, margin: int, *, dashed: bool) -> list[str]:
        """Collect the lines that follow an entry's first."""
        following = self._lines[at][1] if at < len(self._lines) else ""
        indent = len(following) - len(following.lstrip())
        opens = self._lines[at - 1][1].endswith((":", "|", "|-", ">", ">-"))
        lines = self._indented(at, margin) if indent > margin and (dashed or not opens) else []
        seen = {first_key, *(match[1] for each in lines if (match := _KEY.match(each[2:])))}
        return lines + self._flattened(at + len(lines), seen, opens and not lines)

    def _indented(self, at: int, margin: int) -> list[str]:
        """Collect the lines from `at` on that are indented past `margin`, and take that margin off them."""
        lines: list[str] = []
        for n in range(at, len(self._lines)):
            if (line := self._lines[n][1]) and not line[: margin + 1].isspace():
                break
            lines.append(line[margin:])
        while not lines[-1]:
            lines.pop()
        # Some chats squeeze an indent to one space.
        return lines if lines[0].startswith("  ") else [f" {line}" for line in lines]

    def _flattened(self, at: int, seen: set[str], opens: bool) -> list[str]:
        """Collect an entry's lines after a chat has dropped their indents.

        Only their keys then tell them from the talk that follows. `seen` has the entry's keys so far, and `opens`
        says that the line before left its value to the lines below it.
        """
        lines = []
        for n in range(at, len(self._lines)):
            line = self._lines[n][1]
            key = match[1] if (match := _KEY.match(line.strip())) else ""
            if opens and key not in _KEYS and (line.startswith(" ") or _NESTED.fullmatch(line)):
                lines.append(f"    {re.sub('^[*•]', '-', line.strip())}")
            elif key in seen or (key in KINDS and seen & KINDS.keys()):
                break
            elif key in _KEYS or (key.islower() and near(key, OTHER_KEYS, 0.8)):
                lines.append(f"  {line.strip()}")
                opens = line.endswith((":", "|", "|-", ">", ">-"))
                seen.add(key)
            else:
                break
        return lines

    def _read(self, lines: list[str], place: Place, heading: EntryHeading | None) -> Found:
        """Parse one entry's lines, mending what a chat did to its report. If that fails, return the problems."""

        def requoted(match: re.Match[str]) -> str:
            """Escape the quotes inside a report again, since Discord takes their backslashes off."""
            return match[1] + re.sub(r'\\.|"', lambda part: '\\"' if part[0] == '"' else part[0], match[2]) + match[3]

        mended = [f"  {_REPORT.sub(requoted, ln[2:])}" if _REPORT.fullmatch(ln[2:]) else ln for ln in lines]
        cut_off = lines[-1].endswith((": |", ": |-", ": >", ": >-"))
        if cut_off and lines[-1].strip().startswith("report:") and len(lines) > 1:
            return self._read(lines[:-1], place, heading)._replace(cautions=(_STORY_LOST,))
        try:
            if _IN_CSV.search(lines[-1]):
                raise Refused.because(_EXPORTED, Place(place.file))
            if cut_off:
                message = "the chat has dropped this text's indents, so there is no telling where it ends"
                raise Refused.because(f"{message}; have it sent between ``` marks", Place(place.file, len(lines)))
            entries = as_list(parse("\n".join(mended), place.file))
            if not isinstance(entries[0], Mapping):
                raise Refused.because("this needs keys with values; check its colons", Place(place.file))
            return Found(place, _folded(entries[0]), heading)
        except Refused as refusal:
            if (quoted := [_with_its_story_quoted(line) for line in lines]) != lines:
                return self._read(quoted, place, heading)
            in_chat = (Place(place.file, place.line + max(0, each.place.line - 1)) for each in refusal.problems)
            problems = (each._replace(place=at) for each, at in zip(refusal.problems, in_chat, strict=True))
            return Found(place, {}, heading, problems=tuple(problems))
