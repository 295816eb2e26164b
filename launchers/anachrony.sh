#!/bin/sh
# Starts the game from this checkout, on Linux. Anachrony.command runs it on macOS.
self=$(readlink -f -- "$0" 2>/dev/null) || self=$0
root=$(dirname -- "$self")/..

# A file manager gives no terminal, in which to show the first download or a failure.
if [ ! -t 2 ] && [ ! -p /dev/stderr ] && [ -n "${DISPLAY-}${WAYLAND_DISPLAY-}" ] && [ -z "${ANACHRONY_TERMINAL-}" ]; then
    export ANACHRONY_TERMINAL=1
    for terminal in x-terminal-emulator gnome-terminal konsole xfce4-terminal xterm; do
        command -v "$terminal" >/dev/null || continue
        case $terminal in
            gnome-terminal) exec "$terminal" -- sh "$self" "$@" ;;
            xfce4-terminal) exec "$terminal" -x sh "$self" "$@" ;;
            *) exec "$terminal" -e sh "$self" "$@" ;;
        esac
    done
fi

find_python() {
    for python in python3 python3.15 python3.14 python3.13 python3.12 python3.11 python; do
        "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && return
    done
    echo "Anachrony needs Python 3.11 or later. Install it from https://www.python.org/downloads/ and try again." >&2
    return 1
}

find_python && "$python" "$root/build_tools/bootstrap.py" play "$@"
status=$?
if [ "$status" -ne 0 ] && [ -t 0 ] && [ -t 2 ]; then
    printf 'Press Enter to close. ' >&2
    read -r _
fi
exit "$status"
