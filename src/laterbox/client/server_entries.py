"""The client's methods for server entries."""

from laterbox.client.base import Connected


class ServerEntryMethods(Connected):
    pass
