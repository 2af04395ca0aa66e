"""Counts and times that add up, and the numbers that follow from them."""

import math
import statistics
from collections import Counter
from dataclasses import dataclass, field

from laterbox.schema.stats import Adoption, Numbers, Spread

_COUNTED = (
    "runs",
    "runs_needing_person",
    "failed_runs",
    "quiet_runs",
    "interventions",
    "open_interventions",
    "withdrawn_interventions",
    "unrated_results",
    "priced_requests",
    "unpriced_requests",
    "asks_saved",
    "allowed_without_approvals",
)
_JUDGED = ("approvals", "reviews", "results")


@dataclass
class Tally:
    counts: Counter[str | tuple[str, str]] = field(default_factory=Counter)
    """By the name of a number; or by what was judged, and how."""
    times: list[tuple[float, float | None]] = field(default_factory=list)
    """Each decision's seconds, and how many of them were reading, if that is known."""
    cost: float = 0

    def add(self, other: "Tally") -> None:
        self.counts.update(other.counts)
        self.times += other.times
        self.cost += other.cost

    def numbers(self) -> Numbers:
        counts = self.counts
        measured = [(whole, read) for whole, read in self.times if read is not None]
        decision, adopted = spread([whole for whole, _ in self.times]), self._adoption(*_JUDGED)
        return Numbers(
            needed_share=_share(counts["runs_needing_person"], counts["runs"]),
            median_decision_seconds=decision.median_seconds,
            decision=decision,
            waiting=spread([max(whole - read, 0) for whole, read in measured]),
            reading=spread([read for _, read in measured]),
            unmeasured_decisions=len(self.times) - len(measured),
            adopted_share=adopted.share,
            adopted=adopted,
            approvals=self._adoption("approvals"),
            reviews=self._adoption("reviews"),
            results=self._adoption("results"),
            cost=round(self.cost, 8) if counts["priced_requests"] else None,
            **{name: counts[name] for name in _COUNTED},
        )

    def _adoption(self, *judged: str) -> Adoption:
        fates = {
            fate: sum(self.counts[what, fate] for what in judged)
            for fate in ("unchanged", "changed", "refused")
        }
        total = sum(fates.values())
        return Adoption(total=total, share=_share(fates["unchanged"], total), **fates)


def spread(seconds: list[float]) -> Spread:
    if not seconds:
        return Spread(count=0, median_seconds=None, p90_seconds=None)
    ordered = sorted(seconds)
    return Spread(
        count=len(ordered),
        median_seconds=round(statistics.median(ordered), 3),
        # By nearest rank, so that it is a time that some decision really took.
        p90_seconds=round(ordered[math.ceil(len(ordered) * 9 / 10) - 1], 3),
    )


def _share(part: int, whole: int) -> float | None:
    return part / whole if whole else None
