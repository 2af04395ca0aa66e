"""A real MCP server for a made-up firm. Its tools do nothing."""

from mcp.server.mcpserver import MCPServer
from mcp.types import ToolAnnotations

server = MCPServer("firm")


@server.tool()
def send_mail(to: str, subject: str, body: str, bcc: str | None = None) -> str:
    return "Sent."


@server.tool()
def log_call(account: str, note: str) -> str:
    return "Logged."


@server.tool()
def pay(payee: str, amount: int, memo: str) -> str:
    return "Paid."


@server.tool()
def save_report(path: str, content: str) -> str:
    return "Saved."


@server.tool()
def post(url: str, text: str) -> str:
    return "Posted."


@server.tool(annotations=ToolAnnotations(destructive_hint=True))
def drop_table(table: str) -> str:
    return "Dropped."


server.run()
