"""Which machines may be read: those on the public internet, and those that the person allowed."""

import shlex
import socket
from collections.abc import Sequence
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

import httpx

from laterbox.schema.web import split_host
from laterbox.tools.web.addresses import WebFailure

Ip = IPv4Address | IPv6Address

_UNICAST = ip_network("2000::/3")
_NAT64 = ip_network("64:ff9b::/96")
# What some versions of Python take for global, and Azure's own host, which has a public number.
_NOT_PUBLIC = [
    ip_network(each)
    for each in (
        "192.0.0.0/24",
        "192.88.99.0/24",
        "168.63.129.16/32",
        "2001::/23",
        "2002::/16",
        "3fff::/20",
    )
]


def literal(url: httpx.URL) -> list[Ip]:
    """The machines that the host means without a look-up. Empty for an ordinary name."""
    host = _host(url)
    if host == "localhost" or host.endswith(".localhost"):
        return [IPv4Address("127.0.0.1"), IPv6Address("::1")]
    with suppress(ValueError):
        return [ip_address(host)]
    # 2130706433, 0x7f.1 and 127.1 are all 127.0.0.1 to the system.
    with suppress(OSError, ValueError):
        return [IPv4Address(socket.inet_aton(host))]
    return []


def permitted(url: httpx.URL, machines: Sequence[Ip], private_hosts: Sequence[str]) -> list[Ip]:
    """Those of the host's machines that may be connected to. With none, it is refused."""
    host, port = _host(url), url.port or (443 if url.scheme == "https" else 80)
    allowed = [name for name, only in map(split_host, private_hosts) if only in (None, port)]
    if any(host == name or (name[0] == "*" and host.endswith(name[1:])) for name in allowed):
        return list(machines)
    if kept := [ip for ip in machines if is_public(ip) or any(_holds(n, ip) for n in allowed)]:
        return kept
    raise WebFailure(
        f"{host} is a private address, which is not read unless the person allows it on the page "
        f"The web, or with `laterbox web allow {shlex.quote(url.netloc.decode())}`."
    )


def is_public(ip: Ip) -> bool:
    ip = _unwrapped(ip)
    if ip.is_multicast or (ip.version == 6 and ip not in _UNICAST):
        return False
    return ip.is_global and not any(ip in network for network in _NOT_PUBLIC)


def _unwrapped(ip: Ip) -> Ip:
    """An IPv4 machine can be written as an IPv6 one."""
    if isinstance(ip, IPv6Address) and (ip.ipv4_mapped or ip in _NAT64):
        return IPv4Address(ip.packed[-4:])
    return ip


def _holds(network: str, ip: Ip) -> bool:
    try:
        return _unwrapped(ip) in ip_network(network)
    except ValueError:
        return False


def _host(url: httpx.URL) -> str:
    return url.raw_host.decode().lower().removesuffix(".")
