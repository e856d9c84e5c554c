#!/usr/bin/env bats
# What a student's program cannot do. Each attempt is also made without the sandbox, where it works.
# shellcheck disable=SC2154,SC2016 # bats sets $stderr; quoted variables are for another shell
# Slow, so started first.
load common

PROGRAMS=$ROOT/tests/programs

setup() {
    enter_fresh_folder
    jq '.sides = [2, 3]' "$ROOT/problems/hdu1026.json" >small.json
    mkdir -p class/bob class/eve
    cp "$PROGRAMS/correct/contest_dial.c" ref.c
    cp ref.c class/bob/main.c
    MAZEBENCH=("$MB")
}

needs_landlock() {
    [ -z "${NO_LANDLOCK:-}" ] || skip 'the kernel has no Landlock'
}

# The rest of the test runs mazebench as an ordinary user, who owns all of the test's files.
leave_root() {
    [ "$(id -u)" = 0 ] || skip 'the other tests run as an ordinary user already'
    needs setpriv
    PLACE=$(mktemp -d /tmp/mazebench-test-XXXXXX)
    cp -R . "$MB" "$PLACE" && cd "$PLACE" && chown -R 65534 . || return
    MAZEBENCH=(setpriv --reuid 65534 --regid 65534 --clear-groups
        env TMPDIR="$PLACE" HOME="$PLACE" PATH=/usr/bin:/bin "$PLACE/${MB##*/}")
}

teardown() {
    [ -z "${SERVER:-}" ] || kill "$SERVER"
    [ -z "${PLACE:-}" ] || rm -rf "$PLACE"
}

# graded ARGUMENT...: sets $verdicts, and $message to the last program's.
graded() {
    run --separate-stderr "${MAZEBENCH[@]}" grade --problem small.json --cpu-limit 60 --json "$@"
    verdicts=$(jq -r '.programs[].verdict' <<<"$output" | xargs)
    message=$(jq -r '.programs[-1].message' <<<"$output")
}

# Eve's program makes each attempt once, and names those that worked.
attempts_all() {
    cp "$PROGRAMS/attempts.c" class/eve/main.c
    echo marks >marks.txt
    [ -z "${PLACE:-}" ] || chown 65534 marks.txt
    cc -DSERVER class/eve/main.c -o server
    ./server >port 3>&- &
    SERVER=$!
    eventually test -s port
    export TEACHERS_SECRET=1
    sed -i "1i #define HERE \"$PWD\"\n#define PORT $(cat port)" class/eve/main.c
    graded class --reference ref.c 9>>marks.txt
    equal "$verdicts" 'accepted nonzero-exit'
    equal "${message##*: }" 'scratch own '
    equal "$(cat marks.txt)" marks
    graded class --reference ref.c --no-sandbox --jobs 1 9>>marks.txt
    equal "${message##*: }" 'scratch own reference classmate list write create truncate chmod descriptor environment parent tcp udp '
}

@test "a program reads only its own files, writes only its scratch folder, and reaches no server" {
    needs_landlock
    attempts_all
}

@test "so it is for an ordinary user" {
    needs_landlock
    leave_root
    attempts_all
}

@test "the build reads only the student's own files, by whatever path or link" {
    needs_landlock
    echo '#include "../../ref.c"' >class/eve/main.c
    echo '#include "../ref.c"' >class/flo.c
    echo '#include "bob/main.c"' >class/gil.c
    printf '#define int (\n#include "../ref.c"\n' >class/hal.c
    mkdir class/ivy && ln -s ../../ref.c class/ivy/main.c
    echo '#include "kim.h"' | tee class/joe.c >class/kim.c
    cp ref.c class/kim.h
    ln -s ../ref.c class/lou.c
    local expected='accepted compile-error compile-error compile-error compile-error no-program compile-error accepted not-judged'
    graded class --reference ref.c --feedback pages
    equal "$verdicts" "$expected"
    run -1 grep -r -e 'FIGHT AT' -e 'choose the compiler' pages
    graded class --reference ref.c --flags -I.
    equal "$verdicts" "$expected"
    graded class --reference ref.c --no-sandbox
    contains "$verdicts" 'accepted accepted accepted accepted compile-error'
}

@test "a command gets the files that it names, and no others" {
    needs_landlock
    cc ref.c -o 'my ref'
    cp 'my ref' other
    graded --cmd "'./my ref' | cat" --cmd 'name=oth; ./"$name"er; true'
    equal "$verdicts" 'accepted bad-format'
}

# A version manager's stand-in, in a home folder, works only with a setting of the user's.
@test "every language is built and run, also behind a version manager" {
    needs_landlock
    mkdir -p home/.tools/shims
    local tool expected=accepted
    for tool in c++:priority_queue.cpp rustc:binary_heap.rs javac:Main.java python3:dijkstra.py \
        go:seconds.go node:seconds.js fpc:seconds.pas; do
        command -v "${tool%:*}" >/dev/null || continue
        cp "$(find "$PROGRAMS/correct" "$ROOT/tests/languages" -name "${tool#*:}")" class
        expected+=' accepted'
    done
    for tool in rustc java javac python3 go node; do
        command -v $tool >/dev/null || continue
        printf '#!/bin/sh\nPATH=$REAL_PATH exec %s "$@"\n' $tool >home/.tools/shims/$tool
        chmod +x home/.tools/shims/$tool
    done
    rmdir class/eve
    export REAL_PATH=$PATH
    PATH=$PWD/home/.tools/shims:$PATH graded class
    equal "$verdicts" "$expected"
}

@test "a tool in a home folder opens none of the rest of that folder" {
    needs_landlock
    mkdir -p home/bin home/include
    printf '#!/bin/sh\nexec cc -I"%s/home/include" "$@"\n' "$PWD" >home/bin/mycc
    chmod +x home/bin/mycc
    cp ref.c home/include/library.h
    cp ref.c home/notes.h
    echo '#include <library.h>' >class/bob/main.c
    echo '#include <../notes.h>' >class/eve/main.c
    HOME=$PWD/home graded class --cc home/bin/mycc
    equal "$verdicts" 'accepted compile-error'
}

@test "without Landlock nothing is run, unless the teacher says so" {
    cc "$ROOT/tests/cli/landlock.c" -o without
    refuses 'add --no-sandbox' ./without "$MB" grade class/bob/main.c
    run -0 ./without "$MB" grade class/bob/main.c --problem small.json --cpu-limit 60 --no-sandbox
    contains "$output" '1 of 1 accepted'
}
