"""The pilot report, in Markdown."""

import re
from collections.abc import Iterable, Sequence

from laterbox.inbox import lines
from laterbox.schema import limits, stats_words
from laterbox.schema.stats import Stats


def markdown(stats: Stats) -> str:
    blocks = ["# Laterbox pilot report", f"{stats_words.span(stats)}. Both days are included."]
    figures = stats_words.summary(stats)
    for key, labelled in figures.items():
        definition = stats.definitions[key]
        listed = "\n".join(f"- {name}: **{value}**" for name, value in labelled)
        blocks += [f"## {definition.term}", definition.text, listed]
    for kind, breakdown in stats_words.breakdowns(stats).items():
        rows = ([_inert(each.name), *stats_words.row(each)] for each in breakdown.items)
        blocks += [f"## By {kind.lower()}", _table(kind, rows)]
        if breakdown.left_out:
            blocks.append(f"{breakdown.left_out:,} more, with fewer runs, are not listed.")
    days = ([str(day.date), *stats_words.row(day)] for day in stats.days)
    blocks += ["## By day", _table("Day", days), "## Terms"]
    terms = [each for key, each in stats.definitions.items() if key not in figures]
    blocks += [f"**{each.term}.** {each.text}" for each in terms]
    blocks.append(
        "**Times** are the median and the 90th percentile (by nearest rank), then how many "
        f'decisions they come from. **"{stats_words.NO_DATA}"** means nothing to divide by.'
    )
    return "\n\n".join(blocks) + "\n"


def _table(first: str, rows: Iterable[Sequence[str]]) -> str:
    head = [first, *stats_words.COLUMNS]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in (head, ["---"] * len(head), *rows))


def _inert(name: str) -> str:
    """As code, in which nothing is a link, a mention or markup.

    What could end the code or its cell is replaced by a look-alike, since viewers disagree on how
    those are escaped.
    """
    line = lines.one_line(name, limits.TITLE_CHARS)
    alike = {"`": "\u02cb", "|": "\u00a6", "\\": "\u29f5"}
    return "`" + (re.sub(r"[`|\\]", lambda found: alike[found[0]], line) or " ") + "`"
