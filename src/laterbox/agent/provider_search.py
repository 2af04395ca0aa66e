"""Searching the web through the model's own provider."""

from laterbox.agent.models import ModelAccess
from laterbox.store.database import Database
from laterbox.tools.web import Found


async def search(db: Database, models: ModelAccess, thread_id: str, query: str) -> list[Found]:
    raise NotImplementedError
