"""Bringing plugins and other programs' set-ups in, once the person has seen what they hold."""
