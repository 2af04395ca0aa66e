"""A server as one person is shown it."""

import re
from typing import TypeVar

from laterbox.catalog import masks
from laterbox.catalog.mcp_config import ServerEntry
from laterbox.schema.plugins import Plugins, PluginServer
from laterbox.schema.servers import Server, ServerAccount, ServerState
from laterbox.tools.mcp.calling import ASK_AN_ADMIN
from laterbox.tools.mcp.connection import Connection

Shown = TypeVar("Shown", Server, PluginServer)


def state(entry: ServerEntry, connection: Connection | None) -> ServerState:
    if connection:
        return connection.state
    if entry.problem:
        return "failed"
    return "disabled" if entry.obstacle else "untrusted"


def server(
    entry: ServerEntry, connection: Connection | None, account: ServerAccount | None
) -> Server:
    launch = entry.launch
    return Server(
        name=entry.name,
        state=state(entry, connection),
        transport=launch.transport,
        command=launch.command,
        args=masks.args(launch.args),
        env=masks.env(launch.env),
        cwd=launch.cwd,
        url=launch.url and masks.text(launch.url),
        headers=masks.headers(launch.headers),
        oauth=masks.oauth(launch.oauth.written),
        account=account,
        health=connection and connection.health,
        fingerprint=launch.fingerprint,
        plugin=entry.plugin,
        problem=connection.problem if connection else entry.obstacle,
        tools=connection.offer.shown if connection and connection.state == "connected" else [],
    )


def plugins_for_a_member(found: Plugins) -> Plugins:
    items = [
        each.model_copy(update={"servers": list(map(for_a_member, each.servers))})
        for each in found.items
    ]
    return found.model_copy(update={"items": items})


def for_a_member(server: Shown) -> Shown:
    """Without how it is started or what it is given, which its problem may quote too."""
    origin = re.match(r"(\w+://)(?:[^/?#]*@)?([^/?#]*)", server.url or "")
    changes: dict[str, object] = {"url": origin and origin[1] + origin[2], "fingerprint": ""}
    changes |= {"command": None, "args": [], "env": {}, "cwd": None, "headers": {}}
    if isinstance(server, Server):
        changes["oauth"] = {}
    else:
        changes |= {"variables": [], "missing_variables": []}
    if server.problem and server.state != "needs_sign_in":
        changes["problem"] = ASK_AN_ADMIN
    return server.model_copy(update=changes)
