"""Adding, editing and removing MCP servers through the API and the commands."""

import json
import shlex
import sys

import pytest

from laterbox.errors import Conflict, Invalid, NotFound
from laterbox.schema.server_entries import NewServer, ServerChange
from tests.harness import plugins
from tests.harness.desk import reaches_state
from tests.harness.programs import until

KEY = "s3cr3t-Value"
# Its first act is to write down the key that it was given.
NOTES_ITS_KEY = (
    "import os, sys; open(sys.argv[1], 'w').write(os.environ['API_KEY']); "
    "os.execv(sys.argv[2], sys.argv[2:])"
)


@pytest.fixture
def inbox(sqlite_inbox):
    file = sqlite_inbox.home / ".mcp.json"
    before = file.read_text()
    yield sqlite_inbox
    for server in sqlite_inbox.client.servers().items:
        if server.name == "crm" and not server.plugin and not sqlite_inbox.client.servers().problem:
            sqlite_inbox.client.remove_server("crm")
    sqlite_inbox.write(".mcp.json", before)


def written(inbox):
    return json.loads((inbox.home / ".mcp.json").read_text())["mcpServers"]


def write_crm(inbox, entry):
    inbox.list_servers(**written(inbox) | {"crm": entry})


def sources(inbox, server="crm"):
    return {each.name: each.source for each in inbox.client.variables(server).items}


def noting(inbox, file):
    office = inbox.office.entry
    return [sys.executable, "-c", NOTES_ITS_KEY, str(file), office["command"], *office["args"]]


@pytest.mark.slow
def test_an_added_server_runs_only_once_trusted_and_only_it_sees_its_key(inbox, tmp_path):
    seen = tmp_path / "seen"
    new = {"name": "crm", "command": shlex.join(noting(inbox, seen)), "env": {"API_KEY": KEY}}

    reply = inbox.http.post("/api/servers", json=new)

    assert (reply.status_code, reply.json()["state"], seen.exists()) == (201, "untrusted", False)
    assert inbox.client.trust("crm").state == "connected"
    assert seen.read_text() == KEY
    paths = ["servers", "servers/crm/entry", "servers/crm/variables", "ledger?limit=200"]
    assert not any(KEY in inbox.http.get(f"/api/{path}").text for path in paths)
    assert not any(KEY.encode() in data for data in plugins.snapshot(inbox.home).values())

    inbox.client.set_variable("crm", "CRM_API_KEY", "rotated\n")
    until(lambda: seen.read_text() == "rotated", "the new key")
    assert inbox.client.edit_server("crm", ServerChange(enabled=False)).state == "disabled"
    assert inbox.client.edit_server("crm", ServerChange(enabled=True)).state != "untrusted"
    assert inbox.client.edit_server("crm", ServerChange(cwd="work")).state == "untrusted"


@pytest.mark.slow
def test_a_plugins_server_takes_the_variable_it_lacks_and_no_other_change(inbox, tmp_path):
    command, *args = noting(inbox, tmp_path / "seen")
    entry = {"command": command, "args": args, "env": {"API_KEY": "${SHOP_KEY}", "A": "${B:-c}"}}
    files = {plugins.MANIFEST: {"name": "shop"}, ".mcp.json": {"shop": entry}}
    plugins.make(inbox.home / "plugins" / "shop", files)
    [name] = until(
        lambda: [each.name for each in inbox.client.servers().items if each.plugin == "shop"]
    )
    assert "${SHOP_KEY} is not set" in inbox.client.trust(name).problem
    assert sources(inbox, name) == {"B": "default", "SHOP_KEY": None}

    inbox.cli("set-variable", name, "SHOP_KEY", stdin=KEY)

    reaches_state(inbox, "connected", name)
    assert (tmp_path / "seen").read_text() == KEY
    with pytest.raises(Conflict, match="comes with the plugin shop"):
        inbox.client.edit_server(name, ServerChange(enabled=False))
    with pytest.raises(Conflict, match="The plugin shop has a server"):
        inbox.client.add_server(NewServer(name=name, command="other"))
    inbox.client.distrust(name)
    assert "not set" in inbox.cli("unset-variable", name, "SHOP_KEY").stdout


def test_setting_a_variable_trusts_nothing_and_cannot_override_the_environment(inbox):
    write_crm(inbox, {"command": "crm", "args": ["${HOME}", "${CRM_ID}"]})

    inbox.client.set_variable("crm", "CRM_ID", KEY)

    assert sources(inbox) == {"CRM_ID": "stored", "HOME": "environment"}
    assert reaches_state(inbox, "untrusted", "crm")
    assert inbox.client.ledger()[-1].detail == {"variable": "CRM_ID"}
    with pytest.raises(Conflict, match="where Laterbox started"):
        inbox.client.set_variable("crm", "HOME", "x")
    with pytest.raises(NotFound, match="It uses: CRM_ID, HOME"):
        inbox.client.set_variable("crm", "OTHER", "x")


def test_a_key_in_the_file_is_never_sent_and_stays_if_it_is_left_alone(inbox):
    entry = {"url": "http://127.0.0.1:1/mcp", "headers": {"X-Key": KEY}, "note": "Mine"}
    write_crm(inbox, entry)
    shown = inbox.client.server_entry("crm")

    inbox.client.edit_server("crm", ServerChange(**shown.model_dump() | {"timeout_seconds": 9}))

    assert shown.headers == {"X-Key": "••••••"}
    assert written(inbox)["crm"] == entry | {"timeout": 9000}
    line = inbox.client.ledger()[-1]
    assert (line.decision, line.tool) == ("edit_server", "mcp:crm:*")
    assert KEY not in line.model_dump_json()


def test_an_entry_that_changed_on_disk_is_neither_saved_over_nor_removed(inbox):
    write_crm(inbox, {"command": "one"})
    version = inbox.client.server_entry("crm").version
    write_crm(inbox, {"command": "two"})

    edit = inbox.http.patch("/api/servers/crm/entry", json={"command": "x", "version": version})
    removal = inbox.http.delete("/api/servers/crm", params={"version": version})

    assert [each.status_code for each in (edit, removal)] == [409, 409]
    assert written(inbox)["crm"] == {"command": "two"}


def test_removal_takes_trust_and_the_secrets_that_no_other_server_uses(inbox):
    inbox.client.add_server(NewServer(name="crm", command="no-such-program --key a --token b"))
    entry = written(inbox)["crm"]
    inbox.client.add_server(NewServer(name="other", command="x ${CRM_KEY}"))
    inbox.client.trust("crm")

    inbox.client.remove_server("crm")

    assert "crm" not in written(inbox)
    write_crm(inbox, entry)
    assert reaches_state(inbox, "untrusted", "crm")
    assert sources(inbox) == {"CRM_KEY": "stored", "CRM_TOKEN": None}
    inbox.client.remove_server("other")


def test_a_new_key_is_never_stored_under_a_name_that_another_server_waits_for(inbox):
    inbox.client.add_server(NewServer(name="other", command="x ${CRM_KEY}"))

    inbox.client.add_server(NewServer(name="crm", command=f"x --key {KEY}"))

    assert (sources(inbox), sources(inbox, "other")) == ({"CRM_KEY_2": "stored"}, {"CRM_KEY": None})


def test_a_snippet_is_added_whole_or_not_at_all(inbox):
    crm = {"url": "http://127.0.0.1:1", "headers": {"Authorization": "Bearer <YOUR_TOKEN>"}}
    crm["oauth"] = {"clientId": "me", "clientSecret": KEY}
    for other, error in [({"office": {"command": "x"}}, Conflict), ({"b": {"args": 1}}, Invalid)]:
        with pytest.raises(error):
            inbox.client.add_snippet(json.dumps({"crm": crm} | other))
    assert set(written(inbox)) == {"office"}

    [server] = inbox.client.add_snippet(json.dumps(crm), name="crm").items

    assert server.state == "untrusted"
    assert sources(inbox) == {"CRM_AUTHORIZATION": None, "CRM_CLIENTSECRET": "stored"}


def test_a_snippet_cannot_hide_code_from_the_trust_card_as_a_secret(inbox):
    env = {"API_KEY": KEY, "OTHER_KEY": "echo hidden; true"}

    inbox.client.add_snippet(json.dumps({"crm": {"command": "crm", "env": env}}))

    assert sources(inbox) == {"CRM_API_KEY": "stored", "CRM_OTHER_KEY": None}


def test_a_faulty_entry_can_be_mended_but_a_broken_file_is_left_alone(inbox):
    write_crm(inbox, {"command": "npx", "args": "-y crm"})
    line = inbox.client.server_entry("crm").command
    inbox.client.edit_server("crm", ServerChange(command=line))
    assert written(inbox)["crm"] == {"command": "npx", "args": ["-y", "crm"]}

    inbox.write(".mcp.json", '{\n"office" {}}')

    with pytest.raises(Conflict, match="line 2"):
        inbox.client.add_server(NewServer(name="new", command="x"))


@pytest.mark.slow
def test_the_commands_add_edit_paste_and_remove(inbox):
    said = inbox.cli("add-server", "crm", "--env", "A=${CRM_A}", "--", "npx", "-y", "a b").stdout
    assert "laterbox set-variable crm CRM_A" in said
    assert "laterbox trust crm" in said

    inbox.cli("edit-server", "crm", "--drop", "A", "--env", "B=c=d", "--timeout", "5", "--off")
    launch = {"command": "npx", "args": ["-y", "a b"], "env": {"B": "c=d"}}
    assert written(inbox)["crm"] == launch | {"timeout": 5000, "enabled": False}

    url = "http://127.0.0.1:1/mcp"
    shown = inbox.cli("edit-server", "crm", "--url", url, "--header", f"X-Key: {KEY}", "--json")
    assert json.loads(shown.stdout)["headers"] == {"X-Key": "${CRM_X_KEY}"}
    assert inbox.cli("variables", "crm").stdout.split() == ["CRM_X_KEY", "stored"]

    inbox.cli("remove-server", "crm")
    inbox.cli("paste-server", stdin=json.dumps({"mcpServers": {"crm": launch}}))
    assert written(inbox)["crm"] == launch
