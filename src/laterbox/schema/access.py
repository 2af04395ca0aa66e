"""Signing in, and the state of the server."""

from datetime import datetime
from typing import Annotated

from pydantic import Field

from laterbox.schema import limits
from laterbox.schema.base import Reply, Request


class Health(Reply):
    ok: bool = True


class ServerStatus(Reply):
    version: str
    pid: int
    host: str | None = None
    home: str
    public_url: str | None = None
    """The address to hand to others: behind a proxy, the proxy's."""
    actor: str
    """The name of whoever is asking."""
    scripted: bool
    """This is the demo: its model is a script, and it is thrown away when it stops."""
    problems: list[str]
    """Settings, policy or `.mcp.json` that cannot be read, and storage that cannot be written."""


class SignInLink(Reply):
    url: str
    """`…/#code=CODE`. It works once."""
    expires_at: datetime


class SignIn(Request):
    code: Annotated[str, Field(max_length=limits.NAME_CHARS)]


class SignedIn(Reply):
    token: str
