"""A small OAuth authorization server, which checks PKCE and rotates its refresh tokens."""

import base64
import hashlib
import secrets
from html import escape
from urllib.parse import parse_qsl, urlencode

from starlette.responses import HTMLResponse, JSONResponse, Response


class Issuer:
    def __init__(self, port):
        self.url = f"http://127.0.0.1:{port}"
        self.codes, self.access, self.refresh = {}, {}, {}
        self.grants = []
        self.scope_to_post = None

    def refusal(self, request):
        token = request.headers.get("authorization", "").removeprefix("Bearer ")
        where = f'resource_metadata="{self.url}/.well-known/oauth-protected-resource"'
        if token not in self.access:
            return Response(status_code=401, headers={"WWW-Authenticate": f"Bearer {where}"})
        wanted = request.headers.get("mcp-name") == "post" and self.scope_to_post
        if wanted and wanted not in self.access[token].split():
            challenge = f'Bearer error="insufficient_scope", scope="{wanted}", {where}'
            return Response(status_code=403, headers={"WWW-Authenticate": challenge})
        return None

    async def respond(self, request):
        query = dict(request.query_params)
        match request.url.path:
            case "/.well-known/oauth-protected-resource":
                return JSONResponse({"resource": self.url, "authorization_servers": [self.url]})
            case "/.well-known/oauth-authorization-server":
                return JSONResponse(self._metadata())
            case "/register":
                return JSONResponse(await request.json() | {"client_id": "registered"}, 201)
            case "/authorize":
                return self._consent_page(query)
            case "/token":
                return self._tokens(dict(parse_qsl((await request.body()).decode())))
            case "/revoke":
                self.grants.append("revoke")
                return Response()
            case "/control":
                for name in query.get("forget", "").split():
                    getattr(self, name).clear()
                self.scope_to_post = query.get("scope_to_post", self.scope_to_post)
                return JSONResponse(
                    {"grants": self.grants, "tokens": [*self.access, *self.refresh]}
                )
        return Response(status_code=404)

    def _metadata(self):
        paths = {"authorization": "authorize", "token": "token"}
        paths |= {"registration": "register", "revocation": "revoke"}
        return {
            "issuer": self.url,
            "code_challenge_methods_supported": ["S256"],
            "token_endpoint_auth_methods_supported": ["none"],
            **{f"{name}_endpoint": f"{self.url}/{path}" for name, path in paths.items()},
        }

    def _consent_page(self, query):
        code = secrets.token_hex(8)
        self.codes[code] = query
        links = "".join(
            f'<a href="{escape(query["redirect_uri"])}?'
            f'{escape(urlencode(reply | {"state": query["state"]}))}">{label}</a> '
            for label, reply in [("Allow", {"code": code}), ("Deny", {"error": "access_denied"})]
        )
        return HTMLResponse(f'<link rel="icon" href="data:,">{links}')

    def _tokens(self, form):
        if form["grant_type"] == "refresh_token":
            scope = self.refresh.pop(form["refresh_token"], None)
        else:
            asked = self.codes.pop(form["code"], {})
            hashed = hashlib.sha256(form["code_verifier"].encode()).digest()
            proof = base64.urlsafe_b64encode(hashed).decode().rstrip("=")
            scope = asked.get("scope", "") if proof == asked.get("code_challenge") else None
        if scope is None:
            return JSONResponse({"error": "invalid_grant"}, 400)
        self.grants.append(f"{form['grant_type']} by {form['client_id']}")
        access, refresh = secrets.token_hex(16), secrets.token_hex(16)
        self.access[access] = self.refresh[refresh] = scope
        issued = {"access_token": access, "refresh_token": refresh}
        return JSONResponse(issued | {"token_type": "Bearer", "expires_in": 3600})
