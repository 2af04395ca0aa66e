"""The API, as typed methods."""

import time
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any, Self, TypeVar
from urllib.parse import quote

from pydantic import TypeAdapter

from laterbox.client.transport import Transport
from laterbox.errors import Unreachable
from laterbox.schema import limits
from laterbox.schema.access import ServerStatus, SignInLink
from laterbox.schema.asks import AnswerTo, Ask, AskState, Decision, Risk
from laterbox.schema.base import JsonObject, Page
from laterbox.schema.entries import Entry
from laterbox.schema.events import Event
from laterbox.schema.ledger import LedgerCheck, LedgerLine
from laterbox.schema.models import Models, ProviderChange
from laterbox.schema.servers import Server, Servers
from laterbox.schema.threads import Counts, Queue, Thread, ThreadChange
from laterbox.settings import Home

Item = TypeVar("Item")

_OUTAGE_SECONDS = 60


class Client:
    """A connection to a Laterbox server.

    Without arguments it uses `LATERBOX_URL` and `LATERBOX_TOKEN`, or else the server that runs on
    the data folder. A refusal raises the matching error of `laterbox.errors`.
    """

    def __init__(
        self, url: str | None = None, token: str | None = None, *, home: Path | None = None
    ) -> None:
        self._transport = Transport(url, token, Home(home) if home else Home.find())
        self._request = self._transport.request

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._transport.close()

    def run(self, prompt: str, *, model: str | None = None, key: str | None = None) -> Thread:
        """Hand off a task. Sending the same `key` again returns the same thread."""
        body = {"prompt": prompt, "model": model}
        return Thread(**self._request("POST", "/api/threads", body, key=key))

    def thread(self, thread_id: str) -> Thread:
        return Thread(**self._request("GET", _path("threads", thread_id)))

    def threads(
        self,
        queue: Queue = "all",
        *,
        limit: int = 50,
        cursor: str | None = None,
        id_prefix: str | None = None,
    ) -> Page[Thread]:
        query = {"queue": queue, "limit": limit, "cursor": cursor, "id_prefix": id_prefix}
        return Page[Thread](**self._request("GET", "/api/threads", query=query))

    def counts(self) -> Counts:
        return Counts(**self._request("GET", "/api/counts"))

    def entries(self, thread_id: str, *, after: int = 0) -> list[Entry]:
        path = _path("threads", thread_id, "entries")
        return self._all(
            lambda query: Page[Entry](**self._request("GET", path, query=query)), str(after)
        )

    def entry(self, thread_id: str, seq: int) -> Entry:
        found = self._request("GET", _path("threads", thread_id, "entries", str(seq)))
        return TypeAdapter(Entry).validate_python(found)

    def change(self, thread_id: str, change: ThreadChange) -> Thread:
        body = change.model_dump(mode="json", exclude_unset=True)
        return Thread(**self._request("PATCH", _path("threads", thread_id), body))

    def delete(self, thread_id: str) -> None:
        self._request("DELETE", _path("threads", thread_id))

    def reply(self, thread_id: str, text: str, *, key: str | None = None) -> Thread:
        """Follow up or steer. Open asks are withdrawn."""
        return self._act(thread_id, "messages", {"text": text}, key)

    def send(self, thread_id: str, answers: Sequence[AnswerTo], text: str | None = None) -> Thread:
        """Several answers and a message, all or nothing."""
        body = {"answers": [each.model_dump(mode="json") for each in answers], "text": text}
        return self._act(thread_id, "send", body)

    def cancel(self, thread_id: str) -> Thread:
        return self._act(thread_id, "cancel", None)

    def retry(self, thread_id: str, *, model: str | None = None) -> Thread:
        return self._act(thread_id, "retry", {"model": model})

    def fork(
        self, thread_id: str, *, after_seq: int | None = None, prompt: str | None = None
    ) -> Thread:
        return self._act(thread_id, "fork", {"after_seq": after_seq, "prompt": prompt})

    def wait(
        self,
        thread_id: str,
        *,
        timeout: float | None = None,
        on_change: Callable[[Thread], None] | None = None,
    ) -> Thread:
        """The thread, once it has finished or stopped on an ask. It rides out a restart."""
        started = reached = time.monotonic()
        pause, last = 0.02, None
        while timeout is None or time.monotonic() - started < timeout:
            try:
                thread = self.thread(thread_id)
            except Unreachable:
                if time.monotonic() - reached > _OUTAGE_SECONDS:
                    raise
            else:
                reached = time.monotonic()
                if thread.status not in ("queued", "running"):
                    return thread
                if on_change and thread != last:
                    on_change(last := thread)
            time.sleep(pause := min(pause * 1.2, 1))
        raise TimeoutError(f"The thread {thread_id} is still at work after {timeout} seconds.")

    def asks(
        self,
        *,
        state: AskState | None = "open",
        thread_id: str | None = None,
        id_prefix: str | None = None,
    ) -> list[Ask]:
        which = {"state": state, "thread_id": thread_id, "id_prefix": id_prefix}
        return self._all(
            lambda query: Page[Ask](**self._request("GET", "/api/asks", query=query | which))
        )

    def ask(self, ask_id: str) -> Ask:
        return Ask(**self._request("GET", _path("asks", ask_id)))

    def approve(
        self, ask: Ask, args: JsonObject | None = None, *, remark: str | None = None
    ) -> Ask:
        """Approve the ask as you fetched it. `args` replaces all of its arguments."""
        return self._answer(ask, "approve" if args is None else "edit", args=args, message=remark)

    def reject(self, ask: Ask, reason: str | None = None) -> Ask:
        return self._answer(ask, "reject", message=reason)

    def respond(self, ask: Ask, message: str | None = None, *, picks: Sequence[str] = ()) -> Ask:
        """Answer a question, or reply in place of running a call."""
        return self._answer(ask, "respond", message=message, picks=list(picks))

    def events(self, *, after: int | None = None) -> Iterator[Event]:
        """Changes and live text, until the connection ends. Resume with the last `id` seen."""
        headers = {} if after is None else {"Last-Event-ID": str(after)}
        with self._transport.open("GET", "/api/events", headers) as response:
            rest = b""
            # Not by lines of text: Python also breaks those at U+2028, which JSON may hold.
            for chunk in response.iter_bytes():
                *lines, rest = (rest + chunk).split(b"\n")
                for line in lines:
                    if line.startswith(b"data:"):
                        yield _event_reader().validate_json(line.removeprefix(b"data:"))

    def servers(self) -> Servers:
        return Servers(**self._request("GET", "/api/servers"))

    def trust(self, name: str, *, fingerprint: str | None = None) -> Server:
        body = {"fingerprint": fingerprint}
        return Server(**self._request("POST", _path("servers", name, "trust"), body))

    def distrust(self, name: str) -> Server:
        return Server(**self._request("DELETE", _path("servers", name, "trust")))

    def set_risk(self, server: str, tool: str, risk: Risk) -> Server:
        return Server(
            **self._request("PATCH", _path("servers", server, "tools", tool), {"risk": risk})
        )

    def models(self) -> Models:
        return Models(**self._request("GET", "/api/models"))

    def choose_model(self, model: str | None) -> Models:
        return Models(**self._request("PATCH", "/api/models", {"default": model}))

    def set_up_provider(self, name: str, change: ProviderChange) -> Models:
        body = change.model_dump(mode="json", exclude_unset=True)
        return Models(**self._request("PATCH", _path("providers", name), body))

    def ledger(self, *, thread_id: str | None = None) -> list[LedgerLine]:
        which = {"thread_id": thread_id}
        return self._all(
            lambda query: Page[LedgerLine](
                **self._request("GET", "/api/ledger", query=query | which)
            )
        )

    def verify_ledger(self) -> LedgerCheck:
        return LedgerCheck(**self._request("GET", "/api/ledger/verify"))

    def status(self) -> ServerStatus:
        return ServerStatus(**self._request("GET", "/api/status"))

    def sign_in_link(self) -> SignInLink:
        return SignInLink(**self._request("POST", "/api/sign-in/links"))

    def sign_out_browsers(self) -> None:
        self._request("DELETE", "/api/sign-in", query={"everywhere": True})

    def stop(self) -> None:
        self._request("POST", "/api/stop")

    def _act(self, thread_id: str, action: str, body: object, key: str | None = None) -> Thread:
        return Thread(**self._request("POST", _path("threads", thread_id, action), body, key=key))

    def _answer(self, ask: Ask, decision: Decision, **more: object) -> Ask:
        body = {"decision": decision, "digest": ask.digest, **more}
        return Ask(**self._request("POST", _path("asks", ask.id, "answer"), body))

    def _all(
        self, fetch: Callable[[dict[str, Any]], Page[Item]], cursor: str | None = None
    ) -> list[Item]:
        items: list[Item] = []
        while True:
            page = fetch({"limit": limits.PAGE_ITEMS, "cursor": cursor})
            items += page.items
            if (cursor := page.next_cursor) is None:
                return items


def _path(*parts: str) -> str:
    return "/api/" + "/".join(quote(part, safe="") for part in parts)


@cache
def _event_reader() -> TypeAdapter[Event]:
    return TypeAdapter(Event)
