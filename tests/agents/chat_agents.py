"""OpenCode and Pi, which both speak Chat Completions, and a model that follows cues for them."""

import json
import time

from tests.harness.model import TITLE, Says, ScriptedModel, call
from tests.harness.programs import until


def words(message):
    content = message.get("content") or ""
    return content if isinstance(content, str) else "\n".join(p.get("text", "") for p in content)


class CuedModel(ScriptedModel):
    """Takes the turn whose cue is in the latest message, and otherwise says "Noted."."""

    def __init__(self):
        super().__init__()
        self.cues = {}
        self.seen = []

    def reply_to(self, request):
        if not request.get("tools"):
            return Says(TITLE)
        self.seen.append(request | {"at": time.monotonic()})
        latest = words(request["messages"][-1])
        turn = next((turn for cue, turn in self.cues.items() if cue in latest), "Noted.")
        return Says(turn) if isinstance(turn, str | tuple) else turn

    def told(self, text, role="user"):
        """The requests whose latest message has this text."""
        latest = [(request, request["messages"][-1]) for request in self.seen]
        return [r for r, message in latest if message["role"] == role and text in words(message)]


class _Driven:
    def __init__(self, station, model):
        self.station, self.model, self.inbox = station, model, station.inbox

    def start(self, *args):
        terminal = self.station.terminal(self.name, "--model", "test/scripted", *args)
        terminal.shows("scripted")
        return terminal

    def asks(self, terminal, cue, turn):
        """Have the model take this turn, and return the ask that comes of it."""
        known = {ask.id for ask in self.inbox.client.asks()}
        self.model.cues[cue] = turn
        terminal.say(cue)
        return terminal.until(
            lambda: next((a for a in self.inbox.client.asks() if a.id not in known), None), "an ask"
        )

    def question(self, text):
        questions = [{"text": text, "options": ["Red", "Blue"], "stopped": True}]
        return call(f"{self.tools}send_message", subject=text, body="", questions=questions)

    def hears(self, terminal, text, role="user"):
        """The request in which the model is told this."""

        def what():
            latest = [words(each["messages"][-1]) for each in self.model.seen]
            return f"{text!r} among {latest}. The screen:\n{terminal.screen}"

        return until(lambda: self.model.told(text, role), what)[0]


class Pi(_Driven):
    name = "pi"
    tools = "mcp__laterbox__"
    prompt = "Allow bash?"

    def __init__(self, station, model):
        super().__init__(station, model)
        provider = {"baseUrl": model.url, "api": "openai-completions", "apiKey": "dummy"}
        models = {"providers": {"test": provider | {"models": [{"id": "scripted"}]}}}
        station.write(".pi/agent/models.json", json.dumps(models))
        station.env |= {"PI_OFFLINE": "1", "PI_SKIP_VERSION_CHECK": "1", "PI_TELEMETRY": "0"}

    def connect(self):
        self.station.laterbox("connect", "pi", "--ask", "--yes")


class OpenCode(_Driven):
    name = "opencode"
    tools = "laterbox_"
    prompt = "Permission required"

    def __init__(self, station, model):
        super().__init__(station, model)
        provider = {
            "npm": "@ai-sdk/openai-compatible",
            "options": {"baseURL": model.url, "apiKey": "dummy"},
            "models": {"scripted": {}},
        }
        settings = {
            "model": "test/scripted",
            "provider": {"test": provider},
            "permission": {"bash": "ask"},
        }
        station.write(".config/opencode/opencode.json", json.dumps(settings, indent=2))
        off = ("AUTOUPDATE", "MODELS_FETCH", "LSP_DOWNLOAD", "DEFAULT_PLUGINS", "SHARE")
        station.env |= {f"OPENCODE_DISABLE_{name}": "1" for name in (*off, "CLAUDE_CODE")}
        # It installs a package for plugins' authors, and waits for that to fail.
        station.env["npm_config_offline"] = "true"

    def connect(self):
        self.station.laterbox("connect", "opencode", "--yes", "--deny-rules")
