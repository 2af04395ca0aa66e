"""A tool as its server lists it, and as it stands once the person's pins are applied."""

from dataclasses import dataclass
from typing import Literal

from laterbox.oversight.trust import Pin
from laterbox.schema.asks import Risk
from laterbox.schema.base import JsonObject
from laterbox.schema.servers import ServerTool

Method = Literal["call_tool", "list_resources", "read_resource"]


@dataclass(frozen=True)
class Listed:
    name: str
    title: str
    description: str
    input_schema: JsonObject
    proposed_risk: Risk
    digest: str
    open_world: bool = False
    untrusted_source: str | None = None
    """Where its results are from, if a stranger may have written them."""
    saves_under: str | None = None
    """An argument that makes a read write a file."""
    method: Method = "call_tool"
    """Anything else is a tool of Laterbox's own making, which there is no need to pin."""

    def reads_the_web(self, args: JsonObject) -> bool:
        """A server may well fetch a resource whose URI is a web address."""
        uri = str(args.get("uri")).strip().lower()
        return self.method == "read_resource" and uri.startswith(("http:", "https:"))

    def under(self, server: str, pin: Pin | None) -> ServerTool:
        changed = self.method == "call_tool" and (pin is None or pin.digest != self.digest)
        risk = (pin and pin.risk) or self.proposed_risk
        if changed and risk != "destructive":
            # Nobody has looked at its claim to be harmless.
            risk = "destructive" if self.proposed_risk == "destructive" else "consequential"
        return ServerTool(
            name=self.name,
            tool=f"mcp:{server}:{self.name}",
            title=self.title,
            description=self.description,
            risk=risk,
            proposed_risk=self.proposed_risk,
            changed=changed,
            digest=self.digest,
        )
