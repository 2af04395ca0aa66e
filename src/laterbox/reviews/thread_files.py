"""Opening a thread's own file to comment on it. Nothing is asked, so nothing lands in Action."""

import asyncio
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import zip_longest
from typing import Literal

from laterbox.chain.hashing import digest
from laterbox.errors import Conflict, Invalid, NotFound, TooLarge
from laterbox.inbox import entries, threads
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
EARLIER_VERSIONS = 20

_USED_BY_PAGES = (
    *preparing.PAGES,
    *(".css", ".js", ".mjs", ".json", ".wasm", ".svg", ".png", ".jpg", ".jpeg", ".gif", ".webp"),
    *(".avif", ".ico", ".woff", ".woff2", ".ttf", ".otf", ".mp3", ".mp4", ".webm", ".wav"),
    *(".csv", ".tsv", ".txt", ".xml", ".geojson"),
)


@dataclass(frozen=True)
class _Held:
    file: File
    seq: int
    author: str
    how: Literal["given", "attached", "written"]
    """By a person; by an agent, with a message; or by an agent's tool."""
    exchange: int
    """How many messages a person had sent by then."""

    @property
    def is_page(self) -> bool:
        return self.file.name.lower().endswith(preparing.PAGES)


@dataclass(frozen=True)
class _Version:
    first: _Held
    others: Sequence[_Held]
    is_latest: bool

    @property
    def origin(self) -> str:
        others = sorted(each.file.id for each in self.others)
        return f"{self.first.file.id}/{digest(others)[:24]}"

    def among(self, known: Mapping[str, str]) -> str | None:
        """Its review. A page that has been replaced stays as it was last seen."""
        start = self.origin if self.is_latest else f"{self.first.file.id}/"
        return next((known[each] for each in reversed([*known]) if each.startswith(start)), None)


async def review_of(db: Database, store: FileStore, thread_id: str, file_id: str) -> Review:
    """Earlier files of its name are its earlier versions. They are opened too, to number it."""
    *earlier, wanted = await db.read(_versions, thread_id, file_id)
    known = await db.read(records.with_origin, thread_id)

    async def opened(version: _Version) -> str:
        if found := version.among(known):
            return found
        made = await asyncio.to_thread(_prepared, store, version)
        return await db.write(_add, thread_id, version, made)

    # The wanted one goes first, so that the others cannot take its room.
    review_id = await opened(wanted)
    for version in reversed(earlier):
        with suppress(Conflict, Invalid, NotFound, TooLarge):
            await opened(version)
    return await db.read(records.get, review_id)


def _versions(tx: Transaction, thread_id: str, file_id: str) -> list[_Version]:
    """Up to the one that is wanted."""
    held = _held(tx, threads.get(tx, thread_id).id)
    wanted = next((each for each in held if each.file.id == file_id), None)
    if wanted is None:
        raise NotFound("That thread has no such file.")
    namesakes = [each for each in held if each.file.name == wanted.file.name]
    pairs = list(zip_longest(namesakes, namesakes[1:]))[: namesakes.index(wanted) + 1]
    return [
        _Version(first, _used_by(first, held, successor) if first.is_page else (), not successor)
        for first, successor in pairs[-EARLIER_VERSIONS - 1 :]
    ]


def _used_by(page: _Held, held: Sequence[_Held], successor: _Held | None) -> list[_Held]:
    """The latest of each file that came with it. An agent may write those before or after."""
    with_pages = {each.seq for each in held if each.is_page and each.how == "attached"}

    def belongs(each: _Held) -> bool:
        if each.seq == page.seq:
            return True
        if "given" in (page.how, each.how) or not each.file.name.lower().endswith(_USED_BY_PAGES):
            return False
        if each.seq < page.seq:
            return True
        # What is attached with another page is that one's.
        if each.seq in with_pages:
            return False
        if successor is None:
            return True
        # Once a person has asked for the next version, what is written is for that one.
        is_for_next = page.exchange < each.exchange == successor.exchange
        return each.seq < successor.seq and not is_for_next

    latest = {preparing.plain_path(each.file.name): each for each in held if belongs(each)}
    for unusable in (None, preparing.plain_path(page.file.name)):
        latest.pop(unusable, None)
    room = submissions.BYTES - page.file.size
    taken: list[_Held] = []
    for each in sorted(latest.values(), key=lambda each: abs(each.seq - page.seq)):
        if each.file.size <= room and len(taken) < submissions.FILES - 1:
            room -= each.file.size
            taken.append(each)
    return taken


def _held(tx: Transaction, thread_id: str) -> list[_Held]:
    found, exchange = [], 0
    for entry in entries.stored(tx, thread_id):
        match entry.content:
            case Message(attachments=files, author=author):
                exchange += 1
                found += [_Held(each, entry.seq, author, "given", exchange) for each in files]
            case Turn(attachments=files, model=author):
                found += [_Held(each, entry.seq, author, "attached", exchange) for each in files]
            case Result(files=files):
                found += [_Held(each, entry.seq, "Laterbox", "written", exchange) for each in files]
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
