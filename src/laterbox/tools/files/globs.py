"""Glob patterns, matched a folder at a time so that a walk can leave out what cannot match."""

import re
from fnmatch import fnmatchcase

from laterbox.tools.files.tree import Parts, is_ordinary

MAX_CHOICES = 64

_CHOICE = re.compile(r"\{([^{}]*,[^{}]*)\}")


class Glob:
    """`*`, `?`, `[…]`, `{a,b}` and `**`. A pattern without a `/` matches names at any depth.

    Names that start with a dot, and folders such as `node_modules`, match only where named.
    """

    def __init__(self, pattern: str) -> None:
        self._patterns = [_steps(each) for each in _choices(pattern)]

    def matches(self, parts: Parts) -> bool:
        return any(len(steps) in _reached(steps, parts) for steps in self._patterns)

    def may_match_in(self, parts: Parts) -> bool:
        return any(_reached(steps, parts) - {len(steps)} for steps in self._patterns)


def _choices(pattern: str) -> list[str]:
    done, waiting = [], [pattern]
    while waiting:
        text = waiting.pop()
        if found := _CHOICE.search(text):
            head, tail = text[: found.start()], text[found.end() :]
            waiting += [head + choice + tail for choice in found[1].split(",")]
        else:
            done.append(text)
        if len(done) + len(waiting) > MAX_CHOICES:
            raise ValueError(f"it stands for more than {MAX_CHOICES} patterns")
    return done


def _steps(pattern: str) -> Parts:
    steps = [step for step in pattern.split("/") if step not in ("", ".")]
    if "/" not in pattern.rstrip("/"):
        steps.insert(0, "**")
    return (*steps, "*") if steps[-1:] == ["**"] else tuple(steps)


def _reached(steps: Parts, parts: Parts) -> set[int]:
    """How many of the steps the path may have used up."""

    def skipping(places: set[int]) -> set[int]:
        for place, step in enumerate(steps):
            if step == "**" and place in places:
                places.add(place + 1)
        return places

    places = skipping({0})
    for name in parts:
        fitting = (place for place in places if place < len(steps) and _fits(steps[place], name))
        places = skipping({place + (steps[place] != "**") for place in fitting})
    return places


def _fits(step: str, name: str) -> bool:
    return step == name or ((is_ordinary(name) or step.startswith(".")) and fnmatchcase(name, step))
