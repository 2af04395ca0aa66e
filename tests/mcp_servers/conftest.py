"""An inbox whose servers the tests replace, and the desk server on a port."""

from contextlib import closing

import pytest

from tests.harness.desk import Desk
from tests.harness.inbox import Inbox


@pytest.fixture(scope="session")
def listening_desk(tmp_path_factory):
    with closing(Desk(tmp_path_factory.mktemp("desk") / "desk")) as made:
        yield made.start()


@pytest.fixture
def desk(listening_desk):
    listening_desk.reset()
    return listening_desk


@pytest.fixture(scope="session")
def desk_inbox(tmp_path_factory, model):
    with closing(Inbox(tmp_path_factory.mktemp("mcp"), model)) as made:
        made.env["DESK_KEY"] = "the-desk-key"
        made.env["LONG_KEY"] = "a-key-that-is-long-enough"
        yield made.start()


@pytest.fixture
def inbox(desk_inbox):
    yield desk_inbox
    for queue in ("running", "action"):
        for thread in desk_inbox.client.threads(queue).items:
            desk_inbox.client.cancel(thread.id)
