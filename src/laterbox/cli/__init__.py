"""The `laterbox` command."""
