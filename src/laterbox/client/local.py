"""The client's methods for granted folders and memories."""

from pathlib import Path

from laterbox.client.base import Connected, route
from laterbox.schema.base import Page
from laterbox.schema.folders import Folders, GrantedFolder
from laterbox.schema.memories import ListedMemory, Memory


class LocalMethods(Connected):
    def folders(self, *, person_id: str | None = None) -> Folders:
        """Yours. An admin may name another person, here and in the next two."""
        return Folders(**self._request("GET", "/api/folders", query={"person_id": person_id}))

    def grant_folder(
        self, path: str | Path, *, write: bool = False, person_id: str | None = None
    ) -> GrantedFolder:
        """`path` is a whole path on the server's machine."""
        body = {"path": str(path), "write": write, "person_id": person_id}
        return GrantedFolder(**self._request("POST", "/api/folders", body))

    def revoke_folder(self, path: str | Path, *, person_id: str | None = None) -> None:
        self._request("DELETE", "/api/folders", query={"path": str(path), "person_id": person_id})

    def memories(self) -> Page[ListedMemory]:
        return Page[ListedMemory](**self._request("GET", "/api/memories"))

    def memory(self, name: str) -> Memory:
        return Memory(**self._request("GET", route("memories", name)))

    def add_memory(self, name: str, text: str) -> Memory:
        return Memory(**self._request("POST", "/api/memories", {"name": name, "text": text}))

    def change_memory(self, old: Memory, text: str) -> Memory:
        """It raises Conflict if the memory is no longer as it was read."""
        body = {"text": text, "version": old.version}
        return Memory(**self._request("PATCH", route("memories", old.name), body))

    def delete_memory(self, name: str, *, version: str | None = None) -> None:
        self._request("DELETE", route("memories", name), query={"version": version})
