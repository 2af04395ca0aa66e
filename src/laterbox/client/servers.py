"""The client's methods for servers."""

from laterbox.client.base import Connected, route
from laterbox.schema.asks import Ask, Risk
from laterbox.schema.base import JsonObject
from laterbox.schema.servers import Server, ServerLog, Servers, ServerSignIn


class ServerMethods(Connected):
    def servers(self) -> Servers:
        return Servers(**self._request("GET", "/api/servers"))

    def trust(self, name: str, *, fingerprint: str | None = None) -> Server:
        body = {"fingerprint": fingerprint}
        return Server(**self._request("POST", route("servers", name, "trust"), body))

    def distrust(self, name: str) -> Server:
        return Server(**self._request("DELETE", route("servers", name, "trust")))

    def set_risk(self, server: str, tool: str, risk: Risk) -> Server:
        return Server(
            **self._request("PATCH", route("servers", server, "tools", tool), {"risk": risk})
        )

    def server_log(self, name: str) -> ServerLog:
        return ServerLog(**self._request("GET", route("servers", name, "log")))

    def sign_in_to(self, server: str) -> ServerSignIn:
        """Start a sign-in. It finishes by itself once the address has been opened in a browser."""
        return ServerSignIn(**self._request("POST", route("servers", server, "sign-in")))

    def sign_out_of(self, server: str) -> Server:
        return Server(**self._request("DELETE", route("servers", server, "sign-in")))

    def fill_in(self, ask: Ask, values: JsonObject) -> Ask:
        """Answer a server's form. To decline it, `reject` the ask."""
        body = {"decision": "respond", "digest": ask.digest, "args": values}
        return Ask(**self._request("POST", route("asks", ask.id, "answer"), body))
