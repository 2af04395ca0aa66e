"""The client's methods for plugins."""

from laterbox.client.base import Connected


class PluginMethods(Connected):
    pass
