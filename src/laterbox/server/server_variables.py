"""The values of an entry's `${NAME}`s. A trusted server connects again when one changes."""

import asyncio
from collections.abc import Mapping

from laterbox import userfiles
from laterbox.catalog import mcp_config
from laterbox.catalog.mcp_config import SECRET_PREFIX, Launch
from laterbox.errors import BrokenFile, Conflict, Invalid, NotFound
from laterbox.inbox.actors import Actor
from laterbox.schema.base import Page
from laterbox.schema.server_entries import ServerVariable, VariableSource
from laterbox.server import server_entries
from laterbox.server.wiring import Parts


async def listed(parts: Parts, server: str) -> Page[ServerVariable]:
    return await _shown(parts, {server: await _launch(parts, server)})


async def of_all(parts: Parts) -> Page[ServerVariable]:
    try:
        return await _shown(parts, await _launches(parts))
    except BrokenFile:
        # The list of servers says what is wrong with it.
        return Page(items=[])


async def change(
    parts: Parts, server: str, name: str, value: str | None, by: Actor
) -> Page[ServerVariable]:
    """None removes the stored value."""
    by.require_person()
    server_entries.refuse_secrets_in_demo(parts)
    used = (await _launch(parts, server)).variables
    if name not in used:
        names = ", ".join(sorted(used)) or "none"
        raise NotFound(f"{server} does not use ${{{name}}}. It uses: {names}.")
    if value is None:
        await parts.secrets.remove(SECRET_PREFIX + name)
    elif parts.installer.env.get(name):
        raise Conflict(f"{name} is set where Laterbox started, which comes first. Change it there.")
    elif not value.strip() or "\0" in value:
        raise Invalid(f"The value of {name} is empty or is not text. Copy it again.")
    else:
        await parts.secrets.put(SECRET_PREFIX + name, value.strip())
    decision = "unset_variable" if value is None else "set_variable"
    await parts.db.write(server_entries.record, decision, server, {"variable": name}, by)
    return await listed(parts, server)


async def _shown(parts: Parts, launches: Mapping[str, Launch]) -> Page[ServerVariable]:
    env, stored = parts.installer.env, await parts.secrets.names()

    def source(launch: Launch, name: str) -> VariableSource | None:
        if env.get(name):
            return "environment"
        if SECRET_PREFIX + name in stored:
            return "stored"
        return "default" if name in env or _has_default(launch, name) else None

    items = [
        ServerVariable(server=server, name=name, source=source(launch, name))
        for server, launch in launches.items()
        for name in sorted(launch.variables)
    ]
    return Page(items=items)


async def _launches(parts: Parts) -> dict[str, Launch]:
    path = parts.home.mcp_config
    own = await asyncio.to_thread(lambda: mcp_config.parse(path, userfiles.read_text(path)))
    return {name: each.launch for name, each in {**parts.catalog.current().servers, **own}.items()}


async def _launch(parts: Parts, server: str) -> Launch:
    if launch := (await _launches(parts)).get(server):
        return launch
    raise NotFound(f'There is no server "{server}".')


def _has_default(launch: Launch, name: str) -> bool:
    try:
        launch.expanded(dict.fromkeys(launch.variables - {name}, ""))
    except Invalid:
        return False
    return True
