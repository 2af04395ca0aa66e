"""The built-in agent: its loop, its context, its budgets and the providers behind it."""
