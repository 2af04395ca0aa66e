"""The client's method for backups."""

import zipfile
from pathlib import Path

import httpx

from laterbox import userfiles
from laterbox.client.base import Connected
from laterbox.errors import Unreachable
from laterbox.schema.backups import MANIFEST, Backup

# Nothing comes until the server has packed it all.
_PATIENCE = httpx.Timeout(150, read=6 * 3600)


class BackupMethods(Connected):
    def backup(self, path: str | Path) -> Backup:
        """Save a backup. A file that is there already is replaced only by a whole one."""
        with (
            userfiles.replacing(Path(path)) as file,
            self._transport.open("POST", "/api/backups", {}, timeout=_PATIENCE) as response,
        ):
            file.writelines(response.iter_bytes())
            try:
                with zipfile.ZipFile(file) as packed:
                    return Backup.model_validate_json(packed.read(MANIFEST))
            except (zipfile.BadZipFile, KeyError, ValueError) as error:
                raise Unreachable("The backup did not arrive whole. Try again.") from error
