"""The client's methods for the web."""

from laterbox.client.base import Connected
from laterbox.schema.base import Page
from laterbox.schema.web import Found, WebChange, WebSetup


class WebMethods(Connected):
    def web(self) -> WebSetup:
        return WebSetup(**self._request("GET", "/api/web"))

    def change_web(self, change: WebChange) -> WebSetup:
        body = change.model_dump(mode="json", exclude_unset=True)
        return WebSetup(**self._request("PATCH", "/api/web", body))

    def try_search(self, query: str) -> Page[Found]:
        return Page[Found](**self._request("POST", "/api/web/trial", {"query": query}))
