"""Taking the keys out of a server's entry, so that none is copied to a plain file."""

import re
from collections.abc import Collection

from pydantic import JsonValue

from laterbox.catalog import masks
from laterbox.schema.base import JsonObject


def lifted(
    server: str, entry: JsonObject, taken: Collection[str]
) -> tuple[JsonObject, dict[str, str]]:
    """The entry with `${NAME}` in place of each key, and the keys by those names."""
    values: dict[str, str] = {}

    def variable(hint: str, value: str) -> str:
        name = re.sub(r"[^A-Z0-9]+", "_", f"{server}_{hint}".upper()).strip("_")
        name = name if name[:1].isalpha() else f"MCP_{name}"
        while name in taken or values.setdefault(name, value) != value:
            name += "_2"
        return f"${{{name}}}"

    def within(hint: str, word: str, masked: str) -> str:
        first, *rest = masked.split(masks.MASK)
        found = re.fullmatch("(.*?)".join(map(re.escape, [first, *rest])), word, re.DOTALL)
        keys = found.groups() if found else ()
        pieces = (variable(hint, key) + after for key, after in zip(keys, rest, strict=False))
        return first + "".join(pieces) if found else word

    def named(name: str, value: JsonValue) -> JsonValue:
        if not isinstance(value, str) or "${" in value:
            return value
        if not _is_key(name, value):
            return within(name, value, masks.text(value))
        scheme = re.match(r"(?:Bearer |Basic |token )?", value, re.IGNORECASE)
        start = scheme.end() if scheme else 0
        return value[:start] + variable(name, value[start:])

    changed = dict(entry)
    for key in ("env", "headers", "oauth"):
        if isinstance(table := entry.get(key), dict):
            changed[key] = {name: named(name, value) for name, value in table.items()}
    if isinstance(url := entry.get("url"), str):
        changed["url"] = within("key", url, masks.text(url))
    if isinstance(args := entry.get("args"), list):
        pairs = zip(args, masks.args([str(arg) for arg in args]), strict=True)
        changed["args"] = [within("key", a, m) if isinstance(a, str) else a for a, m in pairs]
    return changed, values


def _is_key(name: str, value: str) -> bool:
    by_name = masks.secret_values({name: value}) or re.search(r"(?i)cookie|(^|_)pat$", name)
    # A path, an address or a switch may well have such a name, and is better left legible.
    return bool(by_name) and not re.match(r"(?i)[~.]?/|https?://|(true|false|\d?)$", value)
