"""Seeded sequences of answers, edits, assignments, and changes of role and rule."""

import random
import secrets

import pytest

from tests.harness.approving import needs
from tests.harness.granting import send

ADDRESSES = ("a@example.com", "b@example.com", "c@example.org")
STEPS = ("approve",) * 6 + ("edit", "edit", "stale", "assign", "role", "rules", "rules")


class Expected:
    """The promise, written out plainly. A rule is (a domain, its approvers, how many)."""

    def __init__(self, people):
        self.working = set(people)
        self.rules = []

    def begin(self, address):
        self.proposed = self.address = address
        self.given = set()

    def demands(self, address):
        return [
            (self.working & set(named) if named else self.working, many, named)
            for domain, named, many in self.rules
            if self.proposed.endswith(domain) or address.endswith(domain)
        ]

    def is_hopeless(self, address):
        # The inbox's owner takes no part, but counts where a rule names nobody.
        return any(len(pool) + (not named) < many for pool, many, named in self.demands(address))

    def short(self):
        return [p for p, many, _ in self.demands(self.address) if len(p & self.given) < many]

    def takes(self, person, edit):
        pools = [pool for pool, _, _ in self.demands(self.address)] or [self.working]
        if self.short() and not edit:
            pools = [pool - self.given for pool in self.short()]
        if self.is_hopeless(self.address) or self.is_hopeless(edit or self.address):
            return False
        if not any(person in pool for pool in pools):
            return False
        self.address, self.given = edit or self.address, {person, *(() if edit else self.given)}
        return True


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in (1, 2, 3))])
def test_a_call_runs_exactly_when_it_has_the_approvals_that_it_needs(team, seed):
    chance = random.Random(seed)
    author, *others = people = [team.add() for _ in range(4)]
    project_id, expected, ask = author.project(*others), Expected(people), None
    settled = halves = 0
    for step in ["rules", *chance.choices(STEPS, k=60)]:
        if ask is None:
            expected.begin(chance.choice(ADDRESSES))
            body = secrets.token_hex(4)
            turn = send(expected.address, body=body)
            [ask] = author.asks(author.run(turn, "Sent.", project_id=project_id))
        person = chance.choice(people)
        if step == "rules":
            expected.rules = [
                (chance.choice([".com", ".org", ""]), chance.sample(people, named), many)
                for named, many in chance.sample(
                    [(0, 2), (1, 1), (2, 2), (3, 2)], chance.randint(1, 2)
                )
            ]
            text = "".join(
                needs(*named, approvals=many, match=f'{{ to = "*@example{end}" }}' if end else "{}")
                for end, named, many in expected.rules
            )
            team.write("policy.toml", text)
        elif step == "role" and person is not author:
            expected.working ^= {person}
            expected.given -= {person}
            role = "member" if person in expected.working else "viewer"
            assert team.http.patch(f"/api/users/{person.id}", json={"role": role}).is_success
        elif step == "assign":
            assigned = author.http.post(f"/api/asks/{ask.id}/assign", json={"person": person.id})
            assert assigned.status_code in (200, 422), assigned.text
        elif step == "stale":
            assert person.answer(ask, "approve", digest="0" * 64).status_code in (403, 409)
        elif step in ("approve", "edit"):
            new = chance.choice([each for each in ADDRESSES if each != expected.address])
            edit = new if step == "edit" else None
            reply = person.answer(ask, step, args=edit and {"to": edit, "body": body})
            assert reply.is_success == expected.takes(person, edit), reply.text
            assert reply.status_code < 500
            if reply.is_success and not expected.short():
                author.reaches(ask.thread_id, "done")
                assert [each["to"] for each in team.office.effects(body=body)] == [expected.address]
                ask, settled = None, settled + 1
                continue
            halves += reply.is_success
        before, ask = ask, author.client.ask(ask.id)
        assert (ask.state, ask.args["to"]) == ("open", expected.address)
        assert (ask.digest == before.digest) == (ask.args == before.args)
        given = ask.approving.given if ask.approving else []
        assert {each.id for each in given} == {each.id for each in expected.given}
        assert team.office.effects(body=body) == []
    assert settled
    assert halves
