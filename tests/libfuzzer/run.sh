#!/bin/sh
# Runs libFuzzer targets one after another, and stops at the first that finds something.
# Usage: run.sh BUILD SECONDS SEED READER...    (seed 0 is a new one each time)
set -eu
build=$1 seconds=$2 seed=$3
shift 3

case $seconds in
'' | 0* | *[!0-9]*) echo "SECONDS=$seconds: expected a whole number from 1" >&2 && exit 2 ;;
esac

for reader; do
    corpus=$build/corpus/$reader log=$build/$reader.log
    mkdir -p "$corpus"
    printf '%-11s ' "$reader"
    if ! "$build/tests/libfuzzer/$reader" -max_total_time="$seconds" -seed="$seed" -max_len=8192 \
        -timeout=20 -malloc_limit_mb=64 -dict="tests/libfuzzer/$reader.dict" \
        -artifact_prefix="$build/$reader-" "$corpus" "tests/libfuzzer/seeds/$reader" 2>"$log"; then
        echo "FAILED; the whole log is $log"
        tail -n 60 "$log"
        exit 1
    fi
    sed -n 's/^Done \([0-9]*\) runs in \([0-9]*\) .*/nothing found in \1 runs, \2 s/p' "$log"
done
