"""The client's methods for the ledger."""

from collections.abc import Iterator
from typing import Any

from laterbox.client.base import Connected, route
from laterbox.schema.base import Page
from laterbox.schema.ledger import (
    ExportFormat,
    LedgerCheck,
    LedgerFilter,
    LedgerLine,
    LedgerWebhook,
    Order,
    PolicyVersion,
)

_WEBHOOK = "/api/ledger/webhook"


class LedgerMethods(Connected):
    def ledger(
        self, which: LedgerFilter | None = None, *, thread_id: str | None = None
    ) -> list[LedgerLine]:
        """Every line that matches, oldest first."""
        if thread_id:
            which = (which or LedgerFilter()).model_copy(update={"thread_id": thread_id})
        return self._all(lambda paging: self.ledger_page(which, **paging))

    def ledger_page(
        self,
        which: LedgerFilter | None = None,
        *,
        order: Order = "oldest",
        limit: int = 50,
        cursor: str | None = None,
    ) -> Page[LedgerLine]:
        query = _query(which) | {"order": order, "limit": limit, "cursor": cursor}
        return Page[LedgerLine](**self._request("GET", "/api/ledger", query=query))

    def ledger_line(self, seq: int) -> LedgerLine:
        return LedgerLine(**self._request("GET", route("ledger", "lines", str(seq))))

    def verify_ledger(self, head: str | None = None) -> LedgerCheck:
        """`laterbox.chain.exports.verify` does the same for an export, without a server."""
        return LedgerCheck(**self._request("GET", "/api/ledger/verify", query={"head": head}))

    def export_ledger(
        self, form: ExportFormat, which: LedgerFilter | None = None, *, content: bool = True
    ) -> Iterator[bytes]:
        query = _query(which) | {"format": form, "content": content}
        with self._transport.open("GET", "/api/ledger/export", {}, params=query) as response:
            yield from response.iter_bytes()

    def policy_version(self, version: str = "current", against: str | None = None) -> PolicyVersion:
        path = route("ledger", "policies", version or "current")
        return PolicyVersion(**self._request("GET", path, query={"against": against}))

    def ledger_webhook(self) -> LedgerWebhook:
        return LedgerWebhook(**self._request("GET", _WEBHOOK))

    def set_ledger_webhook(
        self, url: str, *, content: bool = False, from_start: bool = False
    ) -> LedgerWebhook:
        """Only this reply holds the secret."""
        body = {"url": url, "content": content, "from_start": from_start}
        return LedgerWebhook(**self._request("POST", _WEBHOOK, body))

    def change_ledger_webhook(self, *, content: bool) -> LedgerWebhook:
        return LedgerWebhook(**self._request("PATCH", _WEBHOOK, {"content": content}))

    def test_ledger_webhook(self) -> LedgerWebhook:
        return LedgerWebhook(**self._request("POST", f"{_WEBHOOK}/test"))

    def remove_ledger_webhook(self) -> None:
        self._request("DELETE", _WEBHOOK)


def _query(which: LedgerFilter | None) -> dict[str, Any]:
    return which.model_dump(mode="json", exclude_none=True) if which else {}
