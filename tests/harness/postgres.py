"""A real PostgreSQL in a throwaway folder, reached by its Unix socket."""

import os
import shutil
import subprocess
import tempfile
from itertools import count

import psycopg

from tests.harness.programs import need


class Postgres:
    def __init__(self):
        initdb, self._pg_ctl = need("initdb"), need("pg_ctl")
        self._folder = tempfile.mkdtemp(prefix="laterbox-pg-", dir="/tmp")
        self._numbers = count()
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run(initdb, "-D", "data", "-U", "laterbox", "-A", "trust", "-E", "UTF8", "--no-sync")
        self.start()

    def start(self):
        options = f"-k {self._folder} -c listen_addresses='' -c max_connections=200"
        self._run(self._pg_ctl, "-D", "data", "-l", "log", "-o", options, "-w", "start")

    def stop(self):
        self._run(self._pg_ctl, "-D", "data", "-m", "immediate", "-w", "stop")

    def new_database(self):
        name = f"inbox_{next(self._numbers)}"
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self._url(name)

    def close(self):
        self.stop()
        shutil.rmtree(self._folder)

    def _url(self, name):
        return f"postgresql://laterbox@/{name}?host={self._folder}"

    def _run(self, *command):
        done = subprocess.run(command, user=self._user, cwd=self._folder, capture_output=True)
        assert done.returncode == 0, done.stderr.decode()
