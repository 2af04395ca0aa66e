"""What belongs to people comes through a backup and a move, and is erased with its thread."""

from contextlib import closing

import pytest

from laterbox.backups import databases, taking
from laterbox.client import Client
from laterbox.inbox import actors
from laterbox.notify import channels
from laterbox.schema.notifications import NotificationChange
from laterbox.server.oidc import setup
from laterbox.store import copying, tables
from laterbox.tools.mcp.sign_ins import token_prefix
from tests.care.test_erasing import _in_columns, _in_files
from tests.harness.approving import needs
from tests.harness.backups import small_inbox
from tests.harness.model import call
from tests.harness.programs import until
from tests.harness.team import Teammate

ISSUER = "https://accounts.example.com"
OIDC = f"""
[oidc]
issuer = "{ISSUER}"
client_id = "inbox"
label = "Our work"
domains = ["example.com"]
newcomer_role = "viewer"
"""


def test_each_secret_to_enter_has_its_whole_command_and_its_person(tmp_path):
    home = small_inbox(tmp_path / "home")
    home.settings.write_text(OIDC)
    with databases.opened(home, None) as engine, copying.transaction(engine, write=True) as tx:
        member = actors.add(tx, "person", "member", "member")
        plain = {"kind": "ntfy", "name": "", "address": "", "next_at": tx.now, "created_at": tx.now}
        tx.insert(tables.channels, id="phone", actor_id=member, **plain)
        for name in (
            setup.secret_name(ISSUER),
            channels.secret_name("phone"),
            token_prefix("crm") + "digest",
            token_prefix("desk", member) + "digest",
        ):
            tx.insert(tables.secrets, name=name, ciphertext="")

    made = taking.while_stopped(home, {}, tmp_path / "backup.zip")

    assert [each.command for each in made.secrets] == [
        "laterbox notifications add; laterbox notifications remove phone  # by member",
        f"laterbox oidc set {ISSUER} inbox --secret --label 'Our work' --hours 12 "
        "--domain example.com --role viewer",
        "laterbox sign-in crm",
        "laterbox sign-in desk  # by member",
    ]


@pytest.mark.slow
@pytest.mark.timeout(600)
def test_a_team_and_its_half_given_approvals_are_restored_moved_and_erased(
    fresh, postgres, tmp_path
):
    fresh.with_office()
    with closing(Teammate(fresh)) as author, closing(Teammate(fresh)) as guest:
        fresh.write("policy.toml", needs(author, guest, approvals=2))
        author.client.add_memory("notes", "Be brief.")
        (granted := tmp_path / "granted").mkdir()
        fresh.client.grant_folder(granted, person_id=author.id)
        author.client.change_notifications(NotificationChange(digest_minutes=7))
        kept, erased = (
            author.run(call("office__send", to=to), "Sent.", status="waiting")
            for to in ("kept", "proposedzqx")
        )
        author.client.approve(*author.asks(kept))
        edit = {"args": {"to": "editedzqx"}, "message": "remarkzqx"}
        guest.answer(*guest.asks(erased), "edit", **edit).raise_for_status()
        fresh.client.backup(path := tmp_path / "backup.zip")
    fresh.stop()

    fresh.cli("restore", str(path), "--replace")
    fresh.env["LATERBOX_DATABASE_URL"] = postgres.new_database()
    fresh.cli("migrate")
    fresh.start()

    with Client(fresh.url, author.token) as authors, Client(fresh.url, guest.token) as guests:
        assert authors.memory("notes.md").text == "Be brief."
        assert [each.path for each in authors.folders().items] == [str(granted)]
        assert authors.notifications().digest_minutes == 7
        assert guests.memories().items == guests.folders().items == []
        [ask] = guests.asks(thread_id=kept)
        assert "has not been done since" in ask.why
        assert [each.name for each in ask.approving.given] == [author.name]
        assert fresh.office.effects() == []
        guests.approve(ask)
        until(lambda: authors.thread(kept).status == "done")
        assert [each["to"] for each in fresh.office.effects()] == ["kept"]

        assert _in_columns(fresh)["asks"] == {"proposed", "edited", "remark"}
        authors.delete(erased)
        until(lambda: "laterbox_inbox_scrub_pending 0.0" in fresh.client.metrics())
    assert _in_columns(fresh) == {}
    # Just those that the manual names.
    assert {name.split("/")[0] for name in _in_files(fresh.home)} == {"laterbox.db", "backups"}
    assert fresh.client.verify_ledger().intact
