"""Changing some keys of a skill's text, and leaving every other line as it was written."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import yaml
from pydantic import JsonValue

from laterbox.catalog import frontmatter, gates, references, skills, tool_lists
from laterbox.catalog.frontmatter import Entry, Parts
from laterbox.errors import Invalid
from laterbox.schema.skills import SkillEdit, SkillForm

_AS_TEXT = "Change the file's text instead."


class _Dumper(yaml.SafeDumper):
    """Text of several lines as a block, and lists indented, as people write them."""

    def represent_scalar(self, tag: str, value: str, style: str | None = None) -> yaml.ScalarNode:
        # YAML takes these for line ends, so unescaped they would shift the numbers of the lines.
        style = '"' if re.search("[\x85\u2028\u2029]", value) else "|" if "\n" in value else style
        return super().represent_scalar(tag, value, style)

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


def form_of(text: str, plugin: str | None = None) -> SkillForm:
    # In the root folder it has no id to stand in for a missing name.
    skill = skills.parse(text, Path("/SKILL.md"), "skill", plugin=plugin)
    return SkillForm(
        name=skill.name,
        description=skill.description,
        instructions=skill.body,
        model=skill.model,
        tools=None if skill.tools is None else list(skill.tools),
        ask_first=list(skill.gates),
    )


def apply(text: str, edit: SkillEdit, plugin: str | None = None) -> str:
    text = re.sub(r"\r\n?", "\n", text if edit.text is None else edit.text).removeprefix("\ufeff")
    before = form_of(text, plugin)
    changed = [
        name
        for name in SkillForm.model_fields
        if name in edit.model_fields_set and getattr(edit, name) != getattr(before, name)
    ]
    if not changed:
        return text
    parts = frontmatter.split(text)
    if not parts.opening:
        parts = Parts("---\n", "", "---\n", text)
    elif not parts.closing:
        raise Invalid(f"The frontmatter is never closed with ---. {_AS_TEXT}")
    others = _other_keys(parts)
    for name in changed:
        parts = _with_field(parts, name, edit, plugin)
    text = parts.opening + parts.keys + parts.closing + parts.body
    # Keys that share a line, or an anchor, cannot be changed apart.
    after = form_of(text, plugin)
    same = all(getattr(after, name) == value for name, value in before if name not in changed)
    if not same or _other_keys(frontmatter.split(text)) != others:
        raise Invalid(f"That cannot be changed without disturbing other keys. {_AS_TEXT}")
    return text


def _other_keys(parts: Parts) -> list[str]:
    keys = (frontmatter.plain(entry.key) for entry in frontmatter.entries(parts)[0])
    return [key for key in keys if key not in ("", *SkillForm.model_fields, "mcp", "interrupton")]


def _with_field(parts: Parts, name: str, edit: SkillEdit, plugin: str | None) -> Parts:
    if name == "instructions":
        body = re.sub(r"\r\n?", "\n", edit.instructions).strip("\n").rstrip()
        return replace(parts, closing=parts.closing.rstrip() + "\n", body=body and f"\n{body}\n")
    entries, _ = frontmatter.entries(parts)
    old = [entry for entry in entries if frontmatter.plain(entry.key) == name]
    if name == "tools":
        listing = tool_lists.entry_in(entries)
        old += [entry for entry in entries if entry.key == "mcp" and entry.value.pairs is None]
        return _with_key(parts, old, name, _tools(listing, edit.tools, plugin))
    if name == "ask_first":
        old = [entry for entry in entries if entry.key == gates.KEY]
        return _with_key(parts, old, gates.KEY, _gates(old, edit.ask_first, plugin) or None)
    return _with_key(parts, old, name, (getattr(edit, name) or "").strip() or None)


def _tools(old: Entry | None, wanted: Sequence[str] | None, plugin: str | None) -> JsonValue:
    """Those that stay keep their spelling, and names that only another program knows stay too."""
    if wanted is None:
        return None
    meant = {references.pattern(word, plugin) or word: word for word in wanted}
    had = (
        {word: references.pattern(word, plugin) for word in tool_lists.written(old)} if old else {}
    )
    kept = [word for word, means in had.items() if means in (*meant, None, references.DELEGATE)]
    added = [word for means, word in meant.items() if means not in had.values()]
    return list(dict.fromkeys([*kept, *added]))


def _gates(old: Sequence[Entry], wanted: Sequence[str], plugin: str | None) -> dict[str, JsonValue]:
    if any(entry.fault or entry.value.items for entry in old):
        raise Invalid(f"{gates.KEY} cannot be read, so it cannot be changed in part. {_AS_TEXT}")
    meant = {references.pattern(word, plugin) or word: word for word in wanted}
    kept: dict[str, JsonValue] = {}
    gated = set()
    for key, value in (pair for entry in old for pair in entry.value.pairs or []):
        means = references.pattern(key.text or "", plugin)
        if value.flag is False:
            kept.setdefault(key.text or "", False)
        elif means in meant:
            kept[key.text or ""] = value.as_json()
            gated.add(means)
    return kept | {word: True for means, word in meant.items() if means not in gated}


def _with_key(parts: Parts, old: Sequence[Entry], key: str, value: JsonValue) -> Parts:
    """In the place of the first old entry, or at the end. None removes the key."""
    lines = parts.keys.split("\n")[:-1]
    new = [] if value is None else _dumped(key, value)
    for entry in sorted(old, key=lambda each: -each.line):
        start, written = entry.line - parts.first_line, entry.source.split("\n")
        end = len(written)
        # What stands between two keys belongs to the second.
        while end > 1 and written[end - 1][:1] in ("", "#"):
            end -= 1
        comments = _comments(written[:end], is_yaml=not entry.fault)
        lines[start : start + end] = comments + (new if entry is old[0] else [])
    return replace(parts, keys="".join(f"{line}\n" for line in (lines if old else lines + new)))


def _dumped(key: str, value: JsonValue) -> list[str]:
    text = yaml.dump({key: value}, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=10**6)
    return text.split("\n")[:-1]


def _comments(lines: Sequence[str], *, is_yaml: bool) -> list[str]:
    """They are whatever lies between the scanner's tokens."""
    source = "\n".join(lines)
    try:
        tokens = list(yaml.scan(source, yaml.SafeLoader)) if is_yaml else []
    except yaml.YAMLError:
        tokens = []
    if not tokens:
        return [line.strip() for line in lines if line.lstrip().startswith("#")]
    found, position = [], 0
    for token in tokens:
        found += re.findall(r"#.*", source[position : token.start_mark.index])
        position = max(position, token.end_mark.index)
    return found
