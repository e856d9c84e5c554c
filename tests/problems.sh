#!/bin/sh
# Holds each program in tests/problems/ to its verdict, with no flag but --problem and --seed. A faulty
# one must be caught within 30 s, and on 20 cells or fewer if its fault is tiny.
# Usage: [SEEDS='1 2 3 4 5'] problems.sh BINARY [PROGRAM...]
set -eu
binary=$(realpath "$1") here=$(dirname "$0") failed=0
shift
# shellcheck source=tests/programs/declared.sh
. "$here/programs/declared.sh"
ROOT=$here/..
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'exit 130' INT TERM HUP

# agrees PROGRAM: it and solve give the best answer to the same 10,000 mazes.
agrees() {
    PROBLEM=$(problem_of "$1") MB=$binary
    export PROBLEM MB
    printf '%-32s beside solve: ' "${1##*/}"
    # shellcheck disable=SC2016 # the command's own shell expands them
    "$binary" fuzz "$1" --cmd 'exec "$MB" solve --problem "$PROBLEM"' --problem "$PROBLEM" --seed 1 \
        --cases 10000 --max-size 30 --no-sanitize --out "$scratch/agreeing" 2>"$scratch/log" |
        grep '^No faults in 10,000' || { echo MISSED && return 1; }
}

# try PROGRAM SEED VERDICT: prints a row, and fails if the target is missed.
try() {
    name=${1##*/} began=$(date +%s) cells=- missed=''
    problem=$(problem_of "$1")
    rm -rf "$scratch/found"
    "$binary" fuzz "$1" --problem "$problem" --seed "$2" --out "$scratch/found" --json \
        >"$scratch/result" 2>"$scratch/log" || [ $? = 1 ] || cat "$scratch/log" >&2
    seconds=$(($(date +%s) - began)) verdicts=$(verdicts_in "$scratch/result")
    case ,$verdicts, in *,"$3",*) ;; *) missed=MISSED ;; esac
    if [ "$3" != ok ] && [ -z "$missed" ]; then
        cells=$("$binary" show --problem "$problem" "$(jq -r '.findings[0].input' "$scratch/result")" |
            awk -F '[ x,]' '/^Maze / { cells += $3 * $4 } END { print cells }')
        [ "$seconds" -le 30 ] || missed=MISSED
        [ "$(declared tiny "$1")" != yes ] || [ "$cells" -le 20 ] || missed=MISSED
    fi
    printf '%-32s %4s %-22s %9s %7s %4s s  %s\n' "$name" "$2" "$verdicts" \
        "$(jq .cases "$scratch/result")" "$cells" "$seconds" "$missed"
    [ -z "$missed" ]
}

[ $# -gt 0 ] || set -- "$here"/problems/correct/*.c "$here"/problems/faulty/*.c
printf '%-32s %4s %-22s %9s %7s %6s\n' program seed verdicts mazes cells time
for program; do
    verdict=$(declared verdict "$program")
    if [ -n "$verdict" ]; then
        try "$program" 1 "$verdict" || failed=1
        continue
    fi
    agrees "$program" || failed=1
    for seed in ${SEEDS:-1 2 3 4 5}; do
        try "$program" "$seed" ok || failed=1
    done
done
exit $failed
