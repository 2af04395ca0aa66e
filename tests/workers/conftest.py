from contextlib import closing

import pytest

from tests.harness.fleet import Fleet
from tests.harness.inbox import Inbox


@pytest.fixture
def fleet(tmp_path, model, postgres):
    """An inbox on PostgreSQL whose own server, not yet started, does no work."""
    inbox = Inbox(tmp_path, model, postgres.new_database())
    inbox.command = (*inbox.command, "--no-work")
    inbox.list_servers(office=inbox.office.entry)
    with closing(inbox), closing(Fleet(inbox)) as made:
        yield made
