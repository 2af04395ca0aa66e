import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from laterbox.catalog import mcp_config, plugins
from tests.harness.plugins import MANIFEST, make, skill


def parts(plugin):
    files = [str(path.relative_to(plugin.folder)) for path in (*plugin.skills, *plugin.agents)]
    return [*files, *plugin.servers]


def test_the_manifest_adds_to_what_is_found_by_convention(tmp_path):
    manifest = {
        "name": "kit",
        "skills": "./more/",
        "agents": ["./crew/ann.md", "./agents"],
        "mcpServers": {"inline": {"url": "http://127.0.0.1:1/mcp"}},
        "hooks": {"Stop": []},
    }
    files = ["skills/a/SKILL.md", "more/b/SKILL.MD", "agents/bo.md", "crew/ann.md"]
    others = ["skills/a/examples/x/SKILL.md", "agents/README.md", "commands/go.md"]
    make(tmp_path, {MANIFEST: manifest, ".mcp.json": {"plain": {"command": "x"}}})
    plugin = plugins.read(make(tmp_path, dict.fromkeys([*files, *others], skill())))
    assert parts(plugin) == [*files, "plain", "inline"]
    assert (plugin.not_run, plugin.problems) == (["hooks", "commands"], [])


def test_the_root_is_filled_in_and_trust_in_another_server_does_not_fit(tmp_path):
    entries = {
        "local": {"command": "${CLAUDE_PLUGIN_ROOT:-.}/run", "args": ["${KEY}"], "cwd": "./bin"},
        "same": {"command": "run"},
        "remote": {"url": "http://127.0.0.1:1/mcp"},
    }
    servers = plugins.read(make(tmp_path, {".mcp.json": entries})).servers
    launch = servers["local"].launch
    assert (launch.command, launch.cwd) == (f"{tmp_path}/run", f"{tmp_path}/bin")
    assert launch.variables == {"KEY"}
    for name, own in mcp_config.parse(tmp_path, json.dumps(entries)).items():
        assert own.launch.fingerprint != servers[name].launch.fingerprint


def test_paths_and_links_that_leave_the_plugin_are_named_and_not_followed(tmp_path):
    outside = make(tmp_path / "outside", {"a/SKILL.md": skill(), "s.json": {"s": {"command": "x"}}})
    manifest = {
        "skills": ["../outside", str(outside), "./gone", 3],
        "mcpServers": "../outside/s.json",
    }
    folder = make(tmp_path / "kit", {MANIFEST: manifest, "skills/good/SKILL.md": skill()})
    (folder / "skills/linked").symlink_to(outside / "a")
    (folder / ".mcp.json").symlink_to(outside / "s.json")
    plugin = plugins.read(folder)
    assert parts(plugin) == ["skills/good/SKILL.md"]
    causes = ("outside the plugin", "leaves the plugin", "does not exist", "must be a path")
    assert [sum(cause in each for each in plugin.problems) for cause in causes] == [3, 2, 1, 1]


def test_a_broken_manifest_is_named_with_its_line_and_hides_nothing(tmp_path):
    plugin = plugins.read(make(tmp_path, {MANIFEST: '{\n"name": }', "agents/a.md": skill()}))
    assert parts(plugin) == ["agents/a.md"]
    assert "plugin.json, line 2: this is not valid JSON" in plugin.problems[0]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_manifest_reads_the_same_however_it_was_saved(tmp_path, encoding):
    make(tmp_path, {MANIFEST: ""})
    (tmp_path / MANIFEST).write_bytes('{\r\n"description": "Café"}\r\n'.encode(encoding))
    assert plugins.read(tmp_path).description == "Café"


def test_a_plugin_that_its_manifest_turns_off_brings_nothing(tmp_path):
    plugin = plugins.read(make(tmp_path, {MANIFEST: {"enabled": False}, "agents/a.md": skill()}))
    assert parts(plugin) == []
    assert '"enabled": false' in plugin.problems[0]


PATHS = st.text("./\\a\0~$", max_size=6) | st.sampled_from(["skills", "..", "/", "a" * 5000])
VALUES = st.recursive(
    PATHS | st.none() | st.integers() | st.booleans(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(PATHS, inner, max_size=2),
    max_leaves=5,
)
KEYS = st.sampled_from(["name", "skills", "agents", "mcpServers", "version", "hooks"])


@settings(derandomize=True, max_examples=100, deadline=None)
@given(manifest=st.dictionaries(KEYS, VALUES))
def test_no_manifest_raises_or_reaches_outside(tmp_path_factory, manifest):
    base = tmp_path_factory.getbasetemp() / "any-manifest"
    make(
        base, {"a/SKILL.md": skill(), "kit/skills/s/SKILL.md": skill(), f"kit/{MANIFEST}": manifest}
    )
    plugin = plugins.read(base / "kit")
    assert list(plugin.skills) == [base / "kit/skills/s/SKILL.md"]
    assert all(path.is_relative_to(base / "kit") for path in plugin.agents)
