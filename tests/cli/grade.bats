#!/usr/bin/env bats
# shellcheck disable=SC2154 # bats sets $stderr
load common

PROGRAMS=$ROOT/tests/programs
RIGHT=$BATS_FILE_TMPDIR/right

# Most tests copy this executable, which saves them a build.
setup_file() {
    cc -O1 "$PROGRAMS/correct/contest_dial.c" -o "$RIGHT"
}

# hand_in PATH [TEXT]
hand_in() {
    mkdir -p "$(dirname "$1")"
    if [ $# -gt 1 ]; then printf '%s\n' "$2" >"$1"; else cp "$RIGHT" "$1"; fi
}

# Of the JSON in $output.
verdicts() {
    jq -r '.programs[] | "\(.program) \(.verdict)"' <<<"$output"
}

@test "a mixed class gives one table and a CSV, whatever does not compile or hangs" {
    needs c++
    hand_in 'class/=1+1 <b>.cpp' "$(whole_source "$PROGRAMS/correct/contest_dial.c")"
    hand_in class/Broken.c 'int main(void) { return }'
    hand_in class/hangs.c 'int main(void) { for (;;); }'
    hand_in 'class/张 伟/hw/a.c' "$(whole_source "$PROGRAMS/faulty/only_down_and_right.c")"
    hand_in class/README.md 'Homework 3'
    run -1 --separate-stderr env COLUMNS=80 "${GRADE[@]}" class --csv grades.csv --cpu-limit 0.5
    grep -Ex '=1\+1 <b>.cpp accepted +(  \.){12} 12 +[0-9]+ +[1-9][0-9]*' <<<"${lines[1]}"
    grep -Ex 'Broken.c +compile-error' <<<"${lines[2]}"
    grep -E '^hangs.c +timeout +TL TL TL(  -){9}  0 ' <<<"${lines[3]}"
    grep -E '^张 伟 {8}wrong-answer +\.  \.  \. WA' <<<"${lines[4]}"
    contains "$output" 'Broken.c: class/Broken.c:1:'
    grep -E '^张 伟: small-mixed, maze [0-9]+: line' <<<"$output"
    equal "${lines[-1]}" '1 of 4 accepted, 1 compile-error, 1 timeout, 1 wrong-answer'
    [ "$(LC_ALL=C.UTF-8 wc -L <<<"$output")" -le 80 ]
    contains "$stderr" 'supported language): README.md'

    contains "$(head -1 grades.csv)" $'\xef\xbb\xbf''student,program,verdict,passed,tests,seconds,'
    contains "$(sed -n 2p grades.csv)" "\"'=1+1 <b>.cpp\",\"class/=1+1 <b>.cpp\",accepted,12,12,0."
    contains "$(sed -n 3p grades.csv)" 'Broken.c,class/Broken.c,compile-error,0,12,,,"class/Broken.c:1:'
    equal "$(sed 's/"[^"]*"//g' grades.csv | awk -F, '{ print NF }' | uniq -c | xargs)" '5 46'
}

@test "JSON has each test's verdict, time and memory, and the verdicts are the pack's" {
    cc -O2 -w "$PROGRAMS/faulty/stack_overflow.c" -o deep
    run -1 --separate-stderr "${GRADE[@]}" deep "$RIGHT" deep --json
    equal "$(verdicts)" "deep crash"$'\n'"$RIGHT accepted"
    json_holds '.schema == 1 and all(.programs[].tests; length == 12 and
        all(.memory_bytes > 100000) and any(.seconds > 0))' <<<"$output"
    equal "$(jq -c '[.programs[0].tests[] | select(.verdict != "accepted") | [.test, .verdict]]' <<<"$output")" \
        "$("$MB" pack --out maze --json deep | jq -c '[.programs[0].kills[] | [.test, .verdict]]')"
}

# With no compiler nothing is built, which is quick, and the rows still show what was chosen.
@test "the programs are found among what else a class hands in" {
    local main='int main (void) {}'
    for file in s10.c s2.c __MACOSX/s2.c .git/hook.c ._s2.c ann/src/deep/a.c ann/.old/b.c \
        ann/cmake-build-debug/CMakeFiles/id.c Bob/v1.c Bob/v2.c cy/main.c; do
        hand_in "class/$file" "$main"
    done
    hand_in class/cy/queue.c 'int queue[9];'
    hand_in class/di/solve.py 'from heap import push'
    hand_in class/di/heap.py 'def push(): pass'
    hand_in class/do/solve.py 'if __name__ == "__main__": pass'
    hand_in class/do/test.py 'import solve'
    hand_in class/ed/report.docx text
    hand_in class/flo.zip text
    hand_in class/ann.zip text
    hand_in class/mark.sh '#!/bin/sh'
    chmod +x class/mark.sh
    hand_in class/s2
    hand_in class/ann/a
    hand_in class/gil
    mkdir class/hal
    ln -s .. class/ann/loop
    run -2 --separate-stderr env PYTHON=absent "${GRADE[@]}" class/ --json --cc absent
    equal "$(verdicts)" "class/ann/src/deep/a.c not-judged
class/Bob/v1.c not-judged
class/Bob/v2.c not-judged
class/cy/main.c not-judged
class/cy/queue.c not-judged
class/di/heap.py not-judged
class/di/solve.py not-judged
class/do/solve.py not-judged
class/do/test.py not-judged
class/ed no-program
class/flo.zip not-judged
class/gil accepted
class/hal no-program
class/s2.c not-judged
class/s10.c not-judged"
    equal "$(jq -c '[.programs[0, 2].student, .programs[9, 10].message, .left_out]' <<<"$output")" \
        '["ann","Bob","no source in a known language, only report.docx","class/flo.zip is an archive: unpack it first",["__MACOSX","ann/cmake-build-debug","ann/loop","ann.zip","mark.sh","s2","ann/a"]]'
}

@test "a script sees its own student's files, and no classmate's" {
    needs python3
    local right=$PROGRAMS/correct/dijkstra.py
    hand_in class/ann.py "from queue import PriorityQueue"$'\n'"$(cat "$right")"
    hand_in class/bob.py 'import ann'
    hand_in class/queue.py 'raise SystemExit(3)'
    hand_in class/cy/main.py 'import part'
    hand_in class/cy/part.py 'raise SystemExit(4)'
    run -2 --separate-stderr "${GRADE[@]}" class --json --cpu-limit 60
    equal "$(jq -c '[.programs[].verdict] | .[:3]' <<<"$output")" '["accepted","not-judged","nonzero-exit"]'
    contains "$(jq -r '.programs[1].message' <<<"$output")" "No module named 'ann'"
    contains "$(jq -r '.programs[2].message' <<<"$output")" 'exit status 4'
    run -2 --separate-stderr "${GRADE[@]}" ./class/bob.py class/queue.py --json --cpu-limit 60
    contains "$(jq -r '.programs[0].message' <<<"$output")" "No module named 'ann'"
}

@test "trouble in the machine is no verdict and no mark, and the others are still graded" {
    hand_in class/ann.c 'int main(void) {}'
    hand_in class/bob
    # shellcheck disable=SC2016 # for the program's own shell
    run -2 --separate-stderr "${GRADE[@]}" class --cc absent --cmd 'kill -9 $$' --csv -
    contains "${lines[1]}" 'ann.c,class/ann.c,not-judged,,12,,,"needs absent, which cannot be run'
    contains "${lines[2]}" 'bob,class/bob,accepted,12,12,'
    contains "${lines[3]}" ',not-judged,,12,,,"a solver or program was killed from outside'
    contains "$stderr" '2 submissions could not be judged on this machine'
}

@test "code for an old compiler is graded, and the table says so" {
    hand_in class/old.c $'#include "stdafx.h"\n'"$(whole_source "$PROGRAMS/correct/contest_dial.c")"
    run -0 --separate-stderr "${GRADE[@]}" class
    contains "$output" "old.c: it is built as the judge's old compilers would take it"
}

@test "the table fits the terminal, and never cuts a name" {
    local long='Maria de los Angeles Garcia-Lopez y Fernandez'
    hand_in class/2023010101_zhangwei
    hand_in "class/$long"
    hand_in $'class/\e[2J'
    run -0 --separate-stderr env COLUMNS=80 "${GRADE[@]}" class
    [ "$(wc -L <<<"$output")" -le 80 ]
    [[ $output != *$'\e'* ]]
    grep -E '^2023010101_zhangwei AC(  \.){12} 12' <<<"$output"
    contains "$output" $'\n'"$long"$'\n                    AC  .'
    run -0 --separate-stderr env COLUMNS=120 "${GRADE[@]}" class/2023010101_zhangwei
    grep -Ex 'class/2023010101_zhangwei accepted( +[0-9]+){15}' <<<"${lines[1]}"
}

@test "another problem has its own tests, with a process for each maze where it needs one" {
    whole_source "$ROOT/tests/problems/correct/boj1261.c" >right.c
    whole_source "$ROOT/tests/problems/faulty/boj1261.swapped.c" >swapped.c
    run -1 --separate-stderr "${GRADE[@]}" --json --problem boj1261 right.c swapped.c
    json_holds '.problem == "boj1261" and [.programs[].verdict] == ["accepted", "wrong-answer"] and
        (.programs[0].tests | length == 16 and .[-1].test == "secret/17-large-spirals") and
        (.programs[1].message | test("^[a-z-]+, input [0-9]+: "))' <<<"$output"
}

@test "another problem's tests do not always start on the cheapest cell" {
    whole_source "$ROOT/tests/problems/faulty/boj4485.start_not_counted.c" >mine.c
    run -1 "${GRADE[@]}" --problem boj4485 mine.c
    contains "$output" '0 of 1 accepted, 1 wrong-answer'
}

@test "the CSV replaces only an unedited one of ours" {
    "${GRADE[@]}" --cmd false --csv grades.csv || true
    [ -s grades.csv ]
    run -0 "${GRADE[@]}" "$RIGHT" --csv grades.csv
    contains "$(sed -n 3p grades.csv)" ',accepted,12,12,'
    sed -i 's/,accepted,12,/,accepted,11,/' grades.csv
    cp grades.csv before
    refuses "will not replace grades.csv" "${GRADE[@]}" "$RIGHT" --csv grades.csv
    is_empty "$output"
    cmp before grades.csv
}

@test "bad usage is refused before any work" {
    mkdir class
    refuses "grade needs programs" "${GRADE[@]}"
    refuses "found no submission in class" "${GRADE[@]}" class
    refuses "cannot open the program absent.c" "${GRADE[@]}" "$RIGHT" absent.c
    refuses "absent" "${GRADE[@]}" "$RIGHT" --csv absent/grades.csv
    is_empty "$output"
    refuses "cannot both use standard output" "${GRADE[@]}" "$RIGHT" --json --csv -
}
