"""A `SKILL.md` or an agent file, as read."""

import os
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path

from laterbox import userfiles
from laterbox.catalog import frontmatter, gates, output_schemas, references, tool_lists, walk
from laterbox.catalog.frontmatter import Entry, Findings, Parts
from laterbox.errors import BrokenFile
from laterbox.inbox.lines import one_line
from laterbox.schema.asks import Decision
from laterbox.schema.base import JsonObject
from laterbox.schema.skills import SkillKind, SkillSource

Kind = SkillKind
Source = SkillSource

MAX_FILES = 500
MAX_FINDINGS = 20
NAME_CHARS = 200

_NEVER_LOOSEN = {
    "allowedtools": "it does not let any tool run unasked",
    "permissionmode": "what asks is decided by your policy",
    "hooks": "Laterbox runs no hooks",
}
_READ_ONCE = ("name", "description", "tools", "model", "skills", "outputschema")


@dataclass(frozen=True)
class Skill:
    id: str
    """Its folder's name, or its file's stem."""
    kind: Kind
    source: Source
    path: Path
    plugin: str | None = None
    name: str = ""
    description: str = ""
    body: str = ""
    specialist: bool = False
    tools: Sequence[str] | None = None
    """What a specialist may call, named as in rules. None inherits every tool."""
    disallowed: Sequence[str] = ()
    gates: Mapping[str, tuple[Decision, ...]] = field(default_factory=dict)
    """Its `interruptOn`: the tools that must ask, and the decisions allowed."""
    gate_lines: Mapping[str, int] = field(default_factory=dict)
    model: str | None = None
    """As written. None inherits the thread's."""
    skills: Sequence[str] = ()
    output_schema: JsonObject | None = None
    schema_file: Path | None = None
    files_in: Path | None = None
    """Where its files are, if not beside it."""
    problems: Sequence[str] = ()
    """Why it cannot be used."""
    warnings: Sequence[str] = ()

    @property
    def usable(self) -> bool:
        return not self.problems

    @property
    def folder(self) -> Path | None:
        """Where a skill's bundled files are. An agent file has none."""
        return (self.files_in or self.path.parent) if self.kind == "skill" else None

    def may_call(self, tool: str) -> bool:
        if tool == references.DELEGATE:
            return False
        if any(references.covers(each, tool) for each in self.disallowed):
            return False
        return self.tools is None or any(references.covers(each, tool) for each in self.tools)

    def files(self) -> list[str]:
        """The files bundled with a skill, relative to its folder."""
        if self.folder is None:
            return []
        found = (each for each in walk.files_inside(self.folder) if each != self.path.name)
        return sorted(islice(found, MAX_FILES))


def read(path: Path, kind: Kind, source: Source = "user", plugin: str | None = None) -> Skill:
    """It never raises: a file that cannot be read has `problems`."""
    try:
        return parse(text_of(path), path, kind, source, plugin)
    except BrokenFile as error:
        return replace(parse(_legible(path), path, kind, source, plugin), problems=[error.message])


def text_of(path: Path) -> str:
    # Opening a pipe would wait for ever.
    if os.path.exists(path) and not os.path.isfile(path):  # noqa: PTH110, PTH113
        raise BrokenFile(path, None, "it is not an ordinary file.")
    return userfiles.read_text(path)


def parse(
    text: str, path: Path, kind: Kind, source: Source = "user", plugin: str | None = None
) -> Skill:
    findings = Findings(path)
    parts = frontmatter.split(text)
    entries = _entries(parts, findings)
    keys = _by_key(entries, findings)
    identity = _id_of(path, kind)
    description = _text(keys.get("description"))
    if not description and not findings.problems:
        line = keys["description"].line if "description" in keys else parts.first_line
        findings.problem(line, "it has no description. Add one that says when to use it.")
    tool_lists.mind_indentation(entries, findings)
    listing = tool_lists.entry_in(entries)
    tools = tool_lists.granted(listing, plugin, findings) if listing else None
    found_gates = gates.read(entries, tools or (), plugin, findings)
    disallowed = _disallowed(entries, plugin, findings)
    playbooks = keys.get("skills") if kind == "agent" else None
    model = one_line(_text(keys.get("model")), NAME_CHARS)
    schema = keys.get("outputschema")
    output_schema = output_schemas.read(schema, path.parent, findings) if schema else None
    return Skill(
        id=identity,
        kind=kind,
        source=source,
        path=path,
        plugin=plugin,
        name=one_line(_text(keys.get("name")), NAME_CHARS) or identity,
        description=description,
        body=(parts.body if parts.opening and parts.closing else text).strip("\n").rstrip(),
        specialist=kind == "agent" or tools is not None,
        tools=tools,
        disallowed=disallowed,
        gates={gate.reference: gate.allowed for gate in found_gates},
        gate_lines={gate.reference: gate.line for gate in found_gates},
        model=None if model.lower() in ("", "inherit") else model,
        skills=tool_lists.written(playbooks) if playbooks else (),
        output_schema=output_schema,
        schema_file=output_schemas.file_of(schema, path.parent) if schema else None,
        problems=list(dict.fromkeys(findings.problems))[:MAX_FINDINGS],
        warnings=list(dict.fromkeys(findings.warnings))[:MAX_FINDINGS],
    )


def has_description(path: Path) -> bool:
    """Whether its frontmatter has the key, even if the file is otherwise unreadable."""
    try:
        parts = frontmatter.split(text_of(path))
    except BrokenFile:
        parts = frontmatter.split(_legible(path))
    entries = frontmatter.entries(parts)[0] if parts.opening else []
    return any(frontmatter.plain(entry.key) == "description" for entry in entries)


def _id_of(path: Path, kind: Kind) -> str:
    return Path(os.path.normpath(path.absolute())).parent.name if kind == "skill" else path.stem


def _entries(parts: Parts, findings: Findings) -> list[Entry]:
    """Without its fences a file is unusable, but its keys are still read for their gates."""
    entries, fault = frontmatter.entries(parts)
    if not parts.opening:
        findings.problem(
            1, "it has no frontmatter. Begin it with ---, a description: line and ---."
        )
    elif not parts.closing:
        findings.problem(parts.first_line - 1, "this --- is never closed. End the keys with ---.")
    elif fault:
        findings.warn(
            fault.line, f"this is not valid YAML ({fault.cause}), so it was read by line."
        )
    return entries


def _by_key(entries: Sequence[Entry], findings: Findings) -> dict[str, Entry]:
    keys: dict[str, Entry] = {}
    for entry in entries:
        key = frontmatter.plain(entry.key)
        if key in _READ_ONCE and key in keys:
            findings.warn(entry.line, f"{entry.key} is given twice, and this one counts.")
        elif key in _NEVER_LOOSEN:
            findings.warn(entry.line, f"{entry.key} is not applied: {_NEVER_LOOSEN[key]}.")
        elif key != "tools" and frontmatter.resembles(key, "tools"):
            findings.warn(entry.line, f'"{entry.key}" is ignored. Did you mean "tools"?')
        keys[key] = entry
    return keys


def _disallowed(entries: Sequence[Entry], plugin: str | None, findings: Findings) -> list[str]:
    """A misspelling counts too, since it can only tighten."""
    return [
        reference
        for entry in entries
        if frontmatter.resembles(entry.key, "disallowedTools") and entry.key[0] in "dD"
        for reference in tool_lists.withheld(entry, plugin, findings)
    ]


def _text(entry: Entry | None) -> str:
    if entry is None or entry.value.is_null:
        return ""
    if entry.value.text is not None:
        return entry.value.text.strip()
    # `description: [Beta] …` and `description: {topic}` are text to whoever wrote them.
    return " ".join(entry.source.partition(":")[2].split())


def _legible(path: Path) -> str:
    """What can be made out of a file that is too large or wrongly encoded, for its gates."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                data = file.read(userfiles.MAX_BYTES).replace(b"\0", b"")
            return re.sub(r"\r\n?", "\n", data.decode(errors="ignore"))
    return ""
