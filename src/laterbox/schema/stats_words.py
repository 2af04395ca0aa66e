"""The numbers in words, each with its denominator, for the terminal and the report alike."""

from laterbox.schema.stats import Adoption, Breakdown, Numbers, Spread, Stats

NO_DATA = "no data"
COLUMNS = (
    "Runs that needed a person",
    "Interventions",
    "Decision: median / 90th",
    "Waiting",
    "Reading",
    "Adopted unchanged",
    "Unrated",
    "Cost",
    "Asks saved",
)


def span(stats: Stats) -> str:
    return f"{stats.first_day} to {stats.last_day}, in {stats.timezone}"


def breakdowns(stats: Stats) -> dict[str, Breakdown]:
    every = {"Agent": stats.agents, "Automation": stats.automations, "Skill": stats.skills}
    return {kind: each for kind, each in every.items() if each.items}


def summary(of: Numbers) -> dict[str, list[tuple[str, str]]]:
    """Labelled figures, under the key of their definition."""
    fates = f"{of.open_interventions:,} still open, {of.withdrawn_interventions:,} withdrawn"
    verdicts = ("approved", "edited", "rejected")
    return {
        "needed": [
            ("Runs that needed a person", share(of.runs_needing_person, of.runs)),
            ("Interventions", f"{of.interventions:,} ({fates})"),
            ("Runs", f"{of.runs:,} ({of.failed_runs:,} failed, {of.quiet_runs:,} quiet)"),
        ],
        "decision": [
            ("Median / 90th percentile", _spread(of.decision)),
            ("Waiting", _spread(of.waiting)),
            ("Reading", _spread(of.reading)),
            ("Without a reading time", f"{of.unmeasured_decisions:,} of {of.decision.count:,}"),
        ],
        "adopted": [
            ("Together", share(of.adopted.unchanged, of.adopted.total)),
            ("Approvals", _adoption(of.approvals, verdicts)),
            ("Reviews", _adoption(of.reviews, verdicts)),
            ("Results", _adoption(of.results, ("used as is", "changed", "not used"))),
            ("Unrated results", f"{of.unrated_results:,}"),
        ],
        "cost": [
            ("At known prices", f"{_dollars(of.cost)} ({of.priced_requests:,} requests)"),
            ("Requests with no known price", f"{of.unpriced_requests:,}"),
        ],
        "saved": [
            ("By rules and grants", f"{of.asks_saved:,}"),
            ("Ran without approvals", f"{of.allowed_without_approvals:,}"),
        ],
    }


def row(of: Numbers) -> list[str]:
    """One cell for each of `COLUMNS`."""
    unpriced = f" (+{of.unpriced_requests:,} unpriced)" if of.unpriced_requests else ""
    return [
        share(of.runs_needing_person, of.runs),
        f"{of.interventions:,}",
        *map(_spread, (of.decision, of.waiting, of.reading)),
        share(of.adopted.unchanged, of.adopted.total),
        f"{of.unrated_results:,}",
        _dollars(of.cost) + unpriced,
        f"{of.asks_saved:,}",
    ]


def share(part: int, whole: int) -> str:
    if not whole:
        return NO_DATA
    # Rounding must not turn "nearly all" into "all", or "a few" into "none".
    percent = min(max(int(100 * part / whole + 0.5), part > 0), 100 - (part < whole))
    return f"{percent:d}% ({part:,} of {whole:,})"


def duration(seconds: float) -> str:
    for unit, size in (("d", 86400), ("h", 3600), ("min", 60)):
        if seconds >= size:
            return f"{round(seconds / size, 1):g} {unit}"
    return f"{round(seconds, 1):g} s"


def _spread(of: Spread) -> str:
    if of.median_seconds is None or of.p90_seconds is None:
        return NO_DATA
    return f"{duration(of.median_seconds)} / {duration(of.p90_seconds)} (of {of.count:,})"


def _adoption(of: Adoption, words: tuple[str, str, str]) -> str:
    if not of.total:
        return NO_DATA
    counts = zip((of.unchanged, of.changed, of.refused), words, strict=True)
    return f"{share(of.unchanged, of.total)}: " + ", ".join(f"{n:,} {word}" for n, word in counts)


def _dollars(cost: float | None) -> str:
    if cost is None:
        return NO_DATA
    return "under $0.01" if 0 < cost < 0.01 else f"${cost:,.2f}"
