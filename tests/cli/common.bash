# Loaded by every bats file. Each test starts in a fresh folder, with:
#   $MB        the binary under test
#   $MUTANTS   the same, with tests/mutants/*.c as further solvers
#   $ROOT      the checkout
#   $GRADE     the words of `mazebench grade`, with its sandbox if the kernel has Landlock
# A file that defines its own setup() calls enter_fresh_folder from it. A file that holds the line
# "# Also run under sanitizers." is run a second time, on the sanitized build. One that holds
# "# Slow, so started first." does not keep the others waiting at the end. One that holds
# "# Run by make test-slow." is left out of a plain `make test`.
# shellcheck disable=SC2154 # bats sets $status, $output and $stderr
bats_require_minimum_version 1.5.0

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
MB=${MB:-$ROOT/build/mazebench}
MUTANTS=${MUTANTS:-$MB-mutants}
export ROOT MB MUTANTS
# shellcheck disable=SC2034 # for the files that load this
GRADE=("$MB" grade ${NO_LANDLOCK:+--no-sandbox})

# A make that a test starts must not inherit the jobs and variables of `make test`.
unset MAKEFLAGS MFLAGS MAKELEVEL BUILD

enter_fresh_folder() {
    mkdir "$BATS_TEST_TMPDIR/work" && cd "$BATS_TEST_TMPDIR/work" || return
}

setup() {
    enter_fresh_folder
}

# needs COMMAND...
needs() {
    local name
    for name; do
        command -v "$name" >/dev/null || skip "$name is not installed"
    done
}

# needs_shared PATH: for other people's files, which are kept beside the checkout.
needs_shared() {
    [ -e "$ROOT/../shared/$1" ] || skip "../shared/$1 is absent"
}

# Sanitizers reserve terabytes of address space, change what memory a run takes, and are slow on
# huge inputs.
needs_plain_build() {
    [ -z "${SANITIZED:-}" ] || skip "not under sanitizers"
}

# whole_source FILE: prints it with the files that it includes in quotes, which grade keeps from it.
whole_source() {
    local line
    while IFS= read -r line; do
        if [[ $line =~ ^#include\ \"(.*)\" ]]; then
            whole_source "${1%/*}/${BASH_REMATCH[1]}"
        else
            printf '%s\n' "$line"
        fi
    done <"$1"
}

# not_empty TEXT
not_empty() {
    [ -n "$1" ] && return
    echo 'expected some text, but got none (is_empty checks for none)' >&2
    return 1
}

# is_empty TEXT
is_empty() {
    [ -z "$1" ] && return
    printf 'expected nothing, but got: %s\n' "$1" >&2
    return 1
}

# contains TEXT PART: an empty PART fails, since any text would contain it.
contains() {
    not_empty "$2" || return
    [[ $1 == *"$2"* ]] && return
    printf 'expected to find: %s\nin: %s\n' "$2" "$1" >&2
    return 1
}

# equal ACTUAL EXPECTED: an empty EXPECTED fails, so two commands cannot agree by printing nothing.
equal() {
    not_empty "$2" || return
    [ "$1" = "$2" ] && return
    printf 'expected: %s\n but got: %s\n' "$2" "$1" >&2
    return 1
}

# json_holds [JQ_OPTION...] FILTER [FILE]: the filter gives one result, and that is true. Tests never
# use jq's own --exit-status, which in jq 1.6 succeeds on empty input.
json_holds() {
    local result
    result=$(jq "$@") || return
    [ "$result" = true ] && return
    printf 'expected to hold: %s\n but got: %s\n' "$*" "${result:-no result}" >&2
    return 1
}

# eventually COMMAND...: waits until it succeeds, and fails after a minute, or $WAIT_SECONDS.
eventually() {
    for _ in $(seq $((${WAIT_SECONDS:-60} * 20))); do
        "$@" && return
        sleep 0.05
    done
    echo "gave up waiting for: $*" >&2
    return 1
}

# has_ended PID, of a job of this shell.
has_ended() {
    ! kill -0 "$1" 2>/dev/null
}

# exits_with STATUS COMMAND...: for where bats's `run` does not fit, such as `wait` or a redirection.
exits_with() {
    local ended=0
    "${@:2}" || ended=$?
    equal "$ended" "$1"
}

# finds_no_fault_in COUNT COMMAND...: a run of fuzz exits 0, and says that it judged COUNT mazes.
finds_no_fault_in() {
    run -0 "${@:2}"
    contains "$output" "No faults in $1 mazes"
}

# refuses MESSAGE COMMAND...: it exits 2, with MESSAGE on standard error.
refuses() {
    local message=$1
    shift
    run --separate-stderr "$@"
    contains "$stderr" "$message"
    equal "$status" 2
}

# script NAME BODY
script() {
    printf '#!/bin/sh\n%s\n' "$2" >"$1"
    chmod +x "$1"
}
