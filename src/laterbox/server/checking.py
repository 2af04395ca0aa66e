"""The way from `laterbox check` to the server's own reading of files."""

from laterbox.catalog.checking import check

__all__ = ["check"]
