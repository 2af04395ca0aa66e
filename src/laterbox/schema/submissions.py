"""What an agent sends for review."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field, model_validator

from laterbox.schema.agents import QUESTIONS, Key, Line, Question, Sent, Written
from laterbox.schema.base import SAYS_NOT_EMPTY, Request, Title, not_blank
from laterbox.schema.reviews import CHANGED_FILES, Size

SECTIONS = 50
FILES = 200
BYTES = 20_000_000
BODY_BYTES = 30_000_000
DOCUMENT_CHARS = 200_000
SUMMARY_CHARS = 20_000

TOO_MUCH = f"A review can hold {FILES} files and {BYTES // 10**6} MB. Send only what it needs."

Summary = Annotated[str, Field(max_length=SUMMARY_CHARS)]
FilePath = Annotated[str, Field(max_length=4096), AfterValidator(not_blank), SAYS_NOT_EMPTY]


class NewSection(Request):
    title: Line
    summary: Summary = ""
    files: Annotated[list[FilePath], Field(min_length=1, max_length=CHANGED_FILES)]
    hardest: bool = False
    """The one section that deserves the closest look."""


class SentFile(Request):
    path: FilePath
    text: str | None = None
    base64: str | None = None

    @model_validator(mode="after")
    def _has_one_content(self) -> "SentFile":
        if (self.text is None) == (self.base64 is None):
            raise ValueError("needs either text or base64")
        return self


class Submission(Written):
    kind: Literal["document", "prototype", "change"]
    """A prototype whose first file is an image is reviewed as an image."""
    title: Title
    summary: Summary = ""
    files: Annotated[list[SentFile], Field(min_length=1, max_length=FILES)]
    """The document, the page or the patch; then the files that a page uses."""
    sections: Annotated[list[NewSection], Field(max_length=SECTIONS)] = Field(default_factory=list)
    base: Key | None = None
    """What git compared, if the patch is Laterbox's own taking."""
    generated: Annotated[list[FilePath], Field(max_length=CHANGED_FILES)] = Field(
        default_factory=list
    )
    """The changed files that the repository's attributes mark as generated."""
    questions: Annotated[list[Question], Field(max_length=QUESTIONS)] = Field(default_factory=list)
    stopped: bool = False
    """The agent can do nothing more until it is answered."""


class Submitted(Sent):
    """The first of `ask_ids` is the review's own."""

    review_id: str
    version: int
    size: Size
    warnings: list[str]
    unmentioned: list[str]
    """Changed files that no section names."""
