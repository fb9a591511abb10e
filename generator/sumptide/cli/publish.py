import sys
from pathlib import Path

import click

from sumptide.cli.common import campaign_argument, warn
from sumptide.cli.progress import shown_progress


@click.command("publish")
@campaign_argument
@click.option("--no-pdf", is_flag=True, help="Publish only the site, with no handouts.")
@click.option("--replace", is_flag=True, help="Overwrite another site, or changes that these files lack.")
@click.option("--forget-history", is_flag=True, help="Erase every earlier version of the site.")
def command(campaign: Path, no_pdf: bool, replace: bool, forget_history: bool) -> None:
    """Build the public site and put it on GitHub Pages.

    It goes to the gh-pages branch of the git repository that holds the campaign. No draft goes with it, and
    nothing of private/.

    \b
    Examples:
      sumptide publish
      sumptide publish my-campaign
    """
    from sumptide.publishing.publish import publish
    from sumptide.repository.git import BRANCH

    attending = sys.stdin.isatty() and sys.stderr.isatty()
    with shown_progress() as progress:
        done = publish(campaign, progress, pdfs=not no_pdf, replace=replace, forget=forget_history, attending=attending)
    warn(done.warnings)
    if done.hides:
        click.echo(
            f"GitHub will show the site's files, and clone them, in place of the campaign's. Push {done.hides}, "
            "then make it the Default branch in the repository's Settings."
        )
    if not done.changed:
        click.echo(f"{done.what} is already published; nothing has changed.")
        return
    click.echo(f"Published {done.what} to the {BRANCH} branch of {done.remote}.")
    if done.new_pages:
        click.echo("\n  ".join(["These pages went out for the first time:", *done.new_pages]))
    if done.first:
        click.echo(f"Once only: in the repository's Settings on GitHub, open Pages and choose the branch {BRANCH}.")
    if done.url:
        click.echo(f"In a minute or two it will be at {done.url}")
