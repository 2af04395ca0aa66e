"""Storing reviews and reading them back. A stored version never changes."""

import hashlib
from collections import Counter

import sqlalchemy as sa

from laterbox.errors import Conflict, NotFound
from laterbox.inbox import events, index, lines, sharing, threads
from laterbox.reviews.preparing import Piece, Prepared
from laterbox.schema.reviews import VERSIONS, Review, ReviewContent, Standing
from laterbox.store.database import Row, Transaction
from laterbox.store.tables import answers, asks, review_files, reviews

IN_THREAD = 500


def check_room(tx: Transaction, thread_id: str, series: str) -> None:
    held = [each.series for each in in_thread(tx, thread_id)]
    if len(held) >= IN_THREAD or held.count(series) >= VERSIONS:
        raise Conflict(
            f"A thread can hold {IN_THREAD} reviews, and {VERSIONS} versions of one. "
            "Go on in a new thread."
        )


def add(
    tx: Transaction,
    review_id: str,
    thread_id: str,
    seq: int,
    made: Prepared,
    *,
    author: str,
    series: str | None = None,
    ask_id: str | None = None,
    origin: str | None = None,
) -> None:
    head = {name: getattr(made, name) for name in ("kind", "title", "summary", "brief", "warnings")}
    tx.insert(
        reviews,
        id=review_id,
        thread_id=thread_id,
        seq=seq,
        series=series or made.series,
        ask_id=ask_id,
        origin=origin,
        head={**head, "author": author, "size": made.size.model_dump()},
        content=made.content.model_dump(mode="json"),
        created_at=tx.now,
    )
    for position, piece in enumerate(made.pieces):
        tx.insert(
            review_files,
            review_id=review_id,
            position=position,
            path=piece.path,
            media_type=piece.media_type,
            digest=hashlib.sha256(piece.data).hexdigest(),
            data=piece.data,
        )
    if ask_id and made.text:
        index.add(tx, thread_id, seq, "agent", made.text)
    events.emit(tx, "review", thread_id, review_id)


def in_thread(tx: Transaction, thread_id: str) -> list[Review]:
    """Oldest first."""
    threads.get(tx, thread_id)
    answer = sa.select(answers.c.content).where(answers.c.ask_id == reviews.c.ask_id)
    query = (
        sa.select(
            *reviews.c["id", "thread_id", "seq", "series", "ask_id", "head", "created_at"],
            asks.c.state,
            answer.order_by(answers.c.created_at.desc()).limit(1).scalar_subquery().label("answer"),
        )
        .outerjoin_from(reviews, asks, asks.c.id == reviews.c.ask_id)
        .where(reviews.c.thread_id == thread_id)
        .order_by(reviews.c.seq, reviews.c.number)
    )
    found, versions = [], Counter[str]()
    for row in tx.rows(query):
        versions[row.series] += 1
        derived = {"version": versions[row.series], "standing": _standing(row)}
        found.append(Review(**row._mapping, **row.head, **derived))
    return found


def versions(tx: Transaction, review_id: str) -> tuple[Review, list[Review]]:
    """It, and all of its series, oldest first."""
    thread_id = tx.value(sa.select(reviews.c.thread_id).where(reviews.c.id == review_id))
    if thread_id is None:
        raise missing(review_id)
    everything = in_thread(tx, thread_id)
    review = next(each for each in everything if each.id == review_id)
    return review, [each for each in everything if each.series == review.series]


def get(tx: Transaction, review_id: str) -> Review:
    return versions(tx, review_id)[0]


def with_prefix(tx: Transaction, id_prefix: str, person_id: str) -> list[Review]:
    query = sa.select(reviews.c.id).where(reviews.c.id.startswith(id_prefix, autoescape=True))
    query = query.where(sharing.sees_thread(reviews.c.thread_id, person_id))
    return [get(tx, row.id) for row in tx.rows(query.order_by(reviews.c.number.desc()).limit(10))]


def with_origin(tx: Transaction, thread_id: str) -> dict[str, str]:
    query = sa.select(reviews.c.origin, reviews.c.id).where(reviews.c.thread_id == thread_id)
    return {row.origin: row.id for row in tx.rows(query.order_by(reviews.c.number)) if row.origin}


def content_json(tx: Transaction, review_id: str) -> str:
    """As stored, since a large change is slow to parse and write out again."""
    text = sa.type_coerce(reviews.c.content, sa.Text)
    if found := tx.value(sa.select(text).where(reviews.c.id == review_id)):
        return str(found)
    raise missing(review_id)


def content(tx: Transaction, review_id: str) -> ReviewContent:
    return ReviewContent.model_validate_json(content_json(tx, review_id))


def file(tx: Transaction, review_id: str, path: str | None = None) -> Piece:
    """With no path, the first."""
    which = review_files.c.position == 0 if path is None else review_files.c.path == path
    query = sa.select(*review_files.c["path", "data"]).where(review_files.c.review_id == review_id)
    if row := tx.row(query.where(which)):
        return Piece(row.path, row.data)
    raise NotFound(f'No file "{lines.one_line(path or "", 200)}" was sent with this review.')


def fingerprints(tx: Transaction, review_id: str) -> dict[str, str]:
    query = sa.select(*review_files.c["path", "digest"]).order_by(review_files.c.position)
    return {
        row.path: row.digest for row in tx.rows(query.where(review_files.c.review_id == review_id))
    }


def same_first_file(tx: Transaction, *review_ids: str) -> bool:
    firsts = review_files.c.review_id.in_(review_ids) & (review_files.c.position == 0)
    return len(set(tx.connection.scalars(sa.select(review_files.c.digest).where(firsts)))) == 1


def _standing(row: Row) -> Standing:
    if row.state == "answered":
        return "approved" if row.answer["decision"] == "approve" else "changes_asked"
    return "unasked" if row.state is None else "open" if row.state == "open" else "withdrawn"


def missing(review_id: str) -> NotFound:
    return NotFound(f'There is no review "{lines.one_line(review_id, 40)}".')
