#!/bin/sh
# With no arguments, serves. Otherwise passes them on, as in: ./start-linux.sh backup FILE
here=$(dirname -- "$(readlink -f -- "$0")")

node=node
if [ -f "$here/node" ]; then node=$here/node; fi
if ! command -v "$node" >/dev/null; then
  cat "$here/app/needs-node.txt" >&2
  exit 1
fi

"$node" "$here/app/check-node.cjs" || exit 1
exec "$node" "$here/app/launch.mjs" "$@"
