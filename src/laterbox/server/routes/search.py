from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import AwareDatetime

from laterbox.inbox import search
from laterbox.schema import limits
from laterbox.schema.base import Page
from laterbox.schema.search import Hit, Source
from laterbox.schema.threads import Queue
from laterbox.server.context import Caller, Inbox, Paging

router = APIRouter(prefix="/api", tags=["search"])


@router.get("/search")
async def search_threads(
    q: Annotated[str, Query(max_length=limits.QUERY_CHARS)],
    inbox: Inbox,
    by: Caller,
    paging: Paging,
    project_id: str | None = None,
    source: Source | None = None,
    queue: Queue | None = None,
    after: AwareDatetime | None = None,
    before: AwareDatetime | None = None,
) -> Page[Hit]:
    """Titles and messages that hold every word, newest first, with snippets."""
    filters = search.Filters(project_id, source, queue, after, before)
    return await inbox.db.read(search.page, by, q, filters, **paging)
