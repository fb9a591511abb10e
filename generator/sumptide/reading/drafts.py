"""Finding the signs, besides sound front matter, that a page was not meant for players."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby, pairwise

from sumptide.model.comments import uncommented
from sumptide.model.signs import has_any
from sumptide.reading.draft_words import VALUES, hiding_tag, hiding_value, is_hiding_tag, is_hiding_word
from sumptide.reading.front_matter import HIDING_STATUSES, FrontMatter

# Only a value of one word counts here, since "Secret: the door is trapped" is prose. An editor may have made a heading.
_MARKER = re.compile(
    r" {0,3}(?:#+ *)?((?:is )?[\w-]{1,12})(?: *(?:::?|=) *|[ ;–-]+(?=true|false))(\w+)[.,;]?(?: +#.*)?"
)
# A sentence goes on past the name of a chat's channel, as in "ask in #draft today". A tag ends a line or a sentence.
_TAG = re.compile(r"(?<!\S)(?<!\]: )(#[\w/-]+)(?=,? *$|,? +#\w| +[A-Z])")
# Notion writes a page's tags as a line of its properties. The colon comes first, since a search for it is quick.
_LISTED_TAGS = re.compile(r":(?i:(?<=tags:)|(?<=tag:))(.*)")
_SHORT_COMMENT = re.compile(r"(?:<![-–—]++|%%|\{/) *+([^<>%{}]{1,40}?) *+(?:[-–—]++>|→|%%|/\})")
# Most pages have nothing like a marker, and these tell so quickly. A search is quickest for one fixed first letter.
_VALUES_AFTER = {sign: re.compile(rf"{sign}[^a-zA-Z0-9\n]{{0,9}}([a-zA-Z0-9]+)") for sign in ":=："}
_SHORT_LINE = re.compile(r"\n[^a-zA-Z0-9\n]*+([^\n#|]{1,40}+)(?=[\n#])")
_AFTER_A_HASH = re.compile(r"#[^\s#]+")
_TELLING_WORDS = {"true", "false", *filter(is_hiding_word, VALUES)}
# What editors and keyboards add to a line: escapes, emphasis, quotes and invisible characters.
_ADDED = re.compile("[\\\\\"'“”‘’\u200b-\u200f\u2060\ufeff]|(?<![*_])[*_]{1,2}(?![*_])")
_FENCE = re.compile(r" {0,3}(?:(?:[-–—−―+*_=] ?){2,}|[–—―]|\.\.\.|[<>]{7}(?: .*)?)")
_CODE_FENCE = re.compile(r"[ >]*(```+(?=[^`]*$)|~~~+)")
_CODE_SPAN = re.compile(r"`[^`]+`")
_SETTING = re.compile(r" *\w[\w -]{0,40} *[:=].*|[ \t]+\S.*|[-#] .*|#.*")
_LOWER_CASE_SETTING = re.compile(r"(?:[a-z][\w-]*|(?i:title|date|author|tags)) *[:=].*")
_NOT_PROSE = re.compile(r"#.*|!\[.*[)\]]|</?\w[^>]*>|<!--|%%|import .*|[-+] .*|[ \t]+\S.*")

_GIT_CONFLICT = re.compile(r"^<{7}(?: .*)?$", re.MULTILINE), re.compile(r"^>{7}(?: .*)?$", re.MULTILINE)
_CONFLICT = r"(?:conflict|konflikt|conflit)"
# As Dropbox, Nextcloud, Obsidian, Seafile, Syncthing, pCloud and Synology name them, in several languages.
_CONFLICTED_COPY = re.compile(
    rf"[(\[](?=[^()\[\]/]*{_CONFLICT})[^()\[\]/]*(?:\b[ck][oó]p(?:y|ie|ia)\b|kopie|\d{{4}}-?\d\d-?\d\d)"
    r"|\((?:conflicted(?: \d+)?|case conflict[^()/]*)\)|\[conflict(?:ed)?(?: \d+)?\]"
    r"|[._-]conflict-\d{8}|\d{4}_\w*conflict\b",
    re.IGNORECASE,
)
# Google Drive, iCloud and OneDrive add only a number or the computer's name, as people do too.
_PERHAPS_A_COPY = re.compile(r"(?: ?\(\d+\)| \d+|(?: -)? [Cc]opy(?: \(?\d+\)?)?|-[^/.]*[A-Z][^/.]*)")


def doubtful_marker(front: FrontMatter, text: str) -> int | None:
    """Find the line, counted from 0, of a draft marker that is misspelt, or is not in the front matter.

    One counts on a line of its own, as a tag, or as all that a comment says. It never counts in a sentence or in code.
    """
    if not _may_be_marked(text):
        return None
    lines = text.split("\n")
    for key in (key for key in front.fields if any(hiding_value(key, each) for each in front.texts(key))):
        return next((n for n in front.lines if key in lines[n].lower()), front.lines.start)
    # A marker in the front matter that is commented out has been switched off on purpose.
    lines[: front.lines.stop] = (line if _has_tag(line) else "" for line in lines[: front.lines.stop])
    cut = uncommented(text := "\n".join(lines))
    found = next(_markers(cut.text), None)
    return cut.typed_line(found) if found is not None else next(_markers(text), None) if cut.text != text else None


def _may_be_marked(text: str) -> bool:
    """Tell quickly whether a page has a marker's words anywhere that a marker could stand."""
    values = [value for sign, pattern in _VALUES_AFTER.items() if sign in text for value in pattern.findall(text)]
    if not VALUES.keys().isdisjoint(map(str.lower, values)) or hiding_tag(_LISTED_TAGS.findall(text)):
        return True
    if not has_any(text, ("<!", "%%", "{/", "＃")):
        text = " ".join(_SHORT_LINE.findall(f"\n{text}\n") + _AFTER_A_HASH.findall(text))
    return not _TELLING_WORDS.isdisjoint(re.findall("[a-z]+", text.lower()))


def _markers(text: str) -> Iterator[int]:
    lines = list(_outside_code(text))
    yield from _before_the_first_paragraph(lines)
    fences = [n for n, line in enumerate(lines) if _FENCE.fullmatch(line)]
    for opening, closing in pairwise(fences):
        inside = [n for n in range(opening + 1, closing) if lines[n]]
        if all(_SETTING.fullmatch(lines[n]) for n in inside):
            yield from (n for n in inside if _value_in(lines[n]))
    yield from _anywhere(lines)


def _value_in(line: str) -> str | None:
    """Return the value of the marker that a line consists of, if it is one."""
    found = _MARKER.fullmatch(line.lower())
    return hiding_value(*found.groups()) if found else None


def _has_tag(line: str) -> bool:
    is_code = line.startswith(("    ", "\t")) and not line.lstrip().startswith(("- ", "+ "))
    # "#Draft Order" is a heading that lacks its space.
    is_heading = line[1:2].isupper() and line[0] == "#" and " " in line and line.count("#") == 1
    return not (is_code or is_heading) and any(map(is_hiding_tag, _TAG.findall(line)))


def _is_marker(line: str) -> bool:
    """Tell whether a line is a marker, tags that include one, or a bare "DRAFT". A bare "Draft" may be a heading."""
    is_bare = is_hiding_word(line.strip("[]()!")) and not (line.isalpha() and line.istitle())
    tags = _LISTED_TAGS.findall(line) if line.lower().startswith("tag") else ()
    return is_bare or bool(_value_in(line) or hiding_tag(tags))


def _anywhere(lines: list[str]) -> Iterator[int]:
    """Find the markers that are clear enough to count amid a page's prose."""
    for n, line in enumerate(lines):
        comments = _SHORT_COMMENT.findall(line)
        if _has_tag(line) or any(_value_in(each) or is_hiding_tag(each.rstrip(".!")) for each in comments):
            yield n
        elif value := _value_in(line):
            # "Hidden: yes" among other such lines describes something in the game.
            in_a_profile = line[0].isupper() and sum(":" in each for each in lines[max(n - 1, 0) : n + 2]) > 1
            is_clear = value in ("true", "false", *HIDING_STATUSES) or (value in ("yes", "no") and not in_a_profile)
            if is_clear and not _is_in_a_sentence(lines, n):
                yield n


def _is_in_a_sentence(lines: list[str], n: int) -> bool:
    """Tell whether a sentence starts above a line and goes on below it, as one that quotes the line does."""
    above = next(filter(None, reversed(lines[max(n - 2, 0) : n])), ".")
    below = next(filter(None, lines[n + 1 : n + 3]), ".")
    return above[-1] not in ".!?" and below[0].islower() and not _SETTING.fullmatch(below)


def _outside_code(text: str) -> Iterator[str]:
    """Give each line in its plainest form, and a blank one for each line of fenced code."""
    fence = ""
    for line in text.split("\n"):
        found = _CODE_FENCE.match(line)
        if fence:
            fence = "" if found and found[1].startswith(fence) and not line[found.end() :].strip() else fence
            yield ""
        elif found:
            fence = found[1]
            yield ""
        else:
            plain = _ADDED.sub("", unicodedata.normalize("NFKC", line))
            yield _CODE_SPAN.sub("`", plain).rstrip()


def _before_the_first_paragraph(lines: list[str]) -> Iterator[int]:
    def is_gap(n: int) -> bool:
        line = lines[n]
        underlined = n + 1 < len(lines) and lines[n + 1].startswith("===")
        return not _value_in(line) and bool(
            not line or underlined or _FENCE.fullmatch(line) or _NOT_PROSE.fullmatch(line)
        )

    for gap, numbers in groupby(range(len(lines)), is_gap):
        if gap:
            continue
        run = list(numbers)
        is_settings = all(_SETTING.fullmatch(lines[n]) for n in run)
        yield from (n for n in (run if is_settings else run[:1]) if _is_marker(lines[n]))
        if not all(_LOWER_CASE_SETTING.fullmatch(lines[n]) for n in run):
            return


def git_conflict(text: str) -> int | None:
    """Find the line, counted from 0, at which git has put two versions of some lines side by side."""
    if not has_any(text, ["<<<<<<<"]):
        return None
    start, end = (pattern.search(text) for pattern in _GIT_CONFLICT)
    return text.count("\n", 0, start.start()) if start and end else None


def is_conflicted_copy(file: str) -> bool:
    """Tell by its path whether a cloud drive made this file, to keep a version that it could not merge."""
    return bool(_CONFLICTED_COPY.search(file))


def is_named_like_a_copy(file: str, original: str) -> bool:
    """Tell whether a file's name is the original's with something added that a copy might get."""
    stem, _, suffix = original.rpartition(".")
    added = file.removeprefix(stem).removesuffix(f".{suffix}")
    return file.startswith(stem) and bool(_PERHAPS_A_COPY.fullmatch(added))
