from typing import Annotated

from fastapi import APIRouter, Query
from sse_starlette.sse import AppStatus

from laterbox.schema.notifications import (
    Channel,
    Collected,
    Collection,
    Due,
    NewChannel,
    NotificationChange,
    NotificationSetup,
    PushKey,
)
from laterbox.server.context import Caller, Inbox

router = APIRouter(prefix="/api/notifications", tags=["notifications"])


@router.get("")
async def get_notifications(inbox: Inbox, by: Caller) -> NotificationSetup:
    """When notifications are sent, and your channels with their health."""
    return await inbox.notifier.shown(by)


@router.patch("")
async def change_notifications(
    change: NotificationChange, inbox: Inbox, by: Caller
) -> NotificationSetup:
    """Change when yours are sent and what they hold. `public_url` is an admin's to change."""
    return await inbox.notifier.change(change, by)


@router.post("/push-key")
async def get_push_key(inbox: Inbox) -> PushKey:
    """The public key that a browser subscribes with. The first call makes it."""
    return PushKey(key=await inbox.notifier.push_key())


@router.post("/channels", status_code=201)
async def add_channel(new: NewChannel, inbox: Inbox, by: Caller) -> Channel:
    """Add a channel. It takes the place of any that has the same address."""
    return await inbox.notifier.add(new, by)


@router.delete("/channels/{channel_id}", status_code=204)
async def remove_channel(channel_id: str, inbox: Inbox, by: Caller) -> None:
    """Remove a channel, with its secret and whatever waits for it."""
    await inbox.notifier.remove(channel_id, by)


@router.post("/channels/{channel_id}/test")
async def try_channel(channel_id: str, inbox: Inbox, by: Caller) -> Channel:
    """Send a test now, in quiet hours too. 409 says why it did not arrive."""
    return await inbox.notifier.test(channel_id, by)


@router.get("/channels/{channel_id}/due")
async def wait_for_notification(
    channel_id: str, inbox: Inbox, by: Caller, wait: Annotated[int, Query(ge=0, le=50)] = 0
) -> Due:
    """Whether a tab has something to collect, waiting up to `wait` seconds for it."""
    return Due(due=await inbox.notifier.wait(channel_id, wait, lambda: AppStatus.should_exit, by))


@router.post("/channels/{channel_id}/collect")
async def collect_notification(
    channel_id: str, wanted: Collection, inbox: Inbox, by: Caller
) -> Collected:
    """Take what is due for a tab. Only one caller gets it."""
    return Collected(notification=await inbox.notifier.collect(channel_id, wanted.on_screen, by))
