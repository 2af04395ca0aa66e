from typing import Annotated

from fastapi import APIRouter, Query, Request
from fastapi.responses import FileResponse

from laterbox.errors import NotFound
from laterbox.inbox import files
from laterbox.schema.files import File, FileLink, FileText
from laterbox.server import links
from laterbox.server.context import Caller, Inbox

router = APIRouter(tags=["files"])

Name = Annotated[str, Query(min_length=1, max_length=1000)]

BYTES: dict[str, object] = {"content": {"application/octet-stream": {}}}


@router.post("/api/files", status_code=201, openapi_extra={"requestBody": BYTES})
async def upload_file(name: Name, request: Request, inbox: Inbox, by: Caller) -> File:
    """Upload a file to attach. The body is its bytes."""
    return await inbox.intake.upload(name, request.stream(), by.id)


@router.get("/api/files/{file_id}")
async def get_file(file_id: str, inbox: Inbox) -> File:
    """A file's name, kind and size."""
    return await inbox.db.read(files.get, file_id)


@router.get("/api/files/{file_id}/text")
async def get_file_text(file_id: str, inbox: Inbox) -> FileText:
    """The text that was read out of it."""
    return await inbox.intake.preview(file_id)


@router.post("/api/files/{file_id}/link")
async def link_to_file(file_id: str, inbox: Inbox) -> FileLink:
    """An address that serves this file for ten minutes, without a token."""
    file = await inbox.db.read(files.get, file_id)
    return inbox.file_links.make(file.id, inbox.db.clock())


@router.get("/files/{file_id}/{until}/{signature}", include_in_schema=False)
async def download_file(
    file_id: str, until: str, signature: str, inbox: Inbox, download: bool = False
) -> FileResponse:
    inbox.file_links.check(file_id, until, signature, inbox.db.clock())
    file = await inbox.db.read(files.get, file_id)
    path = inbox.intake.store.kept(file.id).content
    if not path.exists():
        raise NotFound(f"{file.name} is missing from the data folder.")
    headers = {
        "Content-Disposition": links.disposition(
            file.name, download=download or file.kind != "image"
        ),
        "Content-Security-Policy": "sandbox; default-src 'none'",
    }
    return FileResponse(path, media_type=file.media_type, headers=headers)
