"""Fetching an address, from a machine that the guard has passed and within limits."""

import asyncio
import socket
import ssl
import zlib
from collections.abc import Awaitable, Callable, Sequence
from contextlib import aclosing
from dataclasses import dataclass
from functools import cache
from ipaddress import ip_address
from urllib.parse import urljoin

import httpx

from laterbox import __version__
from laterbox.inbox import lines
from laterbox.tools.web import addresses, guard
from laterbox.tools.web.addresses import WebFailure
from laterbox.tools.web.guard import Ip

BODY_BYTES = 20_000_000
SECONDS = 45
CONNECT_SECONDS = 10
REDIRECTS = 10
AT_ONCE = 8

HEADERS = {
    "User-Agent": f"Mozilla/5.0 (compatible; Laterbox/{__version__})",
    "Accept-Encoding": "gzip",
}
_ACCEPT = "text/markdown, text/html;q=0.9, */*;q=0.8"


@dataclass(frozen=True)
class Download:
    url: httpx.URL
    """After redirects."""
    media_type: str
    charset: str | None
    data: bytes


@cache
def certificates() -> ssl.SSLContext:
    """Loading them takes a while, so call this off the event loop."""
    return httpx.create_ssl_context()


async def _look_up(host: str) -> list[Ip]:
    found = await asyncio.get_running_loop().getaddrinfo(host, None, type=socket.SOCK_STREAM)
    return list(dict.fromkeys(ip_address(each[4][0]) for each in found))


def _direct() -> httpx.AsyncBaseTransport:
    return httpx.AsyncHTTPTransport(verify=certificates())


class Downloader:
    """It uses a bare transport, which knows nothing of proxies, cookies or `.netrc`."""

    def __init__(
        self,
        look_up: Callable[[str], Awaitable[list[Ip]]] = _look_up,
        transport: Callable[[], httpx.AsyncBaseTransport] = _direct,
    ) -> None:
        self._look_up = look_up
        self._transport = transport
        self._slots = asyncio.Semaphore(AT_ONCE)

    async def get(self, url: httpx.URL, private_hosts: Sequence[str]) -> Download:
        try:
            async with self._slots, asyncio.timeout(SECONDS):
                for _ in range(REDIRECTS + 1):
                    answer = await self._hop(url, private_hosts)
                    if isinstance(answer, Download):
                        return answer
                    url = answer
        except TimeoutError:
            raise WebFailure(f"{url.host} did not finish within {SECONDS} seconds.") from None
        except (httpx.HTTPError, OSError) as error:
            raise unreachable(url.host, error) from error
        raise WebFailure(f"It redirects more than {REDIRECTS} times.")

    async def _hop(self, url: httpx.URL, private_hosts: Sequence[str]) -> Download | httpx.URL:
        machines = guard.literal(url) or await self._look_up(url.raw_host.decode())
        machines = guard.permitted(url, machines, private_hosts)
        # A transport for each hop: a pooled connection was verified for another host's name.
        async with (
            await asyncio.to_thread(self._transport) as transport,
            aclosing(await _send(transport, url, machines)) as response,
        ):
            if response.has_redirect_location:
                return _redirected(url, response.headers["Location"])
            if not response.is_success:
                raise WebFailure(f"{url.host} answered {status(response)}.")
            media_type = response.headers.get("Content-Type", "").partition(";")[0]
            data = await body(response, BODY_BYTES)
            return Download(url, media_type.strip().lower(), response.charset_encoding, data)


async def body(response: httpx.Response, limit: int) -> bytes:
    """Unpacked here and not by httpx, which would unpack a whole chunk however large it gets."""
    packing = response.headers.get("Content-Encoding", "").strip().lower()
    packed = packing in ("gzip", "x-gzip", "deflate")
    if not packed and packing not in ("", "identity", "none", "utf-8"):
        raise WebFailure("The reply is compressed in a way that Laterbox did not ask for.")
    data = bytearray()
    async for chunk in response.aiter_raw():
        data += chunk
        if len(data) > limit:
            break
    whole = bytes(data)
    if packed and 0 < len(whole) <= limit:
        whole = await asyncio.to_thread(_unpacked, whole, limit + 1)
    if len(whole) > limit:
        raise WebFailure(f"The reply is larger than the limit of {limit // 10**6} MB.")
    return whole


def status(response: httpx.Response) -> str:
    return f"{response.status_code} {httpx.codes.get_reason_phrase(response.status_code)}".strip()


def unreachable(who: str, error: Exception) -> WebFailure:
    if isinstance(error, socket.gaierror):
        return WebFailure(f"The name {who} cannot be found.")
    cause = lines.one_line(str(error), 200).rstrip(".") or "no answer"
    return WebFailure(f"The connection to {who} failed ({cause}).")


async def _send(
    transport: httpx.AsyncBaseTransport, url: httpx.URL, machines: Sequence[Ip]
) -> httpx.Response:
    """To the very number that was checked, so that a second look-up cannot lead elsewhere."""
    # IPv4 first: many networks hand out an IPv6 route that goes nowhere.
    first, *others = sorted(machines, key=lambda ip: ip.version)
    request = httpx.Request(
        "GET",
        url.copy_with(host=str(first)),
        headers={**HEADERS, "Accept": _ACCEPT, "Host": url.netloc.decode()},
        extensions={
            "sni_hostname": url.raw_host.decode().removesuffix("."),
            "timeout": {"connect": CONNECT_SECONDS},
        },
    )
    try:
        return await transport.handle_async_request(request)
    except (httpx.ConnectError, httpx.ConnectTimeout):
        if not others:
            raise
    return await _send(transport, url, others)


def _redirected(url: httpx.URL, location: str) -> httpx.URL:
    try:
        return addresses.parse(urljoin(str(url), location))
    except (WebFailure, ValueError) as error:
        raise WebFailure(f"{url.host} redirects to what cannot be read. {error}") from error


def _unpacked(data: bytes, most: int) -> bytes:
    # With a gzip or a zlib header, or else without one: servers mean all three by these names.
    for bits in (32 + zlib.MAX_WBITS, -zlib.MAX_WBITS):
        unpacker = zlib.decompressobj(bits)
        try:
            whole = unpacker.decompress(data, most)
        except zlib.error:
            continue
        if unpacker.eof or len(whole) == most:
            return whole
    raise WebFailure("The reply is damaged: it cannot be unpacked.")
