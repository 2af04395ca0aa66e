"""The allow rules that were granted with a plugin. A comment in `policy.toml` marks each."""

import tomllib
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from laterbox import userfiles
from laterbox.errors import BrokenFile, Conflict, TooLarge
from laterbox.oversight import policy
from laterbox.schema.plugins import PluginGrant

_HEADER = "[[rule]] # granted with the plugin "


def of(path: Path, plugin: str) -> list[PluginGrant]:
    found = []
    with suppress(BrokenFile, tomllib.TOMLDecodeError):
        for block in _split(userfiles.read_text(path), plugin)[1]:
            rule = tomllib.loads(block)["rule"][0]
            found.append(
                PluginGrant(skill=str(rule.get("skill", "")), tool=str(rule.get("tool", "")))
            )
    return found


def check(path: Path) -> None:
    """A file that cannot be read is not changed."""
    if problem := policy.PolicyFile(path).read().problem:
        raise Conflict(f"{problem} Mend it first.", code="broken_file")


def add(path: Path, plugin: str, grants: Sequence[PluginGrant]) -> None:
    import tomlkit

    check(path)
    rules = [
        f"{_HEADER}{plugin}\n"
        + tomlkit.dumps({"effect": "allow", "tool": grant.tool, "skill": grant.skill})
        for grant in grants
    ]
    before = userfiles.read_text(path)
    text = "\n".join([before.removesuffix("\n") + "\n", *rules] if before.strip() else rules)
    try:
        count = len(tomllib.loads(text)["rule"])
    except tomllib.TOMLDecodeError:
        raise Conflict(f"{path} lists its rules inline. Write each as a [[rule]] table.") from None
    if count > policy.MAX_RULES or len(text.encode()) > userfiles.MAX_BYTES:
        raise TooLarge(f"{path} has no room for {len(grants)} more rules. Remove some.")
    userfiles.write_text(path, text)


def withdraw(path: Path, plugin: str) -> None:
    """It works line by line, so a mistake elsewhere in the file does not keep a grant alive."""
    rest, blocks = _split(userfiles.read_text(path), plugin)
    if blocks:
        userfiles.write_text(path, rest)


def _split(text: str, plugin: str) -> tuple[str, list[str]]:
    """The text without the plugin's rules, and those rules. The person's comments stay."""
    rest: list[str] = []
    blocks: list[str] = []
    inside = False
    for line in text.splitlines(keepends=True):
        words = line.strip()
        if words.startswith("[["):
            inside = words.split() == f"{_HEADER}{plugin}".split()
            if inside:
                blocks.append("")
                if rest and not rest[-1].strip():
                    rest.pop()
        if inside and words and not words.startswith("#"):
            blocks[-1] += line
        else:
            rest.append(line)
    return "".join(rest), blocks
