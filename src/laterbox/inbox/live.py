"""Text that models are still writing. It is passed on as it comes, and never stored."""

import asyncio
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from laterbox.schema.events import Tokens
from laterbox.store import relay
from laterbox.store.columns import new_id
from laterbox.store.signals import Signals

TOPIC = "tokens"

_TEXT, _END, _AGAIN = "text", "text ended", "text again"
_GATHER_SECONDS = 0.05
# In JSON a character can take 12 bytes, and a message holds 8 kB.
_CHARS_A_MESSAGE = 600


@dataclass(eq=False)
class _Draft:
    id: str
    thread_id: str
    after_seq: int
    writer: str | None = None
    """The process that it comes from, unless that is this one."""
    pieces: list[str] = field(default_factory=list)
    relayed_pieces: int = 0
    relayed_chars: int = 0


class LiveText:
    def __init__(self, signals: Signals, others: relay.Relay) -> None:
        self._signals = signals
        self._others = others
        self._drafts: dict[str, _Draft] = {}
        self._own: set[_Draft] = set()
        self._relaying: asyncio.TimerHandle | None = None
        others.on(_TEXT, self._heard)
        others.on(_END, lambda draft_id, _: self._drop(lambda draft: draft.id == draft_id))
        others.on(_AGAIN, self._start_over)
        others.on(relay.CONNECTED, self._catch_up)

    @contextmanager
    def writing(self, thread_id: str, after_seq: int) -> Iterator[Callable[[str], None]]:
        draft = self._drafts[thread_id] = _Draft(new_id(), thread_id, after_seq)
        self._own.add(draft)

        def write(piece: str) -> None:
            draft.pieces.append(piece)
            # A process that was frozen may have put its stale draft in this one's place.
            self._drafts.setdefault(thread_id, draft)
            self._signals.send(TOPIC)
            self._relay_soon()

        try:
            yield write
        finally:
            self._own.remove(draft)
            self._drop(lambda each: each is draft)
            if draft.pieces:
                self._others.tell(_END, draft.id)

    def follow(self) -> Callable[[], list[Tokens]]:
        """A function that returns what is new since it was last called.

        Nothing is queued for a follower, so a slow one costs no memory and a late one catches up.
        """
        sent: dict[_Draft, int] = {}

        def news() -> list[Tokens]:
            nonlocal sent
            found = [
                Tokens(
                    thread_id=draft.thread_id,
                    after_seq=draft.after_seq,
                    text="".join(draft.pieces[count:]),
                    reset=count == 0,
                )
                for draft in self._drafts.values()
                if (count := sent.get(draft, 0)) < len(draft.pieces)
            ]
            sent = {draft: len(draft.pieces) for draft in self._drafts.values()}
            return found

        return news

    def forget_all_but(self, process_ids: Collection[str]) -> None:
        """A process that died never said that its drafts have ended."""
        self._drop(lambda draft: draft.writer is not None and draft.writer not in process_ids)

    def _drop(self, is_over: Callable[[_Draft], bool]) -> None:
        self._drafts = {key: draft for key, draft in self._drafts.items() if not is_over(draft)}

    def _relay_soon(self) -> None:
        if self._others.active and self._relaying is None:
            self._relaying = asyncio.get_running_loop().call_later(_GATHER_SECONDS, self._relay)

    def _relay(self) -> None:
        self._relaying = None
        for draft in self._own:
            text = "".join(draft.pieces[draft.relayed_pieces :])
            draft.relayed_pieces = len(draft.pieces)
            for start in range(0, len(text), _CHARS_A_MESSAGE):
                part = text[start : start + _CHARS_A_MESSAGE]
                place = [draft.id, draft.thread_id, draft.after_seq, draft.relayed_chars]
                self._others.tell(_TEXT, [*place, part])
                draft.relayed_chars += len(part)

    def _heard(self, body: Any, sender: str) -> None:
        draft_id, thread_id, after_seq, offset, text = body
        draft = self._drafts.get(thread_id)
        if draft is None or draft.id != draft_id:
            draft = self._drafts[thread_id] = _Draft(draft_id, thread_id, after_seq, sender)
        if offset > draft.relayed_chars:
            self._others.tell(_AGAIN, draft_id)
        elif new := text[draft.relayed_chars - offset :]:
            draft.pieces.append(new)
            draft.relayed_chars += len(new)
            self._signals.send(TOPIC)

    def _start_over(self, draft_id: str | None, _sender: str) -> None:
        for draft in self._own:
            if draft_id in (None, draft.id):
                draft.relayed_pieces = draft.relayed_chars = 0
                self._relay_soon()

    def _catch_up(self, _body: None, _sender: str) -> None:
        self.forget_all_but(())
        self._others.tell(_AGAIN)
