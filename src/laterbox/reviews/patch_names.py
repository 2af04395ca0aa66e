"""The names in a diff's headers, and which of them are of generated files."""

import posixpath
import re

from laterbox.decoding import spelled

NOTHING = "/dev/null"

_QUOTED = re.compile(rb'"((?:[^"\\]|\\.)*+)"')
_ESCAPE = re.compile(rb"\\([0-3][0-7]{2}|.)")
_LETTERS = dict(zip(b"abtnvfr", b"\a\b\t\n\v\f\r", strict=True))

_LOCKS = frozenset(
    (
        *("package-lock.json", "npm-shrinkwrap.json", "pnpm-lock.yaml", "yarn.lock", "bun.lock"),
        *("deno.lock", "uv.lock", "poetry.lock", "pdm.lock", "Pipfile.lock", "pylock.toml"),
        *("pixi.lock", "conda-lock.yml", "Cargo.lock", "go.sum", "go.work.sum", "Gemfile.lock"),
        *("composer.lock", "mix.lock", "pubspec.lock", "Podfile.lock", "Package.resolved"),
        *("flake.lock", "packages.lock.json", "gradle.lockfile", "MODULE.bazel.lock"),
        *(".terraform.lock.hcl", "renv.lock", "Chart.lock", "stack.yaml.lock"),
    )
)
_GENERATED_ENDS = (
    *(".min.js", ".min.css", ".js.map", ".mjs.map", ".css.map", ".gen.ts", ".gen.go"),
    *("_pb2.py", "_pb2.pyi", "_pb2_grpc.py", ".pb.go", ".pb.cc", ".pb.h", ".pb.swift"),
    *(".g.dart", ".freezed.dart", ".Designer.cs"),
)


def is_generated(path: str) -> bool:
    """By name alone: a "do not edit" comment is too easily written."""
    return posixpath.basename(path) in _LOCKS or path.endswith(_GENERATED_ENDS)


def read(written: bytes) -> str:
    """A name, quoted as in C or not, without the tab and the date that may follow it."""
    if quoted := _QUOTED.match(written):
        return spelled(_ESCAPE.sub(_unescaped, quoted[1]))
    return spelled(written.partition(b"\t")[0])


def twice(written: bytes) -> str | None:
    """The file of a `diff --git` line that names the same one twice. Spaces are not quoted there,
    so only the middle can be trusted to part the two."""
    middle = len(written) // 2
    if written[middle : middle + 1] != b" ":
        return None
    return _shared(read(written[:middle]), read(written[middle + 1 :]))


def of_pair(old: str, new: str) -> str:
    """The file that a `---` and a `+++` line are about."""
    if new == NOTHING:
        return old.removeprefix("a/").removeprefix("./")
    prefixed = old == NOTHING or old.startswith("a/")
    return (_shared(old, new) or (new.removeprefix("b/") if prefixed else new)).removeprefix("./")


def _shared(old: str, new: str) -> str | None:
    if old == new:
        return new
    rest = new.partition("/")[2]
    return rest if rest and rest == old.partition("/")[2] else None


def _unescaped(escape: re.Match[bytes]) -> bytes:
    code = escape[1]
    return bytes([int(code, 8) if len(code) > 1 else _LETTERS.get(code[0], code[0])])
