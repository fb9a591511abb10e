"""`record` with a pasted text or a file."""

import dataclasses
import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

import click

from sumptide.cli import options
from sumptide.cli.changing import VerbRun, agreed, completed, in_terminal, in_terms_of, show
from sumptide.cli.common import warn
from sumptide.commands.edits.games import ADD, CORRECT, DUPLICATE, SETTLES, SKIP, WHICH_GAME, WHICH_VERSION
from sumptide.commands.edits.recording import record
from sumptide.commands.forms.form import Command, Field, Form
from sumptide.commands.inbox import wording
from sumptide.commands.inbox.chat import Found, read_paste, text_in
from sumptide.commands.inbox.filing import Filing, dealt_with, leaving_out, plan_of, with_level_played
from sumptide.commands.inbox.memory import remembering
from sumptide.commands.inbox.merging import Conflict
from sumptide.commands.inbox.messages import digest_of, form_of, heading_of, level_played, with_their_parts
from sumptide.commands.inbox.sorting import Item, sort_out
from sumptide.commands.plan import Plan
from sumptide.editing.draft import NEW_ENTRY
from sumptide.load import Loaded
from sumptide.model import limits
from sumptide.model.game_ids import GAME
from sumptide.model.problem import Place, Problem, Refused

AGAIN = "again"
PASTE = Command(
    "-",
    "Take results from a pasted chat, or entries from a file.",
    (
        WHICH_GAME,
        WHICH_VERSION,
        Field(AGAIN, help="Look afresh at messages that have been filed or left out before.", shape="flag"),
    ),
    ("< chat.txt", "--cycle 3 --roll"),
)


def paste(file: Path | None, typed: dict[str, Any]) -> None:
    if not file and in_terminal():
        click.echo("Paste the text. Then, on a new line, press Ctrl+D (on Windows, Ctrl+Z and Enter).", err=True)
    source = str(file or "stdin")
    data = options.read_file(file, limits.FILE_BYTES) if file else sys.stdin.buffer.read(limits.FILE_BYTES + 4)
    pasted, run = read_paste(text_in(data, source), source), VerbRun(typed["campaign"])
    with in_terms_of(PASTE):
        asked = run.form(PASTE, typed)
        found = with_their_parts(pasted.found, run.loaded)
        own = not (pasted.talk or any(heading_of(each, run.loaded) for each in found))
        if own and _as_a_file(run, asked, found):
            return
        Inbox(run, asked, yes=typed["yes"] or own).take(found)


def _save(run: VerbRun, planner: Callable[[Loaded], Plan]) -> None:
    plan = run.transaction.plan_and_save(lambda: planner(run.loaded), lambda: planner(run.reload()))
    warn(plan.warnings)
    show(plan.consequences)


def _as_a_file(run: VerbRun, asked: Form, found: Sequence[Found]) -> bool:
    """File the Arbitrator's own entries together or not at all.

    Return False, and leave them to the inbox, if the log may have one of the games or two are accounts of one game.
    """
    if problems := [problem for each in found for problem in each.problems]:
        raise Refused(problems)
    together = sort_out(found, run.loaded, asked.cycle) if len(found) > 1 else []
    added = [digest_of(each) for each in found if asked[DUPLICATE] == ADD]
    alone = [sort_out([each], run.loaded, asked.cycle, again=added, apart=added)[0] for each in found]
    seen = any(item.is_a_result and (item.doubt or item.status not in ("new", "refused")) for item in alone)
    if asked[DUPLICATE] != ADD and (seen or any(len(item.messages) > 1 and not item.conflicts for item in together)):
        return False
    new = {n: item for n, item in enumerate(alone) if item.is_a_result and item.status == "new"}
    forms = []
    for n, each in enumerate(found):
        form = form_of(each, run.loaded, asked.cycle)
        shared = {key: value for key, value in asked.answers.items() if form.command.field(key)}
        game = {GAME: Filing(new[n]).form()[GAME]} if n in new else {}
        answers = {**shared, **form.answers, **game}
        form = dataclasses.replace(form, answers=answers, rolling=asked.rolling, seed=asked.seed + n)
        form = with_level_played(form, level_played(each))
        forms.append(completed(form) if all(question.field.why for question in form.lacking()) else form)

    def planner(loaded: Loaded) -> Plan:
        fresh = [form.on(loaded) for form in forms]
        for form in fresh:
            form.require_answers()
        plan = record(fresh, pasted=True)
        lines = list(dict.fromkeys(line for n, item in new.items() for line in dealt_with(item, fresh[n])))
        return plan._replace(draft=remembering(plan.draft, lines if plan.draft.files else [], loaded.campaign))

    _save(run, planner)
    return True


class Inbox:
    """The inbox in a terminal. Each new game is filed as a change of its own, so that none can hold up the rest.

    `asked` has the options that go for every entry. With `yes`, every confirmation is given.
    """

    def __init__(self, run: VerbRun, asked: Form, *, yes: bool) -> None:
        self._run, self._asked, self._yes = run, asked, yes
        self._again: set[str] = set()
        self._apart: set[str] = set()
        self._left_out: list[Problem] = []
        self._saved = 0

    def take(self, found: Sequence[Found]) -> None:
        """File all that can be filed, asking where there is somebody to ask. Raise `Refused` for what is left."""
        self._again = {digest_of(each) for each in found} if self._asked[AGAIN] else set()
        items = self._sorted(found, self._run.loaded)
        noted = self._note_repeats(items)
        for item in items:
            if item.status == "known":
                click.echo(f"{wording.fate(item)}: {wording.headline(item)}.")
            elif item.key not in noted:
                self._take_all(item.found)
        if any(item.status == "known" and not item.logged for item in items):
            click.echo(f"A message is dealt with only once. To file one after all, paste it alone with --{AGAIN}.")
        if self._left_out:
            raise Refused(self._left_out)

    def _note_repeats(self, items: Sequence[Item]) -> set[str]:
        """File in one change the results that only repeat the log, and return the keys of their items.

        An old chat may have hundreds, and a change for each would play all the later cycles again every time. If the
        one change is refused, nothing is returned, so that each is tried by itself.
        """
        same = (each for each in items if each.status == "same" and each.is_a_result)
        repeats = [each for each in same if not (each.doubt or each.conflicts or wording.not_filed(each))]
        if len(repeats) < 2:
            return set()

        def planner(loaded: Loaded) -> Plan:
            if loaded is not self._run.loaded:
                raise Refused.because("the campaign has changed in the meantime")
            return plan_of([Filing(each) for each in repeats])

        try:
            self._write(planner)
        except Refused:
            return set()
        return {each.key for each in repeats}

    def _sorted(self, found: Sequence[Found], loaded: Loaded) -> list[Item]:
        return sort_out(found, loaded, self._asked.cycle, again=self._again, apart=self._apart)

    def _take_all(self, found: Sequence[Found]) -> None:
        """Sort some messages out against the log as it is by now, and file them."""
        items = self._sorted(found, self._run.loaded)
        if len(items) > 1:
            for item in items:
                self._take_all(item.found)
            return
        try:
            self._file(items[0])
        except Refused as refusal:
            own = (NEW_ENTRY.file, "")
            self._left_out += (p._replace(place=found[0].place) if p.place.file in own else p for p in refusal.problems)

    def _file(self, item: Item) -> None:
        if not item.messages:
            if item.problems:
                raise Refused(item.problems)
            return
        verdict = self._verdict(item)
        if verdict == ADD:
            self._apart.update(item.separable)
            self._take_all(item.found)
            return
        if verdict == SKIP and self._asked[DUPLICATE] == SKIP:
            click.echo(f"Skipped: {wording.headline(item)}.")
            return
        if verdict == SKIP:
            self._write(lambda loaded: leaving_out(item, loaded))
            return
        if not self._confirmed(item):
            return
        choices = {each.key: self._choice(item, each) for each in item.conflicts}
        rolling = self._asked.rolling if item.status == "new" else False
        filing = self._completed(Filing(item, choices, rolling=rolling, seed=self._asked.seed + self._saved))

        def planner(loaded: Loaded) -> Plan:
            [fresh, *others] = [item] if loaded is self._run.loaded else self._sorted(item.found, loaded)
            if others or (fresh.status, fresh.doubt, fresh.conflicts) != (item.status, item.doubt, item.conflicts):
                raise Refused.because("the campaign has changed in the meantime, so this was not filed; try again")
            return plan_of([filing._replace(item=fresh)])

        self._write(planner)
        for line in wording.not_filed(item):
            click.echo(line)

    def _write(self, planner: Callable[[Loaded], Plan]) -> None:
        if self._saved:
            click.echo()
        _save(self._run, planner)
        self._saved += 1
        self._run = VerbRun(self._run.root)

    def _verdict(self, item: Item) -> str:
        """Find out whether to file an item as it is sorted (`correct`), as another game, or not at all."""
        given, separable = self._asked[DUPLICATE], not self._apart.issuperset(item.separable)
        if given == SKIP and (item.status == "more" or item.conflicts or item.doubt):
            return SKIP
        if not (item.conflicts or item.doubt):
            return CORRECT
        verdicts = {
            **({CORRECT: "It is one game"} if item.logged or not item.doubt else {}),
            **(
                {ADD: "It is a new game" if item.logged or item.doubt else "They are separate games"}
                if separable
                else {}
            ),
            SKIP: "Leave it out",
        }
        if given in verdicts:
            return str(given)
        told = [f"{wording.headline(item)}{f' ({item.logged.reference})' if item.logged else ''}.", *self._asking(item)]
        if not in_terminal():
            meanings = {
                CORRECT: "to take the latest message's word",
                ADD: "if it is another game",
                SKIP: "to leave it for now",
            }
            ways = ", or ".join(f"--{DUPLICATE} {key} {meanings[key]}" for key in verdicts)
            advice = f"So it is not filed. Run this in a terminal to be asked, or add {ways}"
            raise Refused.because("\n  ".join((*told, advice)), item.found[0].place)
        from sumptide.cli import asking

        click.echo("\n  ".join(told), err=True)
        return list(verdicts)[asking.which("What now?", list(verdicts.values()))]

    def _asking(self, item: Item) -> Iterator[str]:
        yield from filter(None, [item.doubt])
        for conflict in item.conflicts:
            answers = ", or ".join(_answers(item, conflict))
            yield f"The accounts differ. {wording.label_of(item, conflict.topic)}: {answers}."

    def _choice(self, item: Item, conflict: Conflict) -> int:
        if self._asked[DUPLICATE] == CORRECT:
            lines = [max((m.found.place.line for m in each.messages), default=-1) for each in conflict.answers]
            return lines.index(max(lines))
        from sumptide.cli import asking

        return asking.which(f"{wording.label_of(item, conflict.topic)}: which is right?", _answers(item, conflict))

    def _confirmed(self, item: Item) -> bool:
        if self._yes or not item.confirmations:
            return True
        details = (each.text for each in wording.summary(item).story if not item.is_a_result)
        told, place = " ".join((f"{wording.headline(item)}.", *details, *item.confirmations)), item.found[0].place
        if not in_terminal():
            raise Refused.because(f"{told} So it is not filed; if it should be, add --yes", place)
        return agreed(f"{_where(place, 'Line')}: {told}\nFile it?", default=False)

    def _completed(self, filing: Filing) -> Filing:
        """Get the answers that a new entry still lacks, such as which challenge it settles."""
        item, form = filing.item, filing.form()
        if item.logged:
            return filing
        if self._asked[SETTLES] and form.command.field(SETTLES):
            filing = filing._replace(answers={SETTLES: self._asked[SETTLES]})
        if not (lacking := filing.form().lacking()):
            return filing
        place = item.found[0].place
        if not in_terminal():
            raise Refused.because(f"{wording.headline(item)}: {options.flag(lacking[0].key)}: {lacking[0].help}", place)
        click.echo(f"{_where(place, 'Line')}: {wording.headline(item)}.", err=True)
        form = completed(filing.form())
        return filing._replace(answers=form.answers, rolling=form.rolling)


def _where(place: Place, word: str) -> str:
    """Name an entry's line in the chat, or the service that it came from."""
    return f"{word} {place.line}" if place.line else place.file


def _answers(item: Item, conflict: Conflict) -> list[str]:
    """Put each answer to a conflict into words, with where it comes from."""
    told = []
    for each in conflict.answers:
        sources = [*["the log"] * each.in_the_log, *(_where(m.found.place, "line") for m in each.messages)]
        told.append(
            f"{wording.text_of(item.messages[0].form, conflict.topic, each.claim.value)} ({', '.join(sources)})"
        )
    return told
