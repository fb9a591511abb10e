"""Finding the files in cycles/, and reading one entry of the log."""

import re
from collections.abc import Iterator, Mapping
from typing import get_origin

from sumptide.installed import event_kinds
from sumptide.model import limits
from sumptide.model.campaign import ANY
from sumptide.model.events import Event, Meeting
from sumptide.model.names import Directory, child, fold_key, near, offer
from sumptide.model.nodes import Map, Node, Scalar, place_of
from sumptide.model.problem import Place, Problem
from sumptide.reading.folder import Folder
from sumptide.reading.validation import Names, validate

KINDS = event_kinds()
OTHER_KEYS = frozenset(key for event in KINDS.values() for key in event.known_keys()) - set(KINDS)
# Nothing later in the log depends on these keys.
_INCIDENTAL = frozenset({"date", "report", "hazard", "champion", "briefing"})


def cycle_file(number: int) -> str:
    return f"cycles/{number:03}.yaml"


def cycle_files(folder: Folder, first: int, problems: list[Problem]) -> dict[int, str]:
    found: dict[int, str] = {}
    sound = True
    for name in folder.listing("cycles"):
        match = re.fullmatch(r"cycles/([0-9]+)\.ya?ml", name, re.IGNORECASE)
        digits = re.search("[0-9]+", name)
        number = int(digits[0]) if digits else 1
        if not match:
            message = f"this is not read as a cycle; name it like {cycle_file(number)}, or start its name with _"
        elif number > limits.CYCLES:
            message = f"cycle {number} is past the limit of {limits.CYCLES:,} cycles; rename the file"
        elif number < first:
            message = f"the first cycle is {first}; rename this file, or change `first_cycle` in campaign.yaml"
        elif found.setdefault(number, name) != name:
            message = f"{found[number]} is cycle {number} too; move this file's entries into it"
        else:
            continue
        problems.append(Problem(folder.place(name), message))
        sound = False
    # A misnamed file is the likeliest cause of a gap.
    problems += _gaps(found, first) if sound else ()
    return found


def _gaps(found: dict[int, str], first: int) -> Iterator[Problem]:
    expected = first
    for number in sorted(found):
        if number > expected:
            missing = f"cycle {expected}" if number == expected + 1 else f"cycles {expected} to {number - 1}"
            message = f"there is no file for {missing}, so nothing happened then; add an empty {cycle_file(expected)}"
            yield Problem(Place(found[number]), message, warning=True)
        expected = number + 1


def kinds_in(entry: Node) -> list[str]:
    return [key for key in entry if fold_key(key) in KINDS] if isinstance(entry, Map) else []


def read_event(
    entry: Node, kinds: Mapping[str, type[Event]], names: Names, problems: list[Problem]
) -> tuple[Event | None, str | None]:
    """Read an entry as one of the pack's `kinds` of event. Also return its kind, if it could not be read whole."""
    kind = _kind(entry, list(kinds), problems)
    if kind is None:
        return None, ANY
    if (
        isinstance(entry, Map)
        and len(entry) == 1
        and isinstance(child(entry, kind), Map)
        and not _takes_keys(kinds[kind])
    ):
        advice = f"type its value after the colon, and line the other keys up under the word `{kind}`"
        problems.append(Problem(entry.place, f"`{kind}` has keys under it in place of a value; {advice}"))
        return None, kind
    event, spoiled = validate(kinds[kind], entry, names, problems)
    if isinstance(event, Meeting):
        event = _with_known_scenario(event, names["scenario"], problems)
    return (None, kind) if spoiled - _INCIDENTAL else (event, None)


def _takes_keys(event: type[Event]) -> bool:
    return get_origin(event.model_fields[event.kind].annotation) is dict


def _kind(entry: Node, kinds: list[str], problems: list[Problem]) -> str | None:
    typed = kinds_in(entry)
    if len(typed) > 1:
        advice = (
            "type `report:` for a battle's story"
            if fold_key(typed[1]) in ("note", "story")
            else "put `- ` in front of it"
        )
        problems.append(Problem(place_of(typed[1]), f"`{typed[1]}` starts an entry of its own; {advice}"))
        return None
    if typed and fold_key(typed[0]) not in kinds:
        problems.append(Problem(entry.place, f"these rules have no `{typed[0]}`; type {offer(kinds, 30)}"))
        return None
    if typed:
        return fold_key(typed[0])
    for n, key in enumerate(entry if isinstance(entry, Map) else ()):
        # Validation then reports the misspelt key, and checks the rest of the entry.
        if (n == 0 or fold_key(key) not in OTHER_KEYS) and (likely := near(fold_key(key), kinds, 0.75)):
            return likely[0]
    advice = f"start it with a line like `- note: …`, where the key is {offer(kinds, 30)}"
    problems.append(Problem(entry.place, f"this entry does not say what happened; {advice}", shared=True))
    return None


def _with_known_scenario(event: Meeting, scenarios: Directory, problems: list[Problem]) -> Meeting:
    typed = event.scenario
    place = place_of(getattr(event, event.kind))
    if known := scenarios.get(typed):
        return event if known == typed else event.model_copy(update={event.kind: Scalar.at(known, place)})
    if likely := scenarios.near_miss(typed):
        message = f'no scenario is called "{typed}", so it gets no link or rules; did you mean "{likely}"?'
        problems.append(Problem(place, message, warning=True, shared=True))
    return event
