"""Removing a person's secrets, which no transaction can hold, along with the person."""

from laterbox.inbox.actors import Actor
from laterbox.oversight import membership
from laterbox.schema.people import Removal
from laterbox.server.wiring import Parts


async def remove(parts: Parts, person_id: str, heir_id: str | None, by: Actor) -> Removal:
    removal = await parts.db.write(membership.remove, person_id, heir_id, by)
    # Both are regular chores too, in case the server dies here.
    await parts.notifier.tidy()
    await parts.toolbox.tidy()
    return removal
