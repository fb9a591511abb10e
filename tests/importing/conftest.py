import pytest

from stand_ins import Service


@pytest.fixture(autouse=True)
def munda(monkeypatch):
    """A stand-in for Munda Manager, in every test, so that none can reach the real one."""
    with Service().serving() as service:
        monkeypatch.setenv("SUMPTIDE_MUNDA_URL", service.address)
        monkeypatch.setenv("no_proxy", "*")
        yield service
