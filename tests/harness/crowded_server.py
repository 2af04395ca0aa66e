"""A real MCP server with four hundred tools."""

from itertools import product

from mcp.server.mcpserver import MCPServer

VERBS = ["refund", *(f"verb{number}" for number in range(19))]
NOUNS = ["invoice", *(f"noun{number}" for number in range(19))]

server = MCPServer("crowded")
for verb, noun in product(VERBS, NOUNS):
    server.add_tool(lambda: "Done.", name=f"{verb}_{noun}", description=f"{verb} one {noun}.")
server.run()
