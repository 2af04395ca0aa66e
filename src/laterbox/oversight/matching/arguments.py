"""Comparing all of a call's arguments with a rule's."""

from collections.abc import Collection, Mapping

from laterbox.oversight.matching import commands, destinations, shell, values
from laterbox.oversight.matching.patterns import Context, Fit, best, matches
from laterbox.schema.base import JsonObject
from laterbox.schema.matches import Wanted

Match = Mapping[str, Wanted]


def places(tool: str, args: JsonObject) -> set[int]:
    """One for each part of its command that must be allowed. Any other call is one whole."""
    name = commands.argument(tool, args)
    command = args[name] if name else None
    parts = commands.parts(command) if isinstance(command, str) else None
    return set(range(len(parts) if parts else 1))


def covered(
    match: Match, free: Collection[str] | None, tool: str, args: JsonObject, context: Context
) -> set[int]:
    """The places that an allow rule covers."""
    everything = found = places(tool, args)
    for name, wanted in match.items():
        value = args.get(name)
        if commands.is_command(name) and isinstance(value, str):
            # Of two commands in one call, only the first can be shared out between rules.
            is_read = name == commands.argument(tool, args)
            parts = commands.parts(value) if is_read else None
            met: set[int] = set()
            for one in _choices(wanted):
                if not isinstance(one, str):
                    met |= everything if values.fit(name, one, value, context) is Fit.YES else set()
                elif one == value and "*" not in one:
                    met |= everything
                elif parts:
                    met |= shell.covered(one, parts, context)
            found = found & met
        elif values.fit(name, wanted, value, context) is not Fit.YES:
            return set()
    is_added = destinations.strays(match, args) if free is None else _has_more(match, free, args)
    return set() if is_added else found


def holds(
    match: Match, free: Collection[str] | None, tool: str, args: JsonObject, context: Context
) -> Fit:
    """Whether a deny or ask rule applies."""
    fits = {
        best(_holds(name, one, tool, args, context) for one in _choices(wanted))
        for name, wanted in match.items()
    }
    if free is not None and _has_more(match, free, args):
        fits.add(Fit.UNSURE)
    return next((each for each in (Fit.UNSURE, Fit.NO) if each in fits), Fit.YES)


def _holds(name: str, wanted: Wanted, tool: str, args: JsonObject, context: Context) -> Fit:
    value = args.get(name)
    if not (commands.is_command(name) and isinstance(value, str)):
        return values.fit(name, wanted, value, context)
    if not isinstance(wanted, str):
        found = values.fit(name, wanted, value, context)
        spelt = getattr(wanted, "exactly", None)
        is_near = isinstance(spelt, str) and shell.holds(spelt, value, context) is not Fit.NO
        return Fit.UNSURE if found is Fit.NO and is_near else found
    if not commands.is_read(tool):
        return Fit.YES if matches(wanted, value) else Fit.UNSURE
    return shell.holds(wanted, value, context)


def _choices(wanted: Wanted) -> list[Wanted]:
    return [*wanted] if isinstance(wanted, list) else [wanted]


def _has_more(match: Match, free: Collection[str], args: JsonObject) -> bool:
    return any(name not in match and name not in free for name in args)
