#!/bin/sh
# Fuzzes the programs of each form in tests/forms/ with no flags but a seed. The correct one must
# pass, and each fault must be caught. Prints the times, and the sizes of the findings.
# Usage: forms.sh MAZEBENCH [FORM...]    (SEEDS=5 by default)
set -eu
binary=$(realpath "$1") forms=$(realpath tests/forms)
shift
# shellcheck disable=SC2046 # the names are single words
[ $# -gt 0 ] || set -- $(find "$forms" -mindepth 1 -type d -printf '%f\n' | sort)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# try FORM FAULT SEED
try() {
    began=$(date +%s) status=0
    rm -rf findings
    "$binary" fuzz --problem "$forms/$1/problem.json" --flags "-DFAULT=$2" --seed "$3" --json \
        "$forms/$1/program.c" >result 2>log || status=$?
    cells=$(jq -r '.findings[0].input // empty' result |
        xargs -r "$binary" show --problem "$forms/$1/problem.json" | grep -Eo '[0-9]+x[0-9]+' | xargs)
    printf '%-9s fault %s seed %s: exit %s in %2s s %s\n' "$1" "$2" "$3" $status \
        $(($(date +%s) - began)) "$cells"
    [ $status -eq $(($2 > 0)) ] || { cat log && failures=$((failures + 1)); }
}

failures=0
for form; do
    for seed in $(seq "${SEEDS:-5}"); do
        try "$form" 0 "$seed"
    done
    try "$form" 1 1
    try "$form" 2 1
done
[ $failures -eq 0 ]
