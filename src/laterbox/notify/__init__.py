"""Sending notifications: to a browser's tab, as Web Push, and through Apprise."""
