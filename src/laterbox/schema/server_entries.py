"""Adding and editing the entries of `.mcp.json`, and the values of their variables."""

from typing import Annotated, Literal

from pydantic import Field

from laterbox.schema.base import Reply, Request

SNIPPET_CHARS = 50_000
VALUE_CHARS = 20_000

RemoteType = Literal["http", "sse"]
VariableSource = Literal["environment", "stored", "default"]

_Value = Annotated[str, Field(max_length=VALUE_CHARS)]
_Values = Annotated[dict[Annotated[str, Field(max_length=200)], _Value], Field(max_length=100)]


class ServerForm(Reply):
    """An entry as one edits it. Secrets that stand in the file are masked."""

    command: str | None
    """With its arguments, as one line. Null for a server with an address."""
    env: dict[str, str]
    cwd: str | None
    url: str | None
    type: RemoteType
    headers: dict[str, str]
    timeout_seconds: float | None
    enabled: bool
    version: str
    """Changes whenever the entry does."""


class ServerFields(Request):
    """Secrets in these go to the secret store, and `${NAME}` into the file in their place."""

    command: _Value | None = None
    """One line, split as a shell would split it."""
    env: _Values | None = None
    secret_env: list[str] = Field(default_factory=list, max_length=100)
    """The names in `env` whose values are secret although they do not look it."""
    cwd: _Value | None = None
    url: _Value | None = None
    type: RemoteType | None = None
    headers: _Values | None = None
    timeout_seconds: Annotated[float, Field(ge=0.001, le=86_400)] | None = None
    enabled: bool | None = None


class NewServer(ServerFields):
    """Give a command or a url."""

    name: Annotated[str, Field(max_length=200)]


class ServerChange(ServerFields):
    """A field that is left out stays as it is; null removes it. So does a masked value stay."""

    version: str | None = None
    """The version that was shown. If the entry has changed since, nothing is saved."""


class ServerSnippet(Request):
    text: Annotated[str, Field(max_length=SNIPPET_CHARS)]
    """JSON from a server's README, with one server or several."""
    name: Annotated[str, Field(max_length=200)] | None = None
    """For a snippet with one server: its name, in place of the one that the snippet gives."""


class ServerVariable(Reply):
    """A `${NAME}` in an entry. Its value is never sent."""

    server: str
    name: str
    source: VariableSource | None
    """Null: it is not set, and the server cannot start."""


class VariableValue(Request):
    value: Annotated[str, Field(min_length=1, max_length=VALUE_CHARS)]
