"""Changing someone's role, removing them and bringing them back."""

import sqlalchemy as sa

from laterbox.errors import Conflict, Invalid
from laterbox.inbox import (
    actors,
    agents,
    automations,
    deliveries,
    entries,
    holds,
    outbox,
    people,
    projects,
    sharing,
    threads,
    waiting,
)
from laterbox.inbox.actors import WORKING_ROLES, Actor
from laterbox.oversight import acting
from laterbox.oversight.approving import assigning, courses
from laterbox.oversight.granting import grants, unattended
from laterbox.schema.entries import Note
from laterbox.schema.people import Person, PersonChange, Removal
from laterbox.store import tables
from laterbox.store.database import Transaction

_THREADS = tables.threads.c


def change(tx: Transaction, person_id: str, wanted: PersonChange, by: Actor) -> Person:
    old = people.present(tx, person_id)
    people.check_free(tx, person_id, wanted.name, wanted.email)
    values = wanted.model_dump(include={"email"}, exclude_unset=True)
    values |= wanted.model_dump(include={"name"}, exclude_none=True)
    if wanted.role not in (None, old.role):
        _check_may_lose_role(old, by, "given another role")
        values["role"] = wanted.role
    new = people.update(tx, person_id, **values)
    if old.role in WORKING_ROLES and new.role not in WORKING_ROLES:
        _stop_working(
            tx, new, people.get(tx, by.id), by, f"{new.name} now has the role {new.role}."
        )
    if new.role in WORKING_ROLES and old.role not in WORKING_ROLES:
        _work_again(tx, new, by)
    if new != old:
        courses.keep_current(tx, None)
        before = old.model_dump(mode="json", include=set(values))
        people.record(tx, "change_person", new, by, before=before)
    return new


def remove(tx: Transaction, person_id: str, heir_id: str | None, by: Actor) -> Removal:
    """What they finished in private stays private. What still needs someone goes to the heir."""
    _check_may_lose_role(people.present(tx, person_id), by, "removed")
    if heir_id == person_id:
        raise Invalid("Their asks must pass to someone else. Choose another heir.")
    heir = people.working(tx, heir_id or by.id)
    person = people.update(tx, person_id, removed_at=tx.now, folders=None)
    actors.revoke(tx, tables.credentials.c.actor_id == person_id)
    passed, paused = _stop_working(tx, person, heir, by, f"{person.name} was removed.")
    for table in (tables.project_members, tables.thread_guests, tables.channels):
        tx.change(table.delete().where(table.c.actor_id == person_id))
    people.record(tx, "remove_person", person, by, heir=heir.name)
    return Removal(person=person, heir=heir, passed_threads=passed, paused_automations=paused)


def bring_back(tx: Transaction, person_id: str, by: Actor) -> Person:
    """With their private threads, and no token. Their automations stay paused."""
    if people.get(tx, person_id).removed_at is not None:
        people.check_room(tx)
        people.record(tx, "restore_person", people.update(tx, person_id, removed_at=None), by)
        _work_again(tx, people.get(tx, person_id), by)
    return people.get(tx, person_id)


def _check_may_lose_role(person: Person, by: Actor, done: str) -> None:
    if person.is_owner:
        raise Conflict(f"{person.name} owns this inbox, and cannot be {done}.")
    if person.id == by.id:
        raise Conflict(f"You cannot be {done} by yourself. Ask another admin.")


def _stop_working(
    tx: Transaction, person: Person, heir: Person, by: Actor, because: str
) -> tuple[int, int]:
    """Returns how many threads were passed on, and how many automations paused."""
    agents.revoke_all(tx, person.id)
    grants.void_made_by(tx, person.id, because)
    running = [
        each
        for each in automations.listed(tx)
        if each.owner_id == person.id and not each.definition.paused
    ]
    for each in running:
        automations.pause(tx, each.id, because)
        holds.drop(tx, each.id, because)
    for project in projects.listed(tx, person.id):
        if project.owner_id == person.id and project.sharing != "private":
            projects.update(tx, project.id, owner_id=heir.id)
            if project.sharing == "members":
                tx.insert(tables.project_members, project_id=project.id, actor_id=person.id)
                _drop_member(tx, project.id, heir.id)
    theirs = sa.func.coalesce(_THREADS.acts_for_id, _THREADS.owner_id) == person.id
    for row in tx.rows(sa.select(_THREADS.id).where(theirs, _THREADS.unattended_until > tx.now)):
        unattended.end(tx, row.id, by)
    unfinished = sa.select(_THREADS.id, _THREADS.owner_id).where(
        _THREADS.trashed_at.is_(None), waiting.is_unfinished(), sharing.sees(person.id)
    )
    # Also one whose owner left earlier, and in which they were the last who could answer.
    rows = [
        row
        for row in tx.rows(unfinished)
        if row.owner_id == person.id or not waiting.workers_in(tx, row.id)
    ]
    for row in rows:
        _pass_on(tx, threads.get(tx, row.id), heir, because)
    outbox.drop_asks_to(tx, person.id)
    assigning.pass_on(tx, person, heir, by)
    courses.keep_current(tx, None)
    return len(rows), len(running)


def _work_again(tx: Transaction, person: Person, by: Actor) -> None:
    """What is theirs opens again, and not to what others have made of their threads since."""
    deliveries.drop_others_messages(tx, person)
    acting.stop_unwatched(tx, by)


def _pass_on(tx: Transaction, head: threads.Head, heir: Person, because: str) -> None:
    """Its agent does not come to act for the heir, until the heir gives it a task."""
    if projects.get(tx, head.project_id).owner_id not in set(tx.connection.scalars(actors.WORKING)):
        threads.move(tx, head.id, project_id=projects.default_id(tx, heir.id))
    threads.move(tx, head.id, owner_id=heir.id, acts_for_id=head.acts_for)
    entries.append(tx, head.id, None, Note(text=f"{because} This thread passed to {heir.name}."))
    threads.bring_forward(tx, head.id)


def _drop_member(tx: Transaction, project_id: str, person_id: str) -> None:
    members = tables.project_members
    tx.change(
        members.delete().where(members.c.project_id == project_id, members.c.actor_id == person_id)
    )
