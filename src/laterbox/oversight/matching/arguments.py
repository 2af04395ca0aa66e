"""Comparing all of a call's arguments with a rule's."""

from collections.abc import Collection, Mapping

from pydantic import JsonValue

from laterbox.inbox.digests import digest
from laterbox.oversight.matching import patterns
from laterbox.oversight.matching.patterns import Fit
from laterbox.schema.base import JsonObject
from laterbox.schema.matches import Between, Each, Exactly, Wanted


def fit(match: Mapping[str, Wanted], free: Collection[str] | None, args: JsonObject) -> Fit:
    """With `free` as None, arguments that `match` does not name may be anything."""
    fits = {_one(wanted, args.get(name)) for name, wanted in match.items()}
    if free is not None and any(name not in match and name not in free for name in args):
        fits.add(Fit.UNSURE)
    return next((each for each in (Fit.UNSURE, Fit.NO) if each in fits), Fit.YES)


def _one(wanted: Wanted, value: JsonValue) -> Fit:
    match wanted:
        case list():
            fits = {_one(each, value) for each in wanted}
            return next((each for each in (Fit.YES, Fit.UNSURE) if each in fits), Fit.NO)
        case Exactly():
            return Fit.YES if digest(wanted.exactly) == digest(value) else Fit.NO
        case Each():
            if not isinstance(value, list):
                return Fit.UNSURE
            return (
                Fit.YES
                if all(_one([*wanted.each], item) is Fit.YES for item in value)
                else Fit.UNSURE
            )
        case Between(min=low, max=high):
            if isinstance(value, bool) or not isinstance(value, int | float):
                return Fit.UNSURE
            inside = (low is None or low <= value) and (high is None or value <= high)
            return Fit.YES if inside else Fit.NO
    return patterns.fit(wanted, value)
