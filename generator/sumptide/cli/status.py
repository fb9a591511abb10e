import json
import shutil
from pathlib import Path

import click

from sumptide.cli.common import TypedPath, campaign_argument, cycle_option, warn

_NARROWEST, _WIDEST = 40, 100


@click.command("status")
@campaign_argument
@cycle_option
@click.option("--json", "as_json", is_flag=True, help="Everything, for a script.")
@click.option("--markdown", is_flag=True, help="The week's post, short enough for one Discord message.")
@click.option("--out", type=TypedPath(), metavar="FILE", help="Write it to this file, as UTF-8.")
def command(campaign: Path, cycle: int | None, as_json: bool, markdown: bool, out: Path | None) -> None:
    """Show how the campaign stands.

    \b
    Examples:
      sumptide status
      sumptide status our-campaign --cycle 12
      sumptide status --markdown --out post.txt
      sumptide status --json
    """
    from sumptide.load import load
    from sumptide.render.reports.post import post
    from sumptide.render.reports.terminal import report
    from sumptide.views.cycle import CycleView
    from sumptide.views.status import status

    if as_json and markdown:
        raise click.UsageError("give --json or --markdown, not both")
    if out and out.suffix.lower() in (".yaml", ".yml"):
        raise click.UsageError("--out would write over what may be a campaign's own file; name another, like post.txt")
    loaded = load(campaign).as_of(cycle)
    warn(loaded.problems)
    view = CycleView(loaded.now)
    if as_json:
        text = json.dumps(status(view), ensure_ascii=False, indent=2)
    elif markdown:
        text = post(view)
    else:
        text = report(view, max(_NARROWEST, min(_WIDEST, shutil.get_terminal_size().columns)))
    if out:
        out.write_text(click.unstyle(text) + "\n", encoding="utf-8")
    click.echo(f"Wrote {out}" if out else text)
