"""What git runs in a repository that `guard` has set up: `python -m sumptide.publishing.hooks photo`, or `commit`."""

import sys
from pathlib import Path

from sumptide.model.problem import Invalid, Refused
from sumptide.publishing.exposure import originals
from sumptide.repository.git import Git
from sumptide.repository.guard import exclude, is_guarded
from sumptide.repository.private import secrets_among, without_metadata


def photo() -> None:
    sys.stdout.buffer.write(without_metadata(sys.stdin.buffer.read()))


def commit() -> None:
    git = Git(Path.cwd())
    if not is_guarded(git):
        return
    campaigns = git.campaigns()
    staged = git.names("diff", "--cached", "--name-only", "--no-renames", "--diff-filter=d")
    for campaign in campaigns:
        start = "".join(f"{part}/" for part in campaign.relative_to(git.top).parts)
        for name in secrets_among(campaign, [name.removeprefix(start) for name in staged if name.startswith(start)]):
            git("update-index", "--force-remove", "--", start + name, failure=f"{name} could not be left out")
            print(f"Sumptide: {start}{name} is private or a draft, so it stays on this computer.", file=sys.stderr)
    # Those that were added before there was a filter.
    for name in originals(git, staged):
        git("--literal-pathspecs", "add", "--renormalize", "--", name, failure=f"{name} could not be cleaned")
    # The `git add` before this commit still passed over what has only now come off the list.
    released = [name for name in exclude(git, campaigns) if git.holds("--literal-pathspecs", "add", "--", name)]
    for name in released:
        print(f"Sumptide: {name} is no longer a draft, so git now takes it.", file=sys.stderr)
    if released and not staged:
        # Git has made up its mind that there is nothing to commit.
        sys.exit("Sumptide: run the same `git commit` once more.")


if __name__ == "__main__":
    try:
        {"photo": photo, "commit": commit}[sys.argv[1]]()
    except (Invalid, Refused) as refusal:
        sys.exit(f"Sumptide: {refusal}")
