"""The ways in which a request can end without the tool having acted."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from laterbox.errors import LaterboxError
from laterbox.schema.base import JsonObject

if TYPE_CHECKING:
    from mcp.client.oauth import Challenge


class Unsent(LaterboxError):
    """The request did not reach the server, or was turned away before it was read."""


class SignInNeeded(LaterboxError):
    def __init__(self, challenge: "Challenge | None" = None) -> None:
        super().__init__("It needs you to sign in, or a key in its headers if it takes one.")
        self.challenge = challenge
        more = challenge is not None and challenge.insufficient_scope
        self.scopes = " ".join(challenge.scopes) if challenge and more else None
        """Set if the sign-in holds, but this request needs more permission than it gave."""


class StateLost(Exception):
    """The server no longer knows the state that it handed out with a question."""


@dataclass(frozen=True)
class InputNeeded:
    """The server wants the request again, once these questions are answered."""

    requests: dict[str, JsonObject]
    state: str | None = None
    takes_answers: bool = True
    """An older server only names pages to visit first, and hears no more about them."""
