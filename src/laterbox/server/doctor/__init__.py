"""Checking what Laterbox depends on, and saying how to mend it."""
