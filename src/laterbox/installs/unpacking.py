"""Copying a ZIP or a folder that a stranger made. Nothing lands outside its place."""

import hashlib
import os
import posixpath
import re
import stat
import zipfile
import zlib
from collections.abc import Collection, Iterator
from pathlib import Path, PurePosixPath
from typing import IO

from laterbox.errors import Invalid, TooLarge

MAX_BYTES = 200_000_000
MAX_FILES = 20_000
MAX_DEPTH = 40

_LITTER = {".git", "__MACOSX", ".DS_Store"}
_CHUNK = 1 << 20


def unzip(archive: Path, name: str, into: Path) -> list[str]:
    """Returns notes on what was left out."""
    if archive.stat().st_size > MAX_BYTES:
        raise TooLarge(f"{name} is larger than the limit of {MAX_BYTES // 10**6} MB.")
    writer = _Writer(name, into)
    try:
        with zipfile.ZipFile(archive) as opened:
            for member in opened.infolist():
                if not 0 <= member.header_offset < opened.start_dir:
                    raise zipfile.BadZipFile("its list of files is damaged")
                _extract(opened, member, writer)
    except (zipfile.BadZipFile, zlib.error, EOFError, UnicodeError, NotImplementedError) as error:
        raise Invalid(f"{name} is not a ZIP that can be read ({error}). Make it again.") from error
    return writer.finish()


def copy(source: Path, into: Path) -> list[str]:
    """A folder, or one file. Returns notes on what was left out."""
    if not source.is_dir():
        if not source.is_file():
            raise Invalid(f"{source} is neither a file nor a folder.")
        _copy_file(source, PurePosixPath(into.name), _Writer(source.name, into.parent))
        return []
    writer, root = _Writer(str(source), into), source.resolve()
    if into.resolve().is_relative_to(root):
        raise Invalid(f"{source} holds Laterbox's own data folder. Choose a folder inside it.")
    for path in walk(root, _LITTER):
        place = PurePosixPath(path.relative_to(root))
        if path.is_symlink():
            writer.link(place, os.path.relpath(os.path.realpath(path), path.parent))
        elif path.is_file():
            _copy_file(path, place, writer)
        else:
            writer.count(place)
    return writer.finish()


def walk(folder: Path, skipping: Collection[str] = ()) -> Iterator[Path]:
    """Everything in it, without following links."""
    for path in sorted(folder.iterdir()):
        if path.name not in skipping:
            yield path
            if not path.is_symlink() and path.is_dir():
                yield from walk(path, skipping)


def hashes(path: Path, skipping: Collection[str] = ()) -> dict[str, str]:
    """A mark for each file, which changes with its bytes and with whether it may be run."""
    if not path.is_dir():
        return {"": _hash(path)}
    files = (each for each in walk(path, skipping) if each.is_symlink() or each.is_file())
    return {
        each.relative_to(path).as_posix(): f"-> {each.readlink()}"
        if each.is_symlink()
        else _hash(each)
        for each in files
    }


def _hash(path: Path) -> str:
    with path.open("rb") as file:
        runs = "x" if os.fstat(file.fileno()).st_mode & stat.S_IXUSR else ""
        return hashlib.file_digest(file, "sha256").hexdigest() + runs


def _copy_file(path: Path, place: PurePosixPath, writer: "_Writer") -> None:
    with path.open("rb") as content:
        writer.file(place, content, path.stat().st_mode)


def _extract(archive: zipfile.ZipFile, member: zipfile.ZipInfo, writer: "_Writer") -> None:
    # Some programs on Windows write backslashes.
    written = member.filename.replace("\\", "/")
    place, mode = PurePosixPath(written), member.external_attr >> 16
    if re.match(r"/|[A-Za-z]:", written) or ".." in place.parts:
        raise writer.refusal(f"{member.filename} would be written outside its folder")
    if member.flag_bits & 1:
        raise writer.refusal("it is protected by a password")
    if written.endswith("/") or not place.parts or _LITTER.intersection(place.parts):
        return
    # The other methods give no control over how much one read unpacks.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise writer.refusal("it is compressed in an unusual way. Make a plain ZIP")
    with archive.open(member) as content:
        if stat.S_ISLNK(mode):
            writer.link(place, content.read(4096).decode(errors="replace"))
        else:
            writer.file(place, content, mode)


class _Writer:
    def __init__(self, name: str, root: Path) -> None:
        root.mkdir(parents=True, exist_ok=True)
        self._name = name
        self._root = root.resolve()
        self._seen: set[PurePosixPath] = set()
        self._bytes = 0
        self._links: dict[PurePosixPath, str] = {}

    def refusal(self, cause: str) -> Invalid:
        return Invalid(f"{self._name} is refused: {cause}.")

    def count(self, place: PurePosixPath) -> None:
        if len(place.parts) > MAX_DEPTH:
            raise TooLarge(f"{self._name} has folders deeper than the limit of {MAX_DEPTH}.")
        if re.search(r"[\x00-\x1f\ud800-\udfff]", place.as_posix().removesuffix("Icon\r")):
            raise self.refusal(f"the name {place.as_posix()!a} is not plain text")
        self._seen.update([place, *place.parents[:-1]])
        if len(self._seen) > MAX_FILES:
            raise TooLarge(f"{self._name} has more than the limit of {MAX_FILES:,} files.")

    def file(self, place: PurePosixPath, content: IO[bytes], mode: int) -> None:
        self.count(place)
        path = self._root / place
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(0o755 if mode & stat.S_IXUSR else 0o644, exist_ok=False)
        except (FileExistsError, NotADirectoryError) as error:
            raise self.refusal(f"it holds {place} twice") from error
        with path.open("wb") as file:
            # The sizes that an archive states may be false, so what comes out is counted.
            while chunk := content.read(_CHUNK):
                self._bytes += len(chunk)
                if self._bytes > MAX_BYTES:
                    limit = f"{MAX_BYTES // 10**6} MB"
                    raise TooLarge(f"{self._name} unpacks to more than the limit of {limit}.")
                file.write(chunk)

    def link(self, place: PurePosixPath, target: str) -> None:
        self.count(place)
        self._links[place] = target

    def finish(self) -> list[str]:
        """Links are made last, so that no file is ever written through one."""
        return [
            f"{place}: it is a link that leaves its folder, and was left out."
            for place, target in self._links.items()
            if not self._make_link(place, target)
        ]

    def _make_link(self, place: PurePosixPath, target: str) -> bool:
        path, goal = self._root / place, posixpath.normpath(place.parent / target)
        if goal.split("/")[0] in ("", "..") or not goal.isprintable():
            return False
        if any(parent in self._links for parent in place.parents):
            return False
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            if os.path.realpath(path.parent) != str(path.parent):
                return False
            # Written afresh, it climbs only real folders, so no chain of links can climb out.
            path.symlink_to(os.path.relpath(self._root / goal, path.parent))
        except (FileExistsError, NotADirectoryError):
            return False
        return True
