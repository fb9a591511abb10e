"""The work of the pre-commit hook: taking all that is not public back out of a commit, and saying so."""

from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path

from sumptide.model.problem import Refused
from sumptide.repository.git import Git
from sumptide.repository.guard import guarded_campaigns, is_guarded, update_lists
from sumptide.repository.photos import needs_cleaning
from sumptide.repository.staged import Campaigns, Staged, judge
from sumptide.writing.lock import WORK

# A folder with more files than this to hold back is named as a whole.
_FEW = 8


def check_commit(top: Path, say: Callable[[str], None]) -> None:
    """Check what is about to be committed in the repository at `top`. Raise Refused to stop the commit."""
    git = Git(top)
    if not is_guarded(git):
        return
    campaigns = Campaigns(git, guarded_campaigns(git))
    had_changes = not git.succeeds("diff", "--cached", "--quiet")
    staged = list(judge(campaigns, git))
    for each in staged:
        _carry_out(git, each, say)

    visible = set(_untracked(git, "--exclude-standard"))
    update_lists(campaigns)
    _clean(git, [each for each in staged if each.verdict in ("take", "forced")])
    # The `git add` before this commit still passed over the files that have only now become public.
    admitted = [name for name in _untracked(git, "--exclude-standard") if name not in visible]
    admitted = [name for name in admitted if campaigns.find(name) and not campaigns.holds_back(name)]
    for name in admitted:
        git("--literal-pathspecs", "add", "--", name, failure=f"{name} could not be added")
        say(f"{name} is public now, so git takes it.")

    _name_what_is_held_back(campaigns, {each.name for each in staged if each.verdict == "hold back"}, say)
    if admitted and not had_changes:
        # Git has already decided that there is nothing to commit.
        raise Refused.because("run the same `git commit` once more.")


def _carry_out(git: Git, staged: Staged, say: Callable[[str], None]) -> None:
    name, failure = staged.name, f"{staged.name} could not be left out"
    if staged.verdict in ("hold back", "untrack"):
        git("update-index", "--force-remove", "--", name, failure=failure)
    if staged.verdict == "untrack":
        say(f"{name} is private or a draft, so it leaves the repository. Your own file stays.")
    elif staged.verdict == "keep old":
        git("--literal-pathspecs", "reset", "--quiet", "HEAD", "--", name, failure=failure)
        say(f"{name} may not be public, so git keeps its last version. `sumptide check` says what is wrong.")
    elif staged.verdict == "forced" and staged.is_draft:
        say(f"{name} is private or a draft, but you added it with `git add -f`, so it is in this commit.")


def _clean(git: Git, staged: list[Staged]) -> None:
    """Put through the filter any file that was staged before the filter covered it."""
    said = git("check-attr", "-z", "--stdin", "filter", stdin="".join(f"{each.name}\0" for each in staged)).split("\0")
    covered = {name for name, value in zip(said[::3], said[2::3], strict=False) if value == "sumptide"}
    for name, blob, *_ in (each for each in staged if each.name in covered):
        if needs_cleaning(git.blobs([blob]).get(blob, b"")):
            git("--literal-pathspecs", "add", "--renormalize", "--", name, failure=f"{name} could not be cleaned")


def _untracked(git: Git, *options: str) -> list[str]:
    return git.names("ls-files", "--others", *options)


def _name_what_is_held_back(campaigns: Campaigns, unstaged: set[str], say: Callable[[str], None]) -> None:
    """Name the files that stay on this computer, except those that a .gitignore asks git to pass over anyway."""
    others = _untracked(campaigns.git, "--exclude-per-directory=.gitignore", f"--exclude={WORK}/")
    held = sorted({*unstaged, *filter(campaigns.holds_back, others)})
    if drafts := [name for name in held if campaigns.is_draft(name)]:
        say(f"these are private or drafts, so they stay on this computer:{_list(campaigns, drafts)}")
    if unknown := [name for name in held if not campaigns.is_draft(name)]:
        advice = "To commit one all the same, run `git add -f` with its name."
        say(f"these are not known to be public, so they were held back:{_list(campaigns, unknown)}\n{advice}")


def _list(campaigns: Campaigns, names: Iterable[str]) -> str:
    places = {name: campaigns.find(name) or ("", name) for name in names}
    folders = {name: f"{start}{inside.partition('/')[0]}/" for name, (start, inside) in places.items()}
    counts = Counter(folders.values())
    lines = (name if counts[each] <= _FEW else f"{counts[each]} files in {each}" for name, each in folders.items())
    return "".join(f"\n  {line}" for line in dict.fromkeys(lines))
