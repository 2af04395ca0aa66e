"""The client's methods for rules, grants and suggestions."""

from laterbox.client.base import Connected, route
from laterbox.schema.base import JsonObject, Page
from laterbox.schema.rules import (
    Grant,
    GrantOffer,
    NewGrant,
    PolicyReplay,
    PolicyText,
    Replay,
    Rules,
    RuleTrial,
    Suggestion,
)
from laterbox.schema.threads import Thread


class RuleMethods(Connected):
    def rules(self) -> Rules:
        return Rules(**self._request("GET", "/api/rules"))

    def replay(self, trial: RuleTrial) -> Replay:
        return Replay(**self._request("POST", "/api/rules/replay", trial.model_dump(mode="json")))

    def replay_policy(self, wanted: PolicyText) -> list[PolicyReplay]:
        found = self._request("POST", "/api/rules/policy/replay", wanted.model_dump())
        return Page[PolicyReplay](**found).items

    def save_policy(self, wanted: PolicyText) -> Rules:
        return Rules(**self._request("POST", "/api/rules/policy", wanted.model_dump()))

    def grants(self, *, active: bool | None = None, id_prefix: str | None = None) -> list[Grant]:
        which = {"active": active, "id_prefix": id_prefix}
        return self._all(
            lambda query: Page[Grant](
                **self._request("GET", "/api/rules/grants", query=query | which)
            )
        )

    def grant(self, new: NewGrant) -> Grant:
        return Grant(**self._request("POST", "/api/rules/grants", new.model_dump(mode="json")))

    def grant_offer(self, ask_id: str, args: JsonObject | None = None) -> GrantOffer:
        """Give its `grant`, or a changed one, to `approve`."""
        return GrantOffer(
            **self._request("POST", route("asks", ask_id, "grant-offer"), {"args": args})
        )

    def revoke_grant(self, grant_id: str) -> Grant:
        return Grant(**self._request("POST", route("rules", "grants", grant_id, "revoke")))

    def suggestions(self) -> list[Suggestion]:
        return Page[Suggestion](**self._request("GET", "/api/rules/suggestions")).items

    def accept_suggestion(
        self, suggestion_id: str, *, days: float | None = None, uses: int | None = None
    ) -> Grant:
        path = route("rules", "suggestions", suggestion_id, "accept")
        return Grant(**self._request("POST", path, {"days": days, "uses": uses}))

    def dismiss_suggestion(self, suggestion_id: str) -> None:
        self._request("POST", route("rules", "suggestions", suggestion_id, "dismiss"))

    def run_unattended(self, thread_id: str, minutes: int | None) -> Thread:
        """Let it run without approvals for so long. None has it ask again."""
        path = route("threads", thread_id, "unattended")
        if minutes is None:
            return Thread(**self._request("DELETE", path))
        return Thread(**self._request("POST", path, {"minutes": minutes}))
