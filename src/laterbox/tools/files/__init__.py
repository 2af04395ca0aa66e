"""The file tools, and the places that they reach."""
