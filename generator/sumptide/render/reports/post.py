"""The week's post, in Discord's Markdown."""

import re
from dataclasses import dataclass
from urllib.parse import quote

from sumptide.render.reports import recap
from sumptide.render.reports.recap import Bullet, one_line
from sumptide.views.cycle import CycleView
from sumptide.views.phrases import ordinal, score

LIMIT = 2_000
# Three lines of the title come to under half the limit, even with every character escaped.
_TITLE_LINE = 150
_LINE = 300
_UNSEEN = "\u200b"
_MARKS = re.compile(r"[\\*_~|`<>#\[\]]|^[-+]|(?:(?<=^\d)|(?<=^\d\d)|(?<=^\d{3}))[.)]")
# No backslash stops a mention, an emoji's name, a web address or an invitation, but a zero-width space does.
_LIVE = re.compile(r"@|:(?=\S)|\.(?=[^\W\d]{2,}/)|(?<=www)\.")


def inert(text: str, most: int = _LINE) -> str:
    """Shorten a text to one line that Discord shows as typed, with no formatting, mention or link."""
    text = one_line(text)
    if len(text) > most:
        text = f"{text[:most].rsplit(' ', 1)[0]} …" if " " in text[most // 2 : most] else f"{text[:most]}…"
    return _MARKS.sub(r"\\\g<0>", _LIVE.sub(rf"\g<0>{_UNSEEN}", text))


@dataclass(eq=False)
class _PostSection:
    title: str
    items: list[Bullet]
    steps: int = 0
    """How much of it is shown. Each step adds an item and, once all are shown, an item's detail."""

    def lines(self) -> list[str]:
        if not self.steps:
            return []
        left_out = len(self.items) - self.steps
        lines = [
            f"- {inert(item.text)}" + (f" *{inert(item.detail)}*" if item.detail and n < -left_out else "")
            for n, item in enumerate(self.items[: self.steps])
        ]
        return ["", f"**{inert(self.title)}**", *lines, *([f"- … and {left_out} more"] if left_out > 0 else [])]


def post(cycle: CycleView) -> str:
    """Write the post. Every section gets a line before any gets a second, and details come last, as room allows."""
    settings, last = cycle.state.campaign.settings, cycle.last
    title = [
        f"## {inert(settings.name, _TITLE_LINE)}",
        inert(cycle.whereabouts, _TITLE_LINE),
        f"**{inert(cycle.headline, _TITLE_LINE)}**",
    ]
    parts = [
        _PostSection("What has changed", recap.changes([*(last.late_shifts if last else ()), *cycle.shifts])),
        _PostSection(f"This {cycle.words.cycle}", recap.happenings(cycle)),
        _PostSection("Still to play", [Bullet(each.text) for each in recap.challenges(cycle)]),
        _PostSection(
            f"Results of {last.name.lower()}" if last else "", [*map(recap.happening, last.results if last else ())]
        ),
        _PostSection("Standings", [_standing(cycle, row.name, row.rank) for row in cycle.standings.rows if row.rank]),
        *(_PostSection(title, bullets) for title, bullets in recap.income(cycle).items()),
        *(_PostSection(title, [*map(Bullet, lines)]) for title, lines in cycle.overview(brief=True).items()),
        _PostSection("Coming", recap.coming(cycle)),
    ]
    address = quote(settings.url or "", safe="/:?&=#%+")
    link = ["", f"<{address}>"] if 0 < len(address) < LIMIT // 2 else []

    def text() -> str:
        return "\n".join([*title, *(line for part in parts for line in part.lines()), *link])

    # Each part grows by turns until its next step would not fit. One character is kept for the closing line break.
    for steps_a_line in (1, 2):
        growing = parts
        while growing := [part for part in growing if part.steps < steps_a_line * len(part.items)]:
            for part in list(growing):
                part.steps += 1
                if _length(text()) >= LIMIT:
                    part.steps -= 1
                    growing.remove(part)
    return text()


def _standing(cycle: CycleView, gang: str, rank: int) -> Bullet:
    state, rules = cycle.state, cycle.rules
    first = [
        score(rules, each, n) for each in rules.standings[:1] if each != "won" and (n := state.measure(gang, each))
    ]
    record = state.gangs[gang]
    fought = f"won {record.won} of {record.played}" if record.played else f"no {rules.words.battle.s} yet"
    # Discord would renumber a list in which gangs share a rank.
    return Bullet(f"{ordinal(rank)} {gang}: {', '.join([*first, fought])}.", recap.holdings(cycle, gang))


def _length(text: str) -> int:
    """Count characters in the strictest way, in which an emoji is two."""
    return len(text.encode("utf-16-le")) // 2
