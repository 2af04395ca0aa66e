"""The client's method for handing an ask to someone."""

from laterbox.client.base import Connected, route
from laterbox.schema.asks import Ask


class ApproverMethods(Connected):
    def assign(self, ask: Ask, person: str | None) -> Ask:
        """By id, name or email address. They will see its whole thread. None unassigns it."""
        body = {"person": person}
        return Ask(**self._request("POST", route("asks", ask.id, "assign"), body))
