"""Whether someone may reach one thing. What they may not see is, to them, not there."""

from collections.abc import Sequence

import sqlalchemy as sa

from laterbox.errors import Conflict, Forbidden
from laterbox.inbox import files, people, projects, runs, sharing, threads
from laterbox.inbox.actors import WORKING_ROLES, Actor
from laterbox.inbox.threads import Head
from laterbox.schema.files import File
from laterbox.store import tables
from laterbox.store.database import Transaction


def thread(tx: Transaction, thread_id: str, by: Actor) -> Head:
    """One that they can read."""
    if not sharing.seen(tx, [thread_id], by.person_id):
        raise threads.missing(thread_id)
    return threads.get(tx, thread_id)


def thread_to_work_in(tx: Transaction, thread_id: str, by: Actor) -> Head:
    head = thread(tx, thread_id, by)
    if by.role not in WORKING_ROLES:
        raise Forbidden("A viewer can read this thread and mark it read, and no more.")
    if not sharing.is_in_project(tx, head.project_id, by.id):
        raise Forbidden(
            "You are a guest in this thread: you can read it, answer its asks and fork it. "
            "For more, its project must be shared with you."
        )
    return head


def thread_to_dispose_of(tx: Transaction, thread_id: str, by: Actor) -> Head:
    """To move it, trash it or erase it, which takes it from the others."""
    head = thread(tx, thread_id, by)
    if by.role not in WORKING_ROLES or head.owner_id != by.id:
        thread_to_work_in(tx, thread_id, by)
        if not by.is_admin and projects.get(tx, head.project_id).owner_id != by.id:
            owner = people.get(tx, head.owner_id).name
            raise Forbidden(f"Only {owner}, the project's owner or an admin may do that to it.")
    return head


def thread_to_steer(tx: Transaction, thread_id: str, by: Actor) -> Head:
    """An agent acts with one person's sign-ins and folders, so only they direct it."""
    head = thread_to_work_in(tx, thread_id, by)
    if head.acts_for == by.id:
        return head
    other = people.get(tx, head.acts_for)
    if other.removed_at is None and other.role in WORKING_ROLES:
        if head.conversation_id:
            raise Forbidden(
                f"This is {other.name}'s own agent, so only they can direct it. "
                "You can answer what it asks."
            )
        if runs.live_in(tx, thread_id):
            raise Conflict(
                f"The agent is at work for {other.name}, so only they can direct it. "
                "You can answer what it asks, wait for it to finish, or fork the thread.",
                code="acts_for_another",
            )
    return head


def attachments(tx: Transaction, file_ids: Sequence[str], by: Actor) -> list[File]:
    return [file(tx, file_id, by) for file_id in dict.fromkeys(file_ids)]


def file(tx: Transaction, file_id: str, by: Actor) -> File:
    """Their own upload, or one in a thread that they see."""
    theirs = (tables.files.c.id == file_id) & (tables.files.c.uploader_id == by.person_id)
    if not tx.row(sa.select(tables.files.c.id).where(theirs)) and not sharing.seen(
        tx, files.holders(tx, file_id), by.person_id
    ):
        raise files.missing(file_id)
    return files.get(tx, file_id)
