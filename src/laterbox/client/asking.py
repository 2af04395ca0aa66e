"""Asking and waiting, for a program of one's own."""

import secrets
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from laterbox.client.submitting import SubmittingCalls
from laterbox.errors import Conflict, StorageFailed, TooMany, Unreachable
from laterbox.schema.agents import Answered, Question, Requested
from laterbox.schema.asks import Decision
from laterbox.schema.base import JsonObject

Value = TypeVar("Value")

_SUBJECT_CHARS = 120
_POLL_SECONDS = 25


class Agent(SubmittingCalls):
    """An outside agent. Its waits ride out a restart of the server.

    Given the same `key` again, as after the program's own restart, a method does not ask again:
    it goes on waiting, or returns the answer. At its `timeout` the ask is withdrawn.
    """

    def ask(
        self,
        question: str,
        options: Sequence[str] = (),
        *,
        body: str = "",
        recommended: str | None = None,
        multiple: bool = False,
        timeout: float | None = None,
        key: str | None = None,
    ) -> Answered:
        asked = Question(
            text=question,
            options=list(options),
            recommended=recommended,
            multiple=multiple,
            stopped=True,
        )
        subject = " ".join(question.split())[:_SUBJECT_CHARS]
        sent = self.send(subject, body, questions=[asked], key=key)
        return self._answers(sent.thread_id, sent.ask_ids, timeout)[0]

    def approval(
        self,
        tool: str,
        args: JsonObject,
        *,
        why: str | None = None,
        timeout: float | None = None,
        key: str | None = None,
    ) -> Answered:
        """The call may run only if the answer's `args` is not None, and then with those."""
        requested = self.request_approval(tool, args, why=why, key=key)
        return self._verdicts([(tool, args, requested)], timeout)[0]

    def review(
        self, request: Mapping[str, Any], *, timeout: float | None = None, key: str | None = None
    ) -> dict[str, Any]:
        """Takes LangChain's `HITLRequest`, and returns its `HITLResponse`.

        For the `ToolApprovalRequest` of its per-call mode, it returns the one `Decision`.
        """
        if request.get("type") == "tool_approval":
            batch = {"action_requests": [request]}
            return dict(self.review(batch, timeout=timeout, key=key)["decisions"][0])
        configs = {each["action_name"]: each for each in request.get("review_configs", [])}
        asked: list[tuple[str, JsonObject, Requested]] = []
        for place, action in enumerate(request["action_requests"]):
            config = configs.get(action["name"], {})
            allowed: Sequence[Decision] | None = config.get("allowed_decisions")
            requested = self.request_approval(
                action["name"],
                action["args"],
                why=(action.get("description") or "")[:10_000] or None,
                thread_id=asked[0][2].thread_id if asked else None,
                allowed=allowed,
                input_schema=config.get("args_schema"),
                key=key and f"{key} {place}",
            )
            asked.append((action["name"], action["args"], requested))
        answers = self._verdicts(asked, timeout)
        return {
            "decisions": [
                _for_langchain(a[0], each) for a, each in zip(asked, answers, strict=True)
            ]
        }

    def _verdicts(
        self, asked: Sequence[tuple[str, JsonObject, Requested]], timeout: float | None
    ) -> list[Answered]:
        open_ids = [each.ask_id for _, _, each in asked if each.ask_id]
        given = iter(self._answers(asked[0][2].thread_id, open_ids, timeout) if open_ids else [])
        return [
            Answered(
                ask_id="",
                asked=tool,
                decision=each.verdict.decision,
                tool=f"{self.name}:{tool}",
                args=args if each.verdict.decision == "approve" else None,
                message=f"Decided by {each.verdict.rule}.",
            )
            if each.verdict
            else next(given)
            for tool, args, each in asked
        ]

    def _answers(
        self, thread_id: str, ask_ids: Sequence[str], timeout: float | None
    ) -> list[Answered]:
        """Read from the asks and not from the replies, so that asking again finds them too."""
        deadline = None if timeout is None else time.monotonic() + timeout
        words, seconds = None, 0.0
        while True:
            words = self._hear(thread_id, seconds, deadline) or words
            found = {a.id: a for a in _patiently(partial(self.thread, thread_id), deadline).asks}
            if all(found[each].state != "open" for each in ask_ids):
                # The last answer may have come since, and its reply must not be left waiting.
                words = self._hear(thread_id, 0, deadline) or words
                return [Answered.of(found[each], words) for each in ask_ids]
            left = _POLL_SECONDS if deadline is None else deadline - time.monotonic()
            if left <= 0 and self._withdrew_any(ask_ids):
                raise TimeoutError(f"Nobody answered within {timeout:g} seconds.")
            seconds = max(0, min(left, _POLL_SECONDS))

    def _hear(self, thread_id: str, seconds: float, deadline: float | None) -> str | None:
        """Take and acknowledge the thread's replies. Returns the last message among them."""
        take = partial(self.take, "program", thread_id=thread_id, seconds=seconds)
        if replies := _patiently(take, deadline).replies:
            ids, receipt = [each.id for each in replies], secrets.token_hex(8)
            _patiently(partial(self.acknowledge, ids, receipt=receipt), deadline)
        return next((each.message for each in reversed(replies) if each.message), None)

    def _withdrew_any(self, ask_ids: Sequence[str]) -> bool:
        """False if the person answered them all at the last moment."""
        withdrawn = []
        for ask_id in ask_ids:
            with suppress(Conflict):
                withdrawn.append(self.withdraw(ask_id))
        return bool(withdrawn)


def _patiently(act: Callable[[], Value], deadline: float | None) -> Value:
    while True:
        try:
            return act()
        except (Unreachable, StorageFailed, TooMany):
            if deadline is not None and time.monotonic() > deadline:
                raise
            time.sleep(0.5)


def _for_langchain(name: str, answer: Answered) -> dict[str, Any]:
    match answer.decision:
        case "approve":
            return {"type": "approve"}
        case "edit":
            return {"type": "edit", "edited_action": {"name": name, "args": answer.args}}
        case "respond":
            return {"type": "respond", "message": answer.message}
    return {"type": "reject", **({"message": answer.message} if answer.message else {})}
