"""What deserves a second look: on one card, and among the rows of a batch."""
