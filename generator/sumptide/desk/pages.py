"""The screens that edit pages and private notes beside a preview, and any other file as plain text."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from flask import Blueprint, abort, render_template, request, url_for
from markupsafe import Markup

from sumptide.checking import context_for
from sumptide.commands.plan import NO_CHANGE, Consequence
from sumptide.commands.setup import texts
from sumptide.commands.setup.draft_switch import Unmarked, marked, unmarked
from sumptide.desk import saving
from sumptide.desk.forms import Page, sent
from sumptide.desk.opened import loaded, opened, reading
from sumptide.editing.draft import Draft
from sumptide.model.nodes import Scalar
from sumptide.model.problem import Place, Problem, Refused, errors_among, in_order
from sumptide.reading.folder import Folder, is_private
from sumptide.reading.front_matter import front_matter
from sumptide.reading.pages import HIDDEN
from sumptide.render.checking import text_problems
from sumptide.render.context import BuildContext, folder_title
from sumptide.render.links.targets import is_outside
from sumptide.render.medium import Medium
from sumptide.writing.digest import digest

screens = Blueprint("pages", __name__)
_PHOTO = "photo:"


def _photos() -> dict[str, bytes]:
    """Return the photos that were dropped into an editor, by the names that they will be saved under."""
    return {each.name: each.data for key, each in opened().uploads.items() if key.startswith(_PHOTO)}


@screens.route("/pages", methods=["GET", "POST"])
def listing() -> Page:
    """List the pages and notes, and start new ones. A new page is a draft."""
    campaign, title, problems = loaded(mending=True), " ".join(request.form.get("title", "").split()), []
    try:
        if saving.wanted():
            if not title:
                raise Refused.because("a page needs a title; type one first")
            name = texts.new_page(opened().root, title, private=saving.wanted() == "private")
            draft = texts.rewritten(opened().root, name, marked(f"# {title}\n", draft=_has_switch(name)))
            return saving.save(
                texts.checked(f"New page: {title}", draft, reading().problems), url_for(".edit", file=name)
            )
    except Refused as refusal:
        problems = refusal.problems
    context = context_for(campaign, secrets=True)
    unread = [each for each in in_order(errors_among(context.club.problems)) if texts.is_page(each.place.file)]
    return render_template(
        "pages.html", context=context, title=title, problems=problems, unread=unread, folder_title=folder_title
    )


@screens.get("/files")
def files() -> Page:
    return render_template("files.html", names=list(texts.yaml_files(opened().root)))


def _has_switch(name: str) -> bool:
    """Tell whether a file can be switched between Public and Draft. A note in a private folder is never public."""
    return texts.is_page(name) and not is_private(name)


def _as_shown(name: str, text: str) -> Unmarked:
    return unmarked(text) if _has_switch(name) else Unmarked(text)


def _as_file(name: str, typed: str, stored: str, *, draft: bool) -> str:
    return marked(typed, draft=draft, stored=stored) if _has_switch(name) else typed


def _at_shown_lines(problems: Iterable[Problem], name: str, shown: Unmarked) -> list[Problem]:
    """Give a file's problems the line numbers of the text box, which lacks the draft marker."""
    return [
        each._replace(place=Place(name, shown.line_of(each.place.line))) if each.place.file == name else each
        for each in problems
    ]


def _title_of_edit(name: str, text: str, *, was_draft: bool, draft: bool) -> str:
    """Name an edit for its receipt and for Undo, which must both say when it changes who can read the page."""
    is_draft = _has_switch(name) and not texts.is_public(opened().root, name, text)
    edit = f"An edit of {texts.title_of(name, text)}"
    if is_draft and not draft:
        return f"{edit}, which is a draft because of its text, its name or its folder"
    if is_draft != was_draft:
        return f"{edit}, which makes it {'a draft' if is_draft else 'public'}"
    return edit


def _hiding_warnings(name: str) -> list[Problem]:
    return [each for each in reading().warnings if each.place.file == name and each.kind == HIDDEN]


def _as_a_sub_page(name: str, text: str) -> Iterator[Consequence]:
    if title := texts.draft_above(opened().root, name, text):
        yield Consequence("due", f"It is a sub-page of the draft “{title}”. To publish it, make that page public.")


def _why_hidden(name: str, text: str) -> list[Consequence]:
    warned = (Consequence("due", f"Line {each.place.line}: {each.message}.") for each in _hiding_warnings(name))
    return [*warned, *_as_a_sub_page(name, text)]


def _save(title: str, name: str, text: str | None, then: str) -> Page:
    draft = texts.rewritten(opened().root, name, text, _photos())
    told = list(_as_a_sub_page(name, text)) if text and _has_switch(name) else []
    if _has_switch(name) and (others := texts.made_public_with(name, draft)):
        told.append(
            Consequence("due", "These were private because of this page, and are now public:", details=(*others,))
        )
    if not reading().mistakes:
        return saving.save(texts.checked(title, draft, ())._replace(consequences=told), then)
    # Mistakes hide each other, so one that comes to light now may not be this edit's.
    return saving.save_unchecked(title, draft, url_for("week.home"), told)


@screens.route("/edit", methods=["GET", "POST"])
def edit() -> Page:
    """Edit one file. If that very file was changed elsewhere meanwhile, nothing is saved and both versions show."""
    root, name = opened().root, request.args["file"]
    exists = texts.is_editable(root, name)
    if not (exists or (saving.wanted() and texts.is_page(name))):
        abort(404)
    known, stored = reading().mistakes, texts.stored_text(root, name)
    shown, version = _as_shown(name, stored.text), digest(stored.text)
    text = request.form.get("text", shown.text).replace("\r\n", "\n")
    clash = request.form.get("version", version) != version
    was_draft = _has_switch(name) and not texts.is_public(root, name)
    # Only the switch makes a draft public, and only if the user has seen the page as it is now.
    switch = request.form.get("visibility")
    draft = switch == "draft" or (was_draft and (clash or switch != "public"))

    own = [stored.undecodable] if stored.undecodable else [each for each in known if each.place.file == name]
    problems = _at_shown_lines([*own, *_hiding_warnings(name)], name, shown)
    if saving.wanted() and not clash:
        here, new = url_for(".edit", file=name), _as_file(name, text, stored.text, draft=draft)
        try:
            if saving.wanted() == "remove" and texts.is_page(name):
                return _save(f"The removal of {texts.title_of(name, stored.text)}", name, None, url_for(".listing"))
            stored.require_letters(name, new)
            is_as_shown = exists and text.rstrip("\n") == shown.text.rstrip("\n")
            # Saving a page that is only hidden to be safe as a draft marks it as one.
            if is_as_shown and draft == was_draft and (front_matter(stored.text).hides or not draft):
                return saving.done(here, f"{NO_CHANGE}, so nothing was saved")
            if new == stored.text and was_draft:
                return saving.done(here, "It is still a draft", _why_hidden(name, new))
            return _save(_title_of_edit(name, new, was_draft=was_draft, draft=draft), name, new, here)
        except Refused as refusal:
            problems = _at_shown_lines(errors_among(refusal.problems), name, _as_shown(name, new))
    lines = [each.place.line for each in problems if each.place.file == name and each.place.line]
    return render_template(
        "edit.html",
        name=name,
        title=texts.title_of(name, stored.text),
        text=text,
        version=version,
        other=shown.text if clash else None,
        is_page=texts.is_page(name),
        visibility=("draft" if draft else "public") if _has_switch(name) else None,
        problems=problems,
        undecodable=bool(stored.undecodable),
        marked_lines=lines,
        first_line=lines[0] if saving.wanted() and lines else shown.line_of(request.args.get("line", 0, type=int)),
    )


@screens.post("/edit/photo")
def photo() -> Page:
    """Clean some photos, and answer with the Markdown that shows them. They are written when their page is saved."""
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


def picture_url(target: str) -> str | None:
    """Give a preview's pictures their addresses. Its links lead nowhere."""
    return url_for("picture", address=target) if target.startswith("assets/") and not is_outside(target) else "#"


def _context(draft: Draft) -> BuildContext:
    campaign = loaded(mending=True)
    context = context_for(campaign._replace(folder=Folder(draft.root, draft.files)), secrets=True)
    return replace(context, assets=opened().assets())


@screens.post("/edit/preview")
def preview() -> Page:
    """Render a page, or a report if no file is named. The script puts it into a frame where nothing can run."""
    root, name, typed = opened().root, request.form.get("file", ""), request.form["text"].replace("\r\n", "\n")
    draft = request.form.get("visibility") != "public"
    text = _as_file(name, typed, "", draft=draft)
    try:
        context = _context(texts.rewritten(root, name, text, _photos()) if name else Draft(root))
        medium, problems = Medium(context, picture_url), list[Problem]()
        if page := next((each for each in (*context.pages, *context.secret_pages) if each.file == name), None):
            html = Markup('<div class="title"><h1>{}</h1></div>{}').format(page.title, medium.page(page))
            problems += text_problems(page.marked, Place(name))
            if page.private and not draft:
                message = "As it stands, this page will be saved as a draft."
                problems.append(Problem(Place(name, 0), message, warning=True))
        else:
            html = medium.md(Scalar.at(text, Place(name)))
        problems += (each for each in (*context.club.problems, *context.links.problems) if each.place.file == name)
    except Refused as refusal:
        html, problems = Markup(), refusal.problems
    found = _at_shown_lines(in_order(problems), name, _as_shown(name, text))
    return {"html": html, "notes": [{"line": each.place.line, "message": each.message} for each in found]}
