"""Built-in tools for a thread's own files: what the person attached, and what the agent makes."""

import asyncio
from pathlib import PurePosixPath

from laterbox.inbox import files
from laterbox.inbox.calls import Call
from laterbox.inbox.digests import digest
from laterbox.oversight.definitions import Definition
from laterbox.schema import limits
from laterbox.schema.asks import Risk
from laterbox.schema.base import JsonObject
from laterbox.store.database import Database
from laterbox.store.files import BINARY_NAME, FileStore
from laterbox.tools.toolset import Made, Returned, Runnable

READ_CHARS = 50_000

_PATH: JsonObject = {
    "type": "string",
    "minLength": 1,
    "maxLength": limits.NAME_CHARS,
    "description": "A name in this thread's workspace, such as report.md.",
}
_OUTSIDE = (
    "is not in this thread's workspace, the only place that this tool reaches. Give a plain name, "
    "or use another tool for the person's own folders."
)


def tools(db: Database, store: FileStore) -> list[Runnable]:
    async def read(call: Call) -> Returned:
        found = await db.read(files.in_thread, call.thread_id)
        held = {file.name: file for file in found}
        path = str(call.args["path"])
        # By its id too, since two attachments may have one name.
        file = (held | {each.id: each for each in found}).get(str(PurePosixPath(path)))
        if file is None:
            return Returned(
                f"{path} {_OUTSIDE} It holds: {', '.join(held) or 'nothing'}.", failed=True
            )
        text = await asyncio.to_thread(store.kept(file.id).read_text)
        start = int(float(str(call.args.get("offset", 0))))
        end = start + READ_CHARS
        more = f"\n\n[There is more: go on from offset {end}.]" if end < len(text) else ""
        return Returned(text[start:end] + more)

    offset: JsonObject = {
        "type": "integer",
        "minimum": 0,
        "maximum": 10**9,
        "description": "In characters.",
    }
    return [
        Runnable(
            _definition(
                "read_file",
                "Read the text of a file that was attached to this thread or that you made in it.",
                "read",
                {"path": _PATH, "offset": offset},
            ),
            read,
        ),
        Runnable(
            _definition(
                "write_file",
                "Make a text file in this thread, for the person to preview and download. "
                "It cannot write to the person's own folders.",
                "contained",
                {"path": _PATH, "content": {"type": "string"}},
            ),
            _write,
        ),
    ]


async def _write(call: Call) -> Returned:
    path = PurePosixPath(str(call.args["path"]))
    if path.is_absolute() or ".." in path.parts or not path.name or str(path).startswith("~"):
        return Returned(f"{path} {_OUTSIDE}", failed=True)
    if BINARY_NAME.search(path.name):
        return Returned("This tool makes text files only. Use Markdown, CSV or HTML.", failed=True)
    made = Made(str(path), str(call.args["content"]).encode())
    return Returned(f"{path} is now in the thread.", made=[made])


def _definition(name: str, description: str, risk: Risk, properties: JsonObject) -> Definition:
    required = [key for key in properties if key != "offset"]
    schema: JsonObject = {"type": "object", "properties": properties, "required": [*required]}
    title = name.replace("_", " ").capitalize()
    return Definition(f"builtin:{name}", title, description, schema, risk, digest(name, schema))
