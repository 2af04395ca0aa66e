"""Comparing all of a call's arguments with a rule's."""

from collections.abc import Collection, Mapping

from laterbox.oversight.matching import commands, destinations, shell, values
from laterbox.oversight.matching.commands import Part
from laterbox.oversight.matching.patterns import Context, Fit, best, matches
from laterbox.schema.base import JsonObject
from laterbox.schema.matches import Exactly, Wanted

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
            parts = commands.parts(value) if name == commands.argument(tool, args) else None
            met: set[int] = set()
            for one in _choices(wanted):
                is_whole = _spelt(one) == value
                met |= everything if is_whole else _parts_met(one, parts or [], context)
            found = found & met
        elif values.fit(name, wanted, value, context) is not Fit.YES:
            return set()
    is_added = (
        destinations.strays(match, args, context) if free is None else _has_more(match, free, args)
    )
    return set() if is_added else found


def is_taken_whole(match: Match, tool: str, args: JsonObject) -> bool:
    """Whether a rule that covers this call does so as one thing, and not part by part."""
    name = commands.argument(tool, args)
    if name is None or name not in match:
        return True
    return any(_spelt(one) == args[name] for one in _choices(match[name]))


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
        spelt = _spelt(wanted)
        is_near = spelt is not None and shell.holds(spelt, value, context) is not Fit.NO
        return Fit.UNSURE if found is Fit.NO and is_near else found
    if not commands.is_read(tool):
        return Fit.YES if matches(wanted, value) else Fit.UNSURE
    return shell.holds(wanted, value, context)


def _spelt(wanted: Wanted) -> str | None:
    """The very characters of a command, if that is what it gives."""
    if isinstance(wanted, Exactly):
        return wanted.exactly if isinstance(wanted.exactly, str) else None
    return wanted if isinstance(wanted, str) and "*" not in wanted else None


def _parts_met(wanted: Wanted, parts: list[Part], context: Context) -> set[int]:
    if isinstance(wanted, str):
        return shell.covered(wanted, parts, context)
    # A chain is not taken apart: `cd build && rm x` says nothing of `rm x` elsewhere.
    same = commands.parts(_spelt(wanted) or "")
    return {at for at, part in enumerate(parts) if [part] == same}


def _choices(wanted: Wanted) -> list[Wanted]:
    return [*wanted] if isinstance(wanted, list) else [wanted]


def _has_more(match: Match, free: Collection[str], args: JsonObject) -> bool:
    return any(name not in match and name not in free for name in args)
