"""The two tools through which the agent reads a server's resources."""

from collections.abc import Collection

from laterbox.chain.hashing import digest
from laterbox.schema.base import JsonObject
from laterbox.tools.mcp.listing import Listed, Method

_TOOLS: dict[Method, tuple[str, str, JsonObject]] = {
    "list_resources": (
        "List resources",
        "List the documents and data that this server holds, and its templates for more addresses.",
        {"properties": {"cursor": {"type": "string", "description": "For the next page."}}},
    ),
    "read_resource": (
        "Read resource",
        "Read one of this server's resources, by a listed or linked URI or a filled-in template.",
        {"properties": {"uri": {"type": "string"}}, "required": ["uri"]},
    ),
}


def tools(taken: Collection[str]) -> list[Listed]:
    """The server's own tools keep their names."""
    made = []
    for method, (title, description, schema) in _TOOLS.items():
        name: str = method
        while name in taken:
            name = f"mcp_{name}"
        schema = {"type": "object", **schema}
        made.append(Listed(name, title, description, schema, "read", digest(method), method=method))
    return made
