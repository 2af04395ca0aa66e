"""Talking to the provider. Nothing that it says is passed on unchecked."""

import asyncio
import base64
import re
import time
from typing import Any, TypeVar
from urllib.parse import quote

import httpx
from pydantic import BaseModel, ValidationError

from laterbox.errors import Conflict, Unauthorized
from laterbox.schema import documents
from laterbox.schema.oidc import is_private_line
from laterbox.tools.web.download import certificates

REPLY_SECONDS = 15
REPLY_BYTES = 1_000_000
_KEPT_SECONDS = 300
_FAILURE_KEPT_SECONDS = 2

Shape = TypeVar("Shape", bound=BaseModel)


class Metadata(BaseModel):
    issuer: str
    authorization_endpoint: str
    token_endpoint: str
    jwks_uri: str
    userinfo_endpoint: str | None = None
    token_endpoint_auth_methods_supported: list[str] = ["client_secret_basic"]
    authorization_response_iss_parameter_supported: bool = False


class Tokens(BaseModel):
    id_token: str
    access_token: str = ""


class Keys(BaseModel):
    keys: list[dict[str, Any]]


class Claims(BaseModel):
    sub: str
    email: Any = None
    email_verified: Any = None

    @property
    def verified_email(self) -> str | None:
        # Some providers send the word.
        verified = self.email_verified is True or self.email_verified == "true"
        return self.email if verified and isinstance(self.email, str) else None


class Discovery:
    """Anyone may start a sign-in, so the provider is not asked each time."""

    def __init__(self) -> None:
        self._asking = asyncio.Lock()
        self._kept: tuple[str, float, Metadata | str] = ("", 0, "")

    async def of(self, issuer: str) -> Metadata:
        async with self._asking:
            if self._kept[0] != issuer or self._kept[1] < time.monotonic():
                try:
                    self._kept = issuer, time.monotonic() + _KEPT_SECONDS, await self.anew(issuer)
                except Conflict as failure:
                    self._kept = issuer, time.monotonic() + _FAILURE_KEPT_SECONDS, failure.message
            if isinstance(found := self._kept[2], str):
                raise Conflict(found, code="provider_failed")
            return found

    async def anew(self, issuer: str) -> Metadata:
        self._kept = "", 0, ""
        url = f"{issuer.rstrip('/')}/.well-known/openid-configuration"
        found = await _fetch(Metadata, url)
        if found.issuer.rstrip("/") != issuer.rstrip("/"):
            raise _failed(url, f"names another issuer, {found.issuer[:200]!a}")
        endpoints = [found.authorization_endpoint, found.token_endpoint, found.jwks_uri]
        for each in filter(None, [*endpoints, found.userinfo_endpoint]):
            if not is_private_line(each) or (issuer.startswith("https") and each[:6] != "https:"):
                raise _failed(url, "names an endpoint that is not an https address")
        return found


async def redeem(at: Metadata, client_id: str, secret: str | None, **form: str) -> Tokens:
    form |= {"grant_type": "authorization_code"}
    headers = {}
    if secret and "client_secret_basic" in at.token_endpoint_auth_methods_supported:
        pair = f"{quote(client_id, safe='')}:{quote(secret, safe='')}"
        headers["Authorization"] = f"Basic {base64.b64encode(pair.encode()).decode()}"
    else:
        form |= {"client_id": client_id} | ({"client_secret": secret} if secret else {})
    return await _fetch(Tokens, at.token_endpoint, headers, form)


async def keys(at: Metadata) -> Keys:
    """Fetched for each sign-in, so a new key works at once and a withdrawn one stops at once."""
    return await _fetch(Keys, at.jwks_uri)


async def user_info(url: str, tokens: Tokens) -> Claims:
    return await _fetch(Claims, url, {"Authorization": f"Bearer {tokens.access_token}"})


async def _fetch(
    shape: type[Shape],
    url: str,
    headers: dict[str, str] | None = None,
    form: dict[str, str] | None = None,
) -> Shape:
    status, body = await _exchange(url, headers or {}, form)
    try:
        said = documents.parse(body)
    except ValueError:
        said = None
    if form and status in (400, 401):
        word = said.get("error") if isinstance(said, dict) else None
        word = word if isinstance(word, str) and re.fullmatch(r"[a-z_]{1,40}", word) else status
        advice = "Start again." if word == "invalid_grant" else "An admin must check the client."
        raise Unauthorized(f"The provider refused this sign-in ({word}). {advice}")
    if status != 200:
        raise _failed(url, f"answered {status}")
    try:
        return shape.model_validate(said)
    except ValidationError:
        raise _failed(url, "did not answer as OpenID Connect says") from None


async def _exchange(
    url: str, headers: dict[str, str], form: dict[str, str] | None
) -> tuple[int, bytes]:
    secure, body = url.startswith("https:"), b""
    # Not compressed, so that the limit on its size holds.
    headers = {"Accept": "application/json", "Accept-Encoding": "identity", **headers}
    verify = await asyncio.to_thread(certificates) if secure else False
    try:
        async with (
            asyncio.timeout(REPLY_SECONDS),
            httpx.AsyncClient(verify=verify, trust_env=secure, timeout=None) as http,
            http.stream("POST" if form else "GET", url, headers=headers, data=form) as reply,
        ):
            async for chunk in reply.aiter_raw():
                if len(body := body + chunk) > REPLY_BYTES:
                    raise _failed(url, f"answered with over {REPLY_BYTES:,} bytes")
            return reply.status_code, body
    except TimeoutError:
        raise _failed(url, f"did not answer within {REPLY_SECONDS} seconds") from None
    except httpx.ConnectError as error:
        raise _failed(url, f"cannot be reached ({error})") from None
    except (httpx.HTTPError, httpx.InvalidURL, ValueError) as error:
        raise _failed(url, f"cannot be reached ({type(error).__name__})") from None


def _failed(url: str, what: str) -> Conflict:
    return Conflict(
        f"The sign-in provider at {url} {what}. Try again, or have an admin check its issuer.",
        code="provider_failed",
    )
