"""The server's parts, made once and started in order."""

import asyncio
import getpass
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass

from laterbox.agent.loop import Agent
from laterbox.agent.models import ModelAccess
from laterbox.agent.segment import Surroundings
from laterbox.clock import Clock
from laterbox.inbox import actors, events, idempotency, runs
from laterbox.inbox.live import LiveText
from laterbox.oversight import gate
from laterbox.oversight.policy import PolicyFile
from laterbox.settings import Home, SettingsFile
from laterbox.store import engines, migrate
from laterbox.store.database import Database, Transaction
from laterbox.store.secrets import Secrets
from laterbox.tools import children
from laterbox.tools.toolbox import Toolbox

log = logging.getLogger(__name__)

WIND_DOWN_SECONDS = 10


@dataclass(frozen=True)
class Parts(Surroundings):
    """What routes are given. It only holds things."""

    home: Home

    def problems(self) -> list[str]:
        broken_settings = self.settings.read().problem
        found = [
            self.db.problem,
            broken_settings and f"{broken_settings.message} The last good settings still hold.",
            (policy := self.policy.read().problem) and f"{policy} No tool runs until it is mended.",
            self.toolbox.problem,
        ]
        return [problem for problem in found if problem]


@asynccontextmanager
async def running(
    home: Home, settings: SettingsFile, env: Mapping[str, str], clock: Clock, owner_token: str
) -> AsyncIterator[Parts]:
    address = env.get("LATERBOX_DATABASE_URL")
    engine = engines.postgres_engine(address) if address else engines.sqlite_engine(home.database)
    db = Database(engine, clock)
    async with AsyncExitStack() as stack:
        stack.callback(db.close)
        parts = Parts(
            db=db,
            models=ModelAccess(db, settings, Secrets(db, env), env),
            toolbox=Toolbox(db, home, env),
            policy=PolicyFile(home.policy),
            settings=settings,
            live=LiveText(db.signals),
            stopping=asyncio.Event(),
            home=home,
        )
        await db.write(migrate.upgrade)
        await db.write(actors.set_owner_token, _owner_name(), owner_token)
        await children.end_survivors(db)
        stack.push_async_callback(parts.toolbox.close)
        await parts.toolbox.refresh()

        agent = Agent(parts)
        await db.queue.start(agent.handlers, settings.current.max_runs)
        stack.push_async_callback(_stop_working, db, agent)
        await db.write(runs.free_stranded, db.queue.is_unfinished)

        chores = [
            (parts.toolbox.refresh, 2),
            (lambda: _release_held_calls(parts), 2),
            (lambda: _tidy(db), 600),
        ]
        for chore, seconds in chores:
            stack.callback(asyncio.create_task(_every(seconds, chore)).cancel)
        yield parts


async def _stop_working(db: Database, agent: Agent) -> None:
    agent.wind_down()
    await db.queue.stop(WIND_DOWN_SECONDS)


async def _every(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        await asyncio.sleep(seconds)
        try:
            await chore()
        except Exception:
            log.exception("A regular chore failed, and will be tried again.")


async def _release_held_calls(parts: Parts) -> None:
    policy = parts.policy.read()
    if await parts.db.read(gate.needlessly_held, policy):
        await parts.db.write(gate.reconsider, policy)


async def _tidy(db: Database) -> None:
    def prune(tx: Transaction) -> None:
        events.prune(tx)
        idempotency.prune(tx)
        actors.prune(tx)

    await db.write(prune)
    await db.queue.prune()


def _owner_name() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):
        return "owner"
