"""Scheduled work waits while too many asks are open, or the day's money is spent."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from laterbox.automations import schedules, starting
from laterbox.inbox import asks, automations, entries, holds, occurrences, spending, threads
from laterbox.inbox.automations import Stored
from laterbox.inbox.holds import Hold
from laterbox.oversight import landing
from laterbox.schema.automations import When
from laterbox.schema.entries import Note
from laterbox.schema.pace import Pace
from laterbox.settings import Settings
from laterbox.store.database import Transaction

HEAD_START = timedelta(minutes=5)
"""How long a released run has to show what it asks and spends, before the next is released."""

TURN = "It waits its turn behind other scheduled work, so that the limits are not passed at once."


@dataclass(frozen=True)
class Reached:
    cause: str
    words: str


def show(tx: Transaction, settings: Settings) -> Pace:
    spent, reached = _spent_today(tx, settings), _reached(tx, settings)
    return Pace(
        **settings.pace.model_dump(exclude={"timezone"}),
        timezone=_zone(settings).key,
        open_asks=asks.count_in_action(tx),
        spent_today=spent.cost,
        unpriced_today=spent.unpriced,
        held=len(holds.listed(tx)),
        held_because=reached.words if reached else None,
    )


def hold_if_it_must(tx: Transaction, automation: Stored, due: datetime, settings: Settings) -> bool:
    waiting, reached = holds.listed(tx), _reached(tx, settings)
    waits_already = any(each.automation_id == automation.id for each in waiting)
    # Those that wait have the first claim on whatever room there is.
    if not (reached or waits_already) and _has_room(tx, settings, len(waiting)):
        return False
    holds.add(tx, automation.id, due, reached.words if reached else TURN)
    if reached:
        _tell(tx, automation, reached, waiting, settings)
    return True


def next_up(tx: Transaction, settings: Settings) -> str | None:
    """The automation that may stop waiting now."""
    waiting = holds.listed(tx)
    if not waiting or _reached(tx, settings) or not _has_room(tx, settings, 0):
        return None
    if any(start and abs(tx.now - start) < HEAD_START for start in holds.at_work(tx)):
        return None
    # One that is due again would run for the held time, and then for the new one too.
    due = automations.due(tx)
    for hold in waiting:
        earlier = occurrences.unfinished(tx, hold.automation_id, deliveries=False)
        if hold.automation_id not in due and all(each.outcome != "running" for each in earlier):
            return hold.automation_id
    return None


def release(tx: Transaction, automation_id: str, settings: Settings) -> None:
    # Asked again under the write lock: another process may have taken the room.
    if next_up(tx, settings) == automation_id and (hold := holds.find(tx, automation_id)):
        holds.remove(tx, hold)
        automation, due = automations.get(tx, automation_id), hold.due_at
        made = starting.start(tx, automation, "schedule", due, key=due.isoformat())
        holds.note_released(tx, made, hold)


def misexplained(tx: Transaction, settings: Settings) -> list[Hold]:
    """Those that now wait for another reason than they give."""
    waiting = holds.listed(tx)
    reached = _reached(tx, settings) if waiting else None
    return [each for each in waiting if each.reason != (reached.words if reached else TURN)]


def explain(tx: Transaction, settings: Settings) -> None:
    waiting, reached = holds.listed(tx), _reached(tx, settings)
    for hold in misexplained(tx, settings):
        holds.explain(tx, hold, reached.words if reached else TURN)
    if waiting and reached:
        _tell(tx, automations.get(tx, waiting[0].automation_id), reached, waiting, settings)


def _reached(tx: Transaction, settings: Settings) -> Reached | None:
    """The words hold no running count, so that they stay true for as long as the wait."""
    cap, most = settings.pace.daily_cost, settings.pace.max_open_asks
    # Ten requests of $0.10 add up to a hair under $1.
    if cap is not None and round(_spent_today(tx, settings).cost, 9) >= cap:
        dollars = f"{cap:,.2f}" if round(cap, 2) == cap else f"{cap:,}"
        return Reached(
            "cost",
            f"Today's spending has reached the cap of ${dollars}. Scheduled work waits until "
            f"midnight ({_zone(settings).key}), or until you raise the cap.",
        )
    if most and asks.count_in_action(tx) >= most:
        return Reached(
            "asks",
            f"Action has reached its limit of {most:,} open ask{'s' * (most != 1)}. Scheduled "
            "work waits until you answer some, or raise the limit.",
        )
    return None


def _has_room(tx: Transaction, settings: Settings, promised: int) -> bool:
    """A run at work may be about to ask, so it counts as one ask."""
    most = settings.pace.max_open_asks
    return not most or asks.count_in_action(tx) + len(holds.at_work(tx)) + promised < most


def _zone(settings: Settings) -> ZoneInfo:
    named = settings.pace.timezone or settings.notifications.timezone
    return schedules.read(When(timezone=named)).zone


def _today(tx: Transaction, settings: Settings) -> date:
    return tx.now.astimezone(_zone(settings)).date()


def _spent_today(tx: Transaction, settings: Settings) -> spending.Spent:
    midnight = datetime.combine(_today(tx, settings), time(), _zone(settings))
    return spending.between(tx, midnight, midnight + timedelta(days=1))


def _tell(
    tx: Transaction, first: Stored, reached: Reached, before: list[Hold], settings: Settings
) -> None:
    """When a wait begins. At most once a day, or a queue that hovers at its limit would nag."""
    if any(each.reason == reached.words for each in before):
        return
    if not holds.is_first_notice(tx, reached.cause, _today(tx, settings)):
        return
    words = (
        f'{reached.words} Nothing is dropped: "{first.definition.name}", and any other automation '
        "that falls due meanwhile, will then run once. The limits are on the Settings page."
    )
    thread_id = threads.create(tx, first.owner_id, "Scheduled work is waiting", None)
    entries.append(tx, thread_id, None, Note(text=words))
    landing.announce(tx, thread_id, words, at_once=True)
