"""How far a person has read a change. A mark is on what changes in a file, so it holds in any
version in which that is the same."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache, partial
from itertools import groupby

import sqlalchemy as sa

from laterbox.chain import hashing
from laterbox.errors import Invalid
from laterbox.inbox import events, lines, sittings
from laterbox.inbox.actors import Actor
from laterbox.reviews import records, sizes
from laterbox.schema.reviews import FileDiff, FileProgress, Marks, Progress, Review
from laterbox.store.database import Transaction
from laterbox.store.tables import review_marks

Span = tuple[int, int, int]


def mark(tx: Transaction, review_id: str, wanted: Marks, by: Actor) -> Progress:
    review, series = records.versions(tx, review_id)
    files = _files(tx, review_id)
    if absent := [path for path in wanted.paths if path not in files]:
        raise Invalid(f'"{lines.one_line(absent[0], 200)}" is not in this change.')
    chosen = {files[path].digest: path for path in wanted.paths}
    # A verdict has already counted whatever was not marked by then.
    if wanted.reviewed and review.standing not in ("approved", "changes_asked"):
        read = (file for file in files.values() if file.digest in chosen)
        sittings.count(tx, by, files=_unmarked(tx, series, read, by))
    # Taking a mark off takes it off every version, or an earlier one's would show through.
    versions = [review_id] if wanted.reviewed else [each.id for each in series]
    tx.change(review_marks.delete().where(_theirs(by, versions), review_marks.c.digest.in_(chosen)))
    for digest, path in chosen.items() if wanted.reviewed else ():
        tx.insert(review_marks, review_id=review_id, actor_id=by.id, digest=digest, path=path)
    events.emit(tx, "review", review.thread_id, review_id)
    return progress(tx, review_id, by)


def progress(tx: Transaction, review_id: str, by: Actor) -> Progress:
    review, series = records.versions(tx, review_id)
    files_of = cache(partial(_files, tx))
    order = {each.id: each.version for each in series}
    marks = tx.rows(sa.select(review_marks).where(_theirs(by, list(order))))
    digests = {row.digest for row in marks}
    earlier = (row for row in marks if order[row.review_id] < review.version)
    last_read = {
        row.path: row.review_id for row in sorted(earlier, key=lambda r: order[r.review_id])
    }

    def of_file(file: FileDiff) -> FileProgress:
        if file.digest in digests:
            return FileProgress(path=file.path, state="reviewed")
        if file.path not in last_read:
            return FileProgress(path=file.path, state="unread")
        read = files_of(last_read[file.path])[file.path]
        return FileProgress(path=file.path, state="revised", seen=list(_seen(file, read)))

    files = files_of(review_id)
    before = files_of(series[review.version - 2].id) if review.version > 1 else {}
    dropped = [path for path in before if path not in files]
    return Progress(files=[of_file(file) for file in files.values()], dropped=dropped)


def unmarked(tx: Transaction, review_id: str, by: Actor) -> dict[str, int]:
    """The lines of each file that the person has not marked, by a key that holds no content."""
    _, series = records.versions(tx, review_id)
    return _unmarked(tx, series, _files(tx, review_id).values(), by)


def _unmarked(
    tx: Transaction, series: list[Review], files: Iterable[FileDiff], by: Actor
) -> dict[str, int]:
    query = sa.select(review_marks.c.digest).where(_theirs(by, [each.id for each in series]))
    marked = set(tx.connection.scalars(query))
    return {
        hashing.digest(series[0].id, file.path, file.digest)[:16]: sizes.of_files([file]).lines
        for file in files
        if file.digest not in marked
    }


def _seen(file: FileDiff, read: FileDiff) -> Iterator[Span]:
    known = Counter(rows for rows, _ in _blocks(read))
    for rows, span in _blocks(file):
        if known[rows] > 0:
            known[rows] -= 1
            yield span


def _blocks(file: FileDiff) -> Iterator[tuple[tuple[str, ...], Span]]:
    """Each run of changed rows, with the row on either side: moved elsewhere, it is new."""
    for number, hunk in enumerate(file.hunks):
        for unchanged, run in groupby(enumerate(hunk.rows), lambda each: each[1][0] == " "):
            places = [place for place, _ in run]
            if not unchanged:
                first, last = places[0], places[-1]
                yield tuple(hunk.rows[max(0, first - 1) : last + 2]), (number, first, last)


def _files(tx: Transaction, review_id: str) -> dict[str, FileDiff]:
    if (change := records.content(tx, review_id).change) is None:
        raise Invalid("Only a change has files to mark as reviewed.")
    return {file.path: file for file in change.files}


def _theirs(by: Actor, review_ids: list[str]) -> sa.ColumnElement[bool]:
    return (review_marks.c.actor_id == by.id) & review_marks.c.review_id.in_(review_ids)
