"""A rule's limits in plain words."""

import json
from collections.abc import Collection, Mapping

from laterbox.schema.matches import Between, Each, Exactly, Wanted


def of_limits(match: Mapping[str, Wanted], free: Collection[str] | None) -> list[str]:
    phrases = [f"{_name(name)} is {of_wanted(wanted)}" for name, wanted in match.items()]
    if free is None:
        return [*phrases, f"{'other arguments' if match else 'its arguments'} may be anything"]
    if free:
        phrases.append(f"{', '.join(map(_name, free))} may be anything")
    return [*phrases, "no other argument" if phrases else "no arguments"]


def of_wanted(wanted: Wanted) -> str:
    match wanted:
        case list():
            return " or ".join(map(of_wanted, wanted))
        case Exactly(exactly=None):
            return "left out"
        case Exactly():
            return _json(wanted.exactly)
        case Each():
            return f"a list, each {of_wanted([*wanted.each])}"
        case Between(min=None):
            return f"at most {wanted.max:,}"
        case Between(max=None):
            return f"at least {wanted.min:,}"
        case Between():
            return f"from {wanted.min:,} to {wanted.max:,}"
    return f"like {_json(wanted)}" if "*" in str(wanted) else _json(wanted)


def _name(name: str) -> str:
    return name if name.isidentifier() else _json(name)


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
