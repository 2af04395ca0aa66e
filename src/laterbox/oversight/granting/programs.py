"""Commands that no suggestion may cover, however often they were approved."""

import posixpath
import re
from collections.abc import Sequence

_INTERPRETERS = re.compile(
    r"(?:(?:ba|z|da|k|c|tc|fi|a)?sh|busybox|pwsh|powershell|cmd|python|pypy|ipython|py|node|nodejs"
    r"|deno|bun|tsx|ts-node|ruby|irb|perl|php|lua|luajit|tclsh|expect|r|rscript|julia|java|jshell"
    r"|groovy|scala|osascript|[gmn]?awk|sed|psql|mysql|sqlite|mongosh|redis-cli"
    r"|npx|pnpx|bunx|uvx|pipx|env|sudo|doas|su|xargs|parallel|find|eval|exec|source|\.|command"
    r"|builtin|time|timeout|nice|nohup|setsid|stdbuf|watch|strace|gdb|ssh|chroot|nsenter|unshare"
    r"|at|crontab|vim?|nvim|emacs|make|just"
    r"|pythonw|flock|ionice|taskset|chrt|runuser|pkexec|systemd-run|script|tmux|screen)[\d.]*(?:\.exe)?",
    re.IGNORECASE,
)
_RUNNING = {"run", "run-script", "exec", "x", "dlx", "eval", "-c", "shell"}
_DESTROYERS = {
    "rm",
    "rmdir",
    "unlink",
    "shred",
    "dd",
    "truncate",
    "mkfs",
    "kill",
    "pkill",
    "killall",
}
_DESTROYING = re.compile(
    r"--force.*|-[a-z]{0,3}f[a-z]{0,3}|--hard|--delete.*|--mirror|-D|DELETE"
    r"|rmi?|remove|uninstall|clean|delete|destroy|drop|prune|purge|restore"
)


def runs_anything(words: Sequence[str]) -> bool:
    """It runs what a file or an argument says, and the agent can write those."""
    program = words[0]
    is_script = "/" in program and not posixpath.normpath(program).startswith(("/usr/", "/bin/"))
    named = _INTERPRETERS.fullmatch(posixpath.basename(program))
    return bool(is_script or named or _RUNNING.intersection(words[1:]))


def destroys(words: Sequence[str]) -> bool:
    program = posixpath.basename(words[0]).partition(".")[0]
    return program in _DESTROYERS or any(_DESTROYING.fullmatch(word) for word in words[1:])
