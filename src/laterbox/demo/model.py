"""The demo's model: a Chat Completions endpoint on loopback that reads from the script."""

import json
import re
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from laterbox.demo.routines import ROUTINES
from laterbox.demo.script import DELEGATED, SCENES, UNSCRIPTED, Line

_SECONDS_A_WORD = 0.01


@contextmanager
def serving() -> Iterator[str]:
    """Yields its address."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/v1"
        finally:
            server.shutdown()


def _lines(said: str) -> Sequence[Line]:
    task, _, occasion = said.partition("\n\n[This automation")
    for routine in ROUTINES:
        if routine.automation.prompt == task:
            return (
                routine.again if routine.again and "The last report" in occasion else routine.lines
            )
    return next((each.lines for each in (*SCENES, *DELEGATED) if each.task == task), ())


def _next_line(messages: list[dict[str, Any]]) -> Line:
    said = [message["content"] for message in messages if message["role"] == "user"]
    lines = _lines(said[0]) if len(said) == 1 and isinstance(said[0], str) else ()
    number = sum(message["role"] == "assistant" for message in messages)
    if number >= len(lines):
        return UNSCRIPTED
    line = lines[number]
    quoted = "> " + str(messages[-1]["content"]).replace("\n", "\n> ")
    return Line(line.text.replace("{result}", quoted), line.calls)


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass

    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        line = _next_line(request["messages"])
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        with suppress(ConnectionError):
            for word in re.findall(r"\s*\S+", line.text):
                self._send({"content": word})
                time.sleep(_SECONDS_A_WORD)
            for index, (name, args) in enumerate(line.calls):
                function = {"name": name, "arguments": json.dumps(args)}
                call = {
                    "index": index,
                    "id": f"call{index}",
                    "type": "function",
                    "function": function,
                }
                self._send({"tool_calls": [call]})
            self._send({}, "tool_calls" if line.calls else "stop")

    def _send(self, delta: object, finish: str | None = None) -> None:
        choice = {"index": 0, "delta": delta, "finish_reason": finish}
        chunk = {"id": "demo", "object": "chat.completion.chunk", "created": 0, "model": "scripted"}
        self.wfile.write(f"data: {json.dumps({**chunk, 'choices': [choice]})}\n\n".encode())
