"""Getting the campaign to its players: printing, publishing, the zips, the post, and a look at the site."""

import datetime
from collections.abc import Sequence
from contextlib import closing
from functools import partial
from itertools import groupby
from pathlib import Path

from flask import Blueprint, render_template, request, url_for
from werkzeug.utils import redirect

from sumptide.build import Options, build
from sumptide.checking import check, context_for
from sumptide.commands.setup.settings import SETTINGS, settings_form
from sumptide.desk import jobs, saving
from sumptide.desk.forms import Page
from sumptide.desk.jobs import Made
from sumptide.desk.opened import OpenCampaign, loaded, opened
from sumptide.handouts.job import Pdf
from sumptide.handouts.paper.catalogue import catalogue, reprints, to_print
from sumptide.handouts.pdf.maker import PdfMaker
from sumptide.handouts.pdf.pango import NoPango, missing_pango
from sumptide.model.problem import Problem, Refused
from sumptide.publishing.archives import backup_zip, site_zip
from sumptide.publishing.connecting import connect, connection
from sumptide.publishing.local import behind_a_secret, serving
from sumptide.publishing.preview import previewing
from sumptide.publishing.publish import Published, publish
from sumptide.publishing.remote import pages_url
from sumptide.publishing.server import preview_app
from sumptide.reading.club import read_club
from sumptide.render.context import make_context
from sumptide.render.handout import Handout, Progress
from sumptide.render.links.slugs import slug
from sumptide.render.reports.post import post
from sumptide.views.cycle import CycleView

screens = Blueprint("shipping", __name__)


def _no_pdfs() -> list[Problem]:
    """Why there can be none, if that is so."""
    return [problem._replace(warning=True)] if (problem := missing_pango()) else []


def _printed(campaign: OpenCampaign, chosen: Sequence[Handout], name: str, progress: Progress) -> Made:
    from sumptide.handouts.pdf.binding import bind_sheets

    now, store = check(campaign.root)[0], campaign.output.store
    context = make_context(now, read_club(now.folder, now.campaign.settings), store)
    maker = PdfMaker(context, only={each.name for each in chosen})
    try:
        made = maker.run(progress)
    except NoPango as missing:
        raise Refused.because(f"Pango is there, but cannot be loaded. Close Sumptide, and {missing.remedy}") from None
    store.sweep()
    if len(made) < len(chosen):
        raise Refused.because("the campaign has changed, and no longer has all of these handouts; choose again")
    sheets = [(each.title, Pdf(made[each.address])) for each in chosen]
    data = sheets[0][1].data if len(sheets) == 1 else bind_sheets(f"Handouts · {context.settings.name}", sheets)
    return Made(name, data, maker.warnings)


@screens.route("/print", methods=["GET", "POST"])
def handouts() -> Page:
    context = context_for(loaded()).sketched()
    every, changed, problems = catalogue(context), reprints(context), _no_pdfs()
    if (wanted := saving.wanted()) and not problems:
        names = {"pack": [every[0].name], "reprint": [each.name for each in to_print(context)]}.get(wanted)
        if chosen := [each for each in every if each.name in (names or request.form.getlist("handout"))]:
            name = f"{chosen[0].name if len(chosen) == 1 else 'handouts'}-{context.now.cycle}.pdf"
            title = chosen[0].title if len(chosen) == 1 else f"{len(chosen)} handouts"
            return jobs.start(title, url_for(".handouts"), partial(_printed, opened(), chosen, name))
        problems = Refused.because("nothing is ticked; tick the handouts that you want").problems
    groups = [(group, list(found)) for group, found in groupby(every, lambda each: each.group)]
    return render_template(
        "print.html", pack=every[0], groups=groups, changed=changed, reprints=to_print(context), problems=problems
    )


def _published(root: Path, replace: bool, pdfs: bool, progress: Progress) -> Published:
    progress("Asking the repository what it has", 0, 0)
    warnings = _no_pdfs() if pdfs else []

    def tell(step: str, done: int, total: int) -> None:
        progress(*((step, done, total) if done < total else ("Sending the site", 0, 0)))

    outcome = publish(root, tell, pdfs=pdfs and not warnings, replace=replace)
    return outcome._replace(warnings=[*warnings, *outcome.warnings])


def _zipped(campaign: OpenCampaign, name: str, progress: Progress) -> Made:
    warnings = _no_pdfs()
    built = build(campaign.root, Options(Path(), pdfs="none" if warnings else "make"), progress, output=campaign.output)
    return Made(name, site_zip(campaign.output.files), [*warnings, *built.warnings])


@screens.route("/publish", methods=["GET", "POST"])
def online() -> Page:
    campaign, here, wanted, problems = opened(), url_for(".online"), saving.wanted(), []
    now = loaded().now
    try:
        if wanted == "connect":
            connect(campaign.root, request.form.get("address", ""))
            return saving.done(here, "The repository is set up. You can publish now.")
        if wanted == "url":
            return saving.save(
                settings_form(SETTINGS, loaded()).with_answers({"url": request.form["url"]}).plan(), here
            )
        if wanted in ("publish", "replace"):
            work = partial(_published, campaign.root, wanted == "replace", "site_alone" not in request.form)
            return jobs.start("Publishing", here, work)
        if wanted == "zip":
            name = f"{slug(now.campaign.settings.name)}-site.zip"
            return jobs.start("The site as a zip", here, partial(_zipped, campaign, name))
    except Refused as refusal:
        problems = refusal.problems
    found = connection(campaign.root)
    url = now.campaign.settings.url
    return render_template(
        "publish.html",
        git=found,
        url=url,
        likely=pages_url(found.address),
        post=post(CycleView(now)),
        problems=problems,
    )


@screens.post("/backup")
def backup() -> Page:
    """Even of a campaign that has mistakes."""
    root = opened().root
    name = f"{slug(root.name)}-secret-backup-{datetime.date.today()}.zip"
    return jobs.start("A backup, with your secrets", url_for(".online"), lambda _: Made(name, backup_zip(root), []))


@screens.get("/site")
def site() -> Page:
    """It has a port of its own, so that nothing on the club's pages can reach the desk."""
    campaign = opened()
    with campaign.turn:
        campaign.site = campaign.site or _serve_site(campaign)
    return redirect(campaign.site)


def _serve_site(campaign: OpenCampaign) -> str:
    preview, built = campaign.lifetime.enter_context(previewing(campaign.root)), {"version": ""}
    app = preview_app(preview)

    # An open page keeps asking for news. So the site is built only while somebody is looking, and no save waits for it.
    @app.before_request
    def follow_changes() -> None:
        if built["version"] != (version := campaign.version()):
            built["version"] = version
            preview.rebuild()

    secret = behind_a_secret(app)
    address = campaign.lifetime.enter_context(serving(app, 0))
    campaign.lifetime.enter_context(closing(preview))
    return f"{address}{secret}/"
