"""The client's methods for statistics, and for feedback on results."""

from datetime import date

from laterbox.client.base import Connected, route
from laterbox.schema.feedback import Feedback, Rating
from laterbox.schema.stats import Stats


class StatsMethods(Connected):
    def stats(
        self, first: date | None = None, last: date | None = None, *, timezone: str | None = None
    ) -> Stats:
        """Both days are included. Default: the last 14 days, in the server's time zone."""
        return Stats(**self._request("GET", "/api/stats", query=_range(first, last, timezone)))

    def pilot_report(
        self, first: date | None = None, last: date | None = None, *, timezone: str | None = None
    ) -> str:
        """The same, in Markdown."""
        query = _range(first, last, timezone)
        with self._transport.open("GET", "/api/stats/report", {}, params=query) as response:
            return response.read().decode()

    def feedback(self, thread_id: str, *, seq: int | None = None) -> Feedback:
        path = route("threads", thread_id, "feedback")
        return Feedback(**self._request("GET", path, query={"seq": seq}))

    def rate(self, thread_id: str, rating: Rating | None, *, seq: int | None = None) -> Feedback:
        """Say what became of the thread's latest result. None takes the rating away."""
        path = route("threads", thread_id, "feedback")
        if rating is None:
            return Feedback(**self._request("DELETE", path, query={"seq": seq}))
        return Feedback(**self._request("POST", path, {"rating": rating, "seq": seq}))


def _range(first: date | None, last: date | None, timezone: str | None) -> dict[str, str]:
    given = {"from": first, "to": last, "timezone": timezone}
    return {name: str(value) for name, value in given.items() if value is not None}
