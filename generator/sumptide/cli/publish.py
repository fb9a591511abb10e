import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from sumptide.cli.common import TypedPath, opened, warn
from sumptide.cli.progress import shown_progress

if TYPE_CHECKING:
    from sumptide.publishing.publish import Published


@click.command("publish")
@click.argument("campaign", type=TypedPath(), default=".")
@click.option("--no-pdf", is_flag=True, help="Publish only the site, with no handouts.")
@click.option("--replace", is_flag=True, help="Overwrite another site, or changes that these files lack.")
@click.option("--forget-history", is_flag=True, help="Erase every earlier version of the site.")
@click.option("--new-repository", metavar="NAME", help="First make a public repository of this name on GitHub.")
@click.option("--yes", "-y", is_flag=True, help="Agree to the new repository without being asked.")
@click.option("--sign-in", is_flag=True, help="Only sign in to GitHub.")
@click.option("--sign-out", is_flag=True, help="Only delete the sign-in from this computer.")
def command(
    campaign: Path,
    *,
    no_pdf: bool,
    replace: bool,
    forget_history: bool,
    new_repository: str | None,
    yes: bool,
    sign_in: bool,
    sign_out: bool,
) -> None:
    """Build the public site and put it on GitHub Pages.

    It goes to the gh-pages branch of the git repository that holds the campaign. No draft goes with it, and
    nothing of private/.

    \b
    Examples:
      sumptide publish
      sumptide publish my-campaign
      sumptide publish --new-repository our-campaign
    """
    from sumptide.publishing import gh
    from sumptide.publishing.hosting import going_live
    from sumptide.publishing.publish import publish

    if sign_in + sign_out + (new_repository is not None) > 1:
        raise click.UsageError("give only one of --sign-in, --sign-out and --new-repository")
    if sign_in:
        return _sign_in()
    if sign_out:
        gh.sign_out()
        return click.echo("You are signed out, and the token is gone from this computer.")
    campaign = opened(campaign)
    if new_repository is not None and not _make_repository(campaign, new_repository, yes=yes):
        return click.echo("Nothing was made.")
    attending = sys.stdin.isatty() and sys.stderr.isatty()
    with shown_progress() as progress:
        done = publish(campaign, progress, pdfs=not no_pdf, replace=replace, forget=forget_history, attending=attending)
    _tell(done)
    # Only a new site is waited for. A script that publishes every week should not stand still for minutes.
    states, waits = going_live(campaign, done, lambda _: None), new_repository is not None
    for done in states:
        if done.watched and not waits:
            break
        if done.watched and not done.live:
            click.echo("The site is not live yet. GitHub can take ten minutes, and Ctrl+C only stops the waiting.")
    if done.pages_off:
        click.echo("Once only: in the repository's Settings on GitHub, open Pages and choose the branch gh-pages.")
    if done.url and (done.changed or done.live):
        click.echo(f"The site is live at {done.url}" if done.live else f"Within ten minutes it will be at {done.url}")
    return None


def _sign_in() -> None:
    from sumptide.publishing import gh

    for each in gh.sign_in(lambda _: None):
        if isinstance(each, gh.Code):
            click.echo(f"Open {each.address} and type the code {each.code}")
        else:
            click.echo(f"Signed in to GitHub as {each.login}. gh keeps a token on this computer, which lets Sumptide")
            click.echo("publish for you. `sumptide publish --sign-out` deletes it.")


def _make_repository(campaign: Path, name: str, *, yes: bool) -> bool:
    """Sign in if need be, and make the repository if the user agrees. Return whether they did."""
    from sumptide.cli.changing import agreed
    from sumptide.publishing import gh
    from sumptide.publishing.connecting import connection
    from sumptide.publishing.hosting import make_repository, require_name

    require_name(name)
    if not gh.account():
        _sign_in()
    account, old = gh.account(), connection(campaign).address
    assert account
    instead = f", and publish there instead of {old}" if old else ""
    question = f"Make the public repository {account.login}/{name}, whose site anyone can read{instead}?"
    if not (yes or agreed(question, default=False)):
        return False
    make_repository(campaign, name, lambda _: None)
    return True


def _tell(done: "Published") -> None:
    from sumptide.repository.git import BRANCH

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
