"""`connect` and `disconnect`, on the files of Claude Code and Codex."""

import json
import stat
import tomllib

import pytest

SETTINGS = '\ufeff{\r\n\t"permissions": {"deny": ["Bash(laterbox *)"]},\r\n\t"model": "é"\r\n}\r\n'
CONFIG = '# Mine\nmodel = "a"  # fast\n\n[mcp_servers.other]\ncommand = "other"\n'
THEIR_HOOK = {"hooks": [{"type": "command", "command": "./check"}]}


@pytest.fixture
def laterbox(fresh):
    """The command, with a HOME and a data folder of the test's own, and no server."""
    return fresh.cli


def files(folder):
    return {path: path.is_dir() or path.read_bytes() for path in [folder, *folder.rglob("*")]}


def states(laterbox):
    return {
        e["agent"]: e["state"] for e in json.loads(laterbox("connect", "--json").stdout)["items"]
    }


def test_claude_code_is_connected_once_and_left_as_it_was_found(laterbox, tmp_path):
    folder = tmp_path / ".claude"
    folder.mkdir()
    kept, settings = tmp_path / "dotfile.json", folder / "settings.json"
    kept.write_bytes(SETTINGS.encode())
    kept.chmod(0o644)
    settings.symlink_to(kept)
    before = files(folder)

    declined = laterbox("connect", "claude-code", stdin="y\nn\n", expect=1).stderr
    assert "It can read your token" in declined
    assert "do not stop a script" in declined
    assert "server.json)" in declined
    assert files(folder) == before

    laterbox("connect", "claude-code", "--yes")
    connected = files(folder)
    permissions = json.loads(kept.read_bytes())["permissions"]
    assert permissions["allow"] == ["mcp__plugin_laterbox_inbox"]
    assert permissions["deny"][:2] == ["Bash(laterbox *)", f"Read(/{tmp_path}/home/server.json)"]
    assert "already connected" in laterbox("connect", "claude").stderr
    assert files(folder) == connected

    (folder / "skills" / "laterbox" / "hooks" / "register.js").write_text("// An older one")
    assert states(laterbox)["claude-code"] == "outdated"
    laterbox("disconnect", "claude-code", "--yes")
    assert files(folder) == before
    assert settings.is_symlink()
    assert stat.S_IMODE(kept.stat().st_mode) == 0o644


def test_what_the_person_changed_meanwhile_outlives_disconnecting_codex(laterbox, tmp_path):
    folder = tmp_path / ".codex"
    folder.mkdir()
    config, hooks = folder / "config.toml", folder / "hooks.json"
    config.write_text(CONFIG)

    hooks.write_text('{\n  "hooks": {,}\n}')
    assert "hooks.json, line 2" in laterbox("connect", "codex", "--yes", expect=1).stderr
    assert config.read_text() == CONFIG
    hooks.unlink()

    laterbox("connect", "codex", "--yes", "--no-deny-rules")
    assert not (folder / "rules").exists()
    server = tomllib.loads(config.read_text())["mcp_servers"]["laterbox"]
    assert server["args"][-2:] == ["--home", str(tmp_path / "home")]
    later = '\n# Added later\n[tui]\ntheme = "dark"\n'
    config.write_text(config.read_text() + later)
    edited = json.loads(hooks.read_text())
    edited["hooks"]["PermissionRequest"][0]["hooks"][0]["timeout"] = 60
    edited["hooks"]["PermissionRequest"].insert(0, THEIR_HOOK)
    hooks.write_text(json.dumps(edited))
    assert states(laterbox)["codex"] == "connected"

    laterbox("disconnect", "codex", stdin="y\n")
    assert config.read_text() == CONFIG + later
    assert json.loads(hooks.read_text()) == {"hooks": {"PermissionRequest": [THEIR_HOOK]}}


def test_what_a_lost_record_left_behind_is_still_taken_out(laterbox, tmp_path):
    laterbox("connect", "codex", "--yes")
    (tmp_path / "home" / "connections" / "codex.json").unlink()
    laterbox("connect", "codex", "--yes")
    shown = laterbox("disconnect", "codex", "--dry-run", "--json")
    laterbox("disconnect", "codex", "--yes")
    assert "laterbox" not in str([*files(tmp_path / ".codex").values()])
    assert json.loads(shown.stdout)["state"] == "connected"
