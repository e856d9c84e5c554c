#!/bin/sh
# Measures what docs/speed.md says about fuzzing, on a good contest program.
# Usage: measure-programs.sh BINARY
set -eu
binary=$(realpath "$1")
contest=$(realpath "$(dirname "$0")/../tests/programs/correct/contest_dial.c")
others=$(realpath "$(dirname "$0")/../tests/problems/correct")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
ln -s "$binary" mazebench
"${CC:-cc}" -O2 -o contest "$contest"

now() {
    date +%s.%N
}

# rate NAME MAZES STARTED
rate() {
    now | awk -v name="$1" -v mazes="$2" -v started="$3" \
        '{ printf "%-42s %8.0f mazes a second\n", name, mazes / ($1 - started) }'
}

echo 'Checking mazes of up to 10x10, on one core:'
core=$(taskset -cp $$ | sed 's/.*: //; s/[,-].*//')
taskset -cp "$core" $$ >/dev/null

started=$(now)
./mazebench fuzz --max-size 10 --max-cost 10 --cases 500000 --seed 1 >/dev/null 2>&1
rate 'fuzz, all built-in solvers' 500000 "$started"

started=$(now)
./mazebench fuzz ./contest --max-size 10 --cases 500000 --seed 1 >/dev/null 2>&1
rate 'fuzz, the contest program' 500000 "$started"

"${CC:-cc}" -O2 -o shared "$others/boj4485.c"
started=$(now)
./mazebench fuzz ./shared --problem boj4485 --max-size 10 --cases 200000 --seed 1 >/dev/null 2>&1
rate 'fuzz, boj4485: mazes share a process' 200000 "$started"

"${CC:-cc}" -O2 -o single "$others/cses1193.c"
started=$(now)
./mazebench fuzz ./single --problem cses1193 --max-size 10 --cases 3000 --seed 1 >/dev/null 2>&1
rate 'fuzz, cses1193: a process for each maze' 3000 "$started"

started=$(now) alarms=0
for seed in $(seq 1000); do
    ./mazebench gen --family random --size 10 --seed "$seed" >maze.in
    ./contest <maze.in >mine.out
    ./mazebench solve maze.in >reference.out
    diff -q mine.out reference.out >/dev/null || alarms=$((alarms + 1))
done
rate "a shell loop with diff ($alarms false alarms)" 1000 "$started"
