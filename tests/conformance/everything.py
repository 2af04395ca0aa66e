"""server-everything over HTTP and SSE. It listens on every interface: `make test-conformance`."""

import os
import socket
import subprocess
from contextlib import contextmanager

import pytest

from tests.harness.desk import EVERYTHING_SERVER, reaches_state, serve_only
from tests.harness.model import call
from tests.harness.programs import free_port, need, until


@contextmanager
def listening(mode, port):
    assert [name for _, name in socket.if_nameindex() if name.startswith(("eth", "en", "wl"))] == []
    command = [need("node"), EVERYTHING_SERVER, mode]
    with subprocess.Popen(command, env=os.environ | {"PORT": str(port)}) as process:

        def accepts():
            with socket.socket() as probe:
                return probe.connect_ex(("127.0.0.1", port)) == 0

        try:
            until(accepts, "server-everything")
            yield
        finally:
            process.kill()


@pytest.mark.parametrize(
    ("mode", "kind", "path"), [("streamableHttp", "http", "mcp"), ("sse",) * 3]
)
def test_an_approved_call_and_its_question_go_through_a_new_session(fresh, mode, kind, path):
    inbox, port = fresh.start(), free_port()
    with listening(mode, port):
        serve_only(inbox, "all", {"type": kind, "url": f"http://127.0.0.1:{port}/{path}"})
        thread_id, prompt = inbox.run(
            call("all__get-sum", a=2, b=3), call("all__trigger-elicitation-request"), "Done."
        )
        [approval] = inbox.asks(thread_id)

    with listening(mode, port):
        reaches_state(inbox, "connected", "all")
        inbox.client.approve(approval)
        inbox.client.fill_in(*inbox.asks(thread_id), {"name": "Ann"})
        inbox.reaches(thread_id, "done")

    total, answered = inbox.model.results(prompt)
    assert "is 5" in total
    assert "Name: Ann" in answered


def test_a_call_whose_stream_cannot_be_resumed_is_in_doubt_and_is_not_sent_again(fresh):
    inbox, port = fresh.start(), free_port()
    with listening("streamableHttp", port):
        serve_only(inbox, "all", {"url": f"http://127.0.0.1:{port}/mcp"})
        thread_id, _ = inbox.run(call("all__trigger-elicitation-request"))
        inbox.client.approve(*inbox.asks(thread_id))
        [question] = inbox.asks(thread_id)

    until(lambda: inbox.client.ask(question.id).state == "withdrawn")

    assert inbox.asks(thread_id)[0].topic == "unknown_outcome"
