"""Comparing a path with a pattern, by what it leads to."""

import os
import posixpath
import re

from laterbox.oversight.matching.patterns import (
    TEXT_CHARS,
    Context,
    Fit,
    doubt_if,
    matches,
    resembles,
)

# What another system would take for a step up or for a web address.
_FOREIGN = re.compile(r"\\\.\.|\.\.\\|%2e|%2f|%5c|://", re.IGNORECASE)
# These lead elsewhere in the process that makes the call.
_PER_PROCESS = re.compile(r"/(?:proc/(?:self|thread-self)|dev/fd)/")


def climbs(path: str) -> bool:
    return ".." in path.split("/")


def fit(pattern: str, path: str, context: Context) -> Fit:
    if len(path) > TEXT_CHARS or not path.isprintable() or not pattern.isprintable():
        return Fit.UNSURE
    spelt = _tidy(_anchored(path, context))
    if _FOREIGN.search(path) or _PER_PROCESS.match(spelt):
        return Fit.YES if not context.allowing and matches(pattern, spelt) else Fit.UNSURE
    targets = {spelt}
    if context.local and spelt.startswith("/"):
        # The system follows a link before it takes a `..`; many programs tidy the path first.
        targets = {_real(_anchored(path, context), context), _real(spelt, context)}
    if not context.allowing:
        targets.add(spelt)
    forms = _forms(pattern, context)
    met = [any(matches(form, target) for form in forms) for target in targets]
    if all(met) and not climbs(spelt) if context.allowing else any(met):
        return Fit.YES
    near = (
        # The folder itself holds all that the pattern names; some disks ignore case.
        resembles(form, each)
        for form in forms
        for target in targets
        for each in (target, f"{target}/", posixpath.basename(target))
    )
    return doubt_if(any(near) or ("/" in pattern and _starts_elsewhere(forms[0], spelt)))


def _forms(pattern: str, context: Context) -> list[str]:
    """The pattern made plain, and with the links of its fixed folders followed."""
    if pattern.startswith("*"):
        return [pattern]
    whole = _tidy(_anchored(pattern, context))
    if not (context.local and whole.startswith("/")):
        return [whole]
    if context.allowing and context.folder and not _start(pattern):
        # The agent can make links in its own folder, so they must not move what is allowed.
        return [_tidy(posixpath.join(_real(str(context.folder), context), pattern))]
    cut = whole.rfind("/", 0, whole.index("*")) if "*" in whole else len(whole)
    return [whole, _tidy(_real(whole[:cut] or "/", context) + whole[cut:])]


def _anchored(path: str, context: Context) -> str:
    if context.local:
        path = os.path.expanduser(path)  # noqa: PTH111
    return posixpath.join(context.folder, path) if context.folder and not _start(path) else path


def _tidy(path: str) -> str:
    if path.startswith("~"):
        home, _, rest = path.partition("/")
        return f"{home}/{posixpath.normpath('./' + rest)}".removesuffix("/.")
    return posixpath.normpath(re.sub("^/+", "/", path))


def _real(path: str, context: Context) -> str:
    if path not in context.resolved:
        try:
            context.resolved[path] = os.path.realpath(path)
        except (OSError, RecursionError):
            # No pattern with a fixed start meets this, and it leaves the others in doubt.
            context.resolved[path] = ".."
    return context.resolved[path]


def _starts_elsewhere(pattern: str, path: str) -> bool:
    """A path from another starting point may be the same file."""
    return climbs(path) or _start(pattern.removeprefix("*")) != _start(path)


def _start(path: str) -> str:
    return "/" if path.startswith("/") else path.partition("/")[0] if path.startswith("~") else ""
