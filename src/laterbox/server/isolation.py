"""The headers under which a prototype runs: no origin, and no network beyond its own files."""

import re
from collections.abc import Collection

METHODS = ("GET", "OPTIONS")

_NAMED = re.compile(r"https?://[\w.-]+(:\d+)?", re.ASCII)
_NUMBERED = re.compile(r"https?://\[[\da-f:.]+\](:\d+)?")
_SHARED = {
    # To a page without an origin, its own files are foreign. The address is the credential.
    "Access-Control-Allow-Origin": "*",
    "Access-Control-Allow-Headers": "*",
    "Cross-Origin-Resource-Policy": "cross-origin",
    # It holds where Content-Security-Policy does not: WebRTC, preconnecting and DNS prefetching.
    "Connection-Allowlist": "(response-origin); webrtc=block",
}

INERT = _SHARED | {
    "Content-Security-Policy": (
        "sandbox; default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'self'"
    )
}
"""For all but pages. An SVG file is a document too, if a frame goes to it."""


def sources(origins: Collection[str], folder: str) -> str:
    """A folder of this server, as a policy names it."""
    found = [origin + folder for origin in origins if _NAMED.fullmatch(origin)]
    # A policy cannot name an IPv6 address, and so cannot name a folder at one.
    if any(_NUMBERED.fullmatch(origin) for origin in origins):
        found.append("'self'")
    return " ".join(found) or "'none'"


def of_page(origins: Collection[str], folder: str) -> dict[str, str]:
    own = sources(origins, folder)
    policy = (
        "sandbox allow-scripts allow-forms",
        f"default-src {own} data: blob: 'unsafe-inline' 'unsafe-eval'",
        "worker-src data: blob:",
        "frame-src 'none'",
        "object-src 'none'",
        f"base-uri {own}",
        f"form-action {own}",
        "frame-ancestors 'self'",
    )
    return _SHARED | {"Content-Security-Policy": "; ".join(policy)}
