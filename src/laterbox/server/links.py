"""Short-lived addresses, each good for one thing. An image tag or a frame cannot send a token."""

import hashlib
import hmac
import secrets
from datetime import datetime, timedelta
from urllib.parse import quote

from laterbox.errors import Unauthorized
from laterbox.schema.files import FileLink

FILES = "/files/"
PROTOTYPES = "/prototypes/"

# A prototype goes on loading its files for as long as someone tries it out.
_LIFETIMES = {FILES: timedelta(minutes=10), PROTOTYPES: timedelta(hours=4)}


def key_from(owner_token: str) -> bytes:
    """One that every server of an inbox arrives at. Stretched, so no link gives the token away."""
    return hashlib.scrypt(owner_token.encode(), salt=b"laterbox links", n=2**14, r=8, p=1)


class FileLinks:
    def __init__(self, root: str, shared_key: bytes | None = None) -> None:
        self._root = root
        self._key = hmac.digest(shared_key or secrets.token_bytes(32), root.encode(), "sha256")

    def make(self, file_id: str, now: datetime) -> FileLink:
        until = str(int((now + _LIFETIMES[self._root]).timestamp()))
        url = f"{self._root}{file_id}/{until}/{self._signature(file_id, until)}"
        return FileLink(url=url, expires_at=datetime.fromtimestamp(int(until), now.tzinfo))

    def check(self, file_id: str, until: str, signature: str, now: datetime) -> None:
        genuine = hmac.compare_digest(signature.encode(), self._signature(file_id, until).encode())
        if not genuine or int(until) < now.timestamp():
            raise Unauthorized("This link has expired. Open the file from its thread again.")

    def _signature(self, file_id: str, until: str) -> str:
        return hmac.digest(self._key, f"{file_id}/{until}".encode(), "sha256").hex()


def disposition(name: str, *, download: bool) -> str:
    """The header that names a file. Quoted, so that no name can add a header."""
    plain = quote(name.rpartition("/")[2], safe="")
    return f"{'attachment' if download else 'inline'}; filename*=UTF-8''{plain}"
