"""No mistake in `interruptOn` removes a gate."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from laterbox.catalog import skills
from laterbox.catalog.shelf import Shelf

REFUND = "mcp:pay:refund"
EVERY = ("approve", "edit", "reject", "respond")
GATE = "interruptOn:\n  mcp:pay:refund:\n    allowedDecisions: [approve, reject]"


def skill(keys, name="billing"):
    text = f"---\ndescription: Helps.\n{keys}\n---\n"
    return skills.parse(text, Path(name, "SKILL.md"), "skill")


def gate_on(tool, *installed):
    return Shelf({each.id: each for each in installed}).gate_on(tool)


@pytest.mark.parametrize(
    ("keys", "allowed"),
    [
        ("interruptOn: {mcp:pay:refund: true}", EVERY),
        ("interruptOn:\n  mcp__pay__refund: {description: Money moves.}", EVERY),
        ("interruptOn:\n  mcp:pay:*: true\n  mcp:pay:refund: false", EVERY),
        (f"{GATE}\ninterruptOn: {{}}", ("approve", "reject")),
        ("x: &x {allowedDecisions: [edit]}\ninterruptOn:\n  mcp:pay:refund: {<<: *x}", ("edit",)),
    ],
)
def test_a_gate_in_each_form(keys, allowed):
    assert skill(keys).problems == []
    assert gate_on(REFUND, skill(keys)) == ("billing", allowed)
    assert gate_on("mcp:office:refund", skill(keys)) is None


@pytest.mark.parametrize("keys", ["interruptOn:", "interruptOn: {mcp:pay:refund: false}"])
def test_false_and_nothing_gate_nothing(keys):
    assert skill(keys).usable
    assert gate_on(REFUND, skill(keys)) is None


def test_a_misspelt_decision_makes_the_skill_unusable_and_the_gate_stays():
    misspelt = skill(GATE.replace("approve, reject", "aprove"))

    assert misspelt.problems == [
        'billing/SKILL.md, line 5: "aprove" is not a decision. '
        "Use approve, edit, reject or respond."
    ]
    assert gate_on(REFUND, misspelt) == ("billing", ("approve", "reject"))


@pytest.mark.parametrize(
    ("keys", "line"),
    [
        (GATE.replace("interruptOn", "interuptOn"), 4),
        (GATE.replace("interruptOn", "interrupt_on"), 4),
        (GATE.replace("interruptOn:", "interruptOn"), 4),
        (GATE.replace("allowedDecisions", "alowedDecisions"), 6),
        (GATE.replace("]", ""), 7),
        (GATE.replace("\n  mcp", "\nmcp"), 5),
        (GATE.replace(REFUND, "refund"), 5),
        ("metadata:\n  interruptOn:\n    mcp:pay:refund: true", 5),
        ("interruptOn: [mcp:pay:refund]", 4),
    ],
)
def test_a_gate_that_cannot_be_read_gates_what_it_names_and_all_listed_tools(keys, line):
    broken = skill(f"tools: mcp:pay:list_*\n{keys}")

    assert f"line {line}:" in broken.problems[0]
    assert gate_on(REFUND, broken)
    assert gate_on("mcp:pay:list_invoices", broken)
    assert gate_on("mcp:office:send", broken) is None


@pytest.mark.parametrize("value", ["maybe", "", "{allowedDecisions: []}", "[approve]"])
def test_a_value_that_is_not_understood_still_gates(value):
    broken = skill(f"interruptOn:\n  {REFUND}: {value}")

    assert not broken.usable
    assert "reject" in gate_on(REFUND, broken)[1]


@pytest.mark.parametrize(
    "saved",
    [
        f"---\ndescription: caf\xe9\n{GATE}\n---\n".encode("latin-1"),
        f"---\ndescription: a\n{GATE}\n---\n{'x' * 256_000}".encode(),
        f"---\ndescription: a\n{GATE}\nBody.".encode(),
        f"description: a\n{GATE}\n---\n".encode(),
    ],
    ids=["not UTF-8", "too large", "never closed", "never opened"],
)
def test_a_file_that_cannot_be_used_at_all_keeps_its_gates(tmp_path, saved):
    (tmp_path / "clerk.md").write_bytes(saved)

    broken = skills.read(tmp_path / "clerk.md", "agent")

    assert not broken.usable
    assert gate_on(REFUND, broken)


def test_several_gates_allow_only_what_all_of_them_do():
    def allowing(decisions):
        return skill(f"interruptOn:\n  mcp:pay:*: {{allowedDecisions: [{decisions}]}}", decisions)

    assert gate_on(REFUND, allowing("approve, edit, respond"), skill(GATE))[1] == ("approve",)
    assert gate_on(REFUND, allowing("edit"), skill(GATE))[1] == ("reject",)


@settings(derandomize=True, database=None, deadline=None, max_examples=400)
@given(
    at=st.integers(0, len(GATE) - 1),
    dropped=st.integers(0, 1),
    typed=st.sampled_from(["", *"xO_-:,.'\"[]{}&*!|>% \t\n"]),
)
def test_no_slip_of_one_key_outside_the_tools_name_removes_a_gate(at, dropped, typed):
    start = GATE.index(REFUND)
    # A slip in the name itself is found when its server lists no such tool.
    at = 0 if start <= at <= start + len(REFUND) else at

    slipped = skill(f"tools: [{REFUND}]\n{GATE[:at]}{typed}{GATE[at + dropped :]}")

    assert gate_on(REFUND, slipped)
