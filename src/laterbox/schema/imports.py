"""Bringing over another program's set-up."""

from typing import Literal

from laterbox.schema.base import Reply, Request
from laterbox.schema.plugins import SourceText

ImportKind = Literal["skill", "agent", "plugin", "server", "memory", "secret"]
ImportState = Literal["new", "imported", "present", "clash", "left_out"]


class ImportSource(Reply):
    program: str
    path: str


class ImportItem(Reply):
    kind: ImportKind
    name: str
    state: ImportState
    """`present`: the same is here already. `clash`: another has its name, and stays."""
    notes: list[str]


class ImportPlan(ImportSource):
    items: list[ImportItem]
    problems: list[str]
    digest: str


class PreviewImport(Request):
    source: SourceText
    """A folder on the server."""


class ConfirmImport(PreviewImport):
    digest: str
