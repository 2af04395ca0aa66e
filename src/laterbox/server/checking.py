"""What `laterbox check` finds under some paths. Nothing is started and nothing is changed."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal

from laterbox.catalog import mcp_config, plugins, skills, walk
from laterbox.catalog.skills import Kind
from laterbox.errors import BrokenFile, Invalid, NotFound
from laterbox.installs import marketplaces
from laterbox.schema.skills import Checked, CheckReport


def check(paths: Sequence[Path]) -> tuple[CheckReport, list[str]]:
    """What was found, and the folders that could not be looked through."""
    found: dict[Path, list[Checked]] = {}
    unread: list[str] = []
    for path in paths:
        if path.is_dir():
            tree = walk.tree(path, hidden=True)
            unread += tree.problems
            for file in _meant(tree):
                found.setdefault(file.absolute(), list(filter(_is_news, _checked(file))))
        elif not (path.exists() or path.is_symlink()):
            raise NotFound(f"There is no file or folder {path}.")
        elif path.suffix.lower() in (".md", ".json"):
            found[path.absolute()] = _checked(path)
        else:
            raise Invalid(f"{path} is not a SKILL.md, an agent's .md file or a .mcp.json.")
    return CheckReport(items=[item for items in found.values() for item in items]), unread


def _is_news(item: Checked) -> bool:
    """A sound manifest in a folder is only the wrapping of what is listed anyway."""
    return not (item.usable and item.kind in ("plugin", "marketplace"))


def _meant(tree: walk.Tree) -> Iterator[Path]:
    skill_folders = {Path(file).parent for file in tree.files if walk.is_skill(file)}
    for file in sorted(tree.files):
        path = Path(file)
        # Among agents, a file that lacks its description is a broken one, unless a skill owns it.
        among_agents = path.parent.name == "agents" and path.parent.parent not in skill_folders
        if (
            walk.is_skill(file)
            or path.name == ".mcp.json"
            or _owner(path, plugins.MANIFEST)
            or _owner(path, marketplaces.FILE)
            or (among_agents and walk.is_agent(file))
            or (walk.is_markdown(file) and skills.has_description(path))
        ):
            yield path


def _checked(path: Path) -> list[Checked]:
    if folder := _owner(path, plugins.MANIFEST):
        return _plugin(path, folder)
    if folder := _owner(path, marketplaces.FILE):
        return [_marketplace(path, folder)]
    if path.name in (plugins.MANIFEST.name, marketplaces.FILE.name):
        raise Invalid(f"{path} is read only in a folder named .claude-plugin. Move it there.")
    if path.suffix.lower() == ".json":
        return _servers(path)
    kind: Kind = "skill" if path.name.lower() == "skill.md" else "agent"
    skill = skills.read(path, kind)
    item = Checked(
        kind=kind,
        path=str(path),
        name=skill.name,
        description=skill.description,
        usable=skill.usable,
        problems=list(skill.problems),
        warnings=list(skill.warnings),
    )
    return [item]


def _owner(path: Path, manifest: Path) -> Path | None:
    """The folder that has `path` as that manifest, if it is one."""
    whole = Path(os.path.normpath(path.absolute()))
    return whole.parents[1] if whole.parts[-2:] == manifest.parts else None


def _plugin(path: Path, folder: Path) -> list[Checked]:
    """With the servers that the manifest adds. Those in `.mcp.json` are listed under that file."""
    plugin = plugins.read(folder)
    usual = _servers(folder / ".mcp.json") if (folder / ".mcp.json").is_file() else []
    listed = {each.name for each in usual}
    added = [_server(path, entry) for name, entry in plugin.servers.items() if name not in listed]
    return [_item("plugin", path, plugin.name, plugin.problems), *added]


def _marketplace(path: Path, folder: Path) -> Checked:
    try:
        listing = marketplaces.Listing.read(folder)
    except BrokenFile as error:
        return _item("marketplace", path, folder.name, [error.message])
    if listing is None:
        return _item("marketplace", path, folder.name, [f"{path}: it lists no plugins."])
    return _item("marketplace", path, listing.name, [])


def _servers(path: Path) -> list[Checked]:
    try:
        entries = mcp_config.parse(path, skills.text_of(path))
    except BrokenFile as error:
        return [_item("server", path, path.name, [error.message])]
    return [_server(path, entry) for entry in entries.values()]


def _server(path: Path, entry: mcp_config.ServerEntry) -> Checked:
    problem = entry.problem
    if not problem and entry.launch.lacks_address:
        cause = "is not configured yet: its url is empty. Give it an address."
        problem = BrokenFile(path, None, f'server "{entry.name}" {cause}').message
    return _item("server", path, entry.name, [problem] if problem else [])


def _item(
    kind: Literal["server", "plugin", "marketplace"], path: Path, name: str, problems: Sequence[str]
) -> Checked:
    return Checked(
        kind=kind,
        path=str(path),
        name=name,
        description="",
        usable=not problems,
        problems=list(problems),
        warnings=[],
    )
