"""The process that stays with one conversation of Codex, until that or Codex ends.

Hooks reach it through a socket in the working directory, which is inside the data folder.
"""

import fcntl
import json
import socket
import sys
import threading
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import psutil

from laterbox.bridge.codex import hook
from laterbox.bridge.codex.session import Session
from laterbox.bridge.codex.transcript import Transcript
from laterbox.bridge.link import context
from laterbox.bridge.link.conversations import long_turn_seconds
from laterbox.bridge.link.outbox import GOODBYE_SECONDS, Outbox, in_background
from laterbox.client import Agent

LOOK_SECONDS = 0.2


class Watcher:
    def __init__(self, agent: Agent, codex: psutil.Process) -> None:
        self._agent, self._codex = agent, codex
        self._outbox = Outbox()
        program = codex.exe() if Path(codex.exe()).name.startswith("codex") else "codex"
        self._session = Session(agent, self._outbox, program, long_turn_seconds())
        self._transcript: Transcript | None = None
        self._reading = threading.Lock()
        self._ended = threading.Event()

    def serve(self, listener: socket.socket) -> None:
        while True:
            in_background(partial(self._answer, listener.accept()[0]))

    def watch(self) -> None:
        while not self._ended.wait(LOOK_SECONDS) and self._codex_is_there():
            self._read(None)
        self._read(None)

    def close(self) -> None:
        self._session.conversation.end()
        self._outbox.flush(GOODBYE_SECONDS)

    def _codex_is_there(self) -> bool:
        with suppress(psutil.Error):
            return self._codex.is_running() and self._codex.status() != psutil.STATUS_ZOMBIE
        return False

    def _read(self, path: str | None) -> None:
        with self._reading:
            past = self._transcript is None
            if path and past:
                self._transcript = Transcript(Path(path))
            if self._transcript:
                self._session.follow(list(self._transcript.news()), past=past)

    def _answer(self, line: socket.socket) -> None:
        with line, suppress(OSError), line.makefile("rb") as lines:
            if not (event := json.loads(lines.readline() or "{}")):
                return None
            self._session.prompted(event.get("prompt", ""))
            self._read(event.get("transcript_path"))
            text = ""
            match event["hook_event_name"]:
                case "PermissionRequest":
                    return self._hold(line, event)
                case "SessionStart":
                    text = str(context.fetch(self._agent)["text"])
                case "PostToolUse":
                    text = self._session.ran(event)
                case hook.RESUMED:
                    self._session.resumed()
                case "SessionEnd":
                    self._ended.set()
            _send(line, {"additionalContext": text} if text else {})
        return None

    def _hold(self, line: socket.socket, event: dict[str, Any]) -> None:
        prompt, ruled = self._session.prompt(event), []

        def rule() -> None:
            decision = None
            try:
                if ruling := prompt.ruling():
                    ruled.append(ruling)
                    refusal = {"behavior": "deny", "message": ruling.note}
                    decision = {"behavior": "allow"} if ruling.allow else refusal
            finally:
                _send(line, {"decision": decision} if decision else {})

        in_background(rule)
        # The hook says that it has printed the answer. If the turn is interrupted, it is killed.
        with suppress(OSError):
            if line.recv(1) and ruled:
                return self._session.applied(event, prompt, ruled[0])
        return prompt.answered_there(None)


def _send(line: socket.socket, answer: object) -> None:
    with suppress(OSError):
        line.sendall(json.dumps(answer).encode() + b"\n")


def main(name: str, home: str, codex: str, conversation: str, folder: str) -> None:
    address, lock = Path(name), Path(f"{name}.lock")
    with lock.open("w") as held, socket.socket(socket.AF_UNIX) as listener:
        try:
            fcntl.flock(held, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return
        agent = Agent("codex", folder=folder, conversation=conversation, home=Path(home))
        watcher = Watcher(agent, psutil.Process(int(codex)))
        address.unlink(missing_ok=True)
        listener.bind(name)
        listener.listen()
        in_background(partial(watcher.serve, listener))
        try:
            watcher.watch()
        finally:
            address.unlink(missing_ok=True)
            lock.unlink(missing_ok=True)
            watcher.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
