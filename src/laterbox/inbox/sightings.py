"""What calls have been aimed at.

Names are kept for each person, as salted hashes. Amounts go with their thread.
"""

import secrets
from collections.abc import Collection

import sqlalchemy as sa

from laterbox.chain.hashing import digest
from laterbox.inbox import people, sharing
from laterbox.store.database import Transaction
from laterbox.store.tables import seen_amounts, sighting_salt, sightings

_PER_QUERY = 500


def among(tx: Transaction, person_id: str, facts: Collection[str]) -> set[str]:
    """Those of the facts that were added."""
    hashed = _hashed(tx, person_id, facts)
    return {hashed[each] for each in _stored(tx, list(hashed))}


def add(tx: Transaction, person_id: str, facts: Collection[str]) -> None:
    if facts and tx.value(sa.select(sighting_salt.c.salt)) is None:
        tx.insert(sighting_salt, salt=secrets.token_hex(16))
    hashes = list(_hashed(tx, person_id, facts))
    if new := set(hashes) - _stored(tx, hashes):
        tx.connection.execute(sightings.insert(), [{"hash": each} for each in sorted(new)])


def add_amount(tx: Transaction, thread_id: str, series: str, amount: float) -> None:
    tx.insert(seen_amounts, thread_id=thread_id, series=digest(series), amount=amount)


def amounts(tx: Transaction, person_id: str, series: str, limit: int) -> list[float]:
    """Of the threads that they see, newest first."""
    query = sa.select(seen_amounts.c.amount).where(seen_amounts.c.series == digest(series))
    query = query.where(sharing.sees_thread(seen_amounts.c.thread_id, person_id))
    return list(tx.connection.scalars(query.order_by(seen_amounts.c.id.desc()).limit(limit)))


def _hashed(tx: Transaction, person_id: str, facts: Collection[str]) -> dict[str, str]:
    if not facts or (salt := tx.value(sa.select(sighting_salt.c.salt))) is None:
        return {}
    salt += people.unless_owner(tx, person_id) or ""
    return {digest(salt, fact)[:24]: fact for fact in facts}


def _stored(tx: Transaction, hashes: list[str]) -> set[str]:
    found: set[str] = set()
    for start in range(0, len(hashes), _PER_QUERY):
        wanted = sightings.c.hash.in_(hashes[start : start + _PER_QUERY])
        found.update(tx.connection.scalars(sa.select(sightings.c.hash).where(wanted)))
    return found
