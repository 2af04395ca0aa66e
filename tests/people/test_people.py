"""Adding, changing and removing people, and their tokens."""

import pytest

from laterbox.client import Agent
from laterbox.errors import Unauthorized
from laterbox.schema.agents import NewCredential
from laterbox.schema.automations import NewAutomation
from tests.harness.model import call

SENDS = (call("office__send", to="a@example.com"), "Sent.")


def me(team, token):
    return team.http.get("/api/me", headers={"Authorization": f"Bearer {token}"})


def signed_in(team, link):
    code = link["url"].partition("#code=")[2]
    return team.http.post("/api/sign-in", json={"code": code})


def test_one_person_is_alone_until_someone_is_added(sqlite_inbox, sqlite_team):
    sqlite_team.add()

    assert sqlite_inbox.http.get("/api/me").json()["alone"] is True
    assert sqlite_team.http.get("/api/me").json()["alone"] is False


@pytest.mark.parametrize(
    ("name", "status"),
    [("OWNER", 409), ("\uff4fwner", 409), (" owner ", 409), ("policy", 422), ("own\u200ber", 422)],
)
def test_nobody_can_take_a_name_that_passes_for_another(sqlite_team, name, status):
    assert sqlite_team.http.post("/api/users", json={"name": name}).status_code == status


def test_a_link_signs_in_once_and_a_newer_one_takes_its_place(team):
    person = team.add("viewer")
    old, new = (team.http.post(f"/api/users/{person.id}/links").json() for _ in range(2))

    token = signed_in(team, new).json()["token"]

    assert (me(team, token).json()["name"], me(team, token).json()["role"]) == (
        person.name,
        "viewer",
    )
    assert signed_in(team, new).status_code == signed_in(team, old).status_code == 401


def test_a_revoked_token_takes_with_it_what_it_signed_in(team, tmp_path):
    person = team.add()
    kept = person.http.post(f"/api/users/{person.id}/tokens", json={"label": "next"}).json()[
        "token"
    ]
    browser = signed_in(team, person.http.post("/api/sign-in/links").json()).json()["token"]
    events = person.client.events()
    next(events)

    with Agent("coder", folder=tmp_path, url=team.url, token=person.token) as agent:
        agent.identity()
        team.http.delete(f"/api/users/{person.id}/tokens/{person.token_id}").raise_for_status()
        with pytest.raises(Unauthorized):
            agent.identity()

    assert [me(team, each).status_code for each in (person.token, browser, kept)] == [401, 401, 200]
    # Its open stream ends, without the event of the revocation or any later one.
    assert "people" not in [event.kind for event in events]


def test_tokens_are_stored_as_hashes_and_never_shown_again(sqlite_team):
    person = sqlite_team.add()
    stored = b"".join(each.read_bytes() for each in sqlite_team.home.glob("laterbox.db*"))

    assert person.token_id.encode() in stored
    assert person.token.encode() not in stored
    assert person.token not in person.http.get(f"/api/users/{person.id}/tokens").text


def test_only_an_admin_reaches_someone_elses_tokens(sqlite_team):
    person, other = sqlite_team.add(), sqlite_team.add()
    theirs = f"/api/users/{other.id}"

    assert person.http.get(f"{theirs}/tokens").status_code == 403
    assert person.http.post(f"{theirs}/tokens", json={"label": "x"}).status_code == 403
    assert person.http.post(f"{theirs}/links").status_code == 403
    assert person.http.delete(f"/api/users/{person.id}/tokens/{other.token_id}").status_code == 404


def test_an_inbox_always_keeps_its_owner(sqlite_team):
    admin, owner = sqlite_team.add("admin"), sqlite_team.http.get("/api/me").json()

    for person_id in (owner["id"], admin.id):
        assert admin.http.delete(f"/api/users/{person_id}").status_code == 409
        assert (
            admin.http.patch(f"/api/users/{person_id}", json={"role": "viewer"}).status_code == 409
        )
    owners_token = f"/api/users/{owner['id']}/tokens/{owner['credential_id']}"
    assert admin.http.delete(owners_token).status_code == 409


@pytest.mark.parametrize("how", ["removed", "demoted"])
def test_someone_who_stops_working_leaves_nothing_running_and_no_ask_unseen(team, how):
    leaver, heir, admin = team.add(), team.add(), team.add("admin")
    shared = leaver.project(heir)
    finished, waiting = leaver.run("Done.", status="done"), leaver.run(*SENDS, status="waiting")
    new = NewAutomation(name="Daily", prompt="Report", cron="0 7 * * *", project_id=shared)
    automation_id = leaver.client.add_automation(new).id
    agent = leaver.client.make_agent_token(NewCredential(name="coder", project_id=shared))

    if how == "removed":
        done = admin.http.delete(f"/api/users/{leaver.id}", params={"heir_id": heir.id}).json()
        assert (done["passed_threads"], done["paused_automations"]) == (1, 1)
    else:
        admin.http.patch(f"/api/users/{leaver.id}", json={"role": "viewer"}).raise_for_status()
    taker = heir if how == "removed" else admin

    assert me(team, leaver.token).status_code == (401 if how == "removed" else 200)
    assert me(team, agent.token).status_code == 401
    paused = heir.client.automation(automation_id)
    assert paused.paused
    assert leaver.name in paused.paused_because
    assert [each.id for each in taker.client.threads("action").items] == [waiting]
    assert taker.http.get(f"/api/threads/{finished}").status_code == 404
    assert {each.id: each.owner_id for each in heir.client.projects().items}[shared] == taker.id
    assert taker.answer(taker.asks(waiting)[0], "approve").status_code == 200
    assert taker.reaches(waiting, "done").acts_for_id == leaver.id


def test_someone_brought_back_finds_their_private_threads_and_needs_a_new_token(team):
    person = team.add()
    thread_id = person.run("Done.", status="done")
    team.http.delete(f"/api/users/{person.id}")
    assert team.http.post(f"/api/users/{person.id}/links").status_code == 409
    assert "Bring them back" in team.http.post("/api/users", json={"name": person.name}).text

    team.http.post(f"/api/users/{person.id}/restore")
    token = team.http.post(f"/api/users/{person.id}/tokens", json={"label": "new"}).json()["token"]

    assert me(team, person.token).status_code == 401
    person.http.headers["Authorization"] = f"Bearer {token}"
    assert person.http.get(f"/api/threads/{thread_id}").status_code == 200
    about = [each for each in team.client.ledger() if (each.detail or {}).get("id") == person.id]
    assert [each.decision for each in about] == [
        *("add_person", "issue_token", "remove_person", "restore_person", "issue_token")
    ]
