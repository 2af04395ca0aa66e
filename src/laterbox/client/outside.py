"""The client's methods for outside agents and project decisions."""

from laterbox.client.base import Connected, route
from laterbox.schema.agents import (
    Conversation,
    Credential,
    Delivery,
    IssuedCredential,
    NewCredential,
)
from laterbox.schema.base import Page
from laterbox.schema.decisions import ProjectDecision
from laterbox.schema.threads import Thread


class OutsideMethods(Connected):
    def conversations(
        self, *, project_id: str | None = None, present: bool | None = None
    ) -> Page[Conversation]:
        query = {"project_id": project_id, "present": present}
        return Page[Conversation](**self._request("GET", "/api/agents/conversations", query=query))

    def agent_tokens(self) -> Page[Credential]:
        return Page[Credential](**self._request("GET", "/api/agents/tokens"))

    def make_agent_token(self, new: NewCredential) -> IssuedCredential:
        return IssuedCredential(**self._request("POST", "/api/agents/tokens", new.model_dump()))

    def revoke_agent_token(self, credential_id: str) -> None:
        self._request("DELETE", route("agents", "tokens", credential_id))

    def deliveries(self, thread_id: str) -> list[Delivery]:
        listed = self._request("GET", route("threads", thread_id, "deliveries"))
        return Page[Delivery](**listed).items

    def hand_over(self, thread_id: str, conversation_id: str) -> Thread:
        body = {"conversation_id": conversation_id}
        return Thread(**self._request("POST", route("threads", thread_id, "hand-over"), body))

    def decisions(
        self, *, project_id: str | None = None, retired: bool = False
    ) -> list[ProjectDecision]:
        which = {"project_id": project_id, "retired": retired}
        return self._all(
            lambda query: Page[ProjectDecision](
                **self._request("GET", "/api/decisions", query=query | which)
            )
        )

    def add_decision(self, text: str, *, project_id: str | None = None) -> ProjectDecision:
        body = {"text": text, "project_id": project_id}
        return ProjectDecision(**self._request("POST", "/api/decisions", body))

    def change_decision(
        self, decision_id: str, *, text: str | None = None, retired: bool | None = None
    ) -> ProjectDecision:
        body = {"text": text, "retired": retired}
        return ProjectDecision(**self._request("PATCH", route("decisions", decision_id), body))
