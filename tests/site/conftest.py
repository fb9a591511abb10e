from contextlib import ExitStack

import pytest

from phones import club, phone


@pytest.fixture
def at_the_table(browser, tmp_path):
    with ExitStack() as stack:

        def start(*args, root=None, host=False, width=360, script=None, **more):
            root = root or club(tmp_path, *args, **more)
            return stack.enter_context(phone(browser, root, tmp_path / "www", host=host, width=width, script=script))

        yield start
