"""A LangGraph agent whose refunds wait in Laterbox.

pip install langchain langchain-openai
laterbox
OPENAI_API_KEY=... python examples/langgraph_refunds.py "Refund order 1042: 30 euros"
"""

import sys
from typing import Any

from langchain.agents import create_agent
from langchain.agents.middleware import HumanInTheLoopMiddleware
from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.types import Command

from laterbox.client import Agent


def refund(order: str, euros: float) -> str:
    """Refund an order."""
    print(f"Refunding {euros:g} euros on order {order}")
    return "Refunded."


def main(task: str) -> None:
    graph = create_agent(
        "openai:gpt-5-mini",
        tools=[refund],
        middleware=[HumanInTheLoopMiddleware(interrupt_on={"refund": True})],
        checkpointer=InMemorySaver(),
    )
    config: RunnableConfig = {"configurable": {"thread_id": "1"}}
    with Agent("refunds") as inbox:
        state: dict[str, Any] = graph.invoke({"messages": [("user", task)]}, config)
        while interrupts := state.get("__interrupt__"):
            answers = {each.id: inbox.review(each.value, key=each.id) for each in interrupts}
            state = graph.invoke(Command(resume=answers), config)
        inbox.send(task[:200], state["messages"][-1].text)


if __name__ == "__main__":
    main(sys.argv[1])
