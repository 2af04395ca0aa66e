"""Titles for threads whose task is too long to be one."""

import logging

from laterbox.agent.exchange import ModelFailure, ModelReply, Prompt
from laterbox.agent.models import ModelAccess
from laterbox.inbox import entries, lines, spending, threads
from laterbox.inbox.entries import Stored
from laterbox.inbox.runs import Run
from laterbox.schema.entries import Message
from laterbox.schema.threads import Usage
from laterbox.store.database import Database, Transaction
from laterbox.store.jobs import Job, Priority

log = logging.getLogger(__name__)

JOB = "title"
INSTRUCTIONS = (
    "Write a title of three to eight words for the task that follows, in the task's own "
    "language, like the subject of a mail. Do not carry the task out. Reply with the title alone."
)
_TASK_CHARS = 4000


def request(tx: Transaction, run: Run) -> None:
    if run.parent_call_id is None and threads.get(tx, run.thread_id).title_is_draft:
        tx.jobs.append(Job(JOB, run.thread_id, Priority.CHORE))


async def write(db: Database, models: ModelAccess, thread_id: str) -> None:
    """It is tried once. The draft cut from the task is a good enough title to keep."""
    head = await db.read(threads.find, thread_id)
    first = await db.read(entries.stored, thread_id, limit=1)
    if not (head and head.title_is_draft and first and isinstance(first[0].content, Message)):
        return
    task = Message(text=f"The task:\n\n{first[0].content.text[:_TASK_CHARS]}", author="")
    prompt = Prompt(INSTRUCTIONS, [Stored(1, task, None)], tools={})
    try:
        reply = await models.reply(head.model, prompt, lambda _: None)
    except ModelFailure:
        log.info("The thread %s keeps its draft title.", thread_id)
        await db.write(_store, thread_id, "", Usage())
    else:
        await db.write(_written, thread_id, reply)


def _written(tx: Transaction, thread_id: str, reply: ModelReply) -> None:
    spending.record(tx, "title", reply.model, reply.usage, thread_id)
    _store(tx, thread_id, reply.text, reply.usage.model_copy(update={"steps": 0}))


def _store(tx: Transaction, thread_id: str, written: str, usage: Usage) -> None:
    if (head := threads.find(tx, thread_id)) is None:
        return
    threads.add_usage(tx, thread_id, usage)
    title = lines.preview(written).removeprefix("Title:").strip(" \"'“”.")
    # A model that rambled did not write a title; and the person's own title always wins.
    usable = 0 < len(title) <= threads.DRAFT_TITLE_CHARS and "\n" not in written.strip()
    if head.title_is_draft:
        threads.rename(tx, thread_id, title if usable else head.title)
