#!/bin/sh
# Times `fuzz`, with no flags but the seed, from its start to the first finding on its standard
# output, for each faulty program. Fails unless the median is under 3 s. It needs a quiet machine.
# Usage: [MB=BINARY] [SEEDS='1 2 3'] first_finding.sh [PROGRAM...]
set -eu

target_seconds=3
binary=${MB:-build/mazebench}
# shellcheck source=tests/programs/declared.sh
. "$(dirname "$0")/programs/declared.sh"

# wait_for PROGRAM SEED: prints the seconds, or nothing if there was no finding.
wait_for() {
    rm -rf "$scratch/out"
    started=$(date +%s.%N)
    "$binary" fuzz "$1" --seed "$2" --out "$scratch/out" 2>"$scratch/log" | {
        ! grep -q '^  Replay: ' || date +%s.%N
        cat >/dev/null
    } | awk -v started="$started" '{ printf "%.2f", $1 - started }'
}

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'exit 130' INT TERM
[ $# -gt 0 ] || set -- "$(dirname "$0")"/programs/faulty/*

: >"$scratch/times"
printf '%-32s %4s %7s\n' program seed seconds
for program; do
    case $program in *.h) continue ;; esac
    name=${program#*tests/programs/}
    if ! command -v "$(tool_for "$program")" >/dev/null; then
        echo "$name skipped: $(tool_for "$program") is not installed"
        continue
    fi
    for seed in ${SEEDS:-1 2 3}; do
        seconds=$(wait_for "$program" "$seed")
        [ -n "$seconds" ] || { cat "$scratch/log" >&2 && echo "$name: no finding" >&2 && exit 1; }
        printf '%-32s %4s %7s\n' "$name" "$seed" "$seconds"
        echo "$seconds $name" >>"$scratch/times"
    done
done
LC_ALL=C sort -n "$scratch/times" | awk -v target="$target_seconds" '
    { seconds[NR] = $1; slowest = substr($0, length($1) + 2) }
    END {
        if (NR == 0) { print "Nothing was timed."; exit 2 }
        median = (seconds[int((NR + 1) / 2)] + seconds[int(NR / 2) + 1]) / 2
        printf "First finding in %d runs: median %.2f s (target: under %d s), worst %.2f s (%s).\n",
            NR, median, target, seconds[NR], slowest
        exit median >= target
    }'
