"""Which addresses may be connected to, or offered to the person as a link."""

import re
from urllib.parse import urlsplit


def is_web_address(url: str) -> bool:
    """Browsers read a backslash, a space or a control otherwise than Python does."""
    try:
        parts = urlsplit(url)
        has_host = bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False
    return has_host and re.fullmatch(r"(?i:https?)://[^\\\s\x00-\x1f]+", url) is not None
