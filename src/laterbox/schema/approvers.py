"""Whom an ask waits for, and the approvals that it needs."""

import json
from datetime import datetime
from typing import Annotated

from pydantic import Field

from laterbox.schema.base import JsonObject, Reply, Request

MOST_APPROVALS = 5
MOST_APPROVERS = 50


class Someone(Reply):
    id: str
    name: str


class Demand(Reply):
    """What one rule asks of a call's approvers."""

    rule: str
    approvals: int = 1
    """From how many different people."""
    approvers: list[str] | None = None
    """As the rule names them. Null: any member or admin."""
    admins: bool = False
    """Only an admin's approval counts."""
    words: str


class Approval(Someone):
    at: datetime
    message: str | None = None


class Edit(Reply):
    by: str
    """The name of who made the latest one."""
    at: datetime
    proposed_args: JsonObject
    """The agent's own. While the ask is open, its `args` are the edited ones."""

    def changed_in(self, args: JsonObject) -> list[str]:
        """The names of the arguments that differ. As JSON, because Python holds true to be 1."""
        before, after = (
            {name: json.dumps(value, sort_keys=True) for name, value in each.items()}
            for each in (self.proposed_args, args)
        )
        return [name for name in before | after if before.get(name) != after.get(name)]


class Approving(Reply):
    """How far an ask has come that not just anyone can approve alone."""

    demands: list[Demand] = Field(default_factory=list)
    """All must be met."""
    given: list[Approval] = Field(default_factory=list)
    """Since the last edit. They are no answer: nothing runs until the ask is `answered`."""
    edit: Edit | None = None
    open_to: list[Someone] = Field(default_factory=list)
    """Whose approval would count now."""
    problem: str | None = None
    """Why nobody can approve it."""
    advice: str | None = None
    """What to do when none of those who could approve it sees its thread."""


class Assignment(Request):
    person: Annotated[str, Field(max_length=400)] | None
    """An id, a name or an email address. Null takes the assignment away."""


def in_words(names: list[str], joint: str = "or") -> str:
    *first, last = names or ["nobody"]
    return f"{', '.join(first)} {joint} {last}" if first else last
