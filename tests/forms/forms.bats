#!/usr/bin/env bats
# shellcheck disable=SC2154 # bats sets $stderr
# The packs of other problems, built and run as a judge would. `make test-forms` runs these.
load ../cli/common

# A search starts a reference thousands of times, and the system's Python starts quickest.
PATH=/usr/bin:$PATH

# The reference's answers pass the pack's validators and checker, and an empty output does not.
check_pack() {
    local checker=pack/output_validators/judge/run count=0
    cc pack/input_validators/validate/validate.c -o validate
    [ -x $checker ] || { checker=./judge && cc pack/output_validators/judge/judge.c -o judge; }
    for input in pack/data/*/*.in; do
        exits_with 42 ./validate <"$input"
        count=$((count + 1))
    done
    [ $count -ge 12 ]
    for input in pack/data/sample/*.in pack/data/secret/04-*.in; do
        [ ! -e pack/input_validators/own ] || exits_with 42 pack/input_validators/own/run <"$input"
        exits_with 42 $checker "$input" "${input%.in}.ans" ./ < <(cat "${input%.in}.ans")
        exits_with 43 $checker "$input" "${input%.in}.ans" ./ </dev/null
    done
}

# check_form NAME [FLAG...]: with smaller sides than the statement's, to save time.
check_form() {
    cp -r "$ROOT/tests/forms/$1" form
    jq '.sides[1] |= ([., 12] | min)' "$ROOT/tests/forms/$1/problem.json" >form/problem.json
    for fault in 0 1 2; do
        cc -O1 -DFAULT=$fault form/program.c -o fault$fault
    done
    run -0 "$MB" pack --problem form/problem.json --out pack "${@:2}" --kill ./fault1 ./fault2
    contains "$output" "Survivors: 0 of 2"
    check_pack
    for input in pack/data/*/*.in; do
        [ "$1" = monsters ] || equal "$(./fault0 <"$input")" "$(cat "${input%.in}.ans")"
    done
}

@test "regions" { check_form regions; }
@test "monsters" { check_form monsters; }
@test "tomatoes" { check_form tomatoes; }
@test "tempter, whose reference tries every route" { check_form tempter --max-size 4; }
@test "turns" { check_form turns; }
@test "reach" { check_form reach; }
@test "downhill" { check_form downhill; }
@test "keys" { check_form keys; }

@test "each shipped problem's pack passes its own validators, and its solution is right" {
    for problem in $("$MB" list problems | cut -d' ' -f1 | grep -v hdu1026); do
        rm -rf pack
        "$MB" pack --problem "$problem" --out pack
        check_pack
        cc pack/submissions/accepted/oracle.c -o accepted
        input=pack/data/sample/01-sample
        equal "$(./accepted <$input.in)" "$(cat $input.ans)"
    done
    [ -e accepted ]
}

@test "a test is named for what it holds" {
    "$MB" pack --problem boj2178 --out promised
    "$MB" pack --problem cses1193 --out unpromised
    equal "$(ls promised/data/secret/02-*-01.in unpromised/data/secret/02-*-01.in)" \
        $'promised/data/secret/02-barrier-01.in\nunpromised/data/secret/02-unreachable-01.in'
}

@test "the manual's example goes from the sample to a finding" {
    local fire=$ROOT/examples/fire
    "$MB" describe "$fire/sample.in" >fire.json
    run -1 "$MB" fuzz --problem fire.json --reference "$fire/slow.py" --seed 1 "$fire/mine.cpp"
    [ "$(tr -cd F <findings/*/input.in | wc -c)" -eq 2 ]
}
