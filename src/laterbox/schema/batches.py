"""Like approvals from many threads, and answering them row by row."""

from pydantic import Field

from laterbox.schema import limits
from laterbox.schema.asks import AnswerTo, Ask
from laterbox.schema.base import ErrorDetail, Reply, Request


class BatchColumn(Reply):
    name: str
    """An argument's name."""
    same: bool
    """Whether every row has it, with the same value."""


class BatchRow(Reply):
    ask: Ask
    thread_title: str
    odd: bool
    why_odd: list[str]


class Batch(Reply):
    id: str
    """It stays the same while rows come and go."""
    tool: str
    title: str
    columns: list[BatchColumn]
    rows: list[BatchRow]
    """Oldest first."""
    more: int
    """How many like asks wait beyond these rows."""


class BatchAnswers(Request):
    answers: list[AnswerTo] = Field(min_length=1, max_length=limits.ANSWERS_PER_SEND)


class RowOutcome(Reply):
    ask_id: str
    ok: bool
    error: ErrorDetail | None = None
    """Why this row was not taken. It changed nothing."""
    still_open: bool = False
    """It was taken, and needs someone else's approval too."""


class BatchOutcome(Reply):
    items: list[RowOutcome]
    """In the order of the answers."""
    answered: int
    refused: int
