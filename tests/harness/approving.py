"""Rules about approvers, and what waits for whom."""

import json

from tests.harness.granting import rule

SEND = "mcp:office:send"


def needs(*approvers, approvals=1, tool=SEND, match="{}"):
    """An ask rule. An approver is a `Teammate` or a name."""
    names = [getattr(each, "name", each) for each in approvers]
    named = f"approvers = {json.dumps(names)}\n" if names else ""
    return f"{rule('ask', tool, match)}approvals = {approvals}\n{named}"


def waited_for(ask, *people):
    """Those of these people in whose Action it is, by every list that says so."""
    found = []
    for each in people:
        listed = ask.id in [one.id for one in each.client.asks(mine=True)]
        assert listed == bool(each.client.threads("action", id_prefix=ask.thread_id).items)
        found += [each] * listed
    return found


def refusal(response):
    assert response.status_code >= 400, response.text
    return response.json()["error"]["code"]
