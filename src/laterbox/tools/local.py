"""The built-in tools that act on this machine."""

from collections.abc import Mapping

from laterbox.catalog.shelf import Catalog
from laterbox.settings import Home, SettingsFile
from laterbox.store.database import Database
from laterbox.tools import workspace
from laterbox.tools.intake import Intake
from laterbox.tools.toolset import Runnable


class LocalTools:
    def __init__(
        self,
        db: Database,
        home: Home,
        settings: SettingsFile,
        intake: Intake,
        catalog: Catalog,
        env: Mapping[str, str],
    ) -> None:
        self._tools = workspace.tools(db, intake.store)

    def tools(self) -> list[Runnable]:
        """Called at every step of every run."""
        return self._tools

    async def briefing(self) -> str:
        """What a model with these tools is told of folders and memories."""
        return ""

    async def tidy(self) -> None:
        """Remove the workspaces of erased threads."""
