"""An ask can be handed to one person, and Action holds only what waits for its reader."""

import pytest

from laterbox.errors import Forbidden, Invalid, NotFound
from tests.harness.approving import waited_for
from tests.harness.granting import send
from tests.harness.programs import until


def test_an_assigned_ask_waits_for_its_assignee_alone_and_then_for_their_heir(team, ntfy):
    author, colleague, guest, viewer = team.add(), team.add(), team.add(), team.add("viewer")
    everyone = (author, colleague, guest, viewer)
    project_id = author.project(colleague, viewer)
    team.write("settings.toml", f'[web]\nprivate_hosts = ["{ntfy.host}"]')
    guest.client.add_channel(ntfy.channel)
    threads = [author.run(send("a@example.com"), "Sent.", project_id=project_id) for _ in "12"]
    [ask], _ = (author.asks(each) for each in threads)
    assert waited_for(ask, *everyone) == [author, colleague]
    assert [len(each.client.batches()) for each in (author, colleague, guest)] == [1, 1, 0]
    with pytest.raises(NotFound):
        guest.client.assign(ask, guest.id)
    with pytest.raises(Invalid, match="Choose a member or an admin"):
        author.client.assign(ask, viewer.id)

    assert author.client.assign(ask, guest.name.upper()).assignee.id == guest.id

    assert waited_for(ask, *everyone) == [guest]
    assert f"{author.name} assigned this to you" in str(ntfy.next())
    counts = [each.client.counts() for each in everyone]
    assert [(each.action, each.stopped) for each in counts] == [(1, 1)] * 3 + [(0, 0)]
    assert [each.client.pace().open_asks for each in everyone] == [1, 1, 1, 0]
    assert [p.action for p in colleague.client.projects().items if p.id == project_id] == [1]
    assert colleague.client.batches() == []
    [wanted] = colleague.client.thread(ask.thread_id).wanted
    assert (wanted.yours, wanted.waits_for) == (False, [guest.name])

    assert guest.client.assign(ask, None).waits_for is None
    with pytest.raises(Forbidden, match="guest"):
        guest.client.assign(ask, guest.id)
    colleague.client.assign(ask, guest.id)
    assert team.http.patch(f"/api/users/{guest.id}", json={"role": "viewer"}).status_code == 200

    assert waited_for(ask, team, *everyone) == [team]
    team.client.approve(team.client.ask(ask.id))
    author.reaches(ask.thread_id, "done")
    lines = [each for each in team.client.ledger(thread_id=ask.thread_id) if each.ask_id]
    assert [(each.decision, each.actor, each.detail.get("assignee")) for each in lines] == [
        ("assign", author.name, guest.name),
        ("unassign", guest.name, None),
        ("assign", colleague.name, guest.name),
        ("assign", "owner", "owner"),
        ("approve", "owner", None),
    ]


def test_an_ask_goes_back_to_the_others_when_its_assignee_loses_sight_of_it(team):
    author, colleague = team.add(), team.add()
    project_id = author.project(colleague)
    [ask] = author.asks(author.run(send("a@example.com"), "Sent.", project_id=project_id))
    author.client.assign(ask, colleague.id)

    author.http.patch(f"/api/projects/{project_id}", json={"sharing": "private"})

    until(lambda: author.client.ask(ask.id).assignee is None, "the assignment to end")
    assert waited_for(ask, author, colleague) == [author]
