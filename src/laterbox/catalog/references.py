"""The ways in which files name tools, and whether such a name covers one of ours."""

import re
from fnmatch import fnmatchcase
from functools import lru_cache

BUILT_IN = (
    "read_file",
    "write_file",
    "edit_file",
    "list_files",
    "search_files",
    "shell",
    "fetch_url",
    "web_search",
    "ask_person",
    "write_todos",
    "submit_review",
    "submit_prototype",
    "use_skill",
    "delegate",
)
DELEGATE = "builtin:delegate"
MAX_CHARS = 300

_NAMES = {name: name for name in BUILT_IN} | {
    "read": "read_file",
    "write": "write_file",
    "edit": "edit_file",
    "multiedit": "edit_file",
    "glob": "list_files",
    "ls": "list_files",
    "grep": "search_files",
    "bash": "shell",
    "webfetch": "fetch_url",
    "websearch": "web_search",
    "todowrite": "write_todos",
    "askuserquestion": "ask_person",
    "skill": "use_skill",
    "task": "delegate",
    "agent": "delegate",
}
# A server's name may hold spaces, so `mcp:google calendar:list` is one word.
_WORD = re.compile(r"mcp:(?:(?!\s(?:mcp|builtin):)[^:,\n]){1,100}:[^\s,]+|[^\s,]+")
_OF_PLUGIN = re.compile(r"plugin_[^_]+_(?=.)")


def split(text: str) -> list[str]:
    """Cut at commas and spaces outside brackets: `Bash(git diff:*)` is one word."""
    masked, depth = [], 0
    for char in text:
        depth -= char == ")" and depth > 0
        masked.append("_" if depth else " " if char in "[]\"'`" else char)
        depth += char == "("
    words = (text[slice(*found.span())] for found in _WORD.finditer("".join(masked)))
    return [word for word in words if word != "-"]


def pattern(word: str, plugin: str | None = None) -> str | None:
    """The reference as rules name it, or None if it is foreign to us."""
    word = word.partition("(")[0].strip().rstrip(":")
    if len(word) > MAX_CHARS:
        return None
    if word in ("*", "mcp:*"):
        return word
    if word.startswith("mcp:"):
        server, _, tool = word.removeprefix("mcp:").partition(":")
    elif word.startswith("mcp__"):
        server, _, tool = word.removeprefix("mcp__").partition("__")
        own = f"plugin_{_folded(plugin or '')}_"
        server = server.removeprefix(own) if server.startswith(own) else _bare(server)
    elif word.startswith("builtin:"):
        return word if any(covers(word, f"builtin:{name}") for name in BUILT_IN) else None
    else:
        return f"builtin:{_NAMES[word.lower()]}" if word.lower() in _NAMES else None
    return f"mcp:{server.strip()}:{tool.strip() or '*'}" if server.strip() else None


def covers(reference: str, tool: str) -> bool:
    if "*" not in reference:
        return reference in spellings(tool)
    only_stars = re.sub(r"[\[?]", r"[\g<0>]", reference)
    return any(fnmatchcase(spelling, only_stars) for spelling in spellings(tool))


@lru_cache(maxsize=8192)
def spellings(tool: str) -> frozenset[str]:
    """Claude Code writes `_` for each space or dot in a name, and we cannot tell which it was."""
    kind, *names = tool.split(":", 2)
    if kind != "mcp" or len(names) != 2:
        return frozenset([tool])
    server, name = names
    return frozenset(
        f"mcp:{each}:{other}"
        for each in server_spellings(server)
        for other in (name, _folded(name))
    )


def server_spellings(server: str) -> set[str]:
    return {server, _folded(server), _bare(_folded(server))}


def server_of(reference: str) -> str | None:
    """The one server that it names, as it spells it."""
    kind, *names = reference.split(":", 2)
    return names[0] if kind == "mcp" and names and "*" not in names[0] else None


def _bare(server: str) -> str:
    found = _OF_PLUGIN.match(server)
    return server[found.end() :] if found else server


def _folded(name: str) -> str:
    return re.sub(r"[^A-Za-z0-9_-]", "_", name)
