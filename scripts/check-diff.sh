#!/bin/sh
# Measures how well diff works on this machine. Each trial is three runs: two unchanged, which diff
# should pass, and one with a solver made 25% slower, which it should flag.
# Usage: check-diff.sh SLOWED_BINARY [PAIRS]
set -eu
binary=$1 pairs=${2:-20}
case $pairs in
'' | 0* | *[!0-9]*)
    echo "check-diff.sh: PAIRS must be a whole number above 0, not '$pairs'" >&2
    exit 2
    ;;
esac

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'exit 130' INT TERM HUP

# Takes a folder's name and the slowdown in per cent.
measure() {
    MAZEBENCH_SLOWDOWN=$2 "$binary" bench --solver slowed,packed,tiles --no-processes \
        --family weighted,random,rooms,labyrinth --sizes 64,128,256 --out "$work/$1" \
        >"$work/log" 2>&1 || fail
}

fail() {
    cat "$work/log" >&2
    exit 2
}

# Prints the solvers that diff flags, if any.
flagged() {
    "$binary" diff "$work/$1" "$work/$2" >"$work/log" 2>&1 || [ $? -eq 1 ] || fail
    sed -n 's/^Regression: //p' "$work/log"
}

alarms=0 catches=0 trial=0
while [ "$trial" -lt "$pairs" ]; do
    trial=$((trial + 1))
    measure "same$trial" 0
    measure "base$trial" 0
    measure "slow$trial" 25
    unchanged=$(flagged "base$trial" "same$trial")
    slowed=$(flagged "base$trial" "slow$trial")
    [ -z "$unchanged" ] || alarms=$((alarms + 1))
    case $slowed in *slowed*) catches=$((catches + 1)) ;; esac
    echo "pair $trial: unchanged flags ${unchanged:-nothing}; 25% slower flags ${slowed:-nothing}" >&2
done

echo "unchanged runs flagged: $alarms of $pairs"
echo "25% slowdowns caught: $catches of $pairs"
[ $((alarms * 20)) -le "$pairs" ] && [ $((catches * 20)) -ge $((pairs * 19)) ]
