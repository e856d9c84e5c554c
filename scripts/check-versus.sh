#!/bin/sh
# Measures how well versus works on this machine, quiet and with the other cores busy. Of every 20
# runs, 19 must call more work slower, and at most 1 may call moved code faster or slower.
# Usage: [RUNS=20] [SUBJECTS='dial packed program'] [LOADS='quiet busy'] [EDITS='more moved']
#        [MORE=PERCENT] [FLAGS='--threshold 0.5'] check-versus.sh BINARY
set -eu
binary=$1 runs=${RUNS:-20} busy='' failed=0
case $runs in
0* | *[!0-9]*) echo "check-versus.sh: RUNS must be a whole number above 0, not '$runs'" >&2 && exit 2 ;;
esac

rest() {
    # shellcheck disable=SC2086 # a list of process ids
    [ -z "$busy" ] || kill $busy
    busy=
}
log=$(mktemp)
trap 'rest; rm -f "$log"' EXIT
trap 'exit 130' INT TERM HUP

load_other_cores() {
    for _ in $(seq 2 "$(getconf _NPROCESSORS_ONLN)"); do
        sh -c 'while :; do :; done' &
        busy="$busy $!"
    done
}

# compare SUBJECT NEW_FLAG: prints the verdict, the change and the seconds.
compare() {
    if [ "$1" = program ]; then
        set -- tests/versus/edited_program.c --new-flags "$2"
    else
        set -- tests/versus/edited_solver.c --new-flags "$2" \
            --flags "-Isolvers -DBASE=\"$1.c\" -DDESCRIPTOR=solver_$1"
    fi
    # shellcheck disable=SC2086 # a list of words
    "$binary" versus "$@" ${FLAGS:-} --json 2>"$log" | jq -er '"\(.verdict) \(.change) \(.seconds)"' ||
        cat "$log" >&2
}

# series SUBJECT LOAD EDIT: prints a row, and fails if the target is missed.
series() {
    more=${MORE:-$([ "$1" = program ] && echo 10 || echo 3)}
    for run in $(seq "$runs"); do
        compare "$1" "$([ "$3" = more ] && echo "-DMORE=$more" || echo "-DMOVE=$((run * 12 % 124 + 4))")"
    done | awk -v row="$1, $2, $([ "$3" = more ] && echo "$more% more work" || echo code moved)" \
        -v edit="$3" -v runs="$runs" '
        { seen[$1]++; change += $2; seconds += $3 }
        END {
            met = NR == runs && !seen["wrong"] && (edit == "more" ? seen["slower"] * 20 >= runs * 19 \
                                                  : (seen["slower"] + seen["faster"]) * 20 <= runs)
            printf "%-32s %6d %6d %5d %7d %+7.2f%% %6.1f s  %s\n", row, seen["slower"], seen["faster"],
                seen["same"], seen["unclear"], change / runs, seconds / runs, met ? "" : "MISSED"
            exit !met
        }'
}

printf '%-32s %6s %6s %5s %7s %8s %8s\n' '' slower faster same unclear change time
for load in ${LOADS:-quiet busy}; do
    [ "$load" = quiet ] || load_other_cores
    for subject in ${SUBJECTS:-dial packed program}; do
        for edit in ${EDITS:-more moved}; do
            series "$subject" "$load" "$edit" || failed=1
        done
    done
    rest
done
exit $failed
