"""The only gate: it judges a proposed call and takes an answer, for every kind of agent."""
