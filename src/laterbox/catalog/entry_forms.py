"""An entry of `.mcp.json` as a form, and back. Keys that the form does not show are kept."""

import json
import re
import shlex
from collections.abc import Mapping

from pydantic import JsonValue

from laterbox.catalog import entry_secrets, masks
from laterbox.chain.hashing import digest
from laterbox.errors import Invalid
from laterbox.schema.base import JsonObject
from laterbox.schema.server_entries import ServerFields, ServerForm

_OF_COMMANDS = ("type", "command", "args", "env", "cwd")
_OF_ADDRESSES = ("type", "url", "headers", "oauth")
_OPERATOR = re.compile(r"\|\|?|&&?|;|\d?>>?|<")
_ASSIGNMENT = re.compile(r"([A-Za-z_]\w*)=(.*)", re.DOTALL)
_NAMES = {"env": re.compile(r"[^=\s\0]+"), "headers": re.compile(r"[\w!#$%&'*+.^`|~-]+", re.ASCII)}


def form(written: JsonValue) -> ServerForm:
    """Of a faulty entry too, since the form is where it gets mended."""
    entry = entry_secrets.masked(written) if isinstance(written, dict) else {}
    timeout, remote = entry.get("timeout"), _is_remote(entry)
    return ServerForm(
        command=None if remote else _line(entry),
        env=_texts(entry.get("env")),
        cwd=_text(entry.get("cwd")) or None,
        url=_text(entry.get("url")) if remote else None,
        type="sse" if _text(entry.get("type")).lower() == "sse" else "http",
        headers=_texts(entry.get("headers")),
        timeout_seconds=timeout / 1000 if isinstance(timeout, int | float) else None,
        enabled=entry.get("enabled") is not False and entry.get("disabled") is not True,
        version=digest(written),
    )


def changed(written: JsonValue, fields: ServerFields) -> JsonObject:
    """The entry with the fields that were given. What was masked in the form is still masked."""
    entry = entry_secrets.masked(written) if isinstance(written, dict) else {}
    given = fields.model_fields_set
    if fields.command is not None and fields.url is not None:
        raise Invalid("A server has a command or an address, not both.")
    remote = fields.url is not None or (fields.command is None and _is_remote(entry))
    _check_fits(fields, remote=remote)
    if remote != _is_remote(entry):
        dropped = _OF_COMMANDS if remote else _OF_ADDRESSES
        entry = {key: value for key, value in entry.items() if key not in dropped}
        entry |= {"type": "http"} if remote else {}
    if fields.type and remote and fields.type != form(entry).type:
        entry["type"] = fields.type
    if fields.url is not None:
        entry["url"] = _address(fields.url, entry.get("url"))
    assigned = _put_command(entry, fields.command) if fields.command is not None else {}
    if "env" in given or assigned:
        env = (fields.env or {}) if "env" in given else _texts(entry.get("env"))
        _put_table(entry, "env", env | assigned)
    if "headers" in given:
        _put_table(entry, "headers", fields.headers or {})
    if "cwd" in given:
        _put(entry, "cwd", (fields.cwd or "").strip() or None)
    if "timeout_seconds" in given:
        _put(entry, "timeout", fields.timeout_seconds and round(fields.timeout_seconds * 1000))
    if fields.enabled is not None and fields.enabled != form(entry).enabled:
        _put(entry, "disabled", None)
        _put(entry, "enabled", None if fields.enabled else False)
    return entry


def split(line: str) -> list[str]:
    line = line.replace("\r\n", "\n").replace("\\\n", " ")
    try:
        words = shlex.split(line)
    except ValueError as error:
        raise Invalid("The command has a quote that is not closed, or ends in \\.") from error
    unquoted = re.sub(r"""'[^']*'|"[^"]*"|\\.""", "x", line).split()
    if operator := next(filter(_OPERATOR.fullmatch, unquoted), None):
        raise Invalid(
            f"The command is not run by a shell, so {operator} is not understood. Write sh -c '…'."
        )
    return words


def _check_fits(fields: ServerFields, *, remote: bool) -> None:
    if remote and (fields.env or fields.cwd):
        raise Invalid("A server with an address has no environment or folder. Give it headers.")
    if not remote and (fields.headers or fields.type):
        raise Invalid("A server with a command has no headers or type. Give it an address instead.")


def _put_command(entry: JsonObject, line: str) -> dict[str, str]:
    """Returns the variables that the line sets before its program."""
    words, assigned = split(line), {}
    while words and (found := _ASSIGNMENT.fullmatch(words[0])):
        assigned[found[1]] = found[2]
        words.pop(0)
    if not words or not words[0]:
        raise Invalid("The command is empty. Type the program and its arguments.")
    entry["command"] = words[0]
    old = entry.get("args", [])
    if not isinstance(old, list) or words[1:] != [_text(each) for each in old]:
        _put(entry, "args", [*words[1:]] or None)
    return assigned


def _put_table(entry: JsonObject, key: str, values: Mapping[str, str]) -> None:
    old = entry.get(key, {})
    if isinstance(old, dict) and values == _texts(old):
        return
    old = old if isinstance(old, dict) else {}
    table: JsonObject = {}
    for name, value in values.items():
        if not _NAMES[key].fullmatch(name):
            raise Invalid(f'"{name}" cannot be a name in {key}. Leave out spaces, = and :.')
        if key == "headers" and not (value := value.strip()).isprintable():
            raise Invalid(f"The header {name} holds a line break. Copy it again.")
        table[name] = old[name] if name in old and _text(old[name]) == value else value
    _put(entry, key, table or None)


def _put(entry: JsonObject, key: str, value: JsonValue) -> None:
    if value is None:
        entry.pop(key, None)
    else:
        entry[key] = value


def _address(typed: str, old: JsonValue) -> str:
    if typed != old and not re.fullmatch(r"(?:https?://[^/\s]|\$\{)\S*", typed.strip(), re.I):
        raise Invalid("The address must start with http:// or https://, and have no spaces.")
    return typed.strip()


def _is_remote(entry: JsonObject) -> bool:
    kind = _text(entry.get("type")).lower()
    return entry.get("url") is not None and not (entry.get("command") and kind in ("", "stdio"))


def _line(entry: JsonObject) -> str:
    args = entry.get("args")
    words = [entry.get("command"), *(args if isinstance(args, list) else [])]
    line = shlex.join(map(_text, words)) if entry.get("command") else ""
    return " ".join([line, *masks.args(args.split())]) if isinstance(args, str) else line


def _texts(table: JsonValue) -> dict[str, str]:
    return {name: _text(each) for name, each in table.items()} if isinstance(table, dict) else {}


def _text(value: JsonValue) -> str:
    return value if isinstance(value, str) else "" if value is None else json.dumps(value)
