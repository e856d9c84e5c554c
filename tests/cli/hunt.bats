#!/usr/bin/env bats
load common

hunt_fifo() {
    "$MB" hunt "$ROOT/tests/programs/correct/fifo.c" --no-sanitize --cpu-limit 60 "$@"
}

@test "the climb makes FIFO relaxation work far harder than any maze that it starts from" {
    # The starts are always measured, so one case allows no climbing.
    set -- --size 24 --family random,weighted
    hunt_fifo "$@" --cases 1 --out starts
    hunt_fifo "$@" --cases 600
    # shellcheck disable=SC2016 # a variable of jq's
    json_holds --slurpfile starts starts/hunt.json '.work > 1.5 * $starts[0].work' hunt/hunt.json
    json_holds '.unit == "blocks" and .tried == 600 and .work == .climb[-1][1]' hunt/hunt.json
    equal "$(head -n 1 hunt/worst.in)" '24 24'
    "$MB" solve --cost-only hunt/worst.in
    for file in climb.png climb.svg worst.png; do [ -s hunt/$file ]; done
}

@test "the comb costs FIFO relaxation many times a random maze" {
    hunt_fifo --size 50 --family comb --cases 1
    json_holds '.work > 5 * .typical' hunt/hunt.json
}

@test "a maze that crashes the program is the worst, and a finding" {
    run -1 "$MUTANTS" hunt --solver crash --cases 1000 --size 20
    contains "$output" 'stops the program'
    grep -q 9 hunt/worst.in
    equal "$(jq -r .verdict hunt/*/finding.json)" crash
}

@test "an earlier worst.in is kept" {
    mkdir hunt
    cp "$ROOT/examples/castle.in" hunt/worst.in
    run -0 "$MB" hunt --solver heap --cases 20 --size 12
    cmp "$ROOT/examples/castle.in" hunt/worst-*.in
    json_holds '.unit == "cpu_seconds"' hunt/hunt.json
    refuses 'sides from 2 to 100' "$MB" hunt --solver heap --size 101
    refuses 'needs one PROGRAM' "$MB" hunt --solver heap,dial
}
