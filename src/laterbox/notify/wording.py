"""What a notification says. Names and words come from agents, and are only ever data."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from laterbox.inbox import lines
from laterbox.schema.notifications import Notification

Kind = Literal["stop", "reminder", "question", "failure", "result"]

DIGEST_LINES = 6
# A push message holds 4,096 bytes, with its title, its quoting and its encryption.
_BODY_BYTES = 1600

TEST = Notification(
    title="Laterbox",
    body="This is a test. Notifications reach you here.",
    path="/settings/notifications",
    tag="test",
)

# In the order in which a digest lists them.
_LABELS: dict[Kind, str] = {
    "stop": "Stopped on you",
    "reminder": "Still waiting",
    "question": "A question",
    "failure": "Failed",
    "result": "Finished",
}
_LOOKALIKES = str.maketrans(
    "@<>[]*_~`|#&\\",
    "\uff20\u2039\u203a\uff3b\uff3d\u2217\uff3f\u223c\u02cb\u2223\uff03\uff06\u29f5",
)
_DOT_IN_A_HOST = re.compile(r"(?<=\w)\.(?=[^\W\d]{2}|\d+\.\d)")


@dataclass(frozen=True)
class Item:
    kind: Kind
    project: str
    thread: str
    words: str
    thread_id: str
    ask_id: str | None

    @property
    def path(self) -> str:
        if self.ask_id:
            return f"/action/{self.thread_id}?ask={self.ask_id}"
        return f"/unread/{self.thread_id}"


def for_a_browser(items: Sequence[Item], *, content: bool) -> Notification:
    title, body = _compose(items, content, str, None)
    body = body.encode()[:_BODY_BYTES].decode(errors="ignore")
    tag = items[-1].ask_id or items[-1].thread_id
    return Notification(title=title, body=body, path=_path(items), tag=tag)


def for_a_service(items: Sequence[Item], link_base: str, *, content: bool) -> tuple[str, str]:
    """A title, and a body that holds the links."""
    return _compose(items, content, defused, link_base)


def defused(text: str) -> str:
    """Text that reads the same, but that no service takes for markup, a mention or a link.

    Each service escapes differently, and some not at all. And one that fetches a link for its
    preview would carry whatever the agent put in the address to a stranger.
    """
    text = text.translate(_LOOKALIKES).replace("://", ":\u2215\u2215")
    return _DOT_IN_A_HOST.sub("\u2024", text)


def _compose(
    items: Sequence[Item], content: bool, safe: Callable[[str], str], link_base: str | None
) -> tuple[str, str]:
    def cut(text: str, width: int) -> str:
        return safe(lines.one_line(text, width))

    def link(path: str) -> list[str]:
        return [link_base + path] if link_base else []

    first = items[0]
    title = _LABELS[first.kind] if len(items) == 1 else _counted(items)
    if not content:
        body = ["Open Laterbox to see more.", *link(_path(items))]
    elif len(items) == 1:
        title = f"{cut(first.project, 40)} · {title}"
        body = [cut(first.words, 160), f"In: {cut(first.thread, 80)}", *link(first.path)]
    else:
        body = []
        for item in sorted(items, key=lambda item: list(_LABELS).index(item.kind))[:DIGEST_LINES]:
            about = _LABELS[item.kind] if item.ask_id else cut(item.thread, 40)
            failed = " (failed)" if item.kind == "failure" else ""
            body.append(f"{cut(item.project, 30)} · {about}{failed}: {cut(item.words, 100)}")
            body += link(item.path)
        if len(items) > DIGEST_LINES:
            body += [f"And {len(items) - DIGEST_LINES:,} more.", *link(_path(items))]
    return title, "\n".join(body)


def _counted(items: Sequence[Item]) -> str:
    counts = Counter("ask" if item.ask_id else item.kind for item in items)
    words = {"ask": "waiting for you", "failure": "failed", "result": "finished"}
    return ", ".join(f"{counts[kind]:,} {words[kind]}" for kind in words if counts[kind])


def _path(items: Sequence[Item]) -> str:
    if len({item.thread_id for item in items}) == 1:
        return min(items, key=lambda item: item.ask_id is None).path
    return "/action" if any(item.ask_id for item in items) else "/unread"
