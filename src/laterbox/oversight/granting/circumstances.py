"""Where a call is made. The ledger keeps this with it, so that a rule can be replayed."""

from dataclasses import asdict, dataclass

from laterbox.inbox import automations, projects, sharing, threads
from laterbox.schema.asks import Ask, Risk
from laterbox.schema.base import JsonObject
from laterbox.schema.rules import NamedScope, Scope, ScopeKind
from laterbox.store.database import Transaction


@dataclass(frozen=True)
class Circumstances:
    risk: Risk
    would_ask: bool
    """Without a rule or a grant that allows it."""
    definition: str | None = None
    skill: str | None = None
    thread: str | None = None
    automation: str | None = None
    project: str | None = None
    untrusted: bool = False

    @property
    def scopes(self) -> list[Scope]:
        """Narrowest first."""
        kinds: tuple[ScopeKind, ...] = ("thread", "automation", "skill", "project")
        return [Scope(kind=kind, id=id_) for kind in kinds if (id_ := getattr(self, kind))]

    @property
    def for_ledger(self) -> JsonObject:
        return {"context": {k: v for k, v in asdict(self).items() if v is not None}}


def of_call(
    tx: Transaction, thread_id: str, risk: Risk, definition: str | None, skill: str | None
) -> Circumstances:
    """Of one that asks by default."""
    head = threads.get(tx, thread_id)
    return Circumstances(
        risk=risk,
        would_ask=True,
        definition=definition,
        skill=skill,
        thread=head.id,
        automation=head.automation_id,
        project=head.project_id,
        untrusted=head.untrusted_source is not None,
    )


def of_ask(tx: Transaction, ask: Ask) -> Circumstances:
    return of_call(tx, ask.thread_id, ask.risk or "consequential", ask.definition, ask.skill)


def named(tx: Transaction, kind: ScopeKind, scope_id: str) -> NamedScope | None:
    """None if it is gone."""
    name: str | None = scope_id
    if kind == "thread":
        name = head.title if (head := threads.find(tx, scope_id)) else None
    elif kind == "automation":
        name = found.definition.name if (found := automations.find(tx, scope_id)) else None
    elif kind == "project":
        name = project.name if (project := projects.find(tx, scope_id)) else None
    return NamedScope(kind=kind, id=scope_id, name=name) if name else None


def is_seen(tx: Transaction, kind: ScopeKind, scope_id: str, person_id: str) -> bool:
    if kind == "thread":
        return bool(sharing.seen(tx, [scope_id], person_id))
    if kind == "automation" and (found := automations.find(tx, scope_id)):
        its_project = found.definition.project_id or ""
        return found.owner_id == person_id or sharing.is_in_project(tx, its_project, person_id)
    return kind == "skill" or sharing.is_in_project(tx, scope_id, person_id)


def grantable(tx: Transaction, scope: Scope, person_id: str) -> NamedScope | None:
    """None unless they work in it, and its agents can act for them."""
    if scope.kind == "thread":
        head = threads.find(tx, scope.id)
        is_theirs = head is not None and head.acts_for == person_id
    elif scope.kind == "automation":
        found = automations.find(tx, scope.id)
        is_theirs = found is not None and found.owner_id == person_id
    else:
        is_theirs = True
    if is_theirs and is_seen(tx, scope.kind, scope.id, person_id):
        return named(tx, scope.kind, scope.id)
    return None
