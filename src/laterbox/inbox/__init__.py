"""Threads, entries, runs, calls, asks, the ledger and events. It records; it never judges."""
