#!/usr/bin/env bats
# tests/run.sh must not pass what failed. Scripts that print TAP stand in for unit tests.
load common

# runs_to SCRIPT STATUS LAST_LINE
runs_to() {
    mkdir -p tests/unit build/tests/unit
    touch tests/unit/one_test.c
    printf '#!/bin/sh\n%s\n' "$1" >build/tests/unit/one_test
    chmod +x build/tests/unit/one_test
    run sh "$ROOT/tests/run.sh" build build
    equal "$status: ${lines[-1]}" "$2: $3"
}

@test "passes and failures are counted on both builds" {
    runs_to 'echo 1..1; echo ok 1 - a' 0 '2 passed, 0 failed'
    runs_to 'echo 1..2; echo ok 1 - a; echo not ok 2 - b; exit 1' 1 '2 passed, 2 failed'
}

@test "a skip is reported, and is neither" {
    runs_to 'echo 1..2; echo ok 1 - a; echo "not ok 2 # SKIP b"' 0 '2 passed, 0 failed'
    contains "$output" '# SKIP b'
}

@test "a program that crashes, stops early or says nothing has failed" {
    runs_to 'echo 1..1; echo ok 1 - a; kill -KILL $$' 1 '2 passed, 2 failed'
    runs_to 'echo 1..2; echo ok 1 - a' 1 '2 passed, 2 failed'
    runs_to true 1 '0 passed, 2 failed'
}
