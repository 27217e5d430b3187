#!/bin/sh
# macOS opens a .command file in Terminal on a double click. The work is the same as on Linux.
exec sh "$(dirname "$0")/start-linux.sh" "$@"
