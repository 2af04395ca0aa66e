"""People and agents, and the credentials that stand for them. Only hashes are stored."""

import hashlib
import secrets
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

import sqlalchemy as sa

from laterbox.errors import Forbidden, Unauthorized
from laterbox.store.columns import new_id
from laterbox.store.database import Transaction
from laterbox.store.tables import actors, credentials

CODE_LIFETIME = timedelta(minutes=10)

ActorKind = Literal["person", "agent"]
CredentialKind = Literal["owner", "browser", "agent", "bridge", "code"]
"""A `bridge` credential is an agent's that is worked out from the owner's, and stored nowhere."""


@dataclass(frozen=True)
class Actor:
    id: str
    kind: ActorKind
    name: str
    credential_id: str
    client: CredentialKind
    project_id: str | None = None
    """The one project that an agent can reach."""
    program: str | None = None
    """This and `user_agent` are what the request said of itself. Nothing vouches for them."""
    user_agent: str | None = None

    def require_person(self) -> None:
        if self.kind != "person":
            raise Forbidden("Only a person may do this. An agent's credential cannot.")


def new_token() -> str:
    return f"lbx_{secrets.token_urlsafe(32)}"


def add(tx: Transaction, kind: ActorKind, name: str, role: str) -> str:
    actor_id = new_id()
    tx.insert(actors, id=actor_id, kind=kind, name=name, role=role, created_at=tx.now)
    return actor_id


def owner_id(tx: Transaction) -> str | None:
    found: str | None = tx.value(sa.select(actors.c.id).where(actors.c.role == "owner"))
    return found


def set_owner_token(tx: Transaction, name: str, token: str) -> None:
    """Make the owner if there is none, and let this token alone stand for them in scripts."""
    owner = owner_id(tx) or add(tx, "person", name, "owner")
    tx.change(credentials.delete().where(credentials.c.kind.in_(["owner", "bridge"])))
    store(tx, owner, "owner", token, None)


def issue(
    tx: Transaction, actor_id: str, kind: CredentialKind, expires_at: datetime | None = None
) -> str:
    token = new_token()
    store(tx, actor_id, kind, token, expires_at)
    return token


def identify(tx: Transaction, token: str) -> Actor | None:
    """Whom a token stands for. A sign-in code stands for nobody until it is redeemed."""
    row = tx.row(
        sa.select(actors.c.id, actors.c.kind, actors.c.name, credentials.c.id, credentials.c.kind)
        .add_columns(actors.c.project_id)
        .join_from(credentials, actors)
        .where(credentials.c.hash == _hash(token), credentials.c.kind != "code")
    )
    return Actor(*row) if row else None


def redeem(tx: Transaction, code: str) -> str:
    """Trade a one-time code for a browser's own token."""
    actor_id = tx.value(
        credentials.delete()
        .where(
            credentials.c.hash == _hash(code),
            credentials.c.kind == "code",
            credentials.c.expires_at > tx.now,
        )
        .returning(credentials.c.actor_id)
    )
    if actor_id is None:
        raise Unauthorized("This link has been used or has expired. Run `laterbox` for a new one.")
    return issue(tx, actor_id, "browser")


def sign_out(tx: Transaction, actor: Actor, *, everywhere: bool) -> None:
    """Revoke this browser's token, or all of the person's browsers and unused links."""
    theirs = credentials.c.actor_id == actor.id
    which = theirs if everywhere else credentials.c.id == actor.credential_id
    tx.change(credentials.delete().where(which, credentials.c.kind.in_(["browser", "code"])))


def prune(tx: Transaction) -> None:
    tx.change(credentials.delete().where(credentials.c.expires_at < tx.now))


def store(
    tx: Transaction, actor_id: str, kind: CredentialKind, token: str, expires_at: datetime | None
) -> None:
    tx.insert(
        credentials,
        id=new_id(),
        actor_id=actor_id,
        kind=kind,
        hash=_hash(token),
        created_at=tx.now,
        expires_at=expires_at,
    )


def _hash(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
