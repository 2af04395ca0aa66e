"""The connections to remote servers of people other than the owner.

A session can hold what its token let it see, so none is shared. Each is opened when first needed.
"""

import asyncio
import time
from collections.abc import Collection, Mapping

from laterbox.tools.mcp.connection import Connection, Premises

IDLE_SECONDS = 3600


class PersonalConnections:
    def __init__(self, premises: Premises) -> None:
        self._premises = premises
        self._open: dict[tuple[str, str], Connection] = {}
        self._used_at: dict[tuple[str, str], float] = {}

    def all(self) -> list[Connection]:
        return list(self._open.values())

    def like(self, owners: Connection, person_id: str | None) -> Connection:
        """That person's counterpart of the owner's connection. A command is run once, for all."""
        if person_id is None or owners.launch.transport == "stdio":
            return owners
        key = owners.name, person_id
        old = self._open.get(key)
        if old is None or old.launch != owners.launch:
            if old is not None:
                old.drop()
            self._open[key] = Connection(owners.name, owners.launch, self._premises, person_id)
        self._used_at[key] = time.monotonic()
        return self._open[key]

    async def prune(self, owners: Mapping[str, Connection], gone: Collection[str] = ()) -> None:
        """Close those that are idle, or whose server has changed, or whose person is gone."""
        ended = []
        for key, each in list(self._open.items()):
            idle = time.monotonic() - self._used_at[key] > IDLE_SECONDS and not each.flights.busy
            current = each.name in owners and owners[each.name].launch == each.launch
            if idle or not current or each.person_id in gone:
                ended.append(self._open.pop(key))
                del self._used_at[key]
        await asyncio.gather(*(each.close() for each in ended))
