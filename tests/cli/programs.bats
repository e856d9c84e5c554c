#!/usr/bin/env bats
# Every program in tests/programs/ gets the verdict that its first comment declares.
# `make test-seeds` does the same on ten seeds, with no flags.
# Slow, so started first.
# Run by make test-slow.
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
    is_empty "$(grep -lsxzF "TMPDIR=$RUN_TMP" /proc/[0-9]*/environ)"
    is_empty "$(ls -A "$RUN_TMP")"
}

# judged PROGRAM... [FLAG...]: one run gives each its verdict. Programs that share a run share the
# check of the sanitizers and the making of the mazes. The first chooses the flags.
judged() {
    local programs=() program ended=0 expected
    while [ $# -gt 0 ] && [[ $1 != --* ]]; do
        needs "$(tool_for "$1")"
        programs+=("$PROGRAMS/$1")
        shift
    done
    expected=$(declared verdict "${programs[0]}")
    # A tiny fault is shrunk to the end, however slow the machine. One that needs a large maze would
    # use all the time for shrinking, whatever that is.
    set -- --shrink-time "$([ "$(declared tiny "${programs[0]}")" = yes ] && echo 300 || echo 0.1)" "$@"
    # The programs that must time out never finish. No other may come near its limit.
    [[ $expected == *timeout ]] || set -- --cpu-limit 60 "$@"
    TMPDIR=$RUN_TMP "$MB" fuzz "${programs[@]}" --seed 1 --cases 200 --json "$@" >all.json || ended=$?
    cat all.json
    equal "$ended" "$([ "$expected" = ok ] && echo 0 || echo 1)"
    json_holds '.cases > 0' all.json
    [ "$expected" != ok ] || json_holds '.cases == 200' all.json
    jq -r '.findings[] | [.solver, .verdict, .input, .message] | join("\t")' all.json >found.tsv
    for program in "${programs[@]}"; do
        equal "$program $(field_of "$program" 2 | paste -sd, | sed 's/^$/ok/')" \
            "$program $(declared verdict "$program")"
        [[ ! $(declared verdict "$program") =~ crash|timeout|output-limit|sanitizer ]] ||
            says "$program" "${program##*/}:"
        [ "$(declared tiny "$program")" != yes ] || [ "$(cells_of "$(input_of "$program")")" -le 20 ]
    done
    left_nothing
}

# field_of NAME COLUMN: a line for each finding of the program whose path ends so.
field_of() {
    grep -F "$1"$'\t' found.tsv | cut -f "$2"
}

input_of() {
    field_of "$1" 3 | head -n 1
}

# says NAME WORDS
says() {
    contains "$(field_of "$1" 4)" "$2"
}

@test "logs, stacks and queues that large mazes overrun, and leaks" {
    judged faulty/log_1000.c faulty/log_by_cells.c faulty/stack_overflow.c faulty/fifo_queue.c \
        faulty/leak.c faulty/leak_silent.c faulty/small_infinity.c --memory-limit 32M
}

@test "a fault of size alone comes back as a blank maze" {
    judged faulty/row_too_short.c --shrink-time 300
    equal "$(tr -d '.\n' <"$(input_of row_too_short.c)")" '100 100'
}

@test "a wall taken for open ground is one finding" {
    run -1 --separate-stderr "$MB" fuzz "$ROOT/tests/problems/faulty/poj2312.river_forgotten.c" \
        --problem poj2312 --seed 1 --cases 100 --no-sanitize --cpu-limit 60 --shrink-time 300 --json
    json_holds '[.findings[].message | contains("takes a wall for open ground")] == [true]' <<<"$output"
}

@test "searches that blow up, one of them behind a slip of format" {
    judged faulty/ties_requeued.c faulty/exponential_dfs.c faulty/format_and_timeout.c --cpu-limit 0.2
}

@test "wrong routes, a queue left over, and one finding for an index before its check" {
    judged faulty/goal_monster_ignored.c faulty/route_when_none.c faulty/only_down_and_right.c \
        faulty/stale_queue.c faulty/index_before_check.c faulty/two_indexes_one_line.c
    equal "$(grep -c " " "$(input_of stale_queue.c)")" 2
    says stale_queue.c 'each maze passes alone, so state is left over from the first'
}

@test "recursion that overflows Java's stack" {
    judged faulty/Deep.java
    says Deep.java StackOverflowError
}

@test "a missing return" {
    judged faulty/missing_return.cpp
}

@test "faults of format and of exit status, and freopen named as the cause" {
    judged faulty/format_clock_from_zero.c faulty/format_time_last.c faulty/format_spaced_places.c \
        faulty/format_no_transcript.c faulty/exit_status.c faulty/format_and_status.c \
        faulty/freopen_input.c faulty/freopen_output.c unruly/never_reads.c
    says freopen_input.c freopen
    says freopen_output.c freopen
    says never_reads.c "never read"
}

@test "right answers, then an exception" {
    judged faulty/exception_at_end.py
    says exception_at_end.py EOFError
}

@test "correct C, even if it floods standard error or has children that leave the session" {
    judged correct/contest_dial.c correct/fifo.c correct/crlf.c correct/deep_stack.c \
        unruly/floods_stderr.c unruly/forks.c
}

@test "correct C++" {
    judged correct/priority_queue.cpp
}

@test "correct Java" {
    judged correct/Main.java --judge hdu
}

@test "correct Python" {
    judged correct/dijkstra.py correct/reads_all_first.py --memory-limit 64M
}

@test "correct Rust" {
    judged correct/binary_heap.rs
}

@test "a sleeper meets the wall clock" {
    judged unruly/sleeps.c --wall-limit 0.5
    says sleeps.c "sleeps or waits"
}

@test "programs that flood their output or eat memory" {
    judged faulty/output_flood.c unruly/floods_stdout.c unruly/eats_memory.c --memory-limit 64M \
        --output-limit 2M
}
