from typing import Annotated

from fastapi import APIRouter, Query, Response

from laterbox.inbox import idempotency
from laterbox.reviews import comments, marks, records, thread_files
from laterbox.schema.base import Page
from laterbox.schema.comments import Comment, CommentChange, NewComment
from laterbox.schema.reviews import Marks, Progress, Review, ReviewContent
from laterbox.server import links
from laterbox.server.context import Caller, Inbox, Key
from laterbox.store.database import Transaction

router = APIRouter(prefix="/api", tags=["reviews"])


@router.get("/threads/{thread_id}/reviews")
async def list_reviews(thread_id: str, inbox: Inbox) -> Page[Review]:
    """Every version of everything that it has to review, oldest first."""
    return Page(items=await inbox.db.read(records.in_thread, thread_id))


@router.post("/threads/{thread_id}/files/{file_id}/review")
async def review_file(thread_id: str, file_id: str, inbox: Inbox) -> Review:
    """Open one of its Markdown, HTML or image files, to comment on it."""
    return await thread_files.review_of(inbox.db, inbox.intake.store, thread_id, file_id)


@router.get("/threads/{thread_id}/comments")
async def list_drafts(thread_id: str, inbox: Inbox, by: Caller) -> Page[Comment]:
    """Your comments in it that are not sent yet."""
    return Page(items=await inbox.db.read(comments.drafts, thread_id, by))


@router.get("/reviews")
async def find_reviews(
    id_prefix: Annotated[str, Query(min_length=1, max_length=200)], inbox: Inbox, by: Caller
) -> Page[Review]:
    """The latest ten whose ids start so."""
    return Page(items=await inbox.db.read(records.with_prefix, id_prefix, by.id))


@router.get("/reviews/{review_id}")
async def get_review(review_id: str, inbox: Inbox) -> Review:
    """Its title, size and standing."""
    return await inbox.db.read(records.get, review_id)


@router.get("/reviews/{review_id}/content", response_model=ReviewContent)
async def get_review_content(review_id: str, inbox: Inbox) -> Response:
    """Its text, or its sections and their diffs; and the names of its files."""
    stored = await inbox.db.read(records.content_json, review_id)
    return Response(stored, media_type="application/json")


@router.get("/reviews/{review_id}/file", response_class=Response)
async def get_review_file(
    review_id: str, inbox: Inbox, path: Annotated[str | None, Query(max_length=4096)] = None
) -> Response:
    """The bytes of one of its files, as sent. Default: the first."""
    piece = await inbox.db.read(records.file, review_id, path)
    headers = {"Content-Disposition": links.disposition(piece.path, download=True)}
    return Response(piece.data, media_type="application/octet-stream", headers=headers)


@router.get("/reviews/{review_id}/comments")
async def list_comments(review_id: str, inbox: Inbox, by: Caller) -> Page[Comment]:
    """Those on it and on its earlier versions, each where it stands in this one."""
    return Page(items=await inbox.db.read(comments.on, review_id, by))


@router.post("/reviews/{review_id}/comments", status_code=201)
async def add_comment(
    review_id: str, new: NewComment, inbox: Inbox, by: Caller, key: Key
) -> Comment:
    """Draft a comment. The agent gets it when a Send names it."""

    def work(tx: Transaction) -> Comment:
        made = idempotency.once(tx, key, lambda: comments.add(tx, review_id, new, by))
        return comments.get(tx, made, by)

    return await inbox.db.write(work)


@router.patch("/comments/{comment_id}")
async def change_comment(
    comment_id: str, wanted: CommentChange, inbox: Inbox, by: Caller
) -> Comment:
    """Reword a draft."""
    return await inbox.db.write(comments.change, comment_id, wanted, by)


@router.delete("/comments/{comment_id}", status_code=204)
async def delete_comment(comment_id: str, inbox: Inbox, by: Caller) -> None:
    """Delete a draft."""
    await inbox.db.write(comments.delete, comment_id, by)


@router.get("/reviews/{review_id}/progress")
async def get_progress(review_id: str, inbox: Inbox, by: Caller) -> Progress:
    """Which of a change's files you have marked as reviewed, and which have changed since."""
    return await inbox.db.read(marks.progress, review_id, by)


@router.post("/reviews/{review_id}/progress")
async def mark_files(review_id: str, wanted: Marks, inbox: Inbox, by: Caller) -> Progress:
    """Mark files as reviewed, or take the mark off. A section is reviewed when its files are."""
    return await inbox.db.write(marks.mark, review_id, wanted, by)
