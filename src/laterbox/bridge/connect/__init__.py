"""Setting coding agents up to use Laterbox, and undoing that."""
