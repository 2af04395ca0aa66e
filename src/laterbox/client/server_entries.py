"""The client's methods for adding and editing servers."""

from laterbox.client.base import Connected, route
from laterbox.schema.base import Page
from laterbox.schema.server_entries import NewServer, ServerChange, ServerForm, ServerVariable
from laterbox.schema.servers import Server


class ServerEntryMethods(Connected):
    def add_server(self, new: NewServer) -> Server:
        body = new.model_dump(mode="json", exclude_unset=True)
        return Server(**self._request("POST", "/api/servers", body))

    def add_snippet(self, text: str, *, name: str | None = None) -> Page[Server]:
        body = {"text": text, "name": name}
        return Page[Server](**self._request("POST", "/api/servers/snippet", body))

    def server_entry(self, name: str) -> ServerForm:
        return ServerForm(**self._request("GET", route("servers", name, "entry")))

    def edit_server(self, name: str, change: ServerChange) -> Server:
        body = change.model_dump(mode="json", exclude_unset=True)
        return Server(**self._request("PATCH", route("servers", name, "entry"), body))

    def remove_server(self, name: str, *, version: str | None = None) -> None:
        self._request("DELETE", route("servers", name), query={"version": version})

    def variables(self, server: str) -> Page[ServerVariable]:
        return Page[ServerVariable](**self._request("GET", route("servers", server, "variables")))

    def set_variable(self, server: str, name: str, value: str) -> Page[ServerVariable]:
        path = route("servers", server, "variables", name)
        return Page[ServerVariable](**self._request("POST", path, {"value": value}))

    def unset_variable(self, server: str, name: str) -> Page[ServerVariable]:
        path = route("servers", server, "variables", name)
        return Page[ServerVariable](**self._request("DELETE", path))
