"""Grants: allow rules with a scope, an end and a number of uses. Each is one person's."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import timedelta
from typing import Literal

import sqlalchemy as sa
from pydantic import ValidationError

from laterbox import userfiles
from laterbox.errors import Conflict, Forbidden, Invalid, NotFound
from laterbox.inbox import cursors, events, ledger, lines, threads
from laterbox.inbox.actors import AUDITING_ROLES, Actor
from laterbox.oversight.granting import circumstances, wording
from laterbox.oversight.granting.circumstances import Circumstances
from laterbox.oversight.policy import Granted, Policy, Rule
from laterbox.schema.base import JsonObject, Page
from laterbox.schema.rules import GRANTS, Grant, GrantState, NamedScope, NewGrant, ScopeKind
from laterbox.store.columns import new_id
from laterbox.store.database import Row, Transaction
from laterbox.store.tables import actors, dismissed_suggestions, grants

TOOL_CHANGED = "The tool's definition has changed."
OWN_THREADS = "A grant holds only in threads that act for the person who made it."

_SHOWN = sa.select(grants, actors.c.name.label("author")).join_from(grants, actors)
_TERMS = {"match", "free", "after_untrusted"}


def as_rule(new: NewGrant) -> Rule:
    if "*" in new.tool:
        raise Invalid("A grant is for one tool. A rule with a * belongs in policy.toml.")
    if both := set(new.match) & set(new.free):
        raise Invalid(f'"{min(both)}" is both limited and free. Name it once.')
    try:
        return Rule(effect="allow", tool=new.tool, match=new.match, free=new.free)
    except ValidationError as error:
        raise Invalid(userfiles.describe(error.errors()[0])) from error


def add(
    tx: Transaction, new: NewGrant, definition: str | None, by: Actor, origin: str | None = None
) -> str:
    """Without a `definition`, it is tied to the one that it first meets."""
    by.require_person()
    as_rule(new)
    if not circumstances.is_seen(tx, new.scope.kind, new.scope.id, by.id):
        raise NotFound(f'There is no {new.scope.kind} "{lines.one_line(new.scope.id, 40)}".')
    if circumstances.grantable(tx, new.scope, by.id) is None:
        raise Forbidden(f"That {new.scope.kind} acts for someone else. {OWN_THREADS}")
    if (
        tx.value(sa.select(sa.func.count()).where(_active(tx), grants.c.actor_id == by.id))
        >= GRANTS
    ):
        raise Conflict(f"There are already {GRANTS:,} grants in force, the limit. Revoke some.")
    if origin is not None:
        earlier = (grants.c.origin == origin) & _of_scope(new.scope.kind, new.scope.id)
        _close(tx, earlier, "void", "A newer suggestion took its place.", None)
    grant_id = new_id()
    tx.insert(
        grants,
        id=grant_id,
        tool=new.tool,
        definition=definition,
        terms=new.model_dump(mode="json", include=_TERMS),
        scope_kind=new.scope.kind,
        scope_id=new.scope.id,
        origin=origin,
        uses=new.uses,
        ends_at=tx.now + timedelta(days=new.days),
        actor_id=by.id,
        created_at=tx.now,
    )
    # A thread's own grant may quote it, and so is erased with it.
    thread_id = new.scope.id if new.scope.kind == "thread" else None
    detail: JsonObject = new.model_dump(mode="json") | {
        "grant": grant_id,
        "suggested": origin is not None,
    }
    ledger.record(
        tx, "add_grant", by, thread_id=thread_id, tool=new.tool, rule=name(grant_id), detail=detail
    )
    events.emit(tx, "rules")
    return grant_id


def name(grant_id: str) -> str:
    return f"grant {grant_id[:8]}"


def in_force(tx: Transaction, person_id: str | None, tool: str | None = None) -> list[Row]:
    """One person's, or with None everyone's."""
    query = sa.select(grants).where(_active(tx)).order_by(grants.c.ends_at, grants.c.number)
    query = query if person_id is None else query.where(grants.c.actor_id == person_id)
    return tx.rows(query if tool is None else query.where(grants.c.tool == tool))


def applied(policy: Policy, rows: list[Row], where: Circumstances) -> Policy:
    """The policy with those of these grants that hold here. None covers a destructive call."""
    holding = [
        Granted(row.id, name(row.id), _rule(row), row.uses - row.used)
        for row in _in_scope(rows, where)
        if row.definition in (None, where.definition)
        if where.risk != "destructive" and (row.terms["after_untrusted"] or not where.untrusted)
    ]
    return replace(policy, grants=holding)


def spend(tx: Transaction, grant_id: str, definition: str | None) -> None:
    spent = {"used": grants.c.used + 1, "last_used_at": tx.now, "definition": definition}
    if not tx.change(grants.update().where(grants.c.id == grant_id, _active(tx)).values(spent)):
        raise Conflict(f"The {name(grant_id)} is no longer in force.")
    events.emit(tx, "rules")


def revoke(tx: Transaction, grant_id: str, by: Actor) -> Grant:
    by.require_person()
    get(tx, grant_id, by)
    for row in _close(tx, grants.c.id == grant_id, "revoked", f"Revoked by {by.name}.", by):
        if row.origin:
            dismiss(tx, row.origin)
    return get(tx, grant_id, by)


def dismiss(tx: Transaction, origin: str) -> None:
    """Approvals up to now no longer speak for a suggestion of this origin."""
    tx.change(dismissed_suggestions.delete().where(dismissed_suggestions.c.origin == origin))
    tx.insert(dismissed_suggestions, origin=origin, created_at=tx.now)
    events.emit(tx, "rules")


def void_made_by(tx: Transaction, person_id: str, because: str) -> None:
    _close(tx, grants.c.actor_id == person_id, "void", because, None)


def void_in(tx: Transaction, kind: ScopeKind, scope_id: str, because: str) -> None:
    _close(tx, _of_scope(kind, scope_id), "void", because, None)


def erase_of_thread(tx: Transaction, thread_id: str) -> None:
    void_in(tx, "thread", thread_id, "Its thread was deleted.")
    tx.change(grants.delete().where(_of_scope("thread", thread_id)))


def outdated(
    tx: Transaction, definitions: Mapping[str, str], where: Circumstances | None = None
) -> list[str]:
    """Those that are tied to another definition of a tool than the one given."""
    whose = threads.get(tx, where.thread).acts_for if where and where.thread else None
    rows = in_force(tx, whose, next(iter(definitions)) if len(definitions) == 1 else None)
    # What an agent says of its tool says nothing of its namesake in another's hands or project.
    rows = _in_scope(rows, where) if where else rows
    return [r.id for r in rows if r.definition not in (None, definitions.get(r.tool, r.definition))]


def void_outdated(
    tx: Transaction, definitions: Mapping[str, str], where: Circumstances | None = None
) -> None:
    if ids := outdated(tx, definitions, where):
        _close(tx, grants.c.id.in_(ids), "void", TOOL_CHANGED, None)


def get(tx: Transaction, grant_id: str, reader: Actor) -> Grant:
    if row := tx.row(_listed_for(reader).where(grants.c.id == grant_id)):
        return _shown(tx, row, reader)
    raise NotFound(f'There is no grant "{lines.one_line(grant_id, 40)}".')


def terms(tx: Transaction, grant_id: str) -> Rule:
    return _rule(tx.connection.execute(sa.select(grants).where(grants.c.id == grant_id)).one())


def page(
    tx: Transaction,
    reader: Actor,
    *,
    active: bool | None,
    id_prefix: str | None,
    limit: int,
    cursor: str | None,
) -> Page[Grant]:
    """Newest first."""
    query = _listed_for(reader).order_by(grants.c.number.desc()).limit(limit + 1)
    if active is not None:
        query = query.where(_active(tx) if active else ~_active(tx))
    if id_prefix:
        query = query.where(grants.c.id.startswith(id_prefix, autoescape=True))
    if cursor:
        query = query.where(grants.c.number < cursors.number(cursor))
    rows, following = cursors.split(tx.rows(query), limit, lambda row: row.number)
    return Page(items=[_shown(tx, row, reader) for row in rows], next_cursor=following)


def _listed_for(reader: Actor) -> sa.Select[*tuple[object, ...]]:
    return _SHOWN if reader.role in AUDITING_ROLES else _SHOWN.where(grants.c.actor_id == reader.id)


def _active(tx: Transaction) -> sa.ColumnElement[bool]:
    return grants.c.closed.is_(None) & (grants.c.ends_at > tx.now) & (grants.c.used < grants.c.uses)


def _in_scope(rows: list[Row], where: Circumstances) -> list[Row]:
    scopes = {(scope.kind, scope.id) for scope in where.scopes}
    return [row for row in rows if (row.scope_kind, row.scope_id) in scopes]


def _of_scope(kind: ScopeKind, scope_id: str) -> sa.ColumnElement[bool]:
    return (grants.c.scope_kind == kind) & (grants.c.scope_id == scope_id)


def _close(
    tx: Transaction,
    which: sa.ColumnElement[bool],
    state: Literal["revoked", "void"],
    because: str,
    by: Actor | None,
) -> list[Row]:
    closing = grants.update().where(which, _active(tx)).values(closed=state, because=because)
    rows = tx.rows(closing.returning(*grants.c["id", "tool", "origin"]))
    for row in rows:
        decision = "revoke_grant" if by else "void_grant"
        detail = {"grant": row.id, "because": because}
        ledger.record(tx, decision, by, tool=row.tool, rule=name(row.id), detail=detail)
        events.emit(tx, "rules")
    return rows


def _rule(row: Row) -> Rule:
    return Rule(effect="allow", tool=row.tool, match=row.terms["match"], free=row.terms["free"])


def _shown(tx: Transaction, row: Row, reader: Actor) -> Grant:
    rule = _rule(row)
    lapsed: GrantState = "ended" if row.ends_at <= tx.now else "active"
    gone = NamedScope(kind=row.scope_kind, id=row.scope_id, name="(deleted)")
    scope = circumstances.named(tx, row.scope_kind, row.scope_id)
    if scope and not circumstances.is_seen(tx, scope.kind, scope.id, reader.id):
        scope = scope.model_copy(update={"name": "(private)"})
    return Grant(
        **row._mapping,
        **row.terms,
        name=name(row.id),
        words=wording.of_limits(rule.match, rule.free),
        scope=scope or gone,
        author_id=row.actor_id,
        state=row.closed or ("used_up" if row.used >= row.uses else lapsed),
    )
