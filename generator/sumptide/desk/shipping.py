"""Getting the campaign to its players: printing, publishing, the zips, the post, and a look at the site."""

import datetime
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from functools import partial
from http import HTTPStatus
from itertools import groupby
from pathlib import Path

from flask import Blueprint, render_template, request, url_for
from werkzeug.utils import redirect

from sumptide.build import Options, build
from sumptide.checking import check, context_for
from sumptide.commands.setup.settings import SETTINGS, settings_form
from sumptide.desk import jobs, saving
from sumptide.desk.campaign_list import campaign_list
from sumptide.desk.forms import Page
from sumptide.desk.jobs import MadeFile, NextPage
from sumptide.desk.opened import OpenCampaign, loaded, opened
from sumptide.handouts.job import Pdf
from sumptide.handouts.paper.catalogue import CHRONICLE, catalogue, reprints, to_print
from sumptide.handouts.pdf.maker import PdfMaker
from sumptide.handouts.pdf.pango import NoPango, missing_pango
from sumptide.handouts.pdf.press import Press
from sumptide.model.problem import Problem, Refused
from sumptide.publishing import gh
from sumptide.publishing.archives import backup_zip, site_zip
from sumptide.publishing.connecting import connect, connection
from sumptide.publishing.hosting import going_live, make_repository, require_name, suggested_name
from sumptide.publishing.local import behind_a_secret, serving
from sumptide.publishing.preview import previewing
from sumptide.publishing.printer import Printer
from sumptide.publishing.publish import Published, new_pages, publish
from sumptide.publishing.remote import pages_url
from sumptide.publishing.server import preview_app
from sumptide.publishing.waiting import Waiting
from sumptide.reading.club import read_club
from sumptide.render.context import make_context
from sumptide.render.handout import Handout, Progress
from sumptide.render.links.slugs import slug
from sumptide.render.reports.post import post
from sumptide.views.cycle import CycleView
from sumptide.writing.memory import MemoryOutput

screens = Blueprint("shipping", __name__)
_PUBLISHING, _SIGNING_IN = "Publishing", "Sign in to GitHub"


def _why_no_pdfs() -> list[Problem]:
    """Return a warning if this computer cannot make PDFs."""
    return [problem._replace(warning=True)] if (problem := missing_pango()) else []


@contextmanager
def _own_output(campaign: OpenCampaign) -> Iterator[MemoryOutput]:
    """Give a job its own copy of the PDFs made so far, so that jobs can run at once. The next job starts from it."""
    output = MemoryOutput()
    output.store = campaign.output.store.copy()
    yield output
    campaign.output.store = output.store


def _make_pdf(
    printer: Printer, campaign: OpenCampaign, chosen: Sequence[Handout], name: str, progress: Progress
) -> Iterator[MadeFile]:
    from sumptide.handouts.pdf.binding import bind_sheets

    now = check(campaign.root)[0]
    with _own_output(campaign) as output:
        context = make_context(now, read_club(now.folder, now.campaign.settings), output.store)
        maker = PdfMaker(context, only={each.name for each in chosen})
        try:
            made = maker.run(progress, Press(printer.lay_out))
        except NoPango as missing:
            raise missing.refusal() from None
        output.store.sweep()
    if any(each.name == CHRONICLE for each in chosen):
        printer.rest()
    if len(made) < len(chosen):
        raise Refused.because("the campaign has changed, and no longer has all of these handouts; choose again")
    sheets = [(each.title, Pdf(made[each.address])) for each in chosen]
    data = sheets[0][1].data if len(sheets) == 1 else bind_sheets(f"Handouts · {context.settings.name}", sheets)
    yield MadeFile(name, data, maker.warnings)


def _make_pack(printer: Printer, root: Path, name: str, progress: Progress) -> Iterator[MadeFile]:
    """Get tonight's pack from the printer, which has most likely laid it out while the desk was idle."""
    yield MadeFile(name, *printer.pack(root, lambda: progress("Laying out the pack", 0, 0)))


@screens.route("/print", methods=["GET", "POST"])
def handouts() -> Page:
    context = context_for(loaded()).sketched()
    every, changed, problems = catalogue(context), reprints(context), _why_no_pdfs()
    if (wanted := saving.wanted()) and not problems:
        names = {"pack": [every[0].name], "reprint": [each.name for each in to_print(context)]}.get(wanted)
        if chosen := [each for each in every if each.name in (names or request.form.getlist("handout"))]:
            name = f"{chosen[0].name if len(chosen) == 1 else 'handouts'}-{context.now.cycle}.pdf"
            title = chosen[0].title if len(chosen) == 1 else f"{len(chosen)} handouts"
            if chosen == every[:1]:
                work = partial(_make_pack, campaign_list().printer, opened().root, name)
            else:
                work = partial(_make_pdf, campaign_list().printer, opened(), chosen, name)
            return jobs.start(title, url_for(".handouts"), work)
        problems = Refused.because("nothing is ticked; tick the handouts that you want").problems
    groups = [(group, list(found)) for group, found in groupby(every, lambda each: each.group)]
    return render_template(
        "print.html", pack=every[0], groups=groups, changed=changed, reprints=to_print(context), problems=problems
    )


def _waiting(progress: Progress) -> Waiting:
    return lambda step: progress(step, 0, 0)


def _sign_in(back: str, progress: Progress) -> Iterator[gh.Code | NextPage]:
    for each in gh.sign_in(_waiting(progress)):
        yield each if isinstance(each, gh.Code) else NextPage(back)


def _publish(
    printer: Printer, root: Path, how: str, name: str, progress: Progress, *, pdfs: bool
) -> Iterator[Published]:
    """Publish in the way that a button asks for. `name` is that of the repository to make, if any."""
    waiting, warnings = _waiting(progress), _why_no_pdfs() if pdfs else []
    if how == "make":
        make_repository(root, name, waiting)
    replace, forget = how == "replace", how == "forget"
    sent = publish(
        root,
        progress,
        pdfs=pdfs and not warnings,
        replace=replace,
        forget=forget,
        waiting=waiting,
        lay_out=printer.lay_out,
    )
    printer.rest()
    yield from going_live(root, sent._replace(warnings=[*warnings, *sent.warnings]), waiting)


def _make_zip(printer: Printer, campaign: OpenCampaign, name: str, progress: Progress) -> Iterator[MadeFile]:
    warnings = _why_no_pdfs()
    options = Options(Path(), pdfs="none" if warnings else "make")
    with _own_output(campaign) as output, Press(printer.lay_out) as press:
        built = build(campaign.root, options, progress, output=output, press=press)
    printer.rest()
    yield MadeFile(name, site_zip(output.files), [*warnings, *built.warnings])


@screens.route("/publish", methods=["GET", "POST"])
def online() -> Page:
    campaign, here, wanted, problems = opened(), url_for(".online"), saving.wanted(), []
    now, publishing = loaded().now, jobs.under_way(_PUBLISHING)
    try:
        if wanted == "connect":
            connect(campaign.root, request.form.get("address", ""))
            return saving.done(here, "The repository is set up. You can publish now.")
        if wanted == "url":
            return saving.save(
                settings_form(SETTINGS, loaded()).with_answers({"url": request.form["url"]}).plan(), here
            )
        if wanted == "sign-in":
            if signing_in := jobs.under_way(_SIGNING_IN):
                return redirect(signing_in, HTTPStatus.SEE_OTHER)
            return jobs.start(_SIGNING_IN, here, partial(_sign_in, here))
        if wanted == "sign-out":
            gh.sign_out()
            return saving.done(here, "You are signed out, and the token is gone from this computer.")
        if wanted in ("make", "publish", "replace", "forget"):
            if publishing:
                return redirect(publishing, HTTPStatus.SEE_OTHER)
            name = _agreed_name() if wanted == "make" else ""
            work = partial(
                _publish, campaign_list().printer, campaign.root, wanted, name, pdfs="site_alone" not in request.form
            )
            return jobs.start(_PUBLISHING, here, work)
        if wanted == "zip":
            name = f"{slug(now.campaign.settings.name)}-site.zip"
            return jobs.start("The site as a zip", here, partial(_make_zip, campaign_list().printer, campaign, name))
    except Refused as refusal:
        problems = refusal.problems
    found = connection(campaign.root)
    url = now.campaign.settings.url
    return render_template(
        "publish.html",
        git=found,
        publishing=publishing,
        has_gh=gh.is_installed(),
        account=gh.account(),
        github=gh.website(),
        repository_name=request.form.get("name") or suggested_name(now.campaign.settings.name),
        new_pages=new_pages(loaded(), found.online),
        url=url,
        likely=pages_url(found.address),
        post=post(CycleView(now)),
        problems=problems,
    )


def _agreed_name() -> str:
    require_name(name := request.form.get("name", "").strip())
    if "public" not in request.form:
        raise Refused.because("nothing was made; tick the box if the site may be public")
    return name


@screens.post("/backup")
def backup() -> Page:
    """Make a backup. This works even while the campaign has a mistake."""
    root = opened().root
    name = f"{slug(root.name)}-secret-backup-{datetime.date.today()}.zip"
    title = "A backup, with your secrets"
    return jobs.start(title, url_for(".online"), lambda _: [MadeFile(name, backup_zip(root), [])])


@screens.get("/site")
def site() -> Page:
    """Lead to a preview of the site. It has its own port, so that nothing on the club's pages can reach the desk."""
    campaign, secrets = opened(), "secrets" in request.args
    with campaign.turn:
        if secrets not in campaign.sites:
            campaign.sites[secrets] = _serve_site(campaign, secrets=secrets)
    return redirect(campaign.sites[secrets])


def _serve_site(campaign: OpenCampaign, *, secrets: bool) -> str:
    opening = previewing(campaign.root, arbitrator=secrets, printer=campaign_list().printer)
    preview, built = campaign.lifetime.enter_context(opening), {"version": ""}
    app = preview_app(preview)

    # An open page keeps asking for changes. So the site is built only while somebody looks, and no save waits for it.
    @app.before_request
    def follow_changes() -> None:
        if built["version"] != (version := campaign.version()):
            built["version"] = version
            preview.rebuild()

    secret = behind_a_secret(app)
    address = campaign.lifetime.enter_context(serving(app, 0))
    campaign.lifetime.enter_context(closing(preview))
    return f"{address}{secret}/"
