"""Another process that fires what is due: `HOME DATABASE TIME...`. It starts on a line of input."""

import asyncio
import sys
from datetime import datetime
from pathlib import Path

from laterbox.automations import timer
from laterbox.settings import Home, SettingsFile
from laterbox.store import engines
from laterbox.store.database import Database


async def main(home, place, *times):
    remote = place.startswith("postgres")
    engine = engines.postgres_engine(place) if remote else engines.sqlite_engine(Path(place))
    db = Database(engine, lambda: now)
    for written in times:
        now = datetime.fromisoformat(written)
        print("ready", flush=True)
        sys.stdin.readline()
        await timer.tick(db, SettingsFile(Home(Path(home))).current)
    db.close()


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
