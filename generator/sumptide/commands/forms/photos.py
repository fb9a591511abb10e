"""Photos that go into a report."""

from hashlib import sha256

from sumptide.commands.forms.answers import Upload
from sumptide.commands.forms.form import Field, Form
from sumptide.editing.document import Fields, as_list
from sumptide.editing.draft import Draft
from sumptide.model.problem import Refused

PHOTO = Field(
    "photo",
    "Photos",
    "A photo for the report. The campaign keeps a copy, which does not say where it was taken.",
    shape="file",
    many=True,
    rare=True,
    rank=3,
    written=lambda *_: {},
)


def clean_upload(upload: Upload, field: str) -> tuple[bytes, str]:
    """Return a copy of a picture without its metadata, and its suffix. Any problem is reported under `field`."""
    from sumptide.render.pictures.drawing import clean_photo

    try:
        return clean_photo(upload.data, upload.name)
    except Refused as refusal:
        raise Refused(problem._replace(field=field) for problem in refusal.problems) from None


def with_photos(form: Form, entry: Fields, draft: Draft) -> tuple[Draft, Fields]:
    """Add a form's photos to the draft and to the entry's report. Each is named by its digest, so none is replaced."""
    uploads = [each for each in as_list(form[PHOTO.key]) if isinstance(each, Upload)]
    if not uploads:
        return draft, entry
    report, links = str(entry.get("report") or ""), []
    for upload in uploads:
        data, suffix = clean_upload(upload, PHOTO.key)
        name = f"assets/photos/{form.state.cycle:03}-{sha256(data).hexdigest()[:10]}{suffix}"
        draft = draft.with_file(name, data)
        links += [] if name in report else [f"![]({name})"]
    return draft, {**entry, "report": f"{report.rstrip()}\n\n{' '.join(dict.fromkeys(links))}".strip()}
