"""What a plugin holds, and what it would mean among the things that are here already."""

import os
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from laterbox.catalog import masks, plugins, precedence, references, skills
from laterbox.catalog.mcp_config import Launch, ServerEntry
from laterbox.catalog.plugins import Plugin, Receipt
from laterbox.catalog.shelf import Shelf
from laterbox.catalog.skills import Skill
from laterbox.errors import Invalid
from laterbox.schema.plugins import Contents, PluginGrant, PluginServer, PluginSkill
from laterbox.schema.servers import Server


@dataclass(frozen=True)
class Present:
    """What is here at one moment."""

    shelf: Shelf
    servers: Mapping[str, Server]
    variables: Collection[str]
    """Those that have a value."""

    def owns(self, plugin: str, server: str) -> bool:
        return server in self.servers and self.servers[server].plugin == plugin

    def fingerprint_of(self, server: str) -> str | None:
        return self.servers[server].fingerprint if server in self.servers else None

    def skills_of(self, plugin: str) -> list[Skill]:
        return [each for each in self._every_skill() if each.plugin == plugin]

    def with_plugin(self, plugin: Plugin) -> "Present":
        """With this one's skills in place of any that it has now."""
        brought = [
            *(skills.read(path, "skill", "plugin", plugin.name) for path in plugin.skills),
            *(skills.read(path, "agent", "plugin", plugin.name) for path in plugin.agents),
        ]
        order = {each.name: place for place, each in enumerate(self.shelf.plugins)}
        found = [*(each for each in self._every_skill() if each.plugin != plugin.name), *brought]
        found.sort(key=lambda each: order.get(each.plugin or "", len(order)))
        in_force, overridden = precedence.of_skills(found)
        return Present(Shelf(in_force, overridden=overridden), self.servers, self.variables)

    def _every_skill(self) -> list[Skill]:
        return [*self.shelf.skills.values(), *self.shelf.overridden]


def describe(
    plugin: Plugin, receipt: Receipt, present: Present, notes: Sequence[str] = ()
) -> Contents:
    return Contents(
        name=plugin.name,
        description=plugin.description,
        version=plugin.version,
        source=receipt.source,
        commit=receipt.commit,
        servers=[_server(entry, plugin, present) for entry in plugin.servers.values()],
        skills=[_skill(each, plugin, present.shelf) for each in present.skills_of(plugin.name)],
        not_run=list(plugin.not_run),
        problems=short([*plugin.problems, *notes], plugin.folder),
    )


def grantable(plugin: str, present: Present) -> list[PluginGrant]:
    """The tools that its specialists name in full and that nothing gates.

    Built-in tools are left out: their risk depends on the call, and a rule would cover them all.
    """
    return [
        PluginGrant(skill=skill.id, tool=tool)
        for skill in present.shelf.skills.values()
        if skill.plugin == plugin and skill.usable
        for reference in dict.fromkeys(skill.tools or ())
        if reference.startswith("mcp:") and "*" not in reference
        for tool in _consequential(reference, present.servers.values())
        if skill.may_call(tool) and not present.shelf.gate_on(tool)
    ]


def checked(
    wanted: Sequence[PluginGrant], plugin: str, present: Present
) -> tuple[list[PluginGrant], list[str]]:
    """Those that may be granted now that the plugin is in place, and why not the others."""
    risks = {tool.tool: tool.risk for server in present.servers.values() for tool in server.tools}
    eligible, allowed, notes = grantable(plugin, present), [], []
    for grant in wanted:
        tool = next((each for each in risks if references.covers(grant.tool, each)), None)
        if tool is None:
            notes.append(f"{grant.tool} was not granted: no connected server lists it.")
        elif (named := PluginGrant(skill=grant.skill, tool=tool)) in eligible:
            allowed.append(named)
        elif risks[tool] in ("consequential", "destructive"):
            cause = "it is destructive" if risks[tool] == "destructive" else "it must ask"
            notes.append(f"{tool} was not granted: {cause}.")
    return allowed, list(dict.fromkeys(notes))


def short(texts: Iterable[str], folder: Path) -> list[str]:
    return [text.replace(f"{folder}{os.sep}", "") for text in texts]


def _consequential(reference: str, servers: Iterable[Server]) -> list[str]:
    """The tool by its true name. Until its server lists it, the reference stands in."""
    listed = [t for server in servers for t in server.tools if references.covers(reference, t.tool)]
    if not listed:
        return [reference]
    return [each.tool for each in listed if each.risk == "consequential" and "*" not in each.tool]


def _server(entry: ServerEntry, plugin: Plugin, present: Present) -> PluginServer:
    launch, other = entry.launch, present.servers.get(entry.name)
    problem = entry.obstacle
    if other and other.plugin != plugin.name:
        owner = f"the plugin {other.plugin}" if other.plugin else "your .mcp.json"
        problem = f"It is not used, because {owner} has a server of that name."
    local = launch.transport == "stdio"
    env = {name: value for name, value in launch.env.items() if name != plugins.ROOT}
    return PluginServer(
        name=entry.name,
        command=launch.command if local else None,
        args=masks.args(launch.args) if local else [],
        env=masks.env(env) if local else {},
        cwd=launch.cwd if local else None,
        url=None if local else masks.text(launch.url or ""),
        headers={} if local else masks.env(launch.headers),
        fingerprint=launch.fingerprint,
        variables=sorted(launch.variables),
        missing_variables=sorted(_needed(launch).difference(present.variables)),
        problem=problem and short([problem], plugin.folder)[0],
        state=other.state if other and other.plugin == plugin.name else None,
    )


def _needed(launch: Launch) -> set[str]:
    """The variables that have no default."""
    needed = set()
    for name in launch.variables:
        try:
            launch.expanded(dict.fromkeys(launch.variables - {name}, "set"))
        except Invalid:
            needed.add(name)
    return needed


def _skill(skill: Skill, plugin: Plugin, shelf: Shelf) -> PluginSkill:
    warnings = list(skill.warnings)
    if (top := shelf.skills[skill.id]) is not skill:
        warnings.append(f"It is not used, because {top.path} overrides it.")
    elif original := shelf.original_of(skill):
        warnings.append(f"It takes the place of the {original.source} skill {original.id}.")
    return PluginSkill(
        id=skill.id,
        kind=skill.kind,
        description=skill.description,
        specialist=skill.specialist,
        tools=None if skill.tools is None else list(skill.tools),
        asks=list(skill.gates),
        problems=short(skill.problems, plugin.folder),
        warnings=short(warnings, plugin.folder),
    )
