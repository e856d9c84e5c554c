#!/bin/sh
# Runs the unit tests and the bats files, several at once, and ends with "N passed, N failed".
# A NAME picks a folder or files: `cli` is tests/cli/ but for the files that `slow` picks, and
# `input` is input.bats and input_test.c. No NAME means cli, tooling and unit. The
# sanitized build is BUILD/sanitize.
#
# --stub checks the tests themselves. It runs tests/cli/ on a script that does nothing, in place of
# the binaries, and fails if a test passes.
# Usage: run.sh [--stub] BUILD [NAME...]
set -eu

folders='cli forms install python tooling unit' default_names='cli tooling unit'

# Adds a failure to a TAP log whose program stopped early or failed without saying where.
# check_log LOG STATUS
check_log() {
    planned=$(awk -F '\\.\\.' '/^1\.\.[0-9]+$/ { sum += $2 } END { print sum + 0 }' "$1")
    ran=$(grep -aEc '^(not )?ok [0-9]' "$1" || true)
    if [ "$ran" -eq 0 ] || [ "$ran" -ne "$planned" ] ||
        { [ "$2" -ne 0 ] && ! grep -aq '^not ok [0-9]' "$1"; }; then
        printf '\nnot ok 0 the file ended with status %s after %s of %s tests\n' \
            "$2" "$ran" "$planned" >>"$1"
    fi
}

# Prints the numbers passed, failed and skipped. cmocka writes a skip as "not ok".
tally() {
    awk '/^(not )?ok [0-9].*# (skip|SKIP)/ { skipped++; next }
         /^ok [0-9]/ { passed++ }
         /^not ok [0-9]/ { failed++ }
         END { print passed + 0, failed + 0, skipped + 0 }' "$@"
}

# run_file plain|sanitized FILE
run_file() {
    build=$TESTED_BUILD label=$2 status=0 started=$(date +%s)
    if [ "$1" = sanitized ]; then
        build=$build/sanitize label="$2 (sanitized)"
        # A sanitizer's own status would be 1, which tests expect of a finding.
        export SANITIZED=1 ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99:print_stacktrace=1
    fi
    export MB="$build/mazebench" MUTANTS="$build/mazebench-mutants" CMOCKA_MESSAGE_OUTPUT=TAP
    log=$LOGS/$(echo "${2#tests/}" | tr / -).$1.tap
    case $2 in
    *.bats) set -- bats --tap --print-output-on-failure "$2" ;;
    *) set -- "$build/${2%.c}" ;;
    esac
    timeout --foreground "${TEST_TIMEOUT:-600}" "$@" </dev/null >"$log" 2>&1 || status=$?
    if [ -n "$STUB" ]; then
        # When setup_file fails, no test of the file can pass, and bats runs none.
        grep -aqx 'not ok 1 setup_file failed' "$log" || check_log "$log" "$status"
        return
    fi
    check_log "$log" "$status"
    tally "$log" | {
        read -r passed failed skipped
        verdict=ok
        [ "$failed" -eq 0 ] || verdict=FAIL
        printf '%-4s %-46s %3d of %-3d %3d s\n' "$verdict" "$label" "$passed" \
            $((passed + failed + skipped)) $(($(date +%s) - started))
    }
}

# The short files come last, and fill the idle cores.
files_in_order() {
    for slow_or_not in -l -L; do
        for folder in $folders; do
            grep -sxF "$slow_or_not" '# Slow, so started first.' "tests/$folder"/*.bats \
                "tests/$folder"/*_test.c || true
        done
    done
}

list_jobs() {
    for file in $(files_in_order); do
        name=${file##*/} && name=${name%.bats} && name=${name%_test.c}
        folder=${file#tests/} && folder=${folder%/*}
        group=$folder
        [ -n "$STUB" ] || ! grep -qxF '# Run by make test-slow.' "$file" || group=slow
        case " ${*:-$default_names} " in *" $name "* | *" $group "*) ;; *) continue ;; esac
        [ -z "$STUB" ] || [ "$folder" = cli ] || continue
        echo "plain $file"
        [ -z "$STUB" ] || continue
        if [ "${file##*.}" = c ] || grep -qxF '# Also run under sanitizers.' "$file"; then
            echo "sanitized $file"
        fi
    done
}

report() {
    for log in "$LOGS"/*.tap; do
        grep -aE '^(not )?ok [0-9].*# (skip|SKIP)' "$log" | grep -av 'not under sanitizers' |
            sed -E "s/^(not )?ok [0-9]+ /skipped in ${log##*/}: /"
    done
    for log in "$LOGS"/*.tap; do
        tally "$log" | grep -q '^[0-9]* 0 ' && continue
        printf '\nFailures in %s:\n' "$log"
        grep -av '^ok [0-9]' "$log" | head -n 200
    done
    tally "$LOGS"/*.tap | {
        read -r passed failed skipped
        [ "$skipped" -eq 0 ] || echo "$skipped skipped"
        echo "$passed passed, $failed failed"
        [ "$failed" -eq 0 ]
    }
}

# A file that stopped early is a fault too, since the tests after that point were not checked.
report_on_stub() {
    awk '{ file = FILENAME; sub(/.*\/cli-/, "tests/cli/", file); sub(/\.plain\.tap$/, "", file) }
         /^ok [0-9].*# skip/ { skipped++; next }
         sub(/^ok [0-9]+ /, "") { print file ": passes on the stub: " $0; faults++ }
         sub(/^not ok 0 /, "") { print file ": not checked: " $0; faults++ }
         END {
             if (faults) print "The logs are in " ENVIRON["LOGS"] ". See docs/testing.md."
             else printf "No test passes on the stub (files: %d, skipped tests: %d).\n", ARGC - 1, skipped
             exit faults > 0
         }' "$LOGS"/*.tap
}

# make_stub FOLDER
make_stub() {
    mkdir -p "$1"
    for binary in "$1/mazebench" "$1/mazebench-mutants"; do
        echo '#!/bin/sh' >"$binary"
        chmod +x "$binary"
    done
}

if [ "$1" = --file ]; then
    run_file "$2" "$3"
    exit
fi

STUB='' build=$1
if [ "$1" = --stub ]; then
    shift
    STUB=1 build=$1/stub
    make_stub "$build"
    # The stub ends at once, so what a test waits for happens at once or never.
    export WAIT_SECONDS=1 TEST_TIMEOUT="${TEST_TIMEOUT:-120}"
fi
shift
TESTED_BUILD=$(cd "$build" && pwd) LOGS=$build/test-logs
export STUB TESTED_BUILD LOGS
for name; do
    [ -n "$(list_jobs "$name")" ] || { echo "run.sh: no test file is named '$name'" >&2 && exit 2; }
done
rm -rf "$LOGS" && mkdir -p "$LOGS"
cc "$(dirname "$0")/cli/landlock.c" -o "$LOGS/landlock"
"$LOGS/landlock" || export NO_LANDLOCK=1
# One more than the cores, since some tests wait for a limit to pass.
list_jobs "$@" | xargs -n 2 -P "${TEST_JOBS:-$(($(getconf _NPROCESSORS_ONLN) + 1))}" sh "$0" --file
if [ -n "$STUB" ]; then report_on_stub; else report; fi
