"""Memories: Markdown files that the agent keeps between threads and the person can change."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from itertools import islice
from pathlib import Path

from laterbox import decoding, turns
from laterbox.catalog import frontmatter
from laterbox.errors import Conflict, Invalid, NotFound, TooLarge
from laterbox.inbox import events, lines
from laterbox.inbox.actors import Actor
from laterbox.schema import limits
from laterbox.schema.memories import ListedMemory, Memory
from laterbox.store.database import Transaction
from laterbox.tools.files.private import real
from laterbox.tools.files.saved import Saved
from laterbox.tools.files.tree import Found, Parts, Tree, is_ordinary

MEMORY_BYTES = 100_000
MAX_MEMORIES = 1000
INDEX_CHARS = 6000
_FRONTMATTER_CHARS = 2000


class Memories:
    """One person's."""

    def __init__(self, folder: Path, writing: turns.Turn) -> None:
        self._folder = folder
        self._writing = writing
        self._known: dict[tuple[Parts, int, int], ListedMemory] = {}

    def listed(self) -> list[ListedMemory]:
        """By name. Only the files that have changed are read again."""
        found = {(f.parts, f.status.st_ctime_ns, f.status.st_size): f for f in self._files()}
        known = {key: self._known.get(key) or self._describe(file) for key, file in found.items()}
        self._known = known
        return sorted(known.values(), key=lambda memory: memory.name.casefold())

    def index(self) -> str:
        """A line for each. When they do not all fit, those changed most lately are taken."""
        readable = [memory for memory in self.listed() if memory.problem is None]
        shown, room = [], INDEX_CHARS
        for memory in sorted(readable, key=lambda each: each.updated_at, reverse=True):
            line = f"- memories/{memory.name}: {memory.summary}"
            room -= len(line) + 1
            if room < 0:
                break
            shown.append(line)
        left = len(readable) - len(shown)
        more = [f"- And {left} more. Find them with search_files in memories."] if left else []
        return "\n".join([*sorted(shown), *more])

    def get(self, name: str) -> Memory:
        parts = named(name)
        with _explained(name):
            data = self._tree.read(parts, MEMORY_BYTES)
        saved = Saved.of(data)
        text = saved.text if saved else decoding.decode(data)
        if text is None:
            raise Invalid(f"The memory {name} is not text. Save it as UTF-8, or delete it.")
        return Memory(name="/".join(parts), text=text, version=_version(data))

    def put(self, tx: Transaction, name: str, text: str, version: str | None, by: Actor) -> Memory:
        """Replace that version of it. With None, there must be no such memory yet."""
        by.require_person()
        parts, data = named(name), decoding.plain_line_ends(text).encode()
        if decoding.is_binary(text):
            raise Invalid("A memory is text, and this holds control characters. Take them out.")
        with self._writing, _explained(name):
            present = self._present(parts)
            if present != version:
                raise _changed(name, present, version)
            self.check_room(data, new=present is None)
            self._tree.write(parts, data)
        events.emit(tx, "memories", only_for=by.id)
        return self.get(name)

    def delete(self, tx: Transaction, name: str, version: str | None, by: Actor) -> None:
        by.require_person()
        parts = named(name)
        with self._writing, _explained(name):
            if version is not None and (present := self._present(parts)) not in (None, version):
                raise _changed(name, present, version)
            self._tree.remove(parts)
        events.emit(tx, "memories", only_for=by.id)

    def check_room(self, data: bytes, *, new: bool) -> None:
        if len(data) > MEMORY_BYTES:
            raise TooLarge(f"A memory may be {MEMORY_BYTES:,} bytes. Shorten it, or split it.")
        if new and len(self._files()) >= MAX_MEMORIES:
            raise TooLarge(f"There may be {MAX_MEMORIES:,} memories. Merge or delete some.")

    @property
    def _tree(self) -> Tree:
        return Tree(real(self._folder))

    def _files(self) -> list[Found]:
        walk = islice(self._tree.walk((), lambda parts: is_ordinary(parts[-1])), 10 * MAX_MEMORIES)
        try:
            found = [each for each in walk if not each.is_folder and _is_name(each.parts)]
        except OSError:
            return []
        return found[:MAX_MEMORIES]

    def _present(self, parts: Parts) -> str | None:
        return _version(self._tree.read(parts, MEMORY_BYTES)) if self._tree.find(parts) else None

    def _describe(self, file: Found) -> ListedMemory:
        try:
            summary, problem = _summary(self.get(file.name).text), None
        except (Invalid, NotFound) as error:
            summary, problem = "", error.message
        updated_at = datetime.fromtimestamp(file.status.st_mtime, UTC)
        return ListedMemory(name=file.name, summary=summary, updated_at=updated_at, problem=problem)


def named(name: str) -> Parts:
    """The path of the memory of that name. `.md` may be left out."""
    parts = tuple((name if name.lower().endswith(".md") else f"{name}.md").split("/"))
    if not _is_name(parts):
        raise Invalid(
            f'"{lines.one_line(name, 80)}" cannot name a memory. Use a plain name such as '
            f"travel.md: at most {limits.NAME_CHARS} bytes, and no dot at its start."
        )
    return parts


def _is_name(parts: Parts) -> bool:
    name = "/".join(parts)
    return (
        name.lower().endswith(".md")
        and name.isprintable()
        and len(name.encode()) <= limits.NAME_CHARS
        and all(part and is_ordinary(part) for part in parts)
    )


def _summary(text: str) -> str:
    parts = frontmatter.split(text)
    if parts.opening and parts.closing:
        entries, _ = frontmatter.entries(replace(parts, keys=parts.keys[:_FRONTMATTER_CHARS]))
        described = (each.value.text for each in entries if each.key == "description")
        text = next(described, None) or parts.body
    return lines.preview(text)


def _version(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _changed(name: str, present: str | None, expected: str | None) -> Conflict:
    if expected is None:
        return Conflict(f"There is a memory {name} already. Edit it, or choose another name.")
    what = "changed" if present else "deleted"
    return Conflict(f"The memory {name} was {what} meanwhile. Look at it again.", code="stale")


@contextmanager
def _explained(name: str) -> Iterator[None]:
    try:
        yield
    except FileNotFoundError:
        raise NotFound(f'There is no memory "{name}". `laterbox memory` lists them.') from None
    except OSError as error:
        raise Invalid(f"The memory {name} cannot be used. {error.strerror}.") from error
