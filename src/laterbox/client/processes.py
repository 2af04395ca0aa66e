"""The client's method for the processes that share an inbox."""

from laterbox.client.base import Connected
from laterbox.schema.processes import Processes


class ProcessMethods(Connected):
    def processes(self) -> Processes:
        return Processes(**self._request("GET", "/api/processes"))
