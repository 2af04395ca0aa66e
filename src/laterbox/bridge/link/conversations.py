"""One conversation: its heartbeat, and the replies that it is offered while it is idle."""

import os
import secrets
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from weakref import WeakSet

from laterbox.bridge.link.outbox import RETRY_SECONDS, Outbox, in_background
from laterbox.bridge.link.prompts import Call, Prompt
from laterbox.client import Agent
from laterbox.errors import LaterboxError
from laterbox.schema.agents import AgentReply

HEARTBEAT_SECONDS = 20
OFFER_SECONDS = 30
"""How long the agent has to take a reply in. It is less than a claim lasts."""


def long_turn_seconds() -> float:
    """An error here would be seen by nobody, and would cut the agent off from the inbox."""
    with suppress(ValueError):
        return float(os.environ.get("LATERBOX_LONG_TURN_SECONDS", ""))
    return 60


class Conversation:
    def __init__(self, agent: Agent, outbox: Outbox, offer: Callable[[AgentReply], None]) -> None:
        self.agent = agent
        self._outbox, self._offer = outbox, offer
        self._changed = threading.Condition()
        self._title: str | None = None
        self._wakes = self._ended = self._woken = self._declined = False
        self._busy_since: float | None = None
        self._had: set[str] = set()
        self._queued: set[str] = set()
        self._prompts: WeakSet[Prompt] = WeakSet()
        in_background(self._listen)

    def present(self, title: str | None, wakes: bool, busy: bool) -> None:
        with self._changed:
            is_news = (title, wakes) != (self._title, self._wakes)
            self._title, self._wakes = title, wakes
            self._busy_since = (self._busy_since or time.monotonic()) if busy else None
            self._changed.notify_all()
        if is_news:
            self._outbox.add(self._beat)

    def prompt(self, call: Call) -> Prompt:
        made = Prompt(self.agent, self._outbox, call)
        with self._changed:
            self._prompts.add(made)
        return made

    def delivered(self, reply_id: str) -> None:
        self._outbox.add(lambda: self.agent.acknowledge([reply_id]))
        with self._changed:
            self._had.add(reply_id)
            self._woken = True
            self._changed.notify_all()

    def queued(self, reply_id: str) -> None:
        """Called from `offer`: the program now keeps the reply, and must not be given it again."""
        self._queued.add(reply_id)

    def decline(self) -> None:
        with self._changed:
            self._declined = True
            self._changed.notify_all()

    def turn_ended(self, text: str, failed: bool, long_seconds: float) -> None:
        """Whoever replied from the inbox is not at the terminal to see even a quick failure."""
        began, woken, self._woken = self._busy_since, self._woken, False
        if (began and time.monotonic() - began >= long_seconds) or (failed and woken):
            text = text.strip() or ("It gave no reason." if failed else "It has finished.")
            key = secrets.token_hex(8)
            self._outbox.add(lambda: self.agent.turn_ended(text, failed=failed, key=key))

    def end(self) -> None:
        with self._changed:
            self._ended = True
            for prompt in self._prompts:
                prompt.abandon()
            self._changed.notify_all()
        self._outbox.add(lambda: self.agent.present(ended=True))

    def _is_idle(self) -> bool:
        return self._wakes and self._busy_since is None and not self._ended

    def _beat(self) -> None:
        self.agent.present(title=self._title, wakes=self._wakes)

    def _listen(self) -> None:
        taker = secrets.token_hex(8)
        while True:
            # A busy agent is left to call wait_for_reply, which a claim would keep waiting.
            with self._changed:
                self._changed.wait_for(lambda: self._ended or self._is_idle(), HEARTBEAT_SECONDS)
            if self._ended:
                return
            with suppress(LaterboxError, OSError):
                if not self._is_idle():
                    self._beat()
                    continue
                replies = self.agent.take(taker).replies
                if all([self._hand_over(reply) for reply in replies]):  # noqa: C419
                    continue
            time.sleep(RETRY_SECONDS)

    def _hand_over(self, reply: AgentReply) -> bool:
        with self._changed:
            if reply.id not in self._had | self._queued and self._is_idle():
                self._declined = False
                self._offer(reply)
                self._changed.wait_for(
                    lambda: reply.id in self._had | self._queued or self._declined or self._ended,
                    OFFER_SECONDS,
                )
            had = reply.id in self._had
        if not had and reply.id in self._queued:
            self.agent.acknowledge([reply.id], "queued")
            return True
        self.agent.acknowledge([reply.id], "delivered" if had else "released")
        return had
