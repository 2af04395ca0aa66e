"""Project decisions: answers that the person keeps as standing instructions."""

from collections.abc import Sequence
from datetime import datetime
from typing import Annotated

from pydantic import AfterValidator, Field

from laterbox.schema.base import SAYS_NOT_EMPTY, Reply, Request, not_blank

DECISION_CHARS = 2000

Wording = Annotated[
    str, Field(max_length=DECISION_CHARS), AfterValidator(not_blank), SAYS_NOT_EMPTY
]


class ProjectDecision(Reply):
    id: str
    project_id: str
    text: str
    author: str
    """Who last worded it."""
    thread_id: str | None
    """Where it was decided, while that thread exists."""
    created_at: datetime
    updated_at: datetime
    retired_at: datetime | None


def briefing(decisions: Sequence[ProjectDecision]) -> str:
    """As an agent is told them."""
    listed = ["- " + each.text.replace("\n", "\n  ") for each in decisions]
    head = "The person's standing decisions for this project. Follow them, and do not ask again:"
    return "\n".join([head, *listed]) if listed else ""


class NewDecision(Request):
    text: Wording
    project_id: str | None = None


class DecisionChange(Request):
    text: Wording | None = None
    retired: bool | None = None
