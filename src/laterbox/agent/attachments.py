"""Attachments as a model gets them: as they are where it takes them, and as text where not."""

from collections.abc import Collection, Sequence

from laterbox.agent.exchange import Native
from laterbox.inbox.entries import Stored
from laterbox.schema.entries import Message, Result
from laterbox.schema.files import File
from laterbox.store.files import FileStore

TEXT_CHARS = 100_000
NATIVE_BYTES = 12_000_000
NATIVE_FILES = 20
RESULT_IMAGES = 5


def among(history: Sequence[Stored]) -> list[File]:
    """The latest images that tools returned, and then all that the person attached."""
    contents = [entry.content for entry in history]
    made = [f for c in contents if isinstance(c, Result) for f in c.files if f.kind == "image"]
    attached = [f for c in contents if isinstance(c, Message) for f in c.attachments]
    return [*made[-RESULT_IMAGES:], *attached]


def load(
    store: FileStore, attached: Sequence[File], native_ids: Collection[str]
) -> dict[str, Native | str]:
    """By id. When they do not all fit in one request as they are, the latest go first."""
    loaded: dict[str, Native | str] = {}
    room, places = NATIVE_BYTES, NATIVE_FILES
    for file in reversed(attached):
        kept = store.kept(file.id)
        if file.id in native_ids and kept.native.exists():
            data = kept.native.read_bytes()
            if len(data) <= room and places:
                room, places = room - len(data), places - 1
                loaded[file.id] = Native(
                    data, "image/jpeg" if file.kind == "image" else file.media_type
                )
                continue
        text = kept.read_text()
        if file.kind == "image":
            text += " It cannot be shown to you. If the task needs it, say so."
        elif len(text) > TEXT_CHARS:
            rest = f'call read_file with path "{file.id}" and offset {TEXT_CHARS}'
            text = f"{text[:TEXT_CHARS]}\n[There is more: {rest}.]"
        loaded[file.id] = text
    return loaded
