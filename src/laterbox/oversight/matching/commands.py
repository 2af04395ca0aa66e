"""Shell commands, as rules see them.

tree-sitter finds the commands. It is lenient where bash is not, so a command counts as read only
if every character is also accounted for by a plain word, a blank or a joiner.
"""

import re
import shlex
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from laterbox.schema.base import JsonObject

if TYPE_CHECKING:
    from tree_sitter import Language, Node

CHARS = 30_000
PARTS = 100
WORDS = 1000
HEREDOCS = 20
MARKS = 2000
"""Pipes and opening brackets. The parser's time grows with their square when it meets an error."""

_NAMES = ("command", "cmd")
_UNREAD = re.compile(r":[^:]*(?:powershell|pwsh|apply_patch)[^:]*\Z", re.IGNORECASE)

_CHAINS = {"program", "list", "pipeline"}
_JOINERS = {";", "&&", "||", "|"}
_LITERALS = {"command_name", "word", "number", "string", "raw_string", "concatenation"}
_INSIDE_LITERALS = _LITERALS | {"string_content", '"'}

# A `~` is expanded at the start and after `=` or `:`, and zsh expands a leading `=`.
_WORD = re.compile(
    r"""(?![~#]|=.)(?:
        [^\s'"\\$`|&;<>()\[\]{}*?!~] | (?<![=:])~ | \\. | '[^']*' | "(?:[^"\\$`]|\\.)*+"
    )++""",
    re.VERBOSE,
)
_QUOTED = re.compile(r"""\\(.)|'([^']*)'|"((?:[^"\\]|\\.)*+)\"""", re.DOTALL)
_BETWEEN = re.compile(r"[ \t]*+(?:\n|;|&&|\|\|?)[ \t\n]*+")
_ASSIGNMENT = re.compile(r"\w+\+?=")

# Keywords, and the built-ins that run text as code or change what a later word means.
_NOT_A_PROGRAM = re.compile(
    r"""case|coproc|do|done|elif|else|esac|fi|for|function|if|in|select|then|time|until|while
    |\.|\[|alias|bind|builtin|command|compgen|complete|declare|enable|eval|exec|export|fc|getopts
    |hash|history|jobs|let|local|mapfile|read|readarray|readonly|set|shopt|source|trap|typeset
    |unset|wait|%.*|""",
    re.VERBOSE,
)


@dataclass(frozen=True)
class Part:
    """One simple command of a chain."""

    words: tuple[str, ...]

    @property
    def text(self) -> str:
        """As a rule would spell it."""
        return shlex.join(self.words)


def argument(tool: str, args: JsonObject) -> str | None:
    """The name of the argument that is read as a shell command, if this call has one."""
    return next((name for name in _NAMES if name in args), None) if is_read(tool) else None


def is_command(name: str) -> bool:
    """Any tool may hand such an argument to a shell, whatever the tool is called."""
    return name in _NAMES


def is_read(tool: str) -> bool:
    """False where its commands are in another language than bash's."""
    return not _UNREAD.search(tool)


def parts(command: str) -> list[Part] | None:
    """None if what it would run cannot be told from its words."""
    found, is_whole = _read(command)
    return list(found) if is_whole else None


def sightings(command: str) -> list[Part]:
    """The simple commands at any depth, with what is not literal as written. It may miss some."""
    return list(_read(command)[0])


def unquoted(word: str) -> str:
    def bare(found: re.Match[str]) -> str:
        return found[1] or found[2] or re.sub(r'\\([$`"\\])', r"\1", found[3] or "")

    return _QUOTED.sub(bare, word)


@cache
def _bash() -> "Language":
    import tree_sitter_bash
    from tree_sitter import Language

    return Language(tree_sitter_bash.language())


@lru_cache(maxsize=64)
def _read(command: str) -> tuple[tuple[Part, ...], bool]:
    from tree_sitter import Parser

    marks = sum(map(command.count, "|([{"))
    if len(command) > CHARS or marks > MARKS or command.count("<<") > HEREDOCS:
        return (), False
    source = command.encode(errors="replace")
    root = Parser(_bash()).parse(source).root_node
    simple = [node for node in _below(root) if node.type == "command"]
    found = tuple(_part(node, source) for node in simple[:PARTS])
    is_whole = (
        0 < len(simple) <= PARTS
        and sum(len(part.words) for part in found) <= WORDS
        and re.sub(r"[\t\n]", "", command).isprintable()
        and "\\\n" not in command
        and not root.has_error
        and _is_chain(root)
        and _is_spelt_plainly(simple, source)
        and all(map(_runs_a_program, found))
    )
    return found, is_whole


def _below(root: "Node") -> Iterator["Node"]:
    waiting = [root]
    while waiting:
        node = waiting.pop()
        yield node
        waiting.extend(reversed(node.children))


def _text(node: "Node", source: bytes) -> str:
    return source[node.start_byte : node.end_byte].decode(errors="replace")


def _part(node: "Node", source: bytes) -> Part:
    words = [*node.children_by_field_name("name"), *node.children_by_field_name("argument")]
    return Part(tuple(unquoted(_text(word, source)) for word in words[: WORDS + 1]))


def _is_chain(root: "Node") -> bool:
    known = _CHAINS | _JOINERS | _INSIDE_LITERALS | {"command"}
    return all(node.type in known for node in _below(root))


def _is_spelt_plainly(simple: list["Node"], source: bytes) -> bool:
    end = 0
    for node in simple:
        for index, word in enumerate(node.children):
            gap, text = source[end : word.start_byte].decode(), _text(word, source)
            if index:
                is_apart = bool(gap) and not gap.strip(" \t")
            else:
                is_apart = bool(_BETWEEN.fullmatch(gap)) if end else not gap.strip()
            if not (is_apart and word.type in _LITERALS and _WORD.fullmatch(text)):
                return False
            if not index and _ASSIGNMENT.match(text):
                return False
            end = word.end_byte
    return source[end:].lstrip(b" \t").rstrip() in (b"", b";")


def _runs_a_program(part: Part) -> bool:
    program, *rest = part.words
    # Their -v takes a variable's name, and bash runs a substitution in its subscript.
    names_a_variable = program in ("printf", "test") and any(word[:2] == "-v" for word in rest)
    return not (names_a_variable or _NOT_A_PROGRAM.fullmatch(program))
