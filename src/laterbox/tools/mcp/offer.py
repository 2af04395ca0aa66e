"""The tools that one server offers, under the person's pins."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace
from functools import partial

from pydantic import TypeAdapter

from laterbox.chain.hashing import digest
from laterbox.inbox import principals
from laterbox.inbox.calls import Call
from laterbox.oversight import trust
from laterbox.oversight.definitions import Definition
from laterbox.schema.servers import ServerTool
from laterbox.store.database import Database, Transaction
from laterbox.tools.mcp.listing import Listed
from laterbox.tools.toolset import Outcome, Runnable

_LISTING = TypeAdapter(list[Listed], config={"defer_build": True})


class Offer:
    """The last listing is stored, so that a call can ask for a sign-in even after a restart.

    Only an admin's listing is stored or pinned. Someone who has yet to sign in is offered that one.
    """

    def __init__(
        self,
        db: Database,
        server: str,
        fingerprint: str,
        run: Callable[[Listed, Call], Awaitable[Outcome]],
        *,
        local: bool,
        person_id: str | None,
        spread: Callable[[], Awaitable[None]],
    ) -> None:
        self._db = db
        self._server = server
        self._fingerprint = fingerprint
        self._run = run
        self._local = local
        self._person_id = person_id
        self._spread = spread
        self._pins: Mapping[str, trust.Pin] = {}
        self._is_own_listing = False
        self.listed: list[Listed] | None = None
        """None if the server has never connected."""
        self.shown: list[ServerTool] = []
        self.tools: list[Runnable] = []

    async def recall(self) -> None:
        kept = await self._db.read(trust.last_listing, self._server)
        if kept is not None and not self._is_own_listing:
            self.listed = _LISTING.validate_python(kept)
        self._apply(await self._db.read(trust.standing_pins, self._server))

    async def take(self, listed: list[Listed]) -> bool:
        """Take in what the server has just listed. Returns whether anything is different."""
        before = self.shown
        if stores := listed != self.listed and await self._is_an_admins():
            kept = [vars(tool) for tool in listed]
            await self._db.write(trust.keep_listing, self._server, self._fingerprint, kept)
        self.listed, self._is_own_listing = listed, True
        await self.pin(anew=True)
        if stores:
            await self._spread()
        return self.shown != before

    async def pin(self, *, anew: bool) -> None:
        """With `anew`, a server that has just been trusted has its tools pinned as they are."""
        before = self._pins
        if anew and await self._is_an_admins():
            digests = {tool.name: tool.digest for tool in self.listed or []}
            self._apply(await self._db.write(trust.pins, self._server, digests, local=self._local))
        else:
            self._apply(await self._db.read(trust.standing_pins, self._server))
        if self._pins != before:
            await self._spread()

    async def _is_an_admins(self) -> bool:
        person_id = self._person_id
        return person_id is None or (await self._db.read(principals.get, person_id)).is_admin

    def _apply(self, pins: Mapping[str, trust.Pin]) -> None:
        self._pins = pins
        listed = self.listed or []
        self.shown = [tool.under(self._server, pins.get(tool.name)) for tool in listed]
        self.tools = list(map(self._runnable, listed, self.shown))

    def _runnable(self, tool: Listed, shown: ServerTool) -> Runnable:
        definition = Definition(
            tool=shown.tool,
            title=tool.title,
            description=tool.description,
            input_schema=tool.input_schema,
            risk=shown.risk,
            # The same tool of a server started another way is another action.
            digest=digest(tool.digest, self._fingerprint),
            changed=shown.changed,
            open_world=tool.open_world,
            local=self._local,
        )

        def narrow(_: Transaction, call: Call) -> Definition:
            if definition.risk == "read" and call.args.get(tool.saves_under or ""):
                return replace(definition, risk="consequential")
            return (
                replace(definition, open_world=True)
                if tool.reads_the_web(call.args)
                else definition
            )

        varies = tool.saves_under or tool.method == "read_resource"
        return Runnable(definition, partial(self._run, tool), narrow if varies else None)
