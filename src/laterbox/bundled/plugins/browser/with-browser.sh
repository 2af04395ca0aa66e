#!/bin/sh
# Runs the given Playwright MCP command with a browser that is already installed.
set -eu

fail() {
    echo "$1" >&2
    exit 1
}

find_browser() {
    if [ -n "${LATERBOX_BROWSER:-}" ]; then
        command -v "$LATERBOX_BROWSER"
        return
    fi
    for name in google-chrome google-chrome-stable chromium chromium-browser microsoft-edge \
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome" \
        "/Applications/Chromium.app/Contents/MacOS/Chromium" \
        "/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge"; do
        if path=$(command -v "$name") && [ -x "$path" ]; then
            echo "$path"
            return
        fi
    done
    return 1
}

command -v "$1" >/dev/null || fail "$1 was not found. Install Node.js 20 or newer."
browser=$(find_browser) && [ -x "$browser" ] ||
    fail "No browser was found. Install Chromium or Chrome, or set LATERBOX_BROWSER to its path."

# Playwright reads and writes files in its working directory, which would be the data folder.
folder="${XDG_CACHE_HOME:-$HOME/.cache}/laterbox/browser"
umask 077
mkdir -p "$folder"
cd "$folder"

# Chromium's own sandbox refuses to start as root.
if [ "$(id -u)" = 0 ]; then
    set -- "$@" --no-sandbox
fi
exec "$@" --executable-path "$browser"
