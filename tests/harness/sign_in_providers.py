"""OpenID Connect providers: an independent one, and one of our own that can be made to lie."""

import base64
import hashlib
import json
import secrets
import subprocess
import sys
import time
from contextlib import suppress
from urllib.parse import parse_qsl, quote

import httpx
from joserfc import jwk, jwt

from laterbox.schema.oidc import NewOidc
from tests.harness.programs import ROOT, free_port, until
from tests.harness.site import Serves, Site


class RealProvider:
    """`oidc-provider-mock`. It checks the client, its address and the nonce, but not PKCE."""

    def __init__(self):
        packages, port = ROOT / ".tools/oidc", str(free_port())
        assert packages.exists(), "Run this through `make`, which installs the provider."
        self.url = f"http://127.0.0.1:{port}"
        self.http = httpx.Client(base_url=self.url, trust_env=False, verify=False, timeout=60)
        command = [sys.executable, "-S", "-m", "oidc_provider_mock", "-p", port]
        self._process = subprocess.Popen(
            [*command, "-r", "true", "-n", "true"], env={"PYTHONPATH": str(packages)}
        )

        def answers():
            assert self._process.poll() is None
            with suppress(httpx.TransportError):
                return self.http.get("/jwks").is_success

        until(answers, "the provider")

    def close(self):
        self._process.kill()
        self._process.wait()
        self.http.close()

    def register(self, redirect_uri):
        made = self.http.post("/oauth2/clients", json={"redirect_uris": [redirect_uri]}).json()
        return made["client_id"], made["client_secret"]

    def consent(self, url, sub, **claims):
        """The query that it sends the browser back with."""
        self.has(sub, **claims)
        back = self.http.post(url, data={"sub": sub}).headers["location"]
        return dict(httpx.URL(back).params)

    def has(self, sub, **claims):
        self.http.put(f"/users/{sub}", json={"email_verified": True} | claims).raise_for_status()


class OwnProvider(Site):
    """It checks PKCE. `sign` makes its ID tokens, and `pages` replaces any of its answers."""

    CLIENT, SECRET = "the client", "a secret: of+the%client"

    def __init__(self):
        super().__init__()
        self.key, self.pages, self._codes = new_key(), {}, {}
        self.sign = lambda claims: signed(claims, self.key)
        self.metadata = {"issuer": self.url, "jwks_uri": f"{self.url}/keys"}
        for name in ("authorization", "token", "userinfo"):
            self.metadata[f"{name}_endpoint"] = f"{self.url}/{name}"

    def reply_to(self, visit):
        form = dict(parse_qsl(visit.body.decode()))
        status, said = self._answer(visit.path, form, visit.headers["Authorization"])
        return Serves(json.dumps(said), status=status)

    def setup(self, **more):
        given = {"issuer": self.url, "client_id": self.CLIENT, "client_secret": self.SECRET}
        return NewOidc(**given | more)

    def consent(self, url, sub, **claims):
        asked, now, code = httpx.URL(url).params, int(time.time()), secrets.token_hex()
        usual = {"iss": self.url, "aud": self.CLIENT, "sub": sub, "nonce": asked["nonce"]}
        claims = usual | {"iat": now, "exp": now + 3600, "email_verified": True} | claims
        self._codes[code] = asked, {k: v for k, v in claims.items() if v is not None}
        return {"code": code, "state": asked["state"]}

    def _answer(self, path, form, authorization):
        if path in self.pages:
            return self.pages[path]
        if path == "/keys":
            return 200, {"keys": [{"kty": "unheard-of"}, self.key.as_dict(private=False)]}
        if path != "/token":
            return 200, self.metadata
        pair = f"{quote(self.CLIENT, safe='')}:{quote(self.SECRET, safe='')}".encode()
        by_header = authorization == f"Basic {base64.b64encode(pair).decode()}"
        in_form = "token_endpoint_auth_methods_supported" in self.metadata
        if not (form.get("client_secret") == self.SECRET if in_form else by_header):
            return 401, {"error": "invalid_client"}
        asked, claims = self._codes.pop(form["code"], ({}, None))
        proof = encoded(hashlib.sha256(form["code_verifier"].encode()).digest())
        expected = [
            asked.get(n) for n in ("code_challenge_method", "code_challenge", "redirect_uri")
        ]
        if expected != ["S256", proof, form["redirect_uri"]]:
            return 400, {"error": "invalid_grant"}
        return 200, {"id_token": self.sign(claims), "access_token": "an-access-token"}


def new_key():
    return jwk.ECKey.generate_key("P-256", auto_kid=True)


def signed(claims, key, algorithm="ES256"):
    return jwt.encode({"alg": algorithm, "kid": key.kid}, claims, key, [algorithm])


def encoded(raw):
    return base64.urlsafe_b64encode(raw).decode().rstrip("=")


class Guest:
    """What the page does, from an address of its own so that its failures are its own."""

    def __init__(self, inbox, provider):
        self._inbox, self._provider = inbox, provider
        self.address = f"10.{'.'.join(str(secrets.randbelow(256)) for _ in range(3))}"

    def post(self, path, **body):
        headers = {"Authorization": "", "X-Forwarded-For": self.address}
        return self._inbox.http.post(f"/api/sign-in{path}", json=body, headers=headers)

    def comes_back(self, sub, **claims):
        started = self.post("/oidc/start").raise_for_status().json()
        return {
            "secret": started["secret"],
            **self._provider.consent(started["url"], sub, **claims),
        }

    def finishes(self, came):
        return self.post("/oidc/finish", **came)

    def token(self, sub, **claims):
        finished = self.finishes(self.comes_back(sub, **claims))
        assert finished.status_code == 200, finished.text
        return self.post("", code=finished.json()["url"].partition("/#code=")[2]).json()["token"]

    def me(self, token):
        return self._inbox.http.get("/api/me", headers={"Authorization": f"Bearer {token}"})

    def becomes(self, sub, **claims):
        return self.me(self.token(sub, **claims)).json()

    def refusal(self, sub, status=401, **claims):
        finished = self.finishes(self.comes_back(sub, **claims))
        assert finished.status_code == status, finished.text
        return finished.json()["error"]["message"]
