"""The server, on a clock that is ahead by the seconds in a file: `FILE --port PORT`."""

import sys
from datetime import timedelta
from pathlib import Path

if __name__ == "__main__":
    from laterbox.clock import system_clock
    from laterbox.server.serve import serve
    from laterbox.settings import Home

    def clock():
        return system_clock() + timedelta(seconds=float(Path(sys.argv[1]).read_text()))

    serve(Home.find(), "127.0.0.1", int(sys.argv[3]), lambda *_: None, clock=clock)
