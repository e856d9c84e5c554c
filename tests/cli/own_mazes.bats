#!/usr/bin/env bats
# Generators, shapes and shares.
# shellcheck disable=SC2154,SC2016 # bats sets $stderr; quoted variables are for another shell
load common

SPIRALS='echo {size} {seed} >>calls; "$MB" gen --family spiral --size {size} --seed {seed}'
QUICK=(--solver dial --rounds 1 --mazes 2 --budget 0.0001 --no-processes --out out)

# input_hash FOLDER: of the first point, or nothing if it has none.
input_hash() {
    jq -r '.points[0].input_hash // empty' "$1/bench.json"
}

@test "a generator is a family with a curve of its own in bench and versus" {
    "$MB" bench "${QUICK[@]}" --generator "$SPIRALS" --sizes 8,16,4x9 --seed 5
    equal "$(xargs <calls)" '4x9 5 4x9 6 8 5 8 6 16 5 16 6'
    equal "$(jq -r '[.benchmarks[].name] | join(",")' out/bench.json)" \
        'dial/generator 4x9/6,dial/generator/8,dial/generator/16'
    "$MB" bench "${QUICK[@]}" --family spiral --sizes 16 --seed 5 --mazes 1 --out family
    "$MB" bench "${QUICK[@]}" --generator "$SPIRALS" --sizes 16 --seed 5 --mazes 1 --out own
    equal "$(input_hash own)" "$(input_hash family)"
    run --separate-stderr "$MB" versus dial heap --generator "$SPIRALS" --family empty --sizes 8 --mazes 2 --time 0.001 --json
    equal "$(jq -c '[.points[].family]' <<<"$output")" '["empty","generator"]'
}

@test "bench takes shares and shapes, and its recorded command repeats them" {
    "$MB" bench "${QUICK[@]}" --family empty --sizes 10x40,40x10 --walls 10% --monsters 100%
    "$MB" gen --family empty --size 10x40 --walls 10% --monsters 100% --count 2 --reachable >same.in
    "$MB" bench "${QUICK[@]}" --input same.in --out file
    equal "$(input_hash out)" "$(input_hash file)"
    PATH=$(dirname "$MB"):$PATH sh -c "$(jq -r .context.command out/bench.json | sed 's/ --report//')"
    equal "$(jq -c .points results/latest/bench.json)" "$(jq -c .points out/bench.json)"
    run -0 "$MB" bench "${QUICK[@]}" --family dense,empty --sizes 2x500
    contains "$output" 'dense is left out at 2x500'
    refuses 'apply to the built-in families' "$MB" bench --input same.in --walls 0.1
}

@test "fuzz keeps to the chosen families, and says that it left out the fixed cases" {
    # The mutant is right wherever there is no monster.
    run -0 "$MUTANTS" fuzz --solver miscount --family empty,labyrinth --cases 500
    contains "$output" '2 of 12 families'
    contains "$output" 'Not tried: the fixed cases.'
    run -1 "$MUTANTS" fuzz --solver miscount --family empty,weighted --cases 500
}

@test "fuzz finds and shrinks a fault that only a generator shows" {
    run -1 "$MUTANTS" fuzz --solver crash --family empty --cases 40 --shrink-time 300 \
        --generator '"$MB" gen --family uniform --hp 9 --size {rows}x{cols} --seed {seed}'
    equal "$(cat findings/crash-*/input.in)" $'1 1\n9'
}

@test "a bad generator is named with the cause, and is nobody's fault" {
    for command in 'fuzz --solver dial --cases 9' 'bench --solver dial --sizes 8' 'versus dial heap --sizes 8'; do
        # shellcheck disable=SC2086 # a list of words
        set -- "$MB" $command --generator
        refuses 'the generator failed: echo broken >&2; false: broken' "$@" 'echo broken >&2; false'
        refuses 'its output is empty' "$@" true
        refuses 'its output:2:2: row is too short' "$@" 'printf "2 2\n.\n"'
    done
    refuses 'seed it with {seed}' "$MB" fuzz --generator '"$MB" gen --family random --size 9 --seed $$'
    refuses 'add --beyond' "$MB" fuzz --cmd '"$MB" solve' --generator 'printf "1 2\n..\n"' --cases 1
    refuses 'has no {size}' "$MB" bench --generator 'cat in'
    [ ! -e findings ]
}
