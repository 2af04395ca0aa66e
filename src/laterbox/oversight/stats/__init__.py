"""How much of a person's attention the agents took, and what came of their work."""
