"""Claude Code and Codex, and a model that follows cues in the protocols that they speak."""

import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count

import psutil

from tests.harness.model import TITLE, Refuses, Says, call

_numbers = count(1)


class CuedEndpoint:
    """Anthropic Messages and OpenAI Responses.

    It takes the turn whose cue is in what is new since its own last turn, or else says "Noted.".
    """

    def __init__(self):
        self.cues = {}
        self.seen = []
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.endpoint = self
        self._server.handle_error = lambda *_: None  # A killed agent hangs up.
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def close(self):
        self._server.shutdown()
        self._server.server_close()

    def reply_to(self, request):
        if not request.get("tools"):
            return Says(TITLE)
        items = request.get("messages") or request["input"]
        own = [at for at, each in enumerate(items) if _is_the_models(each)]
        new = json.dumps(items[max(own, default=-1) + 1 :], ensure_ascii=False)
        whole = json.dumps(items, ensure_ascii=False)
        self.seen.append({"new": new, "whole": whole, "at": time.monotonic(), "request": request})
        turn = next((turn for cue, turn in self.cues.items() if cue in new), "Noted.")
        return Says(turn) if isinstance(turn, str | tuple) else turn

    def told(self, text):
        """The requests in which this text is new."""
        return [request for request in self.seen if text in request["new"]]


def _is_the_models(item):
    return item.get("role") == "assistant" or item.get("type") == "function_call"


def _messages(turn):
    usage = {"input_tokens": 10, "output_tokens": 10}
    message = {"id": f"msg_{next(_numbers)}", "type": "message", "role": "assistant"}
    yield "message_start", {"message": message | {"model": "m", "content": [], "usage": usage}}
    blocks = [({"type": "text", "text": ""}, {"type": "text_delta", "text": turn.text})]
    for name, args in turn.calls:
        use = {"type": "tool_use", "id": f"toolu_{next(_numbers)}", "name": name, "input": {}}
        blocks.append((use, {"type": "input_json_delta", "partial_json": args}))
    for index, (block, delta) in enumerate(blocks if turn.text else blocks[1:]):
        yield "content_block_start", {"index": index, "content_block": block}
        yield "content_block_delta", {"index": index, "delta": delta}
        yield "content_block_stop", {"index": index}
    stop = {"stop_reason": "tool_use" if turn.calls else "end_turn"}
    yield "message_delta", {"delta": stop, "usage": usage}
    yield "message_stop", {}


def _responses(turn):
    response = {"id": f"resp_{next(_numbers)}"}
    yield "response.created", {"response": response}
    if turn.text:
        content = [{"type": "output_text", "text": turn.text}]
        item = {"type": "message", "role": "assistant", "content": content}
        yield "response.output_item.done", {"item": item}
    for name, args in turn.calls:
        namespace, _, name = name.rpartition("__")
        item = {"type": "function_call", "call_id": f"call_{next(_numbers)}", "name": name}
        item |= {"arguments": args} | ({"namespace": namespace} if namespace else {})
        yield "response.output_item.done", {"item": item}
    yield "response.completed", {"response": response}


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        path = self.path.partition("?")[0]
        events = {"/v1/messages": _messages, "/v1/responses": _responses}.get(path)
        turn = self.server.endpoint.reply_to(request) if events else Refuses(404)
        if isinstance(turn, Refuses):
            error = {"type": "invalid_request_error", "message": turn.message}
            return self._send(turn.status, "application/json", json.dumps({"error": error}))
        if turn.hold:
            turn.hold.wait(200)
        lines = (f"event: {n}\ndata: {json.dumps({'type': n} | d)}\n\n" for n, d in events(turn))
        return self._send(200, "text/event-stream", "".join(lines))

    def _send(self, status, kind, body):
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.end_headers()
        self.wfile.write(body.encode())


class _Driven:
    def __init__(self, station, model):
        self.station, self.model = station, model

    def connect(self):
        self.station.laterbox("connect", self.name, "--yes")

    def question(self, text):
        questions = [{"text": text, "options": ["Red", "Blue"]}]
        return call(f"{self.tools}send_message", subject=text, body="Hello", questions=questions)

    def does(self, terminal, prompt, turn):
        """Type a prompt, to which the model answers with this turn."""
        self.model.cues[prompt] = turn
        terminal.say(prompt)
        self.hears(terminal, prompt)

    def asks(self, terminal, prompt, turn):
        """The one new ask that the turn leads to."""
        listed = self.station.inbox.client.asks
        before = listed()
        self.does(terminal, prompt, turn)
        (ask,) = terminal.until(lambda: [each for each in listed() if each not in before], "an ask")
        return ask

    def kill(self, terminal):
        terminal.kill()

    def hears(self, terminal, text):
        return terminal.until(lambda: self.model.told(text), f"the model to hear {text!r}")[0]


class ClaudeCode(_Driven):
    name = "claude-code"
    tools = "mcp__plugin_laterbox_inbox__"
    prompt = waiting = "Do you want to proceed?"
    denial = "has been denied"
    finished = " · done "
    headless = ("claude", "--print")

    def __init__(self, station, model):
        super().__init__(station, model)
        projects = {str(station.repository): {"hasTrustDialogAccepted": True}}
        state = {"hasCompletedOnboarding": True, "projects": projects}
        station.write(".claude.json", json.dumps(state))
        station.env |= {
            "ANTHROPIC_BASE_URL": model.url,
            "ANTHROPIC_AUTH_TOKEN": "dummy",
            "ENABLE_TOOL_SEARCH": "false",
            "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
            "DISABLE_AUTOUPDATER": "1",
        }

    @staticmethod
    def shell(command):
        return call("Bash", command=command)

    def start(self, *args):
        terminal = self.station.terminal("claude", "--permission-mode", "default", *args)
        terminal.shows("for shortcuts")
        return terminal

    def resume(self, request):
        return self.start("--resume", json.loads(request["metadata"]["user_id"])["session_id"])


class Codex(_Driven):
    name = "codex"
    tools = "mcp__laterbox__"
    prompt = "Would you like to run"
    waiting = "Waiting for your answer in Laterbox"
    denial = "Use the laterbox MCP tools."
    finished = "Worked for"
    headless = ("codex", "exec")

    def __init__(self, station, model):
        super().__init__(station, model)
        station.env["DUMMY_KEY"] = "dummy"
        station.write(
            ".codex/config.toml",
            f"""\
model = "scripted"
model_provider = "test"
approval_policy = "on-request"
check_for_update_on_startup = false
disable_paste_burst = true
analytics.enabled = false

[model_providers.test]
name = "test"
base_url = "{model.url}/v1"
env_key = "DUMMY_KEY"
wire_api = "responses"

[projects."{station.repository}"]
trust_level = "trusted"
""",
        )

    @staticmethod
    def shell(command):
        outside = {"sandbox_permissions": "require_escalated", "justification": "To go on"}
        return call("exec_command", cmd=command, **outside)

    def start(self, *args):
        config = self.station.home / ".codex" / "config.toml"
        terminal = self.station.terminal("codex", *args)
        if "trusted_hash" not in config.read_text():
            terminal.chooses("Trust all", "2", "Enter")
        terminal.shows("scripted default")
        return terminal

    def resume(self, request):
        return self.start("resume", request["prompt_cache_key"])

    def connect(self):
        super().connect()
        # Codex passes its servers few variables, and the tests' Laterbox may not be installed.
        # Nor would it wait for the server before a first turn that comes this quickly.
        config = self.station.home / ".codex" / "config.toml"
        config.write_text(config.read_text() + 'env_vars = ["PYTHONPATH"]\nrequired = true\n')

    def kill(self, terminal):
        """Its conversations live in a daemon, which outlasts the terminal."""
        terminal.kill()
        for process in psutil.process_iter(["exe"]):
            if (process.info["exe"] or "").startswith(str(self.station.home)):
                process.kill()
