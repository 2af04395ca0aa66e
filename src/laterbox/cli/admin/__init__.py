"""Commands that work on the data folder itself. They alone may load the server, lazily."""
