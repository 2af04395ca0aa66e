"""A synthetic fortnight of calls through the real gate."""
