"""Which threads an outside agent can read, and which conversation each belongs to."""

from collections.abc import Sequence

from laterbox.errors import Conflict, Forbidden, NotFound
from laterbox.inbox import (
    access,
    asks,
    conversations,
    deliveries,
    entries,
    files,
    lines,
    sharing,
    threads,
)
from laterbox.inbox.actors import Actor
from laterbox.inbox.threads import Head
from laterbox.oversight.granting import unattended
from laterbox.oversight.outside import settling
from laterbox.schema.agents import Said, ThreadAsRead, label
from laterbox.schema.asks import Ask
from laterbox.schema.entries import Message, Note, Turn
from laterbox.schema.files import File
from laterbox.store.database import Row, Transaction

READ_ENTRIES = 100
READ_ASKS = 200
READ_CHARS = 20_000


def readable(tx: Transaction, agent: Actor, thread_id: str) -> Head:
    """One of its project, or one of its own that the person has moved."""
    head = threads.find(tx, thread_id)
    if head and _can_read(tx, agent, head):
        return head
    raise NotFound(
        f'There is no thread "{lines.one_line(thread_id, 40)}" in this project. Use the thread_id '
        "that you were given, or leave it out to start a new thread."
    )


def owned(tx: Transaction, agent: Actor, conversation: Row, thread_id: str) -> Head:
    """The thread, now this conversation's. A restarted agent so takes up what it began."""
    head = readable(tx, agent, thread_id)
    if head.conversation_id == conversation.id:
        return head
    if not _is_theirs(tx, agent, head):
        raise Forbidden(
            "Another agent works in that thread, so you can only read it. "
            "Leave thread_id out to start your own."
        )
    if _is_listening(tx, head):
        raise Conflict(
            "Another conversation, which is still running, gets that thread's replies. "
            "Leave thread_id out to start your own."
        )
    _move(tx, head, conversation)
    return threads.get(tx, thread_id)


def own_ask(tx: Transaction, agent: Actor, ask_id: str) -> Ask:
    ask = asks.get(tx, ask_id).ask
    if not _is_theirs(tx, agent, threads.get(tx, ask.thread_id)):
        raise NotFound(f'You have no ask "{ask.id}". Use an ask_id that you were given.')
    return ask


def new_thread(tx: Transaction, agent: Actor, conversation: Row, subject: str) -> str:
    thread_id = threads.create(tx, agent.person_id, "", None, project_id=agent.project_id)
    threads.rename(tx, thread_id, subject)
    threads.update(tx, thread_id, conversation_id=conversation.id)
    return thread_id


def home_thread(tx: Transaction, agent: Actor, conversation: Row) -> str:
    """The one thread for a conversation's prompts and finished turns."""
    head = threads.find(tx, conversation.thread_id or "")
    ours = head and head.conversation_id == conversation.id and _can_read(tx, agent, head)
    if head and ours and threads.is_kept(tx, head.id):
        return head.id
    subject = conversation.title or f"{label(agent.name)} at work"
    thread_id = new_thread(tx, agent, conversation, subject)
    conversations.change(tx, conversation, thread_id=thread_id)
    return thread_id


def hand_over(tx: Transaction, thread_id: str, conversation_id: str, by: Actor) -> None:
    """Its undelivered replies go too."""
    by.require_person()
    head = access.thread_to_steer(tx, thread_id, by)
    heir = conversations.get(tx, conversation_id, by.id)
    if head.conversation_id is None:
        raise Conflict("Only an outside agent's thread can be handed to another.")
    if head.conversation_id == heir.id:
        return
    if _is_listening(tx, head):
        raise Conflict("Its own conversation is still there, and will get the reply.")
    if not heir.present:
        raise Conflict(f"That conversation of {label(heir.agent)} has ended too. Choose another.")
    # It was the conversation that the person knew which they let run without approvals.
    unattended.end(tx, thread_id, by)
    _move(tx, head, heir)
    threads.update(tx, thread_id, acts_for_id=by.id)
    words = f"{by.name} handed this thread to another conversation, of {label(heir.agent)}."
    entries.append(tx, thread_id, None, Note(text=words))


def read(tx: Transaction, agent: Actor, thread_id: str) -> ThreadAsRead:
    head = readable(tx, agent, thread_id)
    said = []
    for entry in entries.latest(tx, thread_id, READ_ENTRIES):
        if isinstance(entry, Message | Turn) and entry.text and entry.parent_call_id is None:
            text = entry.text[:READ_CHARS] + "\n[Cut here.]" * (len(entry.text) > READ_CHARS)
            author = entry.author if isinstance(entry, Message) else entry.model
            by_person = isinstance(entry, Message)
            said.append(Said(author=author, by_person=by_person, text=text, at=entry.created_at))
    latest = [ask.for_agent() for ask in asks.all_in(tx, thread_id)[-READ_ASKS:]]
    return ThreadAsRead(thread_id=head.id, subject=head.title, messages=said, asks=latest)


def file(tx: Transaction, agent: Actor, thread_id: str, file_id: str) -> File:
    for each in files.in_thread(tx, readable(tx, agent, thread_id).id):
        if each.id == file_id:
            return each
    raise NotFound("That thread has no such file.")


def attachable(tx: Transaction, agent: Actor, file_ids: Sequence[str]) -> list[File]:
    """It can download what it attaches, so a file of another project's is refused."""
    found = access.attachments(tx, file_ids, agent)
    for each in found:
        holders = [threads.get(tx, thread_id) for thread_id in files.holders(tx, each.id)]
        if holders and not any(_can_read(tx, agent, head) for head in holders):
            raise NotFound(f'There is no file "{each.id}" in this project. Upload it first.')
    return found


def _can_read(tx: Transaction, agent: Actor, head: Head) -> bool:
    if head.project_id == agent.project_id:
        return True
    return _is_theirs(tx, agent, head) and bool(sharing.seen(tx, [head.id], agent.person_id))


def _is_theirs(tx: Transaction, agent: Actor, head: Head) -> bool:
    if head.conversation_id is None:
        return False
    return bool(conversations.get(tx, head.conversation_id).actor_id == agent.id)


def _is_listening(tx: Transaction, head: Head) -> bool:
    owner = conversations.get(tx, head.conversation_id or "")
    return bool(owner.present and owner.wakes)


def _move(tx: Transaction, head: Head, heir: Row) -> None:
    settling.let_prompts_go(tx, head.id)
    threads.update(tx, head.id, conversation_id=heir.id)
    deliveries.offer_anew(tx, head.id)
