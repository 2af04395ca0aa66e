from fastapi import APIRouter

from laterbox.inbox import asks, idempotency, queues
from laterbox.oversight.granting import grants, offers, replays, rule_file, suggestions, unattended
from laterbox.schema.base import Page
from laterbox.schema.rules import (
    Acceptance,
    EditSoFar,
    Grant,
    GrantOffer,
    NewGrant,
    PolicyReplay,
    PolicyText,
    Replay,
    Rules,
    RuleTrial,
    Suggestion,
    Unattended,
)
from laterbox.schema.threads import Thread
from laterbox.server import granting
from laterbox.server.context import Caller, Inbox, Key, Paging
from laterbox.store.database import Transaction

router = APIRouter(prefix="/api", tags=["rules"])


@router.get("/rules")
async def list_rules(inbox: Inbox) -> Rules:
    """Those of `policy.toml`, and its text."""
    return await inbox.db.read(rule_file.show, inbox.home.policy, inbox.policy.read())


@router.post("/rules/policy")
async def save_policy(wanted: PolicyText, inbox: Inbox, by: Caller) -> Rules:
    """Replace `policy.toml`. A text that cannot be understood is refused."""
    await inbox.db.write(rule_file.save, inbox.home.policy, wanted, by)
    return await list_rules(inbox)


@router.post("/rules/policy/replay")
async def replay_policy(wanted: PolicyText, inbox: Inbox, by: Caller) -> Page[PolicyReplay]:
    """Hold each rule that this text would add against the ledger. Nothing is saved."""
    return Page(items=await inbox.db.read(rule_file.replay, wanted.text, inbox.policy.read(), by))


@router.post("/rules/replay")
async def replay_rule(trial: RuleTrial, inbox: Inbox, by: Caller) -> Replay:
    """Hold a rule or a grant against the ledger. Nothing is saved."""
    return await inbox.db.read(replays.replay, trial, inbox.policy.read(), by)


@router.get("/rules/grants")
async def list_grants(
    inbox: Inbox,
    by: Caller,
    paging: Paging,
    active: bool | None = None,
    id_prefix: str | None = None,
) -> Page[Grant]:
    """Your grants with their use counts, newest first. Admins and auditors get everyone's."""
    return await inbox.db.read(grants.page, by, active=active, id_prefix=id_prefix, **paging)


@router.post("/rules/grants", status_code=201)
async def add_grant(new: NewGrant, inbox: Inbox, by: Caller, key: Key) -> Grant:
    """Make a grant. One can also come with an answer."""
    definition = await granting.definition_for(inbox, new, by)

    def work(tx: Transaction) -> Grant:
        return grants.get(
            tx, idempotency.once(tx, key, lambda: grants.add(tx, new, definition, by)), by
        )

    return await inbox.db.write(work)


@router.post("/rules/grants/{grant_id}/revoke")
async def revoke_grant(grant_id: str, inbox: Inbox, by: Caller) -> Grant:
    """No call starts under it from now on."""
    return await inbox.db.write(grants.revoke, grant_id, by)


@router.post("/asks/{ask_id}/grant-offer")
async def offer_grant(
    ask_id: str, inbox: Inbox, by: Caller, edited: EditSoFar | None = None
) -> GrantOffer:
    """The ways in which this call could be allowed again. Nothing is saved."""
    args, policy = edited.args if edited else None, inbox.policy.read()
    tools = await granting.server_tools(inbox, by)
    return await inbox.db.read(
        lambda tx: offers.offer(tx, asks.get(tx, ask_id).ask, args, policy, tools, by)
    )


@router.get("/rules/suggestions")
async def list_suggestions(inbox: Inbox, by: Caller) -> Page[Suggestion]:
    """The narrowest grants that would cover five or more like approvals."""
    return Page(items=[each.shown for each in await granting.suggested(inbox, by)])


@router.post("/rules/suggestions/{suggestion_id}/accept")
async def accept_suggestion(
    suggestion_id: str, inbox: Inbox, by: Caller, terms: Acceptance | None = None
) -> Grant:
    """Make that grant."""
    policy, tools = inbox.policy.read(), await granting.server_tools(inbox, by)

    def work(tx: Transaction) -> Grant:
        found = suggestions.one(suggestions.find(tx, policy, tools, by), suggestion_id)
        return grants.get(tx, suggestions.accept(tx, found, terms or Acceptance(), by), by)

    return await inbox.db.write(work)


@router.post("/rules/suggestions/{suggestion_id}/dismiss", status_code=204)
async def dismiss_suggestion(suggestion_id: str, inbox: Inbox, by: Caller) -> None:
    """It comes back only after five more such approvals."""
    found = suggestions.one(await granting.suggested(inbox, by), suggestion_id)
    await inbox.db.write(grants.dismiss, found.origin)


@router.post("/threads/{thread_id}/unattended")
async def start_unattended(thread_id: str, wanted: Unattended, inbox: Inbox, by: Caller) -> Thread:
    """Run it without approvals for a time. Rules that deny or ask, and destructive asks, hold."""
    await inbox.db.write(unattended.begin, thread_id, wanted.minutes, by)
    return await inbox.db.read(queues.get, thread_id, by)


@router.delete("/threads/{thread_id}/unattended")
async def end_unattended(thread_id: str, inbox: Inbox, by: Caller) -> Thread:
    """Have it ask again."""
    await inbox.db.write(unattended.end, thread_id, by)
    return await inbox.db.read(queues.get, thread_id, by)
