from pathlib import Path

import click

from sumptide.cli.changing import CAMPAIGN, VerbRun, agreed, in_terminal, show
from sumptide.cli.common import typed_path, warn
from sumptide.cli.import_ import timezone_option
from sumptide.cli.pasting import PASTE, Inbox
from sumptide.commands.plan import Plan
from sumptide.importing.munda_export import Export, read_export
from sumptide.importing.munda_fetch import fetch, id_in, is_address
from sumptide.importing.munda_links import read_links
from sumptide.importing.munda_sync import Comparison, Difference, GangQuestion
from sumptide.model.problem import NOWHERE, Problem, Refused


class _Sync:
    """One run of `sync`. Each answer and each result is a change of its own, so that none can hold up the rest."""

    def __init__(self, root: Path, export: Export, timezone: str, *, yes: bool) -> None:
        self._root, self._export, self._timezone, self._yes = root, export, timezone, yes
        self._left: list[Problem] = []
        self._compare()

    def _compare(self) -> None:
        self._run = VerbRun(self._root)
        self._now = Comparison(self._export, self._run.loaded, self._timezone)

    def _save(self, plan: Plan) -> None:
        warn(self._run.transaction.save(plan).warnings)
        show(plan.consequences)
        self._compare()

    def run(self) -> None:
        if (doubt := self._now.doubt) and not self._yes:
            if not in_terminal():
                raise Refused.because(f"{doubt} So nothing was written; if it is the right one, add --yes")
            if not agreed(f"{doubt}\nSync with it all the same?", default=False):
                return click.echo("Nothing was written.")
        asked = [each.id for each in self._now.questions]
        for id_ in asked:
            self._ask(next((each for each in self._now.questions if each.id == id_), None))
        if (plan := self._now.plan()).draft.files:
            self._save(plan)
        if results := self._now.battles.results:
            try:
                Inbox(self._run, self._run.form(PASTE, {}), yes=self._yes).take(results)
            except Refused as refusal:
                self._left += refusal.problems
            self._compare()
        if not (asked or plan.draft.files or results):
            click.echo("There is nothing new in Munda Manager, so nothing was written.")
        for note in self._now.notes:
            click.echo(note)
        _show_side_by_side(self._now.differences)
        if self._left:
            raise Refused(self._left)
        return None

    def _ask(self, question: GangQuestion | None) -> None:
        if not question:
            return
        answers, words = list(question.answers), list(question.answers.values())
        if not (self._yes or in_terminal()):
            advice = f"To be asked, use a terminal or the desk. Or else add --yes, which answers: {words[0]}"
            self._left.append(Problem(NOWHERE, f"{question.text} {advice}"))
            return
        from sumptide.cli import asking

        try:
            self._save(self._now.answered(question, answers[0 if self._yes else asking.which(question.text, words)]))
        except Refused as refusal:
            self._left += (Problem(NOWHERE, f"{question.text} But {each.message}") for each in refusal.problems)


def _show_side_by_side(differences: list[Difference]) -> None:
    if not differences:
        return
    rows = [("", "Here", "Munda Manager"), *(each[:3] for each in differences)]
    first, second = (max(len(row[n]) for row in rows) for n in (0, 1))
    click.echo("\nThese differ, and were left as they are here:")
    for what, ours, theirs in rows:
        click.echo(f"  {what:{first}}  {ours:{second}}  {theirs}")
    verbs = " or ".join(dict.fromkeys(f"`sumptide record {each.kind}`" for each in differences))
    click.echo(f"Where Munda Manager is right, use {verbs}.")


def _export(run: VerbRun, source: str | None) -> Export:
    if source and not is_address(source):
        return read_export(typed_path(source))
    if not (campaign_id := id_in(source) if source else read_links(run.loaded.folder).campaign):
        raise click.UsageError("give the address of the campaign's page in Munda Manager, or a saved export")
    return fetch(run.root, campaign_id)


@click.command("sync", params=[CAMPAIGN])
@click.argument("source", metavar="[FILE | ADDRESS]", required=False)
@timezone_option
@click.option("--yes", "-y", is_flag=True, help="Add new gangs, follow renames, and file what needs a confirmation.")
def command(source: str | None, campaign: Path | None, timezone: object, yes: bool) -> None:
    """Bring ratings, wealth and new battles from Munda Manager.

    Give the address of the campaign's page there, or a saved export. After the first time, neither is needed.

    \b
    Examples:
      sumptide sync
      sumptide sync export.json
      sumptide sync https://www.mundamanager.com/campaigns/ID
    """
    run = VerbRun(campaign)
    _Sync(run.root, _export(run, source), str(timezone or ""), yes=yes).run()
