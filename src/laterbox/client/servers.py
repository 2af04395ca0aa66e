"""The client's methods for servers."""

from laterbox.client.base import Connected, route
from laterbox.schema.asks import Risk
from laterbox.schema.servers import Server, Servers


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
