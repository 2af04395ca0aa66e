"""A filter of system calls that leaves a command only some kinds of socket.

A read-only mount does not stop a connection to a Unix socket in it, such as Docker's or an SSH
agent's, and a network namespace does not confine every family of socket.
"""

import errno
import platform
import socket
import struct
from collections.abc import Sequence

_LOAD, _AND, _IF_EQUAL, _IF_AT_LEAST, _RETURN = 0x20, 0x54, 0x15, 0x35, 0x06
_NUMBER, _ARCHITECTURE, _FIRST_ARGUMENT, _SECOND_ARGUMENT = 0, 4, 16, 24
_ALLOW, _REFUSE = 0x7FFF0000, 0x00050000 | errno.EPERM
_X32_CALLS = 0x40000000
_IO_URING_SETUP = 425
_AF_NETLINK = 16
_SOCKET_TYPE = 0xF

# The architecture's number, then those of `socket` and `socketpair`.
_MACHINES = {
    "x86_64": (0xC000003E, 41, 53),
    "aarch64": (0xC00000B7, 198, 199),
    "riscv64": (0xC00000F3, 198, 199),
}


def is_available() -> bool:
    return platform.machine() in _MACHINES


def program(*, unix_sockets: bool) -> bytes:
    """In the classic BPF that `bwrap --seccomp` reads."""
    architecture, make_socket, make_pair = _MACHINES[platform.machine()]
    families = [socket.AF_INET, socket.AF_INET6, _AF_NETLINK, *[socket.AF_UNIX] * unix_sockets]
    # One of a pair of datagram sockets can still send to any address.
    pairs = [socket.SOCK_STREAM, socket.SOCK_SEQPACKET, *[socket.SOCK_DGRAM] * unix_sockets]
    steps = [
        _step(_LOAD, _ARCHITECTURE),
        _step(_IF_EQUAL, architecture, then=1),
        _step(_RETURN, _REFUSE),
        _step(_LOAD, _NUMBER),
        _step(_IF_AT_LEAST, _X32_CALLS, then=1),
        # io_uring makes sockets without the call that is filtered here.
        _step(_IF_EQUAL, _IO_URING_SETUP, otherwise=1),
        _step(_RETURN, _REFUSE),
        *_only(make_socket, [_step(_LOAD, _FIRST_ARGUMENT)], families),
        *_only(make_pair, [_step(_LOAD, _SECOND_ARGUMENT), _step(_AND, _SOCKET_TYPE)], pairs),
        _step(_RETURN, _ALLOW),
    ]
    return b"".join(steps)


def _only(call: int, load: list[bytes], values: Sequence[int]) -> list[bytes]:
    """Allow the call only where what is loaded is one of the values."""
    tests = [_step(_IF_EQUAL, value, then=len(values) - at) for at, value in enumerate(values)]
    body = [*load, *tests, _step(_RETURN, _REFUSE), _step(_RETURN, _ALLOW)]
    return [_step(_IF_EQUAL, call, otherwise=len(body)), *body]


def _step(code: int, value: int, *, then: int = 0, otherwise: int = 0) -> bytes:
    """`then` and `otherwise` are how many steps a test skips."""
    return struct.pack("=HBBI", code, then, otherwise, value)
