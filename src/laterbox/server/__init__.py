"""HTTP, sign-in, the event stream, and the wiring of everything below."""
