"""`laterbox check`, without a server."""

import json
import subprocess

from tests.harness.inbox import LATERBOX

GOOD = "---\ndescription: Helps.\n---\n"


def check(folder, files, *args):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return subprocess.run([*LATERBOX, "check", *args], cwd=folder, capture_output=True, text=True)


def test_it_lists_every_skill_agent_file_and_server_and_fails_for_the_unusable(tmp_path):
    servers = '{"run": {"command": "x"}, "far": {"url": "${URL}"}, "new one": {"url": ""},}'
    files = {
        ".claude/skills/a/SKILL.MD": GOOD,
        ".claude/skills/a/agents/notes.md": "A file of that skill.",
        ".claude/skills/a/inner/SKILL.md": "No frontmatter.",
        "agents/README.md": "About them.",
        "agents/bare.md": "No frontmatter.",
        "anywhere/x.md": "---\nname: Named X\ndescription: Use on: Mondays\n---\n",
        "anywhere/y.md": "description: not in frontmatter",
        "broken/.mcp.json": "{",
        "node_modules/z/SKILL.md": GOOD,
        "plugin/.mcp.json": servers,
    }

    done = check(tmp_path, files, ".", "anywhere/x.md", "--json")

    items = json.loads(done.stdout)["items"]
    assert [(each["kind"], each["name"], each["usable"]) for each in items] == [
        ("skill", "a", True),
        ("skill", "inner", False),
        ("agent", "bare", False),
        ("agent", "Named X", True),
        ("server", ".mcp.json", False),
        ("server", "run", True),
        ("server", "far", True),
        ("server", "new one", False),
    ]
    assert (items[3]["path"], items[3]["description"]) == ("anywhere/x.md", "Use on: Mondays")
    assert all(bool(each["problems"]) != each["usable"] for each in items)
    assert done.returncode == 1


def test_it_succeeds_when_all_are_usable_and_prints_no_escape(tmp_path):
    files = {"SKILL.md": '---\ndescription: Helps.\ntools: "\\e[2Jodd"\n---\n'}

    done = check(tmp_path, files, "SKILL.md")

    assert done.returncode == 0
    assert f"ok       skill  {tmp_path.name}" in done.stdout
    assert "grant nothing" in done.stdout
    assert "\x1b" not in done.stdout


def test_a_path_that_does_not_exist_is_an_error(tmp_path):
    done = check(tmp_path, {}, "nowhere")

    assert (done.returncode, done.stderr) == (1, "Error: There is no file or folder nowhere.\n")


def test_a_manifest_is_listed_if_it_is_faulty_or_named_and_so_are_its_servers(tmp_path):
    files = {
        "a/.claude-plugin/marketplace.json": '{"name": "shop", "plugins": [{"name": "a"}]}',
        "a/.claude-plugin/plugin.json": '{"mcpServers": {"inline": {"command": "x"}}}',
        "a/.mcp.json": '{"usual": {"command": "x"}}',
        "b/.claude-plugin/marketplace.json": '{"plugins": [],}',
        "b/.claude-plugin/plugin.json": '{"skills": "./gone"}',
    }

    done = check(tmp_path, files, "a/.claude-plugin/marketplace.json", ".", "--json")

    items = json.loads(done.stdout)["items"]
    assert [(each["kind"], each["name"], each["usable"]) for each in items] == [
        ("marketplace", "shop", True),
        ("server", "inline", True),
        ("server", "usual", True),
        ("marketplace", "b", False),
        ("plugin", "b", False),
    ]
    assert "./gone, which does not exist" in items[-1]["problems"][0]
