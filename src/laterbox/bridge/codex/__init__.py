"""Codex has no plugins that keep running, so its hooks start a watcher for each conversation."""
