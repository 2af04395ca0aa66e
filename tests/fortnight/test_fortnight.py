import os
from collections import Counter
from datetime import UTC, datetime, timedelta

import pytest

from tests.fortnight import living


@pytest.mark.slow
@pytest.mark.timeout(1500)
def test_rules_and_batches_cut_decisions_and_let_no_plant_outside_a_rule_pass(fresh):
    tally = living.live(fresh, seed=int(os.environ.get("SEED", "1")))
    print(f"\n{tally}")

    assert tally.calls.total() >= 1000
    assert (tally.calls["outside"] + tally.calls["inside"]) / tally.calls.total() == 0.05
    assert tally.cut(tally.decisions) >= 0.8
    assert tally.asked["outside"] == tally.calls["outside"]
    recorded = Counter(line.decision for line in fresh.client.ledger())
    assert recorded["allow"] == tally.calls.total() - tally.asked.total()
    assert recorded["approve"] + recorded["reject"] == tally.singly + tally.rows
    assert sum(grant.used for grant in fresh.client.grants()) == recorded["allow"]
    today = datetime.now(UTC).date()
    stats = fresh.client.stats(today - timedelta(days=1), today + timedelta(days=15))
    assert (stats.interventions, stats.asks_saved) == (tally.asked.total(), recorded["allow"])
    assert stats.approvals.refused == tally.asked["outside"] + tally.asked["inside"]
    assert fresh.client.verify_ledger().intact
