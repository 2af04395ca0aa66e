"""`tools` and `disallowedTools`, in each spelling that people use."""

import re
from collections.abc import Sequence
from dataclasses import replace

from laterbox.catalog import references
from laterbox.catalog.frontmatter import Entry, Findings, plain
from laterbox.catalog.yaml_nodes import Node
from laterbox.inbox.lines import one_line
from laterbox.schema.skills import MAX_TOOLS

_INDENTED = re.compile(r"^[ \t]+(tools|disallowedTools):", re.MULTILINE)
_WITHOUT_PREFIX = re.compile(r"(?:^|,) *(?!mcp:|builtin:)(?=\w[\w .-]{0,100}:)")


def entry_in(entries: Sequence[Entry]) -> Entry | None:
    """`mcp` is an old name for `tools`, unless it holds another program's server entries."""
    named = [each for each in entries if plain(each.key) == "tools"]
    old = [each for each in entries if each.key == "mcp" and each.value.pairs is None]
    return next(reversed(named or old), None)


def mind_indentation(entries: Sequence[Entry], findings: Findings) -> None:
    """Read by line, a list that has slipped under another key would be taken for its text."""
    for entry in entries:
        if entry.fault and (found := _INDENTED.search(entry.source)):
            line = entry.line + entry.source.count("\n", 0, found.start())
            findings.problem(
                line, f"{found[1]} is indented under {entry.key}. Start it at the margin."
            )


def words(value: Node) -> list[str]:
    if value.pairs is not None:
        return [word for key, on in value.pairs if on.flag for word in words(key)]
    if value.items is not None:
        return [word for item in value.items for word in words(item)]
    return [] if value.is_null else references.split(value.text or "")


def granted(entry: Entry, plugin: str | None, findings: Findings) -> list[str]:
    found, foreign = [], []
    for word in _listed(entry, findings):
        reference = references.pattern(word, plugin)
        if reference is None:
            foreign.append(word)
        elif reference == references.DELEGATE:
            findings.warn(entry.line, f"{word} is left out, because a specialist cannot delegate.")
        else:
            found.append(reference)
            _mind_bracket(entry, word, reference, findings)
    if foreign:
        names = one_line(", ".join(foreign), 300)
        findings.warn(entry.line, f"these are not tools of Laterbox, and grant nothing: {names}.")
    elif not found:
        findings.warn(entry.line, f"{entry.key} is empty, so it can call nothing.")
    return list(dict.fromkeys(found))


def withheld(entry: Entry, plugin: str | None, findings: Findings) -> list[str]:
    found = []
    for word in _listed(entry, findings):
        if reference := references.pattern(word, plugin):
            found.append(reference)
            _mind_bracket(entry, word, reference, findings)
        else:
            cause = f"{one_line(word, 80)} is not a tool of Laterbox, so nothing is withheld."
            findings.warn(entry.line, cause)
    return found


def written(entry: Entry) -> list[str]:
    value = entry.value
    if entry.fault:
        # No parser has taken the comments out, and a tool in one is not listed.
        value = Node(entry.line, re.sub(r"(?m)(?:^|\s)#.*", "", value.text or ""))
    return list(dict.fromkeys(words(_prefixed(value) if entry.key == "mcp" else value)))


def _prefixed(value: Node) -> Node:
    """Under the old key, `pay:refund` is short for `mcp:pay:refund`."""
    if value.items is not None:
        return replace(value, items=[_prefixed(item) for item in value.items])
    return replace(value, text=value.text and _WITHOUT_PREFIX.sub(r"\g<0>mcp:", value.text))


def _listed(entry: Entry, findings: Findings) -> list[str]:
    listed = written(entry)
    if len(listed) > MAX_TOOLS:
        cause = f"{entry.key} lists more than the limit of {MAX_TOOLS:,}. Use mcp:SERVER:*."
        findings.problem(entry.line, cause)
    return listed[:MAX_TOOLS]


def _mind_bracket(entry: Entry, word: str, reference: str, findings: Findings) -> None:
    if word.count("(") > word.count(")"):
        findings.problem(entry.line, f"{one_line(word, 80)} has a bracket that is never closed.")
    elif "(" in word:
        name = word.partition("(")[0]
        cause = f"the bracket after {name} is not applied, so it means all of {reference}."
        findings.warn(entry.line, cause)
