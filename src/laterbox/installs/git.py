"""One commit of a repository, as a ZIP. Nothing is checked out, so nothing in it can run."""

import asyncio
import os
import re
import signal
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote

from laterbox.catalog import masks
from laterbox.errors import Conflict, Invalid, TooLarge
from laterbox.inbox import lines
from laterbox.installs import unpacking
from laterbox.installs.sources import Repository

SECONDS = 120

# The person's own configuration, keys and proxy apply, as they do in their shell.
_INHERITED = re.compile(
    r"PATH|HOME|USER|LOGNAME|TMPDIR|XDG_\w+|DBUS_SESSION_BUS_ADDRESS|SSH_AUTH_SOCK|SSL_CERT_\w+"
    r"|GIT_(SSH\w*|SSL_\w+|CONFIG_(GLOBAL|SYSTEM|NOSYSTEM))|(?i:\w+_proxy)"
)
_UNATTENDED = {
    "GIT_ALLOW_PROTOCOL": "file:git:http:https:ssh",
    "GIT_TERMINAL_PROMPT": "0",
    "GCM_INTERACTIVE": "never",
    "SSH_ASKPASS_REQUIRE": "never",
    "LC_ALL": "C",
}
_SETTINGS = ("core.hooksPath=/dev/null", "core.askPass=", "maintenance.auto=false", "gc.auto=0")
_AS_COMMITTED = "* -export-ignore -export-subst -filter -text -ident -working-tree-encoding\n"
_HELPER = '!f() { printf "username=%s\\npassword=%s\\n" "$FETCH_USER" "$FETCH_PASSWORD"; }; f'


async def export(repository: Repository, archive: Path, env: Mapping[str, str]) -> str:
    """Write the ZIP, and return the commit. Its folder is used as scratch space."""
    git = _Git(repository, archive.parent, env)
    try:
        async with asyncio.timeout(SECONDS):
            await git.run("init", "--bare", "--template=")
            await asyncio.to_thread(git.ignore_attributes)
            await git.fetch()
            commit = await git.run("rev-parse", "FETCH_HEAD^{commit}")
            only = ["--", f":(literal){repository.folder}"] if repository.folder else []
            await git.run("archive", "--format=zip", "-1", f"--output={archive}", commit, *only)
    except TimeoutError:
        raise Conflict(f"{repository} was not fetched within {SECONDS} seconds.") from None
    return commit


class _Git:
    def __init__(self, repository: Repository, scratch: Path, env: Mapping[str, str]) -> None:
        self._repository = repository
        self._scratch = scratch
        self._store = scratch / "git"
        self._settings = list(_SETTINGS)
        self._env = {name: value for name, value in env.items() if _INHERITED.fullmatch(name)}
        self._env |= {**_UNATTENDED, "GIT_DIR": str(self._store)}
        self._secrets: list[str] = []
        if repository.credentials:
            user, _, password = repository.credentials.partition(":")
            self._secrets = [unquote(password or user)]
            self._env |= {"FETCH_USER": unquote(user), "FETCH_PASSWORD": unquote(password)}
            # Arguments are visible to other users, and the person's own helper might write the
            # password to a plain file. Ours answers for this host alone, whatever redirects.
            origin = "/".join(repository.url.split("/")[:3])
            self._settings += ["credential.helper=", f"credential.{origin}.helper={_HELPER}"]

    def ignore_attributes(self) -> None:
        (self._store / "info").mkdir(exist_ok=True)
        (self._store / "info" / "attributes").write_text(_AS_COMMITTED)

    async def fetch(self) -> None:
        wanted = ("--", self._repository.url, self._repository.ref or "HEAD")
        options = ("fetch", "--quiet", "--no-tags", "--no-recurse-submodules")
        try:
            await self.run(*options, "--depth=1", *wanted)
        except Invalid as error:
            # A plain file server cannot send part of a history.
            if "does not support shallow" not in error.message:
                raise
            await self.run(*options, *wanted)

    async def run(self, *args: str) -> str:
        settings = [word for setting in self._settings for word in ("-c", setting)]
        output = self._scratch / "output"
        try:
            with output.open("wb") as file:
                # In a session of its own there is no terminal at which ssh could ask anything.
                process = await asyncio.create_subprocess_exec(
                    *("git", *settings, *args),
                    env=self._env,
                    cwd=self._scratch,
                    stdin=asyncio.subprocess.DEVNULL,
                    stdout=file,
                    stderr=file,
                    start_new_session=True,
                )
        except FileNotFoundError:
            raise Conflict("git is not installed. Install it, or use a ZIP or a folder.") from None
        try:
            await self._watch(process)
        finally:
            if process.returncode is None:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)
                await process.wait()
        said = await asyncio.to_thread(_start_of, output)
        if process.returncode:
            raise Invalid(self._explain(said), code="fetch_failed")
        return said.rpartition("\n")[2]

    async def _watch(self, process: asyncio.subprocess.Process) -> None:
        while process.returncode is None:
            with suppress(TimeoutError):
                await asyncio.wait_for(process.wait(), 0.2)
            # There is room for the download and for the ZIP that is made of it.
            if await asyncio.to_thread(_size, self._scratch) > 2 * unpacking.MAX_BYTES:
                limit = f"{unpacking.MAX_BYTES // 10**6} MB"
                raise TooLarge(f"{self._repository} is larger than the limit of {limit}.")

    def _explain(self, said: str) -> str:
        url, ref, folder = self._repository.url, self._repository.ref, self._repository.folder
        if re.search(r"could not read Username|Authentication failed|Permission denied", said):
            return (
                f"{url} does not exist, or needs a sign-in. Check the address; for a private "
                "repository use an ssh key, git's credential helper, or https://USER:TOKEN@…."
            )
        if ref and re.search(r"couldn't find remote ref|not our ref", said):
            return f'{url} has no branch, tag or whole commit id "{ref}".'
        if "did not match any files" in said:
            return f'{url} has no folder "{folder}".'
        cause = lines.one_line(masks.without(self._secrets, said), 400)
        return f"{url} cannot be fetched. git said: {cause}"


def _start_of(path: Path) -> str:
    with path.open("rb") as file:
        return file.read(10_000).decode(errors="replace").strip()


def _size(folder: Path) -> int:
    total = 0
    for parent, _, names in os.walk(folder):
        for name in names:
            with suppress(OSError):
                total += Path(parent, name).stat().st_size
    return total
