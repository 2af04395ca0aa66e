"""Changing a skill through the form leaves the rest of its file alone."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from laterbox.catalog.rewriting import apply, form_of
from laterbox.errors import Invalid
from laterbox.schema.skills import SkillEdit

FILE = """---
# Owned by finance.
name: billing
description: "Refunds, also #1"  # keep it short
color: green

# What it may call:
tools:
  - Bash(git diff:*)
  - NotebookRead
  # Only reads.
  - mcp__pay__list
  - Write
interruptOn:
  mcp__pay__list:
    allowedDecisions: [approve]
  Write: true
license: MIT
---
Be exact.
"""


def test_what_is_sent_unchanged_changes_no_byte():
    assert apply(FILE, SkillEdit(**dict(form_of(FILE)))) == FILE


def test_comments_unknown_keys_spellings_and_decisions_are_kept():
    edit = SkillEdit(
        description="Refunds: all",
        tools=["builtin:shell", "mcp:pay:list", "mcp:pay:refund"],
        ask_first=["mcp:pay:list", "mcp:pay:refund"],
        model="openai:small",
    )

    assert apply(FILE, edit) == (
        "---\n# Owned by finance.\nname: billing\n# keep it short\ndescription: 'Refunds: all'\n"
        "color: green\n\n# What it may call:\n# Only reads.\n"
        "tools:\n  - Bash(git diff:*)\n  - NotebookRead\n  - mcp__pay__list\n  - mcp:pay:refund\n"
        "interruptOn:\n  mcp__pay__list:\n    allowedDecisions:\n      - approve\n"
        "  mcp:pay:refund: true\nlicense: MIT\nmodel: openai:small\n---\nBe exact.\n"
    )


def test_a_file_without_frontmatter_gets_one():
    mended = apply("# Notes\n", SkillEdit(description="Helps."))

    assert mended == "---\ndescription: Helps.\n---\n# Notes\n"


@pytest.mark.parametrize(
    ("keys", "edit"),
    [
        ("{description: a, color: red}", SkillEdit(description="b")),
        ("description: &same a\nname: *same", SkillEdit(description="b")),
        ("description: a\ninterruptOn: [Bash", SkillEdit(ask_first=["Write"])),
    ],
)
def test_a_change_that_would_lose_something_is_refused(keys, edit):
    with pytest.raises(Invalid, match="Change the file's text instead"):
        apply(f"---\n{keys}\n---\n", edit)


_TEXT = st.lists(
    st.sampled_from(
        ["\n", "---", ": ", " #", "'", '"', "\\", "é", "\t", "\x85", "\x07", "x", "null"]
    )
).map(lambda pieces: "".join(pieces).strip())
_TOOLS = st.lists(
    st.sampled_from(["builtin:shell", "mcp:pay:list", "mcp:google calendar:*"]), unique=True
)


@settings(derandomize=True, database=None, deadline=None, max_examples=100)
@given(
    start=st.sampled_from(["", FILE, FILE.replace("green", "not: yaml")]),
    fields=st.fixed_dictionaries(
        {},
        optional={
            "description": _TEXT,
            "instructions": _TEXT,
            "tools": _TOOLS,
            "ask_first": _TOOLS,
        },
    ),
)
def test_what_is_saved_is_what_is_read_back(start, fields):
    text = apply(start, SkillEdit(**fields))

    for name, value in form_of(text):
        wanted = fields.get(name, getattr(form_of(start), name))
        assert sorted(value) == sorted(wanted) if isinstance(value, list) else value == wanted
    assert ("# Owned by finance." in text, "license: MIT" in text) == (bool(start),) * 2
