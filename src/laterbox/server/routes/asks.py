from fastapi import APIRouter

from laterbox.inbox import asks, idempotency
from laterbox.inbox.actors import Actor
from laterbox.oversight import answers
from laterbox.oversight.approving import assigning
from laterbox.oversight.attention import marks
from laterbox.schema.approvers import Assignment
from laterbox.schema.asks import Answer, Ask, AskState
from laterbox.schema.attention import Confirm, Edited
from laterbox.schema.base import Page
from laterbox.server.context import Caller, Inbox, Key, Paging
from laterbox.store.database import Transaction

router = APIRouter(prefix="/api/asks", tags=["asks"])


@router.get("")
async def list_asks(
    inbox: Inbox,
    by: Caller,
    paging: Paging,
    state: AskState | None = None,
    thread_id: str | None = None,
    id_prefix: str | None = None,
    mine: bool = False,
) -> Page[Ask]:
    """Asks, oldest first. With `mine`, only those that wait for you."""

    def work(tx: Transaction) -> Page[Ask]:
        page = asks.page(
            tx, by, state=state, thread_id=thread_id, id_prefix=id_prefix, mine=mine, **paging
        )
        return page.model_copy(update={"items": marks.as_seen_by(tx, page.items, by)})

    return await inbox.db.read(work)


@router.get("/{ask_id}")
async def get_ask(ask_id: str, inbox: Inbox, by: Caller) -> Ask:
    """One ask, with any answers."""
    return await inbox.db.read(_shown, ask_id, by)


@router.post("/{ask_id}/confirmation")
async def confirmation(ask_id: str, edited: Edited, inbox: Inbox) -> Confirm | None:
    """What to type to run a destructive call with these arguments. It changes nothing."""
    return (await inbox.db.read(asks.get, ask_id)).ask.confirm_for(edited.args)


@router.post("/{ask_id}/answer")
async def answer_ask(ask_id: str, reply: Answer, inbox: Inbox, by: Caller, key: Key) -> Ask:
    """Answer it. A late, stale or malformed answer changes nothing.

    It stays `open` if it needs another approval.
    """

    def work(tx: Transaction) -> Ask:
        policy = inbox.policy.read()
        idempotency.once(tx, key, lambda: answers.answer(tx, ask_id, reply, by, policy))
        return _shown(tx, ask_id, by)

    return await inbox.db.write(work)


@router.post("/{ask_id}/assign")
async def assign_ask(ask_id: str, wanted: Assignment, inbox: Inbox, by: Caller) -> Ask:
    """Have it wait for one member or admin, who will see its whole thread; or for anyone again."""

    def work(tx: Transaction) -> Ask:
        assigning.assign(tx, ask_id, wanted.person, by, inbox.policy.read())
        return _shown(tx, ask_id, by)

    return await inbox.db.write(work)


def _shown(tx: Transaction, ask_id: str, by: Actor) -> Ask:
    return marks.as_seen_by(tx, [asks.get(tx, ask_id).ask], by)[0]
