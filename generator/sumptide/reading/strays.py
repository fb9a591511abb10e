"""Finding the files at the top of a campaign folder that were meant to be read, but are misnamed."""

import re
from collections.abc import Iterator

from sumptide.model.names import near
from sumptide.model.problem import Problem
from sumptide.reading.folder import FILES, FOLDERS, OWN_FILES, Folder
from sumptide.reading.log import cycle_file


def strays(folder: Folder) -> Iterator[Problem]:
    for name in folder.listing():
        stem = name.partition(".")[0]
        place = folder.place(name)
        if name in FOLDERS or name in OWN_FILES:
            continue
        if re.search(r"\.ya?ml(\.txt)?$", name, re.IGNORECASE) or _saved_otherwise(name, folder):
            likely = [each for each in near(stem, FILES, 0.7) if not folder.has_yaml(each)]
            if stem.isdecimal():
                yield Problem(place, f"a cycle's file is not read here; move it to {cycle_file(int(stem))}")
            elif likely:
                yield Problem(place, f"this file is not read; save it as plain YAML named {likely[0]}.yaml")
            else:
                yield Problem(place, "this file is not read; start its name with _ if that is meant", warning=True)
        elif "." not in name and (likely := near(name, FOLDERS, 0.85)) and not folder.has(likely[0]):
            yield Problem(place._replace(line=0), f"this folder is not read; rename it to {likely[0]}")


def _saved_otherwise(name: str, folder: Folder) -> bool:
    """Tell a file such as gangs.txt, gangs.csv or plain `gangs`, in a folder that has no gangs.yaml."""
    stem, _, ending = name.lower().partition(".")
    wanted = stem in FILES and not folder.has_yaml(stem)
    return wanted and ending in ("", "txt", "json", "csv", "rtf", "yaml.rtf") and not (folder.root / name).is_dir()
