from fastapi import APIRouter

from laterbox.schema.models import ModelChoice, Models, ProviderChange, ProviderName
from laterbox.server.context import Inbox

router = APIRouter(prefix="/api", tags=["models"])


@router.get("/models")
async def list_models(inbox: Inbox) -> Models:
    """The default model, and each provider's state."""
    return await inbox.models.overview()


@router.patch("/models")
async def choose_model(choice: ModelChoice, inbox: Inbox) -> Models:
    """Choose the default model."""
    await inbox.models.choose(choice.default)
    return await inbox.models.overview()


@router.patch("/providers/{name}")
async def set_up_provider(name: ProviderName, change: ProviderChange, inbox: Inbox) -> Models:
    """Store or remove a provider's key, address or region."""
    await inbox.models.set_up(name, change)
    return await inbox.models.overview()
