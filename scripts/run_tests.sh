#!/bin/sh
# Runs the Python tests, and ends by naming any that this machine could not run.
set -u
for programs in /usr/lib/postgresql/*/bin /usr/sbin; do PATH="$PATH:$programs"; done
.venv/bin/pytest -n auto --maxprocesses 4 --dist worksteal "$@"
status=$?
sh scripts/system_programs.sh report
exit $status
