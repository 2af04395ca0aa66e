"""Comparing a web address with a pattern, piece by piece."""

import posixpath
import re
from urllib.parse import unquote

from laterbox.oversight.matching import hosts
from laterbox.oversight.matching.patterns import TEXT_CHARS, Fit, doubt_if, matches, resembles

PATTERN = re.compile(r"[\w+*-]++://\S*+")

_PIECES = re.compile(r"(?:([\w+*-]++)://)?+(?:([^/?#]*)@)?([^/?#]*+)([^?#]*+)(.*)", re.DOTALL)
_ODD = re.compile(r"[\s\\]|[,;|][\w+-]*+:?//")
_DETOUR = re.compile(r"/\.\.?(?:$|[/;\0-\x20])|//|\\|%[0-9a-fA-F]{2}")


def fit(pattern: str, url: str) -> Fit:
    if len(url) > TEXT_CHARS or not url.isprintable() or _ODD.search(url):
        return Fit.UNSURE
    wanted_scheme, wanted_user, wanted_host, wanted_path, wanted_tail = _pieces(pattern)
    scheme, user, host, path, tail = _pieces(url)
    if wanted_host.endswith("*") and not wanted_path + wanted_tail:
        wanted_path = "*"
    at_host = Fit.YES if host == wanted_host else hosts.fit(wanted_host, host)
    if at_host is Fit.NO:
        return doubt_if(matches(pattern, url) or _is_lenient(scheme, host, path))
    if wanted_path.endswith("*") and not wanted_tail:
        wanted_tail = "*"
    if (
        at_host is Fit.YES
        and matches(wanted_scheme.lower(), scheme.lower())
        and user == wanted_user
        and matches(wanted_path, path)
        and matches(wanted_tail, tail)
        and (wanted_path in ("*", "/*") or not _DETOUR.search(unquote(path)))
    ):
        return Fit.YES
    # Where a server might take it.
    meant = posixpath.normpath("/" + unquote(unquote(path)).replace("\\", "/").lstrip("/"))
    near = any(resembles(wanted_path or "/", each) for each in (path, meant, f"{meant}/"))
    return doubt_if(near or ";" in path or matches(pattern, url) or _is_lenient(scheme, host, path))


def _pieces(url: str) -> tuple[str, ...]:
    found = _PIECES.fullmatch(url)
    return found.groups("") if found else ("",) * 5


def _is_lenient(scheme: str, host: str, path: str) -> bool:
    """Browsers find a host in `https:/a.test` and `https:///a.test` too."""
    return host.endswith(":") or (not host and scheme != "file" and bool(path))
