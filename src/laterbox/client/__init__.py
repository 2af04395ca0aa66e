"""The Python client. It speaks HTTP, and loads no database or model library."""

from laterbox.client.api import Client

__all__ = ["Client"]
