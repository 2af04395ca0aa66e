"""Comments on a review. They are drafts, and their author's alone, until a Send names them."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field

from laterbox.schema.base import Reply, Request

COMMENT_CHARS = 10_000
QUOTE_CHARS = 20_000
DRAFTS = 200

CommentKind = Literal["comment", "replace", "strike"]
Side = Literal["old", "new"]
Words = Annotated[str, Field(max_length=COMMENT_CHARS)]
Number = Annotated[int, Field(ge=1, le=10**8)]
Offset = Annotated[int, Field(ge=0, le=10**8)]
Pixels = Annotated[float, Field(ge=-(10**7), le=10**7)]
Path = Annotated[str, Field(min_length=1, max_length=4096)]


class NewTextAnchor(Request):
    """Give `start` and `end`, or a `quote`, or lines. With a quote, `first_line` says which one."""

    kind: Literal["text"] = "text"
    start: Offset | None = None
    end: Offset | None = None
    quote: Annotated[str, Field(min_length=1, max_length=QUOTE_CHARS)] | None = None
    first_line: Number | None = None
    last_line: Number | None = None


class TextAnchor(Reply):
    kind: Literal["text"] = "text"
    start: int
    end: int
    """With `start`: offsets in the document's `text`, counted in Unicode code points."""
    quote: str
    first_line: int
    last_line: int


class NewLinesAnchor(Request):
    """Without lines, it is on the whole file."""

    kind: Literal["lines"] = "lines"
    path: Path
    first_line: Number | None = None
    first_side: Side = "new"
    last_line: Number | None = None
    last_side: Side | None = None


class LinesAnchor(Reply):
    kind: Literal["lines"] = "lines"
    path: str
    first_line: int | None = None
    first_side: Side = "new"
    last_line: int | None = None
    last_side: Side = "new"
    quote: str = ""
    """The rows of the diff, each with its sign."""


class PinAnchor(Request):
    kind: Literal["pin"] = "pin"
    page: Path | None = None
    """Which of a prototype's pages. Default: the first."""
    selector: Annotated[str, Field(min_length=1, max_length=2000)] | None = None
    """Null for empty space, and on an image."""
    text: Annotated[str, Field(max_length=500)] = ""
    """The element's text."""
    x: Pixels
    y: Pixels
    """With `x`: pixels from the top left of the page or the image."""
    width: Annotated[int, Field(ge=1, le=10**6)] | None = None
    """How wide the page was shown."""
    holder: Annotated[str, Field(min_length=1, max_length=2000)] | None = None
    """For empty space: the selector of the element that the pin moves with."""
    across: Annotated[float, Field(ge=-1000, le=1000)] = 0.5
    down: Annotated[float, Field(ge=-1000, le=1000)] = 0.5
    """With `across`: where in its element it is, as shares of that one's width and height."""


NewAnchor = Annotated[NewTextAnchor | NewLinesAnchor | PinAnchor, Field(discriminator="kind")]
Anchor = Annotated[TextAnchor | LinesAnchor | PinAnchor, Field(discriminator="kind")]


class NewComment(Request):
    anchor: NewAnchor
    kind: CommentKind = "comment"
    text: Words = ""
    """The comment; or the replacement; or, optionally, why it is struck."""


class CommentChange(Request):
    kind: CommentKind | None = None
    text: Words | None = None


class Comment(Reply):
    id: str
    review_id: str
    """The version that it was made on."""
    kind: CommentKind
    text: str
    anchor: Anchor
    """Where it stands in the version that was asked for; if outdated, where it stood."""
    outdated: bool
    """What it is about is not in that version."""
    author: str
    created_at: datetime
    sent_at: datetime | None
    """Null while it is a draft."""
