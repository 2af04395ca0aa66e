"""The client's methods for the OpenID Connect provider."""

from laterbox.client.base import Connected, route
from laterbox.schema.oidc import NewOidc, OidcSetup


class OidcMethods(Connected):
    def oidc(self) -> OidcSetup:
        return OidcSetup(**self._request("GET", "/api/oidc"))

    def set_oidc(self, new: NewOidc) -> OidcSetup:
        return OidcSetup(**self._request("POST", "/api/oidc", new.model_dump()))

    def remove_oidc(self) -> OidcSetup:
        return OidcSetup(**self._request("DELETE", "/api/oidc"))

    def unlink_account(self, person_id: str) -> OidcSetup:
        return OidcSetup(**self._request("DELETE", route("oidc", "accounts", person_id)))
