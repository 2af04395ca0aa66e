"""Real peers for the tests, and the one scripted model."""
