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

@test "a reference must give the samples' answers, which a pack keeps" {
    build_counters 0 2
    printf '2\n1 2\n.#\n1 1\n#\n' >sample.in
    printf 'Case  1:1\r\nCase  2:1' >sample.out
    jq '.samples = ["sample.in"] | .most_mazes = 2' count.json >given.json
    "$MB" pack --problem given.json --reference ./count0 --out pack
    equal "$(cat pack/data/sample/01-sample.ans)" $'Case  1:1\nCase  2:1'
    script other "$PWD/count0 | tr 1 7"
    refuses "does not give the answer in sample.out" "$MB" fuzz --problem given.json --reference ./other ./other
}

@test "two programs that agree against the reference are not marked, unless a third sides with it" {
    build_counters 0 4
    script wrong "$PWD/count0 | sed 's/:3$/:4/'"
    set -- --problem count.json --reference ./wrong
    run -1 "$MB" fuzz "$@" ./count0
    contains "$output" "./count0 differs from the reference"
    refuses "agree with each other" "$MB" fuzz "$@" ./count0 ./count4
    refuses "agree with each other" "$MB" pack "$@" --out pack ./count0 ./count4
    refuses "agree with each other" "${GRADE[@]}" "$@" --csv marks.csv ./count0 ./count4
    [ ! -e pack ]
    [ ! -e marks.csv ]
    run -1 "$MB" pack "$@" --out pack ./count0 ./count4 ./wrong
    # A copy is no second witness.
    cp count0 copy
    run -1 "$MB" pack "$@" --out pack-of-copies ./count0 ./copy
}

@test "a draft can show a fault, but passes nobody" {
    build_counters 0 2
    jq '.draft = true' count.json >draft.json
    set -- --problem draft.json --reference ./count0
    run -1 "$MB" fuzz "$@" --cases 100 ./count2
    refuses "is a draft" "$MB" fuzz "$@" --cases 100 ./count0
    refuses "is a draft" "$MB" pack "$@" --out pack
    refuses "is a draft" "${GRADE[@]}" "$@" ./count0
}

@test "a pack has the files that its programs need, and is not written unless they work there" {
    needs python3
    build_counters 0
    mkdir parts
    echo '#include "parts/inner.h"' >outer.h
    echo '#define FAULT 0' >parts/inner.h
    printf '#ifdef ONLINE_JUDGE\n#include "outer.h"\n#endif\n' | cat - count.c >'my count.c'
    echo 'def words(path): return open(path).read().split()' >parts/util.py
    touch parts/__init__.py
    printf 'import sys, parts.util as u\nsys.exit(u.words(sys.argv[2]) != u.words(sys.argv[3]))\n' >check.py
    set -- --problem count.json --max-size 2
    "$MB" pack "$@" --reference 'my count.c' --checker check.py --out pack
    [ -f pack/submissions/accepted/reference/parts/inner.h ]
    [ -f pack/testlib/parts/util.py ]
    is_empty "$(md5sum pack/data/*/*.in | cut -c1-32 | sort | uniq -d)"
    sed -i 's/argv\[3\])/& and typo/' check.py
    refuses "NameError" "$MB" pack "$@" --reference ./count0 --checker check.py --out throws
    sed 's/FAULT == 4/1/; s/FAULT/0/' count.c >files.c
    refuses "must use standard input and output" "$MB" pack "$@" --reference files.c --out files
    [ ! -e throws ]
    [ ! -e files ]
}

@test "a checker of another convention is told what to change" {
    build_counters 0
    script points 'exit 7'
    script kattis 'exit 42'
    refuses "Partial points" "$MB" fuzz --problem count.json --reference ./count0 --checker ./points ./count0
    refuses "as a Kattis validator does" "$MB" fuzz --problem count.json --reference ./count0 --checker ./kattis ./count0
}
