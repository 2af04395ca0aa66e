#!/bin/sh
# Runs a command in network and process namespaces of its own: it reaches only its own loopback,
# sees no other process, and leaves none behind. That takes Linux.
exec bwrap --dev-bind / / --unshare-net --unshare-pid --proc /proc --die-with-parent "$@"
