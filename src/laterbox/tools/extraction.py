"""Reading a file's kind and text. It runs as a process of its own, since a file may be hostile.

`python -m laterbox.tools.extraction FOLDER NAME` reads `FOLDER/content`, writes `text` and `native`
beside it, and prints `{"kind", "media_type"}` or `{"problem"}`.
"""

import csv
import io
import json
import re
import resource
import shutil
import sys
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import datetime, time
from pathlib import Path
from typing import Any

from laterbox import decoding
from laterbox.store.files import BINARY_NAME, Kept

TEXT_CHARS = 2_000_000
MEMORY_BYTES = 2_000_000_000
UNPACKED_BYTES = 500_000_000
IMAGE_SIDE = 1568
NATIVE_PDF_BYTES = 4_000_000
NATIVE_PDF_PAGES = 100

_OFFICE = "application/vnd.openxmlformats-officedocument."
_IMAGE_STARTS = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP", re.DOTALL)
_PDF_STARTS = re.compile(rb"[\xef\xbb\xbf\r\n ]{0,11}%PDF-")
_ZIP_START, _OLD_OFFICE_START = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_TAKEN = "Laterbox takes images (PNG, JPEG, GIF, WebP), PDF, Word, Excel, CSV and text"


class Unreadable(Exception):
    pass


def is_image(data: bytes) -> bool:
    return bool(_IMAGE_STARTS.match(data))


def is_document(data: bytes) -> bool:
    """Whether it starts as a PDF or an Office file does."""
    return bool(_PDF_STARTS.match(data)) or data.startswith((_ZIP_START, _OLD_OFFICE_START))


def extract(kept: Kept, name: str) -> tuple[str, str]:
    """The content decides the kind; the name only tells CSV from other text."""
    with kept.content.open("rb") as file:
        start = file.read(16)
    if not start:
        raise Unreadable("it is empty")
    if is_image(start):
        return "image", _image(kept)
    if _PDF_STARTS.match(start):
        _write(kept, _pdf(kept))
        return "pdf", "application/pdf"
    if start.startswith(_ZIP_START):
        return _office(kept)
    if start.startswith(_OLD_OFFICE_START):
        raise Unreadable("it has a password, or an old Office format. Save it as .docx or .xlsx")
    if claimed := BINARY_NAME.search(name):
        raise Unreadable(f"it is damaged, or not really a {claimed[1].upper()} file")
    if (text := decoding.decode(kept.content.read_bytes())) is None:
        raise Unreadable(f"it is of another kind. {_TAKEN}")
    _write(kept, [text])
    return (
        ("csv", "text/csv") if name.lower().endswith((".csv", ".tsv")) else ("text", "text/plain")
    )


def _write(kept: Kept, pieces: Iterable[str]) -> None:
    room = TEXT_CHARS
    with kept.text.open("w", encoding="utf-8", errors="replace") as file:
        for piece in pieces:
            file.write(piece[:room])
            room -= len(piece)
            if room < 0:
                file.write(f"\n[Only the first {TEXT_CHARS:,} characters of this file were read.]")
                return


def _image(kept: Kept) -> str:
    from PIL import Image, ImageOps

    with Image.open(kept.content, formats=["PNG", "JPEG", "GIF", "WEBP"]) as original:
        media_type = Image.MIME[original.format or ""].replace("mpo", "jpeg")
        _write(kept, [f"[An image of {original.width} by {original.height} pixels.]"])
        image = ImageOps.exif_transpose(original)
    if image.mode.startswith("I"):
        # Converting 16 bits to 8 would clip, not scale.
        image = image.point(lambda value: value / 257)
    image = image.convert("RGBA")
    # A fresh, small copy: within every provider's limits, and without where the photo was taken.
    image.thumbnail((IMAGE_SIDE, IMAGE_SIDE))
    flat = Image.new("RGB", image.size, "white")
    flat.paste(image, mask=image)
    flat.save(kept.native, "JPEG", quality=90)
    return media_type


def _pdf(kept: Kept) -> Iterator[str]:
    import pypdf

    reader = pypdf.PdfReader(kept.content)
    if reader.is_encrypted and not reader.decrypt(""):
        raise Unreadable("it has a password. Save a copy without one")
    small = (
        kept.content.stat().st_size <= NATIVE_PDF_BYTES and len(reader.pages) <= NATIVE_PDF_PAGES
    )
    if small and not reader.is_encrypted:
        shutil.copyfile(kept.content, kept.native)
    for number, page in enumerate(reader.pages, 1):
        text = page.extract_text().strip() or "[This page has no text. It may be a scan.]"
        yield f"## Page {number}\n{text}\n\n"


def _office(kept: Kept) -> tuple[str, str]:
    with zipfile.ZipFile(kept.content) as archive:
        names = archive.namelist()
        if sum(each.file_size for each in archive.infolist()) > UNPACKED_BYTES:
            raise Unreadable(f"it unpacks to more than {UNPACKED_BYTES // 1_000_000} MB")
    if any(name.startswith("word/") for name in names):
        import docx

        _write(kept, _word_blocks(docx.Document(str(kept.content))))
        return "word", f"{_OFFICE}wordprocessingml.document"
    if "xl/workbook.xml" in names:
        _write(kept, _sheets(kept.content.read_bytes()))
        return "excel", f"{_OFFICE}spreadsheetml.sheet"
    raise Unreadable(f"it is of another kind. {_TAKEN}")


def _word_blocks(document: Any) -> Iterator[str]:
    """By the XML itself: the library's own text leaves out tracked insertions and form fields."""

    def text_of(paragraph: Any) -> str:
        return "".join(run.text for run in paragraph.xpath(".//w:r[not(ancestor::w:moveFrom)]"))

    outermost = "//w:body//*[self::w:p or self::w:tbl][not(ancestor::w:p or ancestor::w:tbl)]"
    for block in document.element.xpath(outermost):
        if block.tag.endswith("}tbl"):
            for row in block.xpath(".//w:tr[count(ancestor::w:tbl) = 1]"):
                found = row.xpath(".//w:tc[count(ancestor::w:tbl) = 1]")
                cells = (" ".join(map(text_of, cell.xpath(".//w:p"))) for cell in found)
                yield f"| {' | '.join(cells)} |\n"
        else:
            level = re.fullmatch(r"Heading(\d)", block.style or "")
            yield f"{'#' * int(level[1]) + ' ' if level else ''}{text_of(block)}\n"


def _sheets(data: bytes) -> Iterator[str]:
    import openpyxl

    values, formulas = (
        openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=computed)
        for computed in (True, False)
    )
    for sheet, written in zip(values.worksheets, formulas.worksheets, strict=True):
        yield f"## {sheet.title}\n"
        # Some programs state a wrong size, which would cut the sheet short.
        for each in (sheet, written):
            each.reset_dimensions()
        for row, formula_row in zip(sheet.rows, written.rows, strict=True):
            cells = [_cell(cell, other.value) for cell, other in zip(row, formula_row, strict=True)]
            if any(cells):
                line = io.StringIO()
                csv.writer(line, lineterminator="\n").writerow(cells)
                yield line.getvalue()
        yield "\n"


def _cell(cell: Any, formula: object) -> str:
    value = cell.value
    if value is None and cell.data_type == "n":
        # A formula that was never computed. One that gave an empty text has another type.
        value = formula
    if type(value) is int and re.fullmatch("0{2,}", cell.number_format or ""):
        return str(value).zfill(len(cell.number_format))
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    if isinstance(value, float):
        return f"{value:.15g}"
    return "" if value is None else str(value)


def main(folder: str, name: str) -> None:
    # macOS refuses this limit.
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
    try:
        kind, media_type = extract(Kept(Path(folder)), name)
        print(json.dumps({"kind": kind, "media_type": media_type}))
    except Unreadable as error:
        print(json.dumps({"problem": str(error)}))
    except MemoryError:
        print(json.dumps({"problem": "it needs too much memory"}))
    except Exception as error:
        cause = error.strerror if isinstance(error, OSError) and error.strerror else None
        print(json.dumps({"problem": cause or "it is damaged. Save or export it again"}))


if __name__ == "__main__":
    main(*sys.argv[1:])
