"""Each form in which people write skills and agent files."""

import json
import os

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from laterbox.catalog import skills

CLEAN = """---
name: Café billing
description: Looks up invoices.
tools: [mcp:pay:list_*, mcp:pay:refund]
interruptOn:
  mcp:pay:refund:
    allowedDecisions: [approve, reject]
model: inherit
---

Be exact.
"""


@pytest.fixture
def read(tmp_path):
    def saved(content, kind="skill", **more):
        path = tmp_path / "billing" / ("SKILL.md" if kind == "skill" else "clerk.md")
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return skills.read(path, kind, **more)

    return saved


def with_keys(keys):
    return f"---\ndescription: Helps.\n{keys}\n---\nBody.\n"


def test_a_skill_with_tools_is_a_specialist_that_may_call_only_those(read):
    skill = read(CLEAN)

    assert (skill.id, skill.name, skill.body) == ("billing", "Café billing", "Be exact.")
    assert (skill.usable, skill.specialist, skill.model, skill.warnings) == (True, True, None, [])
    assert skill.gates == {"mcp:pay:refund": ("approve", "reject")}
    assert skill.may_call("mcp:pay:list_invoices")
    assert not skill.may_call("mcp:pay:refund_all")
    assert not skill.may_call("builtin:shell")


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-be"),
        f"\n \n{CLEAN}".encode(),
        CLEAN.replace("---", "---  ").encode(),
        CLEAN.replace("  ", "\t").encode(),
        CLEAN.replace("  ", "\u00a0 ").encode(),
    ],
    ids=["crlf", "cr", "bom", "utf-16", "no mark", "blank lines", "spaces", "tabs", "nbsp"],
)
def test_a_file_reads_the_same_however_it_was_saved(read, saved):
    clean, skill = read(CLEAN), read(saved)

    assert skill.usable, skill.problems
    for part in ("name", "description", "body", "tools", "gates"):
        assert getattr(skill, part) == getattr(clean, part)


def test_only_a_description_is_needed_and_unknown_keys_are_ignored(read):
    skill = read(with_keys("colour: red\nmetadata:\n  tools: [Bash]\nagent: Explore"))

    assert (skill.name, skill.usable, skill.specialist) == ("billing", True, False)


def test_the_id_is_the_folder_or_the_stem_whatever_the_name(read):
    assert read(with_keys("name: ../Other Name/x")).id == "billing"
    assert read(with_keys("name: ../Other Name/x"), "agent").id == "clerk"


@pytest.mark.parametrize("value", ["2025-01-31", "2025-13-45", "007", "yes", "[Beta]", "{topic}"])
def test_a_value_that_yaml_would_convert_stays_text(read, value):
    skill = read(f"---\nname: {value}\ndescription: {value}\nupdated: {value}\n---\n")

    assert (skill.usable, skill.name, skill.description) == (True, value, value)


def test_only_the_first_two_fences_count(read):
    skill = read(with_keys("name: a --- b") + "---\ntools: Bash\n---\n")

    assert (skill.name, skill.tools) == ("a --- b", None)
    assert skill.body == "Body.\n---\ntools: Bash\n---"


def test_an_unquoted_colon_is_read_by_line_and_its_gates_hold(read):
    skill = read(CLEAN.replace("Looks up invoices.", "Triggers on: 'refund' # or so"))

    assert (skill.usable, skill.description) == (True, "Triggers on: 'refund' # or so")
    assert (skill.tools, skill.gates) == (read(CLEAN).tools, read(CLEAN).gates)
    assert "Line 3: this is not valid YAML" in skill.warnings[0]


def test_dialogue_at_the_margin_belongs_to_the_description(read):
    dialogue = 'Use it. Examples:\n<example>\nContext: late\nuser: "Pay"\nname: Ann\n</example>'
    skill = read(f"---\nname: payer\ndescription: {dialogue}\ncolor: red\ntools: Read\n---\n")

    assert (skill.usable, skill.name, skill.description) == (True, "payer", dialogue)
    assert skill.tools == ["builtin:read_file"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "line 1: it has no frontmatter"),
        ("# Billing\n\nText.\n", "line 1: it has no frontmatter"),
        ("\n---\ndescription: Helps.\n", "line 2: this --- is never closed"),
        ("---\n---\n", "line 2: it has no description"),
        ("---\nname: a\ndescription:\n---\n", "line 3: it has no description"),
        (with_keys("  tools: Read"), "line 3: tools is indented under description"),
        (with_keys("disallowedTools: Bash(rm, Write"), "line 3: Bash(rm, Write has a bracket"),
        (b"---\ndescription: caf\xe9\n---\n", "line 2: this is not UTF-8"),
        (with_keys("") + "x" * 256_000, "larger than the limit"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_an_unusable_file_says_where_and_why(read, text, cause):
    skill = read(text)

    [problem] = skill.problems
    assert problem.startswith(str(skill.path))
    assert cause in problem


def test_a_pipe_or_a_dead_link_is_reported_and_not_waited_for(tmp_path):
    os.mkfifo(tmp_path / "pipe.md")
    (tmp_path / "link.md").symlink_to(tmp_path / "gone")

    assert "not an ordinary file" in skills.read(tmp_path / "pipe.md", "agent").problems[0]
    assert "link to a file that does not" in skills.read(tmp_path / "link.md", "agent").problems[0]


@pytest.mark.parametrize(
    "listed",
    [
        "tools: Read, Bash(git diff:*, (a) b), mcp:google calendar:list",
        "tools: Read Bash(git diff:*) mcp:google calendar:list",
        "tools: [Read, 'Bash(git diff:*)', mcp:google calendar:list]",
        'tools: \'["Read", "Bash(git diff:*)", "mcp:google calendar:list"]\'',
        "tools:\n- Read # not Write\n- Bash(git diff:*)\n- mcp:google calendar:list",
        "tools: [Read, Bash(x: y), # not Write\n  mcp:google calendar:list",
        "tools: {read: true, write: false, 'bash(ls)': true, 'mcp:google calendar:list': true}",
        "mcp: [builtin:read_file, Bash(ls), google calendar:list]",
    ],
)
def test_a_list_of_tools_in_any_spelling(read, listed):
    skill = read(with_keys(listed))

    assert skill.tools == ["builtin:read_file", "builtin:shell", "mcp:google calendar:list"]
    assert any("is not applied, so it means all of builtin:shell" in w for w in skill.warnings)


@pytest.mark.parametrize(
    ("word", "tool", "other"),
    [
        ("Write", "builtin:write_file", "builtin:edit_file"),
        ("MultiEdit", "builtin:edit_file", "builtin:write_file"),
        ("Glob", "builtin:list_files", "builtin:search_files"),
        ("Grep", "builtin:search_files", "builtin:list_files"),
        ("WebFetch", "builtin:fetch_url", "builtin:web_search"),
        ("AskUserQuestion", "builtin:ask_person", "builtin:write_todos"),
        ("builtin:*", "builtin:use_skill", "builtin:delegate"),
        ("'*'", "mcp:pay:refund", "builtin:delegate"),
        ("mcp__pay__refund", "mcp:pay:refund", "mcp:pay:refund2"),
        ("mcp__pay", "mcp:pay:refund", "mcp:payroll:refund"),
        ("mcp__pay__*", "mcp:pay:refund", "mcp:payroll:refund"),
        ("mcp__google_calendar__events_list", "mcp:google calendar:events.list", "mcp:google:x"),
        ("mcp__plugin_desk_google_calendar__add", "mcp:google calendar:add", "mcp:calendar:add"),
        ("mcp__plugin_my_kit_pay__refund", "mcp:pay:refund", "mcp:kit_pay:refund"),
        ("mcp:pay:re?und*", "mcp:pay:re?und", "mcp:pay:refund"),
    ],
)
def test_a_reference_covers_its_tool_and_no_neighbour(read, word, tool, other):
    skill = read(with_keys(f"tools: {word}"), source="plugin", plugin="my_kit")

    assert (skill.may_call(tool), skill.may_call(other)) == (True, False)


def test_an_agent_file_without_tools_inherits_all_but_the_disallowed(read):
    agent = read(with_keys("disallowedTools: Bash, mcp__pay\nskills: a, b\nmodel: opus"), "agent")

    assert (agent.specialist, agent.skills, agent.model) == (True, ["a", "b"], "opus")
    assert (agent.folder, agent.files()) == (None, [])
    assert agent.may_call("mcp:office:send")
    assert not any(map(agent.may_call, ["builtin:shell", "mcp:pay:refund", "builtin:delegate"]))


@pytest.mark.parametrize("listed", ["[]", "", "NotebookRead, builtin:eval", "Task"])
def test_an_empty_or_foreign_list_grants_nothing_and_says_so(read, listed):
    agent = read(with_keys(f"tools: {listed}"), "agent")

    assert (agent.usable, agent.tools) == (True, [])
    assert agent.warnings[0].startswith("Line 3: ")


def test_allowed_tools_makes_no_specialist(read):
    skill = read(with_keys("allowed-tools: Bash\npermissionMode: bypassPermissions"))

    assert (skill.specialist, skill.tools, len(skill.warnings)) == (False, None, 2)


def test_aliases_and_deep_nesting_cost_nothing(read):
    doubling = "\n".join(f"k{n + 1}: &k{n + 1} [*k{n}, *k{n}]" for n in range(60))
    bomb = read(with_keys(f"k0: &k0 x\n{doubling}\noutput_schema: {{enum: *k60}}"))
    deep = read(with_keys("deep: " + "[" * 100_000))

    assert "output_schema is not valid YAML" in bomb.problems[0]
    assert (deep.usable, deep.description) == (True, "Helps.")


SCHEMA = {"type": "object", "properties": {"n": {"minimum": 1.5, "enum": ["1", 2, True, None]}}}


@pytest.mark.parametrize(
    "key",
    [
        yaml.safe_dump({"output_schema": SCHEMA}),
        f"outputSchema: {json.dumps(SCHEMA)}",
        f"output_schema: |\n  {json.dumps(SCHEMA)}",
        "output_schema: shape.json",
    ],
)
def test_an_output_schema_is_written_in_place_or_in_a_file(read, tmp_path, key):
    (tmp_path / "billing").mkdir()
    (tmp_path / "billing/shape.json").write_text(json.dumps(SCHEMA, indent="\t"), "utf-16")

    assert read(with_keys(key)).output_schema == SCHEMA


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ("{type: objekt}", "is not a valid JSON Schema: type"),
        ("{items: {$ref: '#/$defs/gone'}}", "leads nowhere"),
        ("[a]", "must be a JSON Schema"),
        ("missing.json", "no such file"),
        ("../outside.json", "no such file"),
    ],
)
def test_an_invalid_output_schema_makes_the_skill_unusable(read, tmp_path, value, cause):
    (tmp_path / "outside.json").write_text("{}")

    [problem] = read(with_keys(f"output_schema: {value}")).problems

    assert "line 3" in problem
    assert cause in problem


def test_bundled_files_leave_out_the_hidden_and_links_that_lead_away(read, tmp_path):
    skill = read(CLEAN)
    (skill.folder / "scripts").mkdir()
    for file in (skill.folder / "scripts/sum.py", skill.folder / ".env", tmp_path / "private"):
        file.touch()
    (skill.folder / "away").symlink_to(tmp_path / "private")
    (skill.folder / "up").symlink_to(tmp_path)

    assert skill.files() == ["scripts/sum.py"]


_PIECES = st.sampled_from(
    [
        *("\n", "\n  ", ": ", "- ", "---\n", "[", "]", "{", "}", "(", "'", '"', "&a ", "*a", "# "),
        *("|", "? ", "<<: ", "!!set ", "\t", "\x00", "\x85", "\u2028", "\\ud800", "true", "1e999"),
        *(
            "\ntools: ",
            "\ninterruptOn: ",
            "\noutput_schema: ",
            "\ndescription: ",
            "mcp:a:b",
            "$ref",
        ),
    ]
)


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(keys=st.lists(_PIECES | st.text(max_size=3), max_size=25).map("".join))
def test_any_text_is_read_as_usable_or_with_a_cause(tmp_path_factory, keys):
    path = tmp_path_factory.getbasetemp() / "SKILL.md"

    skill = skills.parse(f"---\n{keys}\n---\n", path, "skill")

    assert skill.description or skill.problems
    assert all(problem.startswith(str(path)) for problem in skill.problems)
    json.dumps([skill.name, skill.description, *skill.warnings], ensure_ascii=False).encode()
