"""Signing in through OpenID Connect."""

import json
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
from joserfc import jwk

from laterbox.errors import Conflict, NotFound
from laterbox.server.attempts import FAILURES
from tests.harness.clock import MovedClock
from tests.harness.sign_in_providers import (
    Guest,
    OwnProvider,
    RealProvider,
    encoded,
    new_key,
    signed,
)

DISCOVERY = "/.well-known/openid-configuration"


@pytest.fixture
def own():
    with closing(OwnProvider()) as provider:
        yield provider


@pytest.fixture
def team(sqlite_team, own):
    sqlite_team.client.set_oidc(own.setup())
    yield sqlite_team
    sqlite_team.client.remove_oidc()


@pytest.fixture
def guest(team, own):
    return Guest(team, own)


@pytest.fixture
def known(team, own):
    """The claims of someone whom an admin has added."""
    email = f"k{own.url.rpartition(':')[2]}-{datetime.now(UTC):%f}@example.com"
    team.add(email=email)
    return {"email": email}


@pytest.mark.slow
def test_people_sign_in_through_a_real_provider_for_a_stated_time(fresh_on_each, request):
    clock, provider = MovedClock(fresh_on_each), RealProvider()
    request.addfinalizer(provider.close)
    inbox = fresh_on_each.start()
    guest = Guest(inbox, provider)
    assert inbox.http.get("/api/sign-in/oidc").json() == {"label": None}
    assert guest.post("/oidc/start").status_code == 409
    client_id, secret = provider.register(inbox.client.oidc().redirect_uri)
    setting = ("oidc", "set", provider.url, client_id, "--hours", "2", "--label", "Work")
    inbox.cli(*setting, "--secret", stdin=f"{secret}\n")
    added = inbox.http.post("/api/users", json={"name": "first", "email": "a@example.com"}).json()

    assert "Ask an admin to add you" in guest.refusal("b", email="b@example.com")
    assert "no verified email" in guest.refusal("a", email="a@example.com", email_verified=False)
    came = guest.comes_back("a", email="A@Example.com")
    # Nothing of a sign-in under way is in the process.
    inbox.stop()
    inbox.start()
    assert guest.finishes(came).status_code == 200
    assert "invalid_grant" in guest.finishes(came).text
    token = guest.token("a", email="renamed@example.com")
    assert guest.me(token).json()["id"] == added["id"]
    assert "another account" in guest.refusal("successor", email="a@example.com")

    inbox.cli(*setting, "--domain", "example.com", "--role", "viewer")
    newcomer = guest.becomes("b", email="b@example.com", name="owner")
    assert (newcomer["name"], newcomer["role"]) == ("b@example.com", "viewer")
    inbox.http.delete(f"/api/users/{newcomer['id']}").raise_for_status()
    assert "removed" in guest.refusal("b", email="other@example.com")
    assert "another account" in guest.refusal("b-again", email="b@example.com")

    late = guest.comes_back("a")
    for minutes, status in ((115, 200), (121, 401)):
        clock.set((datetime.now(UTC) + timedelta(minutes=minutes)).isoformat())
        assert guest.me(token).status_code == status
    assert "more than ten minutes" in guest.finishes(late).text
    lines = [line for line in inbox.client.ledger() if line.decision == "oidc_sign_in"]
    assert sorted((line.actor, line.detail["first"]) for line in lines) == [
        ("b@example.com", True),
        ("first", False),
        ("first", True),
    ]
    assert inbox.client.verify_ledger().intact
    kept = b"".join(path.read_bytes() for path in inbox.home.rglob("*") if path.is_file())
    assert secret.encode() not in kept + inbox.cli("oidc", "--json").stdout.encode()
    assert "first" not in inbox.cli("oidc", "unlink", "First").stdout
    assert json.loads(inbox.cli("oidc", "remove", "--json").stdout)["provider"] is None


def test_a_token_that_is_not_for_this_sign_in_is_refused(guest, own, known):
    now = int(datetime.now(UTC).timestamp())
    for name, values in {
        "iss": [None, "https://elsewhere.test", f"{own.url}/"],
        "aud": [None, "another", []],
        "exp": [None, now - 61, "never"],
        "iat": [now + 3600],
        "nbf": [now + 3600],
        "nonce": [None, "another", []],
        "azp": ["another"],
    }.items():
        for value in values:
            assert f"its {name} " in guest.refusal("a", **known, **{name: value})
    assert "its azp" in guest.refusal("a", **known, aud=[own.CLIENT, "another"])
    for subject in (None, "", 7, "a\0", "x" * 256):
        assert "its sub" in guest.refusal(subject, **known)
    assert guest.token("a", **known, aud=[own.CLIENT, "another"], azp=own.CLIENT)


def test_only_the_providers_present_key_can_sign(guest, own, known):
    old, honest = own.key, own.sign
    assert guest.token("a", **known)
    own.key, shared = new_key(), jwk.OctKey.generate_key(256, auto_kid=True)
    assert guest.token("a", **known)
    own.pages["/keys"] = 200, {"keys": [own.key.as_dict(private=False), shared.as_dict(True)]}

    def part(value):
        return encoded(json.dumps(value).encode())

    for own.sign in (
        lambda claims: signed(claims, old),
        lambda claims: signed(claims, shared, "HS256"),
        lambda claims: f"{part({'alg': 'none'})}.{part(claims)}.",
        lambda claims: f"{part([])}.{part(claims)}.",
        lambda claims: honest(claims | {"sub": "b"}).replace(".", f".{part(claims)}", 1),
        lambda _: "not a token",
    ):
        assert "its signature" in guest.refusal("a", **known)


def test_only_the_browser_that_began_can_finish(guest, known):
    mine, theirs = guest.comes_back("a", **known), guest.comes_back("a", **known)
    longer = "9" + mine["secret"]

    for secret in (theirs["secret"], longer):
        assert "not started in this browser" in guest.finishes(mine | {"secret": secret}).text
    assert "invalid_grant" in guest.finishes(mine | {"code": theirs["code"]}).text
    assert "not from the provider" in guest.finishes(mine | {"iss": "https://elsewhere.test"}).text
    got = [guest.finishes(mine | {"state": "é"}).status_code for _ in range(FAILURES - 3)]
    assert got == [401] * (FAILURES - 4) + [429]
    assert guest.finishes(mine).status_code == 200


def test_an_address_counts_only_if_it_is_verified_and_the_very_same(team, guest, own, known):
    team.client.set_oidc(own.setup(domains=["@Example.org"], newcomer_role="member"))
    kelvin = known["email"].replace("k", "\N{KELVIN SIGN}")
    lookalikes = ["a@sub.example.org", "a@notexample.org", "a@b.test@example.org", "example.org"]
    for email in (kelvin, *lookalikes, "\N{KELVIN SIGN}@example.org", "a b@example.org"):
        assert "Ask an admin to add you" in guest.refusal("a", email=email)
    for verified in (False, "false", 1):
        assert "no verified" in guest.refusal("a", **known, email_verified=verified)
    own.pages["/userinfo"] = 200, {"sub": "b", "email_verified": True, **known}
    assert "no verified" in guest.refusal("a")

    token = guest.token("b")

    person = guest.me(token).json()
    assert person["email"] == known["email"]
    assert team.client.unlink_account(person["id"]).accounts == []
    assert guest.me(token).status_code == 401
    with pytest.raises(NotFound, match="has not signed in"):
        team.client.unlink_account(person["id"])
    assert guest.becomes("c", **known)["id"] == person["id"]


def test_a_provider_that_misbehaves_is_named_and_changes_nothing(team, guest, own, known):
    before = team.client.oidc()
    for answer, words in (
        ((404, {}), "answered 404"),
        ((200, []), "did not answer as OpenID Connect says"),
        ((200, "x" * 1_000_001), "over 1,000,000 bytes"),
        ((200, own.metadata | {"issuer": "https://elsewhere.test"}), "another issuer"),
        ((200, own.metadata | {"authorization_endpoint": "javascript:1"}), "not an https"),
    ):
        own.pages[DISCOVERY] = answer
        with pytest.raises(Conflict, match=words):
            team.client.set_oidc(own.setup(label="Changed"))
    good = own.setup().model_dump()
    for bad in ({"issuer": "ftp://127.0.0.1"}, {"domains": ["a.test"]}, {"newcomer_role": "admin"}):
        assert team.http.post("/api/oidc", json=good | bad).status_code == 422
    assert team.client.oidc() == before
    own.pages = {"/token": (500, {})}
    assert "answered 500" in guest.refusal("a", 409, **known)


def test_a_secret_stays_with_its_issuer(team, guest, own, known):
    own.metadata["token_endpoint_auth_methods_supported"] = ["client_secret_post"]
    assert team.client.set_oidc(own.setup(client_secret=None)).provider.has_secret
    assert guest.token("a", **known)
    with closing(OwnProvider()) as other:
        assert not team.client.set_oidc(other.setup(client_secret=None)).provider.has_secret
        assert "invalid_client" in Guest(team, other).refusal("a", **known)
