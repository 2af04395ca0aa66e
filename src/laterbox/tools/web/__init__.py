"""The built-in tools that reach the web."""

from laterbox.tools.web.tools import WebTools

__all__ = ["WebTools"]
