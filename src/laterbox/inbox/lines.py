"""Shortening text to one line, for titles and lists."""

import re

_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_LINK = re.compile(r"!?\[([^\[\]\n]*)\]\([^()\n]*\)")
_HEADING = re.compile(r"^#{1,6} (.*\w)(?=\n)", re.MULTILINE)
_MARKS = re.compile(r"^[ \t]*(?:#{1,6}|>|[-*+]|[-|: ]{3,})(?:[ \t]|$)|\*\*|`|\|", re.MULTILINE)


def one_line(text: str, width: int) -> str:
    line = " ".join(_CONTROLS.sub(" ", text.lstrip()[: width * 20]).split())
    if len(line) <= width:
        return line
    cut = line[: width - 1]
    if " " in cut[width * 2 // 3 :]:
        cut = cut.rpartition(" ")[0]
    return cut.rstrip(" ,;:") + "…"


def preview(markdown: str) -> str:
    text = _HEADING.sub(r"\1:", _LINK.sub(r"\1", markdown.strip()[:2000]))
    return one_line(unmarked(text), 160)


def unmarked(markdown: str) -> str:
    """Without the marks of emphasis, code, lists and tables."""
    return _MARKS.sub(lambda mark: " " * (mark[0] == "|"), markdown)
