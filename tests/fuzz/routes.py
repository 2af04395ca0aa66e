"""Schemathesis against every route: whatever is sent, no reply is a fault of the server's.

It makes up addresses, commands and folders, and the server may act on them. So this is run only by
`make test-fuzz`, with no network, and with nothing writable but a folder of its own.
"""

import os
import socket
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.harness.belongings import Belongings
from tests.harness.operations import operations
from tests.harness.team import Teammate

SEED = os.environ.get("FUZZ_SEED", "1")
EXAMPLES = os.environ.get("FUZZ_EXAMPLES", "10")
# These end the server or the token, start another server, or hold the connection open.
LEFT_OUT = (
    *("stop", "start_demo", "sign_out", "follow_events"),
    *("agent_take", "wait_for_notification"),
)


@pytest.fixture
def inbox(fresh_on_each):
    assert [name for _, name in socket.if_nameindex()] == ["lo"], "Run this by `make test-fuzz`."
    return fresh_on_each.with_office()


@pytest.mark.timeout(1500)
def test_no_request_meets_a_fault(inbox, tmp_path):
    with closing(Teammate(inbox, "admin")) as admin, closing(Teammate(inbox)) as other:
        real = Belongings(admin, tmp_path)
        ids = real.ids | {"person_id": other.id, "token_id": other.token_id}
    for_agents = ("--include-path-regex", "^/api/agent/")
    for_people = ("--exclude-path-regex", "^/api/agent/")
    # With real ids, a body gets past "not found". What deletes them goes last.
    outside = ids | {"thread_id": real.outside}

    fuzz(inbox, real.agent_token, outside, *for_agents)
    fuzz(inbox, admin.token, ids, *for_people, "--exclude-method", "DELETE")
    fuzz(inbox, admin.token, ids, "--include-method", "DELETE")
    fuzz(inbox, admin.token, {}, "--include-path-regex", r"\{", "--phases", "fuzzing")

    assert admin.token not in inbox.output
    assert inbox.client.verify_ledger().intact


def fuzz(inbox, token, ids, *options):
    known = {each.described["operationId"] for each in operations(inbox)}
    assert known >= set(LEFT_OUT)
    settings = inbox.folder / "schemathesis.toml"
    settings.write_text(
        "[parameters]\n" + "".join(f'"path.{name}" = "{value}"\n' for name, value in ids.items())
    )
    document = inbox.folder / "openapi.json"
    document.write_text(inbox.http.get("/api/openapi.json").text)
    done = subprocess.run(
        [
            *(Path(sys.executable).with_name("schemathesis"), "--config-file", settings),
            *("run", document, "--url", inbox.url, "--header", f"Authorization: Bearer {token}"),
            *("--checks", "not_a_server_error", "--phases", "coverage,fuzzing"),
            *("--seed", SEED, "--max-examples", EXAMPLES, "--generation-database", "none"),
            *("--suppress-health-check", "all", "--warnings", "off", "--request-timeout", "90"),
            *(word for name in LEFT_OUT for word in ("--exclude-operation-id", name)),
            *options,
        ],
        cwd=inbox.folder,
        capture_output=True,
        text=True,
    )
    print(done.stdout[done.stdout.find("SUMMARY") :])
    assert done.returncode == 0, done.stdout + done.stderr + inbox.output[-20_000:]
