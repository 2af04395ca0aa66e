"""The MCP servers of `.mcp.json`: none runs before the person has trusted it."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress

from laterbox import userfiles
from laterbox.catalog import masks, mcp_config
from laterbox.catalog.mcp_config import ServerEntry
from laterbox.catalog.shelf import Catalog
from laterbox.errors import Conflict, NotFound, StorageFailed
from laterbox.inbox import events
from laterbox.inbox.actors import Actor
from laterbox.oversight import trust
from laterbox.schema.servers import (
    RiskChange,
    Server,
    ServerLog,
    Servers,
    ServerSignIn,
    ServerState,
)
from laterbox.settings import Home
from laterbox.store import relay
from laterbox.store.database import Database
from laterbox.store.secrets import Secrets
from laterbox.tools.mcp import sign_ins
from laterbox.tools.mcp.connection import Connection, Premises
from laterbox.tools.mcp.output import Output
from laterbox.tools.mcp.sign_ins import SignIns
from laterbox.tools.toolset import Tool, Toolset


class Toolbox:
    def __init__(
        self, db: Database, home: Home, env: Mapping[str, str], secrets: Secrets, catalog: Catalog
    ) -> None:
        self._db = db
        self._secrets = secrets
        self._catalog = catalog
        self._file = userfiles.LiveFile(home.mcp_config, mcp_config.parse)
        self._premises = Premises(db, home, env, secrets)
        self._sign_ins = SignIns(db)
        self._entries: dict[str, ServerEntry] = {}
        self._connections: dict[str, Connection] = {}
        self._changing = asyncio.Lock()
        self.problem: str | None = None
        """Why the file cannot be read. The servers that it last listed keep running."""
        self._trust_changed_elsewhere = False
        db.relay.on(relay.COMMITTED, lambda topics, _: self._heard(topics))
        db.relay.on(relay.CONNECTED, lambda *_: self._heard([trust.TOPIC]))

    async def refresh(self) -> None:
        """Start and stop servers to match the file, if it has changed."""
        reading = await asyncio.to_thread(self._file.read)
        problem = reading.problem.message if reading.problem else None
        entries = {**self._catalog.current().servers, **reading.value}
        self._sign_ins.tidy()
        async with self._changing:
            if self._trust_changed_elsewhere:
                await self._catch_up(entries)
            if (entries, problem) != (self._entries, self.problem):
                await self._reconcile(entries)
                self.problem = problem
                with suppress(StorageFailed):
                    await self._db.write(events.emit, "servers")

    async def keep_up_with_others(self) -> None:
        """Before a call is judged: another process may have changed a server's trust or risks."""
        if self._trust_changed_elsewhere:
            await self.refresh()

    async def close(self) -> None:
        await asyncio.gather(*(each.close() for each in self._connections.values()))
        self._sign_ins.tidy()

    def toolset(self) -> Toolset:
        tools: list[Tool] = []
        for connection in self._connections.values():
            tools += connection.tools
        connecting = [name for name, each in self._connections.items() if each.awaited]
        absent = {
            name: state
            for name, entry in self._entries.items()
            if (state := self._state(entry)) not in ("connected", "disabled")
            and not (name in self._connections and self._connections[name].tools)
        }
        return Toolset(tools, connecting, absent)

    def listed_tools(self) -> dict[str, frozenset[str]]:
        return {
            name: frozenset(tool.name for tool in each.offer.shown)
            for name, each in self._connections.items()
            if each.state == "connected"
        }

    async def settled(self) -> Toolset:
        """The tools, after a limited wait for servers that are still connecting."""
        for connection in list(self._connections.values()):
            await self._wait(connection, lambda each: each.holds_up_runs)
        return self.toolset()

    def states(self) -> list[ServerState]:
        return [self._state(entry) for entry in self._entries.values()]

    async def check_all(self) -> None:
        """Have each trusted server list its tools again, and wait a short while for that."""
        for connection in self._connections.values():
            connection.check()
        await self.settled()

    async def servers(self) -> Servers:
        await self.refresh()
        items = [await self._shown(entry) for entry in list(self._entries.values())]
        return Servers(items=items, path=str(self._file.path), problem=self.problem)

    async def trust(self, name: str, shown_fingerprint: str | None, by: Actor) -> Server:
        entry = await self._entry(name)
        if problem := self.problem or entry.obstacle:
            raise Conflict(problem)
        fingerprint = entry.launch.fingerprint
        if shown_fingerprint not in (None, fingerprint):
            raise Conflict(f"The entry for {name} has changed. Look at it again.", code="stale")
        facts = {"command", "args", "env", "cwd", "fingerprint"}
        if entry.launch.transport != "stdio":
            facts = {"url", "transport", "headers", "oauth", "fingerprint"}
        shown = (await self._shown(entry)).model_dump(mode="json", include=facts)
        async with self._changing:
            old = self._connections.get(name)
            if old and old.state in ("failed", "needs_sign_in"):
                # No tools were shown, so none that has changed meanwhile is accepted.
                by.require_person()
                await old.try_again()
            else:
                await self._db.write(trust.grant, name, fingerprint, shown, by)
            await self._reconcile(self._entries)
        if connection := self._connections.get(name):
            await self._wait(connection)
            await connection.offer.pin(anew=connection.state == "connected")
        return await self._shown(entry)

    async def distrust(self, name: str, by: Actor) -> Server:
        entry = await self._entry(name)
        async with self._changing:
            await self._db.write(trust.revoke, name, by)
            await self._reconcile(self._entries)
        await sign_ins.forget(self._secrets, name)
        return await self._shown(entry)

    async def start_sign_in(
        self, name: str, origin: str, return_to: str | None, by: Actor
    ) -> ServerSignIn:
        """`origin` is Laterbox's own, as the person's browser reaches it."""
        return await self._sign_ins.start(await self._trusted(name), origin, return_to, by)

    async def finish_sign_in(self, callback_url: str) -> sign_ins.Finished:
        return await self._sign_ins.finish(callback_url)

    async def sign_out(self, name: str, by: Actor) -> Server:
        connection = await self._trusted(name)
        await self._sign_ins.sign_out(connection, by)
        await self._wait(connection)
        return await self._shown(await self._entry(name))

    async def log(self, name: str) -> ServerLog:
        await self._entry(name)
        return ServerLog(text=await asyncio.to_thread(Output(self._premises.home.logs, name).tail))

    async def set_risk(self, name: str, tool_name: str, change: RiskChange, by: Actor) -> Server:
        entry = await self._entry(name)
        tool = next(
            (each for each in (await self._shown(entry)).tools if each.name == tool_name), None
        )
        if tool is None:
            raise NotFound(f'{name} is {self._state(entry)} and lists no tool "{tool_name}".')
        if change.digest not in (None, tool.digest):
            raise Conflict(f"{tool.tool} has changed. Look at it again.", code="stale")
        connection = self._connections[name]
        await self._db.write(
            trust.set_risk, name, tool.name, trust.Pin(tool.digest, change.risk), by
        )
        await connection.offer.pin(anew=False)
        return await self._shown(entry)

    def _heard(self, topics: list[str]) -> None:
        self._trust_changed_elsewhere |= trust.TOPIC in topics

    async def _catch_up(self, entries: dict[str, ServerEntry]) -> None:
        self._trust_changed_elsewhere = False
        try:
            await self._reconcile(entries)
            for each in self._connections.values():
                await each.offer.pin(anew=False)
                if each.state == "needs_sign_in":
                    await each.try_again()
        except BaseException:
            self._trust_changed_elsewhere = True
            raise

    async def _reconcile(self, entries: dict[str, ServerEntry]) -> None:
        trusted = await self._db.read(trust.fingerprints)
        wanted = {
            name: entry
            for name, entry in entries.items()
            if trusted.get(name) == entry.launch.fingerprint and not entry.obstacle
        }
        old = self._connections
        kept = {
            name: each
            for name, each in old.items()
            if name in wanted and each.launch == wanted[name].launch
        }
        self._entries = entries
        self._connections = {
            name: kept.get(name) or Connection(name, entry.launch, self._premises)
            for name, entry in wanted.items()
        }
        await asyncio.gather(*(each.close() for name, each in old.items() if name not in kept))

    async def _wait(
        self, connection: Connection, due: Callable[[Connection], bool] = lambda each: each.awaited
    ) -> None:
        with self._db.signals.listen(events.TOPIC) as changes:
            while due(connection) and not connection.closed:
                await changes.wait(0.05)

    async def _trusted(self, name: str) -> Connection:
        entry = await self._entry(name)
        connection = self._connections.get(name)
        if connection is None:
            raise Conflict(entry.obstacle or f"{name} is not trusted. Trust it first.")
        await self._wait(connection)
        return connection

    async def _entry(self, name: str) -> ServerEntry:
        await self.refresh()
        if name in self._entries:
            return self._entries[name]
        if self.problem:
            raise Conflict(self.problem, code="broken_file")
        listed = ", ".join(self._entries) or "none"
        raise NotFound(f'There is no server "{name}" in {self._file.path}. It lists: {listed}.')

    def _state(self, entry: ServerEntry) -> ServerState:
        if connection := self._connections.get(entry.name):
            return connection.state
        if entry.problem:
            return "failed"
        return "disabled" if entry.obstacle else "untrusted"

    async def _shown(self, entry: ServerEntry) -> Server:
        launch, connection = entry.launch, self._connections.get(entry.name)
        account = connection and await self._sign_ins.shown(connection)
        return Server(
            name=entry.name,
            state=self._state(entry),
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
