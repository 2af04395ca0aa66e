"""`read_file`."""

import asyncio
import hashlib

from laterbox import decoding
from laterbox.errors import Invalid, LaterboxError
from laterbox.inbox.calls import Call
from laterbox.schema import limits
from laterbox.schema.files import File
from laterbox.tools import built_in, extraction
from laterbox.tools.files.places import Places
from laterbox.tools.files.workspace import Workspaces
from laterbox.tools.intake import Intake
from laterbox.tools.toolset import Returned, Runnable

READ_CHARS = 40_000

_NOTICE_CHARS = 100
_DOCUMENTS_KEPT = 4

_READ = built_in.define(
    "read_file",
    "Read file",
    "Read a file in your workspace (attachments too), a granted folder, skills/ or memories/. "
    "PDF, Word and Excel come as text; an image is shown to you.",
    "read",
    {
        "path": built_in.path_argument("Relative to the workspace, or absolute."),
        "offset": {
            "type": "integer",
            "minimum": 0,
            "maximum": 10**9,
            "description": "The character to start at.",
        },
    },
    required=["path"],
)


class Reader:
    def __init__(self, places: Places, workspaces: Workspaces, intake: Intake) -> None:
        self._places = places
        self._workspaces = workspaces
        self._intake = intake
        self._documents: dict[bytes, str] = {}

    def tool(self) -> Runnable:
        return built_in.runnable(_READ, self._read)

    async def _read(self, call: Call) -> Returned:
        held = await self._workspaces.fill(call.thread_id)
        name, data = await asyncio.to_thread(self._load, call, held)
        if extraction.is_image(data):
            made = await asyncio.to_thread(self._workspaces.hand_over, call.thread_id, name, data)
            return Returned(f"{name} is an image.", made=[made])
        if extraction.is_document(data):
            text = await self._document(name, data)
        else:
            text = await asyncio.to_thread(_text, name, data)
        return Returned(_page(text, built_in.whole_number(call, "offset", 0)))

    def _load(self, call: Call, held: list[File]) -> tuple[str, bytes]:
        path = str(call.args["path"])
        # By its id too, since two attachments may have one name.
        stored = next((file for file in held if file.id == path), None)
        if stored is None:
            named = next((file for file in reversed(held) if file.name == path), None)
            try:
                place = self._places.find(call.thread_id, path)
                data = place.tree.read(place.parts, limits.FILE_BYTES)
                return place.shown if place.zone == "workspace" else place.path.name, data
            except (LaterboxError, OSError):
                if named is None:
                    raise
            stored = named
        return stored.name, self._intake.store.kept(stored.id).content.read_bytes()

    async def _document(self, name: str, data: bytes) -> str:
        """The last few are kept, since a long one is read a page at a time."""
        key = (await asyncio.to_thread(hashlib.sha256, data)).digest()
        text = self._documents.get(key) or await self._intake.text_of(name, data)
        self._documents = dict([*self._documents.items(), (key, text)][-_DOCUMENTS_KEPT:])
        return text


def _text(name: str, data: bytes) -> str:
    if text := decoding.decode(data):
        return text
    try:
        # A tool's large result is UTF-8, however many control characters it holds.
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Invalid(
            f"{name} is not text, an image, PDF, Word or Excel. The shell may be able to read it."
        ) from None


def _page(text: str, start: int) -> str:
    if not text:
        return "[The file is empty.]"
    if start >= len(text):
        return f"[There is nothing from offset {start} on: the file has {len(text)} characters.]"
    if len(text) - start <= READ_CHARS:
        return text[start:]
    end = start + READ_CHARS - _NOTICE_CHARS
    return f"{text[start:end]}\n\n[There is more: go on from offset {end}. It ends at {len(text)}.]"
