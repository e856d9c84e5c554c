#!/usr/bin/env bats
# shellcheck disable=SC2154 # bats sets $stderr
# Trouble in the user's reference, checker or validator is never a program's fault.
# Run by make test-slow.
load common

# Counts the walls of each maze. FAULT 1 hangs on four, 2 keeps its count, 3 is wrong now and then,
# and 4 uses files.
build_counters() {
    echo '{"schema": 1, "mazes": "counted", "most_mazes": 5, "header": ["rows cols"], "sides": [1, 6],
        "cells": {".": "open", "#": "wall"}, "input_files": ["in.txt"], "output_files": ["out.txt"]}' >count.json
    cat >count.c <<'END'
#include <stdio.h>
#include <time.h>
int main(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    int mazes, rows, cols;
    volatile int walls = 0;
    char cell;
    if (FAULT == 4 && (puts("debug") < 0 || !freopen("in.txt", "r", stdin) || !freopen("out.txt", "w", stdout)))
        return 1;
    scanf("%d", &mazes);
    for (int i = 1; i <= mazes && scanf("%d %d", &rows, &cols) == 2; i++) {
        walls = FAULT == 2 ? walls : 0;
        for (int n = rows * cols; n > 0 && scanf(" %c", &cell) == 1; n--)
            walls += cell == '#';
        while (FAULT == 1 && walls == 4) {}
        printf("Case %d:%d\n", i, walls + (FAULT == 3 && now.tv_nsec / 1000 % 5 == 0));
    }
}
END
    for fault; do cc -w -DFAULT="$fault" count.c -o "count$fault"; done
}

@test "a reference that hangs on a tiny input is not taken to be slow" {
    build_counters 0 1
    refuses "hangs: it is still running" "$MB" pack --problem count.json --reference ./count1 --out pack
    equal "$(grep -E '^ +[.#]+$' <<<"$stderr" | tr -cd '#')" '####'
    [ ! -e pack ]
}

@test "a reference that keeps state, or is wrong now and then, gets nobody blamed" {
    build_counters 0 2 3
    for reference in ./count2 ./count3; do
        refuses "disagrees with itself" "$MB" fuzz --problem count.json --reference $reference ./count0
        refuses "disagrees with itself" "${GRADE[@]}" --problem count.json --reference $reference ./count0
    done
    [ ! -e findings ]
}

@test "a reference must pass the checker, even where a program prints the same" {
    build_counters 0
    # shellcheck disable=SC2016 # for the script
    script few '! grep -qE ":[0-9]{2}" "$2"'
    set -- --problem count.json --reference ./count0 --checker ./few
    refuses "rejects the right answer itself" "$MB" pack "$@" --out pack
    refuses "rejects the right answer itself" "$MB" fuzz "$@" ./count0
    [ ! -e pack ]
}

@test "a validator that runs out of stack has not refused, and one that fails an assertion has" {
    build_counters 0
    script deep 'grep -q "[.#]\{6\}" || exit 0; echo RecursionError >&2; exit 1'
    refuses "The validator ./deep fails on this input" "$MB" pack --problem count.json --reference ./count0 \
        --validator ./deep --out pack
    # shellcheck disable=SC2016 # for the script
    script asserts 'grep -q "[.#]\{6\}" || exit 0; kill -ABRT $$'
    "$MB" pack --problem count.json --reference ./count0 --validator ./asserts --out pack
}

@test "an answer may be written to one of the output_files, but not linked there" {
    build_counters 0 4
    set -- --problem count.json --reference ./count4
    finds_no_fault_in 50 "$MB" fuzz "$@" --cases 50 ./count0
    script links "$PWD/count0 >right; ln -s right out.txt"
    run -1 "$MB" fuzz "$@" --cases 50 --shrink-time 0 ./links
    "${GRADE[@]}" "$@" ./count4
}
