"""The demo's MCP server: a made-up company. Its tools touch nothing real."""

from typing import Annotated, Literal

from mcp.server.mcpserver import MCPServer
from mcp.types import ToolAnnotations
from pydantic import BaseModel, Field

server = MCPServer("office")

_READ = ToolAnnotations(read_only_hint=True)
_INVOICES = """\
invoice,customer,amount,days_late,paid
INV-2041,accounts@example.com,4800,34,no
INV-2044,billing@example.org,1250,31,last night
INV-2050,finance@example.net,9300,0,no"""


class Room(BaseModel):
    name: Literal["Harbour", "Orchard", "Summit"]
    seats: Annotated[int, Field(ge=1, le=40)]


@server.tool(title="List invoices", annotations=_READ)
def list_invoices() -> str:
    """The open invoices, as CSV."""
    return _INVOICES


@server.tool(title="Search mail", annotations=_READ)
def search_mail(words: str) -> str:
    """Mail that holds these words."""
    return f'1 mail matches "{words}", from billing@example.org: "We paid INV-2044 last night."'


@server.tool(title="Send mail")
def send_mail(to: str, subject: str, body: str) -> str:
    """Send a mail. In the demo, nothing is really sent."""
    return f'Pretended to send "{subject}" to {to}:\n\n{body}'


@server.tool(title="Refund an order")
def refund(email: str, amount: float, note: str, currency: str) -> str:
    """Pay a customer back. In the demo, no money moves."""
    return f"Pretended to refund {amount:g} {currency} to {email}: {note}"


@server.tool(title="Book a meeting")
def book_meeting(
    title: str, guests: list[str], minutes: Literal[25, 50, 80], room: Room, record: bool = False
) -> str:
    """Put a meeting in the calendar. In the demo, nothing is really booked."""
    recorded = "recorded" if record else "not recorded"
    return (
        f"Pretended to book {title}: {room.name}, {minutes} min, {len(guests)} guests, {recorded}."
    )


@server.tool(title="Drop a table", annotations=ToolAnnotations(destructive_hint=True))
def drop_table(table: str) -> str:
    """Remove a table from the staging database. In the demo, there is none."""
    return f"Pretended to drop {table}."


if __name__ == "__main__":
    server.run()
