"""What agents send to be read, and the comments and marks that people put on it."""
