"""Keeping a dice table free of gaps and overlaps while its rows are added, removed or widened."""

from collections.abc import Collection, Mapping, Sequence
from itertools import groupby, pairwise

from sumptide.model.dice import Rolls, Span


def shared_out(totals: Sequence[int], rows: Mapping[str, Rolls | None], chosen: Collection[str]) -> dict[str, str]:
    """Give each total to one row, and return the new rolls of the rows that this changes.

    The `chosen` rows keep the rolls that the user gave them, and the others make way or close up.
    A row for which no total is left gets "".
    """
    asked = {name: [n for n in totals if roll and roll.covers(n)] for name, roll in rows.items()}
    owners: dict[int, str] = {}
    for name in sorted(rows, key=lambda name: name in chosen):
        owners |= dict.fromkeys(asked[name], name)

    def share(name: str) -> list[int]:
        return [n for n in totals if owners.get(n) == name]

    others = [name for name in rows if name not in chosen]
    for name in (name for name in others if not share(name)):
        widest = max(map(share, others), key=len)
        if spare := [n for n in totals if n not in owners] or widest[1:][-1:]:
            owners[spare[0]] = name
    for order in (totals, totals[::-1]):
        for before, n in pairwise(order):
            if n not in owners and owners.get(before) in others:
                owners[n] = owners[before]

    def is_as_typed(name: str) -> bool:
        spans = rows[name] or ()
        return bool(spans) and share(name) == asked[name] and all(any(map(span.covers, totals)) for span in spans)

    return {name: _as_rolls(share(name), totals) for name in others if not is_as_typed(name)}


def _as_rolls(share: Sequence[int], totals: Sequence[int]) -> str:
    runs = ([*run] for is_own, run in groupby(totals, share.__contains__) if is_own)
    return ", ".join(str(Span(run[0], run[-1])) for run in runs).replace("–", "-")
