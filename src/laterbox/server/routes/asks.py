from fastapi import APIRouter

from laterbox.inbox import asks, idempotency
from laterbox.oversight import answers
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
) -> Page[Ask]:
    """Asks, oldest first."""
    return await inbox.db.read(
        asks.page, by, state=state, thread_id=thread_id, id_prefix=id_prefix, **paging
    )


@router.get("/{ask_id}")
async def get_ask(ask_id: str, inbox: Inbox) -> Ask:
    """One ask, with any answers."""
    return (await inbox.db.read(asks.get, ask_id)).ask


@router.post("/{ask_id}/confirmation")
async def confirmation(ask_id: str, edited: Edited, inbox: Inbox) -> Confirm | None:
    """What to type to run a destructive call with these arguments. It changes nothing."""
    return (await inbox.db.read(asks.get, ask_id)).ask.confirm_for(edited.args)


@router.post("/{ask_id}/answer")
async def answer_ask(ask_id: str, reply: Answer, inbox: Inbox, by: Caller, key: Key) -> Ask:
    """Answer it. A late, stale or malformed answer changes nothing."""

    def work(tx: Transaction) -> Ask:
        policy = inbox.policy.read()
        idempotency.once(tx, key, lambda: answers.answer(tx, ask_id, reply, by, policy))
        return asks.get(tx, ask_id).ask

    return await inbox.db.write(work)
