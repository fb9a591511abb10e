"""The commands that git runs in a repository that we have set up. Users' hooks name this module, so it must not move.

| Command | Run by | Job |
|---|---|---|
| `photo` | The clean filter | Copies a picture or download from input to output, without its metadata |
| `commit` | The pre-commit hook | Takes all that is not public out of the commit |
| `message FILE` | The commit-msg hook | Notes in the message what was published from here but never committed |
"""

import sys
from pathlib import Path

from sumptide.model.problem import Invalid, Refused


def photo() -> None:
    from sumptide.repository.photos import without_metadata

    sys.stdout.buffer.write(without_metadata(sys.stdin.buffer.read()))


def commit() -> None:
    from sumptide.repository.committing import check_commit

    check_commit(Path.cwd(), lambda line: print(f"Sumptide: {line}", file=sys.stderr))


def message() -> None:
    from sumptide.publishing.history import note_superseded

    note_superseded(Path.cwd(), Path(sys.argv[2]))


if __name__ == "__main__":
    try:
        {"photo": photo, "commit": commit, "message": message}[sys.argv[1]]()
    except (Invalid, Refused) as refusal:
        sys.exit(f"Sumptide: {refusal}")
