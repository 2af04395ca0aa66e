import pytest

from tests.harness.outsiders import agent_in, repository


@pytest.fixture
def repo(tmp_path):
    return repository(tmp_path / "billing")


@pytest.fixture
def agent(inbox, repo):
    with agent_in(inbox, repo) as made:
        yield made
