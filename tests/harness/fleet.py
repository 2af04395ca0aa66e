"""More real processes on an inbox's PostgreSQL and data folder."""

import re
import signal
import subprocess
from contextlib import suppress

import psutil

from laterbox.client import Client
from tests.harness.inbox import LATERBOX
from tests.harness.programs import until


class Member:
    def __init__(self, inbox, output, command):
        self._output = output
        with output.open("w") as file:
            self.process = subprocess.Popen(
                command, env=inbox.environment, stdout=file, stderr=file
            )
        self.pid = self.process.pid
        self._children = []

    def announced(self):
        """A worker's id or a server's address, once it has one."""
        said = self._output.read_text()
        assert self.process.poll() is None, said
        found = re.search(r"Worker (\w+) is|listening on (\S+)\. ", said)
        return found and (found[1] or found[2])

    def ready(self):
        return until(self.announced, "a process to start", 180)

    def children(self):
        with suppress(psutil.Error):
            self._children += psutil.Process(self.pid).children(recursive=True)
        return self._children

    def freeze(self):
        self.process.send_signal(signal.SIGSTOP)

    def thaw(self):
        self.process.send_signal(signal.SIGCONT)

    def kill(self):
        if self.process.poll() is None:
            self.children()
            self.process.kill()
            self.process.wait()


class Fleet:
    def __init__(self, inbox):
        self.inbox = inbox
        self._members = []
        self._clients = []

    def add(self, *args):
        return self.run([*LATERBOX, *args])

    def run(self, command):
        output = self.inbox.folder / f"output-{len(self._members)}"
        self._members.append(Member(self.inbox, output, command))
        return self._members[-1]

    def client_of(self, server, token):
        self._clients.append(Client(server.ready(), token))
        return self._clients[-1]

    def close(self):
        for client in self._clients:
            client.close()
        for member in self._members:
            member.kill()
            for child in member._children:
                with suppress(psutil.Error):
                    child.kill()
