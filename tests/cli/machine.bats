#!/usr/bin/env bats
# Trouble in the machine is a note or exit 2, never a verdict, and a message names its real cause.
# shellcheck disable=SC2154,SC2016 # bats sets $stderr; quoted variables are for another shell
load common

setup() {
    enter_fresh_folder
    cp "$ROOT/tests/programs/correct/contest_dial.c" ok.c
}

teardown() {
    [ -z "${group:-}" ] || kill -KILL -- "-$group" 2>/dev/null || true
    [ -z "${home:-}" ] || rm -rf "$home"
}

# under ULIMIT_FLAG VALUE COMMAND...
under() {
    (ulimit "$1" "$2" && shift 2 && exec "$@")
}

passes_without_sanitizers() {
    run -0 "$@" --cases 20 --cpu-limit 60
    contains "$output" 'The sanitizers cannot start here, so only the plain build is tested'
    contains "$output" 'No faults in 20 mazes'
}

@test "sanitizers that cannot start leave the plain build to be tested" {
    passes_without_sanitizers stdbuf -oL "$MB" fuzz ok.c
    passes_without_sanitizers under -v 2000000 "$MB" fuzz ok.c
}

@test "so do sanitizers that fail on one start in four" {
    cat >unlucky.h <<'END'
#ifdef __SANITIZE_ADDRESS__
#include <stdio.h>
#include <stdlib.h>
__attribute__((constructor)) static void unlucky(void)
{
    FILE *starts = fopen(getenv("STARTS"), "a");
    if (fputc('.', starts) && !fflush(starts) && ftell(starts) % 4 == 0)
        abort();
}
#endif
END
    STARTS=$PWD/starts passes_without_sanitizers "$MB" fuzz ok.c --cc gcc --flags '-include unlucky.h'
}

@test "a runtime that cannot start is no finding" {
    cc -fsanitize=address ok.c -o sanitized
    refuses './sanitized cannot start here' under -v 2000000 "$MB" fuzz ./sanitized
    needs javac
    refuses 'cannot start here' "$MB" fuzz "$ROOT/tests/programs/correct/Main.java" --memory-limit 2M
}

@test "the shell's own limits are named" {
    refuses "'ulimit -s' allows a program less than its --stack-limit" under -s 1024 "$MB" fuzz ok.c
    refuses "'ulimit -f' allows" under -f 1000 "$MB" fuzz ok.c
    refuses "'ulimit -v' allows" under -v 200000 "$MB" fuzz ok.c
    refuses 'too few file descriptors' under -n 12 "$MB" fuzz ok.c
    refuses 'too few file descriptors' under -n 12 "$MB" bench ok.c
    [ ! -e findings ]
}

@test "a program that is killed from outside is not judged" {
    refuses 'killed from outside' "$MB" fuzz --cmd 'kill -KILL $$'
    [ ! -e findings ]
}

@test "no process limit makes bench or fuzz blame anyone" {
    [ "$(id -u)" = 0 ] || skip 'only root can become a user with no other processes'
    needs hyperfine setpriv
    home=$(mktemp -d)
    chmod 777 "$home"
    cp "$MB" "$home/mazebench"
    cd "$home"
    local statuses='' user=$((RANDOM + 2000000))
    for limit in 2 3 4 5 6 7 8 9 100; do
        for command in 'fuzz --cases 9 --jobs 1' 'bench --solver dial --family empty --sizes 4 --rounds 1'; do
            # shellcheck disable=SC2086 # a list of words
            run setpriv --reuid=$user --regid=$user --clear-groups env TMPDIR="$home" \
                prlimit --nproc=$limit ./mazebench $command --cmd 'cat | cat | ./mazebench solve' --cpu-limit 60
            [ "$status" = 0 ] || contains "$status $output" "see 'ulimit -u'"
            statuses+=$status
        done
    done
    [[ $statuses =~ ^2[02]*00$ ]]
}

@test "a noexec temporary folder is named" {
    unshare -rm mount -t tmpfs none "$PWD" 2>/dev/null || skip 'no mount namespace can be made'
    mkdir temp
    refuses 'mounted noexec: set TMPDIR' unshare -rm \
        sh -c 'mount -t tmpfs -o noexec none temp && TMPDIR=$PWD/temp "$MB" fuzz ok.c'
}

has_worker() {
    [ "$(pgrep -c -g "$group")" -ge 2 ]
}

@test "a suspended bench blames no solver" {
    needs pgrep setsid
    setsid "$MB" bench --solver heap --family weighted --sizes 64 --mazes 3 --rounds 8 --budget 0.05 \
        --cap 0.2 --no-processes >log 2>&1 3>&- &
    group=$!
    eventually has_worker
    # Longer than any step is allowed by the clock.
    kill -STOP -- "-$group"
    sleep 4
    kill -CONT -- "-$group"
    eventually has_ended "$group"
    wait "$group"
    json_holds '.points[0].untimed == {}' results/latest/bench.json
}

@test "hunt counts blocks with a compiler that ignores no_sanitize_coverage" {
    printf '#!/bin/sh\nexec gcc -Dno_sanitize_coverage=unused "$@"\n' >old-cc
    chmod +x old-cc
    run -0 "$MB" hunt ok.c --cc ./old-cc --size 6 --family empty --cases 1 --no-sanitize --cpu-limit 60
    contains "$output" 'basic blocks'
}

message_for() {
    "$MB" fuzz "$@" --cases 1 --shrink-time 0 --no-sanitize --cpu-limit 60 --json --out "out$RANDOM" |
        jq -r '.findings[0].message'
}

@test "a hint about reading is given only on evidence" {
    echo 'int main(void) { return *(volatile int *)0; }' >crash.c
    printf '#include <stdio.h>\nint main(void) {\n#ifndef ONLINE_JUDGE\nfreopen("in", "r", stdin);\n#endif\nreturn 3; }' >off.c
    printf '#include <stdio.h>\nint main(void) { return fgetc(fopen("/dev/stdin", "r")) < 0; }' >device.c
    equal "$(message_for crash.c)" 'killed by signal 11 (Segmentation fault): a bad pointer or index, or a stack overflow; at crash.c:1'
    equal "$(message_for off.c)" 'exit status 3'
    [[ $(message_for device.c) == 'line 1: found the end of the output, expected "It'*'way."' ]]
    [[ $(message_for --cmd true) == *'; it never read its standard input' ]]
}

@test "input and replay work for a name that is not UTF-8" {
    echo 'int main(void) { return 3; }' >$'caf\xe9.c'
    run -1 --separate-stderr "$MB" fuzz caf*.c --cases 1 --no-sanitize --json
    [ -s "$(jq -r '.findings[0].input' <<<"$output")" ]
    run -1 sh -c "$(jq -r '.findings[0].replay' <<<"$output")"
    contains "$output" 'This input fails'
    refuses 'not UTF-8' "$MB" fuzz --json --out $'caf\xe9'
}
