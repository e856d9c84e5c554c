#!/bin/sh
# Holds `fuzz`, with no flags but the seed, to its promise on the programs in tests/programs/: each
# gets its declared verdict, a fault within 20 s, and a tiny fault in 20 cells or fewer.
# Usage: [MB=BINARY] [SEEDS='1 2 3'] seeds.sh [PROGRAM...]
set -eu

most_seconds=20 most_cells=20
binary=${MB:-build/mazebench}
# shellcheck source=tests/programs/declared.sh
. "$(dirname "$0")/programs/declared.sh"

# try PROGRAM SEED: prints a row, and fails if the promise was broken.
try() {
    rm -rf "$scratch/out"
    status=0 started=$(date +%s.%N)
    "$binary" fuzz "$1" --seed "$2" --out "$scratch/out" --json >"$scratch/json" 2>"$scratch/log" ||
        status=$?
    seconds=$(date +%s.%N | awk -v started="$started" '{ printf "%.1f", $1 - started }')
    verdict=$(verdicts_in "$scratch/json") cells=$(cells_in "$scratch/json") problem=''
    expected=$(declared verdict "$1")
    [ "$expected" = ok ] && expected_status=0 || expected_status=1
    if [ "$status" -ne "$expected_status" ] || [ "$verdict" != "$expected" ]; then
        problem="expected $expected, and the exit status was $status"
    elif [ "$expected" != ok ] && awk "BEGIN { exit $seconds <= $most_seconds }"; then
        problem="over $most_seconds s"
    elif [ "$(declared tiny "$1")" = yes ] && ! [ "$cells" -le "$most_cells" ]; then
        problem="over $most_cells cells"
    fi
    printf '%-32s %4s %7s  %-13s %6s  %s\n' "${1#*tests/programs/}" "$2" "$seconds" "$verdict" \
        "$cells" "${problem:+FAILED: $problem}"
    [ "$status" -le 1 ] || cat "$scratch/log" >&2
    [ -z "$problem" ]
}

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'exit 130' INT TERM
[ $# -gt 0 ] || set -- "$(dirname "$0")"/programs/faulty/* "$(dirname "$0")"/programs/correct/*

passed=0 failed=0
printf '%-32s %4s %7s  %-13s %6s\n' program seed seconds verdict cells
for program; do
    case $program in *.h) continue ;; esac
    [ -n "$(declared verdict "$program")" ] || { echo "$program declares no verdict" >&2 && exit 2; }
    if ! command -v "$(tool_for "$program")" >/dev/null; then
        echo "${program#*tests/programs/} skipped: $(tool_for "$program") is not installed"
        continue
    fi
    for seed in ${SEEDS:-1 2 3 4 5 6 7 8 9 10}; do
        if try "$program" "$seed"; then passed=$((passed + 1)); else failed=$((failed + 1)); fi
    done
done
echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ] && [ "$passed" -gt 0 ]
