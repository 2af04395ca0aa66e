"""The built-in tools that reach the web."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass

from laterbox.schema.preferences import Destination
from laterbox.settings import SettingsFile
from laterbox.store.database import Database
from laterbox.store.secrets import Secrets
from laterbox.tools.intake import Intake
from laterbox.tools.toolset import Runnable


@dataclass(frozen=True)
class Found:
    title: str
    url: str
    snippet: str


ProviderSearch = Callable[[str, str], Awaitable[list[Found]]]
"""From a thread's id and a query."""


class WebTools:
    def __init__(
        self,
        db: Database,
        settings: SettingsFile,
        secrets: Secrets,
        intake: Intake,
        provider_search: ProviderSearch,
        env: Mapping[str, str],
    ) -> None:
        self._settings = settings

    def tools(self) -> list[Runnable]:
        """Called at every step of every run."""
        return []

    async def destinations(self) -> list[Destination]:
        return []
