"""Which addresses came from the person or from a search, as a thread's entries show it.

An address that the model wrote can carry what it has read to a stranger. One that was there before
cannot. The entries are the only record, so the answer is the same after a restart and in a fork.
"""

from dataclasses import dataclass, field
from datetime import datetime
from functools import lru_cache
from typing import Any

import httpx
import sqlalchemy as sa

from laterbox.store.database import Transaction
from laterbox.store.tables import entries
from laterbox.tools.ask_person import ASK_PERSON
from laterbox.tools.web import addresses, results

FETCH = "builtin:fetch_url"
SEARCH = "builtin:web_search"

_THREADS_KEPT = 64
_standing = lru_cache(maxsize=1)(addresses.within)


@dataclass
class _Trail:
    """What has been gathered from a thread's entries, up to `seq`."""

    seq: int = 0
    written_at: datetime | None = None
    given: set[str] = field(default_factory=set)
    offered: set[str] = field(default_factory=set)
    """In the options of the model's questions. A picked option is still the model's words."""
    searches: set[str] = field(default_factory=set)
    fetches: dict[str, str] = field(default_factory=dict)

    def message(self, text: str) -> None:
        if text.startswith("You asked:"):
            # The last such line, because the question may hold one of its own.
            self._answer(text.rpartition("\n\nMy answer: ")[2])
        else:
            self.given |= addresses.within(text)

    def call(self, call_id: str, tool: str | None, args: dict[str, Any]) -> None:
        if tool == SEARCH:
            self.searches.add(call_id)
        elif tool == FETCH:
            self.fetches[call_id] = str(args.get("url"))
        elif tool == ASK_PERSON.definition.tool and isinstance(args.get("options"), list):
            self.offered.update(*(addresses.within(str(each)) for each in args["options"]))

    def result(self, result: dict[str, Any]) -> None:
        call_id, outcome = result["call_id"], result["outcome"]
        proposed = self.fetches.pop(call_id, None)
        self.given |= addresses.within(result.get("remark", ""))
        if outcome == "responded":
            self._answer(result["text"])
        elif outcome == "done" and call_id in self.searches:
            self.given.update(results.vouched(result["text"]))
        elif outcome == "done" and proposed and result.get("decided_by"):
            self.given.add(str(addresses.parse(result.get("edited_args", {}).get("url", proposed))))

    def _answer(self, words: str) -> None:
        self.given |= addresses.within(words) - self.offered


class Provenance:
    """Only write transactions use it, and they take turns."""

    def __init__(self) -> None:
        self._trails: dict[str, _Trail] = {}

    def is_given(self, tx: Transaction, thread_id: str, url: httpx.URL, instructions: str) -> bool:
        address = str(url)
        # One stray mark and no more: a run of them could spell something out.
        spellings = {address, address[:-1] if address[-1] in addresses.PUNCTUATION else address}
        return bool(spellings & _standing(instructions) or spellings & self._given(tx, thread_id))

    def _given(self, tx: Transaction, thread_id: str) -> set[str]:
        trail = self._trails.pop(thread_id, None) or _Trail()
        of_thread = entries.c.thread_id == thread_id
        last = sa.select(entries.c.created_at).where(of_thread, entries.c.seq == trail.seq)
        # The transaction in which it was last brought up to date may have been rolled back.
        if tx.value(last) != trail.written_at:
            trail = _Trail()
        newer = sa.select(*entries.c["seq", "created_at", "kind", "content", "parent_call_id"])
        newer = newer.where(of_thread, entries.c.seq > trail.seq).order_by(entries.c.seq)
        for row in tx.connection.execute(newer):
            trail.seq, trail.written_at = row.seq, row.created_at
            # A message to a specialist is a task that the model wrote.
            if row.kind == "message" and row.parent_call_id is None:
                trail.message(row.content["text"])
            elif row.kind == "turn":
                for call in row.content["calls"]:
                    trail.call(call["id"], call["tool"], call["args"])
            elif row.kind == "result":
                trail.result(row.content)
        self._trails[thread_id] = trail
        if len(self._trails) > _THREADS_KEPT:
            del self._trails[next(iter(self._trails))]
        return trail.given
