from fastapi import APIRouter, Request, Response

from laterbox.reviews import records
from laterbox.schema.files import FileLink
from laterbox.server import isolation, prototypes
from laterbox.server.context import Inbox

router = APIRouter(tags=["reviews"])


@router.post("/api/reviews/{review_id}/link")
async def link_to_review(review_id: str, inbox: Inbox) -> FileLink:
    """An address that serves its files to a frame for four hours. Add `/` and a file's path."""
    review = await inbox.db.read(records.get, review_id)
    return inbox.prototype_links.make(review.id, inbox.db.clock())


@router.api_route(
    "/prototypes/{review_id}/{until}/{signature}/{path:path}",
    methods=list(isolation.METHODS),
    include_in_schema=False,
)
async def serve_prototype(
    review_id: str, until: str, signature: str, path: str, request: Request, inbox: Inbox
) -> Response:
    return await prototypes.respond(inbox, request, (review_id, until, signature), path)
