"""Where in a change a comment is."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate

from laterbox.errors import Invalid
from laterbox.inbox import lines
from laterbox.reviews import finding
from laterbox.schema.comments import QUOTE_CHARS, LinesAnchor, NewLinesAnchor, Side
from laterbox.schema.reviews import Changeset, FileDiff


@dataclass(frozen=True)
class _Row:
    text: str
    """With its sign."""
    old: int | None
    new: int | None

    def on(self, side: Side) -> int | None:
        return self.old if side == "old" else self.new


def place(change: Changeset, wanted: NewLinesAnchor) -> LinesAnchor:
    file = next((each for each in change.files if each.path == wanted.path), None)
    if file is None:
        raise Invalid(f'"{lines.one_line(wanted.path, 200)}" is not in this change.')
    if wanted.first_line is None:
        if wanted.last_line is not None:
            raise Invalid("Give first_line too, or no line for the whole file.")
        return LinesAnchor(path=file.path)
    sides = (wanted.first_side, wanted.last_side or wanted.first_side)
    rows = _between(file, wanted.first_line, wanted.last_line or wanted.first_line, sides)
    anchor = _at(file, rows, sides)
    if len(anchor.quote) > QUOTE_CHARS and len(rows) > 1:
        raise Invalid(f"A comment can be on at most {QUOTE_CHARS:,} characters. Take fewer lines.")
    return anchor


def follow(anchor: LinesAnchor, old: Changeset, new: Changeset) -> LinesAnchor | None:
    was = next(each for each in old.files if each.path == anchor.path)
    named = [each for each in new.files if each.path == was.path]
    renamed = [each for each in new.files if _origin(each) == _origin(was)]
    if (file := next(iter(named or renamed), None)) is None:
        return None
    if anchor.first_line is None or anchor.last_line is None or file.hunks == was.hunks:
        return anchor.model_copy(update={"path": file.path})
    sides = (anchor.first_side, anchor.last_side)
    quoted = _between(was, anchor.first_line, anchor.last_line, sides)
    old_rows, new_rows = _seen_from(was, sides), _seen_from(file, sides)
    (old_text, old_starts), (text, starts) = _joined(old_rows), _joined(new_rows)
    quote, start = _joined(quoted)[0], old_starts[old_rows.index(quoted[0])]
    near = finding.around(old_text, start, start + len(quote))
    unique = old_text.count(quote) == 1
    found = finding.best(text, finding.occurrences(text, quote), **near, was_unique=unique)
    if found is None:
        return None
    first = bisect_left(starts, found[0])
    rows = new_rows[first : first + len(quoted)]
    if rows[0].on(sides[0]) is None or rows[-1].on(sides[1]) is None:
        return None
    return _at(file, rows, sides)


def _origin(file: FileDiff) -> str | None:
    return file.old_path if file.status == "renamed" else file.path


def _rows(file: FileDiff) -> Iterator[_Row]:
    for hunk in file.hunks:
        old, new = hunk.old_start, hunk.new_start
        for row in hunk.rows:
            in_old, in_new = row[0] in " -", row[0] in " +"
            if in_old or in_new:
                yield _Row(row, old if in_old else None, new if in_new else None)
            old, new = old + in_old, new + in_new


def _seen_from(file: FileDiff, sides: tuple[Side, Side]) -> list[_Row]:
    """A range on one side leaves out the other's rows."""
    return [row for row in _rows(file) if row.on(sides[0]) or row.on(sides[1])]


def _between(file: FileDiff, first: int, last: int, sides: tuple[Side, Side]) -> list[_Row]:
    rows, ends = _seen_from(file, sides), []
    for line, side in zip((first, last), sides, strict=True):
        at = next((at for at, row in enumerate(rows) if row.on(side) == line), None)
        if at is None:
            raise Invalid(f"The diff of {file.path} does not show line {line} of the {side} file.")
        ends.append(at)
    if ends[0] > ends[1]:
        raise Invalid("The last line comes before the first. Give them the other way round.")
    return rows[ends[0] : ends[1] + 1]


def _joined(rows: Sequence[_Row]) -> tuple[str, list[int]]:
    """Their text, however it is indented, such that only whole rows can match."""
    parts = [f"\n{row.text[1:].strip()}" for row in rows]
    return "".join(parts) + "\n", [0, *accumulate(map(len, parts))]


def _at(file: FileDiff, rows: Sequence[_Row], sides: tuple[Side, Side]) -> LinesAnchor:
    return LinesAnchor(
        path=file.path,
        first_line=rows[0].on(sides[0]),
        first_side=sides[0],
        last_line=rows[-1].on(sides[1]),
        last_side=sides[1],
        quote="\n".join(row.text for row in rows)[: QUOTE_CHARS + 1],
    )
