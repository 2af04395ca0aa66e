"""The JSON that a server's README gives, in the forms written for other programs."""

import json
import re
from contextlib import suppress
from typing import Any

from laterbox.catalog import entry_forms
from laterbox.catalog.mcp_config import Launch
from laterbox.errors import Invalid
from laterbox.schema.base import JsonObject

_WRAPPERS = ("mcp", "mcpServers", "servers", "context_servers")
_OTHER_NAMES = {"serverUrl": "url", "httpUrl": "url", "environment": "env"}
_OTHER_TYPES = {"local": "stdio", "remote": "http"}
_KEYS = {field.alias or name for name, field in Launch.model_fields.items()}
_OTHER_VARIABLE = re.compile(r"\$\{(env|input):([\w.-]+)\}")
_EXAMPLE = '{"mcpServers": {"NAME": {"command": …}}}'


def servers(text: str, name: str | None) -> dict[str, JsonObject]:
    found = _load(text)
    for wrapper in _WRAPPERS:
        if isinstance(found, dict) and wrapper in found and not _is_entry(found[wrapper]):
            found = found[wrapper]
    if _is_entry(found):
        if not name:
            raise Invalid("This snippet does not name its server. Give it a name.")
        found = {name: found}
    if not isinstance(found, dict) or not any(map(_is_entry, found.values())):
        raise Invalid(f"There is no server in this. It must look like {_EXAMPLE}.")
    entries = {key: _entry(each) for key, each in found.items() if isinstance(each, dict)}
    if name and len(entries) > 1:
        raise Invalid(f"This snippet has {len(entries)} servers, so leave the name out.")
    return {name or key: entry for key, entry in entries.items()}


def _load(text: str) -> Any:
    import json5

    text = re.sub(r"(?m)^[ \t]*```\w*[ \t\r]*$", "", text.replace("\xa0", " ").lstrip("\ufeff"))
    text = _OTHER_VARIABLE.sub(_our_variable, text)
    # READMEs often show only the member that is to go among the others.
    if re.match(r'\s*"[^"\n]*"\s*:', text):
        text = f"{{{text}\n}}"
    try:
        with suppress(ValueError):
            return json.loads(text)
        return json5.loads(text)
    except RecursionError as error:
        raise Invalid("The snippet is nested too deeply.") from error
    except ValueError as error:
        place = re.match(r"<string>:(\d+) (.*)", str(error), re.DOTALL)
        cause = f"line {place[1]}: {place[2]}" if place else "it is empty"
        raise Invalid(f"This is not valid JSON ({cause}). Copy the whole snippet.") from error


def _our_variable(found: re.Match[str]) -> str:
    name = re.sub(r"\W", "_", found[2])
    return f"${{{name.upper() if found[1] == 'input' else name}}}"


def _is_entry(value: object) -> bool:
    keys = ("command", "url", "serverUrl", "httpUrl")
    return isinstance(value, dict) and any(isinstance(value.get(key), str | list) for key in keys)


def _entry(given: dict[str, Any]) -> JsonObject:
    """Without the keys of other programs: nothing would know of a secret in those."""
    renamed = {_OTHER_NAMES.get(key, key): value for key, value in given.items()}
    entry = {key: value for key, value in renamed.items() if key in _KEYS}
    if isinstance(kind := entry.get("type"), str):
        entry["type"] = _OTHER_TYPES.get(kind, kind)
    words = entry.get("command")
    if isinstance(words, str) and "args" not in entry and not words.startswith("/"):
        words = entry_forms.split(words)
    if isinstance(words, list) and words:
        entry |= {"command": words[0]} | ({"args": words[1:]} if words[1:] else {})
    return entry
