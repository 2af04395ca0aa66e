"""MCP servers and their tools."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field

from laterbox.schema.asks import Risk
from laterbox.schema.base import JsonObject, Page, Reply, Request

ServerState = Literal["untrusted", "connecting", "connected", "needs_sign_in", "failed", "disabled"]
Transport = Literal["stdio", "http", "sse"]


class ServerTool(Reply):
    name: str
    tool: str
    """As in rules: `mcp:office:send`."""
    title: str
    description: str
    risk: Risk
    proposed_risk: Risk
    """What the server's own hints suggest."""
    changed: bool
    """New or changed since the server was trusted. It asks until it is trusted again."""
    digest: str


class ServerHealth(Reply):
    since: datetime
    """When it came into its present state."""
    answered_at: datetime | None = None
    """When it last answered a call or a check."""
    retry_at: datetime | None = None
    """When one that has failed is next tried."""
    reconnections: int = 0
    """Since it was trusted or Laterbox started."""
    software: str | None = None
    """The name and version that it gives."""
    protocol: str | None = None


class ServerAccount(Reply):
    signed_in: bool
    signing_in: bool
    """A sign-in has been started, and has not come back."""
    problem: str | None
    """Why the last sign-in failed."""


class Server(Reply):
    name: str
    state: ServerState
    transport: Transport
    command: str | None
    """How it is started, and what it is given, are shown only to an admin."""
    args: list[str]
    env: dict[str, str]
    """As written in the file, with what looks like a secret masked."""
    cwd: str | None
    url: str | None
    headers: dict[str, str]
    oauth: JsonObject
    """These too are as written, and masked."""
    account: ServerAccount | None
    """Yours. Null for a server that nobody can sign in to, or that is not trusted."""
    health: ServerHealth | None
    """Null unless it is trusted and turned on."""
    fingerprint: str
    """Of all that trust is tied to."""
    problem: str | None
    tools: list[ServerTool]
    plugin: str | None
    """The plugin that brought it. Null for one in the person's own file."""


class Servers(Page[Server]):
    path: str
    """The file that lists them."""
    problem: str | None
    """Why that file cannot be read, with the line."""


class ServerLog(Reply):
    text: str
    """The end of its standard error and log messages, and what became of each connection."""


class ServerSignIn(Reply):
    url: str
    """Open it in a browser. The sign-in finishes by itself."""
    expires_at: datetime


class StartSignIn(Request):
    return_to: Annotated[str, Field(pattern=r"^(/[\w-]+)+$", max_length=200)] | None = None
    """A path of the web app, where the browser goes afterwards."""


class Trust(Request):
    fingerprint: str | None = None
    """The fingerprint that was shown. If the entry has changed since, nothing is trusted."""


class RiskChange(Request):
    risk: Risk
    digest: str | None = None
    """The digest of the tool as it was shown. If it has changed since, nothing is set."""
