#!/usr/bin/env bats
# Also run under sanitizers.
# shellcheck disable=SC2154,SC2016 # bats sets $stderr; quoted variables are for another shell
load common

# A built-in solver as an outside program, which needs no compiler.
as_program() {
    printf '%q solve --solver %s' "$MUTANTS" "$1"
}

@test "the built-in solvers pass mixed cases and every 2x3 maze" {
    run -0 --separate-stderr "$MB" fuzz --seed 1 --cases 4000 --json
    equal "$(jq -c '[.schema, .seed, .cases, .findings, (.coverage.families | length)]' <<<"$output")" \
        '[1,"1",4000,[],12]'
    run -0 "$MB" fuzz --exhaustive 2x3
    contains "$output" 'No faults in 4,096 mazes'
    [ ! -e findings ]
}

@test "each mutant gets its declared verdict, on a tiny maze, and the run goes on" {
    names=$(cd "$ROOT/tests/mutants" && printf '%s\n' *.c | sed 's/\.c$//' | paste -sd,)
    run -1 --separate-stderr "$MUTANTS" fuzz --solver "$names,dial" --seed 1 --cases 1500 \
        --shrink-time 300 --json
    equal "$(jq .cases <<<"$output")" 1500
    for file in "$ROOT"/tests/mutants/*.c; do
        finding=$(jq --arg name "$(basename "$file" .c)" '[.findings[] | select(.solver == $name)]' <<<"$output")
        equal "$file $(jq -r '[.[].verdict] | join(" ")' <<<"$finding")" \
            "$file $(sed -n 's/.*verdict: \([a-z-]*\).*/\1/p' "$file")"
        read -r rows cols <"$(jq -r '.[0].input' <<<"$finding")"
        [ $((rows * cols)) -le 20 ]
    done
    equal "$(jq '[.findings[] | select(.solver == "dial")] | length' <<<"$output")" 0
}

@test "a seed gives the same findings with any number of jobs, and from merged shards" {
    same='{cases, coverage, found: [.findings[] | [.solver, .message, (.input | split("/")[1])]] | sort}'
    set -- fuzz --solver wall,miscount,boastful --seed 5 --cases 3000 --max-size 30 \
        --shrink-time 300 --json
    "$MUTANTS" "$@" --jobs 1 --out one | jq "$same" >one.json
    "$MUTANTS" "$@" --jobs 3 --out three | jq "$same" >three.json
    for shard in 1 2 3; do
        "$MUTANTS" "$@" --shard $shard/3 --out "shard$shard" >/dev/null || equal $? 1
    done
    "$MUTANTS" merge --json --out merged shard3 shard1 shard2 | jq "$same" >merged.json
    equal "$(jq '.found | length' one.json)" 3
    diff one.json three.json
    diff one.json merged.json
    refuses 'the run has 3 shards' "$MB" merge shard1 shard2
    refuses 'repeats shard 1' "$MB" merge shard1 shard2 shard1
    "$MB" fuzz --seed 6 --cases 10 --shard 3/3 --out other
    refuses 'different runs' "$MB" merge shard1 shard2 other
}

@test "merged shards give a route's cost in seconds only where the problem does" {
    for problem in hdu1026 cses1193; do
        "$MB" fuzz --problem $problem --seed 5 --cases 200 --max-size 10 --shard 1/1 \
            --out $problem >alone
        "$MB" merge --out "$problem-merged" $problem >merged
        equal "$(grep 'longest route' merged)" "$(grep 'longest route' alone)"
        grep -q 'longest route' merged
    done
}

@test "a finding is on screen, once, while the run goes on" {
    "$MUTANTS" fuzz --solver miscount --time 600 --jobs 2 --shrink-time 300 >log 2>&1 3>&- &
    eventually grep -q 'Replay: ' log
    [[ $(cat log) != *' fault '* ]]
    kill -TERM $!
    eventually has_ended $!
    contains "$(cat log)" '1 fault so far'
    equal "$(grep -c 'Replay: ' log) $(cat findings/*/input.in)" $'1 1 1\n1'
}

@test "where each maze has its own process, an error status on each hides no wrong answer" {
    set -- --problem boj2178 --cmd "$(printf %q "$MB") solve --problem boj2178 | sed 's/^3$/4/'; exit 3"
    run -1 --separate-stderr "$MB" fuzz "$@" --seed 1 --cases 12 --shrink-time 0 --json
    equal "$(jq -c '[.findings[].verdict]' <<<"$output")" '["wrong-answer","nonzero-exit"]'
    run -1 "$MB" fuzz "$@" --replay findings/*-wrong-answer-*
    contains "$output" 'it says 4, but the best route takes 3'
}

@test "a finding replays, is tried first next time, and is never overwritten" {
    run -1 --separate-stderr "$MUTANTS" fuzz --solver miscount --seed 1 --cases 200 --out "it's here" --json
    folder=$(dirname "$(jq -r '.findings[0].input' <<<"$output")")
    run -1 sh -c "$(jq -r '.findings[0].replay' <<<"$output")"
    contains "$output" 'This input fails'
    run -0 "$MB" fuzz --solver dial --replay "$folder"
    run -0 "$MB" check "$folder/input.in" "$folder/expected.out"
    run -1 "$MB" check "$folder/input.in" "$folder/actual.out"
    echo mine >"$folder/report.txt"
    run -1 "$MUTANTS" fuzz --solver miscount --cases 1 --out "it's here"
    contains "$output" "Tried 1 saved input from the folder it's here first: still failing."
    equal "$(cat "$folder/report.txt")" mine
    equal "$(find "it's here" -mindepth 1 -maxdepth 1 | wc -l)" 1
    sed 's/SOLVER_FOUND/SOLVER_UNREACHABLE/' "$ROOT/examples/relax.c" >other.c
    run -1 "$MB" fuzz --solver other.c --no-sanitize --cases 1 --shrink-time 0 --out "it's here"
    contains "$output" 'first: a new fault shows on one.'
}

@test "a finding stored in format 1 still replays" {
    run -1 "$MUTANTS" fuzz --solver miscount --replay "$ROOT/tests/stored/finding-v1"
    contains "$output" 'from (0,1) to (1,0)'
}

@test "programs get only legal mazes unless told" {
    printf '#!/bin/sh\ncat >in.$$; %q solve in.$$; grep -qE "^1 |^[0-9]+ 1$" in.$$ && exit 5; exit 0\n' "$MB" >picky
    chmod +x picky
    run -0 "$MB" fuzz ./picky --seed 1 --cases 1500 --max-size 6
    run -1 "$MB" fuzz ./picky --seed 1 --cases 1500 --max-size 6 --beyond
    contains "$output" 'exit status 5'
    run -0 "$MB" fuzz ./picky --exhaustive 2x2
    contains "$output" 'No faults in 48 mazes'
    refuses 'add --beyond' "$MB" fuzz ./picky --max-size 101
}

@test "shrink reduces a user's file, keeps it legal and leaves it alone" {
    "$MB" gen --family weighted --size 60 --count 5 --monsters 100% | tee copy >big.in
    run -1 "$MB" shrink big.in --cmd "$(as_program miscount)" --shrink-time 300
    equal "$(cat findings/*/input.in)" $'2 2\n..\n.1'
    cmp big.in copy
    run -0 "$MB" shrink big.in --cmd "$(as_program dial)"
}

@test "a batch that exceeds a limit does not condemn a program that keeps it on each maze" {
    needs_plain_build
    # It takes 8 MB for each maze in its input. tests/unit/trial_test.c does the same with time.
    printf '#!/bin/sh\ncat >in; dd if=/dev/zero of=/dev/null count=1 bs="$(($(grep -c " " in) * 8))M"
        exec %q solve in\n' "$MB" >steady
    chmod +x steady
    run -0 "$MB" fuzz ./steady --cases 8 --memory-limit 40M --cpu-limit 60
    contains "$output" 'No faults in 8 mazes'
    run -1 "$MB" fuzz ./steady --cases 8 --memory-limit 6M --cpu-limit 60 --shrink-time 0
}

@test "fuzz, compare and bench give the same verdict on every way of calling a solver" {
    "$MB" gen --family uniform --size 6 --count 2 >in
    for case in 'time_only:with time_only set, it says' 'writes_maze:it wrote to the maze' \
        'portable:with no_vectors set'; do
        for command in 'fuzz --cases 50' 'compare in' 'bench --input in --rounds 1' \
            'bench --input in --rounds 1 --cmd "$MB solve"'; do
            run -1 eval "\"\$MUTANTS\" $command --solver ${case%%:*}"
            contains "$output" "${case%%:*} gives a wrong answer"
            contains "$output" "${case#*:}"
        done
    done
    equal "$(cat findings/time_only-*/input.in) $(cat findings/time_only-*/actual.out)" $'1 1\n1 0'
    run -1 "$MUTANTS" fuzz --solver writes_maze --replay findings/writes_maze-*
}

@test "shards stored in format 1 still merge" {
    run -1 "$MB" merge "$ROOT"/tests/stored/shards-v1/*
    contains "$output" '1 fault in 300 mazes'
}

@test "a build failure shows the compiler's message" {
    echo 'int main(void) { return missing; }' >broken.c
    refuses 'broken.c:1:' "$MB" fuzz broken.c
    refuses 'cannot open the program absent.c' "$MB" fuzz absent.c
    refuses 'neither executable nor' "$MB" fuzz "$ROOT/LICENSE"
    refuses 'cannot run the command' "$MB" fuzz --cmd no-such-command
    refuses 'cannot make the folder' "$MB" fuzz --out /dev/null/findings
}

@test "findings are kept elsewhere when the default folder cannot be made" {
    mkdir temp
    touch findings
    TMPDIR=$PWD/temp run -1 "$MUTANTS" fuzz --solver miscount --cases 10 --shrink-time 300
    equal "$(cat temp/mazebench-*-findings/*/input.in)" $'1 1\n1'
}

@test "a wrong route of any length is still saved" {
    "$MB" gen --family serpentine --size 200 --monsters 100% >long.in
    run -1 "$MUTANTS" shrink long.in --solver unreachable,longer --shrink-time 0
    [ "$(cat findings/longer-*/actual.out | wc -c)" -gt 2000000 ]
}

nothing_is_left() {
    [ -z "$(ls -A temp)$(pgrep -fx "sleep $1")" ]
}

@test "nothing outlives an interrupt or a kill" {
    needs_plain_build
    needs pgrep
    mkdir temp
    marker=$((RANDOM + 900000))
    for signal in TERM KILL; do
        TMPDIR=$PWD/temp "$MB" fuzz --cmd "setsid sleep $marker & sleep $marker" --wall-limit 600 \
            >/dev/null 2>&1 3>&- &
        eventually pgrep -fx "sleep $marker"
        kill -$signal $!
        eventually has_ended $!
        # After SIGKILL the children clear up by themselves, a moment later.
        [ $signal = TERM ] || eventually nothing_is_left $marker
        nothing_is_left $marker
    done
}

@test "what a program prints does not change how its fault is handled" {
    run -1 "$MB" fuzz --cmd 'echo " (it does not fail every time)"' --cases 30
    contains "$output" 'The input is one 2x2 maze'
    [[ $output != *'not shrunk'* ]]
}
