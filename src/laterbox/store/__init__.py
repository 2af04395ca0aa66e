"""Tables, migrations, secrets and the work queue, on SQLite or PostgreSQL."""
