"""The client's methods for models and preferences."""

from laterbox.client.base import Connected, route
from laterbox.schema.base import Page
from laterbox.schema.models import Models, ProviderChange, Trial
from laterbox.schema.preferences import Destination, Preferences, PreferencesChange


class SettingsMethods(Connected):
    def models(self) -> Models:
        return Models(**self._request("GET", "/api/models"))

    def choose_model(self, model: str | None) -> Models:
        return Models(**self._request("PATCH", "/api/models", {"default": model}))

    def set_up_provider(self, name: str, change: ProviderChange) -> Models:
        body = change.model_dump(mode="json", exclude_unset=True)
        return Models(**self._request("PATCH", route("providers", name), body))

    def try_model(self, model: str | None = None) -> Trial:
        return Trial(**self._request("POST", "/api/models/trial", {"model": model}))

    def pull_model(self, name: str) -> Models:
        """Have Ollama download a model. `models()` shows the progress."""
        return Models(**self._request("POST", "/api/providers/ollama/pull", {"model": name}))

    def preferences(self) -> Preferences:
        return Preferences(**self._request("GET", "/api/preferences"))

    def change_preferences(self, change: PreferencesChange) -> Preferences:
        return Preferences(**self._request("PATCH", "/api/preferences", change.model_dump()))

    def outbound(self) -> Page[Destination]:
        return Page[Destination](**self._request("GET", "/api/outbound"))
