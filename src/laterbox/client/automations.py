"""The client's methods for automations."""

from laterbox.client.base import Connected, route
from laterbox.schema.automations import (
    Automation,
    AutomationChange,
    NewAutomation,
    Occurrence,
    OccurrenceOutcome,
    Preview,
    PreviewRequest,
    SavedAutomation,
)
from laterbox.schema.base import Page, Request


class AutomationMethods(Connected):
    def automations(self) -> Page[Automation]:
        return Page[Automation](**self._request("GET", "/api/automations"))

    def automation(self, automation_id: str) -> Automation:
        return Automation(**self._request("GET", route("automations", automation_id)))

    def add_automation(self, new: NewAutomation, *, key: str | None = None) -> SavedAutomation:
        return SavedAutomation(**self._request("POST", "/api/automations", _given(new), key=key))

    def change_automation(self, automation_id: str, change: AutomationChange) -> SavedAutomation:
        path = route("automations", automation_id)
        return SavedAutomation(**self._request("PATCH", path, _given(change)))

    def delete_automation(self, automation_id: str) -> None:
        self._request("DELETE", route("automations", automation_id))

    def run_automation(self, automation_id: str, *, key: str | None = None) -> Occurrence:
        path = route("automations", automation_id, "run")
        return Occurrence(**self._request("POST", path, key=key))

    def pause_automation(self, automation_id: str) -> Automation:
        """An admin may pause another's."""
        return Automation(**self._request("POST", route("automations", automation_id, "pause")))

    def take_over_automation(self, automation_id: str) -> SavedAutomation:
        path = route("automations", automation_id, "take-over")
        return SavedAutomation(**self._request("POST", path))

    def rotate_secret(self, automation_id: str) -> SavedAutomation:
        path = route("automations", automation_id, "rotate")
        return SavedAutomation(**self._request("POST", path))

    def occurrences(
        self,
        automation_id: str,
        *,
        outcome: OccurrenceOutcome | None = None,
        limit: int = 50,
        cursor: str | None = None,
    ) -> Page[Occurrence]:
        """Latest first."""
        path = route("automations", automation_id, "occurrences")
        query = {"outcome": outcome, "limit": limit, "cursor": cursor}
        return Page[Occurrence](**self._request("GET", path, query=query))

    def preview_schedule(self, wanted: PreviewRequest) -> Preview:
        return Preview(**self._request("POST", "/api/automations/preview", _given(wanted)))


def _given(request: Request) -> object:
    return request.model_dump(mode="json", exclude_unset=True)
