"""A plugin's folder, as read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from laterbox.catalog.mcp_config import ServerEntry


@dataclass(frozen=True)
class Plugin:
    name: str
    folder: Path
    skills: Sequence[Path]
    """Its `SKILL.md` files."""
    agents: Sequence[Path]
    servers: Mapping[str, ServerEntry]
    """With `${CLAUDE_PLUGIN_ROOT}` filled in."""
    problems: Sequence[str]


def installed(folder: Path) -> list[Plugin]:
    """The plugins in `plugins/`, by name. It never raises."""
    return []
