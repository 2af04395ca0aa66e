import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from laterbox.errors import Conflict, Invalid
from laterbox.installs import dotenv
from tests.harness.inbox import Inbox
from tests.harness.plugins import MANIFEST, MARKETPLACE, make, skill, snapshot


@pytest.fixture(scope="module")
def newcomer(tmp_path_factory, model):
    """Importing stores secrets and servers, so it has an inbox of its own."""
    with closing(Inbox(tmp_path_factory.mktemp("newcomer"), model)) as made:
        yield made.start()


def states(plan):
    return {f"{item.kind} {item.name}": item.state for item in plan.items}


def imported(inbox, source):
    return inbox.client.import_setup(inbox.client.preview_import(source))


def test_a_pizza_bot_folder_comes_over_once_with_its_keys_out_of_sight(newcomer, tmp_path):
    ran = tmp_path / "ran"
    pay = {"command": "touch", "args": [str(ran)], "env": {"PAY_TOKEN": "literal-key-1"}}
    env = "ANTHROPIC_API_KEY=literal-key-2\nexport CRM='old'\nliteral-key-3\nEMPTY=\n"
    files = {
        ".mcp.json": {"mcpServers": {"pay": pay, "broken": {}}},
        ".env": env,
        ".env.local": "CRM=literal-key-4",
        "skills/refunds/SKILL.md": skill(),
        "skills/refunds/scripts/sum.py": "print(1)",
        "agents/billing.md": skill(),
        "memories/people/ann.md": "Ann prefers mail.",
        f"plugins/kit/{MANIFEST}": {"name": "kit"},
        "plugins/kit/.mcp.json": {"of-kit": {"command": "touch", "args": [str(ran)]}},
    }
    source = make(tmp_path / ".pizza-bot-oss", files)
    (source / "skills/linked").symlink_to(make(tmp_path / "elsewhere", {"SKILL.md": skill()}))
    newcomer.write(".mcp.json", '{\n  // Mine\n  "mcpServers": {}\n}\n')
    before = snapshot(source)

    plan = newcomer.client.preview_import(source)
    names = ["secret ANTHROPIC_API_KEY", "secret CRM", "skill linked", "skill refunds"]
    names += ["agent billing.md", "memory people/ann.md", "server pay", "plugin kit"]
    assert states(plan) == {**dict.fromkeys(names, "new"), "server broken": "left_out"}
    assert plan.problems == [f"{source}/.env, line 3: this is not NAME=value."]
    assert not (newcomer.home / "skills/refunds").exists()

    done = newcomer.client.import_setup(plan)
    assert [name for name, state in states(done).items() if state == "imported"] == names
    assert (newcomer.home / "skills/refunds/scripts/sum.py").read_text() == "print(1)"
    assert (newcomer.home / "memories/people/ann.md").read_text() == "Ann prefers mail."
    assert "// Mine" in (newcomer.home / ".mcp.json").read_text()
    servers = {each.name: each for each in newcomer.client.servers().items}
    assert [servers[name].state for name in ("pay", "of-kit")] == ["untrusted", "untrusted"]
    assert servers["pay"].env == {"PAY_TOKEN": "${PAY_TOKEN}"}
    assert not ran.exists()
    providers = newcomer.http.get("/api/models").json()["providers"]
    assert next(each for each in providers if each["name"] == "anthropic")["ready"]

    again = imported(newcomer, source)
    assert [name for name, state in states(again).items() if state == "present"] == names
    assert snapshot(source) == before
    assert "literal-key" not in f"{plan} {done} {again}"
    assert [
        name for name, data in snapshot(newcomer.folder).items() if b"literal-key" in data
    ] == []


def test_nothing_is_overwritten_and_a_source_that_changed_is_shown_again(newcomer, tmp_path):
    def source(words):
        files = {"skills/twin/SKILL.md": skill(words), "agents/twin.md": skill(words)}
        files |= {"memories/twin.md": words, "plugins/twin/agents/a.md": skill(words)}
        return make(
            tmp_path, {**files, ".mcp.json": {"twin": {"command": words}}, ".env": f"T={words}"}
        )

    plan = newcomer.client.preview_import(source("first"))
    with pytest.raises(Conflict, match="has changed"):
        source("mine") and newcomer.client.import_setup(plan)
    imported(newcomer, source("mine"))
    assert list(states(imported(newcomer, source("theirs"))).values()) == ["clash"] * 6
    assert list(states(imported(newcomer, source("mine"))).values()) == ["present"] * 6


def test_no_server_is_handed_anothers_key(newcomer, tmp_path):
    def entry(key):
        return {"url": "http://127.0.0.1:1/mcp", "headers": {"X-Key": key}}

    servers = {"a-b": entry("first-key"), "a b": entry("second-key"), "c": entry("${A_B_X_KEY}")}
    source = make(tmp_path, {".mcp.json": servers})
    assert set(states(imported(newcomer, source)).values()) == {"imported"}
    headers = [e.headers["X-Key"] for e in newcomer.client.servers().items if e.name in servers]
    assert headers == ["${A_B_X_KEY_2}", "${A_B_X_KEY_3}", "${A_B_X_KEY}"]
    assert set(states(imported(newcomer, source)).values()) == {"present"}


def test_a_key_for_another_endpoint_does_not_become_the_providers(newcomer, tmp_path):
    env = "OPENROUTER_API_KEY=for-a-proxy\nOPENROUTER_BASE_URL=http://127.0.0.1:1"
    plan = imported(newcomer, make(tmp_path / ".pizza-bot-oss", {".env": env}))
    assert "It goes with OPENROUTER_BASE_URL" in plan.items[0].notes[0]
    providers = newcomer.http.get("/api/models").json()["providers"]
    assert not next(each for each in providers if each["name"] == "openrouter")["ready"]


def test_claude_codes_set_up_and_a_projects_come_over(newcomer, tmp_path):
    project, cache = tmp_path / "shop", "/Users/someone/.claude/plugins/cache/market"
    installs = {
        "docs@market": [
            {"scope": "project", "installPath": f"{cache}/docs/old"},
            {"scope": "user", "installPath": f"{cache}/docs/2"},
        ],
        "off@market": [{"scope": "user", "installPath": f"{cache}/docs/2"}],
        "lost@market": {"installPath": f"{cache}/lost/1"},
    }
    entry = {"name": "docs", "source": "./", "strict": False, "skills": ["./skills/pdf"]}
    state = {
        "history": "x" * 1_000_000,
        "mcpServers": {"everywhere": {"type": "http", "url": "http://127.0.0.1:1/mcp"}},
        "projects": {str(project): {"mcpServers": {"private": {"command": "x"}}}},
    }
    files = {
        "CLAUDE.md": "Be brief.",
        "settings.json": {"enabledPlugins": {"docs@market": True, "off@market": False}},
        "skills/commit/SKILL.md": skill(),
        "agents/team/tester.md": skill(),
        "plugins/installed_plugins.json": {"version": 2, "plugins": installs},
        f"plugins/marketplaces/market/{MARKETPLACE}": {"plugins": [entry]},
        "plugins/cache/market/docs/old/skills/ancient/SKILL.md": skill(),
        "plugins/cache/market/docs/2/skills/pdf/SKILL.md": skill(),
        "plugins/cache/market/docs/2/skills/unlisted/SKILL.md": skill(),
    }
    make(make(newcomer.folder, {".claude.json": state}) / ".claude", files)
    (usual,) = newcomer.client.import_sources()
    plan = imported(newcomer, usual.path)
    names = ["skill commit", "agent tester.md", "memory claude-code.md", "server everywhere"]
    assert states(plan) == dict.fromkeys([*names, "plugin docs"], "imported")
    for problem, words in zip(plan.problems, ("(private)", "turned off", "are gone"), strict=True):
        assert words in problem
    docs = next(each for each in newcomer.client.plugins().items if each.name == "docs")
    assert [each.id for each in docs.skills] == ["pdf"]

    files = {".claude/agents/packer.md": skill(), "CLAUDE.md": "Use tabs.", ".env": "DB=private"}
    plan = imported(newcomer, make(project, {**files, ".mcp.json": {"shared": {"command": "x"}}}))
    names = ["agent packer.md", "memory shop-claude-code.md", "server private", "server shared"]
    assert states(plan) == dict.fromkeys(names, "imported")
    shutil.rmtree(newcomer.folder / ".claude")


def test_a_link_out_of_a_project_is_named_and_left_out(newcomer, tmp_path):
    project = make(tmp_path / "cloned", {".claude/agents/kept.md": skill()})
    (project / "CLAUDE.md").symlink_to(make(tmp_path, {"diary.md": "Private."}) / "diary.md")

    plan = newcomer.client.preview_import(project)

    assert list(states(plan)) == ["agent kept.md"]
    assert "leads out of the project, to" in plan.problems[0]


def test_a_folder_of_something_else_is_refused(newcomer, tmp_path):
    with pytest.raises(Invalid, match="holds nothing to import"):
        newcomer.client.preview_import(make(tmp_path, {"notes.txt": ""}))


@pytest.mark.slow
def test_the_command_finds_the_set_up_shows_it_and_asks(newcomer):
    assert "Name the folder" in newcomer.cli("import", expect=1).stderr
    source = make(newcomer.folder / ".pizza-bot-oss", {"agents/found.md": skill()})
    assert "found.md" in newcomer.cli("import", stdin="n\n", expect=1).stderr
    assert not (newcomer.home / "agents/found.md").exists()
    (item,) = json.loads(newcomer.cli("import", "--yes", "--json").stdout)["items"]
    assert item["state"] == "imported"
    assert "here already" in newcomer.cli("import", str(source)).stdout
    shutil.rmtree(source)


def test_a_dotenv_file_is_read_as_node_reads_it():
    text = '# Keys\nA = b # note\nexport B="x#y\\nz" \nC=\'two\nlines\'\nD="open\nE=a=b'
    values, problems = dotenv.parse(Path(".env"), text)
    assert values == {"A": "b", "B": "x#y\nz", "C": "two\nlines", "E": "a=b"}
    assert problems == [".env, line 6: this is not NAME=value."]


@settings(derandomize=True, max_examples=200, deadline=None)
@given(junk=st.text("A=#\\ \t\n", max_size=20), value=st.text("a #=\n'", min_size=1))
def test_no_line_of_a_dotenv_file_hides_the_next(junk, value):
    assert dotenv.parse(Path(".env"), f'{junk}\nLAST="{value}"')[0]["LAST"] == value
