#!/usr/bin/env bats
# The helpers in common.bash can fail, and the tests keep the rules that they rely on.
load ../cli/common
# shellcheck source=tests/programs/declared.sh
. "$ROOT/tests/programs/declared.sh"

@test "json_holds passes on one true result, and on nothing else" {
    json_holds '.a == 1' <<<'{"a": 1}'
    for input in '' '{"a": 2}' '{"a": 2} {"a": 1}' '{"a": 1} junk'; do
        run ! json_holds '.a == 1' <<<"$input"
    done
    run ! json_holds '.[] == 1' <<<'[]'
    run ! json_holds true absent.json
}

@test "an empty expectation is met only by is_empty" {
    run -1 equal '' ''
    run -1 contains text ''
    run -1 not_empty ''
    run -1 is_empty text
    is_empty ''
}

@test "exits_with does not take success for the status that it was given" {
    exits_with 1 false
    run -1 exits_with 1 true
}

@test "no test relies on jq's exit status in place of json_holds" {
    run -1 grep -rnE --include='*.bats' --include='*.bash' --include='*.sh' \
        '\bjq( -[a-zA-Z-]+)* (-[a-zA-Z]*e[a-zA-Z]*|--exit-status)\b' "$ROOT/tests"
}

@test "every test program declares a verdict, and is named in programs.bats" {
    for program in "$ROOT"/tests/programs/*/*; do
        [[ $program != *.h ]] || continue
        not_empty "$(declared verdict "$program")"
        grep -qF " ${program#"$ROOT"/tests/programs/}" "$ROOT/tests/cli/programs.bats"
    done
}
