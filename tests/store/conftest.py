import asyncio

import pytest

from laterbox.clock import system_clock
from laterbox.store import engines, migrate
from laterbox.store.database import Database


@pytest.fixture
def empty_db(tmp_path, database_url):
    """A database of each kind, with no tables and no server."""
    file = tmp_path / "laterbox.db"
    engine = engines.postgres_engine(database_url) if database_url else engines.sqlite_engine(file)
    opened = Database(engine, system_clock)
    yield opened
    opened.close()


@pytest.fixture
def db(empty_db):
    asyncio.run(empty_db.write(migrate.upgrade))
    return empty_db


@pytest.fixture
def write(db):
    return lambda work, *args, **more: asyncio.run(db.write(work, *args, **more))
