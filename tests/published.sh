#!/bin/sh
# Checks that each solver gives every length of a Moving AI scenario, to the decimals that it has
# and within 1e-5 of it.
# Usage: published.sh MAZEBENCH SCENARIO
set -eu

for solver in auto jps hierarchy; do
    "$1" solve --solver $solver "$2" | awk -v name="${2##*/}, $solver" '
        FILENAME != "-" { sub(/\r$/, ""); if (NF >= 9) length_of[++queries] = $NF; next }
        {
            due = length_of[++answers]
            rounding = split(due, part, ".") > 1 ? 0.5 * 10 ^ -length(part[2]) : 0
            wrong += ($1 - due) ^ 2 > (1e-5 * due + rounding) ^ 2
        }
        END {
            printf "%s: %d of %d lengths reproduced\n", name, answers - wrong, queries
            exit wrong > 0 || answers != queries || queries == 0
        }' "$2" -
done
