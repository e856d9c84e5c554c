#!/usr/bin/env bats
# shellcheck source=tests/campaign/campaign.bash
. "$BATS_TEST_DIRNAME/campaign.bash"

setup_file() {
    record_local_run
}

setup() {
    enter_fresh_folder
    copy_programs
    export TMPDIR=$BATS_TEST_TMPDIR/temp PARALLEL_HOME=$BATS_TEST_TMPDIR
    mkdir "$TMPDIR"
}

has_a_result() {
    compgen -G 'out/transit/*.result' >/dev/null
}

@test "with no hosts it finds what one run finds, and its findings replay" {
    run -1 campaign --shards 3
    contains "$output" "src/route_when_none.c"
    matches_local_run
    run -1 sh -c "$(jq -r '.findings[0].replay' out/report.json)"
    is_empty "$(ls -A "$TMPDIR")"
}

@test "make campaign tests the built-in solvers, and exits 0 when all is well" {
    run -0 make -C "$ROOT" campaign CASES=501 SEED=3 SHARDS=2 OUT="$PWD/a b" \
        FUZZ_FLAGS="--max-size 9 --solver 'dial, heap'"
    json_holds '.cases == 501 and .seed == "3" and .findings == []' 'a b/report.json'
}

@test "an interrupted campaign resumes without running a finished shard again" {
    "${CAMPAIGN[@]}" --out out --shards 4 "${FAULTY[@]}" -- --max-size 8 2>log 3>&- &
    local pid=$! ended=0
    eventually has_a_result
    refuses "another campaign is running" campaign --shards 4
    kill "$pid"
    wait "$pid" || ended=$?
    equal "$ended" 143
    [ ! -e out/report.json ]
    is_empty "$(grep -lszF "TMPDIR=$TMPDIR/" /proc/[0-9]*/environ)"
    is_empty "$(ls -A "$TMPDIR")"
    run -1 campaign --shards 4
    contains "$output" "Resuming: "
    [[ $output != *"shard 1 of 4"* ]]
    contains "$output" "shard 4 of 4"
    matches_local_run

    run -1 campaign --shards 4
    contains "$output" "Resuming: 4 of 4 shards are done"
    matches_local_run
}

@test "it refuses to resume with other arguments, programs or headers" {
    run -1 campaign --shards 1
    cp -r out before
    refuses "> shards 2" campaign --shards 2
    refuses "> seed 8" campaign --shards 1 --seed 8
    refuses "> flags '--max-size' '9'" "${CAMPAIGN[@]}" --out out --shards 1 "${FAULTY[@]}" -- \
        --max-size 9
    echo >>src/contest.h
    refuses "contest.h" campaign --shards 1
    diff -r before out
}

# shellcheck disable=SC2016 # the backquotes must stay text
@test "odd names stay text, and paths outside the folder and --with files are shipped" {
    local name="it's {} \$(touch ran) 迷宫.c" top=$PWD
    cp src/route_when_none.c "src/$name"
    mkdir deep && cd deep
    printf '#!/bin/sh\nexec "%s" solve\n' "$MB" >right.sh
    run -1 "${CAMPAIGN[@]}" --shards 1 --out '{} `out`' "$top/src/$name" --with right.sh -- \
        --max-size 8 --cmd 'sh right.sh'
    equal "$(jq -r '.findings[].solver' '{} `out`/report.json')" "./../src/$name"
    is_empty "$(find "$top" -name ran)"
}

@test "a program that does not build stops the campaign with the compiler's message" {
    echo 'int main(void) { return undeclared; }' >broken.c
    refuses "undeclared" "${CAMPAIGN[@]}" --out out --shards 9 broken.c
    contains "$stderr" "9 of 9 shards could not be run"
}

@test "bad usage is refused before anything is written" {
    refuses "--cases must be a whole number from 1, not '1e6'" campaign --cases 1e6
    refuses "--shards must be" campaign --shards 0
    refuses "--seed needs a value" "${CAMPAIGN[@]}" --seed
    refuses "'a;b' is not HOST" campaign --hosts ': a;b'
    refuses "unknown option '--jobs'" campaign --jobs 2
    refuses "there is no file absent.c" campaign absent.c
    refuses "--time cannot be among" "${CAMPAIGN[@]}" --out out -- --time=5
    refuses "src is not empty, and holds no campaign" campaign --out src
    equal "$(ls -A)" src
}
