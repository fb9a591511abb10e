"""Checks that a preview told every difference that a command made to `status --json`.

It shares no code with the telling. It walks both states, and looks for a line that names each thing and its new value.
"""

import re
from fractions import Fraction

# A battle's own entry tells how it was fought, and the title of a closing has the date in words.
TOLD_OTHERWISE = ("battles", "date")
# A new cycle starts these afresh, so a closing need not tell what they were.
OF_ONE_CYCLE = ("ransoms", "due")
# The last closing says that the campaign ends, and names no next cycle.
NOT_AT_THE_END = ("cycle", "phase", "stage", "conditions")
# Nothing is collected after the end, so the last closing tells of no change of income.
INCOME = (("gangs", "income"), ("gangs", "yields"))


def untold(before, after, preview):
    """List the differences between two results of `status --json` that the text of the preview does not tell."""
    lines, is_closing = preview.lower().splitlines(), before["cycle"] != after["cycle"]
    missing = []
    for path, words in _differences((), (), before, after, is_closing):
        if is_closing and "the campaign ends" in preview.lower() and (path[0] in NOT_AT_THE_END or path[:2] in INCOME):
            continue
        wanted = [re.compile(rf"(?<!\w){re.escape(str(word).lower())}(?!\w)") for word in words]
        if not any(all(word.search(line) for word in wanted) for line in lines):
            missing.append(f"{'.'.join(path)}: {words}")
    return missing


def _differences(path, names, old, new, is_closing):
    """Yield the path of each difference, with the words that one line must have."""
    if old == new or (path and path[0] in TOLD_OTHERWISE):
        return
    if isinstance(old or new, dict):
        for key in {**(old or {}), **(new or {})}:
            yield from _differences((*path, key), names, (old or {}).get(key), (new or {}).get(key), is_closing)
    elif isinstance(old or new, list) and isinstance((old or new)[0], dict):
        then, now = ({_identity(row): row for row in rows or ()} for rows in (old, new))
        for key in {**then, **now}:
            if key in then and key in now:
                yield from _differences(path, key, then[key], now[key], is_closing)
            elif (now.get(key) or then[key]).get("kind") == "result":
                continue  # Its challenge is checked.
            elif key in now or not (is_closing and path[0] in OF_ONE_CYCLE):
                yield path, (*key, *(_words(path, now[key].get("credits")) if key in now else ()))
    elif isinstance(old or new, list):
        gained = [each for each in new or () if each not in (old or ())]
        # A closing lists each gang's new camps, and none for a phase that has none.
        if gained or not (is_closing and path[-1] == "camps"):
            yield path, (*names, *(gained or [each for each in old if each not in (new or ())]))
    elif path[0] == "gangs" and len(path) == 2 and path[1] in ("played", "won", "drawn", "lost"):
        yield path, (*names, f"{path[1]} {new} (was {old})")
    elif path[:2] == ("gangs", "counters"):
        yield path, (*names, f"{new} (was {old})")
    else:
        yield path, (*names, *_words(path, new))


def _identity(row):
    if "scenario" in row:
        return (row["scenario"], *row["gangs"])
    return tuple(row[key] for key in ("text", "key" if "key" in row else "name", "of") if key in row)


def _words(path, value):
    if value is None or isinstance(value, bool):
        return ()
    if path[-1] == "hazard_chance":
        chance = Fraction(value)
        return (f"{chance.numerator} in {chance.denominator}",) if 0 < chance < 1 else ()
    return (value,)
