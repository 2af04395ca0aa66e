"""Writing down a built-in tool's definition."""

from laterbox.chain.hashing import digest
from laterbox.oversight.definitions import Definition
from laterbox.schema.asks import Risk
from laterbox.schema.base import JsonObject


def built_in(name: str, title: str, description: str, risk: Risk, needs: JsonObject) -> Definition:
    """One whose arguments are all required."""
    schema: JsonObject = {"type": "object", "properties": needs, "required": [*needs]}
    return Definition(f"builtin:{name}", title, description, schema, risk, digest(name, schema))


def words(description: str, most: int) -> JsonObject:
    return {"type": "string", "minLength": 1, "maxLength": most, "description": description}
