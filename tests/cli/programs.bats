#!/usr/bin/env bats
# Every program in tests/programs/ gets the verdict that its first comment declares.
# `make test-seeds` does the same on ten seeds, with no flags.
load common
# shellcheck source=tests/programs/declared.sh
. "$ROOT/tests/programs/declared.sh"

PROGRAMS=$ROOT/tests/programs

# Each process of a run inherits TMPDIR, which tells it from those of tests running beside it.
setup() {
    enter_fresh_folder
    RUN_TMP=$BATS_TEST_TMPDIR/tmp
    mkdir "$RUN_TMP"
}

left_nothing() {
    equal "$(grep -lsxzF "TMPDIR=$RUN_TMP" /proc/[0-9]*/environ)" ""
    equal "$(ls -A "$RUN_TMP")" ""
}

# gets_its_verdict PROGRAM [FLAG...]
gets_its_verdict() {
    local program=$PROGRAMS/$1 ended=0 expected
    shift
    needs "$(tool_for "$program")"
    expected=$(declared verdict "$program")
    # A tiny fault is shrunk to the end, however slow the machine. One that needs a large maze would
    # use all the time for shrinking, whatever that is.
    set -- --shrink-time "$([ "$(declared tiny "$program")" = yes ] && echo 300 || echo 0.2)" "$@"
    # The programs that must time out never finish. No other may come near its limit.
    [ "$expected" = timeout ] || set -- --cpu-limit 60 "$@"
    TMPDIR=$RUN_TMP "$MB" fuzz "$program" --seed 1 --cases 200 --out "found-${program##*/}" --json \
        "$@" >result.json || ended=$?
    cat result.json
    equal "$(verdicts_in result.json)" "$expected"
    equal "$ended" "$([ "$expected" = ok ] && echo 0 || echo 1)"
    [ "$(declared tiny "$program")" != yes ] || [ "$(cells_in result.json)" -le 20 ]
    left_nothing
}

says() {
    contains "$(jq -r '.findings[0].message' result.json)" "$1"
}

@test "every program declares a verdict, and is named in this file" {
    for program in "$PROGRAMS"/*/*; do
        [[ $program != *.h ]] || continue
        [ -n "$(declared verdict "$program")" ]
        grep -qF "gets_its_verdict ${program#"$PROGRAMS"/}" "$BATS_TEST_FILENAME"
    done
}

@test "a log of 1,000 seconds" {
    gets_its_verdict faulty/log_1000.c
}

@test "a log sized by cells" {
    gets_its_verdict faulty/log_by_cells.c
}

@test "recursion once a second" {
    gets_its_verdict faulty/stack_overflow.c
}

@test "ties queued again" {
    gets_its_verdict faulty/ties_requeued.c --cpu-limit 0.2
}

@test "an exponential search" {
    gets_its_verdict faulty/exponential_dfs.c --cpu-limit 0.2
}

@test "FIFO relaxation in a fixed queue" {
    gets_its_verdict faulty/fifo_queue.c
}

@test "a queue left over keeps two mazes" {
    gets_its_verdict faulty/stale_queue.c
    equal "$(grep -c " " "$(jq -r ".findings[0].input" result.json)")" 2
}

@test "a leak" {
    gets_its_verdict faulty/leak.c
}

@test "a leak in a program that prints only at the end" {
    gets_its_verdict faulty/leak_silent.c
}

@test "recursion that overflows Java's stack" {
    gets_its_verdict faulty/Deep.java
    says StackOverflowError
}

@test "a missing return" {
    gets_its_verdict faulty/missing_return.cpp
}

@test "an index before its check" {
    gets_its_verdict faulty/index_before_check.c
}

@test "wrong routes" {
    gets_its_verdict faulty/goal_monster_ignored.c
    gets_its_verdict faulty/route_when_none.c
    gets_its_verdict faulty/only_down_and_right.c
}

@test "a loop that prints" {
    gets_its_verdict faulty/output_flood.c
}

@test "each fault of format" {
    gets_its_verdict faulty/format_clock_from_zero.c
    gets_its_verdict faulty/format_time_last.c
    gets_its_verdict faulty/format_spaced_places.c
    gets_its_verdict faulty/format_no_transcript.c
}

@test "freopen is named as the cause" {
    gets_its_verdict faulty/freopen_input.c
    says freopen
    gets_its_verdict faulty/freopen_output.c
    says freopen
}

@test "right answers, then an error status" {
    gets_its_verdict faulty/exit_status.c
}

@test "right answers, then an exception" {
    gets_its_verdict faulty/exception_at_end.py
    says EOFError
}

@test "correct C" {
    gets_its_verdict correct/contest_dial.c
    gets_its_verdict correct/fifo.c
    gets_its_verdict correct/crlf.c
    gets_its_verdict correct/deep_stack.c
}

@test "correct C++" {
    gets_its_verdict correct/priority_queue.cpp
}

@test "correct Java" {
    gets_its_verdict correct/Main.java --judge hdu
}

@test "correct Python" {
    gets_its_verdict correct/dijkstra.py
    gets_its_verdict correct/reads_all_first.py --memory-limit 64M
}

@test "correct Rust" {
    gets_its_verdict correct/binary_heap.rs
}

@test "children that leave the session are ended" {
    gets_its_verdict unruly/forks.c
}

@test "a sleeper meets the wall clock" {
    gets_its_verdict unruly/sleeps.c --wall-limit 0.5
    says "sleeps or waits"
}

@test "a flood of output" {
    gets_its_verdict unruly/floods_stdout.c
}

@test "a flood of standard error is no fault" {
    gets_its_verdict unruly/floods_stderr.c
}

@test "a program that never reads" {
    gets_its_verdict unruly/never_reads.c
    says "never read"
}

@test "a program that eats memory" {
    gets_its_verdict unruly/eats_memory.c --memory-limit 64M
}
