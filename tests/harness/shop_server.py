"""A real MCP server whose one tool has references, unions, enums, lists and maps in its schema."""

from enum import Enum
from typing import Literal

from mcp.server.mcpserver import MCPServer
from pydantic import BaseModel, Field

server = MCPServer("shop")


class Speed(Enum):
    STANDARD = "standard"
    EXPRESS = "express"


class Item(BaseModel):
    sku: str
    count: int = 1


class Post(BaseModel):
    kind: Literal["post"]
    name: str
    street: str


class Pickup(BaseModel):
    kind: Literal["pickup"]
    name: str
    store: Literal["North", "South"]


class Order(BaseModel):
    items: list[Item]
    delivery: Post | Pickup = Field(discriminator="kind")
    speed: Speed | None
    coupon: str | None
    gift_note: str | None
    labels: dict[str, str]
    terms: str = Field(description="Printed on the invoice.")


@server.tool(title="Place order")
async def order(order: Order) -> str:
    """Place an order, and say what was ordered."""
    return order.model_dump_json()


server.run()
