"""From a source to a plugin's folder in the staging place."""

import asyncio
import json
import os
import re
import shutil
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from laterbox.catalog import manifests, plugins
from laterbox.errors import BrokenFile, Invalid, NotFound
from laterbox.installs import git, marketplaces, sources, unpacking
from laterbox.installs.marketplaces import Listing
from laterbox.installs.sources import Repository
from laterbox.schema.plugins import Marketplace

_CONVENTIONS = ("skills", "agents")


@dataclass(frozen=True)
class Tree:
    """A folder or a file that can be read here, and what is known of it."""

    path: Path
    name: str
    commit: str | None = None
    notes: Sequence[str] = ()
    pick: str | None = None
    entry: Mapping[str, Any] | None = None


async def fetch(
    source: Path | Repository,
    pick: str | None,
    stage: Path,
    env: Mapping[str, str],
    name: str | None,
) -> Tree | Marketplace:
    """The plugin in `stage/new/NAME`, or the list to pick from. An update gives the name."""
    scratch = stage / "scratch"
    try:
        tree = await _open(source, scratch, env)
        if listing := await asyncio.to_thread(Listing.read, tree.path):
            if pick is None and len(listing.entries) > 1:
                return listing.shown()
            pick = pick or next(iter(listing.entries))
            place = listing.place(pick)
            if isinstance(place, str):
                tree = await asyncio.to_thread(_within, tree, place)
            elif place.is_local and isinstance(source, Repository) and not source.is_local:
                raise Invalid(f"{pick} names a folder of this machine, from another machine.")
            else:
                tree = await _open(place, scratch, env)
            tree = replace(tree, pick=pick, entry=listing.entry(pick))
        elif pick:
            raise Invalid(f"{tree.name} is not a marketplace. Leave the plugin's name out.")
        return await asyncio.to_thread(lay_out, tree, stage / "new", name)
    except BrokenFile as error:
        raise Invalid(re.sub(rf"{re.escape(str(scratch))}/\w+/files/", "", error.message)) from None
    finally:
        await asyncio.to_thread(shutil.rmtree, scratch, ignore_errors=True)


def lay_out(tree: Tree, parent: Path, name: str | None = None) -> Tree:
    """Copy it into a folder of the plugin's name."""
    name = name or tree.pick or manifests.text(manifests.load(tree.path / plugins.MANIFEST), "name")
    folder = parent / folder_name(name or tree.name)
    notes = unpacking.copy(tree.path, folder / _place_of(tree.path))
    # What a source says of its own origin is not to be believed.
    ours = folder / plugins.OURS
    if ours.is_symlink() or ours.is_file():
        ours.unlink()
    shutil.rmtree(ours, ignore_errors=True)
    ours.mkdir()
    if tree.entry:
        said = {key: value for key, value in tree.entry.items() if key != "source"}
        (folder / plugins.ENTRY).write_text(json.dumps(said, indent=2))
    return replace(tree, path=folder, name=folder.name, notes=[*tree.notes, *notes])


def folder_name(name: str) -> str:
    return re.sub(r"[^\w.-]+", "-", name).strip("-.")[:60] or "plugin"


async def _open(source: Path | Repository, scratch: Path, env: Mapping[str, str]) -> Tree:
    await asyncio.to_thread(scratch.mkdir, exist_ok=True)
    room = Path(await asyncio.to_thread(tempfile.mkdtemp, dir=scratch))
    if isinstance(source, Path):
        return await asyncio.to_thread(_local, _whole(source), room / "files")
    source = replace(source, folder=sources.relative(str(_whole(Path(source.folder)))))
    commit = await git.export(source, room / "commit.zip", env)
    notes = await asyncio.to_thread(
        unpacking.unzip, room / "commit.zip", source.url, room / "files"
    )
    tree = Tree(room / "files", source.name, commit, notes)
    return await asyncio.to_thread(_within, tree, source.folder)


def _local(path: Path, room: Path) -> Tree:
    if path.is_dir():
        return Tree(path, path.name)
    if path.suffix.lower() in (".md", ".json") or not path.is_file():
        return Tree(path, path.parent.name if path.name == ".mcp.json" else path.stem)
    notes = unpacking.unzip(path, path.name, room)
    match list(room.iterdir()):
        case [top] if top.is_dir() and top.name not in _CONVENTIONS and top.name[0] != ".":
            return Tree(top, top.name, notes=notes)
    return Tree(room, path.stem, notes=notes)


def _within(tree: Tree, folder: str) -> Tree:
    if not folder:
        return tree
    path = tree.path / folder
    if not Path(os.path.realpath(path)).is_relative_to(tree.path.resolve()):
        raise Invalid(f"{folder} is a link that leaves {tree.name}, and is not followed.")
    if not path.exists():
        raise NotFound(f'{tree.name} has no folder "{folder}".')
    notes = [note.removeprefix(f"{folder}/") for note in tree.notes if f"{folder}/" in note]
    if path.is_dir():
        return Tree(path, path.name, tree.commit, notes)
    above = tree.name if path.parent == tree.path else path.parent.name
    return Tree(path, above if path.name == ".mcp.json" else path.stem, tree.commit)


def _whole(path: Path) -> Path:
    """A file that describes its folder stands for that folder."""
    if path.parts[-2:] in (plugins.MANIFEST.parts, marketplaces.FILE.parts):
        return path.parent.parent
    return path.parent if path.name.lower() == "skill.md" else path


def _place_of(path: Path) -> str:
    if path.is_dir():
        return ""
    return ".mcp.json" if path.suffix.lower() == ".json" else f"agents/{path.name}"
