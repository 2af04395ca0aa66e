"""Comparing a call with what a rule asks of it."""
