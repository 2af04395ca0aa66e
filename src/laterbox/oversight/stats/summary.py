"""The numbers of a period: overall, by day, and for each automation, skill and agent."""

from collections import defaultdict
from collections.abc import Callable
from datetime import date

from laterbox.inbox import automations
from laterbox.oversight.stats import counting
from laterbox.oversight.stats.definitions import DEFINITIONS
from laterbox.oversight.stats.periods import Period
from laterbox.oversight.stats.tallies import Tally
from laterbox.schema.agents import label
from laterbox.schema.stats import BUILT_IN, MAX_GROUPS, Breakdown, Day, Group, Stats
from laterbox.store.database import Transaction


def stats(
    tx: Transaction,
    first: date | None,
    last: date | None,
    timezone: str | None,
    skill_id: counting.SkillId,
) -> Stats:
    period = Period(tx.now, first, last, timezone)
    whole, days = Tally(), {day: Tally() for day in period.days}
    by_agent, by_automation, by_skill = (defaultdict[str, Tally](Tally) for _ in range(3))
    for work, tally in counting.count(tx, period, skill_id).items():
        sums = [by_skill[skill] for skill in work.skills]
        if work.agent:
            sums += [whole, days[work.day], by_agent[work.agent]]
        if work.automation_id:
            sums.append(by_automation[work.automation_id])
        for each in sums:
            each.add(tally)
    names = {each.id: each.definition.name for each in automations.listed(tx)}
    return Stats(
        first_day=period.days[0],
        last_day=period.days[-1],
        timezone=period.zone.key,
        days=[Day(date=day, **dict(tally.numbers())) for day, tally in days.items()],
        agents=_breakdown(by_agent, lambda name: "Built-in" if name == BUILT_IN else label(name)),
        automations=_breakdown(by_automation, lambda key: names.get(key, f"Deleted ({key[:8]})")),
        skills=_breakdown(by_skill, str),
        definitions=DEFINITIONS,
        **dict(whole.numbers()),
    )


def _breakdown(tallies: dict[str, Tally], name: Callable[[str], str]) -> Breakdown:
    keys = sorted(tallies, key=lambda key: (-tallies[key].counts["runs"], name(key), key))
    items = [
        Group(id=key, name=name(key), **dict(tallies[key].numbers())) for key in keys[:MAX_GROUPS]
    ]
    return Breakdown(items=items, left_out=len(keys) - len(items))
