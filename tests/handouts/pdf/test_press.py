"""Who lays out what. No time is asserted, only who did the work."""

from io import BytesIO

import pytest
from pypdf import PdfReader

from sumptide.handouts.job import Job
from sumptide.handouts.pdf import press
from sumptide.handouts.pdf.press import Press
from sumptide.render import workers

pytestmark = pytest.mark.needs("pango")


@pytest.fixture
def here(monkeypatch):
    """The jobs that this process has laid out, on a machine with two cores."""
    jobs, lay_out_next = [], Press._lay_out_next

    def watched(self, render):
        lay_out_next(self, (lambda job: jobs.append(job) or render(job)) if render is press.render_pdf else render)

    monkeypatch.setattr(workers, "cores", lambda: 2)
    monkeypatch.setattr(Press, "_lay_out_next", watched)
    return jobs


def printed(count, *, started):
    with Press() as machine:
        if started:
            machine.start()
        orders = [machine.order(Job(f"<p>Sheet {n}")) for n in range(count)]
        return [PdfReader(BytesIO(machine.collect(order).data)).pages[0].extract_text() for order in orders]


def test_a_few_jobs_start_no_worker(here):
    assert printed(2, started=False) == ["Sheet 0", "Sheet 1"]
    assert len(here) == 2


def test_a_few_jobs_are_left_to_a_worker_that_has_started(here):
    assert printed(2, started=True) == ["Sheet 0", "Sheet 1"]
    assert not here


def test_many_jobs_are_shared_and_each_comes_back_to_its_order(here):
    assert printed(12, started=False) == [f"Sheet {n}" for n in range(12)]
    assert 0 < len(here) < 12


def test_one_core_does_it_all(here, monkeypatch):
    monkeypatch.setattr(workers, "cores", lambda: 1)
    assert len(printed(6, started=True)) == len(here) == 6


def test_a_job_that_fails_in_a_worker_fails_only_its_own_order(here):
    with Press() as machine:
        machine.start()
        bad, good = machine.order(Job(None)), machine.order(Job("<p>Sheet"))
        with pytest.raises(TypeError):
            machine.collect(bad)
        assert machine.collect(good).pages == 1
