"""One permission prompt, held open in the inbox until it is answered there or in the terminal."""

import json
import threading
from contextlib import suppress
from itertools import count
from typing import Literal

from pydantic import BaseModel

from laterbox.bridge.link.outbox import PASSING, RETRY_SECONDS, Outbox
from laterbox.client import Agent
from laterbox.errors import LaterboxError
from laterbox.schema.agents import AgentReply, Question
from laterbox.schema.base import JsonObject
from laterbox.schema.submissions import DOCUMENT_CHARS


class Call(BaseModel):
    key: str
    tool: str
    args: JsonObject
    input_schema: JsonObject | None = None
    editable: bool = False
    patient: bool = False
    """The terminal asks too, so this may wait for an inbox that is down."""
    questions: list[Question] = []
    """A dialog's questions, in place of an approval. Each has a call: this is for `index`."""
    index: int = 0
    group: str = ""
    """The same for all of a dialog's calls, so that they make one message."""

    @property
    def plan(self) -> str | None:
        """Claude Code asks to leave plan mode with a call that holds the plan."""
        text = self.args.get("plan") if self.tool == "ExitPlanMode" else None
        fits = isinstance(text, str) and text.strip() and len(text) <= DOCUMENT_CHARS
        return str(text) if fits else None


class Ruling(BaseModel):
    allow: bool
    args: JsonObject | None = None
    """The person's edit."""
    note: str = ""
    """For the model. To a question, the answer."""


class Prompt:
    def __init__(self, agent: Agent, outbox: Outbox, call: Call) -> None:
        self._agent, self._outbox, self._call = agent, outbox, call
        self._ask_id: str | None = None
        self._reply_ids: list[str] = []
        self._over = threading.Event()
        self._filing = threading.Lock()

    def ruling(self) -> Ruling | None:
        """None when the inbox has no answer, which never means yes."""
        with suppress(LaterboxError):
            # The inbox lets a prompt go after a minute's silence, as when a laptop sleeps.
            for attempt in count():
                if (
                    ruling := self._attempt(f"{self._call.group or self._call.key}-{attempt}")
                ) or self._over.is_set():
                    return ruling
        if not self._call.patient:
            self.answered_there(None)
        return None

    def applied(self) -> None:
        if self._reply_ids:
            self._outbox.add(lambda: self._agent.acknowledge(self._reply_ids))

    def answered_there(self, allowed: bool | None) -> None:
        """None: it went unanswered, as when the turn was interrupted."""
        self._over.set()
        how: Literal["approve", "reject", "unknown"] = "approve" if allowed else "reject"
        if self._call.questions:
            how = "unknown"

        def withdraw() -> None:
            with self._filing:
                if self._ask_id:
                    there = None if allowed is None else how
                    self._agent.withdraw(self._ask_id, answered_there=there)

        self._outbox.add(withdraw)

    def abandon(self) -> None:
        """Its conversation is ending, which withdraws it. It must not be filed again."""
        self._over.set()

    def report(self, failed: bool) -> None:
        outcome: Literal["done", "failed"] = "failed" if failed else "done"

        def report() -> None:
            if self._ask_id:
                self._agent.report(self._ask_id, outcome)

        self._outbox.add(report)

    def _attempt(self, key: str) -> Ruling | None:
        filed = False
        while not self._over.is_set():
            try:
                if not filed and (by_rule := self._file(key)):
                    return by_rule
                filed = True
                if self._ask_id is None:
                    break
                found = self._agent.take(key, ask_id=self._ask_id)
            except PASSING:
                if not self._call.patient:
                    raise
                self._over.wait(RETRY_SECONDS)
                continue
            if found.replies:
                self._reply_ids = [found.replies[0].id]
                return _ruling(found.replies[0])
            if found.closed:
                break
        return None

    def _file(self, key: str) -> Ruling | None:
        call = self._call
        # An answer in the terminal may overtake this, and must then find the ask to withdraw.
        with self._filing:
            if self._over.is_set():
                return None
            if call.questions:
                sent = self._agent.send(call.tool, questions=call.questions, held=True, key=key)
                self._ask_id = sent.ask_ids[call.index]
                return None
            requested = self._agent.request_approval(
                call.tool,
                call.args,
                held=True,
                editable=call.editable,
                input_schema=call.input_schema,
                plan=call.plan,
                key=key,
            )
            self._ask_id = requested.ask_id
        if requested.verdict is None:
            return None
        if requested.verdict.decision == "approve":
            return Ruling(allow=True)
        return Ruling(allow=False, note=f"Denied in Laterbox by {requested.verdict.rule}.")


def _ruling(reply: AgentReply) -> Ruling:
    answer, who = reply.answers[0], reply.author
    remark = f"{who} says: {answer.message}" if answer.message else ""
    if answer.decision == "approve":
        return Ruling(allow=True, note=remark)
    if answer.decision == "respond" and answer.tool is None:
        return Ruling(allow=True, note=", ".join(filter(None, [*answer.picks, answer.message])))
    if answer.decision == "edit":
        args = json.dumps(answer.args, ensure_ascii=False)
        note = f"{who} edited this call in Laterbox. It ran with {args}. {remark}"
        return Ruling(allow=True, args=answer.args, note=note.strip())
    if answer.tool is None:
        return Ruling(allow=False, note=f"{who} left this unanswered in Laterbox. End your turn.")
    if answer.review_id and answer.decision == "reject":
        note = f"{who} asks for changes to this plan. Revise it, and present it again."
        return Ruling(allow=False, note="\n\n".join(filter(None, [note, answer.message])))
    if answer.decision == "withdrawn":
        remark = "End your turn: any reply will be your next."
    note = f"{who} did not approve this in Laterbox. Do not do it another way. {remark}"
    return Ruling(allow=False, note=note.strip())
