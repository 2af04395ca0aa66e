"""The client's methods for web."""

from laterbox.client.base import Connected


class WebMethods(Connected):
    pass
