"""`tools` and `disallowedTools`, in each spelling that people use."""

import re

from laterbox.catalog import references
from laterbox.catalog.frontmatter import Entry, Findings
from laterbox.catalog.yaml_nodes import Node
from laterbox.inbox.lines import one_line

MAX_TOOLS = 1000


def words(value: Node) -> list[str]:
    if value.pairs is not None:
        return [word for key, on in value.pairs if on.flag for word in words(key)]
    if value.items is not None:
        return [word for item in value.items for word in words(item)]
    return [] if value.is_null else references.split(value.text or "")


def granted(entry: Entry, plugin: str | None, findings: Findings) -> list[str]:
    found, foreign = [], []
    for word in _listed(entry, findings):
        short = entry.key == "mcp" and ":" in word and not word.startswith(("mcp:", "builtin:"))
        reference = references.pattern(f"mcp:{word}" if short else word, plugin)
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


def _listed(entry: Entry, findings: Findings) -> list[str]:
    value = entry.value
    if entry.fault:
        # No parser has taken the comments out, and a tool in one is not listed.
        value = Node(entry.line, re.sub(r"(?m)(?:^|\s)#.*", "", value.text or ""))
    listed = list(dict.fromkeys(words(value)))
    if len(listed) > MAX_TOOLS:
        cause = f"{entry.key} lists more than the limit of {MAX_TOOLS:,}. Use mcp:SERVER:*."
        findings.problem(entry.line, cause)
    return listed[:MAX_TOOLS]


def _mind_bracket(entry: Entry, word: str, reference: str, findings: Findings) -> None:
    if "(" in word:
        name = word.partition("(")[0]
        cause = f"the bracket after {name} is not applied, so it means all of {reference}."
        findings.warn(entry.line, cause)
