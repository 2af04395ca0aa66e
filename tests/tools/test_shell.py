"""The shell, in real bubblewrap and without it."""

import json
import secrets
import socket
import sys
from contextlib import suppress

import psutil
import pytest

from tests.harness.model import Says
from tests.harness.programs import need, until
from tests.harness.steps import (
    approve,
    asked,
    instructions,
    made,
    read,
    results,
    shell,
    together,
    write,
)

SKILL = "---\ndescription: Counts.\n---\nRun scripts/count.py.\n"


class Sleepers:
    """A command with three processes, one of which leaves its parent and its session."""

    def __init__(self):
        self._seconds = f"600.{secrets.randbelow(10**9)}"
        sleep = f"sleep {self._seconds}"
        self.background = f"(setsid {sleep} &); {sleep} &"
        self.command = f"{self.background} {sleep}"

    def count(self):
        found = 0
        for process in psutil.process_iter():
            with suppress(psutil.Error):
                found += process.cmdline() == ["sleep", self._seconds]
        return found

    def reach(self, count):
        until(lambda: self.count() == count, f"{count} sleepers")


def connect(family, address):
    return (
        f'python -c "import socket; socket.socket(socket.{family}).connect({address!r}); '
        "print('reached')\" 2>&1 | tail -1"
    )


def test_the_shell_and_the_file_tools_share_the_workspace(boxed):
    command = "mkdir out .cache; tr a-z A-Z < in.txt > out/loud.txt; echo x > .cache/x; pwd; exit 3"
    thread_id, prompt = boxed.run(
        write("in.txt", "hello"), shell(command), read("out/loud.txt"), "Done."
    )
    boxed.reaches(thread_id, "done")

    _, ran, loud = boxed.model.results(prompt)
    workspace = boxed.home / "work" / thread_id
    told = f"{workspace}\n\n[Exit code 3. Now in the thread: out/loud.txt.]"
    assert json.loads(ran) == {"error": told}
    assert (loud, boxed.outcomes(thread_id)) == ("HELLO", ["done", "failed", "done"])
    assert boxed.client.download(made(boxed, thread_id)[1].id) == b"HELLO"
    assert "runs in a sandbox" in instructions(boxed, prompt)


def test_a_command_sees_no_key_no_data_folder_and_no_home(boxed):
    (boxed.folder / "diary.txt").write_text("Dear diary")

    environment, files, python = together(
        boxed,
        shell("env; cat /proc/*/environ"),
        shell(f"ls -A {boxed.folder} {boxed.home} ..; touch ../x; grep CapEff /proc/$$/status"),
        shell("python -c 'import openpyxl, sys; print(sys.executable)'; awk 'BEGIN { print 2 }'"),
    )

    assert "HOME=/tmp" in environment
    assert [word for word in ("dummy-key", "OPENAI", "LATERBOX") if word in environment] == []
    assert [name for name in ("diary", "server.json", "laterbox.db") if name in files] == []
    assert "CapEff:\t0000000000000000" in files
    assert not (boxed.home / "work" / "x").exists()
    assert python.endswith("\n2")
    assert python.startswith(sys.prefix)


def test_granted_folders_are_read_only_and_hide_the_data_folder_and_sockets(boxed, tmp_path):
    key = boxed.folder / ".config/laterbox/secret.key"
    key.parent.mkdir(parents=True, exist_ok=True)
    (key.parent / "beside").write_text("the key's neighbour")
    (tmp_path / "a.txt").write_text("granted")
    (tmp_path / "policy.toml").write_text("# the rules")
    (boxed.home / "policy.toml").symlink_to(tmp_path / "policy.toml")
    for folder in (tmp_path, boxed.folder):
        boxed.client.grant_folder(folder, write=True)

    with socket.socket(socket.AF_UNIX) as listener:
        listener.bind(str(tmp_path / "s"))
        listener.listen()
        changed, hidden, connected, pair = together(
            boxed,
            shell(f"cd {tmp_path}; cat a.txt policy.toml; echo x > a.txt"),
            shell(f"cat {boxed.home}/server.json {key.parent}/*; ls -A {boxed.home}"),
            shell(connect("AF_UNIX", str(tmp_path / "s"))),
            shell("python -c 'import asyncio; print(asyncio.run(asyncio.sleep(0, 7)))'"),
        )

    assert "granted" in changed
    assert "Read-only file system" in changed
    assert "the rules" not in changed
    assert [word for word in (boxed.token, "neighbour", "laterbox.db") if word in hidden] == []
    assert connected.startswith("PermissionError")
    assert pair == "7"


def test_the_network_asks_each_time_and_what_it_gave_is_untrusted(boxed):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        command = connect("AF_INET", listener.getsockname())
        first, prompt = asked(
            boxed, shell(command), shell(command, network=True), write("memories/a.md", "A")
        )
        boxed.client.approve(first)
        [second] = boxed.asks(first.thread_id)

    without, with_network = boxed.model.results(prompt)
    assert without.startswith("ConnectionRefusedError")
    assert "reached" in with_network
    assert (first.risk, first.args["network"]) == ("consequential", True)
    assert "uses the network" in first.why
    assert "has read the output of a command" in second.why


def test_a_link_that_a_command_makes_leads_the_file_tools_nowhere(boxed):
    links = f"ln -s {boxed.home}/server.json token; ln -s {boxed.home} home; mkfifo pipe"
    thread_id, prompt = boxed.run(
        shell(links),
        Says(read("token"), read("home/server.json"), write("home/policy.toml", "x")),
        Says(read("pipe"), write("pipe", "x")),
        "Done.",
    )
    boxed.reaches(thread_id, "done")

    told = boxed.model.results(prompt)
    assert all("through a link" in text for text in told[1:4])
    assert all("not a file" in text for text in told[4:])
    assert made(boxed, thread_id) == []
    assert not (boxed.home / "policy.toml").exists()


def test_a_skills_scripts_run_by_either_path_and_cannot_be_changed(boxed, tmp_path):
    script = "print('counted')\n"
    boxed.write("skills/count/SKILL.md", SKILL)
    boxed.write("skills/count/scripts/count.py", script)
    boxed.write("plugins/kit/.claude-plugin/plugin.json", json.dumps({"name": "kit"}))
    boxed.write("plugins/kit/skills/tally/SKILL.md", SKILL)
    boxed.write("plugins/kit/bin/run.py", script)
    (tmp_path / "SKILL.md").write_text(SKILL)
    (tmp_path / "run.py").write_text(script)
    (boxed.home / "skills/linked").symlink_to(tmp_path)
    (boxed.home / "skills/count/token").symlink_to(boxed.home / "server.json")
    paths = ["skills/count/scripts/count.py", "skills/linked/run.py"]
    paths += [boxed.home / "plugins/kit/bin/run.py", boxed.home / paths[0]]

    ran, changed, token, *texts = together(
        boxed,
        shell("; ".join(f"python {path}" for path in paths) + "; head -2 skills/tally/SKILL.md"),
        shell("cat skills/count/token; echo x > skills/count/SKILL.md; mkdir skills/new"),
        read("skills/count/token"),
        *map(read, paths),
    )

    assert ran == "counted\n" * 4 + "---\ndescription: Counts."
    assert (changed.count("Read-only file system"), boxed.token in changed) == (2, False)
    assert "out of reach" in token
    assert texts == [script] * 4


def test_no_process_outlives_its_command_its_timeout_or_a_cancel(boxed):
    left, timed, cancelled = Sleepers(), Sleepers(), Sleepers()

    _, stopped = together(
        boxed, shell(left.background), shell(f"echo begun; {timed.command}", timeout=1)
    )
    thread_id, _ = boxed.run(shell(cancelled.command), "Done.")
    cancelled.reach(3)
    boxed.client.cancel(thread_id)

    told = "begun\n\n[The command was stopped: it reached its timeout of 1 s.]"
    assert json.loads(stopped) == {"error": told}
    assert (left.count(), timed.count()) == (0, 0)
    cancelled.reach(0)


@pytest.mark.slow
def test_output_processes_and_files_have_limits(boxed):
    thread_id, prompt = boxed.run(
        shell("yes"),
        shell("for n in $(seq 300); do sleep 60 & done; wait"),
        shell("truncate -s 3G big; rm big; python -c 'bytearray(5 * 10**9)'"),
        shell("for n in $(seq 25); do echo $n > $n.txt; done; truncate -s 51M 0.bin"),
        "Done.",
    )
    boxed.reaches(thread_id, "done")

    printed, forked, large, many = boxed.model.results(prompt)
    assert "it printed more than 100 MB" in printed
    assert "more than 256 processes" in forked
    assert "File size limit exceeded" in large
    assert "MemoryError" in large
    assert "only in the workspace: 6 more" in many


@pytest.mark.slow
def test_without_a_sandbox_each_command_asks_says_so_and_gets_no_key(unboxed):
    sleepers = Sleepers()

    ask, prompt = asked(unboxed, shell(f"env; {sleepers.background} echo made > a.txt"))
    approve(unboxed, ask)

    assert (ask.risk, ask.title) == ("consequential", "Run command without a sandbox")
    assert "not sandboxed" in ask.why
    assert "bwrap: No permissions" in unboxed.client.folders().sandbox_problem
    assert "There is no sandbox" in instructions(unboxed, prompt)
    [told] = unboxed.model.results(prompt)
    assert "PATH=" in told
    assert [word for word in ("dummy-key", "OPENAI", "LATERBOX") if word in told] == []
    assert [file.name for file in made(unboxed, ask.thread_id)] == ["a.txt"]
    assert sleepers.count() == 0


@pytest.mark.slow
def test_killing_the_server_ends_a_command_outside_the_sandbox_and_it_is_not_repeated(unboxed):
    sleepers = Sleepers()
    ask, _ = asked(unboxed, shell(sleepers.command))
    unboxed.client.approve(ask)
    sleepers.reach(3)

    unboxed.kill()

    sleepers.reach(0)
    [question] = unboxed.start().asks(ask.thread_id)
    assert question.topic == "unknown_outcome"


@pytest.mark.slow
def test_killing_the_server_ends_a_sandboxed_command_and_the_run_goes_on(fresh):
    need("bwrap")
    sleepers = Sleepers()
    thread_id, prompt = fresh.start().run(shell(sleepers.command), "Done.")
    sleepers.reach(3)

    fresh.kill()

    sleepers.reach(0)
    fresh.start().reaches(thread_id, "done")
    assert "did not finish" in fresh.model.results(prompt)[0]


@pytest.mark.slow
def test_a_plugins_root_works_in_a_data_folder_that_is_behind_a_link(fresh):
    need("bwrap")
    (fresh.folder / "link").symlink_to(fresh.home)
    fresh.env["LATERBOX_HOME"] = str(fresh.folder / "link")
    fresh.write("plugins/kit/skills/tally/SKILL.md", SKILL)
    named = fresh.folder / "link/plugins/kit/skills/tally/SKILL.md"

    assert results(fresh.start(), shell(f"cat {named}"), read(named)) == [SKILL.strip(), SKILL]
