#!/usr/bin/env bash
# Runs a command with TEST_DATABASE_URL naming a throwaway cluster of Debian's PostgreSQL on a free loopback port.
set -euo pipefail

bin=$(find /usr/lib/postgresql -maxdepth 2 -name bin | sort -V | tail -n 1)
folder=$(mktemp -d /tmp/teneffus-postgres.XXXXXX)
port=$(node -e "const s = net.createServer().listen(0, '127.0.0.1', () => { console.log(String(s.address().port)); s.close(); })")

# Postgres refuses to run as root.
postgres_command() {
  if [ "$(id -u)" = 0 ]; then (cd / && runuser -u postgres -- "$bin/$1" "${@:2}"); else "$bin/$1" "${@:2}"; fi
}
[ "$(id -u)" != 0 ] || chown postgres "$folder"

trap 'postgres_command pg_ctl -D "$folder/data" -m immediate -s stop || true; rm -rf "$folder"' EXIT
postgres_command initdb -D "$folder/data" -U teneffus -A trust -E UTF8 --locale C --no-sync >/dev/null
postgres_command pg_ctl -D "$folder/data" -l "$folder/log" -s -w -o "-p $port -h 127.0.0.1 -k $folder" start

TEST_DATABASE_URL="postgres://teneffus@127.0.0.1:$port/postgres" "$@"
