"""Print the path of the browser that the tests and the benchmark drive."""

import os
import shutil
import sys

USUAL_PLACES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)


def find_chromium() -> str | None:
    if chosen := os.environ.get("CHROMIUM"):
        # Falling back to another browser would hide the typo.
        return shutil.which(chosen) or sys.exit(f"CHROMIUM is {chosen}, which is not a program. Correct or unset it.")
    return next(filter(None, map(shutil.which, USUAL_PLACES)), None)


if __name__ == "__main__":
    print(find_chromium() or sys.exit("Found no Chromium. Install it, or set CHROMIUM to its path."))
