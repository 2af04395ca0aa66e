"""The MCP conformance suite's client scenarios, played by a real Laterbox through its API.

Run them with `make test-conformance`: the suite needs Node 22, and listens on every interface.
"""

import json
import os
import re
import subprocess
import sys
from contextlib import closing, suppress
from pathlib import Path

import httpx
import pytest

from laterbox.errors import Conflict
from tests.harness.inbox import Inbox
from tests.harness.model import Says, call
from tests.harness.programs import NODE_MODULES, until

SUITE = [
    os.environ.get("CONFORMANCE_NODE", "node"),
    NODE_MODULES / "@modelcontextprotocol/conformance/dist/index.js",
]
SCENARIOS = re.findall(r"- (\S+)", subprocess.check_output([*SUITE, "list", "--client"], text=True))
EXCEPTIONS = {
    "auth/cross-app-access-complete-flow": "It needs an ID token from a company's single sign-on."
}
# In these the right thing is to give up.
REFUSALS = ("auth/resource-mismatch", "auth/scope-retry-limit")
SIGN_INS = 3


@pytest.fixture(scope="module")
def inbox(tmp_path_factory, model):
    with closing(Inbox(tmp_path_factory.mktemp("conformance"), model)) as made:
        yield made.start()


def oauth_for(scenario, given):
    """What a person would put in the entry, from what the server's makers told them."""
    oauth = {
        "clientId": given.get("client_id"),
        "clientSecret": given.get("client_secret"),
        "privateKey": given.get("private_key_pem"),
        "signingAlgorithm": given.get("signing_algorithm"),
    }
    if "client-credentials" in scenario:
        oauth["grant"] = "client_credentials"
    if scenario == "auth/basic-cimd":
        oauth["clientMetadataUrl"] = "https://conformance-test.local/client-metadata.json"
    return {name: value for name, value in oauth.items() if value}


def sign_in(inbox):
    with suppress(Conflict):
        link = inbox.client.sign_in_to("suite")
        httpx.get(link.url, follow_redirects=True, trust_env=False, timeout=60)


def call_every_tool(request):
    tools = [t["function"] for t in request["tools"] if t["function"]["name"].startswith("suite__")]
    return Says(
        *(call(t["name"], **dict.fromkeys(t["parameters"].get("required", []), 2)) for t in tools)
    )


def play(inbox, entry):
    """Trust the server, sign in when asked, and have a run call its tools."""
    inbox.list_servers(suite=entry)
    server = inbox.client.trust("suite")
    for _ in range(SIGN_INS):
        if server.state == "needs_sign_in":
            sign_in(inbox)
            server = inbox.client.trust("suite")
    if server.state != "connected" or not server.tools:
        return server, []
    thread_id, _ = inbox.run(call_every_tool, "Done.")
    sign_ins = iter(range(SIGN_INS))

    def answer_all():
        for ask in inbox.client.asks(thread_id=thread_id):
            if ask.topic == "elicitation":
                inbox.client.fill_in(ask, {})
            elif ask.kind == "approval":
                inbox.client.approve(ask)
            elif ask.topic == "sign_in" and next(sign_ins, None) is not None:
                sign_in(inbox)
            else:
                inbox.client.reject(ask)
        return inbox.client.thread(thread_id).status in ("done", "failed")

    until(answer_all, "the run to end")
    return server, inbox.outcomes(thread_id)


def test_the_suite_is_the_one_that_the_docs_describe():
    assert len(SCENARIOS) == 26


@pytest.mark.parametrize(
    "scenario",
    [
        pytest.param(name, marks=[pytest.mark.xfail(reason=EXCEPTIONS[name], strict=True)])
        if name in EXCEPTIONS
        else name
        for name in SCENARIOS
    ],
)
def test_a_scenario_passes_without_a_warning(inbox, tmp_path, scenario):
    client = f"{sys.executable} {Path(__file__).with_name('handover.py')} {tmp_path}"
    command = [*SUITE, "client", "--scenario", scenario, "--command", client, "--timeout", "120000"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(command, cwd=tmp_path, **pipes) as suite:
        try:
            until((tmp_path / "scenario").exists, "the scenario's server")
            given = json.loads((tmp_path / "scenario").read_text())
            entry = {"url": given["url"], "oauth": oauth_for(scenario, given)}
            server, outcomes = play(inbox, entry)
            inbox.client.distrust("suite")
        finally:
            (tmp_path / "played").touch()
        report, _ = suite.communicate()

    assert suite.returncode == 0, f"{server.problem}\n{report}"
    assert re.search(r"Passed: [1-9]\d*/\d+, 0 failed, 0 warnings", report), report
    if scenario not in REFUSALS:
        assert server.state == "connected", server.problem
        assert outcomes == ["done"] * len(server.tools)
