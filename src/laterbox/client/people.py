"""The client's methods for people, their tokens, and sharing."""

from collections.abc import Sequence

from laterbox.client.base import Connected, route
from laterbox.schema.access import SignInLink
from laterbox.schema.base import Page
from laterbox.schema.people import IssuedToken, Me, Person, PersonChange, Removal, Role, Token
from laterbox.schema.projects import Project, Sharing


class PeopleMethods(Connected):
    def me(self) -> Me:
        return Me(**self._request("GET", "/api/me"))

    def people(self) -> Page[Person]:
        """Everyone, by name, with those who were removed last."""
        return Page[Person](**self._request("GET", "/api/users"))

    def add_person(
        self, name: str, *, role: Role = "member", email: str | None = None, key: str | None = None
    ) -> Person:
        body = {"name": name, "role": role, "email": email}
        return Person(**self._request("POST", "/api/users", body, key=key))

    def change_person(self, person_id: str, change: PersonChange) -> Person:
        body = change.model_dump(mode="json", exclude_unset=True)
        return Person(**self._request("PATCH", route("users", person_id), body))

    def remove_person(self, person_id: str, *, heir_id: str | None = None) -> Removal:
        """Their unfinished threads and shared projects pass to the heir, or else to you."""
        query = {"heir_id": heir_id}
        return Removal(**self._request("DELETE", route("users", person_id), query=query))

    def restore_person(self, person_id: str) -> Person:
        return Person(**self._request("POST", route("users", person_id, "restore")))

    def invite_person(self, person_id: str) -> SignInLink:
        """A link that signs one browser in as them, in place of any earlier one."""
        return SignInLink(**self._request("POST", route("users", person_id, "links")))

    def tokens(self, person_id: str) -> Page[Token]:
        """Their tokens and signed-in browsers, newest first."""
        return Page[Token](**self._request("GET", route("users", person_id, "tokens")))

    def make_token(self, person_id: str, label: str, *, days: int | None = None) -> IssuedToken:
        body = {"label": label, "days": days}
        return IssuedToken(**self._request("POST", route("users", person_id, "tokens"), body))

    def revoke_token(self, person_id: str, token_id: str) -> None:
        self._request("DELETE", route("users", person_id, "tokens", token_id))

    def share_project(
        self, project_id: str, sharing: Sharing, member_ids: Sequence[str] | None = None
    ) -> Project:
        """`member_ids` go with "members", in place of those that it has."""
        body = {"sharing": sharing, "member_ids": None if member_ids is None else [*member_ids]}
        return Project(**self._request("PATCH", route("projects", project_id), body))
