"""Changing one value in JSON as people write it, and leaving every other character alone.

The parsers keep no positions, hence this scanner. It is given only text that they have accepted.
"""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import cast

from pydantic import JsonValue

_COMMENT = r"//[^\n\u2028\u2029]*|/\*.*?\*/"
_TOKEN = re.compile(
    rf"""[\s\ufeff]+|{_COMMENT}|("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[][{{}}:,]|[^][{{}}:,\s/]+)""",
    re.DOTALL,
)
_REST_OF_LINE = re.compile(r"(?:[ \t]|//[^\n\u2028\u2029]*|/\*(?:(?!\*/)[^\n])*\*/)*(?=\n)")


@dataclass
class _Node:
    start: int
    end: int
    value: JsonValue
    members: list["_Member"] = field(default_factory=list)

    def member(self, key: str) -> "_Member | None":
        """Of a repeated key the last counts, as it does for the parsers."""
        return next((each for each in reversed(self.members) if each.key == key), None)


@dataclass
class _Member:
    key: str
    start: int
    node: _Node
    comma: int | None


def read(text: str) -> JsonValue:
    return _find(text, []).value


def put(text: str, keys: Sequence[str], value: JsonValue) -> str:
    """Set a member of an object that exists. Parts of the value that are the same are untouched."""
    parent = _find(text, keys[:-1])
    member = parent.member(keys[-1])
    if member is None:
        return _append(text, parent, keys[-1], value)
    old = member.node.value
    if _same(old, value):
        return text
    if not (isinstance(old, dict) and isinstance(value, dict)):
        written = _written(text, value, _indent_before(text, member.start))
        return text[: member.node.start] + written + text[member.node.end :]
    for key, each in value.items():
        if key not in old or not _same(old[key], each):
            text = put(text, [*keys, key], each)
    for key in old.keys() - value.keys():
        text = remove(text, [*keys, key])
    return text


def add_item(text: str, keys: Sequence[str], value: JsonValue) -> str:
    """Append to an array that exists."""
    return _append(text, _find(text, keys), None, value)


def remove_item(text: str, keys: Sequence[str], index: int) -> str:
    parent = _find(text, keys)
    return _without(text, parent, parent.members[index])


def close_up(text: str, keys: Sequence[str]) -> str:
    """Write an object or array that holds only white space as `{}` or `[]`."""
    node = _find(text, keys)
    if text[node.start + 1 : node.end - 1].strip():
        return text
    return text[: node.start + 1] + text[node.end - 1 :]


def remove(text: str, keys: Sequence[str]) -> str:
    while member := (parent := _find(text, keys[:-1])).member(keys[-1]):
        text = _without(text, parent, member)
    return text


def _same(one: JsonValue, other: JsonValue) -> bool:
    """To Python, true equals 1."""
    return json.dumps(one, sort_keys=True) == json.dumps(other, sort_keys=True)


def _append(text: str, parent: _Node, key: str | None, value: JsonValue) -> str:
    label = "" if key is None else f"{_written(text, key, None)}: "
    if not parent.members:
        outer = _indent_of_line(text, parent.start)
        indent = outer + _step(text)
        kept = text[: parent.end - 1].rstrip()
        added = label + _written(text, value, indent)
        return f"{kept}\n{indent}{added}\n{outer}{text[parent.end - 1 :]}"
    last = parent.members[-1]
    own_line = _indent_before(text, last.start)
    added = label + _written(text, value, own_line)
    end = last.node.end if last.comma is None else last.comma + 1
    # A comment at the end of the line is about the member before it, and stays beside that.
    rest = None if own_line is None else _REST_OF_LINE.match(text, end)
    place = rest.end() if rest else end
    gap = " " if own_line is None else f"\n{own_line}"
    between, after = (",", "") if last.comma is None else ("", ",")
    return text[:end] + between + text[end:place] + gap + added + after + text[place:]


def _without(text: str, parent: _Node, member: _Member) -> str:
    before, after = text[: member.start], text[member.node.end :]
    if member.comma is not None:
        after = text[member.node.end : member.comma] + text[member.comma + 1 :]
    if _indent_before(text, member.start) is None:
        before = before.rstrip(" \t")
    elif after.lstrip(" \t").startswith("\n"):
        before, after = before.rstrip(" \t"), after.lstrip(" \t")[1:]
    else:
        after = after.lstrip(" \t")
    if member.comma is None and len(parent.members) > 1 and (comma := parent.members[-2].comma):
        before = before[:comma] + before[comma + 1 :]
    return before + after


def _written(text: str, value: JsonValue, indent: str | None) -> str:
    """On one line where its neighbours share one, and otherwise indented as they are."""
    step = None if indent is None else _step(text)
    written = json.dumps(value, ensure_ascii=False, indent=step).replace("\n", f"\n{indent}")
    # JSON allows these two in a string, and the parser of commented JSON takes them for line ends.
    return written.replace("\u2028", r"\u2028").replace("\u2029", r"\u2029")


def _step(text: str) -> str:
    found = re.search(r"^([ \t]+)[\"'\w]", text, re.MULTILINE)
    return found[1] if found else "  "


def _indent_of_line(text: str, position: int) -> str:
    line = text[text.rfind("\n", 0, position) + 1 : position]
    return line[: len(line) - len(line.lstrip(" \t"))]


def _indent_before(text: str, position: int) -> str | None:
    """None unless this is the first thing on its line."""
    indent = _indent_of_line(text, position)
    return indent if text.endswith(f"\n{indent}", 0, position) else None


def _find(text: str, keys: Sequence[str]) -> _Node:
    tokens = (found for found in _TOKEN.finditer(text) if found[1])
    node = _node(next(tokens), tokens)
    for key in keys:
        member = node.member(key)
        if member is None:
            raise KeyError(key)
        node = member.node
    return node


def _node(first: re.Match[str], tokens: Iterator[re.Match[str]]) -> _Node:
    if first[0] == "[":
        items: list[_Member] = []
        while (token := next(tokens))[0] != "]":
            if token[0] == ",":
                items[-1].comma = token.start()
            else:
                items.append(_Member("", token.start(), _node(token, tokens), None))
        return _Node(first.start(), token.end(), [each.node.value for each in items], items)
    if first[0] != "{":
        return _Node(first.start(), first.end(), _decoded(first[0]))
    members: list[_Member] = []
    while (token := next(tokens))[0] != "}":
        if token[0] == ",":
            members[-1].comma = token.start()
            continue
        next(tokens)
        key = _decoded(token[0] if token[0][0] in "\"'" else f'"{token[0]}"')
        members.append(_Member(str(key), token.start(), _node(next(tokens), tokens), None))
    value = {each.key: each.node.value for each in members}
    return _Node(first.start(), token.end(), value, members)


def _decoded(scalar: str) -> JsonValue:
    try:
        return cast(JsonValue, json.loads(scalar))
    except ValueError:
        import json5

        return cast(JsonValue, json5.loads(scalar))
