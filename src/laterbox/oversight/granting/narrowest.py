"""The narrowest limits that cover some like calls, and that later ones stand a chance to meet."""

import re
from collections.abc import Sequence
from os.path import commonpath

from pydantic import JsonValue

from laterbox.chain.hashing import digest
from laterbox.oversight.granting import values
from laterbox.schema.base import JsonObject
from laterbox.schema.matches import ARGUMENTS, CHOICES, Between, Each, Exactly, One, Wanted

FEW = 10

_AN_ID = re.compile(r"(?:^|_)(?:id|number|no)$")
# To leave one of these free is to allow paying, or writing to, anyone.
_A_PARTY = re.compile(
    r"account|card|phone|mobile|chat|channel|user|member|customer|contact|recipient|payee|vendor"
    r"|supplier|wallet|(?:^|_)to_"
)
_SERIAL = re.compile(r"([A-Za-z]{2,}[-_])\d+")
_LEFT_OUT = Exactly(exactly=None)


def limits(
    calls: Sequence[JsonObject], *, exact: bool
) -> tuple[dict[str, Wanted], list[str]] | None:
    """The match and the free arguments; or None if an argument that matters cannot be limited.

    With `exact`, no address, link or path is widened to its domain, site or folder.
    """
    match: dict[str, Wanted] = {}
    free = []
    for name in dict.fromkeys(name for args in calls for name in args):
        given = [args[name] for args in calls if args.get(name) is not None]
        kinds = {values.kind(name, value) for value in given}
        distinct = list({digest(value): value for value in given}.values())
        plain = values.plain_name(name)
        is_counter = kinds == {"number"} and _AN_ID.search(plain) and not _A_PARTY.search(plain)
        if (kinds == {"prose"} and len(distinct) > 1) or (
            is_counter and len(distinct) == len(given)
        ):
            free.append(name)
            continue
        if (choices := _choices(name, given, distinct, kinds, exact=exact)) is None:
            return None
        choices += [_LEFT_OUT] * (len(given) < len(calls))
        match[name] = choices[0] if len(choices) == 1 else choices
    if max(len(match), len(free)) > ARGUMENTS:
        return None
    # Each call must be aimed: a limit that only one of them met can be left out by the next.
    aimed = all(any(values.aims(name, args.get(name)) for name in match) for args in calls)
    return (match, free) if aimed or not free else None


def _choices(
    name: str,
    given: list[JsonValue],
    distinct: list[JsonValue],
    kinds: set[values.Kind],
    *,
    exact: bool,
) -> list[One] | None:
    recurs = len(distinct) <= min(FEW, max(1, len(given) // 2))
    if kinds == {"number"} and not _AN_ID.search(values.plain_name(name)) and len(distinct) > 1:
        numbers = [each for each in given if isinstance(each, int | float)]
        return [Between(min=min(numbers), max=max(numbers))]
    if not recurs and not exact and (wider := _wider(name, given, kinds)):
        return wider
    if recurs or not given or (exact and len(distinct) < min(len(given), CHOICES)):
        return [Exactly(exactly=value) for value in distinct]
    return None


def _wider(name: str, given: list[JsonValue], kinds: set[values.Kind]) -> list[One] | None:
    homes = {values.home_of(name, value) for value in given}
    texts = [value for value in given if isinstance(value, str)]
    if kinds == {"other"} and len(texts) == len(given):
        starts = {found[1] if (found := _SERIAL.fullmatch(text)) else None for text in texts}
        return [f"{starts.pop()}*"] if len(starts) == 1 and None not in starts else None
    if len(homes) > 1 or not (home := homes.pop()) or len(home) > FEW:
        return None
    if len(texts) < len(given):
        return [Each(each=[*home]), *(home if texts else ())]
    if kinds == {"link"}:
        folders = [
            "/" + text.partition("?")[0].split("/", 3)[3].rpartition("/")[0] for text in texts
        ]
        return [f"{home[0].removesuffix('/*')}{commonpath(folders).rstrip('/')}/*"]
    endings = {ending[0] if (ending := re.search(r"\.\w+$", text)) else "" for text in texts}
    return [home[0] + (endings.pop() if kinds == {"path"} and len(endings) == 1 else "")]
