"""Opening a thread's own file to comment on it. Nothing is asked, so nothing lands in Action."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from laterbox.errors import Invalid, NotFound, TooLarge
from laterbox.inbox import entries, threads
from laterbox.inbox.digests import digest
from laterbox.reviews import preparing, records
from laterbox.reviews.preparing import Piece, Prepared
from laterbox.schema import submissions
from laterbox.schema.entries import Message, Result, Turn
from laterbox.schema.files import File
from laterbox.schema.reviews import Review
from laterbox.store.columns import new_id
from laterbox.store.database import Database, Transaction
from laterbox.store.files import FileStore

DOCUMENTS = (".md", ".markdown")

_USED_BY_PAGES = (
    *preparing.PAGES,
    *(".css", ".js", ".mjs", ".json", ".wasm", ".svg", ".png", ".jpg", ".jpeg", ".gif", ".webp"),
    *(".avif", ".ico", ".woff", ".woff2", ".ttf", ".otf", ".mp3", ".mp4", ".webm", ".wav"),
)


@dataclass(frozen=True)
class _Held:
    file: File
    seq: int
    author: str
    by_agent: bool


@dataclass(frozen=True)
class _Version:
    first: _Held
    others: Sequence[_Held]

    @property
    def origin(self) -> str:
        return digest([each.file.id for each in (self.first, *self.others)])


async def review_of(db: Database, store: FileStore, thread_id: str, file_id: str) -> Review:
    """Earlier files of its name are its earlier versions. The one just before is opened too."""
    *earlier, wanted = await db.read(_versions, thread_id, file_id)
    known = await db.read(records.with_origin, thread_id)
    for version in [*earlier[-1:], wanted]:
        if version.origin not in known:
            with suppress(*(() if version is wanted else (Invalid, TooLarge))):
                made = await asyncio.to_thread(_prepared, store, version)
                known[version.origin] = await db.write(_add, thread_id, version, made)
    return await db.read(records.get, known[wanted.origin])


def _versions(tx: Transaction, thread_id: str, file_id: str) -> list[_Version]:
    """Up to the one that is wanted."""
    held = _held(tx, threads.get(tx, thread_id).id)
    wanted = next((each for each in held if each.file.id == file_id), None)
    if wanted is None:
        raise NotFound("That thread has no such file.")
    namesakes = [each for each in held if each.file.name == wanted.file.name]
    versions = []
    for place, first in enumerate(namesakes[: namesakes.index(wanted) + 1]):
        until = namesakes[place + 1].seq if place + 1 < len(namesakes) else None
        is_page = first.file.name.lower().endswith(preparing.PAGES)
        versions.append(_Version(first, _used_by(first, held, until) if is_page else ()))
    return versions


def _used_by(page: _Held, held: Sequence[_Held], until: int | None) -> list[_Held]:
    """The latest of each file that came with it. An agent may write those before or after."""
    latest = {
        each.file.name: each
        for each in held
        if each.seq == page.seq or (page.by_agent and each.by_agent)
        if each.file.name.lower().endswith(_USED_BY_PAGES) and (until is None or each.seq < until)
    }
    latest.pop(page.file.name, None)
    room = submissions.BYTES - page.file.size
    taken: list[_Held] = []
    for each in sorted(latest.values(), key=lambda each: abs(each.seq - page.seq)):
        if each.file.size <= room and len(taken) < submissions.FILES - 1:
            room -= each.file.size
            taken.append(each)
    return taken


def _held(tx: Transaction, thread_id: str) -> list[_Held]:
    found = []
    for entry in entries.stored(tx, thread_id):
        match entry.content:
            case Message(attachments=files, author=author):
                found += [_Held(each, entry.seq, author, by_agent=False) for each in files]
            case Turn(attachments=files, model=author):
                found += [_Held(each, entry.seq, author, by_agent=True) for each in files]
            case Result(files=files):
                found += [_Held(each, entry.seq, "Laterbox", by_agent=True) for each in files]
    return found


def _prepared(store: FileStore, version: _Version) -> Prepared:
    def piece(file: File) -> Piece:
        try:
            return Piece(file.name, store.kept(file.id).content.read_bytes())
        except FileNotFoundError:
            raise NotFound(f"{file.name} is missing from the data folder.") from None

    first = version.first.file
    if first.name.lower().endswith(DOCUMENTS):
        return preparing.document(first.name, "", piece(first))
    if first.kind != "image" and not first.name.lower().endswith((*preparing.PAGES, ".svg")):
        raise Invalid(f"{first.name} takes no comments. Markdown, HTML and images do.")
    others = (piece(each.file) for each in version.others)
    return preparing.prototype(first.name, "", [piece(first), *others])


def _add(tx: Transaction, thread_id: str, version: _Version, made: Prepared) -> str:
    if found := records.with_origin(tx, thread_id).get(version.origin):
        return found
    review_id, first = new_id(), version.first
    series = f"file:{made.kind}:{first.file.name}"
    records.check_room(tx, thread_id, series)
    whose = {"author": first.author, "series": series, "origin": version.origin}
    records.add(tx, review_id, thread_id, first.seq, made, **whose)
    return review_id
