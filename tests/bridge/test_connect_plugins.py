"""Connecting OpenCode and Pi, through the command, in a HOME of the test's own."""

import json
import re
from pathlib import Path

import json5
import pytest

OPENCODE = """{
  // Mine
  "permission": { "bash": "ask", "*": "allow" },
  "mcp": {
    "docs": { "type": "remote", "url": "https://example.com/mcp" }, // also mine
  },
}
"""


@pytest.fixture
def person(fresh):
    home = fresh.folder / "person"
    home.mkdir()
    fresh.env["HOME"] = str(home)
    return home


def files(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def imported(loader):
    return Path(json.loads(re.search(r'from (".*");', loader.read_text())[1]))


def test_opencode_keeps_its_settings_and_gets_them_back(fresh, person):
    folder = person / ".config" / "opencode"
    folder.mkdir(parents=True)
    (folder / "opencode.jsonc").write_text(OPENCODE)
    (folder / "tui.json").write_text('{"plugin": ["mine"]}')
    before = files(person)

    fresh.cli("connect", "opencode", "--yes")
    settings = json5.loads((folder / "opencode.jsonc").read_text())
    assert list(settings["mcp"]) == ["docs", "laterbox"]
    denied = {"*home/server.json*": "deny"}
    rules = [("bash", "ask"), ("*", "allow"), ("read*", denied), ("bash*", denied)]
    assert list(settings["permission"].items()) == rules
    mine, ours = json.loads((folder / "tui.json").read_text())["plugin"]
    assert mine == "mine"
    assert imported(folder / ours).is_file()
    assert imported(folder / "plugins" / "laterbox.js").is_file()

    fresh.cli("disconnect", "opencode", "--yes")
    assert files(person) == before
    assert "only for Pi" in fresh.cli("connect", "opencode", "--ask", expect=1).stderr


def test_opencodes_deny_rules_take_the_place_of_none_of_the_persons(fresh, person):
    settings = person / ".config" / "opencode" / "opencode.json"
    settings.parent.mkdir(parents=True)
    settings.write_text('{"permission": {"bash*": {"*": "ask"}}}')
    fresh.cli("connect", "opencode", "--yes")
    connected = json.loads(settings.read_text())
    assert connected["permission"]["bash*"] == {"*": "ask", "*home/server.json*": "deny"}

    connected["permission"]["read*"]["*.pem"] = "deny"
    settings.write_text(json.dumps(connected))
    fresh.cli("disconnect", "opencode", "--yes")
    theirs = {"bash*": {"*": "ask"}, "read*": {"*.pem": "deny"}}
    assert json.loads(settings.read_text()) == {"permission": theirs}


@pytest.mark.slow
def test_pi_goes_on_asking_until_it_is_told_not_to(fresh, person):
    extension = person / ".pi" / "agent" / "extensions" / "laterbox.ts"
    assert "Pi has no deny rules" in fresh.cli("connect", "pi", "--ask", "--yes").stderr
    assert imported(extension).is_file()

    again = fresh.cli("connect", "pi", "--json")
    assert "already connected" in again.stderr
    assert json.loads(again.stdout)["state"] == "connected"
    assert '"ask": true' in extension.read_text()

    fresh.cli("connect", "pi", "--no-ask", "--yes")
    assert '"ask": false' in extension.read_text()
    fresh.cli("disconnect", "pi", "--yes")
    assert files(person) == {}
