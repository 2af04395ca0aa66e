"""Which servers may run, and their tools' definitions as they were when the person said so."""

from collections.abc import Mapping
from dataclasses import dataclass

import sqlalchemy as sa

from laterbox.inbox import events, ledger, people
from laterbox.inbox.actors import Actor
from laterbox.schema.asks import Risk
from laterbox.schema.base import JsonObject
from laterbox.store.database import Transaction
from laterbox.store.tables import pinned_tools, trusted_servers

TOPIC = "trust"
"""Signalled when what a server may do, or the sign-in to it, has changed."""


@dataclass(frozen=True)
class Pin:
    digest: str
    risk: Risk | None
    """The person's choice, in place of what the server's hints propose."""


def fingerprints(tx: Transaction) -> dict[str, str]:
    return {row.name: row.fingerprint for row in tx.rows(sa.select(trusted_servers))}


def grant(tx: Transaction, server: str, fingerprint: str, shown: JsonObject, by: Actor) -> None:
    """Let the server run. Its tools are pinned when they are next listed."""
    by.require_person()
    values: JsonObject = {"fingerprint": fingerprint, "tools_pinned": False}
    if fingerprints(tx).get(server) != fingerprint:
        values["listing"] = None
    if not tx.change(
        trusted_servers.update().where(trusted_servers.c.name == server).values(values)
    ):
        tx.insert(trusted_servers, name=server, **values)
    ledger.record(tx, "trust", by, tool=f"mcp:{server}:*", detail=shown)
    changed(tx)


def revoke(tx: Transaction, server: str, by: Actor) -> None:
    by.require_person()
    if tx.change(trusted_servers.delete().where(trusted_servers.c.name == server)):
        ledger.record(tx, "distrust", by, tool=f"mcp:{server}:*")
        changed(tx)


def standing_pins(tx: Transaction, server: str) -> dict[str, Pin]:
    rows = tx.rows(sa.select(pinned_tools).where(pinned_tools.c.server == server))
    return {row.name: Pin(row.digest, row.risk) for row in rows}


def pins(tx: Transaction, server: str, listed: Mapping[str, str], *, local: bool) -> dict[str, Pin]:
    """The server's pins. If this is the first listing since it was trusted, it becomes them."""
    old = standing_pins(tx, server)
    due = (trusted_servers.c.name == server) & ~trusted_servers.c.tools_pinned
    if not tx.change(trusted_servers.update().where(due).values(tools_pinned=True)):
        return old
    tx.change(pinned_tools.delete().where(pinned_tools.c.server == server))
    new = {name: _carried_over(old.get(name), digest) for name, digest in listed.items()}
    if not local and len(people.listed(tx)) > 1:
        # What this person is not offered, another may be.
        new = old | new
    for name, pin in new.items():
        tx.insert(pinned_tools, server=server, name=name, **vars(pin))
    ledger.record(tx, "pin_tools", None, tool=f"mcp:{server}:*", detail={"tools": {**listed}})
    tx.topics.add(TOPIC)
    return new


def last_listing(tx: Transaction, server: str) -> list[JsonObject] | None:
    """None if it has never connected as it is now trusted."""
    query = sa.select(trusted_servers.c.listing).where(trusted_servers.c.name == server)
    listing: list[JsonObject] | None = tx.value(query)
    return listing


def keep_listing(tx: Transaction, server: str, fingerprint: str, listing: list[JsonObject]) -> None:
    same = (trusted_servers.c.name == server) & (trusted_servers.c.fingerprint == fingerprint)
    tx.change(trusted_servers.update().where(same).values(listing=listing))


def set_risk(tx: Transaction, server: str, name: str, pin: Pin, by: Actor) -> None:
    by.require_person()
    tx.change(
        pinned_tools.delete().where(pinned_tools.c.server == server, pinned_tools.c.name == name)
    )
    tx.insert(pinned_tools, server=server, name=name, **vars(pin))
    detail: JsonObject = {"risk": pin.risk, "digest": pin.digest}
    ledger.record(tx, "set_risk", by, tool=f"mcp:{server}:{name}", detail=detail)
    changed(tx)


def changed(tx: Transaction) -> None:
    events.emit(tx, "servers")
    tx.topics.add(TOPIC)


def _carried_over(old: Pin | None, digest: str) -> Pin:
    """A chosen risk outlives a change to its tool only if it made the tool ask."""
    if old is not None and (old.digest == digest or old.risk in ("consequential", "destructive")):
        return Pin(digest, old.risk)
    return Pin(digest, None)
