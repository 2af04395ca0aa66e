"""Files' bytes, in the data folder. Each has a folder, named by its id, and never changes."""

import os
import re
import shutil
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from laterbox.errors import StorageFailed

BINARY_NAME = re.compile(r"\.(pdf|docx|xlsx|png|jpe?g|gif|webp)$", re.IGNORECASE)
"""Names that promise something other than text."""


@dataclass(frozen=True)
class Kept:
    folder: Path

    @property
    def content(self) -> Path:
        return self.folder / "content"

    @property
    def text(self) -> Path:
        """What could be read out of it, in UTF-8."""
        return self.folder / "text"

    @property
    def native(self) -> Path:
        """A copy that providers accept as it is. Only images and small PDFs have one."""
        return self.folder / "native"

    def read_text(self) -> str:
        try:
            return self.text.read_bytes().decode()
        except FileNotFoundError:
            return "[No text could be read from this file.]"


class FileStore:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def kept(self, file_id: str) -> Kept:
        return Kept(self._folder / file_id)

    @contextmanager
    def making(self, file_id: str) -> Iterator[Kept]:
        """A new file's folder. It is removed again if anything goes wrong."""
        kept = self.kept(file_id)
        try:
            kept.folder.mkdir(parents=True)
            yield kept
        except BaseException as error:
            self.remove([file_id])
            if isinstance(error, OSError):
                raise StorageFailed(
                    f"{self._folder} cannot be written: {error.strerror}."
                ) from error
            raise

    def sync(self, kept: Kept) -> None:
        for path in (*kept.folder.iterdir(), kept.folder, self._folder):
            handle = os.open(path, os.O_RDONLY)
            try:
                os.fsync(handle)
            finally:
                os.close(handle)

    def remove(self, file_ids: Collection[str]) -> None:
        for file_id in file_ids:
            shutil.rmtree(self._folder / file_id, ignore_errors=True)

    def made_before(self, moment: datetime) -> set[str]:
        old = (path for path in self._folder.glob("*") if path.stat().st_mtime < moment.timestamp())
        return {path.name for path in old}
