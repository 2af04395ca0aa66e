"""The client's methods for local."""

from laterbox.client.base import Connected


class LocalMethods(Connected):
    pass
