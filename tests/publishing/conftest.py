import pytest

import git_support


@pytest.fixture(autouse=True)
def new_computer(monkeypatch, tmp_path):
    git_support.new_computer(monkeypatch, tmp_path)


@pytest.fixture
def remote(tmp_path):
    return git_support.empty_remote(tmp_path)
