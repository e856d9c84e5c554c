#!/usr/bin/env bats
# A fault that was seen is no pass, a right program is not blamed, and a finding names its cause.
# shellcheck disable=SC2154,SC2016 # bats sets $stderr; quoted variables are for another shell
load common

CORRECT=$ROOT/tests/problems/correct
QUICK=(--seed 1 --cases 8 --shrink-time 0 --no-sanitize)

# on_run N COMMAND: a right program that first runs the command, the Nth time that it starts.
on_run() {
    printf 'echo >>runs; [ "$(wc -l <runs)" != %s ] || { %s; }; exec "$MB" solve "$@"\n' "$1" "$2" >once.sh
    rm -f runs
}

@test "a hang in one run is a timeout, but a run that was suspended is not" {
    for problem in hdu1026 boj2178; do
        on_run 2 'sleep 60'
        run -1 "$MB" fuzz --cmd "sh once.sh --problem $problem" --problem $problem "${QUICK[@]}" --wall-limit 1 --out $problem
        contains "$output" 'timeout: '
        contains "$output" 'does not fail every time'
    done
    on_run 2 'kill -STOP $$'
    finds_no_fault_in 8 "$MB" fuzz --cmd 'sh once.sh' "${QUICK[@]}" --wall-limit 1
}

@test "versus keeps to --wall-limit while it times" {
    on_run 5 'sleep 8'
    run -1 "$MB" versus --cmd '"$MB" solve' --cmd 'sh once.sh' --family empty --sizes 4 --mazes 2 --time 0.01 --wall-limit 1
    contains "$output" 'still running after'
}

@test "a move_count that has gone below zero is a wrong answer" {
    sed 's/^static void solve(/static void right(/; /^const struct solver /,$d' "$ROOT/solvers/dial.c" >under.c
    cat >>under.c <<'END'
static void solve(const struct solver_problem *p, struct solver_scratch *s, struct solver_result *r)
{
    right(p, s, r);
    r->move_count = r->moves ? UINT32_MAX : 0;
}
const struct solver solver_under = {.name = "under", .solve = solve};
END
    run -1 "$MB" fuzz --solver under.c "${QUICK[@]}"
    contains "$output" 'wrong-answer: under.c'
    run -1 "$MB" solve --solver under.c --json "$ROOT/examples/castle.in"
    contains "$output" 'wrong-answer: under.c gives a wrong answer on maze 1: move_count is 4,294,967,295'
}

@test "a program that knows only one of several starts is at fault" {
    echo 'sed "s/r/./2g" | awk "NF == 2 { seen = 0 } seen { gsub(/r/, \".\") } /r/ { seen = 1 } 1" | "$MB" solve --problem hdu1242' >first.sh
    local fuzz=("$MB" fuzz --problem hdu1242 --seed 1 --time 0.01 --max-size 6 --cpu-limit 60)
    run -1 "${fuzz[@]}" --cmd 'sh first.sh'
    contains "$output" 'several starts (r), which the statement allows, but the judge may not test this'
    run -0 "${fuzz[@]}" --cmd '"$MB" solve --problem hdu1242'
    [[ $output != *warning* ]]
}

@test "a description gives each language its time, memory and stack" {
    needs python3
    printf 'while True: pass\n' >spins.py
    jq '.seconds = 9 | .languages = {python: {seconds: 0.2}}' "$ROOT/problems/boj2178.json" >own.json
    run -1 "$MB" fuzz spins.py --problem own.json --cases 1 --shrink-time 0
    grep -E 'over the limit of 0.2 s of CPU time: it was stopped after [0-9.]+ s' <<<"$output"
    jq '.stack_mib = 3' own.json >stack.json
    run -1 "$MB" fuzz --cmd 'ulimit -s >&2' --problem stack.json --cases 1 --shrink-time 0
    contains "$output" '3072'
    jq '.languages = {pyhton: {seconds: 1}}' own.json >typo.json
    refuses "did you mean 'python'" "$MB" fuzz spins.py --problem typo.json
    jq '.languages = {python: {second: 1}}' own.json >typo.json
    refuses '"languages"' "$MB" fuzz spins.py --problem typo.json
}

@test "Java has Baekjoon's stack, and endless recursion is named by its own line" {
    needs javac
    printf '%s\n' 'public class Main { static int down(int n) { return n == 0 ? 0 : down(n - 1) + 1; }' \
        'public static void main(String[] a) { System.out.println(down(200000) - 200000); } }' >Deep.java
    printf '1 1\n0\n' >one.in
    run -0 "$MB" fuzz Deep.java --problem boj1261 --replay one.in --cpu-limit 60
    printf '%s\n' 'public class Main { static String name(int n) { return String.format("%d", n); }' \
        'static int down(int n) { name(n);' 'return down(n + 1) + 1; }' \
        'public static void main(String[] a) { down(0); } }' >Endless.java
    run -1 "$MB" fuzz Endless.java --problem boj1261 --replay one.in --cpu-limit 60 --stack-limit 1M
    contains "$output" 'at Endless.java:3'
}

@test "Advent of Code's programs may read a file and label their answer" {
    printf '#!/bin/sh\necho "Day 15, Part 1: $("$MB" solve --problem aoc2021-15 input.txt) (0.5 s)"\n' >right
    printf '#!/bin/sh\ncat input >/dev/null; echo "Part 2: 1000"\n' >wrong
    printf '#!/bin/sh\ncat puzzle.txt\n' >elsewhere
    chmod +x right wrong elsewhere
    finds_no_fault_in 8 "$MB" fuzz ./right --problem aoc2021-15 "${QUICK[@]}"
    run -1 "$MB" fuzz ./wrong --problem aoc2021-15 "${QUICK[@]}"
    contains "$output" 'it says 1000, but'
    refuses 'did not read the input' "$MB" fuzz ./elsewhere --problem aoc2021-15
    needs hyperfine
    "$MB" bench ./right --problem aoc2021-15 --solver dial --family empty --sizes 4 --rounds 1 --budget 0.0001
}

@test "a module that is not installed is no verdict" {
    needs python3
    echo 'import not_installed_here' >needy.py
    refuses "No module named 'not_installed_here'" "$MB" fuzz needy.py
}

@test "a huge number is a wrong answer, and a harmless warning is no cause" {
    run -1 "$MB" fuzz --cmd 'cat >/dev/null; echo 99999999999999999999999' --problem boj2178 "${QUICK[@]}" --out huge
    contains "$output" 'wrong-answer: '
    printf '%s\n' '#include <stdio.h>' 'char row[2][105];' \
        'int main(void) { scanf("%s", &row[0]); printf("%d\n", sizeof row); }' >harmless.c
    run -1 "$MB" fuzz harmless.c --problem boj2178 "${QUICK[@]}"
    [[ $output != *compiler* ]]
    sed 's/sizeof row/0.5/' harmless.c >harmful.c
    run -1 "$MB" fuzz harmful.c --problem boj2178 "${QUICK[@]}"
    contains "$output" 'the compiler warns of harmful.c:3'
}

@test "a program for another judge gets a hint of --problem" {
    run -1 "$MB" fuzz "$CORRECT/boj4485.c" "${QUICK[@]}" --cpu-limit 0.2
    contains "$output" 'Did you mean --problem boj4485?'
}

@test "the largest mazes come last, and are left out once a fault is known" {
    run -1 --separate-stderr "$MB" fuzz --cmd 'cat >/dev/null' --problem uva929 --seed 1 --shrink-time 0 --json
    json_holds '.coverage.largest == [100, 100] and any(.untried.fixed[]; . == "largest")' <<<"$output"
}

@test "scenarios of version 0, with any length, and with their maps one folder up" {
    mkdir maps scenarios
    printf 'type octile\nheight 2\nwidth 3\nmap\n..W\n..W\n' >maps/pond.map
    printf '0 maps/pond.map 0 0 1 1 1.41\n0 maps/pond.map 0 0 2 0 -1\n0 maps/pond.map 0 0 1 0 1e+00\n' >scenarios/old.scen
    equal "$("$MB" solve scenarios/old.scen | xargs)" '1.414216 -1 1.000000'
    "$MB" solve scenarios/old.scen --moves 4 | "$MB" check scenarios/old.scen -
    printf 'version 1\n0 maps/pond.map 3 2 %s\n' '2 0 2 1 1' '0 0 1 1 2' '2 0 1 0 -1' >scenarios/water.scen
    equal "$("$MB" solve --cost-only scenarios/water.scen | xargs)" '1 2 -1'
    equal "$("$MB" solve --cost-only maps/pond.map --from 0,2 --to 1,2)" 1
    refuses 'in water (W) and on land' "$MB" solve maps/pond.map --from 0,2+0,0
}

@test "a share of 1 is refused, since 2 is a percentage and 0.5 is not" {
    refuses 'write 1% or 100%' "$MB" gen --family empty --size 3 --walls 1
    refuses 'write 1% or 100%' "$MB" gen --family empty --size 3 --monsters 1
    equal "$("$MB" gen --family empty --size 2 --walls 1.0)" $'2 2\n.X\nX.'
}

@test "a search that runs away is shrunk, whichever limit it reaches first" {
    # On 10 rows or more it fills its memory after a while, and on fewer than 30 it only spins.
    cat >runs_away.c <<END
#include "$ROOT/tests/programs/faulty/contest.h"
#include <string.h>
#include <time.h>
static char room[64 << 20];
static void wander(void)
{
    while (rows >= 10)
        if (rows >= 30 && clock() > CLOCKS_PER_SEC / 10)
            *(volatile char *)memset(room, (int)clock(), sizeof room) = 0;
    search();
}
int main(void) { answer_all_with(wander, print_route); return room[rows] & 0; }
END
    "$MB" gen --family empty --size 30x2 >large.in
    run -1 "$MB" shrink large.in runs_away.c --cpu-limit 0.25 --memory-limit 32M --no-sanitize --shrink-time 60
    contains "$output" 'The input is one 10x2 maze'
}
