"""The client's methods for the sitting and the limits on scheduled work."""

from laterbox.client.base import Connected
from laterbox.schema.pace import Pace, PaceChange, Sitting, TakenNotice


class PaceMethods(Connected):
    def sitting(self) -> Sitting:
        return Sitting(**self._request("GET", "/api/sitting"))

    def take_sitting_notice(self) -> str | None:
        """Only one caller gets it, so take it only to show it to the person."""
        return TakenNotice(**self._request("POST", "/api/sitting/notice")).notice

    def pace(self) -> Pace:
        return Pace(**self._request("GET", "/api/pace"))

    def change_pace(self, change: PaceChange) -> Pace:
        body = change.model_dump(mode="json", exclude_unset=True)
        return Pace(**self._request("PATCH", "/api/pace", body))
