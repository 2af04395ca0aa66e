"""Threads and the queues that hold them."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field, JsonValue

from laterbox.schema.asks import AskKind, Risk
from laterbox.schema.base import Reply, Request, Text, Title
from laterbox.schema.entries import Message
from laterbox.schema.models import ModelId

Status = Literal["queued", "running", "waiting", "done", "failed", "cancelled"]
Queue = Literal["all", "action", "unread", "running"]
Seq = Annotated[int, Field(ge=0, lt=2**31)]


class Usage(Reply):
    steps: int = 0
    input_tokens: int = 0
    """Cached ones included."""
    cached_tokens: int = 0
    output_tokens: int = 0
    cost: float | None = None
    """In US dollars, at list prices. Null while no model that it used has a known price."""


class Wanted(Reply):
    """An open ask, in brief."""

    ask_id: str
    kind: AskKind
    summary: str
    risk: Risk | None
    since: datetime


class Thread(Reply):
    id: str
    title: str
    status: Status
    unread: bool
    preview: str
    """One line of the latest message, result or failure."""
    result: str | None
    """The last run's closing text."""
    output: JsonValue
    """The last run's structured value, if it has one."""
    error: str | None
    """Why the last run failed and what to do; or, with `retry_at`, why it is held up."""
    retry_at: datetime | None
    """When a run whose provider is failing tries again."""
    wanted: list[Wanted]
    """Its open asks, oldest first."""
    pending: list[Message]
    """Messages that wait to join the run before its next step."""
    model: str | None
    """The model chosen for this thread. Null follows the default."""
    usage: Usage
    last_seq: int
    owner_id: str
    project_id: str
    forked_from: str | None
    created_at: datetime
    updated_at: datetime


class Counts(Reply):
    action: int
    unread: int
    running: int


class NewThread(Request):
    prompt: Text
    model: ModelId | None = None


class ThreadChange(Request):
    """A field that is left out stays as it is."""

    title: Title | None = None
    model: ModelId | None = None
    """Null goes back to the default model."""
    unread: bool | None = None
    seen_seq: Seq | None = None
    """With `unread: false`: the last entry that was shown. Later output stays unread."""


class NewMessage(Request):
    text: Text


class Fork(Request):
    after_seq: Seq | None = None
    """The last entry to copy. Default: all of them."""
    prompt: Text | None = None
    """A message that starts a run in the copy."""


class Retry(Request):
    model: ModelId | None = None
    """A model to go on with, in place of the thread's."""
