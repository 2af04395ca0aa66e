"""A `.env` file, as Node's programs read it."""

import re
from pathlib import Path

from laterbox.errors import BrokenFile

_ASSIGNMENT = re.compile(
    r"""[ \t]*(?:export[ \t]+)?(?P<name>[A-Za-z_][A-Za-z0-9_]*)[ \t]*=[ \t]*+
    (?: (?P<quote>["'`])(?P<quoted>(?:\\(?P=quote)|(?!(?P=quote))[\s\S])*+)(?P=quote)[ \t]*
      | (?!["'`])(?P<bare>[^\#\n]*) )
    (?:\#.*)?(?:\n|\Z)""",
    re.VERBOSE,
)
_LINE = re.compile(r".*\n?")


def parse(path: Path, text: str) -> tuple[dict[str, str], list[str]]:
    """The variables that have a value, and the lines that cannot be read. None is repeated."""
    values: dict[str, str] = {}
    problems = []
    position, line = 0, 1
    while position < len(text):
        found = _ASSIGNMENT.match(text, position)
        if found:
            value = found["quoted"] if found["quote"] else found["bare"].strip()
            values[found["name"]] = value.replace("\\n", "\n") if found["quote"] == '"' else value
        taken = (found or _LINE.match(text, position) or [""])[0]
        if not found and taken.strip() and not taken.lstrip().startswith("#"):
            problems.append(BrokenFile(path, line, "this is not NAME=value.").message)
        position, line = position + len(taken), line + taken.count("\n")
    return {name: value for name, value in values.items() if value}, problems
