"""Keeping one trusted MCP server running."""

import asyncio
import importlib
import logging
import os
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from laterbox.catalog import masks
from laterbox.catalog.mcp_config import Launch
from laterbox.errors import LaterboxError, StorageFailed
from laterbox.inbox import events, lines
from laterbox.inbox.digests import digest
from laterbox.oversight import trust
from laterbox.oversight.definitions import Definition
from laterbox.schema.servers import ServerTool
from laterbox.settings import Home
from laterbox.store.columns import new_id
from laterbox.store.database import Database
from laterbox.store.signals import Listener
from laterbox.tools import children
from laterbox.tools.listing import Listed
from laterbox.tools.toolset import Runnable, legal_name

if TYPE_CHECKING:
    from laterbox.tools.mcp_session import Session

log = logging.getLogger(__name__)

# The first start of an `npx` server downloads it.
CONNECT_SECONDS = 120
AWAITED_SECONDS = 30
_LONGEST_PAUSE = 300
_DEATHS_A_MINUTE = 10


class Connection:
    def __init__(
        self, name: str, launch: Launch, db: Database, home: Home, env: Mapping[str, str]
    ) -> None:
        self.name = name
        self.launch = launch
        self.state: Literal["connecting", "connected", "failed"] = "connecting"
        self.problem: str | None = None
        self.listing: list[ServerTool] = []
        self._tools: list[Runnable] = []
        self._db = db
        self._home = home
        self._env = env
        self._stderr = home.logs / f"mcp-{legal_name(name)}.log"
        self._child: children.Child | None = None
        self._session: Session | None = None
        self._listed: list[Listed] = []
        self._relist = Listener()
        self._since = time.monotonic()
        self._task = asyncio.create_task(self._keep())

    @property
    def usable(self) -> bool:
        return self.state == "connected" and self._child is not None and self._child.alive

    @property
    def tools(self) -> list[Runnable]:
        return self._tools if self.usable else []

    @property
    def awaited(self) -> bool:
        """Whether runs should wait for it: it is starting, or has died and is about to restart."""
        if self.state == "connecting":
            return time.monotonic() - self._since < AWAITED_SECONDS
        return self.state == "connected" and not self.usable

    async def apply_pins(self) -> None:
        session, listed = self._session, self._listed
        if session is None:
            return
        pins = await self._db.write(trust.pins, self.name, {t.name: t.digest for t in listed})
        self.listing = [tool.under(self.name, pins.get(tool.name)) for tool in listed]
        self._tools = [
            self._runnable(session, tool, shown)
            for tool, shown in zip(listed, self.listing, strict=True)
        ]

    async def close(self) -> None:
        self._task.cancel()
        await asyncio.wait([self._task])

    def _runnable(self, session: "Session", tool: Listed, shown: ServerTool) -> Runnable:
        definition = Definition(
            tool=shown.tool,
            title=tool.title,
            description=tool.description,
            input_schema=tool.input_schema,
            risk=shown.risk,
            # The same tool of a server started another way is another action.
            digest=digest(tool.digest, self.launch.fingerprint),
            changed=shown.changed,
        )
        seconds = self.launch.timeout / 1000
        return Runnable(definition, lambda call: session.call(tool.name, call.args, seconds))

    async def _keep(self) -> None:
        await asyncio.to_thread(importlib.import_module, "laterbox.tools.mcp_session")
        failures = 0
        deaths: list[float] = []
        while True:
            try:
                await self._serve()
                deaths = [at for at in deaths if at > self._since - 60] + [self._since]
                if len(deaths) > _DEATHS_A_MINUTE:
                    raise LaterboxError(f"It keeps stopping. Its output is in {self._stderr}.")
                failures = 0
            except Exception as error:
                failures += 1
                await self._become("failed", self._explain(error))
                log.warning("The MCP server %s failed. %s", self.name, self.problem)
            finally:
                self._session = None
                if self._child is not None:
                    with suppress(StorageFailed):
                        await children.end(self._db, self._child)
                    self._child = None
            await asyncio.sleep(min(2**failures, _LONGEST_PAUSE) if failures else 0.2)

    async def _serve(self) -> None:
        """Start the server, and return once it has died after having connected."""
        from laterbox.tools.mcp_session import open_session

        marker = new_id()
        launch = self.launch.expanded(self._env)
        launch = launch.model_copy(update={"env": {**launch.env, children.MARKER: marker}})

        async def spawned() -> None:
            self._child = await asyncio.to_thread(children.find, marker)
            if self._child is not None:
                await self._db.write(children.remember, self._child)

        with self._stderr.open("w") as stderr:
            async with (
                asyncio.timeout(CONNECT_SECONDS) as deadline,
                open_session(
                    launch,
                    self._home.path,
                    stderr,
                    on_spawn=spawned,
                    on_tools_changed=self._relist.wake,
                ) as session,
            ):
                await self._list(session)
                deadline.reschedule(None)
                while self.usable:
                    if await self._relist.wait(0.5):
                        await asyncio.wait_for(self._list(session), CONNECT_SECONDS)
                self._since = time.monotonic()
                await self._become("connecting")

    async def _list(self, session: "Session") -> None:
        self._listed, self._session = await session.tools(), session
        await self.apply_pins()
        if self._child is None:
            raise LaterboxError("Its process cannot be found, so it could not be ended if need be.")
        await self._become("connected")

    async def _become(
        self, state: Literal["connecting", "connected", "failed"], problem: str | None = None
    ) -> None:
        repeated = state == self.state == "failed" and problem == self.problem
        self.state, self.problem = state, problem
        if not repeated:
            with suppress(StorageFailed):
                await self._db.write(events.emit, "servers")

    def _explain(self, error: BaseException) -> str:
        while isinstance(error, BaseExceptionGroup):
            error = error.exceptions[0]
        if isinstance(error, LaterboxError):
            return error.message
        if isinstance(error, TimeoutError):
            cause = f"It did not answer within {CONNECT_SECONDS} seconds."
        elif isinstance(error, OSError):
            what = error.filename or self.launch.command
            cause = f"It cannot be started: {error.strerror} ({what}). Check its command and cwd."
        else:
            cause = f"It stopped before it had connected ({lines.one_line(str(error), 200)})."
        if said := _tail(self._stderr):
            cause += f" It said: {said}"
        passed = (self._env.get(name, "") for name in self.launch.variables)
        not_paths = [value for value in passed if not value.startswith("/")]
        return masks.without([*not_paths, *masks.secret_values(self.launch.env)], cause)


def _tail(path: Path) -> str:
    with suppress(OSError), path.open("rb") as file:
        file.seek(max(0, file.seek(0, os.SEEK_END) - 600))
        return lines.one_line(file.read().decode(errors="replace"), 600)
    return ""
