"""One conversation of Codex: what its hooks and its transcript say, passed on to the inbox."""

import json
import re
import secrets
import subprocess
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from laterbox.bridge.link.conversations import Conversation
from laterbox.bridge.link.outbox import Outbox
from laterbox.bridge.link.prompts import Call, Prompt, Ruling
from laterbox.client import Agent
from laterbox.schema.agents import AgentReply

QUEUE_SECONDS = 20
ARGUMENT_BYTES = 100_000
"""Linux takes 128 KiB in one argument."""

_MARK = re.compile(r"\(Laterbox reply (\w+)\)$")


@dataclass
class _Approved:
    prompt: Prompt
    note: str
    call: str


class Session:
    def __init__(self, agent: Agent, outbox: Outbox, codex: str, long_seconds: float) -> None:
        self._agent = agent
        self._codex, self._long_seconds = codex, long_seconds
        self._title: str | None = None
        self._wakes, self._busy = True, True
        self._had: set[str] = set()
        self._approved: list[_Approved] = []
        self._running: dict[str, Prompt] = {}
        self._failed: dict[str, bool] = {}
        self.conversation = Conversation(agent, outbox, self._queue)

    def follow(self, events: list[dict[str, Any]], *, past: bool) -> None:
        """Of the past, only what it leaves behind counts: its turns are not announced again."""
        arrived: list[str] = []
        for event in events:
            match event:
                case {"type": "session_meta", "source": "exec"}:
                    self._wakes = False
                case {"type": "task_started"}:
                    self._busy = True
                case {"type": "task_complete" | "turn_aborted"}:
                    self._busy = False
                    if not past:
                        self._turn_ended(event)
                case {"type": "item_completed", "item": {"type": "UserMessage", "content": parts}}:
                    text = "\n".join(part.get("text", "") for part in parts).strip()
                    self._title = self._title or text
                    arrived += _MARK.findall(text)
                case {"type": "item_completed", "item": {"id": call_id, "status": status}}:
                    self._failed[call_id] = status != "completed"
            if not past:
                self._tell(arrived)
        self._tell(arrived)
        self._report()

    def resumed(self) -> None:
        """A Codex that was killed left its last turn without an end."""
        self._busy = False

    def prompted(self, text: str) -> None:
        self._title = self._title or text

    def prompt(self, event: dict[str, Any]) -> Prompt:
        given = event["tool_input"]
        args = dict(given) if isinstance(given, dict) else {"input": given}
        call = Call(key=secrets.token_hex(8), tool=event["tool_name"], args=args)
        return self.conversation.prompt(call)

    def applied(self, event: dict[str, Any], prompt: Prompt, ruling: Ruling) -> None:
        prompt.applied()
        if ruling.allow:
            self._approved.append(_Approved(prompt, ruling.note, _call(event)))

    def ran(self, event: dict[str, Any]) -> str:
        """Returns what the person remarked on approving it."""
        found = next((each for each in self._approved if each.call == _call(event)), None)
        if found is None:
            return ""
        self._approved.remove(found)
        self._running[event["tool_use_id"]] = found.prompt
        return found.note

    def _tell(self, arrived: list[str]) -> None:
        self._had.update(arrived)
        while arrived:
            self.conversation.delivered(arrived.pop())
        self.conversation.present(self._title, self._wakes, self._busy)

    def _report(self) -> None:
        for call_id in set(self._running) & set(self._failed):
            self._running.pop(call_id).report(self._failed[call_id])

    def _turn_ended(self, event: dict[str, Any]) -> None:
        if event["type"] == "task_complete":
            error = event.get("error")
            text = _reason(error["message"]) if error else event.get("last_agent_message")
            self.conversation.turn_ended(text or "", bool(error), self._long_seconds)

    def _queue(self, reply: AgentReply) -> None:
        if reply.id in self._had:
            return self.conversation.delivered(reply.id)
        text = reply.text.replace("\0", "")
        if len(data := text.encode()) > ARGUMENT_BYTES:
            text = data[:ARGUMENT_BYTES].decode(errors="ignore") + "\n[Cut here: use read_thread.]"
        message = f"--message={text}\n\n(Laterbox reply {reply.id})"
        command = [self._codex, "queue", f"--thread={self._agent.conversation}", message]
        with suppress(OSError, subprocess.SubprocessError):
            subprocess.run(command, capture_output=True, check=True, timeout=QUEUE_SECONDS)
            self.conversation.queued(reply.id)
        return None


def _call(event: dict[str, Any]) -> str:
    """A prompt does not name its call, and adds a description to a command."""
    given = event["tool_input"]
    same = given.get("command", given) if isinstance(given, dict) else given
    return json.dumps([event["tool_name"], same], sort_keys=True)


def _reason(message: str) -> str:
    """A provider's refusal comes as its whole response."""
    try:
        return str(json.loads(message)["error"]["message"])
    except (ValueError, LookupError, TypeError):
        return message
