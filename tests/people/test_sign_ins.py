"""Each person signs in to an MCP server for themselves."""

from contextlib import closing

import pytest

from laterbox.errors import Forbidden
from laterbox.store import tables
from tests.harness.approving import waited_for
from tests.harness.desk import Desk, reaches_state
from tests.harness.model import call
from tests.harness.team import Teammate

WHOAMI = call("desk__whoami")


@pytest.fixture
def desk(tmp_path):
    with closing(Desk(tmp_path / "desk", "badge_server.py")) as made:
        yield made.start()


def sign_in(person, desk):
    assert "Signed in to desk" in desk.consent(person.client.sign_in_to("desk").url).text
    return reaches_state(person, "connected")


def changed(person):
    return {tool.name: tool.changed for tool in reaches_state(person, "connected").tools}


@pytest.mark.slow
def test_a_call_goes_only_with_the_token_of_the_person_it_is_for(fresh, desk):
    fresh.list_servers(desk={"url": f"{desk.url}/mcp"})
    fresh.start().client.trust("desk")
    with closing(Teammate(fresh)) as member, closing(Teammate(fresh, "admin")) as admin:
        reaches_state(member, "needs_sign_in")
        sign_in(fresh, desk)
        assert not reaches_state(member, "needs_sign_in").account.signed_in
        prompt, shared = fresh.model.script(), member.project(admin)
        turns = WHOAMI, "Read.", WHOAMI, "Read."
        thread_id = member.run(*turns, prompt=prompt, status="waiting", project_id=shared)
        [ask] = member.asks(thread_id)
        assert (ask.topic, [each.id for each in ask.waits_for]) == ("sign_in", [member.id])

        sign_in(admin, desk)
        assert [each.id for each in member.asks(thread_id)] == [ask.id]
        sign_in(member, desk)

        member.reaches(thread_id, "done")
        admin.client.reply(thread_id, "And mine?")
        admin.reaches(thread_id, "done")
        assert fresh.model.results(prompt) == ["Badge 3", "Badge 2"]

        assert changed(admin) == {"whoami": False, "door_2": True}
        admin.client.trust("desk")
        assert changed(admin) == {"whoami": False, "door_2": False}
        assert changed(fresh) == {"whoami": False, "door_1": False}
        assert changed(member) == {"whoami": False, "door_3": True}
        admin.client.set_risk("desk", "whoami", "destructive")
        assert reaches_state(member, "connected").tools[0].risk == "destructive"

        assert admin.client.sign_out_of("desk").state == "needs_sign_in"
        assert reaches_state(member, "connected").account.signed_in
        assert any(member.id in row.name for row in fresh.rows(tables.secrets))
        fresh.http.delete(f"/api/users/{member.id}")
        [kept] = [row.name for row in fresh.rows(tables.secrets) if "desk" in row.name]
        assert member.id not in kept
        assert reaches_state(fresh, "connected").account.signed_in


@pytest.mark.slow
def test_a_sign_in_is_asked_of_its_person_alone_and_ends_with_their_work(fresh, desk):
    fresh.list_servers(desk={"url": f"{desk.url}/mcp"})
    fresh.start().client.trust("desk")
    sign_in(fresh, desk)
    with closing(Teammate(fresh)) as author, closing(Teammate(fresh)) as other:
        project_id = author.project()
        thread_id = author.run(WHOAMI, "Read.", WHOAMI, "Read.", project_id=project_id)
        [ask] = author.asks(thread_id)
        author.http.patch(f"/api/projects/{project_id}", json={"member_ids": [other.id]})
        assert waited_for(ask, author, other) == [author]
        sign_in(author, desk)
        author.reaches(thread_id, "done")

        other.client.reply(thread_id, "And mine?")
        [ask] = other.asks(thread_id)
        fresh.http.delete(f"/api/users/{other.id}")
        assert waited_for(ask, fresh, author) == [author]

        assert any(author.id in row.name for row in fresh.rows(tables.secrets))
        fresh.http.patch(f"/api/users/{author.id}", json={"role": "viewer"})
        assert not any(author.id in row.name for row in fresh.rows(tables.secrets))


def test_a_member_is_not_shown_how_a_server_is_started(sqlite_team):
    member, folder = sqlite_team.add(), str(sqlite_team.office.folder)
    sqlite_team.write("plugins/kit/.claude-plugin/plugin.json", '{"name": "kit"}')
    sqlite_team.write(
        "plugins/kit/.mcp.json", f'{{"mcpServers": {{"a": {{"command": "{folder}"}}}}}}'
    )

    for path in ("/api/plugins", "/api/servers", "/api/outbound"):
        assert folder in sqlite_team.http.get(path).text, path
        assert folder not in member.http.get(path).text, path
    assert reaches_state(member, "connected", "office").tools
    with pytest.raises(Forbidden):
        member.client.server_log("office")
