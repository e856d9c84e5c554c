#!/usr/bin/env bats
# shellcheck disable=SC2154 # bats sets $stderr
# Slow, so started first.
# Run by make test-slow.
load common

FORMS=$ROOT/tests/forms
BIN=$BATS_FILE_TMPDIR

# The correct program is the reference here, since it starts sooner than Python does.
setup_file() {
    cd "$BIN" || return
    for fault in 0 1 2; do
        cc -O1 -DFAULT=$fault "$FORMS/turns/program.c" -o turns$fault
    done
    jq 'del(.reference) | .sides = [1, 20]' "$FORMS/turns/problem.json" >turns.json
}

# judged COMMAND ARGUMENT...
judged() {
    local command=("$MB" "$1")
    [ "$1" != grade ] || command=("${GRADE[@]}")
    "${command[@]}" --problem "$BIN/turns.json" --reference "$BIN/turns0" "${@:2}"
}

@test "a finding is the one maze that fails, with lowered numbers, and fails by hand" {
    run -1 --separate-stderr judged fuzz --seed 1 "$BIN/turns1"
    contains "$output" "The input is one "
    grep -E '^ +! 1 +no +yes$' <<<"$output"
    equal "$("$BIN/turns1" <findings/*/input.in) $("$BIN/turns0" <findings/*/input.in)" "no yes"
    equal "$(tail -1 findings/*/input.in | cut -d' ' -f1)" 1
    run -1 sh -c "$(sed -n 's/^  Replay: //p' <<<"$output")"
    finds_no_fault_in 300 judged fuzz --seed 1 --cases 300 "$BIN/turns0"
}

@test "a fault that needs two mazes keeps both" {
    run -1 judged fuzz --seed 1 "$BIN/turns2"
    contains "$output" "state is left over from the first"
}

@test "with no answer and no reference, nothing is judged" {
    refuses "add --reference PROGRAM" "$MB" fuzz --problem "$BIN/turns.json" "$BIN/turns0"
    refuses "add --reference PROGRAM" "$MB" pack --problem "$BIN/turns.json" --out pack
    refuses "answer" "$MB" solve --problem "$BIN/turns.json" "$FORMS/turns/sample.in"
}

@test "a reference, checker or validator that fails is exit 2 with the smallest input" {
    # shellcheck disable=SC2016 # for the script
    script crashes "input=\$(cat); case \$input in *'**'*) kill -SEGV \$\$ ;; esac; echo \"\$input\" | $BIN/turns0"
    refuses "fails on this input" "$MB" fuzz --problem "$BIN/turns.json" --reference ./crashes "$BIN/turns0"
    equal "$(grep -E '^ +[.*]+$' <<<"$stderr" | tr -cd '*')" '**'
    script aborts 'kill -ABRT $$'
    refuses "The checker ./aborts fails on this input" judged fuzz --checker ./aborts "$BIN/turns1"
    script refuses-all 'echo never >&2; exit 1'
    refuses "refuses 150 of 150 mazes" judged fuzz --validator ./refuses-all "$BIN/turns0"
    [ ! -e findings ]
}

@test "a checker accepts other right outputs, and a validator keeps inputs from everyone" {
    script shouts "$BIN/turns0 | tr a-z A-Z"
    # shellcheck disable=SC2016 # for the script
    script any-case '[ "$(tr A-Z a-z <"$2")" = "$(cat "$3")" ]'
    run -1 judged fuzz --cases 20 --shrink-time 0 --out other ./shouts
    finds_no_fault_in 40 judged fuzz --cases 40 --checker ./any-case ./shouts
    script no-walls '! grep -q "[*]"'
    script blind "tr '*' . | $BIN/turns0"
    run -0 --separate-stderr judged fuzz --cases 200 --validator ./no-walls --json ./blind
    json_holds '.cases > 20 and .cases + .refused == 200' <<<"$output"
}

@test "a slow reference is used where it is quick, and larger mazes are counted apart" {
    # shellcheck disable=SC2016 # for the script
    script slow "input=\$(cat); echo \"\$input\" | awk 'NF == 2 && \$1 * \$2 > 64 { while (1) {} }'

        echo \"\$input\" | $BIN/turns0"
    run -0 --separate-stderr "$MB" fuzz --problem "$BIN/turns.json" --reference ./slow --cases 200 --json "$BIN/turns0"
    contains "$stderr" "is fast enough for mazes up to 8x8"
    json_holds '.unchecked > 0 and .cases + .unchecked == 200' <<<"$output"
    "$MB" gen --problem "$BIN/turns.json" --family empty --size 20 >large.in
    script overflows "grep -q '[.*]\\{20\\}' && kill -SEGV \$\$"
    run -1 "$MB" shrink --problem "$BIN/turns.json" --reference ./slow --shrink-time 0 large.in ./overflows
    contains "$output" "crash: ./overflows"
}

@test "a reference that gives up on a test gets no smaller one, but a --max-size that works" {
    # It is timed on single mazes, and gives up only on a large maze that follows a small one.
    # shellcheck disable=SC2016 # for awk
    echo 'NF == 2 { cells = $1 * $2; if (first && first < 30 && cells > 200) exit 1; if (!first) first = cells }' >late.awk
    script gives-up "input=\$(cat)
        echo \"\$input\" | awk -f $PWD/late.awk || { echo RecursionError >&2; exit 1; }
        echo \"\$input\" | $BIN/turns0"
    refuses "add --max-size" "$MB" pack --problem "$BIN/turns.json" --reference ./gives-up --out slow
    [ ! -e slow ]
    local side=${stderr##*--max-size }
    "$MB" pack --problem "$BIN/turns.json" --reference ./gives-up --out slow --max-size "${side%%,*}" --jobs 3
    judged pack --out quick --max-size "${side%%,*}" --jobs 1
    diff -r slow/data quick/data
}

@test "a pack names a test of which the validator leaves nothing" {
    script small '! grep -q "[.*]\{20\}"'
    run -0 --separate-stderr judged pack --validator ./small --out pack
    contains "$stderr" "The test large-open is left out"
}

@test "on a shipped problem, the oracle checks the reference" {
    script says-3 'echo 3'
    script right "$MB solve --problem boj2178"
    refuses "as mazebench's own oracle shows" "$MB" fuzz --problem boj2178 --reference ./says-3 ./right
    finds_no_fault_in 10 "$MB" fuzz --problem boj2178 --reference ./right --cases 10 ./right
}

@test "check, hunt, bench and versus take a reference" {
    local sample=$FORMS/turns/sample.in
    "$BIN/turns0" <"$sample" >right
    echo maybe maybe >wrong
    run -0 judged check "$sample" right
    run -1 judged check "$sample" wrong
        script agrees "$BIN/turns0 | sed s/no/yes/"
    run -1 judged hunt --time 3 --out hunted ./agrees

    contains "$output" wrong-answer
    needs hyperfine
    run -0 judged bench --family random --sizes 20 --rounds 1 --out timed "$BIN/turns0"
    json_holds '.benchmarks | length == 1' timed/bench.json
    run -1 --separate-stderr judged versus --family random --sizes 20 --json "$BIN/turns0" ./agrees
    json_holds '.verdict == "wrong"' <<<"$output"
}

@test "a pack takes the setter's tests and statement, validates them, and keeps them" {
    mkdir mine
    sed 's/$/\r/' "$FORMS/turns/sample.in" >'mine/my sample.in'
    printf '1\n1 7\n...*...\n9 1 1 7 1\n' >mine/wall.in
    echo no >mine/wall.ans
    echo '\problemname{Turns}' >mine.tex
    judged pack --out outline
    contains "$(cat outline/problem_statement/problem.en.tex)" "only an outline"
    judged pack --out pack --tests mine --statement mine.tex
    cmp pack/data/sample/own-my_sample.in "$FORMS/turns/sample.in"
    cmp pack/problem_statement/problem.en.tex mine.tex
    run -0 judged pack --out pack
    contains "$output" "already holds the pack"
    cp mine/wall.in pack/data/secret/added.in
    run -0 judged pack --out pack
    contains "$output" "added.in is not validated"

    echo yes >mine/wall.ans
    refuses "does not give the answer in mine/wall.ans" judged pack --out other --tests mine
    sed -i 's/^9/11/' mine/wall.in
    refuses 'mine/wall.in is not a legal input: in maze 1, turns is 11' judged grade "$BIN/turns0" --tests mine
    [ ! -e other ]
}

@test "--kill adds a small test for a survivor, and says whether all were killed" {
    # Wrong only on a maze that no test has.
    script rare "input=\$(cat); echo \"\$input\" | $BIN/turns0; echo \"\$input\" | grep -qx '7 1 1 2 1' && echo extra; true"
    run -0 judged pack --out pack ./rare
    contains "$output" "Survivors: 1 of 1"
    run -0 judged pack --out pack --kill ./rare "$BIN/turns1"
    contains "$output" "Survivors: 0 of 2"
    equal "$(cat pack/data/secret/kill-rare.in)" $'1\n1 2\n..\n7 1 1 2 1'
    run -1 judged pack --out pack ./rare
    contains "$output" "secret/kill-rare"
}

@test "feedback gives each student the verdict, the smallest input, both answers and the line" {
    mkdir class
    cp "$FORMS/turns/program.c" class/ann.c
    sed 's/define FAULT 0/define FAULT 1/' class/ann.c >class/bob.c
    sed 's/int tail = 0;/int tail = n == 3 ? *(volatile int *)0 : 0;/' class/ann.c >class/cy.c
    echo 'int main(' >class/di.c
    run -1 judged grade class --feedback pages
    equal "$(cat pages/ann.c.txt)" $'ann.c: accepted\nThe program passed 10 of 10 tests.'
    grep -E '^ +! 1 +no +yes$' pages/bob.c.txt
    equal "$("$BIN/turns1" <pages/bob.c.in)" no
    contains "$(cat pages/cy.c.txt)" "cy.c:$(grep -n volatile class/cy.c | cut -d: -f1)"
    contains "$(cat pages/di.c.txt)" "error: expected"
    echo 'Well done' >>pages/ann.c.txt
    refuses "will not replace pages/ann.c.txt" judged grade class --feedback pages
}

@test "the advice for a class in an archive works" {
    mkdir class bin
    cp "$ROOT/tests/programs/correct/contest_dial.c" class/ann.c
    tar -czf 'my class.tgz' class
    ln -s "$MB" bin/mazebench
    refuses "is an archive" "${GRADE[@]}" 'my class.tgz'
    PATH=$PWD/bin:$PATH run -0 sh -c "${stderr##*folder: } ${GRADE[*]:2}"
    grep '^ann.c  *accepted' <<<"$output"
    touch class.zip
    refuses "unzip class.zip -d class-unpacked && mazebench grade class-unpacked" "${GRADE[@]}" class.zip
}

@test "a pack keeps its problem and the setter's programs" {
    script checker 'exit 0'
    script validator 'exit 0'
    jq '.sides = [1, 3]' "$BIN/turns.json" >turns.json
    local pack=("$MB" pack --out pack --problem turns.json --reference "$BIN/turns0")
    "${pack[@]}" --checker ./checker --validator ./validator
    cp -R pack before
    refuses 'holds the pack of another problem than hdu1026' "$MB" pack --out pack --format 2025-09
    refuses 'Add --checker pack/output_validators/judge/checker' "${pack[@]}" --validator ./validator
    refuses 'Add --validator pack/input_validators/own/validator' "${pack[@]}" --checker ./checker
    mkdir other && cp "$ROOT/problems/boj2178.json" other/turns.json
    refuses 'holds the pack of another problem' "$MB" pack --out pack --problem other/turns.json
    diff -r before pack
    "${pack[@]}" --checker ./checker --validator ./validator --format 2025-09
    cmp checker pack/output_validator/checker
}

@test "a program that a description names is announced, and a silent reference is refused" {
    script silent 'cat >/dev/null'
    jq '.reference = "silent"' "$BIN/turns.json" >turns.json
    refuses 'the reference silent prints nothing' "$MB" fuzz --problem turns.json ./silent
    contains "$stderr" 'Running the reference silent, which the description of turns names.'
}
