"""Signing in through an OpenID Connect provider."""

import re
from contextlib import suppress
from datetime import datetime
from typing import Annotated, Literal, Self
from urllib.parse import urlsplit

from pydantic import AfterValidator, Field, model_validator

from laterbox.schema.base import Reply, Request
from laterbox.schema.people import Name

CALLBACK_PATH = "/sign-in/callback"
DEFAULT_LABEL = "single sign-on"
DEFAULT_HOURS = 12


def is_private_line(url: str) -> bool:
    """Nobody between here and there can read or change what is sent to it."""
    with suppress(ValueError):
        parts = urlsplit(url)
        here = parts.scheme == "http" and parts.hostname in ("localhost", "127.0.0.1", "::1")
        plain = re.fullmatch(r"[!-~]+", url) and "\\" not in url and "@" not in parts.netloc
        if plain and parts.hostname and parts.port != 0 and not parts.fragment:
            return here or parts.scheme == "https"
    return False


def _issuer(url: str) -> str:
    url = url.strip()
    if not is_private_line(url) or "?" in url:
        raise ValueError("is not an https address; write it like https://accounts.example.com")
    return url


def _domain(written: str) -> str:
    domain = written.strip().lower().removeprefix("@")
    if not re.fullmatch(r"[a-z0-9-]+(\.[a-z0-9-]+)+", domain):
        raise ValueError("is not a domain; write it like example.com")
    return domain


Issuer = Annotated[str, Field(max_length=500), AfterValidator(_issuer)]
ClientId = Annotated[str, Field(min_length=1, max_length=500, pattern=r"^[ -~]+$")]
Domains = Annotated[
    list[Annotated[str, Field(max_length=253), AfterValidator(_domain)]], Field(max_length=50)
]
NewcomerRole = Literal["member", "viewer", "auditor"]
Hours = Annotated[int, Field(ge=1, le=720)]


def check_newcomers(domains: list[str], role: NewcomerRole | None) -> None:
    if bool(domains) != bool(role):
        raise ValueError("needs both domains and newcomer_role to let newcomers in, or neither")


class NewOidc(Request):
    issuer: Issuer
    client_id: ClientId
    client_secret: Annotated[str, Field(max_length=2000, pattern=r"^[ -~]*$")] | None = None
    """Null keeps the one that is stored for this issuer. Empty: the client has none."""
    label: Name = DEFAULT_LABEL
    """The button says "Sign in with" this."""
    domains: Domains = Field(default_factory=list)
    """Anyone with a verified address at one of these is added, with `newcomer_role`."""
    newcomer_role: NewcomerRole | None = None
    hours: Hours = DEFAULT_HOURS
    """How long a sign-in lasts."""

    @model_validator(mode="after")
    def _admits_clearly(self) -> Self:
        check_newcomers(self.domains, self.newcomer_role)
        return self


class OidcProvider(Reply):
    issuer: str
    client_id: str
    has_secret: bool
    label: str
    domains: list[str]
    newcomer_role: NewcomerRole | None
    hours: int


class LinkedAccount(Reply):
    person_id: str
    name: str
    subject: str
    last_used_at: datetime


class OidcSetup(Reply):
    provider: OidcProvider | None
    redirect_uri: str
    """What to register with the provider."""
    accounts: list[LinkedAccount]


class OidcOffer(Reply):
    label: str | None
    """Null: no provider is set up."""


class OidcStarted(Reply):
    url: str
    """Where to send the browser."""
    secret: str
    """For that browser to keep to itself, and to finish with."""


class OidcReturn(Request):
    """What the browser kept, and what the provider sent it back with."""

    secret: Annotated[str, Field(pattern=r"^[0-9]{1,12}\.[0-9a-f]{64}$")]
    state: Annotated[str, Field(max_length=200)]
    code: Annotated[str, Field(min_length=1, max_length=8000)]
    iss: Annotated[str, Field(max_length=500)] | None = None
