"""What `laterbox check` finds under some paths. Nothing is started and nothing is changed."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from laterbox.catalog import mcp_config, skills, walk
from laterbox.catalog.skills import Kind
from laterbox.errors import BrokenFile, Invalid, NotFound
from laterbox.schema.skills import Checked, CheckReport


def check(paths: Sequence[Path]) -> tuple[CheckReport, list[str]]:
    """What was found, and the folders that could not be looked through."""
    found: dict[Path, list[Checked]] = {}
    unread: list[str] = []
    for path in paths:
        if path.is_dir():
            tree = walk.tree(path, hidden=True)
            unread += tree.problems
            found |= {file.absolute(): _checked(file) for file in _meant(tree)}
        elif not (path.exists() or path.is_symlink()):
            raise NotFound(f"There is no file or folder {path}.")
        elif path.suffix.lower() in (".md", ".json"):
            found[path.absolute()] = _checked(path)
        else:
            raise Invalid(f"{path} is not a SKILL.md, an agent's .md file or a .mcp.json.")
    return CheckReport(items=[item for items in found.values() for item in items]), unread


def _meant(tree: walk.Tree) -> Iterator[Path]:
    skill_folders = {Path(file).parent for file in tree.files if walk.is_skill(file)}
    for file in sorted(tree.files):
        path = Path(file)
        # Among agents, a file that lacks its description is a broken one, unless a skill owns it.
        among_agents = path.parent.name == "agents" and path.parent.parent not in skill_folders
        if (
            walk.is_skill(file)
            or path.name == ".mcp.json"
            or (among_agents and walk.is_agent(file))
            or (walk.is_markdown(file) and skills.has_description(path))
        ):
            yield path


def _checked(path: Path) -> list[Checked]:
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


def _servers(path: Path) -> list[Checked]:
    try:
        entries = mcp_config.parse(path, skills.text_of(path))
    except BrokenFile as error:
        return [_server(path, path.name, error.message)]
    return [_server(path, name, _flaw(path, entry)) for name, entry in entries.items()]


def _flaw(path: Path, entry: mcp_config.ServerEntry) -> str | None:
    if entry.problem or entry.launch.command or (entry.launch.url or "").strip():
        return entry.problem
    cause = f'server "{entry.name}" is not configured yet: its url is empty. Give it an address.'
    return BrokenFile(path, None, cause).message


def _server(path: Path, name: str, problem: str | None) -> Checked:
    return Checked(
        kind="server",
        path=str(path),
        name=name,
        description="",
        usable=problem is None,
        problems=[problem] if problem else [],
        warnings=[],
    )
