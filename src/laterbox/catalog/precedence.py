"""Which file has an id, and which plugin a server's name, when several want the same."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, count
from typing import get_args

from laterbox.catalog.mcp_config import ServerEntry
from laterbox.catalog.plugins import Plugin
from laterbox.catalog.skills import Skill, Source


def of_skills(found: Sequence[Skill]) -> tuple[dict[str, Skill], list[Skill]]:
    """Those in force by id, and those that they override."""
    in_force: dict[str, Skill] = {}
    overridden = []
    for source in get_args(Source):
        for skill in _told_apart([each for each in found if each.source == source]):
            if in_force.setdefault(skill.id, skill) is not skill:
                overridden.append(skill)
    return dict(
        sorted(in_force.items(), key=lambda pair: (pair[0].casefold(), pair[0]))
    ), overridden


def of_servers(plugins: Sequence[Plugin]) -> tuple[dict[str, ServerEntry], list[Plugin]]:
    """The plugins' servers, and the plugins with any clash among their problems."""
    servers: dict[str, ServerEntry] = {}
    checked = []
    for plugin in plugins:
        clashes = []
        for name, entry in plugin.servers.items():
            first = servers.setdefault(name, replace(entry, plugin=plugin.name))
            if first.launch != entry.launch:
                clashes.append(
                    f'The server "{name}" of the plugin {plugin.name} is not used, because the '
                    f"plugin {first.plugin} has another of that name. Remove one of the two."
                )
        checked.append(
            replace(plugin, problems=[*plugin.problems, *clashes]) if clashes else plugin
        )
    return servers, checked


def _told_apart(equals: Sequence[Skill]) -> list[Skill]:
    """Neither of two files of one rank overrides the other, so the later gets a longer id."""
    named: dict[str, Skill] = {}
    later = []
    for skill in sorted(equals, key=lambda each: not each.usable):
        if named.setdefault(skill.id, skill) is not skill:
            later.append(skill)
    for skill in later:
        first = named[skill.id]
        above = skill.path.parents[1 if skill.kind == "skill" else 0].name
        prefix = skill.plugin if skill.plugin != first.plugin else above
        longer = f"{prefix}.{skill.id}"
        choices = chain([longer], (f"{longer}-{number}" for number in count(2)))
        free = next(choice for choice in choices if choice not in named)
        note = f"{first.path} has the id {skill.id} too, so this one goes by {free}."
        named[free] = replace(skill, id=free, warnings=[*skill.warnings, note])
    return list(named.values())
