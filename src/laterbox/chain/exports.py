"""Exports as JSON Lines and CSV: writing them, and checking one that is read back.

Every row is a line of the ledger, so that other programs need skip nothing. What there is to say
about the export as a whole is repeated in each row's `export`.
"""

import csv
import io
import json
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import Any, TextIO

from pydantic import ValidationError

from laterbox import userfiles
from laterbox.chain.checking import Broken, Walk
from laterbox.chain.links import Link
from laterbox.schema.ledger import ExportFormat, LedgerCheck

ROW_CHARS = 64_000_000
COLUMNS = (*Link.model_fields, "export")

_FILTERED = "filtered lines (cannot prove that none is left out)"
_LABEL = re.compile(rf"all \d+ lines|\d+ {re.escape(_FILTERED)}")
# Where lists are written with semicolons, a spreadsheet starts a new cell at each.
_BEFORE_FORMULA = r""";(?=[\s"]*[=+\-@])"""
_UNSAFE = re.compile(rf"{_BEFORE_FORMULA}|[^ -~]")


def label(count: int, *, filtered: bool) -> str:
    return f"{count} {_FILTERED}" if filtered else f"all {count} lines"


def heading(form: ExportFormat) -> str:
    return ",".join(COLUMNS) + "\r\n" if form == "csv" else ""


def rows(links: Iterable[Link], form: ExportFormat, export: str) -> str:
    lines = [{**vars(link), "export": export} for link in links]
    if form == "jsonl":
        return "".join(json.dumps(line, separators=(",", ":")) + "\n" for line in lines)
    out = io.StringIO()
    csv.writer(out).writerows([_cell(line[name]) for name in COLUMNS] for line in lines)
    return out.getvalue()


def verify(path: Path, kept_head: str | None = None) -> LedgerCheck:
    """Check an export in either format, however its line ends and encoding were converted."""
    walk = Walk(kept_head, "whole")
    with path.open("rb") as data:
        encoding = userfiles.encoding_of(data.peek(4))
        with io.TextIOWrapper(data, encoding) as text:
            return walk.through(_links(text, walk))


def _cell(value: object) -> str:
    """Plain if that is safe. Otherwise JSON, which starts no formula and holds no control."""
    if value is None:
        return ""
    if isinstance(value, str) and value[:1].isalnum() and _UNSAFE.sub(_escaped, value) == value:
        return value
    return _UNSAFE.sub(_escaped, json.dumps(value, ensure_ascii=False))


def _escaped(found: re.Match[str]) -> str:
    char = found[0]
    if char == ";":
        return r"\u003b"
    return char if char.isprintable() else json.dumps(char)[1:-1]


def _links(text: TextIO, walk: Walk) -> Iterator[Link]:
    count, export = 0, None
    try:
        for fields in _fields(text):
            said = fields.pop("export", None)
            if count == 0 and isinstance(said, str) and _LABEL.fullmatch(said):
                export = said
                walk.kind = "filtered" if _FILTERED in said else "whole"
            if said != export:
                raise Broken(f"Row {count + 1} does not belong to the same export, or was changed.")
            yield Link(**fields)
            count += 1
    except ValidationError as error:
        cause = userfiles.describe(error.errors()[0])
        raise Broken(f"Row {count + 1} is not a line of a ledger: {cause}") from None
    except (ValueError, csv.Error, RecursionError) as error:
        raise Broken(f"Row {count + 1} cannot be read as a line of a ledger ({error}).") from None
    if count == 0:
        raise Broken("It holds no lines.")
    if export and export != label(count, filtered=walk.kind == "filtered"):
        raise Broken(f'It says "{export}", and holds {count}. Some were removed or cut off.')


def _fields(text: TextIO) -> Iterator[dict[str, Any]]:
    lines = _lines(text)
    first = next(lines, None)
    if first is None:
        return
    if first.lstrip().startswith("{"):
        for line in chain([first], lines):
            if not isinstance(fields := _json(line), dict):
                raise ValueError("it is not a JSON object")
            yield fields
        return
    csv.field_size_limit(ROW_CHARS)
    names = next(csv.reader([first]))
    if not {"seq", "hash"} <= set(names) <= set(COLUMNS) or len(set(names)) < len(names):
        raise Broken("It is neither JSON Lines, nor CSV with the columns of a ledger's export.")
    for cells in csv.reader(lines, strict=True):
        if len(cells) != len(names):
            raise ValueError(f"it has {len(cells)} cells, not {len(names)}")
        yield {name: _value(name, cell) for name, cell in zip(names, cells, strict=True)}


def _lines(text: TextIO) -> Iterator[str]:
    while line := text.readline(ROW_CHARS):
        if len(line) == ROW_CHARS:
            raise ValueError(f"it is longer than the limit of {ROW_CHARS:,} characters")
        if line.strip():
            yield line


def _value(name: str, cell: str) -> object:
    return _json(cell) if name == "seq" or cell.startswith(('"', "{")) else cell or None


def _json(text: str) -> object:
    return json.loads(text, object_pairs_hook=_without_repeats)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Another program might show the one that was not checked."""
    if len(found := dict(pairs)) < len(pairs):
        raise ValueError("a key is repeated")
    return found
