"""One stretch of a run: it works until nothing can move, and then leaves only rows behind."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from laterbox.agent import instructions, steps
from laterbox.agent.exchange import ModelFailure, Prompt
from laterbox.agent.models import ModelAccess
from laterbox.agent.steps import Finished, Happened, Replied, Situation, Think, Work
from laterbox.catalog.shelf import Catalog
from laterbox.errors import StorageFailed
from laterbox.inbox import runs
from laterbox.inbox.calls import Call
from laterbox.inbox.entries import Stored
from laterbox.inbox.live import LiveText
from laterbox.inbox.runs import Run, Superseded
from laterbox.oversight.policy import PolicyFile
from laterbox.schema import limits
from laterbox.settings import SettingsFile
from laterbox.store.database import Database
from laterbox.store.signals import Listener
from laterbox.tools.ask_person import ASK_PERSON
from laterbox.tools.intake import Intake
from laterbox.tools.local import LocalTools
from laterbox.tools.toolbox import Toolbox
from laterbox.tools.toolset import Returned, Runnable, Tool
from laterbox.tools.web import WebTools

log = logging.getLogger(__name__)

READ_TRIES = 3
STOPPING = "stopping"

Value = TypeVar("Value")


@dataclass(frozen=True)
class Surroundings:
    db: Database
    models: ModelAccess
    toolbox: Toolbox
    local: LocalTools
    web: WebTools
    catalog: Catalog
    intake: Intake
    policy: PolicyFile
    settings: SettingsFile
    live: LiveText
    stopping: asyncio.Event


async def persist(write: Callable[[], Awaitable[Value]]) -> Value:
    """Write, however long the storage is out. What is in hand may be impossible to get again."""
    while True:
        try:
            return await write()
        except StorageFailed as failure:
            log.warning("A run is waiting: %s", failure.message)
            await asyncio.sleep(2)


class Segment:
    def __init__(self, around: Surroundings, lease: Run, nudges: Listener) -> None:
        self._around = around
        self._db = around.db
        self._lease = lease
        self._nudges = nudges
        self._history: list[Stored] = []
        self._flights: dict[str, tuple[asyncio.Task[Finished], float]] = {}
        self._tries: Counter[str] = Counter()
        self._last_write = self._seconds()

    async def run(self) -> None:
        happened: list[Happened] = []
        try:
            await persist(self._around.catalog.refresh)
            await persist(self._around.toolbox.refresh)
            while plan := await persist(lambda: self._advance(happened)):
                happened[:] = await (
                    self._think(plan) if isinstance(plan, Think) else self._work(plan)
                )
        except Superseded:
            pass
        except Exception as error:
            log.exception("The run %s met a fault.", self._lease.id)
            cause = (
                f"Laterbox met a fault of its own ({type(error).__name__}); logs/server.log has "
                "the details. Retry this thread, and report the fault if it comes again."
            )
            await persist(lambda: self._db.write(steps.give_up, self._lease, cause))
        finally:
            for task, _ in self._flights.values():
                task.cancel()

    async def _advance(self, happened: list[Happened]) -> Think | Work | None:
        now = self._seconds()
        situation = Situation(
            tools=self._around.toolbox.toolset().with_more(self._built_in()),
            policy=self._around.policy.read(),
            budget=self._around.settings.current.budget,
            in_flight={call_id: now - since for call_id, (_, since) in self._flights.items()},
            seconds=max(0, now - self._last_write),
            known_seq=self._history[-1].seq if self._history else 0,
            stopping=self._around.stopping.is_set(),
        )
        plan = await self._db.write(steps.advance, self._lease, happened, situation)
        self._last_write = now
        return plan

    async def _think(self, plan: Think) -> list[Happened]:
        self._history += plan.new_entries
        task = asyncio.create_task(self._call_model(plan.model))
        task.add_done_callback(lambda _: self._nudges.wake())
        try:
            while not task.done():
                if self._around.stopping.is_set():
                    return []
                await self._nudges.wait(5)
                if not task.done():
                    await persist(lambda: self._db.read(runs.check, self._lease))
            return [task.result()]
        finally:
            task.cancel()

    async def _call_model(self, model: str | None) -> Replied | ModelFailure:
        offered = (await self._around.toolbox.settled()).with_more(self._built_in())
        standing = self._around.settings.current.instructions
        briefing = await self._around.local.briefing()
        prompt = Prompt(
            instructions=instructions.for_run(self._db.clock(), standing, offered.absent)
            + briefing,
            history=self._history,
            tools={name: tool.definition for name, tool in offered.by_name.items()},
        )
        after_seq = self._history[-1].seq
        try:
            with self._around.live.writing(self._lease.thread_id, after_seq) as on_text:
                reply = await self._around.models.reply(model, prompt, on_text)
        except ModelFailure as failure:
            return failure
        return Replied(reply, offered, after_seq)

    async def _work(self, plan: Work) -> list[Happened]:
        for call, tool in plan.start:
            task = asyncio.create_task(self._call_tool(call, tool))
            task.add_done_callback(lambda _: self._nudges.wake())
            self._flights[call.id] = (task, self._seconds())
        await self._nudges.wait(0.2 if plan.held_back else 5)
        landed = [call_id for call_id, (task, _) in self._flights.items() if task.done()]
        return [self._flights.pop(call_id)[0].result() for call_id in landed]

    async def _call_tool(self, call: Call, tool: Runnable) -> Finished:
        self._tries[call.id] += 1
        outcome = await tool.run(call)
        made = outcome.made if isinstance(outcome, Returned) else ()
        files = [
            await persist(partial(self._around.intake.keep, each))
            for each in made
            if len(each.data) <= limits.FILE_BYTES
        ]
        return Finished(call.id, outcome, files, may_repeat=self._tries[call.id] < READ_TRIES)

    def _built_in(self) -> list[Tool]:
        return [ASK_PERSON, *self._around.local.tools(), *self._around.web.tools()]

    def _seconds(self) -> float:
        return self._db.clock().timestamp()
