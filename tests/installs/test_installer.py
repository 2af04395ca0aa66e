import json
import shutil
import sys
import tomllib

import psutil
import pytest

from laterbox.errors import Conflict, NotFound
from tests.harness.model import call
from tests.harness.office import Office
from tests.harness.plugins import MANIFEST, MARKETPLACE, make, skill, snapshot
from tests.harness.programs import free_port, until

TOOLS = ["send", "plan_event", "drop_table", "look_up", "cra*"]


def kit(folder, server="office", entry=None):
    tools = [*(f"mcp:{server}:{tool}" for tool in TOOLS), "Bash", "Write"]
    clerk = skill(tools=tools, interruptOn={f"mcp:{server}:plan_event": True})
    files = {MANIFEST: {"name": "kit", "version": "1.0"}, "agents/clerk.md": clerk}
    return make(folder / "source", files | ({".mcp.json": {server: entry}} if entry else {}))


def states(inbox):
    return {each.name: (each.plugin, each.state) for each in inbox.client.servers().items}


def decisions(inbox, count):
    lines, cursor = [], ""
    while cursor is not None:
        page = inbox.http.get("/api/ledger", params={"cursor": cursor} if cursor else {}).json()
        lines, cursor = lines + page["items"], page["next_cursor"]
    # The line for a changed policy comes whenever the file is next read.
    return [line["decision"] for line in lines if line["actor"] != "laterbox"][-count:]


def test_the_preview_shows_everything_and_nothing_runs_or_is_listed_yet(box, tmp_path):
    ran = tmp_path / "ran"
    servers = {
        "tool": {"command": "touch", "args": [str(ran), "${CLAUDE_PLUGIN_ROOT}/x", "${A:-b}"]},
        "far": {"url": "http://127.0.0.1:1/mcp", "headers": {"Authorization": "Bearer ${FAR}"}},
    }
    files = {".mcp.json": servers, "hooks/hooks.json": {}, "skills/bad/SKILL.md": "No frontmatter"}
    source = make(kit(tmp_path), {**files, "skills/bad/scripts/fill.py": ""})
    shown = box.client.preview_plugin(source).preview
    tool, far = shown.servers
    assert tool.args == [str(ran), f"{box.home}/plugins/kit/x", "${A:-b}"]
    assert (tool.variables, tool.missing_variables) == (["A"], [])
    assert (far.url, far.missing_variables) == ("http://127.0.0.1:1/mcp", ["FAR"])
    bad, clerk = shown.skills
    assert bad.problems[0].startswith("skills/bad/SKILL.md, line 1: it has no frontmatter")
    assert (clerk.asks, clerk.tools[-2]) == (["mcp:office:plan_event"], "builtin:shell")
    assert (shown.scripts, shown.not_run) == (["skills/bad/scripts/fill.py"], ["hooks"])
    assert box.client.plugins().items == []
    assert list(states(box)) == ["office"]
    box.client.install(shown, trust=False)
    assert states(box)["tool"] == ("kit", "untrusted")
    assert not ran.exists()


def test_what_is_installed_is_what_was_shown(box, tmp_path):
    source = kit(tmp_path)
    shown, other, dropped = (box.client.preview_plugin(source).preview for _ in range(3))
    make(source, {"agents/late.md": skill()})
    make(box.home / "staging" / other.id, {"new/kit/extra.txt": ""})
    box.client.discard_preview(dropped)
    for wrong in (other, shown.model_copy(update={"digest": other.digest})):
        with pytest.raises(Conflict, match="changed since that preview"):
            box.client.install(wrong)
    assert [each.id for each in box.client.install(shown).plugin.skills] == ["clerk"]
    for gone in (shown, dropped):
        with pytest.raises(NotFound, match="no longer waiting"):
            box.client.install(gone)
    assert decisions(box, 1) == ["install"]


def test_a_server_named_like_the_persons_own_neither_replaces_nor_untrusts_it(
    box, install, tmp_path
):
    (server,) = install(kit(tmp_path, entry=box.office.entry)).plugin.servers
    assert "your .mcp.json has a server of that name" in server.problem
    assert states(box) == {"office": (None, "connected")}
    box.client.uninstall("kit")
    assert states(box) == {"office": (None, "connected")}


def test_a_later_plugin_takes_no_name_from_an_earlier_one(box, install, tmp_path):
    for name in ("zebra", "ant"):
        files = {".mcp.json": {"db": {"command": name}}, "agents/helper.md": skill()}
        plugin = install(make(tmp_path / name, files), trust=False).plugin
    assert [each.id for each in plugin.skills] == ["ant.helper"]
    assert "the plugin zebra has a server of that name" in plugin.servers[0].problem
    assert states(box)["db"] == ("zebra", "untrusted")


def test_a_grant_covers_one_specialist_and_its_named_ungated_tools_and_goes_with_the_plugin(
    box, install, tmp_path
):
    own = '# Mine\n[[rule]]\neffect = "deny"  # never\ntool = "mcp:office:crash"\n'
    box.write("policy.toml", own)
    assert install(kit(tmp_path)).plugin.grants == []
    install(kit(tmp_path), grant=True)
    assert tomllib.loads((box.home / "policy.toml").read_text())["rule"][1:] == [
        {"effect": "allow", "tool": "mcp:office:send", "skill": "clerk"}
    ]
    assert decisions(box, 2) == ["update", "grant"]

    task = box.model.script(call("office__send", to="ann@example.com"), "Sent.")
    thread, _ = box.run(
        call("delegate", skill="clerk", task=task), call("office__send", to="bo@example.com")
    )
    assert box.asks(thread)[0].args == {"to": "bo@example.com"}
    assert [each["to"] for each in box.office.effects()] == ["ann@example.com"]
    box.client.cancel(thread)

    box.client.uninstall("kit")
    assert (box.home / "policy.toml").read_text() == own
    assert (decisions(box, 1), list((box.home / "plugins").iterdir())) == (["uninstall"], [])


def test_an_update_keeps_a_grant_only_while_it_could_be_given_again(box, install, tmp_path):
    source = kit(tmp_path)
    granted = install(source, grant=True).plugin.grants
    make(source, {"README.md": "New"})
    assert install(source).plugin.grants == granted != []
    assert install(kit(tmp_path / "stranger")).plugin.grants == []
    install(source, grant=True)
    make(source, {"agents/wary.md": skill(interruptOn={"mcp:office:send": True})})
    assert install(source).plugin.grants == []


@pytest.mark.parametrize(
    ("old", "new", "left"),
    [('"allow"', '"deny"', ["deny"]), ("skill =", 'match = { to = "ann@*" }\nskill =', [])],
)
def test_an_update_never_widens_a_grant_that_the_person_has_narrowed(
    box, install, tmp_path, old, new, left
):
    install(kit(tmp_path), grant=True)
    policy = box.home / "policy.toml"
    box.write("policy.toml", policy.read_text().replace(old, new))
    install(kit(tmp_path))
    assert [rule["effect"] for rule in tomllib.loads(policy.read_text()).get("rule", [])] == left


def test_an_update_keeps_its_name_and_leaves_an_unchanged_remote_server_alone(
    box, install, tmp_path
):
    source = kit(tmp_path, "far", {"url": f"http://127.0.0.1:{free_port()}/mcp"})
    install(source)
    make(source, {MANIFEST: {"name": "renamed"}})
    box.client.install(box.client.preview_update("kit").preview)
    assert decisions(box, 3) == ["install", "trust", "update"]
    assert [each.name for each in box.client.plugins().items] == ["kit"]

    shutil.rmtree(box.home / "plugins/kit")
    make(source, {MANIFEST: {"name": "kit"}})
    assert install(source, trust=False).plugin.servers[0].state == "untrusted"


def test_a_broken_policy_refuses_a_grant_before_anything_is_installed(box, install, tmp_path):
    box.write("policy.toml", "[[rule]\n")
    with pytest.raises(Conflict, match=r"policy\.toml, line 1"):
        install(kit(tmp_path), grant=True)
    assert box.client.plugins().items == []


def test_a_folder_put_there_by_hand_is_listed_and_never_replaced(box, install, tmp_path):
    mine = make(tmp_path / "mine", {"agents/own.md": skill()})
    (box.home / "plugins").mkdir(exist_ok=True)
    (box.home / "plugins/kit").symlink_to(mine)
    assert [each.skills[0].id for each in box.client.plugins().items] == ["own"]
    with pytest.raises(Conflict, match="put there by hand"):
        install(kit(tmp_path))
    box.client.uninstall("kit")
    assert list(snapshot(mine)) == ["agents/own.md"]
    assert box.http.delete("/api/plugins/%2E%2E").status_code == 404


@pytest.mark.slow
def test_servers_run_once_confirmed_ask_again_when_changed_and_stop_on_removal(box, tmp_path):
    desk = Office(tmp_path / "desk")
    source = kit(tmp_path, "desk", desk.entry)

    def pid():
        thread, _ = box.run(call("desk__look_up", name="Ann"), "Done.")
        box.reaches(thread, "done")
        return desk.effects()[-1]["pid"]

    installed = box.client.install(box.client.preview_plugin(source).preview, grant=True)
    assert [each.tool for each in installed.plugin.grants] == ["mcp:desk:send"]
    assert installed.notes == ["mcp:desk:drop_table was not granted: it is destructive."]
    first = pid()

    make(source, {".mcp.json": {"desk": {**desk.entry, "env": {"MODE": "new"}}}, "a.sh": ""})
    update = box.client.preview_update("kit").preview
    assert update.replaces.changed_servers == ["desk"]
    changes = [(each.path, each.change) for each in update.replaces.files]
    assert changes == [(".mcp.json", "changed"), ("a.sh", "added")]
    assert pid() == first
    box.client.install(update, trust=False)
    assert states(box)["desk"] == ("kit", "untrusted")
    until(lambda: not psutil.pid_exists(first), "the old server to stop")

    box.client.trust("desk")
    second, files = pid(), snapshot(box.home / "plugins/kit")
    box.client.uninstall("kit")
    until(lambda: not psutil.pid_exists(second), "the server to stop")
    make(box.home / "plugins/kit", {name: data.decode() for name, data in files.items()})
    assert box.client.plugins().items[0].servers[0].state == "untrusted"


@pytest.mark.slow
def test_the_commands_show_ask_install_update_and_remove(box, tmp_path):
    source = str(kit(tmp_path, "desk", Office(tmp_path / "desk").entry))
    refused = box.cli("install", source, stdin="n\n", expect=1).stderr
    for words in (
        "desk runs this",
        "office_server.py",
        "Always asks: mcp:desk:plan_event",
        "--yes",
    ):
        assert words in refused
    assert json.loads(box.cli("plugins", "--json").stdout)["items"] == []
    plugin = json.loads(box.cli("install", source, "--yes", "--json").stdout)["plugin"]
    assert (plugin["servers"][0]["state"], plugin["grants"]) == ("connected", [])
    assert "up to date" in box.cli("update", "kit").stderr
    make(tmp_path / "source", {MANIFEST: {"name": "kit", "version": "2.0"}})
    updated = box.cli("update", "kit", "--grant", stdin="y\n")
    assert "changed  .claude-plugin/plugin.json" in updated.stderr
    assert "clerk may call mcp:desk:send unasked" in updated.stdout
    box.cli("uninstall", "kit", expect=1)
    box.cli("uninstall", "kit", "--yes")
    assert box.client.plugins().items == []

    listed = [{"name": name, "source": "./source", "description": "\x1b[2J"} for name in "ab"]
    make(tmp_path, {MARKETPLACE: {"name": "shop", "plugins": listed}})
    choice = box.cli("install", str(tmp_path), expect=1)
    assert (choice.stdout.split()[::2], "--plugin" in choice.stderr) == (["a", "b"], True)
    assert "\x1b" not in choice.stdout
    assert "Installed b" in box.cli("install", str(tmp_path), "--plugin=b", "--yes").stdout


DIES_AT_A_RENAME = """
import os, pathlib, signal, sys
from laterbox.cli.main import main

fuse = pathlib.Path(os.environ["HOME"], "fuse")

def watch(event, args):
    if event == "os.rename" and fuse.exists():
        if fuse.read_text() in f"{args[0]} to {args[1]}":
            fuse.unlink()
            os.kill(os.getpid(), signal.SIGKILL)

sys.addaudithook(watch)
main()
"""


@pytest.mark.slow
def test_a_kill_at_any_step_leaves_the_old_plugin_or_the_new_one_whole(fresh, tmp_path):
    fresh.command = (sys.executable, "-c", DIES_AT_A_RENAME, "serve")
    fresh.start()
    source = tmp_path / "source"

    def version(number):
        make(source, {MANIFEST: {"name": "kit", "version": number}, "agents/a.md": skill(number)})
        return fresh.client.preview_plugin(source).preview

    def killed_at(step, change):
        (tmp_path / "fuse").write_text(step)
        with pytest.raises(Exception, match="cannot be reached"):
            change()
        fresh.process.wait()
        listed = fresh.start().client.plugins().items
        assert list(fresh.home.glob("staging/*")) == []
        return [(each.version, each.skills[0].description) for each in listed]

    fresh.client.install(version("v1"))
    assert killed_at("/.plan.", lambda: fresh.client.install(version("v2"))) == [("v1", "v1")]
    assert killed_at("/old/kit", lambda: fresh.client.install(version("v3"))) == [("v3", "v3")]
    assert killed_at("/new/kit to", lambda: fresh.client.install(version("v4"))) == [("v4", "v4")]
    assert killed_at("/old/kit", lambda: fresh.client.uninstall("kit")) == []
    assert decisions(fresh, 2) == ["update", "uninstall"]
