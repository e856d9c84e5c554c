#!/usr/bin/env bats
# tests/run.sh must not pass what failed. Scripts that print TAP stand in for unit tests.
load ../cli/common

# runs_to SCRIPT STATUS LAST_LINE
runs_to() {
    mkdir -p tests/unit build/tests/unit
    touch tests/unit/one_test.c
    printf '#!/bin/sh\n%s\n' "$1" >build/tests/unit/one_test
    chmod +x build/tests/unit/one_test
    ln -sfn . build/sanitize
    run sh "$ROOT/tests/run.sh" build
    equal "$status: ${lines[-1]}" "$2: $3"
}

# bats_file PATH LINE...
bats_file() {
    mkdir -p build "$(dirname "$1")"
    printf '%s\n' "${@:2}" >"$1"
}

# The bats that runs this file puts its internal scripts first in PATH, and exports its state.
run_runner() {
    run env -i PATH="${PATH#"$BATS_LIBEXEC":}" sh "$ROOT/tests/run.sh" "$@"
}

@test "a name picks a file or a folder, and the install tests run only when named" {
    bats_file tests/cli/one.bats '@test a { true; }'
    bats_file tests/tooling/one.bats '@test b { true; }'
    bats_file tests/install/slow.bats '@test c { false; }'
    run_runner build
    equal "$status: ${lines[-1]}" '0: 2 passed, 0 failed'
    run_runner build cli slow
    equal "$status: ${lines[-1]}" '1: 1 passed, 1 failed'
    run_runner build install
    equal "$status: ${lines[-1]}" '1: 0 passed, 1 failed'
    run_runner build absent
    equal "$status: $output" "2: run.sh: no test file is named 'absent'"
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

# shellcheck disable=SC2016 # the planted tests expand them
@test "--stub names each test that passes on the stub, and no failed or skipped one" {
    bats_file tests/cli/one.bats '@test sound { [ -n "$("$MB")" ]; }' '@test absent { skip; }'
    bats_file tests/cli/two.bats 'setup_file() { [ -n "$("$MB")" ]; }' '@test guarded { true; }'
    bats_file tests/tooling/other.bats '@test other { true; }'
    run_runner --stub build
    equal "$status: $output" '0: No test passes on the stub (files: 2, skipped tests: 1).'
    bats_file tests/cli/three.bats '@test idle { "$MB" solve; }' '@test lazy { "$MUTANTS" fuzz; }'
    run_runner --stub build
    equal "$status ${#lines[@]}" '1 3'
    equal "${lines[0]}" 'tests/cli/three.bats: passes on the stub: idle'
    equal "${lines[1]}" 'tests/cli/three.bats: passes on the stub: lazy'
}

@test "--stub does not pass a file that stopped before its last test" {
    bats_file tests/cli/one.bats '@test stops { exec true; }' '@test sound { false; }'
    run_runner --stub build
    equal "$status" 1
    contains "$output" 'tests/cli/one.bats: not checked: '
}
