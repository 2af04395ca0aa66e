"""Reads a plugin's calls from standard input, one JSON object a line, and answers likewise."""

import argparse
import json
import os
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from laterbox.bridge.guidance import GUIDANCE
from laterbox.bridge.link.conversations import Conversation
from laterbox.bridge.link.outbox import Outbox, in_background
from laterbox.bridge.link.prompts import Call, Prompt
from laterbox.client import Agent
from laterbox.errors import LaterboxError
from laterbox.schema.agents import AgentReply
from laterbox.schema.decisions import briefing

CONTEXT_SECONDS = 3
GOODBYE_SECONDS = 3


class Link:
    """Nothing here waits for the inbox: a call that has a result gets a thread."""

    def __init__(self, agent: Agent, long_seconds: float) -> None:
        self._agent, self._long_seconds = agent, long_seconds
        self._outbox = Outbox()
        self._conversations: dict[str, Conversation] = {}
        self._prompts: dict[str, Prompt] = {}
        self._writing = threading.Lock()

    def handle(self, call: dict[str, Any]) -> None:
        name, method = call["conversation"], call["method"]
        if method == "present" and name not in self._conversations:
            self._open(name)
        conversation, prompt = self._conversations.get(name), self._prompts.get(call.get("key", ""))
        match method:
            case "context":
                return self._later(call, self._context)
            case "approval" if conversation:
                asked = Prompt(conversation.agent, self._outbox, Call(**call))
                self._prompts[call["key"]] = asked
                return self._later(call, lambda: (it := asked.ruling()) and it.model_dump())
            case "present" if conversation:
                wakes, busy = call.get("wakes", False), call.get("busy", False)
                conversation.present(call.get("title"), wakes, busy)
            case "delivered" if conversation:
                conversation.delivered(call["reply"])
            case "released" if conversation:
                conversation.decline()
            case "turn_ended" if conversation:
                conversation.turn_ended(call["text"], call["failed"], self._long_seconds)
            case "end" if conversation:
                self._conversations.pop(name).end()
            case "applied" if prompt:
                prompt.applied()
            case "answered_there" if prompt:
                prompt.answered_there(call["allowed"])
            case "outcome" if prompt:
                self._prompts.pop(call["key"]).report(call["failed"])
        self._write({"id": call["id"], "result": None})
        return None

    def close(self) -> None:
        for prompt in self._prompts.values():
            prompt.abandon()
        for conversation in self._conversations.values():
            conversation.end()
        self._outbox.flush(GOODBYE_SECONDS)

    def _open(self, name: str) -> None:
        def offer(reply: AgentReply) -> None:
            self._write({"reply": {"conversation": name, "id": reply.id, "text": reply.text}})

        self._conversations[name] = Conversation(self._agent.within(name), self._outbox, offer)

    def _context(self) -> dict[str, object]:
        found = {"text": GUIDANCE, "whole": False}

        def fetch() -> None:
            with suppress(LaterboxError):
                text = f"{GUIDANCE}\n\n{briefing(self._agent.decisions())}"
                found.update(text=text.strip(), whole=True)

        # The agent's turn waits for this.
        in_background(fetch).join(CONTEXT_SECONDS)
        return dict(found)

    def _later(self, call: dict[str, Any], work: Callable[[], object]) -> None:
        def answer() -> None:
            result = None
            try:
                result = work()
            finally:
                self._write({"id": call["id"], "result": result})

        in_background(answer)

    def _write(self, message: dict[str, object]) -> None:
        # An agent that was killed reads nothing, and is still owed its goodbye.
        with self._writing, suppress(OSError):
            print(json.dumps(message), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--agent", required=True)
    parser.add_argument("--home", type=Path)
    given = parser.parse_args()
    long_seconds = float(os.environ.get("LATERBOX_LONG_TURN_SECONDS", 60))
    link = Link(Agent(given.agent, home=given.home), long_seconds)
    try:
        for line in sys.stdin.buffer:
            link.handle(json.loads(line))
    finally:
        link.close()


if __name__ == "__main__":
    main()
