"""The allow rules that were granted with a plugin. A comment in `policy.toml` marks each."""

import re
import tomllib
from collections.abc import Sequence
from pathlib import Path

from laterbox import turns, userfiles
from laterbox.errors import BrokenFile, Conflict, TooLarge
from laterbox.oversight import policy
from laterbox.schema.plugins import PluginGrant

_HEADER = "[[rule]] # granted with the plugin "
_COMMENT_OR_BLANK = re.compile(r"(?m)^[ \t]*(?:#.*)?\n")


def of(path: Path, plugin: str) -> list[PluginGrant]:
    """Those that stand as they were granted. One that the person has narrowed is not among them."""
    try:
        blocks = _blocks(userfiles.read_text(path))
    except BrokenFile:
        return []
    rules = [_rule(block) for block in blocks if _allows_for(block, plugin)]
    return [
        PluginGrant(skill=str(rule["skill"]), tool=str(rule["tool"]))
        for rule in rules
        if set(rule) == {"effect", "tool", "skill"}
    ]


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
    with turns.at(path):
        before = userfiles.read_text(path)
        text = "\n".join([before.removesuffix("\n") + "\n", *rules] if before.strip() else rules)
        try:
            count = len(tomllib.loads(text)["rule"])
        except tomllib.TOMLDecodeError:
            raise Conflict(
                f"{path} lists its rules inline. Write each as a [[rule]] table."
            ) from None
        if count > policy.MAX_RULES or len(text.encode()) > userfiles.MAX_BYTES:
            raise TooLarge(f"{path} has no room for {len(grants)} more rules. Remove some.")
        userfiles.write_text(path, text)


def withdraw(path: Path, plugin: str) -> None:
    """It works rule by rule, so a mistake elsewhere in the file does not keep a grant alive."""
    with turns.at(path):
        before, text = userfiles.read_text(path), ""
        for block in _blocks(before):
            if _allows_for(block, plugin):
                # A comment below a rule is the person's, and is about the next one.
                text = text.removesuffix("\n") if text.endswith("\n\n") else text
                text += "".join(_COMMENT_OR_BLANK.findall(block))
            else:
                text += block
        if text != before:
            userfiles.write_text(path, text)


def _blocks(text: str) -> list[str]:
    return re.split(r"(?m)^(?=[ \t]*\[\[)", text)


def _allows_for(block: str, plugin: str) -> bool:
    """A rule that the person has turned into a denial is theirs now."""
    marked = block.partition("\n")[0].split() == f"{_HEADER}{plugin}".split()
    return marked and _rule(block).get("effect") == "allow"


def _rule(block: str) -> dict[str, object]:
    try:
        return dict(tomllib.loads(block)["rule"][0])
    except tomllib.TOMLDecodeError:
        return {}
