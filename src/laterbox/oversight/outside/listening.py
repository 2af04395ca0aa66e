"""An outside agent's presence, and its wait for replies."""

import time
from collections.abc import Awaitable, Callable

from laterbox.inbox import asks, conversations, deliveries, lines
from laterbox.inbox.actors import Actor
from laterbox.oversight.outside import reach, settling
from laterbox.schema.agents import Acknowledged, Acknowledgement, Presence, Replies, Take
from laterbox.schema.asks import Ask
from laterbox.store.database import Database, Row, Transaction

_LOOK_SECONDS = 2


def present(tx: Transaction, agent: Actor, told: Presence) -> None:
    conversation = conversations.touch(tx, agent, told.conversation)
    if title := lines.one_line(told.title or "", conversations.TITLE_CHARS):
        conversation = conversations.change(tx, conversation, title=title)
    if told.wakes is not None:
        conversation = conversations.change(tx, conversation, wakes=told.wakes)
    if told.ended:
        _leave(tx, conversation)


def note_departures(tx: Transaction) -> None:
    for conversation in conversations.silent(tx):
        _leave(tx, conversation)


def open_asks(tx: Transaction, agent: Actor, key: str) -> list[Ask]:
    theirs = conversations.thread_ids(tx, conversations.find_id(tx, agent, key) or "")
    return [held.ask.for_agent() for thread_id in theirs for held in asks.open_in(tx, thread_id)]


async def take(
    db: Database, agent: Actor, wanted: Take, has_hung_up: Callable[[], Awaitable[bool]]
) -> Replies:
    deadline = time.monotonic() + wanted.seconds
    conversation_id, found = await db.write(_begin, agent, wanted)
    with db.signals.listen(conversations.topic(conversation_id)) as news:
        while not (found.replies or found.closed) and (left := deadline - time.monotonic()) > 0:
            # A claim for a caller that has gone would keep the reply from the next for a minute.
            if await has_hung_up():
                break
            if await db.read(_is_worth_a_claim, conversation_id, wanted, found.elsewhere):
                found = await db.write(_claim, conversation_id, wanted)
            else:
                await news.wait(min(left, _LOOK_SECONDS))
            # An agent that waits for its own thread should hear that the reply is on its way.
            if found.elsewhere and wanted.thread_id:
                break
    return found


def acknowledge(tx: Transaction, agent: Actor, given: Acknowledgement) -> Acknowledged:
    conversation = conversations.touch(tx, agent, given.conversation)
    return Acknowledged(ids=deliveries.acknowledge(tx, conversation, given))


def _begin(tx: Transaction, agent: Actor, wanted: Take) -> tuple[str, Replies]:
    conversation = conversations.touch(tx, agent, wanted.conversation)
    if wanted.thread_id:
        reach.owned(tx, agent, conversation, wanted.thread_id)
    if wanted.ask_id:
        reach.own_ask(tx, agent, wanted.ask_id)
    return conversation.id, _claim(tx, conversation.id, wanted)


def _is_worth_a_claim(tx: Transaction, conversation_id: str, wanted: Take, elsewhere: int) -> bool:
    free, now_elsewhere = deliveries.look(tx, conversation_id, wanted)
    return bool(free) or now_elsewhere != elsewhere or _is_closed(tx, wanted)


def _claim(tx: Transaction, conversation_id: str, wanted: Take) -> Replies:
    # A wait can outlast its conversation's goodbye. Its claim would hold up the resumed one.
    if not conversations.get(tx, conversation_id).present:
        return Replies(replies=[], elsewhere=0, closed=True)
    replies, elsewhere = deliveries.claim(tx, conversation_id, wanted)
    closed = not replies and _is_closed(tx, wanted)
    return Replies(replies=replies, elsewhere=elsewhere, closed=closed)


def _is_closed(tx: Transaction, wanted: Take) -> bool:
    return wanted.ask_id is not None and asks.get(tx, wanted.ask_id).ask.state != "open"


def _leave(tx: Transaction, conversation: Row) -> None:
    conversations.change(tx, conversation, present=False)
    for thread_id in conversations.thread_ids(tx, conversation.id):
        settling.let_prompts_go(tx, thread_id)
