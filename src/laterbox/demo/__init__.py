"""`laterbox demo`: the real server, loop and gate, with a scripted model and a pretend office."""
