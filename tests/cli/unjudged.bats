#!/usr/bin/env bats
# What has not been judged is never passed.
# shellcheck disable=SC2154,SC2016 # bats sets $stderr; quoted variables are for another shell
load common

PROGRAMS=$ROOT/tests/programs
QUICK=(--rounds 2 --mazes 3 --budget 0.0001 --family random --sizes 8)

@test "a limit that is longer than --time is still settled, by fuzz, a shard and hunt" {
    for command in fuzz 'fuzz --seed 1 --shard 2/3 --out shard' hunt; do
        # shellcheck disable=SC2086 # a list of words
        run -1 "$MB" $command --cmd 'sleep 99' --wall-limit 0.3 --time 0.001 --shrink-time 0
        contains "$output" 'timeout: sleep 99'
        [ "$command" != fuzz ] || contains "$output" '--max-size 30 goes on to test its answers'
    done
}

@test "the fixed cases are finished however short --time is" {
    run -1 "$MB" fuzz "$PROGRAMS/faulty/fifo_queue.c" --time 0.001 --shrink-time 0 --no-sanitize
    run -0 --separate-stderr "$MB" fuzz --solver dial --time 0.001 --json
    json_holds '.cases > 120 and (.untried | del(.searches)) == {fixed: [], cases: 0, cut_off: false}' <<<"$output"
}

@test "hunt measures every start however short --time is" {
    "$MB" hunt "$PROGRAMS/correct/fifo.c" --size 40 --time 0.001 --no-sanitize --cpu-limit 60
    json_holds '.tried >= 9 + 3 * 11 and .work > 3 * .typical' hunt/hunt.json
}

@test "a run that is cut short says what it left untried, and so does a merge" {
    run -0 "$MB" fuzz --solver dial --cases 10
    contains "$output" 'Not tried: the fixed cases unreachable, small-mixed, '
    for shard in 1 2 3; do
        run -0 "$MB" fuzz --solver dial --seed 1 --cases 10 --shard $shard/3 --out "shard$shard"
        [[ $output != *'in 0 mazes'* ]]
    done
    run -0 --separate-stderr "$MB" merge shard1 shard2 shard3 --json
    equal "$(jq -c '[.cases, (.untried.fixed | length)]' <<<"$output")" '[10,10]'
    run -0 "$MB" fuzz --solver dial --exhaustive 5x5 --time 0.001
    contains "$output" 'of the 1,125,899,906,842,624 mazes asked for'
}

@test "an interrupted run does not say that there are no faults" {
    # The start-up check gets one maze, and is let through.
    "$MB" fuzz --cmd '[ "$(wc -l)" -le 3 ] || { touch started; sleep 600; }' --wall-limit 600 >log 2>&1 3>&- &
    eventually [ -e started ]
    kill -TERM $!
    eventually has_ended $!
    contains "$(cat log)" 'No maze was judged'
    contains "$(cat log)" 'Not tried: the fixed cases.'
}

@test "a program that hangs in bench fails on a legal maze, and is only capped beyond the statement" {
    needs hyperfine
    set -- "$MB" bench --solver dial --cmd 'sleep 99' --wall-limit 0.3
    run -1 "$@" "${QUICK[@]}"
    contains "$output" '[timeout] sleep 99 runs out of time'
    run -1 "$@" "${QUICK[@]}" --cap 0.1
    run -0 "$@" --rounds 1 --mazes 1 --family empty --sizes 101
    contains "$output" 'went past the time cap'
    contains "$output" '101x101 goes beyond the statement'
}

@test "a bench in which nothing was timed does not pass" {
    run -2 "$MUTANTS" bench --solver hang --family weighted --sizes 8 --cap 0.1 --no-processes
    contains "$output" 'Nothing was timed.'
}

@test "bench refuses mazes that take no search" {
    printf '2 2\n.X\n..\n' >in
    refuses 'nothing to time, because the goal is a wall' "$MB" bench --input in --to 0,1
    refuses 'nothing to time, because the start is a wall' "$MB" bench --input in --from 0,1
    refuses 'nothing to time, because the start is the goal' "$MB" bench --input in --to 0,0
    [ ! -e results ]
}

@test "Java has its own stack, unless --stack-limit is given" {
    needs javac
    "$MB" gen --family serpentine --size 100 --monsters 100% --hp 9 >long.in
    set -- "$MB" fuzz "$PROGRAMS/faulty/Deep.java" --replay long.in --cpu-limit 60
    run -1 "$@"
    contains "$output" StackOverflowError
    run -0 "$@" --stack-limit 64M
}

@test "--judge hdu warns of a native program that needs over 1 MiB of stack" {
    set -- --cases 130 --no-sanitize --cpu-limit 60
    run -0 "$MB" fuzz "$PROGRAMS/correct/deep_stack.c" "$PROGRAMS/correct/contest_dial.c" "$@" --judge hdu
    equal "$(grep -c 'needs more than 1 MiB of stack' <<<"$output")" 1
    contains "$output" 'deep_stack.c needs more'
    run -0 "$MB" fuzz "$PROGRAMS/correct/deep_stack.c" "$@"
    [[ $output != *stack* ]]
}
