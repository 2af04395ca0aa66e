"""Credentials by the clock, and an inbox from before there were people."""

import asyncio
from dataclasses import replace
from datetime import timedelta

import sqlalchemy as sa

from laterbox.inbox import actors, projects, queues, tokens
from laterbox.schema.people import NewToken
from laterbox.store import migrate, tables


def test_a_browser_does_not_outlast_the_token_that_signed_it_in(write):
    def lifetimes(tx):
        actors.set_owner_token(tx, "owner", "token")
        owner = actors.identify(tx, "token")
        token = tokens.issue(tx, owner.id, NewToken(label="laptop", days=2), owner).token
        chain = [token]
        for _ in range(2):
            code, _ = tokens.invite(tx, owner.id, actors.identify(tx, chain[-1]))
            chain.append(actors.redeem(tx, code))
        later = (replace(tx, now=tx.now + timedelta(days=days)) for days in (1, 2))
        return [[bool(actors.identify(then, each)) for each in chain] for then in later]

    assert write(lifetimes) == [[True] * 3, [False] * 3]


def test_setting_the_same_owners_token_again_changes_nothing(write):
    write(actors.set_owner_token, "owner", "first")
    before = write(actors.identify, "first")

    write(actors.set_owner_token, "owner", "first")
    assert write(actors.identify, "first") == before
    write(actors.set_owner_token, "owner", "second")
    assert write(actors.identify, "first") is None


def test_all_that_an_older_inbox_holds_becomes_the_owners(empty_db):
    def insert(tx, name, /, **row):
        table = sa.Table(name, sa.MetaData(), autoload_with=tx.connection)
        blanks = {"TEXT": "", "BOOLEAN": False}
        needed = {c.name: blanks.get(str(c.type), 0) for c in table.c if not c.nullable}
        tx.insert(table, **needed | row)

    def upgraded(tx):
        migrate.upgrade(tx, "0014")
        insert(tx, "actors", id="me", kind="person", name="owner", role="owner")
        insert(tx, "actors", id="bot", kind="agent", name="coder", role="agent")
        insert(tx, "projects", id="general", name="General", is_default=True)
        insert(tx, "projects", id="other", name="Other")
        insert(tx, "threads", id="old", owner_id="me", project_id="other", status="done")
        migrate.upgrade(tx)
        actors.set_owner_token(tx, "owner", "token")
        owner = actors.identify(tx, "token")
        assert projects.default_id(tx, "me") == "general"
        assert list(queues.by_project(tx, owner)) == ["general", "other"]
        assert queues.get(tx, "old", owner).acts_for_id == "me"
        return tx.value(sa.select(tables.actors.c.person_id).where(tables.actors.c.id == "bot"))

    assert asyncio.run(empty_db.write(upgraded)) == "me"
