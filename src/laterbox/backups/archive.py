"""The file: a ZIP whose manifest has the size and the hash of everything else in it."""

import hashlib
import io
import os
import stat
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO
from urllib.parse import quote, unquote_to_bytes

from pydantic import ValidationError

from laterbox import userfiles
from laterbox.errors import Invalid, TooLarge
from laterbox.schema.backups import FORMAT, MANIFEST, Manifest, Member

MAX_MEMBERS = 1_000_000
MAX_DEPTH = 100
MANIFEST_BYTES = 400_000_000
ROW_BYTES = 200_000_000
CHUNK = 1 << 20

TABLES = "database/"
FOLDER = "folder/"

Parts = tuple[str, ...]

_SEAL = b"laterbox manifest sha256 "
_UNREADABLE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OverflowError)


def table_member(table: str) -> str:
    return f"{TABLES}{table}.jsonl"


def folder_member(parts: Parts) -> str:
    """Quoted, because a file's name may be any bytes."""
    return FOLDER + quote(os.fsencode("/".join(parts)), safe="/ ")


class Writer:
    def __init__(self, packed: zipfile.ZipFile) -> None:
        self._packed = packed
        self.members: dict[str, Member] = {}
        self.folders: list[str] = []

    def add(self, name: str, chunks: Iterable[bytes], *, executable: bool = False) -> None:
        if len(self.members) + len(self.folders) >= MAX_MEMBERS:
            raise TooLarge(
                f"The data folder has more than {MAX_MEMBERS:,} files, which is a backup's limit. "
                "Delete threads with large workspaces, or copy the stopped folder."
            )
        hashed, size = hashlib.sha256(), 0
        with self._packed.open(name, "w", force_zip64=True) as member:
            for chunk in chunks:
                hashed.update(chunk)
                size += member.write(chunk)
        self.members[name] = Member(size=size, sha256=hashed.hexdigest(), executable=executable)

    def seal(self, manifest: Manifest) -> None:
        text = manifest.model_dump_json(indent=1).encode()
        self._packed.writestr(MANIFEST, text)
        self._packed.comment = _seal_of(text)


@contextmanager
def writing(file: IO[bytes]) -> Iterator[Writer]:
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=3) as packed:
        yield Writer(packed)


class Reader:
    """It trusts nothing: names are checked before use, and no more is read than was declared."""

    def __init__(self, path: Path, packed: zipfile.ZipFile) -> None:
        self._path = path
        self._packed = packed
        self.manifest = self._read_manifest()
        self._check_listing()

    def refusal(self, cause: str) -> Invalid:
        return _refusal(self._path, cause)

    def parts(self, name: str) -> Parts:
        """Where a member belongs, inside the data folder."""
        parts = tuple(os.fsdecode(unquote_to_bytes(name.removeprefix(FOLDER))).split("/"))
        odd = any(part in ("", ".", "..") or "\0" in part for part in parts)
        if odd or folder_member(parts) != name or len(parts) > MAX_DEPTH:
            raise self.refusal(f"the path {name[:200]!a} does not stay inside the data folder")
        return parts

    def chunks(self, name: str, *, lines: bool = False) -> Iterator[bytes]:
        """The hash is checked after the last, so keep nothing until all have come."""
        expected, hashed = self.manifest.members[name], hashlib.sha256()
        try:
            with self._packed.open(name) as member, io.BufferedReader(member, CHUNK) as buffered:  # type: ignore[type-var]
                while chunk := buffered.readline(ROW_BYTES) if lines else buffered.read(CHUNK):
                    hashed.update(chunk)
                    yield chunk
        except (*_UNREADABLE, OSError) as error:
            raise self.refusal(f"{name[:200]} is damaged") from error
        if hashed.hexdigest() != expected.sha256:
            raise self.refusal(f"{name[:200]} does not match its hash")

    def _read_manifest(self) -> Manifest:
        if MANIFEST not in self._packed.namelist():
            raise self.refusal("it has no manifest, so it is not a Laterbox backup")
        info = self._packed.getinfo(MANIFEST)
        self._check_plain(info)
        # Hashes hardly shrink, so no true manifest is many times the size that it is packed to.
        if info.file_size > min(MANIFEST_BYTES, CHUNK + 200 * self._path.stat().st_size):
            raise self.refusal("its manifest is larger than any true one")
        with self._packed.open(info) as member:
            text = member.read(info.file_size)
        if self._packed.comment != _seal_of(text):
            raise self.refusal("its manifest does not match its hash")
        try:
            manifest = Manifest.model_validate_json(text)
        except ValidationError as error:
            cause = userfiles.describe(error.errors()[0]).rstrip(".")
            raise self.refusal(f"its manifest cannot be read ({cause})") from None
        if manifest.format != FORMAT:
            raise newer(self._path, manifest)
        return manifest

    def _check_listing(self) -> None:
        members = self.manifest.members
        infos = [info for info in self._packed.infolist() if info.filename != MANIFEST]
        if len(infos) + len(self.manifest.folders) > MAX_MEMBERS:
            raise self.refusal(f"it has more than {MAX_MEMBERS:,} files")
        if odd := members.keys() ^ {info.filename for info in infos}:
            raise self.refusal(f"it and its manifest disagree about {min(odd)[:200]!a}")
        if len(members) + 1 != len(self._packed.infolist()):
            raise self.refusal("a name is in it twice")
        for info in infos:
            self._check_plain(info)
            if info.file_size != members[info.filename].size:
                raise self.refusal(f"{info.filename[:200]!a} is not of the size in the manifest")
        if sum(info.compress_size for info in infos) > self._path.stat().st_size:
            raise self.refusal("its files overlap")

    def _check_plain(self, info: zipfile.ZipInfo) -> None:
        if stat.S_IFMT(info.external_attr >> 16) not in (0, stat.S_IFREG):
            raise self.refusal(f"{info.filename[:200]!a} is a link or a special file")
        # The other methods cannot be unpacked a little at a time.
        if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise self.refusal(f"{info.filename[:200]!a} is packed in a way that no backup is")


@contextmanager
def reading(path: Path) -> Iterator[Reader]:
    if not path.is_file():
        raise Invalid(f"There is no file at {path}.")
    with path.open("rb") as file:
        try:
            reader = Reader(path, zipfile.ZipFile(file))
        except (*_UNREADABLE, OSError) as error:
            raise _refusal(path, "it is cut short, damaged, or not a Laterbox backup") from error
        yield reader


def newer(path: Path, manifest: Manifest) -> Invalid:
    return Invalid(
        f"{path} was made by a newer Laterbox ({manifest.version[:40]}, schema "
        f"{manifest.revision[:40]}). Upgrade Laterbox to restore it."
    )


def _refusal(path: Path, cause: str) -> Invalid:
    return Invalid(f"{path} cannot be used: {cause}. Nothing was changed. Try another backup.")


def _seal_of(manifest: bytes) -> bytes:
    return _SEAL + hashlib.sha256(manifest).hexdigest().encode()
