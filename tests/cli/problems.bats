#!/usr/bin/env bats
# Every command under --problem, and the programs in tests/problems/.
# Slow, so started first.
# Run by make test-slow.
load common
# shellcheck source=tests/programs/declared.sh
. "$ROOT/tests/programs/declared.sh"

PROGRAMS=$ROOT/tests/problems

# build FILE: into ./mine.
build() {
    cc -O1 -o mine "$PROGRAMS/$1"
}

@test "each problem's own program passes, and so do the solvers" {
    for program in "$PROGRAMS"/correct/*.c; do
        problem=$(problem_of "$program")
        build "correct/${program##*/}"
        finds_no_fault_in 300 "$MB" fuzz ./mine --problem "$problem" --seed 1 --cases 300 \
            --max-size 40 --cpu-limit 60
        finds_no_fault_in 300 "$MB" fuzz --problem "$problem" --seed 1 --cases 300 --max-size 40
    done
    names=$("$MB" list problems | cut -d ' ' -f 1)
    not_empty "$names"
    for name in $names; do
        [ "$name" = hdu1026 ] || [ -f "$PROGRAMS/correct/$name.c" ]
    done
}

@test "solve prints what each program does" {
    for name in boj2178 boj1261 boj4485 uva929 hdu1242 poj2312 aoc2021-15 delivery one-grid given-ends; do
        problem=$(problem_of $name)
        build correct/$name.c
        for seed in 1 2 3; do
            "$MB" gen --problem "$problem" --family random --size 30 --seed $seed >maze.in
            equal "$("$MB" solve --problem "$problem" maze.in)" "$(./mine <maze.in)"
        done
    done
}

@test "faults that show on a tiny maze are shrunk to one, which replays" {
    local tried=0
    for program in "$PROGRAMS"/faulty/*.c; do
        [ "$(declared tiny "$program")" = yes ] || continue
        name=${program##*/}
        build "faulty/$name"
        run --separate-stderr "$MB" fuzz ./mine --problem "${name%%.*}" --seed 1 --cases 400 \
            --max-size 12 --cpu-limit 60 --shrink-time 300 --out "found-$name" --json
        equal "$name $status" "$name 1"
        input=$(jq -r '.findings[0].input' <<<"$output")
        cells=$("$MB" show --problem "${name%%.*}" "$input" |
            sed -n 's/^Maze [0-9]*: \([0-9]*\)x\([0-9]*\),.*/\1 * \2/p' | paste -sd +)
        not_empty "$cells"
        [ $((cells)) -le 20 ]
        run sh -c "$(jq -r '.findings[0].replay' <<<"$output")"
        contains "$output" "This input fails."
        tried=$((tried + 1))
    done
    [ "$tried" -gt 0 ]
}

# finds PROGRAM [FLAG...]: the fixed cases give it its verdict.
finds() {
    local name=$1
    shift
    exits_with 1 "$MB" fuzz "$PROGRAMS/faulty/$name" --problem "${name%%.*}" --seed 1 \
        --shrink-time 0.1 --time 0.01 --json "$@" >result.json
    contains "$(verdicts_in result.json)" "$(declared verdict "$PROGRAMS/faulty/$name")"
}

@test "the fixed cases reach the largest size and the longest route" {
    finds boj4485.one_short.c --cpu-limit 60
    finds boj2178.mark_on_pop.c --cpu-limit 60
    local deep=("$MB" fuzz "$PROGRAMS/deep/cses1193.recursion.c" --problem cses1193 --seed 1 --time 0.01
        --cpu-limit 60 --no-sanitize --shrink-time 0)
    run -0 "${deep[@]}"
    contains "$output" 'needs more than 8 MiB of stack'
    run -1 "${deep[@]}" --stack-limit 8M
}

@test "a finding is in the problem's symbols, and knows its problem" {
    build faulty/poj2312.river_forgotten.c
    run -1 "$MB" fuzz ./mine --problem poj2312 --seed 1 --cases 200 --max-size 9 --cpu-limit 60
    folder=$(find findings -mindepth 1 -type d | sort | head -n 1)
    equal "$(grep -o '[RTY]' "$folder/input.in" | sort | xargs)" "R T Y"
    equal "$(tail -n 1 "$folder/input.in")" "0 0"
    equal "$(jq -r .problem "$folder/finding.json")" poj2312
    run -1 "$MB" fuzz ./mine --replay "$folder"
    run -0 "$MB" fuzz --cases 10
    [[ $output != *saved* ]]
}

@test "an input that the statement rules out is not held against the program" {
    printf '2 2\n10\n01\n' >cut.in
    echo 0 >mine.out
    run -3 "$MB" check --problem boj2178 cut.in mine.out
    contains "$output" 'cut.in lacks the route that the statement promises'
    refuses 'cut.in lacks the route that the statement promises' "$MB" shrink --problem boj2178 cut.in --cmd true
    run -3 "$MB" check --problem boj2178 /dev/null /dev/null
    contains "$output" 'holds no maze'
}

@test "moves that are printed last to first are named as a cause" {
    printf '2 3\nA.#\n#.B\n' >bend.in
    printf '2 2\nA#\n.B\n' >corner.in
    run -1 "$MB" shrink --problem cses1193 corner.in --cmd 'printf "YES\n2\nRD\n"' --shrink-time 0 --out one
    contains "$output" 'it takes a wall for open ground, or prints its moves last to first'
    run -1 "$MB" shrink --problem cses1193 bend.in --cmd 'printf "YES\n3\nRRD\n"' --shrink-time 0 --out two
    contains "$output" 'it takes a wall for open ground'
    [[ $output != *'last to first'* ]]
    printf '2 3\nA#B\n...\n' >dip.in
    run -1 "$MB" shrink --problem cses1193 dip.in --cmd 'printf "YES\n4\nURRD\n"' --shrink-time 0 --out three
    contains "$output" 'its moves are right if read last to first'
}

@test "where the goal may lie anywhere, the longest route has more seconds than the maze has cells" {
    "$MB" fuzz --problem poj2312 --solver dial --time 0.001 --seed 1 --json | json_holds '.coverage.longest_route > 300 * 300'
}

@test "a wrong number is shown with a best route" {
    printf '2 2\n11\n01\n' >maze.in
    echo 2 >mine.out
    run -1 "$MB" show --problem boj2178 maze.in --route mine.out
    contains "$output" "it says 2, but the best route takes 3"
    contains "$output" "1>1v"
    run -1 "$MB" check --problem boj2178 maze.in mine.out
    run -3 "$MB" check --problem boj2187 maze.in mine.out
    contains "$output" "boj2178"
}

@test "several starts are tried where the statement allows them, by grade too" {
    cc -O1 -DONE_FRIEND -o mine "$PROGRAMS/correct/hdu1242.c"
    run -1 "${GRADE[@]}" ./mine --problem hdu1242 --cpu-limit 60
    contains "$output" 'several'
    run -1 "$MB" fuzz ./mine --problem hdu1242 --seed 1 --cases 1000 --max-size 9 --cpu-limit 60
    equal "$(tr -cd r <"$(echo findings/*/input.in | cut -d ' ' -f 1)")" rr
    build correct/hdu1242.c
    "$MB" fuzz ./mine --problem hdu1242 --seed 1 --cases 1000 --max-size 9 --cpu-limit 60 --beyond
    equal "$(printf '1 6\nr..#ar\n' | "$MB" solve --problem hdu1242)" 1
}

@test "--cost-only takes a program that prints just the times" {
    printf '#!/bin/sh\nexec "%s" solve --cost-only\n' "$MB" >prints-times
    chmod +x prints-times
    "$MB" fuzz ./prints-times --cost-only --cases 200 --cpu-limit 60
    run -1 "$MB" fuzz ./prints-times --cases 10 --cpu-limit 60 --shrink-time 0
    ./prints-times <"$ROOT/examples/castle.in" >mine.out
    "$MB" check --cost-only "$ROOT/examples/castle.in" mine.out
    "$MB" bench ./prints-times --cost-only --solver dial --family random --sizes 9 --mazes 3 --rounds 1 --budget 0.001 --cpu-limit 60
}

@test "a solver that has not opted in never sees a cost of zero" {
    refuses "lacks the flag SOLVER_ZERO_COSTS" "$MB" fuzz --problem boj1261 --solver packed
    refuses "lacks the flag SOLVER_ZERO_COSTS" "$MB" fuzz --problem boj1261 --solver "$ROOT/tests/stored/relax.c"
    "$MB" gen --problem uva929 --family weighted --size 20 --count 3 >mazes.in
    run -0 "$MB" compare --problem uva929 mazes.in
    equal "$(sed '1d;$d' <<<"$output" | cut -d ' ' -f 1 | xargs)" "auto dial heap"
    "$MB" fuzz --problem uva929 --solver "$ROOT/solvers/dial.c" --cases 200 --max-size 9
}

@test "bench, versus and hunt follow the problem" {
    build correct/cses1193.c
    "$MB" bench ./mine --problem cses1193 --solver dial --family rooms --sizes 30 --rounds 1 --budget 0.001 --cpu-limit 60 --out whole
    equal "$(jq -c '[.context.problem, .points[0].mazes, (.benchmarks | length)]' whole/bench.json)" '["cses1193",1,2]'
    contains "$(jq -r .context.command whole/bench.json)" "--problem cses1193"
    "$MB" bench --problem boj4485 --family weighted --sizes 16 --rounds 1 --budget 0.001 --out solvers
    equal "$(jq -c '[.benchmarks[].solver] | unique' solvers/bench.json)" '["dial","heap"]'
    run "$MB" versus heap dial --problem boj4485 --family weighted --sizes 16 --time 0.1 --json
    json_holds '.change != null and .problem == "boj4485"' <<<"$output"
    "$MB" hunt "$PROGRAMS/correct/poj2312.c" --problem poj2312 --size 12 --cases 80 --no-sanitize --cpu-limit 60
    build correct/poj2312.c
    ./mine <hunt/worst.in >mine.out
    "$MB" check --problem poj2312 hunt/worst.in mine.out
}

@test "--exhaustive moves marked ends too" {
    build correct/cses1193.c
    run -0 "$MB" fuzz ./mine --problem cses1193 --exhaustive 2x2 --cpu-limit 60
    contains "$output" "No faults in 48 mazes"
}

@test "limits are the statement's, or are said to be ours" {
    printf '#include <stdlib.h>\n#include <string.h>\nint main(void) { char *volatile p = malloc(60 << 20); memset(p, 1, 60 << 20); return p[9] - 1; }\n' >big.c
    cc -O0 -o big big.c
    run -1 "$MB" fuzz ./big --problem hdu1242 --cases 1 --shrink-time 0 --cpu-limit 60
    contains "$output" "memory:"
    run -1 "$MB" fuzz ./big --problem poj2312 --cases 1 --shrink-time 0
    contains "$output" "limits for poj2312 are not known"
    contains "$output" "bad-format:"
}

@test "another judge's input is refused, with a word on --problem" {
    for name in cses1193 boj2178 boj1261 boj4485 uva929 hdu1242 poj2312 aoc2021-15; do
        for size in 2 9; do
            "$MB" gen --problem $name --family serpentine --size $((size + 1)) >maze.in
            refuses "--problem" "$MB" solve maze.in
        done
    done
    run -2 "$MB" solve --problem cses1193 maze.in
    [[ $output != *--problem* ]]
}

@test "what a problem rules out is refused" {
    refuses "mazes are square" "$MB" gen --problem boj4485 --family empty --size 2x3
    refuses "need a cell each" "$MB" gen --problem cses1193 --family empty --size 1
    refuses "sides from 2 to 125" "$MB" hunt --solver dial --problem boj4485 --size 126
}

# refuses_edit JQ MESSAGE
refuses_edit() {
    jq "$1" "$ROOT/problems/cses1193.json" >mine.json
    refuses "mine.json: $2" "$MB" solve --problem mine.json /dev/null
}

@test "a mistake in a description names the key and the cause" {
    refuses_edit '.sidez = 1' '"sidez": unknown key; did you mean "sides"?'
    refuses_edit 'del(.cells)' '"cells": this key is missing'
    refuses_edit '.schema = 2' '"schema": this description is for a newer'
    refuses_edit '.mazes = "many"' '"mazes": expected "one", "until-end", "until-zero" or "counted"'
    refuses_edit '.header = ["rows"]' '"header": it needs rows and cols'
    refuses_edit '.header = ["n m"]' "\"header\": 'n' is not rows"
    refuses_edit '.sides = [9, 3]' '"sides": expected the least'
    refuses_edit '.cells.Z = 11' "\"cells\": 'Z' must be"
    refuses_edit '.start = "#"' '"start": expected one of the symbols'
    refuses_edit 'del(.marked)' '"start": an earlier symbol has the same cost'
    refuses_edit '.spaced = "yes"' '"spaced": expected true or false'
    refuses_edit '.answer = "{time}"' '"answer": a { must open'
    refuses_edit '.answer = "go {moves}"' '"answer": {moves} needs a line'
    refuses_edit 'del(.unreachable)' '"unreachable": this key is missing'
    printf '{\n "schema": 1,\n}' >mine.json
    refuses "mine.json:3:1: not JSON" "$MB" solve --problem mine.json /dev/null
    refuses "too long: the limit is 64 KiB" "$MB" solve --problem /dev/zero /dev/null
}

@test "a description may be saved as Windows saves it" {
    sed 's/$/\r/' "$ROOT/examples/delivery.json" | iconv -t UTF-16 >mine.json
    equal "$(printf '3 1\nS7D\n0 0\n' | "$MB" solve --problem mine.json)" 7
}

@test "a stored description and finding open, and gen's bytes stay the same" {
    build faulty/boj1261.swapped.c
    run -1 "$MB" fuzz ./mine --replay "$ROOT/tests/stored/problem-v1" --cpu-limit 60
    contains "$output" "wrong-answer"
    build correct/boj1261.c
    "$MB" fuzz ./mine --replay "$ROOT/tests/stored/problem-v1" --cpu-limit 60
    while read -r name hash; do
        for family in empty weighted random dense rooms labyrinth serpentine uniform spiral blocked comb; do
            "$MB" gen --problem "$name" --family $family --size 23 --count 2
        done >mazes.in
        equal "$name $(xxhsum -H1 <mazes.in | cut -d ' ' -f 1)" "$name $hash"
    done <"$ROOT/tests/stored/problems.xxh64"
}

@test "an input may close with a size of zeros, however long its header" {
    description=$ROOT/tests/libfuzzer/seeds/description/one-line-header.json
    "$MB" gen --problem "$description" --family empty --size 2 >maze.in
    equal "$(tail -n 1 maze.in)" "0 0"
    contains "$("$MB" solve --problem "$description" maze.in)" "Case 1: 11"
}

@test "a program that holds tiny mazes is not leaking" {
    needs python3
    cat >holds.py <<'END'
import subprocess, sys, os
text = sys.stdin.read()
held = text.split()
sys.stdout.write(subprocess.run([os.environ["MB"], "solve", "--problem", "poj2312"], input=text, text=True, capture_output=True).stdout)
END
    finds_no_fault_in 108 "$MB" fuzz holds.py --problem poj2312 --exhaustive 2x2 --cpu-limit 60
}

@test "a reworded copy of a description gives the same grades and the same tests" {
    jq '.summary = "My own words"' "$ROOT/problems/hdu1026.json" >reworded.json
    grades() {
        "${GRADE[@]}" "$ROOT/examples/mine.cpp" --cpu-limit 60 --json "$@" |
            jq -c '[.programs[].tests[] | [.test, .verdict, .message]] | select(length > 0)'
    }
    equal "$(grades --problem reworded.json)" "$(grades)"
    "$MB" pack --out shipped
    "$MB" pack --out reworded --problem reworded.json
    diff -r shipped/data reworded/data
}
