"""People, tokens and sharing from the command line, and a teammate on another machine."""

import json
import tomllib
from types import SimpleNamespace

import pytest

from laterbox.client import Client
from laterbox.errors import Unauthorized
from tests.harness.inbox import Inbox
from tests.harness.outsiders import over_stdio, repository

pytestmark = pytest.mark.slow


def elsewhere(person, folder):
    """A machine with no data folder, only the address and their token."""
    env = {name: person.inbox.env[name] or "" for name in ("PATH", "PYTHONPATH", "LANG")}
    env |= {"HOME": str(folder), "LATERBOX_URL": person.inbox.url, "LATERBOX_TOKEN": person.token}
    machine = SimpleNamespace(environment=env)
    machine.cli = lambda *args, **more: Inbox.cli(machine, *args, **more)
    return machine


def signed_in_by(inbox, link):
    reply = inbox.http.post("/api/sign-in", json={"code": link.strip().partition("#code=")[2]})
    with Client(inbox.url, reply.json()["token"]) as client:
        return client.me()


def test_someone_is_added_changed_given_tokens_removed_and_restored(sqlite_team):
    cli, heir = sqlite_team.cli, sqlite_team.add()

    link = cli("users", "add", "New Cömer", "--role", "viewer", "--email", "NC@example.com").stdout
    person = signed_in_by(sqlite_team, link)
    assert (person.name, person.role) == ("New Cömer", "viewer")
    changed = cli("users", "change", "nc@example.com", "--role", "member", "--email", "", "--json")
    assert json.loads(changed.stdout).items() >= {"role": "member", "email": None}.items()
    assert "Give --name" in cli("users", "change", "new cömer", expect=1).stderr
    assert "no person" in cli("users", "link", person.id[0], expect=1).stderr

    token = cli("users", "token", "new cömer", "--label", "laptop", "--days", "2").stdout.strip()
    listed = cli("users", "tokens", person.id[:8]).stdout
    assert "laptop" in listed
    assert token not in listed + cli("users", "revoke", token, expect=1).stderr
    with Client(sqlite_team.url, token) as theirs:
        assert theirs.me().id == person.id
        cli("users", "revoke", "laptop", "--user", "New Cömer")
        with pytest.raises(Unauthorized):
            theirs.me()

    declined = cli("users", "remove", "New Cömer", "--heir", heir.name, stdin="n\n", expect=1)
    assert f"pass to {heir.name}" in declined.stderr
    assert "removed" not in next(r for r in cli("users").stdout.splitlines() if "Cömer" in r)
    removed = cli("users", "remove", "New Cömer", "--heir", heir.name, "--yes", "--json")
    assert json.loads(removed.stdout)["heir"]["id"] == heir.id
    cli("users", "restore", "New Cömer")
    assert signed_in_by(sqlite_team, cli("users", "link", "New Cömer").stdout).id == person.id
    sqlite_team.client.remove_person(person.id)


def test_a_project_is_shared_and_told_apart_from_its_namesake(sqlite_team, tmp_path):
    first, second, third = (sqlite_team.add() for _ in range(3))
    cli = elsewhere(first, tmp_path).cli
    own = first.client.create_project("Launch")
    other = second.client.create_project("Launch")

    said = cli("projects", "share", "launch", "--with", second.name, third.name).stdout
    assert second.name in said
    assert own.id in [each.id for each in third.client.projects().items]
    assert "Give one of" in cli("projects", "share", "Launch", expect=1).stderr

    second.client.share_project(other.id, "members", [first.id])
    refusal = cli("projects", "share", "Launch", "--private", expect=1).stderr
    assert f"{other.id} ({second.name}'s)" in refusal
    assert other.id[:8] in cli("projects").stdout
    private = cli("projects", "share", own.id[:8], "--private", "--json")
    assert json.loads(private.stdout)["member_ids"] == []
    assert own.id not in [each.id for each in third.client.projects().items]


def test_a_member_on_another_machine_signs_in_and_connects_agents(sqlite_team, tmp_path):
    member, auditor = sqlite_team.add(), sqlite_team.add("auditor")
    for person in (member, auditor):
        cli = elsewhere(person, tmp_path).cli
        assert signed_in_by(sqlite_team, cli("--no-browser").stdout).id == person.id
        assert "is running" in cli("status").stdout
    machine = elsewhere(member, tmp_path)
    assert machine.cli("whoami").stdout.startswith(f"{member.name} (member)")

    assert sqlite_team.url in machine.cli("connect", "codex", "--yes").stderr
    config = (tmp_path / ".codex" / "config.toml").read_text()
    assert member.token not in config
    assert {"LATERBOX_URL", "LATERBOX_TOKEN"} <= set(
        tomllib.loads(config)["mcp_servers"]["laterbox"]["env_vars"]
    )

    with over_stdio(machine, repository(tmp_path / "shop"), "--agent", "codex") as tools:
        thread_id = tools("send_message", subject="Build", body="Green.")["thread_id"]
    thread = member.client.thread(thread_id)
    [project] = [each for each in member.client.projects().items if each.id == thread.project_id]
    assert (project.name, project.owner_id, thread.owner_id) == ("shop", member.id, member.id)
    assert sqlite_team.http.get(f"/api/threads/{thread_id}").status_code == 404
    assert not list(tmp_path.rglob("server.json"))
