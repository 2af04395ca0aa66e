"""Sign-ins that are under way: from the link that the person opens to the callback."""

import asyncio
import re
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from hmac import compare_digest
from typing import TYPE_CHECKING
from urllib.parse import parse_qs, urlsplit
from weakref import WeakKeyDictionary

from laterbox.errors import Conflict, LaterboxError, NotFound
from laterbox.inbox import events, ledger
from laterbox.inbox.actors import Actor
from laterbox.oversight import answers, server_asks, trust
from laterbox.schema.servers import ServerAccount, ServerSignIn
from laterbox.store.database import Database, Transaction
from laterbox.store.secrets import Secrets

if TYPE_CHECKING:
    from laterbox.tools.mcp.connection import Connection
    from laterbox.tools.mcp.oauth import Account

LIFETIME = timedelta(minutes=15)

_CALLBACK = "sign-in callback"


def token_prefix(server: str, person_id: str | None = None) -> str:
    """Without a person: how the owner's start, and everyone else's too."""
    return f"sign-in:{server}:{f'{person_id}:' if person_id else ''}"


async def forget_people(secrets: Secrets, person_ids: Collection[str]) -> None:
    for name in await secrets.names():
        if name.startswith("sign-in:") and name.split(":")[-2] in person_ids:
            await secrets.remove(name)


async def forget(secrets: Secrets, server: str) -> None:
    """Remove everyone's tokens for the server, at every address that it has had."""
    for name in await secrets.names():
        if name.startswith(token_prefix(server)):
            await secrets.remove(name)


@dataclass
class _Pending:
    connection: "Connection"
    account: "Account"
    by: Actor
    state: str | None
    """The callback's only credential. None once it has been used."""
    origin: str
    """Laterbox's own, as the person reaches it."""
    return_to: str | None
    expires_at: datetime


@dataclass(frozen=True)
class Finished:
    server: str
    problem: str | None
    return_to: str | None


class SignIns:
    """Each connection has one at a time: a new one takes the place of the last."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self._pending: dict[Connection, _Pending] = {}
        self._problems: WeakKeyDictionary[Connection, str] = WeakKeyDictionary()
        self._listeners: dict[int, asyncio.Server] = {}
        db.relay.answer(_CALLBACK, lambda url: self._for_another(url) if self._find(url) else None)

    async def shown(self, connection: "Connection") -> ServerAccount | None:
        account = connection.account
        if account is None or not account.by_person:
            return None
        return ServerAccount(
            signing_in=connection in self._pending,
            problem=self._problems.get(connection),
            signed_in=connection.state != "needs_sign_in" and await account.is_signed_in(),
        )

    async def start(
        self, connection: "Connection", origin: str, return_to: str | None, by: Actor
    ) -> ServerSignIn:
        by.require_person()
        account, name = _account(connection), connection.name
        port = account.launch.oauth.callback_port
        # With an address for each issuer, none can pass off another's code as its own.
        path = "/callback" if account.has_fixed_callback else "/callback/{issuer_hash}"
        url, state = await account.start(
            (f"http://localhost:{port}" if port else origin) + path,
            connection.need.challenge if connection.need else None,
            await self._db.read(server_asks.wanted_scopes, name, by.id),
        )
        if port and port != urlsplit(origin).port and port not in self._listeners:
            await self._listen(port)
        expires_at = self._db.clock() + LIFETIME
        self._pending[connection] = _Pending(
            connection, account, by, state, origin, return_to, expires_at
        )
        self._problems.pop(connection, None)
        return ServerSignIn(url=url, expires_at=expires_at)

    async def finish(self, callback_url: str) -> Finished:
        self.tidy()
        pending = self._find(callback_url)
        if pending is None:
            # The process that began it has its verifier.
            if finished := await self._db.relay.ask(_CALLBACK, callback_url):
                return Finished(**finished)
            raise NotFound("This sign-in is used up, too old or unknown. Start it again.")
        pending.state = problem = None
        connection, name = pending.connection, pending.connection.name
        try:
            await pending.account.finish(callback_url)
            connection.need = None
            await connection.try_again()
            await self._db.write(_signed_in, name, pending.by)
        except LaterboxError as error:
            problem = self._problems[connection] = connection.masked(error.message)
        finally:
            if self._pending.get(connection) is pending:
                del self._pending[connection]
            self.tidy()
        await self._db.write(events.emit, "servers")
        return Finished(name, problem, pending.return_to)

    async def _for_another(self, callback_url: str) -> object:
        return vars(await self.finish(callback_url))

    async def sign_out(self, connection: "Connection", by: Actor) -> None:
        by.require_person()
        await _account(connection).sign_out()
        await self._db.write(ledger.record, "sign_out", by, tool=f"mcp:{connection.name}:*")
        await connection.try_again()

    def tidy(self) -> None:
        self._pending = {
            connection: each
            for connection, each in self._pending.items()
            if each.expires_at > self._db.clock() and not connection.closed
        }
        ports = {each.account.launch.oauth.callback_port for each in self._pending.values()}
        for port in self._listeners.keys() - ports:
            self._listeners.pop(port).close()

    def _find(self, callback_url: str) -> _Pending | None:
        state = parse_qs(callback_url.partition("?")[2]).get("state", [""])[0].encode()
        for each in self._pending.values():
            if each.state and compare_digest(each.state.encode(), state):
                return each
        return None

    async def _listen(self, port: int) -> None:
        try:
            self._listeners[port] = await asyncio.start_server(self._forward, "127.0.0.1", port)
        except OSError as error:
            raise Conflict(
                f"Its sign-in comes back to port {port}, which another program is using. "
                "Close that program, and try again."
            ) from error

    async def _forward(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        """A client that was registered with a port of its own is sent on from there to ours."""
        with suppress(OSError, EOFError, asyncio.LimitOverrunError):
            head = await asyncio.wait_for(reader.readuntil(b"\r\n\r\n"), 10)
            asked = re.match(r"GET (/callback\?[!-~]+) ", head.decode("latin-1"))
            status = "404 Not Found"
            if asked and (pending := self._find(asked[1])):
                status = f"303 See Other\r\nLocation: {pending.origin}{asked[1]}"
            writer.write(f"HTTP/1.1 {status}\r\nContent-Length: 0\r\n\r\n".encode())
        writer.close()


def _signed_in(tx: Transaction, server: str, by: Actor) -> None:
    answers.signed_in(tx, server, by)
    trust.changed(tx)


def _account(connection: "Connection") -> "Account":
    if connection.account is None or not connection.account.by_person:
        cause = connection.problem or "It is a command, or its entry gives it a credential."
        raise Conflict(f"There is no signing in to {connection.name}. {cause}")
    return connection.account
