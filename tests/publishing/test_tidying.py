import threading
import weakref

from sumptide.checking import check, problems_of
from sumptide.load import load
from sumptide.mechanisms.territories.history import histories
from sumptide.model.memo import Memo
from sumptide.publishing import tidying
from sumptide.views.history import History
from support import campaign, write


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


def test_no_earlier_copy_of_the_log_outlives_a_tried_cycle_or_its_histories(tmp_path):
    root = campaign(tmp_path / "club", {1: "- note: One.", 2: "- note: Two."})
    loaded = check(root)[0]
    histories(History(loaded.states).cycles)
    problems_of(load(root, {"cycles/003.yaml": b"- note: Three."}))
    first = weakref.ref(loaded.states[0])
    del loaded

    write(root, {1: "- note: Another."})
    check(root)
    tidying.tidy()
    assert first() is None


def test_an_idle_process_is_tidied_without_being_asked(monkeypatch):
    tidied = threading.Event()
    monkeypatch.setattr(tidying, "_IDLE_SECONDS", 0.05)
    monkeypatch.setattr(tidying.gc, "collect", tidied.set)
    tidying.tidy_soon()
    with tidying.tidying_when_idle():
        assert tidied.wait(10)
