"""`record` with a pasted text or a file."""

import dataclasses
import sys
from pathlib import Path
from typing import Any

import click

from sumptide.cli import options
from sumptide.cli.changing import VerbRun, agreed, completed, in_terminal, in_terms_of, show
from sumptide.cli.common import warn
from sumptide.commands.edits.games import ADD, CORRECT, DUPLICATE, SKIP
from sumptide.commands.forms.form import Form
from sumptide.commands.inbox import sorting as inbox
from sumptide.commands.inbox.chat import Found, read_paste
from sumptide.commands.inbox.sorting import PASTE, Item, Versions
from sumptide.editing.draft import NEW_ENTRY
from sumptide.editing.yaml_text import flow_text
from sumptide.load import Loaded
from sumptide.model import limits
from sumptide.model.events import Stats
from sumptide.model.names import listed
from sumptide.model.problem import Place, Problem, Refused
from sumptide.reading.folder import decode


def paste(file: Path | None, typed: dict[str, Any]) -> None:
    if not file and in_terminal():
        click.echo("Paste the text. Then, on a new line, press Ctrl+D (on Windows, Ctrl+Z and Enter).", err=True)
    source = str(file or "stdin")
    data = options.read_file(file, limits.FILE_BYTES) if file else sys.stdin.buffer.read(limits.FILE_BYTES + 4)
    # Text that was cut off at the limit may end inside a letter. Decode it loosely, so that it is refused for its size.
    text = decode(data, source) if len(data) <= limits.FILE_BYTES else data.decode("latin-1")
    pasted, run = read_paste(text, source), VerbRun(typed["campaign"])
    with in_terms_of(PASTE):
        asked = run.form(PASTE, typed)
        if not pasted.talk:
            _as_a_file(run, asked, pasted.found)
            return
        filing = _Filing(run, asked, yes=typed["yes"])
        for versions in inbox.sort_out(pasted, run.loaded, asked.cycle):
            filing.take(versions)
        if filing.left_out:
            raise Refused(filing.left_out)


def _with_options(form: Form, asked: Form, n: int) -> Form:
    """Apply the command's own options, such as --roll, to the form of one pasted entry."""
    answers = {key: value for key, value in asked.answers.items() if form.command.field(key)}
    return dataclasses.replace(form, answers={**answers, **form.answers}, rolling=asked.rolling, seed=asked.seed + n)


def _save(run: VerbRun, forms: list[Form]) -> bool:
    """Save the forms as one change, and say whether anything was written."""
    forms = [completed(form) if all(each.field.why for each in form.lacking()) else form for form in forms]

    def again() -> Any:
        loaded = run.reload()
        return inbox.plan_of([form.on(loaded) for form in forms])

    plan = run.transaction.plan_and_save(lambda: inbox.plan_of(forms), again)
    warn(plan.warnings)
    show(plan.consequences)
    return bool(plan.draft.files)


def _as_a_file(run: VerbRun, asked: Form, found: list[Found]) -> None:
    """File the Arbitrator's own entries, either all together or not at all."""
    if problems := [problem for each in found for problem in each.problems]:
        raise Refused(problems)
    loaded, cycle = run.loaded, asked.cycle
    headed = sorted({number for each in found if cycle is None and (number := inbox.cycle_of(each, loaded))})
    if len(headed) > 1:
        word = loaded.now.rules.words.cycle
        message = f"these entries are headed {word.s} {listed(map(str, headed))}; paste those of one {word} at a time"
        raise Refused.because(message, found[0].place._replace(line=0))
    cycle = next((number for number in headed if number != loaded.now.cycle), cycle)
    # When a result is pasted again, the roster figures that came with it are a repeat too.
    found = [each for n, each in enumerate(found) if not (n and _is_logged_figures(each, loaded, cycle))]
    forms = [_with_options(inbox.form_of(each, loaded, cycle), asked, n) for n, each in enumerate(found)]
    forms = [inbox.with_level_played(form, each) for form, each in zip(forms, found, strict=True)]
    if _save(run, forms) and cycle != asked.cycle:
        click.echo("It is filed late, as its heading says. If that is wrong, type `sumptide undo` and add --cycle.")


def _is_logged_figures(found: Found, loaded: Loaded, cycle: int | None) -> bool:
    return Stats.kind in found.entry and len(found.entry) == 1 and inbox.examine(found, loaded, cycle).status == "known"


class _Filing:
    """Files the entries from a chat one by one, so that a mistake in one cannot hold up the rest."""

    def __init__(self, run: VerbRun, asked: Form, *, yes: bool) -> None:
        self.left_out: list[Problem] = []
        self._run, self._asked, self._yes = run, asked, yes
        self._filed = 0

    def take(self, versions: Versions) -> None:
        waiting = [each for each in versions if each.status != "known"]
        for each in (each for each in versions if each.status == "known" and each.logged):
            click.echo(f"In the log already, as {each.logged and each.logged.reference}: {each.headline}.")
        if len(waiting) > 1 and self._asked[DUPLICATE] != ADD:
            waiting = self._chosen(waiting)
        for each in waiting:
            try:
                # Once a result is corrected, the figures that came with it are still to be filed.
                if self._file(each) == "differs" and self._examined(each).status == "new":
                    self._file(each)
            except Refused as refusal:
                own = (NEW_ENTRY.file, "")
                self.left_out += (
                    p._replace(place=each.found.place) if p.place.file in own else p for p in refusal.problems
                )

    def _examined(self, item: Item) -> Item:
        return inbox.examine(item.found, self._run.loaded, self._asked.cycle) if self._filed else item

    def _chosen(self, versions: Versions) -> Versions:
        keys = dict.fromkeys(each.key for other in versions[1:] for each in inbox.contradictions(versions[0], other))
        told = []
        for each in versions:
            said = (f"{key}: {flow_text(each.form[key])}" for key in keys if each.form and each.form[key] is not None)
            told.append(f"line {each.found.place.line}, {each.headline} ({'; '.join(said)})")
        if in_terminal():
            from sumptide.cli import asking

            n = asking.which("These are versions of one game. Which is right?", [*told, "Leave them out"])
            return versions[n : n + 1]
        advice = f"paste only the right one or, if they are separate games, add --{DUPLICATE} {ADD}"
        message = "\n  ".join((f"versions of one game differ in {listed(keys)}, so none is filed; {advice}", *told))
        self.left_out.append(Problem(versions[0].found.place, message))
        return []

    def _file(self, item: Item) -> str:
        """File one entry, and return the status that it had before. Return "" if it was not filed."""
        item = self._examined(item)
        if not item.form:
            raise Refused(item.problems)
        form, place = _with_options(item.form, self._asked, self._filed), item.found.place
        if item.status == "differs" and item.logged and not form[DUPLICATE] and not in_terminal():
            said = listed(each.key for each in item.differences)
            advice = f"add --{DUPLICATE} with {CORRECT}, {ADD} or {SKIP}"
            raise Refused.because(
                f"{item.headline}: this differs from {item.logged.reference} in {said}; {advice}", place
            )
        if (lacking := form.lacking()) and not in_terminal():
            raise Refused.because(f"{item.headline}: {options.flag(lacking[0].key)}: {lacking[0].help}", place)
        if form[DUPLICATE] != SKIP and not self._confirmed(item, place):
            return ""
        if self._filed:
            click.echo()
        if lacking:
            click.echo(f"Line {place.line}: {item.headline}.", err=True)
        if not _save(self._run, [form]):
            return ""
        self._filed += 1
        self._run = VerbRun(self._run.root)
        return item.status

    def _confirmed(self, item: Item, place: Place) -> bool:
        if self._yes or not item.confirmations:
            return True
        told = " ".join((f"{item.headline}.", *item.details, *item.confirmations))
        if not in_terminal():
            raise Refused.because(f"{told} So it is not filed; if it should be, add --yes", place)
        return agreed(f"Line {place.line}: {told}\nFile it?", default=False)
