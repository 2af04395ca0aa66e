"""Handing an ask to one person. It says whom the ask waits for, and never who may approve."""

from laterbox.errors import Conflict, Invalid
from laterbox.inbox import access, asks, ledger, people, sharing, threads, waiting
from laterbox.inbox.actors import Actor
from laterbox.oversight.approving import courses
from laterbox.oversight.policy import Policy
from laterbox.schema.approvers import Someone, in_words
from laterbox.schema.asks import Ask
from laterbox.schema.base import JsonObject
from laterbox.schema.people import Person
from laterbox.store.database import Transaction


def assign(tx: Transaction, ask_id: str, to: str | None, by: Actor, policy: Policy) -> None:
    courses.keep_current(tx, policy, asks.seen_by(tx, ask_id, by).ask.thread_id)
    ask = asks.get(tx, ask_id).ask
    if ask.state != "open":
        raise asks.too_late(ask)
    present = ask.assignee.id if ask.assignee else None
    if present != by.id:
        access.thread_to_work_in(tx, ask.thread_id, by)
    known = people.named(tx, to) if to else None
    person_id = known.id if known else to
    if person_id == present:
        return
    if not threads.is_kept(tx, ask.thread_id):
        raise Conflict("This thread is in the trash. Restore it first.")
    person = None if person_id is None else people.working(tx, person_id)
    if person and not _can_take(ask, person):
        names = [each.name for each in ask.approving.open_to] if ask.approving else []
        raise Invalid(f"{person.name} cannot approve this now. Assign it to {in_words(names)}.")
    _hand_to(tx, ask, person, by, policy)


def pass_on(tx: Transaction, person: Person, heir: Person, by: Actor) -> None:
    """One that the heir may not approve goes back to those who may."""
    for ask in asks.open_to_route(tx, None, all_calls=False):
        if ask.assignee and ask.assignee.id == person.id:
            # An heir cannot sign in for them, and so has no need to see the thread.
            takes = ask.topic != "sign_in" and _can_take(ask, heir)
            _hand_to(tx, ask, heir if takes else None, by, None)


def _can_take(ask: Ask, person: Person) -> bool:
    if ask.approving is None or ask.approving.problem:
        return True
    return any(each.id == person.id for each in ask.approving.open_to)


def _hand_to(
    tx: Transaction, ask: Ask, person: Person | None, by: Actor, policy: Policy | None
) -> None:
    before = ask.assignee.name if ask.assignee else None
    detail: JsonObject = {"asked": ask.title, "before": before}
    assignee = news = None
    if person:
        assignee = Someone(id=person.id, name=person.name)
        news = None if person.id == by.id else f"{by.name} assigned this to you"
        detail |= {"assignee": person.name, "assignee_id": person.id}
        sharing.let_in(tx, ask.thread_id, person.id)
        threads.bring_forward(tx, ask.thread_id)
    decision = "assign" if person else "unassign"
    ledger.record(
        tx, decision, by, thread_id=ask.thread_id, ask_id=ask.id, tool=ask.tool, detail=detail
    )
    course = waiting.course_of(tx, ask.id).model_copy(update={"assignee": assignee})
    courses.renew(tx, ask, course, policy, news)
