"""The real Claude Code, Codex, OpenCode and Pi, against a real inbox and a scripted model.

`make test-agents` installs them and runs everything. After that, one test runs with

    sh scripts/isolated.sh .venv/bin/pytest tests/agents -k pi_runs_an_edit

Outside those namespaces the tests refuse to start an agent.
"""

from contextlib import closing

import pytest

from tests.agents.workstation import Workstation


@pytest.fixture
def station(fresh):
    """A fresh HOME and git repository beside a running inbox, all of the test's own."""
    with closing(Workstation(fresh.start())) as made:
        yield made
