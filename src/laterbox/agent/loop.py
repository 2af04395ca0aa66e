"""The built-in agent, as the handlers that the work queue calls."""

import asyncio
from contextlib import suppress

from laterbox.agent import steps, titles
from laterbox.agent.segment import STOPPING, Segment, Surroundings, persist
from laterbox.errors import StorageFailed
from laterbox.inbox import runs
from laterbox.store.jobs import Handler


class Agent:
    def __init__(self, around: Surroundings) -> None:
        self._around = around
        self._at_work: set[asyncio.Future[None]] = set()

    @property
    def handlers(self) -> dict[str, Handler]:
        return {runs.SEGMENT_JOB: self._segment, titles.JOB: self._title}

    async def wind_down(self, seconds: float) -> None:
        """Let calls in flight finish, for a limited time, and begin nothing new."""
        self._around.stopping.set()
        self._around.db.signals.send(STOPPING)
        if self._at_work:
            await asyncio.wait(self._at_work, timeout=seconds)

    async def _segment(self, job_id: str, run_id: str) -> None:
        db = self._around.db
        finished = asyncio.get_running_loop().create_future()
        self._at_work.add(finished)
        try:
            with (
                db.signals.listen(runs.topic(run_id), STOPPING) as nudges,
                suppress(runs.Superseded),
            ):
                if lease := await persist(lambda: db.write(steps.begin, run_id, job_id)):
                    await self._around.toolbox.refresh()
                    await Segment(self._around, lease, nudges).run()
        finally:
            self._at_work.remove(finished)
            finished.set_result(None)

    async def _title(self, _job_id: str, thread_id: str) -> None:
        if self._around.settings.current.model_titles:
            with suppress(StorageFailed):
                await titles.write(self._around.db, self._around.models, thread_id)
