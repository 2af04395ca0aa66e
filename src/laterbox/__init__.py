"""Laterbox: a self-hosted inbox for AI agents that work in the background."""

__version__ = "0.1.0"
