"""The client's methods for looking after the server."""

from laterbox.client.base import Connected
from laterbox.schema.care import Stopping


class CareMethods(Connected):
    def stop(self, *, now: bool = False) -> Stopping:
        """Returns at once, with the calls in flight that the server waits for."""
        return Stopping(**self._request("POST", "/api/stop", query={"now": now or None}))
