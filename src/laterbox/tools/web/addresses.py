"""Web addresses: their one spelling, and finding them in what people write."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

import httpx

ADDRESS_CHARS = 8000
PER_TEXT = 1000
CHARS_PER_TEXT = 50_000
PUNCTUATION = ".,;:!?'*_~)]}"

# Up to a space, a quote, the middle of a Markdown link, or the next address of a list.
_REST = r"(?:(?!\]\(|[,;]https?://)[^\s<>\"`|\u2018-\u201f«»…—\u3000-\u303f\uff01-\uff1f])"
_WRITTEN = re.compile(
    rf"https?://{_REST}+"
    r"|(?<![a-z0-9@./:-])(?:[a-z0-9-]{1,63}\.){1,8}[a-z]{2,24}(?![a-z0-9@-])"
    rf"(?:[:/?](?=\S){_REST}*)?",
    re.IGNORECASE,
)


class WebFailure(Exception):
    """Why a page or a search cannot be had, in words for the model and the person."""


def parse(address: str) -> httpx.URL:
    """Exactly what would be sent, so that two addresses that compare equal carry the same."""
    address = address.strip()
    if len(address) > ADDRESS_CHARS:
        raise WebFailure(f"An address may have {ADDRESS_CHARS:,} characters.")
    if not re.match(r"[a-z][a-z0-9+.-]*:(?!\d+(?:/|$))", address, re.IGNORECASE):
        address = f"https://{address}"
    try:
        url = httpx.URL(address)
        if url.scheme not in ("http", "https") or not url.host:
            raise WebFailure("Only addresses that start with http:// or https:// can be read.")
        if url.userinfo:
            raise WebFailure("An address with a user name or a password in it is not read.")
        if url.port is not None and not 0 < url.port < 65_536:
            raise WebFailure(f"That is not a valid address: there is no port {url.port}.")
        # As the resolver will: it raises no OSError for an empty or overlong part of a name.
        url.raw_host.decode().encode("idna")
        return url.copy_with(raw_path=url.raw_path, fragment=None)
    except (httpx.InvalidURL, ValueError) as error:
        raise WebFailure(f"That is not a valid address ({str(error)[:200]}).") from error


def within(text: str) -> set[str]:
    """Every address that the text may mean. Nobody can tell if a last dot belongs to one."""
    meant, room = set(), CHARS_PER_TEXT
    for found in islice(_WRITTEN.finditer(text), PER_TEXT):
        # Parsing them is slow, and holds up every other write.
        if (room := room - len(found[0])) < 0:
            break
        has_scheme = found[0].lower().startswith(("http://", "https://"))
        for scheme in [""] if has_scheme else ["http://", "https://"]:
            for ending in _endings(found[0]):
                with suppress(WebFailure):
                    meant.add(str(parse(scheme + ending)))
    return meant


def _endings(written: str) -> Iterator[str]:
    depth = 0
    for bracket in re.finditer(r"[()]", written):
        depth += 1 if bracket[0] == "(" else -1
        if depth < 0:
            written = written[: bracket.end()]
            break
    marks = len(written) - len(written.rstrip(PUNCTUATION))
    for cut in {*range(min(marks, 4)), marks}:
        yield written[: len(written) - cut]
