"""Secrets that git has already taken. Nothing that we do can call them back, so the user must be told."""

from collections.abc import Container

from sumptide.model.names import listed
from sumptide.model.problem import Place, Problem
from sumptide.publishing.live import Live
from sumptide.reading.folder import PRIVATE, is_private
from sumptide.repository.git import BRANCH, Git
from sumptide.repository.guard import is_guarded
from sumptide.repository.private import PHOTO_ENDINGS, secrets_among, tells_its_place

_CURE = 'To be rid of it, see "If git has a secret already" in docs/publishing.md'


def exposures(git: Git) -> list[Problem]:
    if not is_guarded(git):
        return []
    tracked = set(git.names("ls-files"))
    committed = git.ever_in(f"--exclude={BRANCH}", "--branches")
    sent = git.ever_in(f"--exclude=*/{BRANCH}", "--remotes")
    # A page that has become a draft was public before, so an old commit that has it tells nothing.
    secrets = {*secrets_among(git.folder, tracked), *filter(is_private, committed | sent)}
    groups: dict[str, set[str]] = {}
    for name in sorted(secrets):
        groups.setdefault(name.partition("/")[0] if is_private(name) else name, set()).add(name)

    warnings = []
    for place, names in groups.items():
        said = [_reach(bool(names & committed), bool(names & sent))]
        if names & tracked:
            quoted = place if place.isalnum() else f'"{place}"'
            said.append(
                f"Keep a copy elsewhere, and run `git rm -r --cached {quoted}`, so that git takes no more of it"
            )
        said += [f"Deleting it does not take it out of the history. {_CURE}"] if names & (committed | sent) else ()
        shown = f"{place}/" if place.lower() == PRIVATE else place
        warnings.append(Problem(Place(shown, 0), f"this is not in the site, but {'. '.join(said)}", warning=True))
    if photos := originals(git, tracked):
        more = f", as for {len(photos) - 1} more photos" if photos[1:] else ""
        reach = _reach(not committed.isdisjoint(photos), not sent.isdisjoint(photos))
        advice = f"Run `git add --renormalize .`, so that git takes a clean copy from now on. {_CURE}"
        message = f"the original says where it was taken{more}. The site's copy is clean, but {reach}. {advice}"
        warnings.append(Problem(Place(photos[0], 0), message, warning=True))
    return warnings


def photos_in_history(live: Live) -> list[Problem]:
    """The first release published photos as they were."""
    photos = (name for name in sorted(live.files) if name.lower().endswith(PHOTO_ENDINGS))
    telling = [name for name in photos if tells_its_place(live.read(name))] if live.is_from_first_release else []
    message = (
        f"the site had photos that say where they were taken, such as {listed(telling[:2])}. It is clean now, "
        "but the branch's history holds them; run `sumptide publish --forget-history`"
    )
    return [Problem(Place(BRANCH, 0), message, warning=True)] if telling else []


def _reach(committed: bool, sent: bool) -> str:
    if sent:
        return "the repository's history holds it and has been pushed, so whoever can see the repository can read it"
    if committed:
        return "git's history on this computer holds it, and `git push` would send it"
    return "git is about to commit it"


def originals(git: Git, among: Container[str]) -> list[str]:
    """The photos that git has with their position. A copy that it cleaned differs from the file in size."""
    entries = (line.split("\t", 1) for line in git.names("ls-files", "--stage"))
    blobs = {
        name: about.split()[1] for about, name in entries if name in among and name.lower().endswith(PHOTO_ENDINGS)
    }
    sizes = git("cat-file", "--batch-check=%(objectsize)", stdin="".join(f"{blob}\n" for blob in blobs.values()))
    return [
        name
        for name, size in zip(blobs, sizes.splitlines(), strict=True)
        if (path := git.folder / name).is_file()
        and str(path.stat().st_size) == size
        and tells_its_place(path.read_bytes())
    ]
