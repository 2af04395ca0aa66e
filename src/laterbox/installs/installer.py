"""Installing, updating and removing plugins."""

from collections.abc import Mapping

from laterbox.catalog.shelf import Catalog
from laterbox.settings import Home
from laterbox.store.database import Database
from laterbox.store.secrets import Secrets
from laterbox.tools.toolbox import Toolbox


class Installer:
    def __init__(
        self,
        db: Database,
        home: Home,
        catalog: Catalog,
        toolbox: Toolbox,
        secrets: Secrets,
        env: Mapping[str, str],
    ) -> None:
        self._home = home

    async def tidy(self) -> None:
        """Remove what was fetched and never installed."""
