#!/bin/sh
# A host's part in campaign.sh: unpacks NAME.kit, fuzzes one shard, and leaves NAME.result.
# Findings are a success here, or GNU parallel would run the shard again.
# Usage: campaign-shard.sh NAME SHARD
set -eu

fail() {
    echo "shard $shard failed on $(uname -n): $1"
    cat "$kit/log"
    exit 2
} >&2

name=$PWD/$1 shard=$2 folder='' shards='' known_as=''
kit=$(mktemp -d)
trap 'rm -rf "$kit"' EXIT
trap 'exit 2' HUP INT PIPE TERM
kit=$(cd "$kit" && pwd)
tar -C "$kit" --no-same-owner -xzf "$name.kit"
# shellcheck source=/dev/null # sets `folder`, `shards`, `known_as` and the arguments for fuzz
. "$kit/arguments"

# The shipped libraries are a last resort, because compilers and programs would see them too.
if ! "$kit/mazebench" --version >"$kit/log" 2>&1; then
    export LD_LIBRARY_PATH="$kit/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
    "$kit/mazebench" --version >"$kit/log" 2>&1 ||
        fail "mazebench needs the same kind of processor, and a C library at least as new"
fi

cd "$kit/root$folder"
status=0
# A finding's replay command starts with argv[0], which must be the binary's name back home. sh
# cannot set that; GNU parallel already needs perl here.
perl -e '$path = shift; exec $path @ARGV or exit 2' "$kit/mazebench" "$known_as" fuzz "$@" \
    --shard "$shard/$shards" --out "$kit/out" </dev/null >"$kit/log" 2>&1 || status=$?
{ [ "$status" -le 1 ] && [ -f "$kit/out/shard.json" ]; } || fail "fuzz exited with status $status"

mv "$kit/log" "$kit/out/fuzz.log"
tar -C "$kit/out" -czf "$name.part" .
mv "$name.part" "$name.result"
[ "$status" -eq 0 ] && outcome='nothing found' || outcome='found a fault'
echo "shard $shard of $shards on $(uname -n): $outcome"
