"""Comments: drafted on one version, followed into later ones, and sent once."""

from collections.abc import Callable, Sequence
from functools import cache, partial

import sqlalchemy as sa

from laterbox.errors import Conflict, Invalid, NotFound
from laterbox.inbox import events, lines, threads
from laterbox.inbox.actors import Actor
from laterbox.reviews import line_anchors, records, text_anchors
from laterbox.schema.comments import (
    DRAFTS,
    Anchor,
    Comment,
    CommentChange,
    CommentKind,
    LinesAnchor,
    NewAnchor,
    NewComment,
    NewLinesAnchor,
    NewTextAnchor,
    PinAnchor,
    TextAnchor,
)
from laterbox.schema.reviews import Review, ReviewContent
from laterbox.store.columns import new_id
from laterbox.store.database import Transaction
from laterbox.store.tables import actors, comments, reviews

IN_SERIES = 1000

_WAYS = {
    "document": "text",
    "change": "lines",
    "prototype": "pin",
    "image": "pin",
}


def add(tx: Transaction, review_id: str, new: NewComment, by: Actor) -> str:
    review, series = records.versions(tx, review_id)
    if len(drafts(tx, review.thread_id, by)) >= DRAFTS:
        raise Conflict(f"A thread can hold {DRAFTS} of your drafts. Send them, and then go on.")
    in_series = comments.c.review_id.in_([each.id for each in series])
    if tx.value(sa.select(sa.func.count()).where(in_series)) >= IN_SERIES:
        raise Conflict(f"A review can hold {IN_SERIES:,} comments, over all its versions.")
    anchor = _placed(review, records.content(tx, review_id), new.anchor)
    _check_words(new.kind, new.text, anchor)
    comment_id = new_id()
    tx.insert(
        comments,
        id=comment_id,
        review_id=review_id,
        actor_id=by.id,
        kind=new.kind,
        text=new.text,
        anchor=anchor.model_dump(mode="json"),
        created_at=tx.now,
    )
    events.emit(tx, "review", review.thread_id, review_id)
    return comment_id


def get(tx: Transaction, comment_id: str, by: Actor) -> Comment:
    if found := _listed(tx, by, comments.c.id == comment_id):
        return found[0]
    raise missing(comment_id)


def missing(comment_id: str) -> NotFound:
    return NotFound(f'There is no comment "{lines.one_line(comment_id, 40)}".')


def change(tx: Transaction, comment_id: str, wanted: CommentChange, by: Actor) -> Comment:
    changed = _draft(tx, comment_id, by).model_copy(update=wanted.model_dump(exclude_none=True))
    _check_words(changed.kind, changed.text, changed.anchor)
    _write(tx, changed, comments.update().values(kind=changed.kind, text=changed.text))
    return get(tx, comment_id, by)


def delete(tx: Transaction, comment_id: str, by: Actor) -> None:
    _write(tx, _draft(tx, comment_id, by), comments.delete())


def drafts(tx: Transaction, thread_id: str, by: Actor) -> list[Comment]:
    """As they stand in the versions that they were made on."""
    threads.get(tx, thread_id)
    in_thread = sa.select(reviews.c.id).where(reviews.c.thread_id == thread_id)
    return _listed(tx, by, comments.c.review_id.in_(in_thread) & comments.c.sent_at.is_(None))


def made_on(tx: Transaction, review_id: str, by: Actor) -> list[Comment]:
    return _listed(tx, by, comments.c.review_id == review_id)


def on(tx: Transaction, review_id: str, by: Actor) -> list[Comment]:
    """Those of this version and of earlier ones, each where it stands in this one."""
    review, series = records.versions(tx, review_id)
    so_far = [each.id for each in series[: review.version]]
    return followed(tx, _listed(tx, by, comments.c.review_id.in_(so_far)), review)


def followed(tx: Transaction, made: Sequence[Comment], into: Review) -> list[Comment]:
    content = cache(partial(records.content, tx))
    moved = ((each, _follow(tx, each, into, content)) for each in made)
    return [
        each.model_copy(update={"anchor": anchor} if anchor else {"outdated": True})
        for each, anchor in moved
    ]


def send(tx: Transaction, thread_id: str, comment_ids: Sequence[str], by: Actor) -> list[Comment]:
    unsent = {each.id: each for each in drafts(tx, thread_id, by)}
    if gone := [each for each in comment_ids if each not in unsent]:
        raise _not_a_draft(gone[0])
    sent = [each for each in unsent.values() if each.id in comment_ids]
    for each in sent:
        _write(tx, each, comments.update().values(sent_at=tx.now))
    return sent


def _placed(review: Review, content: ReviewContent, wanted: NewAnchor) -> Anchor:
    if wanted.kind != _WAYS[review.kind]:
        raise Invalid(f'A comment on this {review.kind} needs a "{_WAYS[review.kind]}" anchor.')
    if isinstance(wanted, NewTextAnchor):
        return text_anchors.place(content.text or "", wanted)
    if isinstance(wanted, NewLinesAnchor):
        assert content.change is not None
        return line_anchors.place(content.change, wanted)
    page = wanted.page or content.files[0].path
    if page not in (each.path for each in content.files):
        raise Invalid(f'No page "{lines.one_line(page, 200)}" was sent with this review.')
    if review.kind == "image" and wanted.selector:
        raise Invalid("An image has no elements. Give only x and y.")
    return wanted.model_copy(update={"page": page})


def _follow(
    tx: Transaction, comment: Comment, into: Review, content: Callable[[str], ReviewContent]
) -> Anchor | None:
    anchor = comment.anchor
    if comment.review_id == into.id:
        return anchor
    new = content(into.id)
    if isinstance(anchor, PinAnchor):
        if into.kind == "image":
            return anchor if records.same_first_file(tx, comment.review_id, into.id) else None
        # Only a browser can tell whether its element is still on the page.
        return anchor if anchor.page in {each.path for each in new.files} else None
    old = content(comment.review_id)
    if isinstance(anchor, TextAnchor):
        return text_anchors.follow(anchor, old.text or "", new.text or "")
    assert old.change is not None
    assert new.change is not None
    return line_anchors.follow(anchor, old.change, new.change)


def _check_words(kind: CommentKind, text: str, anchor: Anchor) -> None:
    quotes = not isinstance(anchor, PinAnchor) and bool(anchor.quote)
    if kind != "comment" and not quotes:
        what = "A whole file" if isinstance(anchor, LinesAnchor) else "A pin"
        raise Invalid(f"{what} takes a comment. Only text can be replaced or struck.")
    if kind == "comment" and not text.strip():
        raise Invalid("The comment is empty. Write something.")
    if kind == "replace" and not text.strip():
        raise Invalid("The replacement is empty. Write it, or strike the text instead.")


def _draft(tx: Transaction, comment_id: str, by: Actor) -> Comment:
    found = get(tx, comment_id, by)
    if found.sent_at is not None:
        raise _not_a_draft(comment_id)
    return found


def _write(tx: Transaction, draft: Comment, statement: sa.Update | sa.Delete) -> None:
    # Two tabs may send at once: the guard lets a comment go only once.
    if not tx.change(statement.where(comments.c.id == draft.id, comments.c.sent_at.is_(None))):
        raise _not_a_draft(draft.id)
    thread_id = tx.value(sa.select(reviews.c.thread_id).where(reviews.c.id == draft.review_id))
    events.emit(tx, "review", thread_id, draft.review_id)


def _not_a_draft(comment_id: str) -> Conflict:
    return Conflict(
        f'The comment "{lines.one_line(comment_id, 40)}" is not a draft of yours in this thread. '
        "It may have been sent or deleted elsewhere. Nothing changed.",
        code="not_a_draft",
    )


def _listed(tx: Transaction, reader: Actor, which: sa.ColumnElement[bool]) -> list[Comment]:
    visible = comments.c.sent_at.is_not(None) | (comments.c.actor_id == reader.id)
    query = sa.select(comments, actors.c.name.label("author")).join_from(comments, actors)
    rows = tx.rows(query.where(which, visible).order_by(comments.c.number))
    return [Comment(outdated=False, **row._mapping) for row in rows]
