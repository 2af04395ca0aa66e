"""Signing in to a remote server, and keeping its tokens. This module loads the SDK."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from urllib.parse import urlsplit

from mcp.client import oauth
from mcp.client.auth.extensions.client_credentials import SignedJWTParameters

from laterbox.catalog.mcp_config import Launch, OAuth
from laterbox.errors import Conflict, Invalid
from laterbox.store.secrets import Secrets
from laterbox.tools.mcp import failures
from laterbox.tools.mcp.addresses import is_web_address

# Each person has a store of their own. Only `state` ties a callback to one: there are no cookies.
_USER = _SESSION = "laterbox"


class TokenStore:
    """Tokens are secrets. A sign-in that is under way is short-lived, and stays in memory."""

    def __init__(self, secrets: Secrets, prefix: str) -> None:
        self._secrets = secrets
        self._prefix = prefix
        self._passing = oauth.InMemoryOAuthStore()

    async def get(self, key: oauth.StoreKey, /) -> str | None:
        if key.kind != "tokens":
            return await self._passing.get(key)
        # Tokens that can no longer be decrypted are replaced by signing in again.
        with suppress(Conflict):
            return await self._secrets.get(self._name(key))
        return None

    async def compare_and_set(
        self, key: oauth.StoreKey, expected: str | None, value: str | None, ttl: int | None, /
    ) -> bool:
        if key.kind != "tokens":
            return await self._passing.compare_and_set(key, expected, value, ttl)
        return await self._secrets.swap(self._name(key), expected, value)

    def _name(self, key: oauth.StoreKey) -> str:
        """The key is a digest of the server's URL, so its tokens can go to no other."""
        return self._prefix + str(key).rpartition("/")[2]


class Account:
    """One person's sign-in to one server at one address."""

    def __init__(self, launch: Launch, secrets: Secrets, prefix: str) -> None:
        self.launch = launch
        self._given = launch.oauth
        self._url = (launch.url or "").strip()
        self._store = TokenStore(secrets, prefix)
        self._granted: oauth.ServerSettings | None = None
        self.by_person = self._given.grant == "authorization_code"
        try:
            self._app = oauth.OAuthApp(
                "Laterbox",
                store=self._store,
                client_metadata_url=self._given.client_metadata_url,
                server_settings=self._settings,
                steps=_Steps(self._given),
            )
        except ValueError as error:
            raise Invalid("Its clientMetadataUrl must be an https address with a path.") from error
        self.auth = self._app.auth(self._url, user_id=_USER)

    @staticmethod
    def suits(launch: Launch) -> bool:
        """A server that is given a credential of its own is not signed in to."""
        url = (launch.url or "").strip()
        given = {name.lower(): value.strip() for name, value in launch.headers.items()}
        has_key = given.get("authorization", "").lower() not in ("", "bearer")
        reachable = launch.transport != "stdio" and is_web_address(url)
        return reachable and not has_key and not urlsplit(url).username

    @property
    def has_fixed_callback(self) -> bool:
        given = self._given
        return bool(given.client_id or given.callback_port or given.client_metadata_url)

    async def is_signed_in(self) -> bool:
        with suppress(oauth.OAuthError):
            return (await self.auth.status()).state == "authorized"
        return False

    async def start(
        self, callback: str, challenge: oauth.Challenge | None, scopes: Sequence[str]
    ) -> tuple[str, str]:
        """The address that the person is to open, and the `state` that its callback will carry."""
        with _in_words():
            request = await self.auth.start_authorization(
                challenge if challenge and challenge.server_url == self._url else None,
                session_id=_SESSION,
                additional_scopes=scopes,
                redirect_uri=callback,
            )
        if not is_web_address(request.url):
            raise Conflict("Its sign-in page is not at an http or https address.")
        return request.url, request.state

    async def finish(self, callback_url: str) -> None:
        with _in_words():
            await self._app.finish_authorization(callback_url, user_id=_USER, session_id=_SESSION)

    async def sign_out(self) -> None:
        with _in_words():
            await self.auth.delete_tokens()

    async def _settings(self, _: oauth.AuthContext) -> oauth.ServerSettings:
        given = self._given
        if self.by_person:
            return oauth.ServerSettings(
                scopes=given.scopes, allow_fixed_redirect_uri=self.has_fixed_callback
            )
        if self._granted is None:
            plain = oauth.OAuthApp("Laterbox", store=oauth.InMemoryOAuthStore())
            found = await plain.auth(self._url, user_id=_USER).discover()
            self._granted = oauth.ServerSettings(
                client=_client(given, found),
                grant=oauth.client_credentials,
                scopes=found.scopes if given.scopes is None else given.scopes,
            )
        return self._granted


class _Steps(oauth.OAuthSteps):
    def __init__(self, given: OAuth) -> None:
        self._given = given

    async def discover(self, ctx: oauth.StepContext, /) -> oauth.Discovery:
        """A server that is its own issuer, as of 2025-03-26, may call that by a longer path."""
        try:
            return await super().discover(ctx)
        except oauth.OAuthError as error:
            if error.reason != "issuer_mismatch":
                raise
            lenient = replace(ctx.settings, skip_issuer_metadata_validation=True)
            found = await super().discover(replace(ctx, settings=lenient))
            server = found.authorization_server
            urls = (server.issuer, server.authorization_endpoint or "", server.token_endpoint)
            if {urlsplit(url)[:2] for url in urls} != {urlsplit(ctx.server_url)[:2]}:
                raise
            return found

    async def get_client(
        self, ctx: oauth.StepContext, discovery: oauth.Discovery, scopes: Sequence[str], /
    ) -> oauth.RegisteredClient:
        """An entry names its client but not who issued it, which is known only now."""
        if self._given.client_id:
            return _client(self._given, discovery)
        return await super().get_client(ctx, discovery, scopes)


def _client(given: OAuth, found: oauth.Discovery) -> oauth.RegisteredClient:
    server, client_id = found.authorization_server, given.client_id or ""
    offered = server.token_endpoint_auth_methods_supported
    method = next((m for m in ("client_secret_basic", "client_secret_post") if m in offered), None)
    signer = None
    if given.private_key and given.grant == "client_credentials":
        signer = SignedJWTParameters(
            issuer=client_id,
            subject=client_id,
            signing_key=given.private_key,
            signing_algorithm=given.signing_algorithm,
        ).create_assertion_provider()
    return oauth.RegisteredClient(
        issuer=server.issuer,
        client_id=client_id,
        client_secret=given.client_secret or None,
        assertion_provider=signer,
        token_endpoint_auth_method=method if given.client_secret else None,
    )


@contextmanager
def _in_words() -> Iterator[None]:
    try:
        yield
    except oauth.OAuthError as error:
        raise Conflict(failures.of_sign_in(error).message, code="sign_in_failed") from error
