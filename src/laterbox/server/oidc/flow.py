"""One sign-in: the authorization code flow, with PKCE.

The server keeps nothing in between. State, nonce and verifier all follow from one secret that the
browser keeps. So any server process can finish, no other browser can, and starting stores nothing.
"""

import base64
import hashlib
import hmac
import secrets
from dataclasses import dataclass
from datetime import timedelta
from urllib.parse import urlencode

from laterbox.errors import Conflict, Unauthorized
from laterbox.inbox import identities
from laterbox.schema.access import SignInLink
from laterbox.schema.oidc import CALLBACK_PATH, OidcReturn, OidcStarted
from laterbox.server.oidc import provider, setup
from laterbox.server.wiring import Parts
from laterbox.settings import Oidc

LIFETIME = timedelta(minutes=10)


@dataclass(frozen=True)
class _Attempt:
    secret: str
    """`END.RANDOM`. With another end it gives another nonce, so the end needs no signature."""
    client: Oidc
    redirect_uri: str

    def derived(self, what: str) -> str:
        about = f"{what}\n{self.client.issuer}\n{self.client.client_id}\n{self.redirect_uri}"
        return hmac.digest(self.secret.encode(), about.encode(), "sha256").hex()


async def start(parts: Parts, origin: str) -> OidcStarted:
    ends = int((parts.db.clock() + LIFETIME).timestamp())
    attempt = _Attempt(f"{ends}.{secrets.token_hex(32)}", _client(parts), origin + CALLBACK_PATH)
    endpoint = (await parts.discovery.of(attempt.client.issuer)).authorization_endpoint
    challenge = hashlib.sha256(attempt.derived("verifier").encode()).digest()
    query = {
        "response_type": "code",
        "scope": "openid email",
        "client_id": attempt.client.client_id,
        "redirect_uri": attempt.redirect_uri,
        "state": attempt.derived("state"),
        "nonce": attempt.derived("nonce"),
        "code_challenge": base64.urlsafe_b64encode(challenge).decode().rstrip("="),
        "code_challenge_method": "S256",
    }
    joint = "&" if "?" in endpoint else "?"
    return OidcStarted(url=endpoint + joint + urlencode(query), secret=attempt.secret)


async def finish(parts: Parts, origin: str, came: OidcReturn, user_agent: str | None) -> SignInLink:
    attempt = _Attempt(came.secret, _client(parts), origin + CALLBACK_PATH)
    if not hmac.compare_digest(came.state.encode(), attempt.derived("state").encode()):
        raise Unauthorized("This sign-in was not started in this browser. Start again.")
    if int(came.secret.partition(".")[0]) < parts.db.clock().timestamp():
        raise Unauthorized("This sign-in took more than ten minutes. Start again.")
    account = await _vouched_for(parts, attempt, came)
    code, ends = await parts.db.write(identities.sign_in, attempt.client, account, user_agent)
    return SignInLink(url=f"{origin}/#code={code}", expires_at=ends)


async def _vouched_for(parts: Parts, attempt: _Attempt, came: OidcReturn) -> identities.Account:
    from laterbox.server.oidc import id_tokens

    client = attempt.client
    at = await parts.discovery.of(client.issuer)
    if came.iss != at.issuer and (came.iss or at.authorization_response_iss_parameter_supported):
        raise Unauthorized("This answer is not from the provider that was asked. Start again.")
    tokens = await provider.redeem(
        at,
        client.client_id,
        await parts.secrets.get(setup.secret_name(client.issuer)),
        code=came.code,
        redirect_uri=attempt.redirect_uri,
        code_verifier=attempt.derived("verifier"),
    )
    keys, nonce, now = await provider.keys(at), attempt.derived("nonce"), parts.db.clock()
    claims = id_tokens.check(tokens.id_token, keys, at.issuer, client.client_id, nonce, now)
    email = claims.verified_email
    # Some providers give the address, or that it is verified, only when they are asked.
    is_silent = claims.email is None or claims.email_verified is None
    if (
        is_silent
        and at.userinfo_endpoint
        and not await parts.db.read(identities.is_linked, client.issuer, claims.sub)
    ):
        more = await provider.user_info(at.userinfo_endpoint, tokens)
        email = more.verified_email if more.sub == claims.sub else None
    return identities.Account(claims.sub, email)


def _client(parts: Parts) -> Oidc:
    if (client := parts.settings.current.oidc) is None:
        raise Conflict("No sign-in provider is set up. An admin can add one in Settings.")
    return client
