#!/bin/sh
# Checks that `solve --moves 8` gives every length of a Moving AI scenario, within 1e-5 of it.
# Usage: published.sh MAZEBENCH SCENARIO
set -eu

"$1" solve --moves 8 "$2" | awk -v name="${2##*/}" '
    FILENAME != "-" { sub(/\r$/, ""); if (NF >= 9) length_of[++queries] = $NF; next }
    { due = length_of[++answers]; wrong += ($1 - due) ^ 2 > (1e-5 * due) ^ 2 }
    END {
        printf "%s: %d of %d lengths reproduced\n", name, answers - wrong, queries
        exit wrong > 0 || answers != queries || queries == 0
    }' "$2" -
