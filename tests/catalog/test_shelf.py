"""Skills in a running inbox: what is in force, what each reaches, and changing them."""

import json
import re
import shutil
from pathlib import Path

import pytest

from laterbox.catalog import precedence
from laterbox.catalog.mcp_config import Launch, ServerEntry
from laterbox.catalog.plugins import Plugin
from laterbox.errors import Conflict, Invalid, NotFound, TooLarge
from laterbox.schema.skills import NewSkill, SkillChange, SkillDraft
from tests.harness.model import call
from tests.harness.programs import ROOT, until

LOOK_UP = "mcp:office:look_up"
GATED = f"interruptOn:\n  {LOOK_UP}: true"
GUIDE = "laterbox-guide"


@pytest.fixture
def inbox(sqlite_inbox):
    return sqlite_inbox


def put(inbox, name, keys="", description="Helps."):
    inbox.write(name, f"---\ndescription: {description}\n{keys}\n---\nBody.\n")


def listed(inbox, q=None, **more):
    return {each.id: each for each in inbox.client.skills(q, **more).items if each.id != GUIDE}


def effect(inbox, tool):
    return next(each.effect for each in inbox.client.skill_tools() if each.tool == tool)


def test_a_file_is_seen_the_moment_after_it_is_written_changed_or_removed(inbox):
    put(inbox, "skills/a/SKILL.md", description="One.")
    for word in ("Two.", "Six.", "Ten."):
        file = inbox.home / "skills/a/SKILL.md"
        file.write_text(f"---\ndescription: {word}\n---\n")
        assert listed(inbox)["a"].description == word

    put(inbox, "skills/a/deep/inner/SKILL.MD")
    assert list(listed(inbox)) == ["a", "inner"]
    shutil.rmtree(inbox.home / "skills")
    assert listed(inbox) == {}


def test_a_change_to_the_schema_file_alone_is_seen(inbox):
    put(inbox, "skills/a/SKILL.md", "output_schema: shape.json")
    inbox.write("skills/a/shape.json", '{"type": "array"}')
    assert inbox.client.skill("a").output_schema == {"type": "array"}

    (inbox.home / "skills/a/shape.json").write_text('{"type": "arrey"}')

    assert not inbox.client.skill("a").usable


@pytest.mark.slow
def test_open_pages_hear_of_a_change_that_nobody_asked_about(inbox):
    with inbox.http.stream("GET", "/api/events") as stream:
        heard = (line for line in stream.iter_lines() if line.startswith("data:"))
        next(heard)
        for word in ("One.", "Two.", "Six."):
            if word == "Two.":
                shutil.rmtree(inbox.home / "skills")
            put(inbox, "skills/a/SKILL.md", description=word)
            until(lambda: json.loads(next(heard)[5:])["kind"] == "catalog", "the event")


def test_no_file_hides_another_and_none_vanishes(inbox):
    inbox.write("skills/a/ios/SKILL.md", "Broken.")
    put(inbox, "skills/b/ios/SKILL.md")
    put(inbox, "agents/ios.md")
    put(inbox, "skills/loose.md")
    put(inbox, "agents/changelog.md")
    inbox.write("agents/README.md", "About them.")
    (inbox.home / "skills/loop").symlink_to(inbox.home / "skills")
    (inbox.home / "skills/dead").symlink_to(inbox.home / "gone")

    found = listed(inbox)

    assert {name: each.usable for name, each in found.items()} == {
        "a.ios": False,
        "agents.ios": True,
        "changelog": True,
        "ios": True,
    }
    assert "skills/a/ios/SKILL.md, line 1" in found["a.ios"].problems[0]
    assert "has the id ios too" in found["agents.ios"].warnings[0]
    dead, loose = inbox.client.skills().problems
    assert "skills/dead: it is a link" in dead
    assert "skills/loose.md: it is not read" in loose


def test_yours_goes_before_a_plugins_and_that_before_the_bundled(inbox):
    put(inbox, f"plugins/kit/skills/{GUIDE}/SKILL.md")
    put(inbox, f"skills/{GUIDE}/SKILL.md")

    def in_force():
        skill = inbox.client.skill(GUIDE)
        return skill.source, skill.overrides

    assert in_force() == ("user", "plugin")
    inbox.client.delete_skill(GUIDE)
    assert in_force() == ("plugin", "bundled")
    shutil.rmtree(inbox.home / "plugins")
    assert in_force() == ("bundled", None)


def test_only_your_own_readable_override_takes_a_gate_away(inbox):
    assert effect(inbox, LOOK_UP) == "allow"
    put(inbox, "plugins/first/skills/desk/SKILL.md", GATED)
    put(inbox, "plugins/second/skills/desk/SKILL.md")
    assert (len(listed(inbox)), effect(inbox, LOOK_UP)) == (2, "ask")

    shutil.rmtree(inbox.home / "plugins/second")
    inbox.write("skills/desk/SKILL.md", "Broken.")
    assert effect(inbox, LOOK_UP) == "ask"
    put(inbox, "skills/desk/SKILL.md")
    assert effect(inbox, LOOK_UP) == "allow"


def test_of_two_plugins_servers_with_one_name_the_first_is_used_and_the_clash_told():
    def plugin(name, command):
        return Plugin(
            name, Path(name), [], [], {"pay": ServerEntry("pay", Launch(command=command))}, []
        )

    servers, (first, second) = precedence.of_servers([plugin("old", "a"), plugin("new", "b")])

    assert (servers["pay"].plugin, servers["pay"].launch.command, first.problems) == (
        "old",
        "a",
        [],
    )
    assert "the plugin old has another of that name" in second.problems[0]


def test_a_file_that_is_half_saved_keeps_its_gate(inbox):
    put(inbox, "skills/a/SKILL.md", GATED)
    assert effect(inbox, LOOK_UP) == "ask"

    inbox.write("skills/a/SKILL.md", "")

    assert effect(inbox, LOOK_UP) == "ask"


def test_a_gate_on_a_tool_that_its_server_lacks_makes_the_skill_unusable(inbox):
    put(inbox, "skills/typo/SKILL.md", "interruptOn:\n  mcp:office:lookup: true")
    put(inbox, "skills/away/SKILL.md", "tools: mcp:pay:list, mcp:office:sned\nmodel: opus")

    found = listed(inbox, only="not_ready")

    assert (found["typo"].usable, found["away"].usable) == (False, True)
    assert "line 4: interruptOn names mcp:office:lookup, but" in found["typo"].problems[0]
    assert effect(inbox, LOOK_UP) == "ask"
    assert found["away"].problems == ['The server "pay" is not set up. Add it under Tool servers.']
    assert "mcp:office:sned grants nothing" in found["away"].warnings[0]
    assert "runs on the thread's model" in found["away"].warnings[1]


def test_reach_follows_the_policy_for_that_specialist(inbox):
    tools = f"tools: {LOOK_UP}, mcp:office:send, mcp:office:drop_*, mcp:office:refuse\n{GATED}"
    put(inbox, "agents/clerk.md", tools)
    put(inbox, "agents/other.md", tools)
    inbox.write(
        "policy.toml",
        """rule = [
            {effect = "deny", tool = "mcp:office:refuse", match = {why = "x"}},
            {effect = "allow", tool = "mcp:office:send", skill = "clerk"},
            {effect = "deny", tool = "mcp:office:drop_table", skill = "clerk"},
        ]""",
    )

    clerk = inbox.client.skill("clerk")

    assert [(each.tool.split(":")[2], each.effect, each.depends) for each in clerk.tools] == [
        ("drop_table", "deny", False),
        ("look_up", "ask", False),
        ("refuse", "allow", True),
        ("send", "allow", False),
    ]
    assert clerk.tools[3].rule == "policy.toml rule 2 (allow mcp:office:send)"
    counts = {
        name: [(r.server, r.unasked, r.asking, r.denied, r.risk) for r in each.reach]
        for name, each in listed(inbox).items()
    }
    assert counts == {
        "clerk": [("office", 2, 1, 1, "consequential")],
        "other": [("office", 1, 3, 0, "destructive")],
    }


def test_the_list_is_searched_by_name_first_and_paged(inbox):
    put(inbox, "skills/a/SKILL.md", description="Refunds tickets.")
    put(inbox, "skills/b/SKILL.md", "name: Team/Refund desk\ntools: Read")
    put(inbox, "skills/c/SKILL.md")

    first = inbox.client.skills("REFUND", limit=1)
    second = inbox.client.skills("REFUND", limit=1, cursor=first.next_cursor)

    assert (first.total, first.items[0].id, second.items[0].id) == (2, "b", "a")
    assert second.next_cursor is None
    assert list(listed(inbox, only="specialists")) == ["b"]
    assert inbox.client.skill("team/refund desk").id == "b"


def test_a_new_skill_is_written_under_its_id_and_gets_a_ledger_line(inbox):
    fields = {"name": "../x", "description": "Helps.", "tools": [LOOK_UP], "ask_first": [LOOK_UP]}
    previewed = inbox.client.preview_skill(SkillDraft(**fields))
    assert (previewed.tools[0].effect, listed(inbox)) == ("ask", {})

    made = inbox.client.create_skill(NewSkill(id="desk", **fields))

    assert (inbox.home / "skills/desk/SKILL.md").read_text() == made.text == previewed.text
    line = inbox.client.ledger()[-1]
    assert (line.decision, line.actor, line.detail["tools"]) == ("save_skill", "owner", [LOOK_UP])
    assert inbox.client.create_skill(NewSkill(id="desk", **fields)).version == made.version
    with pytest.raises(Conflict, match="has the id desk"):
        inbox.client.create_skill(NewSkill(id="desk", kind="agent", description="Other."))


@pytest.mark.parametrize(
    ("fields", "error", "cause"),
    [
        ({"id": "../up"}, Invalid, "cannot be an id"),
        ({"id": "skill", "kind": "agent"}, Invalid, "Choose another id"),
        ({"description": " "}, Invalid, "no description"),
        ({"ask_first": ["mcp:office:sned"]}, Invalid, "has no such tool"),
        ({"instructions": "x" * 256_000}, TooLarge, "limit"),
    ],
    ids=["path", "not an agent", "description", "gate", "size"],
)
def test_what_could_not_be_used_is_not_saved(inbox, fields, error, cause):
    with pytest.raises(error, match=cause):
        inbox.client.create_skill(NewSkill(**{"id": "a", "description": "Helps."} | fields))

    assert listed(inbox) == {}


def test_half_of_an_escape_pair_is_refused(inbox):
    body = json.dumps({"text": "---\ndescription: \ud800\n---\n"})

    reply = inbox.http.post(
        "/api/skills/preview", content=body, headers={"Content-Type": "application/json"}
    )

    assert reply.status_code == 422


def test_a_file_that_changed_meanwhile_is_neither_overwritten_nor_deleted(inbox):
    put(inbox, "agents/clerk.md")
    shown = inbox.client.skill("clerk").version
    put(inbox, "agents/clerk.md", description="Changed by hand.")

    saving = inbox.http.patch("/api/skills/clerk", json={"version": shown, "name": "Mine"})
    deleting = inbox.http.delete("/api/skills/clerk", params={"version": shown})

    assert (saving.status_code, deleting.status_code) == (409, 409)
    assert inbox.client.skill("clerk").name == "clerk"


def test_editing_a_plugins_skill_makes_an_override_with_its_files(inbox):
    put(inbox, "plugins/kit/skills/desk/SKILL.md", description="Runs ${CLAUDE_PLUGIN_ROOT}/x")
    inbox.write("plugins/kit/skills/desk/scripts/sum.py", "print(1)")
    original = inbox.client.skill("kit:desk")
    with pytest.raises(Conflict, match="comes with the plugin kit"):
        inbox.client.delete_skill("desk")

    mine = inbox.client.change_skill("desk", SkillChange(version=original.version, name="Mine"))

    assert (mine.source, mine.overrides, mine.files) == ("user", "plugin", ["scripts/sum.py"])
    assert mine.description == f"Runs {inbox.home}/plugins/kit/x"
    assert Path(original.path).read_text() == original.text
    inbox.client.delete_skill("desk")
    assert inbox.client.skill("desk") == original


def test_deleting_spares_other_skills_and_the_far_end_of_a_link(inbox, tmp_path):
    put(inbox, "skills/outer/SKILL.md")
    put(inbox, "skills/outer/inner/SKILL.md")
    for link, folder in (("linked", "one"), ("many", "all/some")):
        shutil.copytree(inbox.home / "skills/outer/inner", tmp_path / folder)
        (inbox.home / "skills" / link).symlink_to(tmp_path / folder.split("/")[0])

    inbox.client.delete_skill("outer")
    inbox.client.delete_skill("linked")
    with pytest.raises(Conflict, match="a link to another folder"):
        inbox.client.delete_skill("some")

    assert list(listed(inbox)) == ["inner", "some"]
    assert (tmp_path / "one/SKILL.md").exists()
    with pytest.raises(NotFound):
        inbox.client.skill("outer")


def test_the_guide_holds_the_manual_even_once_it_is_overridden(inbox):
    pages = {page.name for page in (ROOT / "docs").glob("*.md")}
    guide = inbox.client.skill(GUIDE)
    assert (guide.ready, guide.specialist, guide.warnings) == (True, False, [])
    assert set(re.findall(r"`([\w-]+\.md)`", guide.text)) == pages <= set(guide.files)

    mine = inbox.client.change_skill(GUIDE, SkillChange(instructions="Answer in French."))

    assert (mine.source, mine.files) == ("user", guide.files)
    assert len(list(Path(mine.path).parent.iterdir())) == 1


def test_the_model_reads_the_manual_through_the_guide(inbox):
    page = call("read_file", path=f"skills/{GUIDE}/skills.md")

    thread_id, prompt = inbox.run(call("use_skill", name=GUIDE), page, "Like so.")

    inbox.reaches(thread_id, "done")
    guide, manual = inbox.model.results(prompt)
    assert "specialists.md" in guide
    assert "# Skills and agent files" in manual


@pytest.mark.slow
def test_skills_from_the_command_line(inbox):
    add = ("skills", "add", "desk", "--description", "Helps.", "--instructions", "-")
    added = inbox.cli(*add, "--tool", LOOK_UP, "--tool", "mcp:office:send", stdin="Be kind.")
    assert "runs unasked" in added.stdout
    assert "office: 1 unasked, 1 asking" in inbox.cli("skills").stdout

    edited = inbox.cli("skills", "edit", "desk", "--ask-first", LOOK_UP, "--json")
    assert json.loads(edited.stdout)["form"]["ask_first"] == [LOOK_UP]
    file = inbox.home / "skills/desk/SKILL.md"
    assert inbox.cli("skills", "show", "desk", "--text").stdout == file.read_text()
    assert file.read_text().endswith("Be kind.\n")

    inbox.cli("skills", "delete", "desk", stdin="n\n", expect=1)
    inbox.cli("skills", "delete", "desk", "--yes")
    assert json.loads(inbox.cli("skills", "list", "desk", "--json").stdout)["items"] == []
