#!/bin/sh
# Like isolated.sh, and the command can write only to a /tmp of its own, which goes when it ends.
exec bwrap --ro-bind / / --dev /dev --tmpfs /run --perms 1777 --tmpfs /tmp --ro-bind "$PWD" "$PWD" \
    --perms 1777 --tmpfs /dev/shm \
    --setenv TMPDIR /tmp --setenv HYPOTHESIS_STORAGE_DIRECTORY /tmp/hypothesis \
    --unshare-net --unshare-pid --proc /proc --die-with-parent "$@"
