"""A prototype's files as its frame gets them. What is stored stays as it was sent."""

import html
import posixpath
import re
from collections.abc import Sequence
from urllib.parse import quote, unquote

from laterbox import decoding
from laterbox.errors import NotFound
from laterbox.reviews import preparing, records
from laterbox.reviews.preparing import Piece
from laterbox.store.database import Transaction

SCRIPT = ".laterbox/inside.js"
"""Where each page finds the script that tells the inbox what is where."""

_WITH_PATHS = ("text/html", "text/css", "text/javascript")
_FROM_ROOT = re.compile(
    r"""(["'`(]|\b(?:src|href)=|[\dxw], ?)/([^\s"'`()<>?#,]{1,500})(?=[\s"'`)>?#,])"""
)
_DOCTYPE = re.compile(r"<!doctype[^>]{0,200}>", re.IGNORECASE)


def find(tx: Transaction, review_id: str, path: str) -> tuple[Piece, list[str]]:
    """The file that a web server would give, and the paths of all."""
    paths = list(records.fingerprints(tx, review_id))
    tried = (path, posixpath.join(path, "index.html"), f"{path}.html")
    found = next((each for each in tried if each in paths), None)
    if paths and path == _home(paths) and found is None:
        found = paths[0]
    if found is None:
        raise NotFound(f"{path[:200]} was not sent with this prototype.")
    return records.file(tx, review_id, found), paths


def is_page(piece: Piece) -> bool:
    return piece.path.lower().endswith(preparing.PAGES) and piece.media_type == "text/html"


def adapted(piece: Piece, paths: Sequence[str], folder: str) -> bytes:
    """`folder` is the address that the files are under."""
    if piece.media_type not in _WITH_PATHS:
        return piece.data
    encoding, _ = decoding.encoding_of(piece.data)
    text = piece.data.decode(encoding or "utf-8", errors="replace").removeprefix("\ufeff")
    home, sent = _home(paths), set(paths)

    def moved(match: re.Match[str]) -> str:
        for start in (home, ""):
            if start + unquote(match[2]) in sent:
                return f"{match[1]}{folder}{quote(start)}{match[2]}"
        return match[0]

    text = _FROM_ROOT.sub(moved, text)
    if is_page(piece):
        # Ahead of all that was sent, so that nothing runs before it. A second doctype is ignored.
        doctype = _DOCTYPE.search(text[:4096])
        known = f'data-page="{html.escape(piece.path)}" data-home="{folder}{quote(home)}"'
        script = f'<script src="{folder}{SCRIPT}" {known} onerror="stop()"></script>'
        text = (doctype[0] if doctype else "") + script + text
    return text.encode(errors="replace")


def _home(paths: Sequence[str]) -> str:
    """The first page's folder, which is what its "/" most likely means."""
    return paths[0][: paths[0].rfind("/") + 1]
