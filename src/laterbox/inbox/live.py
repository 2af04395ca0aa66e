"""Text that models are still writing. It is passed on as it comes, and never stored."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from laterbox.schema.events import Tokens
from laterbox.store.signals import Signals

TOPIC = "tokens"


@dataclass(eq=False)
class _Draft:
    thread_id: str
    after_seq: int
    pieces: list[str] = field(default_factory=list)


class LiveText:
    def __init__(self, signals: Signals) -> None:
        self._signals = signals
        self._drafts: dict[str, _Draft] = {}

    @contextmanager
    def writing(self, thread_id: str, after_seq: int) -> Iterator[Callable[[str], None]]:
        draft = self._drafts[thread_id] = _Draft(thread_id, after_seq)

        def write(piece: str) -> None:
            draft.pieces.append(piece)
            self._signals.send(TOPIC)

        try:
            yield write
        finally:
            if self._drafts.get(thread_id) is draft:
                del self._drafts[thread_id]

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
