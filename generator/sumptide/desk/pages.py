"""Pages and private notes in an editor with a preview, and any other file as plain text."""

from dataclasses import replace

from flask import Blueprint, abort, render_template, request, url_for
from markupsafe import Markup

from sumptide.checking import context_for
from sumptide.commands.setup import texts
from sumptide.desk import saving
from sumptide.desk.forms import Page, sent
from sumptide.desk.opened import loaded, opened, reading
from sumptide.editing.draft import Draft
from sumptide.model.nodes import Scalar
from sumptide.model.problem import Place, Problem, Refused, errors_among
from sumptide.reading.folder import Folder
from sumptide.render.context import BuildContext
from sumptide.render.links.targets import is_outside
from sumptide.render.medium import Medium
from sumptide.writing.digest import digest

screens = Blueprint("pages", __name__)
_PHOTO = "photo:"


def _photos() -> dict[str, bytes]:
    """Those that were dropped into an editor, by the names that they will have."""
    return {each.name: each.data for key, each in opened().uploads.items() if key.startswith(_PHOTO)}


@screens.route("/pages", methods=["GET", "POST"])
def listing() -> Page:
    campaign, title, problems = loaded(mending=True), " ".join(request.form.get("title", "").split()), []
    try:
        if saving.wanted():
            if not title:
                raise Refused.because("a page needs a title; type one first")
            name = texts.new_page(opened().root, title, private=saving.wanted() == "private")
            draft = texts.rewritten(opened().root, name, f"# {title}\n")
            return saving.save(
                texts.checked(f"New page: {title}", draft, reading().problems), url_for(".edit", file=name)
            )
    except Refused as refusal:
        problems = refusal.problems
    return render_template("pages.html", context=context_for(campaign, secrets=True), title=title, problems=problems)


@screens.get("/files")
def files() -> Page:
    return render_template("files.html", names=list(texts.yaml_files(opened().root)))


def _save(name: str, text: str | None, then: str) -> Page:
    root, title = opened().root, f"{'The removal of' if text is None else 'An edit of'} {name}"
    draft = texts.rewritten(root, name, text, _photos())
    if not reading().mistakes:
        return saving.save(texts.checked(title, draft, ()), then)
    # Mistakes hide each other, so one that comes to light now may not be this edit's.
    return saving.save_unchecked(title, draft, url_for("week.home"))


@screens.route("/edit", methods=["GET", "POST"])
def edit() -> Page:
    """Only a change to this very file holds a save up. The user then sees both versions."""
    root, name, problems = opened().root, request.args["file"], list[Problem]()
    if not (texts.is_editable(root, name) or (saving.wanted() and texts.is_page(name))):
        abort(404)
    reading()
    on_disk = texts.text_of(root, name) or ""
    text, version = request.form.get("text", on_disk), digest(on_disk)
    clash = request.form.get("version", version) != version
    try:
        if saving.wanted() == "remove" and not clash and texts.is_page(name):
            return _save(name, None, url_for(".listing"))
        if saving.wanted() and not clash:
            return _save(name, text, url_for(".edit", file=name))
    except Refused as refusal:
        problems = errors_among(refusal.problems)
    return render_template(
        "edit.html",
        name=name,
        text=text,
        version=version,
        other=on_disk if clash else None,
        is_page=texts.is_page(name),
        problems=problems or [each for each in reading().mistakes if each.place.file == name],
    )


@screens.post("/edit/photo")
def photo() -> Page:
    """Gives the Markdown that shows the photos. They are written when a page that has it is saved."""
    links = []
    try:
        for key in sent().getlist("photo"):
            upload = opened().uploads.pop(key)
            name, data = texts.photo_for(request.form["file"], upload)
            opened().uploads[_PHOTO + name] = upload._replace(name=name, data=data)
            links.append(f"![]({name})")
    except Refused as refusal:
        return {"problem": str(refusal)}
    return {"text": " ".join(links)}


def _url(target: str) -> str | None:
    """A preview shows pictures, and its links lead nowhere."""
    return url_for("picture", address=target) if target.startswith("assets/") and not is_outside(target) else "#"


def _context(draft: Draft) -> BuildContext:
    campaign = loaded(mending=True)
    context = context_for(campaign._replace(folder=Folder(draft.root, draft.files)), secrets=True)
    return replace(context, assets=opened().assets())


@screens.post("/edit/preview")
def preview() -> Page:
    """Of a page, or without a file's name, of a report. The script puts it into a frame where nothing can run."""
    root, name, text = opened().root, request.form.get("file", ""), request.form["text"].replace("\r\n", "\n")
    try:
        context = _context(texts.rewritten(root, name, text, _photos()) if name else Draft(root))
        medium = Medium(context, _url)
        if page := next((each for each in (*context.pages, *context.secret_pages) if each.file == name), None):
            html = Markup('<div class="title"><h1>{}</h1></div>{}').format(page.title, medium.page(page))
        else:
            html = medium.md(Scalar.at(text, Place(name)))
        problems = [each for each in (*context.club.problems, *context.links.problems) if each.place.file == name]
        private = bool(page and page.private)
    except Refused as refusal:
        html, problems, private = Markup(), refusal.problems, False
    notes = [f"Line {each.place.line}: {each.message}" if each.place.line else each.message for each in problems]
    return {"html": html, "notes": notes, "private": private}
