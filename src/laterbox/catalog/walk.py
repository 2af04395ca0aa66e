"""Finding skills and agent files in a tree of folders."""

import os
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from laterbox.errors import BrokenFile

MAX_DEPTH = 12
MAX_FOLDERS = 50_000

_NEVER_ENTERED = {".git", ".hg", ".venv", "venv", "node_modules", "__pycache__", "__MACOSX"}
_ABOUT = {"readme", "license", "changelog", "contributing", "agents", "claude"}


@dataclass
class Tree:
    folders: list[str] = field(default_factory=list)
    files: list[str] = field(default_factory=list)
    """Markdown and JSON, the shallowest first."""
    problems: list[str] = field(default_factory=list)


def is_skill(path: str) -> bool:
    return path[-9:].lower() == f"{os.sep}skill.md"


def is_markdown(path: str) -> bool:
    return path[-3:].lower() == ".md"


def is_agent(path: str) -> bool:
    """Whether its name alone says so, in a folder of agents."""
    return is_markdown(path) and not is_skill(path) and Path(path).stem.lower() not in _ABOUT


def tree(root: Path, *, hidden: bool = False) -> Tree:
    """Links are followed, since people link skills in from elsewhere, but to no folder twice."""
    found = Tree()
    seen: set[tuple[int, int]] = set()
    pending = deque([(str(root), 0)])
    while pending:
        folder, depth = pending.popleft()
        if len(found.folders) >= MAX_FOLDERS:
            cause = (
                f"it holds more than the limit of {MAX_FOLDERS:,} folders. The rest is not read."
            )
            found.problems.append(BrokenFile(root, None, cause).message)
            break
        found.folders.append(folder)
        for entry in _entries(folder, seen, found.problems):
            name = entry.name
            if name in _NEVER_ENTERED or name.startswith("._" if hidden else "."):
                continue
            if not name.isprintable():
                cause = f"{name!a} is not read, because of the characters in its name. Rename it."
                found.problems.append(BrokenFile(folder, None, cause).message)
            elif _is_folder(entry):
                if depth < MAX_DEPTH:
                    pending.append((entry.path, depth + 1))
            elif name.lower().endswith((".md", ".json")):
                found.files.append(entry.path)
            elif depth == 0 and entry.is_symlink() and not os.access(entry, os.F_OK):
                cause = "it is a link to something that does not exist."
                found.problems.append(BrokenFile(entry.path, None, cause).message)
    return found


def files_inside(folder: Path) -> Iterator[str]:
    """Relative to the folder. Hidden files, and links that lead out of it, are left out."""
    real = os.path.realpath(folder)
    for place, folders, names in os.walk(real):
        folders[:] = sorted(n for n in folders if n not in _NEVER_ENTERED and _is_shown(n))
        for name in sorted(filter(_is_shown, names)):
            file = Path(place, name)
            if Path(os.path.realpath(file)).is_relative_to(real) and os.access(file, os.R_OK):
                yield file.relative_to(real).as_posix()


def _is_shown(name: str) -> bool:
    return name.isprintable() and not name.startswith(".")


def _is_folder(entry: os.DirEntry[str]) -> bool:
    try:
        return entry.is_dir()
    except OSError:
        return False


def _entries(
    folder: str, seen: set[tuple[int, int]], problems: list[str]
) -> list[os.DirEntry[str]]:
    try:
        status = os.stat(folder)  # noqa: PTH116
        if (status.st_dev, status.st_ino) in seen:
            return []
        seen.add((status.st_dev, status.st_ino))
        with os.scandir(folder) as entries:
            return sorted(entries, key=lambda entry: entry.name)
    except FileNotFoundError:
        return []
    except OSError as error:
        problems.append(BrokenFile(folder, None, f"it cannot be read ({error.strerror}).").message)
        return []
