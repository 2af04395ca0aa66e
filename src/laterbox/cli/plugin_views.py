"""Plugins and imports, in words."""

import shlex
from collections.abc import Iterator, Sequence

from laterbox.schema.imports import ImportPlan
from laterbox.schema.plugins import Contents, PluginGrant, PluginPreview, PluginServer, PluginSkill

_LISTED_FILES = 100
_STATES = {"present": "here already", "left_out": "left out"}


def heading(plugin: Contents) -> str:
    origin = "" if plugin.source in (None, plugin.name) else f" from {plugin.source}"
    commit = f" ({plugin.commit[:10]})" if plugin.commit else ""
    return _line(f"{plugin.name} {plugin.version}".strip() + origin + commit)


def preview(shown: PluginPreview) -> str:
    sections = {
        "Changes": list(_changes(shown)),
        "Servers": [line for server in shown.servers for line in _server(server)],
        "Specialists": [line for each in shown.skills if each.specialist for line in _skill(each)],
        "Skills": [line for each in shown.skills if not each.specialist for line in _skill(each)],
        "Scripts, which run only through a server or the shell": _some(shown.scripts),
        "Not run by Laterbox": shown.not_run,
        "Problems": shown.problems,
        "What will ask": list(_asking(shown)),
    }
    lines = [heading(shown), *filter(None, [_brief(shown.description)])]
    for title, section in sections.items():
        lines += ["", title, *(f"  {_line(line)}" for line in section)] if section else []
    return "\n".join(lines) + "\n"


def plan(shown: ImportPlan) -> str:
    lines = [f"{shown.program}, in {shown.path}"]
    for item in shown.items:
        lines.append(f"  {_STATES.get(item.state, item.state):12}  {item.kind:6}  {item.name}")
        lines += [f"{'':26}{note}" for note in item.notes]
    return "\n".join(map(_line, [*lines, *(f"  {problem}" for problem in shown.problems)]))


def grants(rules: Sequence[PluginGrant]) -> list[str]:
    skills = dict.fromkeys(rule.skill for rule in rules)
    tools = {skill: [rule.tool for rule in rules if rule.skill == skill] for skill in skills}
    return [f"{skill} may call {', '.join(each)} unasked" for skill, each in tools.items()]


def _changes(shown: PluginPreview) -> Iterator[str]:
    if old := shown.replaces:
        origin = "" if old.same_source else f", which came from {old.source or 'an upload'}"
        yield f"It replaces {f'version {old.version}' if old.version else 'the one here'}{origin}."
        yield from (f"The server {name} is new or has changed." for name in old.changed_servers)
        yield from (f"The server {name} is gone." for name in old.removed_servers)
        yield from _some([f"{file.change:8} {file.path}" for file in old.files])


def _server(server: PluginServer) -> Iterator[str]:
    if server.command:
        settings = [f"{name}={shlex.quote(value)}" for name, value in server.env.items()]
        start = [f"cd {shlex.quote(server.cwd)} &&"] if server.cwd else []
        yield f"{server.name} runs this, with your rights:"
        yield "    " + " ".join([*start, *settings, shlex.join([server.command, *server.args])])
    else:
        yield f"{server.name} connects to {server.url}" if server.url else server.name
        yield from (f"    {name}: {value}" for name, value in server.headers.items())
    for name in server.variables:
        missing = ", which is not set" if name in server.missing_variables else ""
        yield f"  It is given ${{{name}}}{missing}."
    if server.problem:
        yield f"  {server.problem}"


def _skill(skill: PluginSkill) -> Iterator[str]:
    yield f"{skill.id}: {_brief(skill.description)}"
    if skill.specialist:
        tools = "every tool" if skill.tools is None else ", ".join(skill.tools) or "no tool"
        yield f"  May call: {tools}"
    if skill.asks:
        yield f"  Always asks: {', '.join(skill.asks)}"
    yield from (f"  Cannot be used: {problem}" for problem in skill.problems)
    yield from (f"  Note: {warning}" for warning in skill.warnings)


def _asking(shown: PluginPreview) -> Iterator[str]:
    kept = shown.replaces.kept_grants if shown.replaces else []
    offered = [each for each in shown.grantable if each not in kept]
    yield "Each tool of a server, unless the server says that it only reads or a rule allows it."
    yield from (f"As before, {line}." for line in grants(kept))
    yield from (f"With --grant, {line}." for line in grants(offered))


def _some(lines: Sequence[str]) -> list[str]:
    more = len(lines) - _LISTED_FILES
    rest = [f"and {more} more, which --dry-run --json lists"] if more > 0 else []
    return [*lines[:_LISTED_FILES], *rest]


def _brief(text: str) -> str:
    words = " ".join(text.split())
    return words if len(words) <= 160 else f"{words[:159]}…"


def _line(text: str) -> str:
    """A plugin's own words cannot pass for a line of ours."""
    return text.replace("\n", "⟨U+000A⟩")
