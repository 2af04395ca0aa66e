"""The skills, agent files and plugins that are installed, reread when they change."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from laterbox.catalog.mcp_config import ServerEntry
from laterbox.catalog.plugins import Plugin
from laterbox.catalog.skills import Skill
from laterbox.schema.asks import Decision
from laterbox.settings import Home
from laterbox.store.database import Database

ListedTools = Callable[[], Mapping[str, frozenset[str]]]
"""The names of each connected server's tools."""


@dataclass(frozen=True)
class Shelf:
    """What is installed at one moment."""

    skills: Mapping[str, Skill] = field(default_factory=dict)
    """By id, the unusable too. Each is the one that takes precedence."""
    plugins: Sequence[Plugin] = ()
    servers: Mapping[str, ServerEntry] = field(default_factory=dict)
    """The plugins' servers."""

    def find(self, name: str) -> Skill | None:
        """By its id, or else by a name that only one has."""
        return self.skills.get(name)

    def gate_on(self, tool: str) -> tuple[str, tuple[Decision, ...]] | None:
        """The id of a skill whose `interruptOn` covers the tool, and what all of them allow."""
        return None


class Catalog:
    def __init__(self, db: Database, home: Home, listed_tools: ListedTools) -> None:
        self._shelf = Shelf()

    def current(self) -> Shelf:
        """Called at every step of every run. It is the same object until something changes."""
        return self._shelf

    async def refresh(self) -> None:
        """Take in what has changed on disk. Called as each segment starts."""

    async def watch(self) -> None:
        """Refresh whenever files change, until cancelled."""
