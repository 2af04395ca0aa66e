"""The files that describe what the agent can use."""
