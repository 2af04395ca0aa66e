"""The client's methods for skills."""

from laterbox.client.base import Connected


class SkillMethods(Connected):
    pass
