import os
import shutil
import sys

import pytest


@pytest.fixture(autouse=True)
def printers_stopped():
    """Stop the process that a visitor's desk may have started for its PDFs, since nobody closes that desk."""
    yield
    # Most tests have no desk, and are spared importing it.
    while (desks := sys.modules.get("desk_support")) and desks.Visitor.printers:
        desks.Visitor.printers.pop().rest()


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        path = os.environ.get("CHROMIUM") or shutil.which("chromium")
        # Playwright turns the back-forward cache off, which no player's browser does.
        yield playwright.chromium.launch(
            executable_path=path, args=["--disable-quic"], ignore_default_args=["--disable-back-forward-cache"]
        )
