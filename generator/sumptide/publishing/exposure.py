"""Warnings about secrets that git has already taken. We cannot call them back, so the user must be told."""

from collections.abc import Iterator
from posixpath import basename

from sumptide.load import Loaded
from sumptide.model.names import listed
from sumptide.model.problem import Place, Problem
from sumptide.publishing.live import Live
from sumptide.reading.files import PICTURES
from sumptide.reading.folder import PRIVATE, is_private
from sumptide.reading.pages import SUFFIXES
from sumptide.render.links.sitemap import SiteMap
from sumptide.repository.git import BRANCH, Git
from sumptide.repository.guard import is_guarded
from sumptide.repository.photos import has_position
from sumptide.repository.public import PublicFiles

FORGETTABLE = "forgettable"
"""The kind of a warning that forgetting the site's history would answer."""
_FORGET = "to erase that history, run `sumptide publish --forget-history`"
_CURE = 'To be rid of it, see "If git has a secret already" in docs/publishing.md'


def in_commits(git: Git, public: PublicFiles) -> list[Problem]:
    """Return a warning for each secret that is in the index, or in the campaign's own commits."""
    if not is_guarded(git):
        return []
    tracked = set(git.names("ls-files"))
    committed = git.ever_in(f"--exclude={BRANCH}", "--branches")
    sent = git.ever_in(f"--exclude=*/{BRANCH}", "--remotes")
    # A page that has become a draft was public before, so it is no news that an old commit has it.
    secrets = {*filter(public.is_draft, tracked), *filter(is_private, committed | sent)}
    groups: dict[str, set[str]] = {}
    for name in sorted(secrets):
        groups.setdefault(name.partition("/")[0] if is_private(name) else name, set()).add(name)

    warnings = []
    for place, names in groups.items():
        said = [_how_far(bool(names & committed), bool(names & sent))]
        command = ""
        if names & tracked:
            quoted = place if place.isalnum() else f'"{place}"'
            command = f"`git rm -r --cached {quoted}` takes it out of the index"
            said.append("Keep a copy elsewhere, and take it out of git's index, so that git takes no more of it")
        said += [f"Deleting it does not take it out of the history. {_CURE}"] if names & (committed | sent) else ()
        shown = f"{place}/" if place.lower() == PRIVATE else place
        message = f"this is not in the site, but {'. '.join(said)}"
        warnings.append(Problem(Place(shown, 0), message, warning=True, in_terminal=command))
    if photos := _photos_with_positions(git):
        more = f", and so do {len(photos) - 1} more photos" if photos[1:] else ""
        reach = _how_far(not committed.isdisjoint(photos), not sent.isdisjoint(photos))
        advice = "`git add --renormalize .` makes git take a clean copy from now on"
        message = f"the original says where it was taken{more}. The site's copy is clean, but {reach}. {_CURE}"
        warnings.append(Problem(Place(photos[0], 0), message, warning=True, in_terminal=advice))
    return warnings


def in_site_history(git: Git, live: Live, loaded: Loaded, public: PublicFiles, kept: set[str]) -> Iterator[Problem]:
    """Yield a warning for each secret that an earlier version of the site has. `kept` are the new site's files."""
    top = Git(git.top)
    gone = {basename(address) for address in top.ever_in(live.tip) - kept if address.startswith("pages/")}
    root = public.folder.root
    paths = (path for under in ("pages", PRIVATE) for path in (root / under).rglob("*")) if gone else ()
    names = (path.relative_to(root).as_posix() for path in paths if path.suffix.lower() in SUFFIXES)
    # A page may have become a draft by moving to another folder, so only the last step of its address is compared.
    hidden = SiteMap(loaded.states, sorted(name for name in names if not public.allows(name))).pages
    for name in (name for name, address in hidden.items() if basename(address) in gone):
        message = "this draft is off the site now, but it was published before, and the site's history still holds it"
        yield Problem(Place(name, 0), message, warning=True, kind=FORGETTABLE, in_terminal=_FORGET)

    # The first release published photos as they were.
    photos = (name for name in sorted(live.files) if name.lower().endswith(PICTURES))
    if live.is_from_first_release and (telling := [name for name in photos if has_position(live.read(name))]):
        message = (
            f"the site had photos that say where they were taken, such as {listed(telling[:2])}. It is clean now, "
            "but the site's history still holds them"
        )
        yield Problem(Place(BRANCH, 0), message, warning=True, kind=FORGETTABLE, in_terminal=_FORGET)


def _how_far(committed: bool, sent: bool) -> str:
    if sent:
        return "the repository's history holds it and has been pushed, so whoever can see the repository can read it"
    if committed:
        return "git's history on this computer holds it, and a push would send it"
    return "git is about to commit it"


def _photos_with_positions(git: Git) -> list[str]:
    """Return the photos that git has with their position. A copy that git cleaned differs from the file in size."""
    staged = (line.split("\t", 1) for line in git.names("ls-files", "--stage"))
    blobs = {name: about.split()[1] for about, name in staged if name.lower().endswith(PICTURES)}
    sizes = git("cat-file", "--batch-check=%(objectsize)", stdin="".join(f"{blob}\n" for blob in blobs.values()))
    return [
        name
        for name, size in zip(blobs, sizes.splitlines(), strict=True)
        if (path := git.folder / name).is_file()
        and str(path.stat().st_size) == size
        and has_position(path.read_bytes())
    ]
