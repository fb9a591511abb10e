import weakref

from sumptide.model.memo import Memo
from sumptide.publishing import tidying


class Copy:
    def __init__(self):
        self.itself = self


def test_earlier_results_are_freed_only_once_the_process_has_grown(monkeypatch):
    monkeypatch.setattr(tidying, "_blocks_left", -tidying._WORTH_COLLECTING)
    monkeypatch.setattr("sumptide.model.memo._kept", 3)
    tidying.tidy_if_grown()
    memo = Memo()
    earlier, latest = (weakref.ref(memo.get("log", inputs, Copy)) for inputs in (1, 2))

    tidying.tidy_if_grown()
    assert earlier()

    grown = [object() for _ in range(2 * tidying._WORTH_COLLECTING)]
    tidying.tidy_if_grown()
    del grown
    assert earlier() is None
    assert memo.get("log", 2, Copy) is latest()
