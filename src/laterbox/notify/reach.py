"""Where a channel may send. Only an admin's may reach the server's machine or its network.

A name can resolve differently a moment after it was checked, so any host that an admin has not
allowed must also speak TLS, whose certificate a private machine does not have.
"""

import re
import socket
from collections.abc import Sequence
from ipaddress import ip_address
from urllib.parse import unquote

import httpx

from laterbox.errors import Forbidden
from laterbox.notify import services
from laterbox.tools.web import guard
from laterbox.tools.web.addresses import WebFailure

# Apprise has many more, some of which run programs or write on this machine.
_WITH_OWN_HOST = ("slack", "discord", "tgram", "pover", "pbul", "gchat")
_WITH_ANY_HOST = ("ntfy", "gotify", "mmost", "json", "mailto")
# Others name a file to read or a second host, or turn the check of certificates off.
_OPTIONS = (
    "mode",
    "priority",
    "tags",
    "token",
    "auth",
    "channel",
    "to",
    "from",
    "user",
    "pass",
    "name",
    "smtp",
)


def check_service(url: str, private_hosts: Sequence[str]) -> None:
    scheme, host, port = services.target(url)
    if scheme not in _WITH_OWN_HOST and scheme.removesuffix("s") not in _WITH_ANY_HOST:
        known = ", ".join([*_WITH_OWN_HOST, *(f"{each}s" for each in _WITH_ANY_HOST)])
        raise Forbidden(f"Only an admin's channel may use {scheme}://. Use one of: {known}.")
    for option in filter(None, re.split(r"[?&;]", url.partition("?")[2])):
        if unquote(option.partition("=")[0]).lower() not in _OPTIONS:
            raise Forbidden(
                f"Only an admin's channel may have other options than: {', '.join(_OPTIONS)}."
            )
    if scheme not in _WITH_OWN_HOST and host is not None:
        secure = scheme.endswith("s")
        address = f"{'https' if secure else 'http'}://{host}{f':{port}' if port else ''}"
        check_address(address, private_hosts)


def check_address(address: str, private_hosts: Sequence[str]) -> None:
    try:
        url = httpx.URL(address)
        host = url.raw_host.decode()
        # Libraries disagree on where an odd host ends.
        if not re.fullmatch(r"[\w.:-]+", host, re.ASCII) or "\\" in address:
            raise Forbidden("That address has no plain host name.")
        machines = guard.literal(url) or _look_up(host)
    except (httpx.InvalidURL, ValueError, OSError):
        raise Forbidden("Its host cannot be found, so nobody can tell if it is public.") from None
    try:
        passed = guard.permitted(url, machines, private_hosts)
    except WebFailure:
        passed = []
    if passed != machines:
        raise Forbidden(
            f"{host} is a private address, which only an admin's channel may reach. An admin "
            f"can allow it for all with `laterbox web allow {url.netloc.decode()}`."
        )
    if url.scheme != "https" and any(map(guard.is_public, machines)):
        raise Forbidden(f"Reach {host} over TLS: ntfys://, and not ntfy://, for example.")


def _look_up(host: str) -> list[guard.Ip]:
    found = socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)
    return [ip_address(each[4][0]) for each in found]
