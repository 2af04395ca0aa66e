"""Where the server listens."""

import errno
import ipaddress
import socket
from collections.abc import Mapping, Sequence
from urllib.parse import urlsplit

from laterbox.errors import Conflict, Invalid

TOKEN_CHARS = 32


def allowed_origins(env: Mapping[str, str]) -> list[str]:
    listed = env.get("LATERBOX_ALLOWED_ORIGINS", "").lower().split(",")
    origins = [each.strip().rstrip("/") for each in listed if each.strip()]
    for origin in origins:
        parts = urlsplit(origin)
        if (
            parts.scheme not in ("http", "https")
            or not parts.hostname
            or parts.path
            or "*" in origin
        ):
            raise Invalid(
                f'LATERBOX_ALLOWED_ORIGINS: "{origin}" is not an origin. '
                "Write each like https://inbox.example.com."
            )
    return origins


def check_exposure(host: str, env: Mapping[str, str]) -> None:
    try:
        loopback = ipaddress.ip_address(host).is_loopback
    except ValueError:
        loopback = host == "localhost"
    if not loopback and not (
        len(env.get("LATERBOX_TOKEN", "")) >= TOKEN_CHARS and allowed_origins(env)
    ):
        raise Invalid(
            f"Listening on {host} would let other machines in. That needs a LATERBOX_TOKEN of "
            f"{TOKEN_CHARS} characters or more, and LATERBOX_ALLOWED_ORIGINS."
        )


def bind(host: str, ports: Sequence[int]) -> socket.socket:
    """Listen on the first of these ports that is free."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for port in ports:
        try:
            return socket.create_server((host, port), family=family, backlog=1024)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise Invalid(f"Cannot listen on {host}, port {port}: {error}.") from error
    raise Conflict(
        f"Port {ports[-1]} is already in use on {host}. "
        "Stop what is using it, or choose another with --port (0 takes a free one)."
    )


def url_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
