"""`.mcp.json`. One bad entry never hides the others."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from laterbox import userfiles
from laterbox.errors import BrokenFile, Invalid
from laterbox.inbox.digests import digest

MAX_SERVERS = 100

_NAME = re.compile(r"[^:*/\x00-\x1f]{1,100}")
SECRET_PREFIX = "variable:"
"""A stored value for `${NAME}` is the secret `variable:NAME`."""
_VARIABLE = re.compile(r"\$\{([A-Za-z_][A-Za-z0-9_]*)(?::-([^}]*))?\}")


def _as_text(value: object) -> object:
    """People write ports and flags without quotes."""
    return json.dumps(value) if isinstance(value, bool | int | float) else value


_Word = Annotated[str, BeforeValidator(_as_text), Field(pattern=r"^[^\x00]*$")]


class Launch(BaseModel):
    """How to reach a server. Keys that other programs use are ignored."""

    model_config = ConfigDict(frozen=True)

    command: _Word | None = None
    args: list[_Word] = []
    env: dict[str, _Word] = {}
    cwd: _Word | None = None
    url: str | None = None
    headers: dict[str, _Word] = {}
    enabled: bool = True
    disabled: bool = False
    timeout: Annotated[float, Field(gt=0, le=86_400_000)] = 300_000
    """For one call, in milliseconds."""

    @property
    def fingerprint(self) -> str:
        """Of the text as written, so that a rotated `${KEY}` needs no new trust."""
        return digest(self.command, self.args, self.env, self.cwd, self.url, self.headers)

    @property
    def variables(self) -> set[str]:
        texts = [self.command or "", self.cwd or "", *self.args, *self.env.values()]
        return {found[1] for text in texts for found in _VARIABLE.finditer(text)}

    def expanded(self, values: Mapping[str, str]) -> "Launch":
        def fill(found: re.Match[str]) -> str:
            name, default = found.groups()
            value = values.get(name) if default is None else values.get(name) or default
            if value is None:
                raise Invalid(f"${{{name}}} is not set. Set it where Laterbox starts, and restart.")
            return value

        return self.model_copy(
            update={
                "command": self.command and _VARIABLE.sub(fill, self.command),
                "cwd": self.cwd and _VARIABLE.sub(fill, self.cwd),
                "args": [_VARIABLE.sub(fill, arg) for arg in self.args],
                "env": {name: _VARIABLE.sub(fill, text) for name, text in self.env.items()},
            }
        )


@dataclass(frozen=True)
class ServerEntry:
    name: str
    launch: Launch = field(default_factory=Launch)
    problem: str | None = None
    plugin: str | None = None
    """The plugin that brought it, if it is not from the person's own file."""


def parse(path: Path, text: str) -> dict[str, ServerEntry]:
    document = _load(path, text) if text.strip() else {}
    servers = document.get("mcpServers", document) if isinstance(document, dict) else None
    if not isinstance(servers, dict):
        line = _line_of(text, ["mcpServers"]) or 1
        raise BrokenFile(path, line, 'it must look like {"mcpServers": {"NAME": {"command": …}}}.')
    if len(servers) > MAX_SERVERS:
        raise BrokenFile(path, None, f"it lists more than the limit of {MAX_SERVERS} servers.")
    return {
        name: _entry(path, text, name, value)
        for name, value in servers.items()
        if name != "$schema"
    }


def _load(path: Path, text: str) -> Any:
    try:
        try:
            document = json.loads(text)
        except json.JSONDecodeError:
            # Comments and trailing commas. This parser is far slower, so it comes second.
            import json5

            document = json5.loads(text)
        json.dumps(document, ensure_ascii=False).encode()
    except RecursionError as error:
        raise BrokenFile(path, None, "it is nested too deeply.") from error
    except UnicodeError as error:
        raise BrokenFile(path, None, "it holds half of a \\u escape pair.") from error
    except ValueError as error:
        place = re.match(r"<string>:(\d+) (.*)", str(error), re.DOTALL)
        line, cause = (int(place[1]), place[2]) if place else (None, str(error))
        raise BrokenFile(path, line, f"this is not valid JSON ({cause}).") from error
    return document


def _entry(path: Path, text: str, name: str, value: object) -> ServerEntry:
    def faulty(cause: str, *keys: str) -> ServerEntry:
        line = _line_of(text, [name, *keys])
        return ServerEntry(
            name, problem=BrokenFile(path, line, f'server "{name}": {cause}').message
        )

    if not _NAME.fullmatch(name):
        return faulty("a name has up to 100 characters, and no colon, star or slash.")
    if not isinstance(value, dict):
        return faulty('it must look like {"command": …, "args": […]}.')
    try:
        launch = Launch.model_validate({k: v for k, v in value.items() if v is not None})
    except ValidationError as error:
        problem = error.errors()[0]
        return faulty(userfiles.describe(problem), str(problem["loc"][0]))
    if not launch.command and launch.url is None:
        return faulty('it has neither a "command" nor a "url".')
    return ServerEntry(name, launch)


def _line_of(text: str, keys: list[str]) -> int | None:
    """The line of the last of these keys, each looked for after the one before."""
    line, position = None, 0
    for key in keys:
        if found := re.compile(rf"""(?<![\w-])["']?{re.escape(key)}["']?\s*:""").search(
            text, position
        ):
            line, position = text.count("\n", 0, found.start()) + 1, found.end()
    return line
