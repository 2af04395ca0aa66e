"""Speaking to MCP servers. The SDK is slow to load, so modules that use it are imported late."""
