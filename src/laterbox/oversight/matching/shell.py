"""Comparing a shell command with a rule's patterns, word by word."""

import posixpath
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from laterbox.oversight.matching import commands, paths, values
from laterbox.oversight.matching.commands import Part
from laterbox.oversight.matching.patterns import Context, Fit, doubt_if, matches, worst

_WORD = re.compile(r"""(?:[^\s'"\\$`|&;<>()]|\\.|'[^']*'|"(?:[^"\\$`]|\\.)*+")++""")
_PATTERN = re.compile(rf"[ \t]*+(?:{_WORD.pattern}[ \t]*+)++")
_QUOTED = re.compile(r"""\\.|'[^']*'|("(?:[^"\\]|\\.)*+")""")
_OPTION = re.compile(r"[\w-]++=")
_SHELLS = {"sh", "bash", "zsh", "dash", "ksh", "fish"}
_MOVES = {"cd", "pushd", "popd"}


@dataclass(frozen=True)
class _Word:
    text: str
    is_wild: bool


_ANY = _Word("*", is_wild=True)


def is_one_command(pattern: str) -> bool:
    return bool(_words(pattern))


def covered(pattern: str, parts: Sequence[Part], context: Context) -> set[int]:
    """The places in the chain of the parts that the pattern allows."""
    wanted, context = _words(pattern), _during(parts, context)
    return {at for at, part in enumerate(parts) if _fit(wanted, part.words, context) is Fit.YES}


def holds(pattern: str, command: str, context: Context) -> Fit:
    """For a deny or ask rule, which one part is enough to meet."""
    wanted, seen = _words(pattern), commands.sightings(command)
    context = _during(seen, context)
    if pattern in ("*", command) or (not wanted and matches(pattern, command)):
        return Fit.YES
    if any(_fit(wanted, part.words, context) is Fit.YES for part in seen):
        return Fit.YES
    if commands.parts(command) is None:
        return Fit.UNSURE
    if not wanted:
        chain = [word for part in seen for word in part.words]
        loose = [_Word(each, "*" in each) for each in _pieces((pattern,))]
        return doubt_if(_lurks(loose, chain, context))
    # Such as `*secret*`, which is meant for the text and not for the program's name.
    if wanted[0].text.startswith("*") and matches(pattern, command):
        return Fit.YES
    return doubt_if(
        any(
            _feeds_a_shell(part.words)
            or _lurks(wanted, part.words, context)
            or _lurks(wanted, _pieces(part.words), context)
            for part in seen
        )
    )


@lru_cache(maxsize=4096)
def _words(pattern: str) -> tuple[_Word, ...]:
    """Empty unless it is one simple command. A star is literal in single quotes or after `\\`."""
    if not _PATTERN.fullmatch(pattern):
        return ()

    def is_wild(word: str) -> bool:
        return 0 < word.count("*") == _QUOTED.sub(r"\1", word).count("*")

    return tuple(_Word(commands.unquoted(word), is_wild(word)) for word in _WORD.findall(pattern))


def _during(parts: Sequence[Part], context: Context) -> Context:
    moves = any(part.words and part.words[0] in _MOVES for part in parts)
    return replace(context, folder=None) if moves else context


def _fit(wanted: Sequence[_Word], words: Sequence[str], context: Context) -> Fit:
    if wanted and wanted[-1] == _ANY:
        wanted, words = wanted[:-1], words[: len(wanted) - 1]
    elif not wanted:
        return Fit.NO
    if len(wanted) != len(words) or (wanted and not matches(wanted[0].text, words[0])):
        return Fit.NO
    return worst(_word(each, word, context) for each, word in zip(wanted, words, strict=True))


def _word(wanted: _Word, word: str, context: Context) -> Fit:
    pattern = wanted.text
    if word == pattern or wanted == _ANY:
        return Fit.YES
    if not wanted.is_wild and (context.allowing or "*" in pattern):
        return Fit.NO
    if (option := _OPTION.match(pattern)) and word.startswith(option[0]):
        pattern, word = pattern[option.end() :], word[option.end() :]
    if context.allowing and pattern != "*":
        # `*.txt` is no option, `./*` no program on the PATH, and a `~` that was read is no home.
        is_posing = word.startswith(("-", "~")) and not pattern.startswith("-")
        is_spelt = matches(pattern, word.removeprefix("./")) or matches(pattern, word)
        if is_posing or (not word.startswith("/") and (paths.climbs(word) or not is_spelt)):
            return Fit.UNSURE
    found = values.fit("", pattern, word, context)
    if found is Fit.YES and context.allowing and values.kind("", pattern) in ("text", "host"):
        return values.fit("path", pattern, word, context) if context.folder else found
    return found


def _lurks(wanted: Sequence[_Word], words: Sequence[str], context: Context) -> bool:
    """Whether the pattern's words are among these, as after `sudo` or between options."""
    needed = [each for each in wanted if each != _ANY]
    if not needed:
        return True
    program = posixpath.basename(needed[0].text).casefold()
    names = _programs(tuple(words))
    start = names.get(program)
    if "*" in program:
        could_be = (
            at
            for name, at in names.items()
            if matches(program, name) or not context.effort.affords(name)
        )
        start = next(could_be, None)
    return start is not None and all(
        any(_word(each, word, context) is not Fit.NO for word in words[start + 1 :])
        for each in needed[1:]
    )


@lru_cache(maxsize=256)
def _programs(words: tuple[str, ...]) -> dict[str, int]:
    """Where each word first stands, by the name that it has as a program."""
    first: dict[str, int] = {}
    for at, word in enumerate(words):
        first.setdefault(posixpath.basename(word).casefold(), at)
    return first


@lru_cache(maxsize=256)
def _pieces(words: tuple[str, ...]) -> list[str]:
    """The words that a shell further on could make of these."""
    return re.findall(r"[^\s;&|()<>`={}!]+", re.sub(r"""['"\\]""", "", " ".join(words)))


@lru_cache(maxsize=256)
def _feeds_a_shell(words: tuple[str, ...]) -> bool:
    """A shell that is given no script's name runs text, which may hold anything."""
    return any(
        posixpath.basename(word) in _SHELLS and following.startswith(("-", "/dev/"))
        for word, following in zip(words, [*words[1:], "-"], strict=True)
    )
