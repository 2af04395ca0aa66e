"""One way to hash a JSON value, whatever the order of its keys."""

from laterbox.chain.hashing import digest

__all__ = ["digest"]
