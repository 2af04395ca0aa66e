"""`.claude-plugin/marketplace.json`: a list of plugins, and where each is."""

from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Any, Self

from laterbox.catalog import manifests
from laterbox.errors import BrokenFile, Invalid, NotFound
from laterbox.installs import sources
from laterbox.installs.sources import Repository
from laterbox.schema.plugins import Marketplace, PluginOffer

FILE = Path(".claude-plugin/marketplace.json")

_ADDRESS_KEYS = {"github": "repo", "url": "url", "git": "url", "git-subdir": "url"}


@dataclass(frozen=True)
class Listing:
    name: str
    entries: dict[str, dict[str, Any]]
    plugin_root: str

    @classmethod
    def read(cls, folder: Path) -> Self | None:
        document = manifests.load(folder / FILE)
        if not document:
            return None
        listed = document.get("plugins")
        tables = [e for e in listed if isinstance(e, dict)] if isinstance(listed, list) else []
        entries = {name: each for each in tables if (name := manifests.text(each, "name"))}
        if not entries:
            raise BrokenFile(folder / FILE, None, 'it lists no "plugins" that have a "name".')
        root = manifests.text(manifests.table(document, "metadata"), "pluginRoot")
        return cls(manifests.text(document, "name") or folder.name, entries, root)

    def shown(self) -> Marketplace:
        offers = [
            PluginOffer(name=name, description=manifests.text(entry, "description"))
            for name, entry in self.entries.items()
        ]
        return Marketplace(name=self.name, plugins=offers)

    def entry(self, name: str) -> dict[str, Any]:
        if name not in self.entries:
            close = get_close_matches(name, self.entries, n=1)
            hint = f'Did you mean "{close[0]}"?' if close else "Leave the name out to list them."
            raise NotFound(f'The marketplace {self.name} has no plugin "{name}". {hint}')
        return self.entries[name]

    def place(self, name: str) -> str | Repository:
        """A folder of the marketplace's own, or another repository."""
        source = self.entry(name).get("source")
        if isinstance(source, str):
            if "://" in source:
                return sources.repository(source)
            whole = source.startswith(".") or not self.plugin_root
            return sources.relative(source if whole else f"{self.plugin_root}/{source}")
        source = source if isinstance(source, dict) else {}
        kind = manifests.text(source, "source")
        if kind not in _ADDRESS_KEYS:
            raise Invalid(
                f'{name} has a source of the kind "{kind}". Laterbox installs relative paths and '
                "the kinds github, url and git-subdir."
            )
        ref = manifests.text(source, "sha") or manifests.text(source, "ref")
        address = manifests.text(source, _ADDRESS_KEYS[kind])
        return sources.repository(address).at(ref, manifests.text(source, "path"))
