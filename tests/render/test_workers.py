import gc
import os
import subprocess
import sys
import threading
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest

from sumptide.model.problem import Refused
from sumptide.render import workers
from sumptide.render.workers import Workers, collector_paused, ordered_map


@pytest.fixture(autouse=True)
def two_cores(monkeypatch):
    monkeypatch.setattr(workers, "cores", lambda: 2)


def script(body):
    head = "import functools, os, time\nfrom sumptide.render import workers\nworkers.cores = lambda: 2\n"
    return [sys.executable, "-c", head + body]


def test_forked_workers_give_results_in_order_and_leave_no_files(tmp_path):
    body = """
import tempfile
def work(n):
    tempfile.mkdtemp()
    time.sleep(0.01 * (n % 2))
    return n, os.getpid()
results = workers.ordered_map(work, range(9), 2)
print([n for n, _ in results], os.getpid() in dict(results).values())
"""
    if sys.platform != "linux":
        pytest.skip("only Linux forks")
    done = subprocess.run(script(body), capture_output=True, text=True, env=os.environ | {"TMPDIR": str(tmp_path)})
    assert done.stdout == f"{list(range(9))} False\n"
    assert not list(tmp_path.iterdir())


def test_workers_are_spawned_while_another_thread_runs():
    stop = threading.Event()
    threading.Thread(target=stop.wait).start()
    try:
        # A forked worker would have inherited pytest.
        assert ordered_map(eval, ["'pytest' in __import__('sys').modules", "6 * 7"]) == [False, 42]
    finally:
        stop.set()


def test_too_little_work_for_two_is_done_here():
    assert ordered_map(eval, ["__import__('os').getpid()"]) == [os.getpid()]


def test_a_workers_error_reaches_the_caller():
    with pytest.raises(ValueError, match="twelve"):
        ordered_map(int, ["1", "twelve"])


def test_a_killed_worker_is_reported_in_one_line():
    with pytest.raises(Refused, match=r"^a process [^\n]* was killed[^\n]*$"):
        ordered_map(os._exit, [9, 9])


def test_a_worker_out_of_memory_says_so_as_the_caller_would():
    with pytest.raises(MemoryError):
        ordered_map(bytes, [2**62, 2**62])


def test_a_worker_stays_between_calls_and_is_replaced_if_it_is_killed():
    with closing(Workers()) as worker:
        first = worker.call(os.getpid)
        assert worker.call(os.getpid) == first != os.getpid()
        with pytest.raises(Refused, match="was killed"):
            worker.call(os._exit, 9)
        assert worker.call(os.getpid) != first


def test_a_worker_prepares_before_its_first_call(tmp_path):
    with closing(Workers(1, partial(os.chdir, tmp_path))) as worker:
        assert worker.call(Path.cwd) == tmp_path.resolve() != Path.cwd()


@pytest.mark.needs("workers")
@pytest.mark.parametrize("first", ["", "import threading; threading.Timer(1, int).start()"], ids=["forked", "spawned"])
def test_nobody_waits_for_workers_that_are_still_preparing(first, tmp_path):
    body = f"{first}\nidle = workers.Workers(2, functools.partial(time.sleep, 600))\nidle.start()\nidle.close()"
    done = subprocess.run(script(body), capture_output=True, timeout=60, env=os.environ | {"TMPDIR": str(tmp_path)})
    assert (done.returncode, done.stderr, list(tmp_path.iterdir())) == (0, b"", [])


@pytest.mark.needs("workers")
def test_workers_end_when_their_parent_is_killed(tmp_path):
    body = "busy = workers.Workers(2)\nbusy.call(int)\nprint('started', flush=True)\nbusy.call(time.sleep, 600)"
    with subprocess.Popen(script(body), stdout=subprocess.PIPE, env=os.environ | {"TMPDIR": str(tmp_path)}) as parent:
        assert parent.stdout.readline().strip() == b"started"
        parent.kill()
        # The pipe closes only when the last worker has gone.
        assert parent.communicate(timeout=60)[0] == b""


def test_the_collector_is_back_on_after_an_error():
    with pytest.raises(KeyError), collector_paused():
        assert not gc.isenabled()
        raise KeyError
    assert gc.isenabled()
