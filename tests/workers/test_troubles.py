"""A database that goes away under several processes, and files that they change at once."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from laterbox.store import processes
from tests.harness.model import call
from tests.harness.postgres import Postgres
from tests.harness.programs import until

pytestmark = [pytest.mark.slow, pytest.mark.timeout(600)]


@pytest.fixture
def postgres():
    """One of the test's own, to stop."""
    with closing(Postgres()) as server:
        yield server


def test_a_long_outage_costs_no_process_its_runs_and_no_call_its_result(fleet, postgres):
    inbox, worker = fleet.inbox, fleet.add("worker")
    client = inbox.with_office().client
    worker.ready()
    thread_id, _ = inbox.run(call("office__send", to="a", hold="sent"), "Over.")
    client.approve(*inbox.asks(thread_id))
    inbox.office.wait_for(to="a")
    before = {each.id for each in client.processes().items}

    postgres.stop()
    inbox.office.release("sent")
    assert inbox.http.post("/api/threads", json={"prompt": "Meanwhile"}).status_code == 507
    # The outage itself, which must outlast the silence after which a process is given up.
    time.sleep(processes.SILENCE.total_seconds() + 5)
    postgres.start()
    until(lambda: inbox.http.get("/api/counts").is_success, "the server to reconnect")

    inbox.reaches(thread_id, "done")
    assert inbox.outcomes(thread_id) == ["done"]
    assert len(inbox.office.effects(tool="send")) == 1
    inbox.reaches(inbox.run("Afterwards.")[0], "done")
    assert {each.id for each in client.processes().items} == before
    assert "Taking over" not in inbox.output


def test_two_servers_that_change_one_file_at_once_lose_no_change(fleet, tmp_path_factory):
    inbox, other = fleet.inbox.start(), fleet.add("serve", "--no-work", "--port", "0")
    clients = [inbox.client, fleet.client_of(other, inbox.token)]
    folders = [tmp_path_factory.mktemp("granted") for _ in range(16)]

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda n: clients[n % 2].grant_folder(folders[n]), range(len(folders))))

    for each in clients:
        assert {folder.path for folder in each.folders().items} == set(map(str, folders))
