"""Comparing an argument with a rule's value."""

import re
from contextlib import suppress
from enum import Enum

import httpx
from pydantic import JsonValue

Wanted = str | bool | int | float

_DETOUR = re.compile(r"(?:^|[/\\])\.\.?(?:$|[/\\])|(?<!:)//")
_ONE_ADDRESS = re.compile(r"[^\s,;<>@]*@[^\s,;<>@]*")
_SITE = re.compile(r"(?:https?|https?\*|\*)://[^/?#\\]*")


class Fit(Enum):
    YES = "yes"
    NO = "no"
    UNSURE = "unsure"
    """The value is missing, of another type, or could mean something that it does not spell."""


def matches(pattern: str, text: str) -> bool:
    """`*` stands for any run of characters and nothing else is special. Linear in the text."""
    first, *rest = pattern.split("*")
    if not rest:
        return text == first
    *middle, last = rest
    start, end = len(first), len(text) - len(last)
    if start > end or not text.startswith(first) or not text.endswith(last):
        return False
    for part in middle:
        start = text.find(part, start, end)
        if start < 0:
            return False
        start += len(part)
    return True


def fit(wanted: Wanted, value: JsonValue) -> Fit:
    if _kind(wanted) != _kind(value):
        return Fit.UNSURE
    if wanted == value or wanted == "*":
        return Fit.YES
    if not (isinstance(wanted, str) and isinstance(value, str)):
        return Fit.NO
    if "/" in wanted and _DETOUR.search(value):
        return Fit.UNSURE
    if _ONE_ADDRESS.fullmatch(wanted) and not _ONE_ADDRESS.fullmatch(value):
        return Fit.UNSURE
    if site := _SITE.match(wanted):
        return _fit_on_the_web(wanted, site[0], value)
    if matches(wanted, value):
        return Fit.YES
    # A path from another starting point may be the same file.
    same_start = "/" not in wanted or _start(wanted) == _start(value)
    return Fit.NO if same_start else Fit.UNSURE


def _fit_on_the_web(wanted: str, site: str, value: str) -> Fit:
    if not matches(wanted, value):
        return Fit.UNSURE if matches(wanted, _as_sent(value)) else Fit.NO
    # A `*` in the site's name could otherwise be met by another site's path.
    named = _SITE.match(value)
    on_site = wanted == site or (named and "@" not in named[0] and matches(site, named[0]))
    return Fit.YES if on_site else Fit.UNSURE


def _as_sent(address: str) -> str:
    address = address.strip()
    with suppress(httpx.InvalidURL, ValueError):
        url = httpx.URL(address if re.match(r"\w+://", address) else f"https://{address}")
        host = url.raw_host.decode().lower().removesuffix(".")
        return str(url.copy_with(host=host, raw_path=url.raw_path, userinfo=b"", fragment=None))
    return address


def _start(path: str) -> str:
    path = path.removeprefix("*")
    return path[0] if path.startswith(("/", "~")) else ""


def _kind(value: object) -> type:
    return float if type(value) is int else type(value)
