"""The API, a module for each noun. Routes hold no logic."""
