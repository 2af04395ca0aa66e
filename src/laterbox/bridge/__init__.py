"""What outside agents run: the MCP server, their hooks, and their set-up."""
