"""Confining a command with bubblewrap. It sees only what is mounted here."""

import os
import platform
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from laterbox.inbox import lines
from laterbox.tools.files.private import Private, real
from laterbox.tools.shell import seccomp

TMP_BYTES = 1_000_000_000

_SYSTEM = ("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store", "/var/lib/texmf")
# Not all of /etc, since a service's keys are often kept there.
_ETC = (
    *("alternatives", "ld.so.*", "passwd", "group", "nsswitch.conf", "hosts", "resolv.conf"),
    *("localtime", "timezone", "locale.alias", "os-release", "protocols", "services", "terminfo"),
    *("ssl/certs", "ssl/cert.pem", "ssl/openssl.cnf", "ca-certificates", "crypto-policies"),
    *("pki/ca-trust", "pki/tls/certs", "pki/tls/cert.pem", "mime.types", "magic", "papersize"),
    *("fonts", "python3*", "perl", "java*", "R", "ImageMagick*", "libreoffice", "texmf"),
)
_PATH = "/usr/local/bin:/usr/bin:/bin:/usr/local/sbin:/usr/sbin:/sbin"


@dataclass(frozen=True)
class Reach:
    """What one command may see. Only the workspace can be written."""

    workspace: Path
    private: Private
    granted: Sequence[Path] = ()
    skills: Sequence[Path] = ()
    aliases: Mapping[Path, Path] = field(default_factory=dict)
    """Other names for some of those, and the folders that they stand for."""
    network: bool = False


@dataclass(frozen=True)
class Launch:
    argv: list[str]
    env: dict[str, str]
    fds: tuple[int, ...] = ()


@dataclass(frozen=True)
class Unconfined:
    problem: str
    """Why there is no sandbox."""
    env: Mapping[str, str]

    @contextmanager
    def launch(self, command: str, reach: Reach) -> Iterator[Launch]:
        kept = {name: self.env[name] for name in ("HOME", "PATH", "TMPDIR") if name in self.env}
        yield Launch(_shell(command), _environment(self.env) | kept)


@dataclass(frozen=True)
class Bubblewrap:
    program: str
    env: Mapping[str, str]
    recent: bool = True
    """It has the options of version 0.8."""

    @contextmanager
    def launch(self, command: str, reach: Reach) -> Iterator[Launch]:
        # Without a granted folder or the network, no socket of the host is there to connect to.
        rules = seccomp.program(unix_sockets=not reach.granted and not reach.network)
        with tempfile.TemporaryFile(buffering=0) as file:
            file.write(rules)
            file.seek(0)
            argv = [
                *(self.program, "--unshare-all", "--die-with-parent", "--new-session"),
                *(["--share-net"] if reach.network else []),
                *(["--unshare-user", "--disable-userns"] if self.recent else []),
                *("--cap-drop", "ALL", "--seccomp", str(file.fileno()), "--hostname", "sandbox"),
                *self._mounts(reach),
                *("--chdir", str(reach.workspace), "--", *_shell(command)),
            ]
            yield Launch(argv, _environment(self.env), (file.fileno(),))

    def _mounts(self, reach: Reach) -> Iterator[str]:
        """In order: a later one covers an earlier."""
        yield from ("--proc", "/proc", "--dev", "/dev")
        for scratch in ("/tmp", "/dev/shm"):
            yield from ("--size", str(TMP_BYTES)) if self.recent else ()
            yield from ("--tmpfs", scratch)
        settings = [path for pattern in _ETC for path in Path("/etc").glob(pattern)]
        programs = [*map(Path, _SYSTEM), *settings, *_python()]
        own = [path for path in reach.skills if _beneath(path, reach.private.folders)]
        shown = [*programs, *sorted({*reach.granted, *reach.skills} - {*own})]
        for path in shown:
            yield from ("--ro-bind-try", str(path), str(path))
        covered = [path for path in reach.private.folders if _beneath(path, shown) and _made(path)]
        for path in covered:
            yield from ("--tmpfs", str(path))
        for path in reach.private.files:
            if _beneath(path, shown) and not _beneath(path, covered) and path.exists():
                yield from ("--ro-bind", "/dev/null", str(path))
        for path in sorted(own):
            yield from ("--ro-bind-try", str(path), str(path))
        for name, path in reach.aliases.items():
            # In a folder that is shown, the link that makes the other name is there already.
            if _beneath(name, covered) or not _beneath(name, [*shown, *own]):
                yield from ("--symlink", str(path), str(name))
        yield from ("--bind", str(reach.workspace), str(reach.workspace))
        for path in (*covered, Path("/dev"), Path("/")):
            yield from ("--remount-ro", str(path))


Sandbox = Bubblewrap | Unconfined


def find(env: Mapping[str, str], private: Private) -> Sandbox:
    """The sandbox of this platform, once a command has really run in it."""
    if platform.system() != "Linux" or not seccomp.is_available():
        system = f"{platform.system().replace('Darwin', 'macOS')} on {platform.machine()}"
        return Unconfined(f"Laterbox has no sandbox for {system}.", env)
    program = shutil.which("bwrap", path=env.get("PATH"))
    if program is None:
        return Unconfined("bubblewrap is not installed. Install it, then restart Laterbox.", env)
    recent = Bubblewrap(program, env)
    for sandbox in (recent, replace(recent, recent=False)):
        if (failure := _failure(sandbox, private)) is None:
            return sandbox
    return Unconfined(
        f"bubblewrap does not work here ({failure}). It needs user namespaces, which containers "
        "and some systems turn off. Allow them, then restart Laterbox.",
        env,
    )


def _failure(sandbox: Bubblewrap, private: Private) -> str | None:
    try:
        with (
            tempfile.TemporaryDirectory() as folder,
            sandbox.launch("echo confined", Reach(real(Path(folder)), private)) as launch,
        ):
            done = subprocess.run(
                launch.argv,
                env=launch.env,
                pass_fds=launch.fds,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=20,
                check=False,
            )
    except subprocess.TimeoutExpired:
        return "it did not answer"
    except OSError as error:
        return str(error.strerror)
    if done.stdout == b"confined\n":
        return None
    return lines.one_line(done.stderr.decode(errors="replace"), 200) or "it ran nothing"


def _beneath(path: Path, folders: Sequence[Path]) -> bool:
    return any(path.is_relative_to(folder) for folder in folders)


def _made(folder: Path) -> bool:
    """The key may be made while a command runs, so its folder has to be there to be covered."""
    with suppress(OSError):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder.is_dir()


def _shell(command: str) -> list[str]:
    return [shutil.which("bash", path="/bin:/usr/bin") or "/bin/sh", "-c", "--", command]


def _environment(env: Mapping[str, str]) -> dict[str, str]:
    return {
        "PATH": f"{Path(sys.executable).parent}:{_PATH}",
        "HOME": "/tmp",
        "LANG": "C.UTF-8",
        "TERM": "dumb",
        "PYTHONDONTWRITEBYTECODE": "1",
        # So that what a script printed is not lost when it is stopped.
        "PYTHONUNBUFFERED": "1",
    } | ({"TZ": env["TZ"]} if "TZ" in env else {})


def _python() -> list[Path]:
    """Laterbox's own, with its libraries. A prefix may be `~/.local`, so not all of one."""
    prefixes = {Path(sys.prefix), Path(sys.base_prefix), real(Path(sys.executable)).parents[1]}
    if (link := Path(sys.executable)).is_symlink():
        prefixes.add(Path(os.path.normpath(link.parent / link.readlink())).parents[1])
    paths = [each / name for each in prefixes for name in ("bin", "lib", "lib64", "pyvenv.cfg")]
    return sorted(path for path in paths if not _beneath(path, [*map(Path, _SYSTEM)]))
