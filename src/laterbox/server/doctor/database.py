"""The database: whether it opens, its schema, its pages, the ledger and the stored secrets."""

import sqlalchemy as sa

from laterbox.errors import LaterboxError
from laterbox.inbox import ledger
from laterbox.schema.care import Finding
from laterbox.server.doctor.findings import Subject
from laterbox.store import inspecting, migrate, processes
from laterbox.store.database import Database, Transaction
from laterbox.store.secrets import Secrets

_DATABASE = Subject("database", "Database")
_LEDGER = Subject("database", "Ledger")
_SECRETS = Subject("database", "Secrets")
_PROCESSES = Subject("database", "Processes")
_RESTORE = "Keep a copy of the data folder, then put a backup in place with `laterbox restore`."

EMPTY = _DATABASE.ok("There is none yet. The first start makes it.")


def unusable(error: LaterboxError) -> Finding:
    """The error's last sentence is what to do."""
    found, stop, mend = error.message.rpartition(". ")
    if not stop:
        return _DATABASE.failed(error.message, "Correct that, then check again.")
    return _DATABASE.failed(f"{found}.", mend)


async def examine(db: Database, secrets: Secrets) -> tuple[list[Finding], bool]:
    """The findings, and whether the other checks can read from it."""
    try:
        whole = await db.read(_of_whole)
        if whole.state != "ok" or whole == EMPTY:
            return [whole], False
        found = [whole, await db.read(_of_ledger), *await _of_secrets(secrets)]
        if db.engine.dialect.name != "sqlite":
            found.append(await db.read(_of_processes))
    except LaterboxError as error:
        return [unusable(error)], False
    except sa.exc.DBAPIError as error:
        cause = str(error.orig).partition("\n")[0]
        mend = f"Check that this user may read its tables. If some are gone: {_RESTORE}"
        return [_DATABASE.failed(f"It cannot be read: {cause}.", mend)], False
    if db.problem:
        found[0] = unusable(LaterboxError(db.problem))
    return found, True


def _of_whole(tx: Transaction) -> Finding:
    if (schema := migrate.current(tx)) is None:
        return EMPTY
    if damage := inspecting.damage(tx):
        return _DATABASE.failed(f"The file is damaged: {damage}.", _RESTORE)
    if schema != migrate.revisions()[0]:
        mend = "Start Laterbox, which makes a backup and upgrades it. Then check again."
        return _DATABASE.warning(f"An older Laterbox wrote it (schema {schema}).", mend)
    kind = "SQLite" if tx.connection.dialect.name == "sqlite" else "PostgreSQL"
    return _DATABASE.ok(f"{kind}, {inspecting.size(tx) / 10**6:,.1f} MB, schema {schema}.")


def _of_ledger(tx: Transaction) -> Finding:
    check = ledger.verify(tx)
    if check.intact:
        return _LEDGER.ok("Its chain verifies.")
    mend = "Something other than Laterbox has changed it. Compare it with a backup or an export."
    return _LEDGER.failed(str(check.problem), mend)


async def _of_secrets(secrets: Secrets) -> list[Finding]:
    names, unread = await secrets.names(), []
    for name in sorted(names):
        try:
            await secrets.get(name)
        except LaterboxError:
            unread.append(name)
    if unread:
        mend = (
            "Unlock the system's secret store, or bring back the LATERBOX_SECRET_KEY or the "
            "secret.key that they were stored with. Otherwise enter them again."
        )
        return [_SECRETS.failed(f"These cannot be read: {', '.join(unread[:20])}.", mend)]
    return [_SECRETS.ok(f"All that are stored can be read ({len(names)}).")] if names else []


def _of_processes(tx: Transaction) -> Finding:
    live = processes.live(tx)
    listed = ", ".join(f"{each.kind} {each.pid} on {each.host}" for each in live)
    if live and all(each.kind == "front" for each in live):
        return _PROCESSES.failed(f"None of them does runs: {listed}.", "Start `laterbox worker`.")
    if len({each.version for each in live}) > 1:
        mend = "Upgrade them all, and restart the older."
        return _PROCESSES.warning(f"They are of different versions: {listed}.", mend)
    return _PROCESSES.ok(f"Live: {listed}." if live else "None is live.")
