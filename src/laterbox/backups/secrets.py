"""Keeping secrets out of a backup, and saying how each is entered again."""

import json
import re
import shlex
from collections.abc import Collection, Mapping
from secrets import token_hex

import sqlalchemy as sa

from laterbox.catalog import entry_secrets, mcp_editing, plugins
from laterbox.catalog.mcp_config import SECRET_PREFIX
from laterbox.schema.backups import SecretToEnter
from laterbox.schema.base import JsonObject
from laterbox.settings import Home
from laterbox.store import copying
from laterbox.store.copying import Values

_OWNERS = ("owner", "bridge", "code")
_COMMANDS = {
    r"sign-in:([^:]+):.*": "laterbox sign-in {}",
    r"(\S+) search key": "laterbox web key {}",
    r"(\S+) key": "laterbox models key {}",
    r"secret of the webhook (.+)": "laterbox automations rotate {}",
    r"address of channel (.+)": "laterbox notifications add; laterbox notifications remove {}",
    r"ledger webhook .+": "laterbox ledger webhook set URL",
    r"credentials of the plugin .+": "laterbox install SOURCE",
    r"key for Web Push": "laterbox  # then turn push on again in each browser, under Notifications",
}
_VARIABLE = re.compile(r"\$\{(\w+)")


def without_owner_token(table: sa.Table, row: Values) -> Values:
    """The owner may have made their token up, so even its hash stays behind."""
    if table.name != "credentials":
        return row
    named = {each.name: value for each, value in zip(copying.columns(table), row, strict=True)}
    if named["kind"] in _OWNERS:
        named["hash"] = token_hex(32)
    return list(named.values())


def servers_without_keys(
    home: Home, stored: Collection[str]
) -> tuple[bytes | None, JsonObject, list[str]]:
    """`.mcp.json` with variables for the keys written in it, if any are; its entries; the names."""
    entries = mcp_editing.written(home.mcp_config)
    taken = {name.removeprefix(SECRET_PREFIX) for name in stored}
    taken |= set(_VARIABLE.findall(json.dumps(entries)))
    names: list[str] = []
    for server, entry in entries.items():
        if isinstance(entry, dict):
            parted = entry_secrets.part(server, entry, {}, (), taken)
            if parted.values:
                entries[server] = parted.entry
                names += [SECRET_PREFIX + name for name in parted.values]
    text = json.dumps({"mcpServers": entries}, indent=2).encode() if names else None
    return text, entries, names


def to_enter(names: Collection[str], home: Home, entries: JsonObject) -> list[SecretToEnter]:
    users = {
        variable: server
        for plugin in plugins.installed(home.plugins)
        for server, entry in plugin.servers.items()
        for variable in entry.launch.variables
    }
    for server, written in entries.items():
        users |= dict.fromkeys(_VARIABLE.findall(json.dumps(written)), server)
    return [SecretToEnter(name=name, command=_command(name, users)) for name in sorted(names)]


def _command(name: str, users: Mapping[str, str]) -> str:
    if name.startswith(SECRET_PREFIX):
        variable = name.removeprefix(SECRET_PREFIX)
        return shlex.join(["laterbox", "set-variable", users.get(variable, "SERVER"), variable])
    for pattern, command in _COMMANDS.items():
        if found := re.fullmatch(pattern, name):
            return command.format(*map(shlex.quote, found.groups()))
    return "laterbox  # then enter it under Settings"
