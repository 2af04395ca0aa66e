"""Noticing that a rule, a role or a project has changed under an open ask."""

from laterbox.agent.surroundings import Surroundings
from laterbox.inbox import people
from laterbox.oversight.approving import courses


class Watch:
    """Every open call is looked at only when the rules or the people have changed."""

    def __init__(self, parts: Surroundings) -> None:
        self._parts = parts
        self._last: object = None

    async def look(self) -> None:
        db, file = self._parts.db, self._parts.policy
        policy = file.read()
        now = (policy.text, await db.read(people.listed))
        is_new = now != self._last
        if await db.read(lambda tx: any(courses.outdated(tx, policy, all_calls=is_new))):
            await db.write(lambda tx: courses.keep_current(tx, file.read()))
        self._last = now
