#!/usr/bin/env bats
load common

@test "it finds a maze that costs FIFO relaxation many times a random one" {
    run -0 "$MB" hunt "$ROOT/tests/programs/correct/fifo.c" --time 3 --size 50 --family comb --no-sanitize
    jq -e '.unit == "blocks" and .work > 5 * .typical and .work == .climb[-1][1]' hunt/hunt.json
    equal "$(head -n 1 hunt/worst.in)" '50 50'
    "$MB" solve --cost-only hunt/worst.in
    for file in climb.png climb.svg worst.png; do [ -s hunt/$file ]; done
}

@test "a maze that crashes the program is the worst, and a finding" {
    run -1 "$MUTANTS" hunt --solver crash --time 20 --size 20
    contains "$output" 'stops the program'
    grep -q 9 hunt/worst.in
    equal "$(jq -r .verdict hunt/*/finding.json)" crash
}

@test "an earlier worst.in is kept" {
    mkdir hunt
    cp "$ROOT/examples/castle.in" hunt/worst.in
    run -0 "$MB" hunt --solver heap --time 0.5 --size 12
    cmp "$ROOT/examples/castle.in" hunt/worst-*.in
    jq -e '.unit == "cpu_seconds"' hunt/hunt.json
    refuses 'sides from 2 to 100' "$MB" hunt --solver heap --size 101
    refuses 'needs one PROGRAM' "$MB" hunt --solver heap,dial
}
