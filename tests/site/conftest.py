from contextlib import ExitStack
from itertools import chain, count

import pytest

from phones import club, phone


@pytest.fixture
def at_the_table(browser, tmp_path):
    hosts = chain([""], count(2))
    with ExitStack() as stack:

        def start(*args, root=None, host=False, width=360, script=None, kept_for=0, **more):
            root = root or club(tmp_path, *args, **more)
            options = {"host": host, "width": width, "script": script, "kept_for": kept_for}
            return stack.enter_context(phone(browser, root, tmp_path / f"www{next(hosts)}", **options))

        yield start
