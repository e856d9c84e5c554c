#!/bin/sh
# Prints how long `fuzz` takes by default on a right C++ program for each shipped problem, and how long
# `grade` takes on 30 of them. Give it several binaries to compare them in one run.
# Usage: default_times.sh BINARY...
set -eu
here=$(cd "$(dirname "$0")" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'exit 130' INT TERM HUP

# row LABEL ARGUMENT...: the seconds that each binary takes. It must find no fault.
row() {
    printf '%-16s' "$1"
    shift
    while read -r binary; do
        began=$(date +%s.%N)
        "$binary" "$@" </dev/null >"$scratch/log" 2>&1 || { cat "$scratch/log" >&2 && exit 1; }
        awk -v began="$began" -v ended="$(date +%s.%N)" 'BEGIN { printf " %6.1f s", ended - began }'
    done <"$scratch/binaries"
    echo
}

printf '%s\n' "$@" >"$scratch/binaries"
for problem in $("$1" list problems | cut -d ' ' -f 1); do
    program=$here/problems/ordinary.cpp
    [ "$problem" != hdu1026 ] || program=$here/programs/correct/priority_queue.cpp
    row "fuzz $problem" fuzz --problem "$problem" "$program" --flags "-D${problem%-*}" --out "$scratch/found"
done

mkdir "$scratch/class"
for student in $(seq 30); do
    sed 's/defined(boj2178)/1/' "$here/problems/ordinary.cpp" >"$scratch/class/student$student.cpp"
done
row 'grade boj2178' grade --problem boj2178 "$scratch/class"
