"""A line with all that is needed to check it, as exports and the webhook carry it."""

from typing import Any

from pydantic import BaseModel, ConfigDict


class Link(BaseModel):
    """Nothing here is outside a hash, so nothing can be changed unnoticed."""

    model_config = ConfigDict(frozen=True, strict=True, extra="forbid", defer_build=True)

    seq: int
    at: str
    actor: str
    decision: str
    tool: str | None = None
    args: dict[str, Any] | None = None
    rule: str | None = None
    detail: dict[str, Any] | None = None
    thread_id: str | None = None
    ask_id: str | None = None
    call_id: str | None = None
    actor_id: str | None = None
    client: str | None = None
    credential_id: str | None = None
    program: str | None = None
    user_agent: str | None = None
    policy_version: str | None = None
    policy_text: str | None = None
    """Only on the line that brings a version into force."""
    salt: str | None = None
    content_hash: str
    previous_hash: str
    hash: str

    def without_content(self) -> "Link":
        return self.model_copy(update=dict.fromkeys(("args", "detail", "salt", "policy_text")))
