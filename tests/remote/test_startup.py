"""Services. A script stands in for systemctl: no test may change the machine's own."""

import getpass
import json
import os
import plistlib
import re
import shlex
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from laterbox import startup
from laterbox.errors import Conflict, Invalid
from laterbox.startup import Name, launchd, systemd
from tests.harness.programs import need

AWKWARD = """a b "c" 'd' $HOME ${e} 100%h \\n [f]* ;#<&é"""
SECRET = "an-owners-token-of-32-characters-or-more"


@pytest.fixture
def machine(tmp_path, monkeypatch):
    """Returns what the stand-ins were asked to do."""
    script = (
        'echo "$@" >> "$0.log"\ncase "$*" in *show*) echo SubState=running;; print*) exit 1;; esac'
    )
    for name in ("systemctl", "launchctl"):
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / f"config {AWKWARD}"))
    monkeypatch.setenv("LATERBOX_HOME", str(tmp_path / AWKWARD))
    monkeypatch.setenv("LATERBOX_TOKEN", SECRET)
    return lambda name: (tmp_path / f"{name}.log").read_text().splitlines()


def job(name=None, host=None, port=None, user=None, env=os.environ):
    return startup.describe(name or Name(), env, host, port, user)


def awkward_job(folder, *args, **more):
    (folder / f"env {AWKWARD}").symlink_to(sys.prefix)
    made = job(*args, **more)
    return replace(made, command=(f"{folder}/env {AWKWARD}/bin/python", *made.command[1:]))


def as_systemd_reads(text, folder):
    """Its own account of the unit, once it has verified it."""
    (folder / "laterbox.service").write_text(text)
    command = [need("systemd-analyze"), "verify", "--man=no", folder / "laterbox.service"]
    quiet = subprocess.run(command, capture_output=True, text=True)
    assert (quiet.returncode, "laterbox" in quiet.stdout + quiet.stderr) == (0, False), quiet
    env = os.environ | {"SYSTEMD_LOG_LEVEL": "debug"}
    dump = subprocess.run(command, env=env, capture_output=True, text=True).stdout
    return lambda name: re.findall(rf"^\s*{name}: (.*)$", dump, re.M)


@pytest.mark.slow
def test_systemd_reads_awkward_paths_as_they_were_meant(machine, tmp_path, monkeypatch):
    monkeypatch.setattr(startup, "_SYSTEM", systemd)
    made = awkward_job(tmp_path, Name(worker=True, system=True), user=getpass.getuser())

    read = as_systemd_reads(startup.unit_text(made), tmp_path)

    assert f"LATERBOX_HOME={tmp_path / AWKWARD}" in read("Environment")
    assert (read("KillMode"), read("TimeoutStopSec")) == (["mixed"], ["1min 30s"])
    assert read("User") == [getpass.getuser()]
    assert read("Command Line")[0].endswith("-P -m laterbox worker")


def test_a_service_is_installed_replaced_and_removed_and_holds_no_secret(machine, monkeypatch):
    monkeypatch.setattr(startup, "_SYSTEM", systemd)
    found = startup.install(job())
    found.variables_file.write_text("KEPT='yes'\n")
    startup.install(job(port=7600), start=False)

    assert (found.installed, found.state, found.file.name) == (True, "running", "laterbox.service")
    assert '"--port" "7600"' in found.file.read_text()
    assert SECRET not in found.file.read_text()
    assert found.variables_file.stat().st_mode & 0o777 == 0o600
    assert not startup.uninstall(Name()).installed
    assert not startup.uninstall(Name()).installed
    assert found.variables_file.read_text() == "KEPT='yes'\n"
    acts = [line for line in machine("systemctl") if not re.search("show|reload", line)]
    assert acts == [
        f"--user {act} laterbox.service" for act in ("enable", "restart", "enable", "disable --now")
    ]
    found.file.write_text("[Service]\n")
    for change in (lambda: startup.install(job()), lambda: startup.uninstall(Name())):
        with pytest.raises(Conflict, match="did not write"):
            change()


def test_what_cannot_be_a_service_is_named(machine, tmp_path, monkeypatch):
    monkeypatch.setattr(startup, "_SYSTEM", systemd)
    for wanted, words in (
        ({"env": {"LATERBOX_HOME": "/a\nExecStartPre=/bin/false"}}, "control character"),
        ({"name": Name(worker=True), "port": 1}, "answers no requests"),
        ({"name": Name(system=True), "env": {}}, "--user"),
        ({"name": Name(system=True), "user": "no such account"}, "no account"),
        ({"user": "root"}, "goes with --system"),
    ):
        with pytest.raises(Invalid, match=words):
            job(**wanted)
    (tmp_path / "systemctl").write_text("#!/bin/sh\necho Failed to connect to bus >&2; exit 1")
    with pytest.raises(Conflict, match=r"is written, but .* Failed to connect to bus"):
        startup.install(job())
    assert startup.status(Name()).state is None
    assert not startup.uninstall(Name()).installed


@pytest.mark.slow
@pytest.mark.parametrize("system", [systemd, launchd])
def test_the_units_own_command_line_serves_the_folder(system, machine, fresh, monkeypatch):
    monkeypatch.setattr(startup, "_SYSTEM", system)
    found = startup.install(awkward_job(fresh.folder))
    found.variables_file.write_text(f"LATERBOX_TOKEN='{SECRET}'\n")
    if system is launchd:
        agent = plistlib.loads(found.file.read_bytes())
        command, variables = agent["ProgramArguments"], agent["EnvironmentVariables"]
        assert (agent["ExitTimeOut"], agent["KeepAlive"]) == (90, {"SuccessfulExit": False})
        assert machine("launchctl")[2] == f"bootstrap gui/{os.getuid()} {found.file}"
    else:
        read = as_systemd_reads(found.file.read_text(), fresh.folder)
        words = shlex.split(read("Command Line")[0].replace("\\$", "$"))
        command = [word.replace("$$", "$") for word in words]
        variables = dict(each.split("=", 1) for each in read("Environment"))
    fresh.command, fresh.home = command, Path(variables["LATERBOX_HOME"])
    fresh.env |= variables

    status = fresh.start().http.get("/api/status").json()

    assert (status["home"], status["pid"]) == (str(fresh.folder / AWKWARD), fresh.process.pid)
    assert system is systemd or fresh.token == SECRET
    fresh.stop()


@pytest.mark.slow
def test_the_commands_name_the_variables_that_a_service_would_lack(machine, fresh):
    fresh.env["PATH"] = os.environ["PATH"]
    assert "laterbox" in fresh.cli("service", "install", "--dry-run").stdout
    assert not json.loads(fresh.cli("service", "status", "--json").stdout)["installed"]

    said = fresh.cli("service", "install")

    assert "does not get LATERBOX_MODEL, OPENAI_API_KEY" in said.stderr.replace("OLLAMA_HOST, ", "")
    assert fresh.env["OPENAI_API_KEY"] not in said.stdout + said.stderr
    assert "is not installed" in fresh.cli("service", "uninstall").stdout
