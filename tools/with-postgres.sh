#!/usr/bin/env bash
# Runs a command with TEST_DATABASE_URL naming a throwaway cluster of Debian's PostgreSQL on a free loopback port.
# A bash command may also call `cluster stop`, which is as sudden as a crash, and `cluster start`.
set -euo pipefail

cluster_bin=$(find /usr/lib/postgresql -maxdepth 2 -name bin | sort -V | tail -n 1)
cluster_folder=$(mktemp -d /tmp/teneffus-postgres.XXXXXX)
cluster_port=$(node -e "const s = net.createServer().listen(0, '127.0.0.1', () => { console.log(String(s.address().port)); s.close(); })")

# Postgres refuses to run as root.
postgres_command() {
  if [ "$(id -u)" = 0 ]; then (cd / && runuser -u postgres -- "$cluster_bin/$1" "${@:2}"); else "$cluster_bin/$1" "${@:2}"; fi
}
cluster() {
  postgres_command pg_ctl -D "$cluster_folder/data" -l "$cluster_folder/log" -m immediate -s -w \
    -o "-p $cluster_port -h 127.0.0.1 -k $cluster_folder" "$1"
}
export -f postgres_command cluster
export cluster_bin cluster_folder cluster_port
[ "$(id -u)" != 0 ] || chown postgres "$cluster_folder"

trap 'cluster stop 2>/dev/null || true; rm -rf "$cluster_folder"' EXIT
postgres_command initdb -D "$cluster_folder/data" -U teneffus -A trust -E UTF8 --locale C --no-sync >/dev/null
cluster start

TEST_DATABASE_URL="postgres://teneffus@127.0.0.1:$cluster_port/postgres" "$@"
