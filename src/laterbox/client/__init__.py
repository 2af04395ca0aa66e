"""The Python client. It speaks HTTP, and loads no database or model library."""

from laterbox.client.api import Client
from laterbox.client.asking import Agent

__all__ = ["Agent", "Client"]
