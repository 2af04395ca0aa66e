"""Another program's files: changed in memory first, then written as they were saved."""

import stat
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from laterbox import userfiles
from laterbox.errors import BrokenFile, Conflict


@dataclass
class Draft:
    """None stands for a file that does not exist."""

    path: Path
    old: str | None
    new: str | None

    @classmethod
    def read(cls, path: Path) -> "Draft":
        text = userfiles.read_text(path)
        if not path.exists():
            return cls(path, None, None)
        if b"\0" in path.read_bytes():
            raise BrokenFile(path, None, "this is not UTF-8. Save the file as UTF-8.")
        return cls(path, text, text)

    def check_unchanged(self) -> None:
        if Draft.read(self.path).old != self.old:
            raise Conflict(f"{self.path} has changed meanwhile. Run the command again.")

    def write(self) -> None:
        if self.new is None:
            self.path.unlink(missing_ok=True)
        elif self.old is None:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            userfiles.write_text(self.path, self.new)
        else:
            saved, mode = self.path.read_bytes(), stat.S_IMODE(self.path.stat().st_mode)
            mark = "\ufeff" if saved.startswith("\ufeff".encode()) else ""
            line_end = "\r\n" if b"\r\n" in saved else "\n"
            userfiles.write_text(self.path, mark + self.new.replace("\n", line_end))
            self.path.chmod(mode)


def remove_if_empty(folders: list[Path]) -> None:
    for folder in sorted(folders, reverse=True):
        with suppress(OSError):
            folder.rmdir()
