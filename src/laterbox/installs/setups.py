"""Where Pizza Bot and Claude Code keep what a person has set up."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from laterbox import userfiles
from laterbox.catalog import manifests, mcp_editing, plugins, walk
from laterbox.errors import Invalid, LaterboxError
from laterbox.installs import dotenv, fetching
from laterbox.installs.fetching import Tree
from laterbox.installs.marketplaces import Listing
from laterbox.schema.imports import ImportKind, ImportSource

PIZZA_BOT, CLAUDE_CODE = "Pizza Bot", "Claude Code"
# `.claude.json` also holds the history of every project.
STATE_BYTES = 100_000_000

_OF_CLAUDE = ("settings.json", ".claude.json", "plugins/installed_plugins.json")
_OF_PROJECT = (".claude", "CLAUDE.md", ".git")
_OF_PIZZA = ("skills", "agents", "plugins", "memories")


@dataclass
class Setup:
    program: str
    path: Path
    files: list[tuple[ImportKind, str, Path]] = field(default_factory=list)
    """Skills' folders, agent files and memories, each with the name that it is to have."""
    plugins: list[tuple[Tree, Path]] = field(default_factory=list)
    """Each with the source from which it can be updated."""
    servers: dict[str, Any] = field(default_factory=dict)
    variables: dict[str, str] = field(default_factory=dict, repr=False)
    problems: list[str] = field(default_factory=list)

    @property
    def size(self) -> int:
        return len(self.files) + len(self.plugins) + len(self.servers) + len(self.variables)

    @contextmanager
    def noting(self) -> Iterator[None]:
        try:
            yield
        except LaterboxError as error:
            self.problems.append(error.message)


def usual(env: Mapping[str, str]) -> list[ImportSource]:
    """Those that are in their usual places on this machine."""
    home = _home(env)
    places = {
        PIZZA_BOT: env.get("PIZZA_DATA_ROOT") or home / ".pizza-bot-oss",
        CLAUDE_CODE: env.get("CLAUDE_CONFIG_DIR") or home / ".claude",
    }
    found = {program: place for program, place in places.items() if Path(place).is_dir()}
    return [ImportSource(program=program, path=str(place)) for program, place in found.items()]


def read(folder: Path, env: Mapping[str, str]) -> Setup:
    def has(names: Sequence[str]) -> bool:
        return any((folder / name).exists() for name in names)

    if not folder.is_dir():
        raise Invalid(f"{folder} is not a folder. To install one file, use `laterbox install`.")
    if folder.name.startswith(".pizza-bot"):
        setup = _pizza(folder)
    elif folder.name == ".claude" or (has(_OF_CLAUDE) and not has([".claude", "memories"])):
        setup = _claude(folder, folder, env)
    elif has(_OF_PIZZA) and not has(_OF_PROJECT):
        setup = _pizza(folder)
    else:
        setup = _claude(folder / ".claude", folder, env)
    if not (setup.size or setup.problems):
        raise Invalid(
            f"{folder} holds nothing to import. Choose Pizza Bot's data folder, Claude Code's "
            "~/.claude, or a project that has .claude/ or .mcp.json."
        )
    return setup


def _pizza(folder: Path) -> Setup:
    setup = Setup(PIZZA_BOT, folder)
    _add_skills_and_agents(setup, folder)
    _add_servers(setup, folder / ".mcp.json")
    for each in filter(os.path.isdir, plugins.children(folder / "plugins")):
        setup.plugins.append((Tree(each, each.name), each))
    _add_markdown(setup, "memory", folder / "memories")
    for path in filter(os.path.isfile, (folder / ".env", folder / ".env.local")):
        with setup.noting():
            values, problems = dotenv.parse(path, userfiles.read_text(path))
            setup.variables |= values
            setup.problems += problems
    return setup


def _home(env: Mapping[str, str]) -> Path:
    return Path(env.get("HOME") or Path.home())


def _claude(config: Path, project: Path, env: Mapping[str, str]) -> Setup:
    setup = Setup(CLAUDE_CODE, project)
    _add_skills_and_agents(setup, config)
    with setup.noting():
        _add_claude_servers(setup, config, env)
    _add_servers(setup, project / ".mcp.json")
    owner = "" if config == project else f"{fetching.folder_name(project.name)}-"
    for path in (project / "CLAUDE.md", config / "CLAUDE.md"):
        if path.is_file():
            setup.files.append(("memory", f"{owner}claude-code.md", path))
            break
    if config != project:
        _drop_links_out(setup)
    with setup.noting():
        _add_claude_plugins(setup, config)
    if plugins.children(config / "commands"):
        setup.problems.append(f"{config / 'commands'}: Laterbox does not run commands.")
    return setup


def _drop_links_out(setup: Setup) -> None:
    """A repository may be a stranger's, and a link in it could make a memory of any file."""
    root = setup.path.resolve()
    for found in list(setup.files):
        if not (target := found[2].resolve()).is_relative_to(root):
            setup.files.remove(found)
            setup.problems.append(f"{found[2]} leads out of the project, to {target}: left out.")


def _add_skills_and_agents(setup: Setup, folder: Path) -> None:
    found = walk.tree(folder / "skills")
    setup.problems += found.problems
    folders = sorted(Path(file).parent for file in found.files if walk.is_skill(file))
    outermost = [each for each in folders if not set(each.parents).intersection(folders)]
    setup.files += [("skill", each.name, each) for each in outermost]
    _add_markdown(setup, "agent", folder / "agents")


def _add_markdown(setup: Setup, kind: ImportKind, folder: Path) -> None:
    found = walk.tree(folder)
    setup.problems += found.problems
    for path in map(Path, sorted(found.files)):
        name = path.relative_to(folder).as_posix() if kind == "memory" else path.name
        if walk.is_markdown(name) and (kind, path.stem.lower()) != ("agent", "readme"):
            setup.files.append((kind, name, path))
        elif kind == "memory":
            setup.problems.append(f"{path}: only Markdown files become memories.")


def _add_servers(setup: Setup, path: Path) -> None:
    if path.is_file():
        with setup.noting():
            setup.servers |= mcp_editing.written(path)


def _add_claude_servers(setup: Setup, config: Path, env: Mapping[str, str]) -> None:
    """`claude mcp add` keeps a server under the project in which it was run, unless told not to."""
    beside = [config.parent / ".claude.json"] if config.name == ".claude" else []
    own = next(filter(os.path.isfile, [config / ".claude.json", *beside]), None)
    usual_file = Path(env.get("CLAUDE_CONFIG_DIR") or _home(env)) / ".claude.json"
    state = manifests.load(own or usual_file, STATE_BYTES)
    if own:
        setup.servers |= manifests.table(state, "mcpServers")
    projects = manifests.table(state, "projects")
    for project in projects:
        servers = manifests.table(manifests.table(projects, project), "mcpServers")
        if Path(project) == setup.path:
            setup.servers |= servers
        elif own and servers:
            setup.problems.append(
                f"The project {project} has servers of its own ({', '.join(servers)}). "
                "Import that folder to bring them."
            )


def _add_claude_plugins(setup: Setup, config: Path) -> None:
    listed = manifests.table(manifests.load(config / "plugins/installed_plugins.json"), "plugins")
    enabled: dict[str, Any] = {}
    with setup.noting():
        enabled = manifests.table(manifests.load(config / "settings.json"), "enabledPlugins")
    for key, installs in listed.items():
        if enabled.get(key) is False:
            setup.problems.append(
                f"The plugin {key} is turned off in Claude Code, and stays there."
            )
            continue
        with setup.noting():
            setup.plugins.append(_claude_plugin(config / "plugins", key, installs))


def _claude_plugin(store: Path, key: str, installs: object) -> tuple[Tree, Path]:
    """The first format has one install for each plugin, and the second one for each scope."""
    name, _, market = key.partition("@")
    clone = store / "marketplaces" / fetching.folder_name(market)
    listing = Listing.read(clone)
    entry = listing.entries.get(name) if listing else None
    each_scope = installs if isinstance(installs, list) else [installs]
    tables = [each for each in each_scope if isinstance(each, dict)]
    places = []
    for install in sorted(tables, key=lambda each: each.get("scope") != "user"):
        written = manifests.text(install, "installPath").replace("\\", "/")
        # The path is absolute, and the folder may have come from another machine.
        if found := re.fullmatch(r".*?/\.claude/plugins/(.+)", written):
            places.append(store / found[1])
        places += [store / written] if written else []
    if listing and entry and isinstance(source := listing.place(name), str):
        places.append(clone / source)
    for place in places:
        if "\0" not in str(place) and plugins.children(place):
            tree = Tree(place, name, pick=name if entry else None, entry=entry)
            return tree, clone if entry else place
    raise Invalid(
        f"The plugin {key} is listed, but its files are gone. Install it from its source."
    )
