#!/bin/sh
# Starts the game from this checkout, on macOS. Finder opens it in Terminal.
exec sh "$(dirname -- "$0")/anachrony.sh" "$@"
