#!/usr/bin/env bats
# What students really hand in. Every program here that gets a row is right, unless its name says not.
# shellcheck disable=SC2154,SC2016 # bats sets $stderr; quoted variables are for another shell
# Slow, so started first.
# Run by make test-slow.
load common

PROGRAMS=$ROOT/tests/programs
PARTS=$(cat "$PROGRAMS/faulty/contest.h")

setup() {
    enter_fresh_folder
    # HDU 1026 with small mazes, which are quick in any language.
    jq '.sides = [2, 5]' "$ROOT/problems/hdu1026.json" >small.json
}

# hand_in PATH LINE...
hand_in() {
    mkdir -p "$(dirname "class/$1")"
    printf '%s\n' "${@:2}" >"class/$1"
}

# graded STATUS [FLAG...]: sets $rows to each row's student and verdict.
graded() {
    run "-$1" --separate-stderr "${GRADE[@]}" class --problem small.json --json --cpu-limit 60 "${@:2}"
    rows=$(jq -r '[.programs[] | "\(.student) \(.verdict)"] | join(", ")' <<<"$output")
}

@test "the linker says which C files are programs, and which belong together" {
    hand_in parts/main.c 'void run(void);' 'int main(void) { run(); }'
    hand_in parts/src/run.c "$PARTS" 'void run(void) { answer_all(); }'
    hand_in parts/broken.c 'int unfinished('
    hand_in parts/report.pdf text
    hand_in venv/a.c "$PARTS" 'int main(void) { answer_all(); }'
    hand_in venv/comment.c '/* called from main() */ int unused;'
    hand_in venv/env/pyvenv.cfg 'home = /usr/bin'
    hand_in venv/env/tool.py 'print(1)'
    mkdir class/wide
    iconv -t UTF-16 class/parts/src/run.c >class/wide/run.c
    iconv -t UTF-16 class/parts/main.c >class/wide/main.c
    hand_in wrong/main.c 'void run(void);' 'int main(void) { run(); }'
    hand_in wrong/run.c 'void run(void) { missing; }'
    hand_in answer.pdf text
    hand_in main.cpp.txt 'int main() {}'
    graded 1
    equal "$rows" 'answer.pdf no-program, main.cpp.txt no-program, parts accepted, venv accepted, wide accepted, wrong compile-error'
    contains "$(jq -r '.programs[-1].message' <<<"$output")" 'class/wrong/run.c:1:'
    for name in parts/report.pdf parts/broken.c parts/src/run.c venv/comment.c venv/env; do
        contains "$stderr" "$name"
    done
}

@test "of two versions in one folder, each main gets its own parts" {
    for version in 1 2; do
        hand_in "ann/v$version/main.c" 'void run(void);' 'int main(void) { run(); }'
    done
    hand_in ann/v1/run.c 'void run(void) {}'
    hand_in ann/v2/run.c "$PARTS" 'void run(void) { answer_all(); }'
    graded 1
    equal "$rows" 'ann bad-format, ann accepted'
}

@test "C++ is tried under other standards before it is edited, and an edit joins no two names" {
    needs c++
    hand_in new.cpp "$PARTS" 'consteval int one() { return 1; }' 'int main() { answer_all(); }'
    hand_in size.cpp "$PARTS" '#include <array>' 'using namespace std;' \
        'int size; struct box { int size() { return 0; } } box;' 'int main() { answer_all(); return size + box.size(); }'
    hand_in y1.cpp "$PARTS" '#include <math.h>' 'int y1;' \
        'int main() { int y1_ = 1, y1_own = 1; y1 = 0; answer_all(); return 2 - y1_ - y1_own; }'
    graded 0
    equal "$rows" 'new.cpp accepted, size.cpp accepted, y1.cpp accepted'
    contains "$(jq -r '.programs[1].log' <<<"$output")" 'built with -std=gnu++14'
}

@test "javac names the files, and the class files say which to run" {
    needs javac
    mkdir -p class/parts
    { cat "$PROGRAMS/correct/Main.java"; echo 'class Check { public static void main(String[] a) {} }'; } >class/two.java
    sed 's/\bMain\b/Search/g; s/void main(String\[\] [a-z]*)/void run()/' "$PROGRAMS/correct/Main.java" >class/parts/other.java
    hand_in parts/start.java 'public record Walk() {' \
        'public static void main(String[] a) throws Exception { Search.run(); } }'
    graded 0
    equal "$rows" 'parts accepted, two.java accepted'
    contains "$stderr" 'parts/other.java'
}

@test "a script is a part if running it does nothing, whatever the comments say" {
    needs python3
    hand_in ann/notes.py '# compares the output from maze with mine'
    hand_in ann/tool.py 'from . import notes'
    cp "$PROGRAMS/correct/dijkstra.py" class/ann/maze.py
    graded 0
    equal "$rows" 'ann accepted'
    json_holds '.left_out == ["ann/notes.py", "ann/tool.py"]' <<<"$output"
}

@test "Canvas's and Moodle's exports give one student to a name" {
    local main=('#include "walk.h"' 'int main(void) { answer_all(); }')
    hand_in doejane_LATE_101_9001_main-1.c "${main[@]}"
    hand_in doejane_LATE_101_9002_walk-1.h "$PARTS"
    hand_in leebo_102_9003_main.c 'int main(void) { return }'
    hand_in leebo_103_9004_answer.pdf text
    hand_in 'Al Wu_7_assignsubmission_file_/main.c' "$PARTS" "${main[1]}"
    hand_in 'Al Wu_7_assignsubmission_onlinetext_/onlinetext.html' text
    hand_in 'Cy Ng_8_assignsubmission_file_main.c' "${main[@]}"
    hand_in 'Cy Ng_8_assignsubmission_file_walk.h' "$PARTS"
    hand_in cs_101_2026_x.pdf text
    hand_in cs_101_2026_y.pdf text
    graded 1
    equal "$rows" 'Al Wu accepted, cs_101_2026_x.pdf no-program, cs_101_2026_y.pdf no-program, Cy Ng accepted, doejane accepted, leebo (102) compile-error, leebo (103) no-program'
    json_holds '.programs[5] | .program == "class/leebo_102_9003_main.c" and (.message | startswith("main.c:1:"))' <<<"$output"
}

@test "a flag reaches only the compilers that take it" {
    needs c++ rustc
    hand_in a.c "$PARTS" 'int main(void) { answer_all(); return ZERO; }'
    cp "$PROGRAMS/correct/binary_heap.rs" class/b.rs
    graded 0 --flags '-std=c++20 -D ZERO=0 -C opt-level=0'
    equal "$rows" 'a.c accepted, b.rs accepted'
    refuses "none of these programs' compilers takes '-std=c++99'" "${GRADE[@]}" class --flags -std=c++99
}

@test "a CSV's marks are not replaced by those of another problem, or by no marks" {
    hand_in a.c "$PARTS" 'int main(void) { answer_all(); }'
    graded 0 --csv marks.csv
    cp marks.csv before
    graded 2 --csv marks.csv --cc absent
    contains "$stderr" 'has a mark for a.c, who could not be judged'
    refuses 'holds the marks for small-' "${GRADE[@]}" class --csv marks.csv
    mkdir week2
    jq '.sides = [2, 4]' small.json >week2/small.json
    refuses 'holds the marks for small-' "${GRADE[@]}" class --csv marks.csv --problem week2/small.json
    cmp before marks.csv
    jq '.seconds = 2' small.json >week2/small.json
    "${GRADE[@]}" class --csv marks.csv --problem week2/small.json
}

@test "<bits/stdc++.h> is compiled once for a class that uses it" {
    needs g++
    # A small stand-in, which -H shows with a ! once it is precompiled.
    mkdir -p library/bits
    echo "$PARTS" >library/bits/stdc++.h
    for student in 1 2 3 4 5; do
        hand_in $student.cpp '#include <bits/stdc++.h>' 'int main() { answer_all(); }'
    done
    echo 'int main() { return }' >>class/5.cpp
    graded 1 --jobs 1 --flags '-isystem library -H'
    equal "$rows" '1.cpp accepted, 2.cpp accepted, 3.cpp accepted, 4.cpp accepted, 5.cpp compile-error'
    jq -r '.programs[4].log' <<<"$output" | grep '^! .*stdc++.h.gch'
}
