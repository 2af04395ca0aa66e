"""Backups, restoring, safe upgrades, and moving an inbox to another folder or database."""
