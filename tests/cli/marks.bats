#!/usr/bin/env bats
# Grading again replaces a student's own marks, and nobody else's.
# shellcheck disable=SC2154 # bats sets $stderr
# Also run under sanitizers.
load common

RIGHT=$BATS_FILE_TMPDIR/right

setup_file() {
    cc -O1 "$ROOT/tests/programs/correct/contest_dial.c" -o "$RIGHT"
}

setup() {
    enter_fresh_folder
    jq '.sides = [2, 3]' "$ROOT/problems/hdu1026.json" >small.json
    mkdir -p class/cy
    cp "$RIGHT" class/bob
    cp "$RIGHT" class/cy/main
    echo 'not C' >class/ann.c
    graded class
}

graded() {
    run --separate-stderr "${GRADE[@]}" --problem small.json --cpu-limit 60 --csv marks.csv --feedback pages "$@"
}

# holds ROWS PAGES
holds() {
    equal "$(tail -n +2 marks.csv | cut -d , -f 1,3 | xargs)" "$1"
    equal "$(cd pages && echo *)" "$2"
}

@test "one student's row and page are updated, however the student is named" {
    holds 'ann.c,compile-error bob,accepted cy,accepted' 'ann.c.txt bob.txt cy.txt'
    cp "$ROOT/tests/programs/correct/contest_dial.c" class/ann.c
    graded "$PWD/class/ann.c"
    holds 'ann.c,accepted bob,accepted cy,accepted' 'ann.c.txt bob.txt cy.txt'
    echo 'not C' >class/cy/second.c
    graded ./class/cy/
    holds 'ann.c,accepted bob,accepted cy,compile-error' 'ann.c.txt bob.txt cy.txt'
    mkdir -p late/cy && echo 'not C' >late/ann.c && cp "$RIGHT" late/cy/main && cp "$RIGHT" late/di
    graded late/ann.c late/cy
    holds 'ann.c,compile-error bob,accepted cy,accepted' 'ann.c.txt bob.txt cy.txt'
    contains "$stderr" 'the mark for late/ann.c replaces that for'
    graded late
    holds 'ann.c,compile-error bob,accepted cy,accepted di,accepted' 'ann.c.txt bob.txt cy.txt di.txt'
}

@test "a student who hands in another file keeps one row and one page, and one who has gone keeps both" {
    rm class/ann.c class/bob
    cp "$RIGHT" class/ann
    graded class
    holds 'ann,accepted bob,accepted cy,accepted' 'ann.txt bob.txt cy.txt'
    echo 'not C' | tee class/cy/one.c >class/cy/two.c
    echo 'int main() {}' >>class/cy/one.c
    echo 'int main() {}' >>class/cy/two.c
    graded class
    holds 'ann,accepted bob,accepted cy,compile-error cy,compile-error' 'ann.txt bob.txt cy_one.c.txt cy_two.c.txt'
    rm class/cy/*.c
    graded class
    holds 'ann,accepted bob,accepted cy,accepted' 'ann.txt bob.txt cy.txt'
}

@test "two students whose files have one name are kept apart" {
    rm -r marks.csv pages
    mkdir ann bob
    echo 'not C' | tee ann/main.c >bob/main.c
    graded ann
    graded bob
    holds 'main.c,compile-error main.c,compile-error' 'main.c (2).txt main.c.txt'
}

@test "marks from other tests or limits are replaced all together or not at all" {
    cp marks.csv before
    mkdir mine && printf '2 3\n.4.\n.5.\n' >mine/a.in
    for flags in '--cpu-limit 59' '--memory-limit 64M' '--tests mine' --cost-only; do
        # shellcheck disable=SC2086 # a list of words
        graded class/bob $flags
        equal "$status" 2
        contains "$stderr" 'has a mark for ann.c from other tests or limits'
    done
    cmp before marks.csv
    refuses 'will not change pages' "${GRADE[@]}" class/bob --feedback pages
    graded class --cpu-limit 59
    equal "$status" 1
}

@test "runs at the same time all leave their marks" {
    for student in 1 2 3 4; do
        cp "$RIGHT" "s$student"
        "${GRADE[@]}" --problem small.json --cpu-limit 60 --csv marks.csv "s$student" &
    done
    wait
    equal "$(tail -n +2 marks.csv | cut -d , -f 1 | sort | xargs)" 'ann.c bob cy s1 s2 s3 s4'
}
