#!/usr/bin/env bats
# Huge inputs, little memory, and output that cannot be written.
load common

# capped MIB COMMAND...: a second of CPU time, which unlike the clock ignores a busy machine.
capped() {
    (ulimit -v $(($1 * 1024)) -t 1 && shift && exec "$@")
}

endless_dots() {
    tr '\0' . </dev/zero 2>/dev/null
}

# Prints the peak memory in KiB of solving COUNT piped mazes, read while the solver still waits.
# The pages of its code and libraries are left out, since their number varies by 600 KiB by chance.
peak_after() {
    mkfifo "mazes$1" "answers$1"
    "$MB" solve --cost-only <"mazes$1" >"answers$1" 3>&- &
    local solver=$!
    exec 7>"mazes$1"
    "$MB" gen --family random --size 10 --count "$1" >&7 3>&- &
    equal "$(head -n "$1" "answers$1" | wc -l)" "$1" || return
    awk '/^VmHWM/ { peak = $2 } /^RssFile/ { print peak - $2 }' "/proc/$solver/status"
    exec 7>&-
    wait "$solver"
}

@test "a huge size is refused under a 256 MiB cap" {
    refuses ':1:1: size is too large' capped 256 "$MB" solve <<<'2000000000 2000000000'
    refuses ':2:1: missing row' capped 256 "$MB" solve <<<'20000 20000'
    refuses ':2:2: row is too short' capped 256 "$MB" solve <<<$'1 400000000\n.'
    refuses ':5:1: the map ends early' capped 256 "$MB" solve \
        <<<$'type octile\nheight 20000\nwidth 20000\nmap'
}

@test "an endless line is refused under a 256 MiB cap" {
    refuses ':1:1: line is too long' capped 256 "$MB" solve /dev/zero
    refuses ':1:1: line is too long' capped 256 "$MB" solve < <(endless_dots)
    refuses ':2:20001: row is too long' capped 256 "$MB" solve < <(echo 20000 20000 && endless_dots)
    refuses ':3:1: line is too long' capped 256 "$MB" solve < <(printf '1 1\n.\n' && endless_dots)
    refuses ':2:1: line is too long' capped 256 "$MB" solve < <(echo type octile && endless_dots)
}

@test "a long run of Ctrl-Z is scanned once, not once for each" {
    { printf '1 2\n..\n'; head -c 65000 /dev/zero | tr '\0' '\032'; echo .; } >marks.in
    refuses ':3:1: extra row' capped 256 "$MB" solve marks.in
}

@test "too little memory is a message, after the earlier answers" {
    { printf '1 2\n..\n'; "$MB" gen --family empty --size 4000; } >large.in
    refuses 'out of memory' capped 64 "$MB" solve --solver heap --cost-only large.in
    equal "$output" 1
}

@test "200,000 piped mazes take no more memory than 2,000" {
    few=$(peak_after 2000)
    many=$(peak_after 200000)
    echo "peaks: $few and $many KiB"
    # Three bytes kept for each maze would pass this allowance for buffers and page layout.
    [ "$few" -gt 0 ]
    [ "$many" -le $((few + 512)) ]
}

@test "every solver takes 1x1,000,000 and 1,000,000x1" {
    solvers=$("$MB" list solvers | awk '!/not supported|^jps |^hierarchy / { print $1 }')
    not_empty "$solvers"
    for size in 1x1000000 1000000x1; do
        "$MB" gen --family uniform --hp 1 --size "$size" >line.in
        for solver in $solvers; do
            equal "$("$MB" solve --solver "$solver" --cost-only line.in)" 1999998
            last=$("$MB" solve --solver "$solver" line.in | tail -n 2 | tr '\n' ' ')
            equal "${last/999999,0/0,999999}" '1999998s:FIGHT AT (0,999999) FINISH '
        done
    done
}

to_full_disk() {
    "$@" >/dev/full
}

@test "a full disk is a message and exit 2" {
    message='cannot write standard output: No space left'
    refuses "$message" to_full_disk "$MB" solve "$ROOT/examples/castle.in"
    refuses "$message" to_full_disk "$MB" gen --family empty --size 2
    refuses "$message" to_full_disk "$MB" gen --family empty --size 100 --count 1000000000
    refuses "$message" to_full_disk "$MB" list solvers
    refuses "$message" to_full_disk "$MB" solve --help
}

@test "a closed pipe stops an endless run without a word, even if SIGPIPE was ignored" {
    for signal in --default-signal=PIPE --ignore-signal=PIPE; do
        timeout 20 env "$signal" "$MB" gen --family empty --size 9 --count 1000000000000 2>notes |
            timeout 20 env "$signal" "$MB" solve 2>>notes | head -n 1 >first
        equal "${PIPESTATUS[*]}" '141 141 0'
        contains "$(cat first)" 'It takes 16 seconds'
        is_empty "$(cat notes)"
    done
}
