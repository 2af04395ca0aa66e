"""The files beneath one folder. No link is followed, so one swapped in cannot lead out of it."""

import errno
import os
import secrets
import stat
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

Parts = tuple[str, ...]
Identity = tuple[int, int]

DEPTH = 40
GENERATED = {"node_modules", "__pycache__", "site-packages"}

_FOLDER = os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW
_FILE = os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK | os.O_NOCTTY


def identity(status: os.stat_result) -> Identity:
    """What a file is under every name, whatever the case, the mount or the hard link."""
    return status.st_dev, status.st_ino


def is_ordinary(name: str) -> bool:
    """Neither hidden by its dot, nor a folder that programs fill."""
    return not name.startswith(".") and name not in GENERATED


@dataclass(frozen=True)
class Found:
    parts: Parts
    status: os.stat_result

    @property
    def name(self) -> str:
        return "/".join(self.parts)

    @property
    def is_file(self) -> bool:
        return stat.S_ISREG(self.status.st_mode)

    @property
    def is_folder(self) -> bool:
        return stat.S_ISDIR(self.status.st_mode)


@dataclass(frozen=True)
class Tree:
    """Its methods raise OSError."""

    root: Path
    hidden: frozenset[Identity] = frozenset()

    def find(self, parts: Parts) -> Found | None:
        try:
            with self._folder(parts[:-1]) as folder:
                status = os.lstat(parts[-1], dir_fd=folder) if parts else os.fstat(folder)
        except FileNotFoundError:
            return None
        return Found(parts, self._seen(status))

    def read(self, parts: Parts, limit: int) -> bytes:
        name = parts[-1] if parts else "."
        with self._folder(parts[:-1]) as folder:
            # Looked at before it is opened too, since merely opening a device may act.
            _require_file(os.lstat(name, dir_fd=folder))
            handle = os.open(name, _FILE, dir_fd=folder)
        try:
            status = self._seen(os.fstat(handle))
            _require_file(status)
            if status.st_size > limit:
                raise OSError(errno.EFBIG, f"It is larger than the limit of {limit:,} bytes")
            with os.fdopen(handle, "rb", closefd=False) as file:
                return file.read(status.st_size)
        finally:
            os.close(handle)

    def write(self, parts: Parts, data: bytes, check: Callable[[], None] = lambda: None) -> None:
        """Replace or make a file in one step. `check` may raise, at the last moment before."""
        old = self.find(parts)
        if old:
            _require_file(old.status)
        draft = f".laterbox-{secrets.token_hex(8)}"
        with self._folder(parts[:-1], make=True) as folder:
            flags = os.O_WRONLY | os.O_CREAT | os.O_EXCL
            handle = os.open(draft, flags, 0o600 if old else 0o666, dir_fd=folder)
            try:
                with os.fdopen(handle, "wb") as file:
                    file.write(data)
                    file.flush()
                    if old:
                        with suppress(PermissionError):
                            os.fchown(handle, old.status.st_uid, old.status.st_gid)
                        os.fchmod(handle, old.status.st_mode & 0o777)
                    os.fsync(handle)
                check()
                os.rename(draft, parts[-1], src_dir_fd=folder, dst_dir_fd=folder)
            except BaseException:
                os.unlink(draft, dir_fd=folder)
                raise
            # Some network file systems cannot, and the file is written all the same.
            with suppress(OSError):
                os.fsync(folder)

    def rename(self, parts: Parts, name: str) -> None:
        with self._folder(parts[:-1]) as folder:
            os.rename(parts[-1], name, src_dir_fd=folder, dst_dir_fd=folder)

    def remove(self, parts: Parts) -> None:
        with self._folder(parts[:-1]) as folder:
            os.unlink(parts[-1], dir_fd=folder)

    def walk(self, start: Parts, enter: Callable[[Parts], bool]) -> Iterator[Found]:
        """Shallowest first, then by name. A folder below `start` that cannot be read is passed."""
        waiting = deque([start])
        while waiting:
            parts = waiting.popleft()
            try:
                children = self._children(parts)
            except OSError:
                if parts == start:
                    raise
                continue
            for child in children:
                yield child
                if child.is_folder and len(child.parts) < DEPTH and enter(child.parts):
                    waiting.append(child.parts)

    def _children(self, parts: Parts) -> list[Found]:
        children = []
        with self._folder(parts) as folder:
            for name in sorted(os.listdir(folder)):  # noqa: PTH208
                with suppress(OSError):
                    status = self._seen(os.lstat(name, dir_fd=folder))
                    children.append(Found((*parts, name), status))
        return children

    @contextmanager
    def _folder(self, parts: Parts, *, make: bool = False) -> Iterator[int]:
        if make:
            self.root.mkdir(parents=True, exist_ok=True)
        folder = os.open(self.root, _FOLDER)
        try:
            for name in parts:
                if make:
                    with suppress(FileExistsError):
                        os.mkdir(name, dir_fd=folder)
                parent, folder = folder, os.open(name, _FOLDER, dir_fd=folder)
                os.close(parent)
                self._seen(os.fstat(folder))
            yield folder
        finally:
            os.close(folder)

    def _seen(self, status: os.stat_result) -> os.stat_result:
        if identity(status) in self.hidden:
            raise PermissionError(errno.EACCES, "It is Laterbox's own, and out of reach")
        return status


def _require_file(status: os.stat_result) -> None:
    if stat.S_ISDIR(status.st_mode):
        raise IsADirectoryError(errno.EISDIR, "It is a folder, not a file")
    if not stat.S_ISREG(status.st_mode):
        raise OSError(errno.EINVAL, "It is a link, a pipe or a device, not a file")
