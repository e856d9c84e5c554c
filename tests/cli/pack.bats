#!/usr/bin/env bats
# shellcheck disable=SC2154 # bats sets $stderr
# Slow, so started first.
# Run by make test-slow.
load common
# shellcheck source=tests/programs/declared.sh
. "$ROOT/tests/programs/declared.sh"

PROGRAMS=$ROOT/tests/programs
PACK=$BATS_FILE_TMPDIR/pack
BIN=$BATS_FILE_TMPDIR

# A bare compiler, away from the checkout, is all that a judge has.
setup_file() {
    cd "$BIN" || return
    "$MB" pack --out "$PACK"
    cc "$PACK/input_validators/validate/validate.c" -o validate
    cc "$PACK/output_validators/judge/judge.c" -o judge
    cc "$PACK/testlib/checker.c" -o checker
    cc "$PACK/submissions/accepted/bfs.c" -o accepted
}

# installed PROGRAM...: those whose language is here, one a line.
installed() {
    for program; do
        if command -v "$(tool_for "$program")" >/dev/null; then
            echo "$program"
        else
            echo "# skipped ${program##*/}: $(tool_for "$program") is not installed" >&3
        fi
    done
}

@test "the manifest lists every file with its purpose, size and hash, under 5 MB in all" {
    cd "$PACK"
    equal "$(jq -r '.files[].path, "manifest.json"' manifest.json | sort)" \
        "$(find . -type f -printf '%P\n' | sort)"
    json_holds '.schema == 1 and all(.files[]; .purpose | length > 10)' manifest.json
    while read -r path bytes hash; do
        equal "$(wc -c <"$path")" "$bytes"
        contains "$(xxhsum -H3 <"$path")" "$hash"
    done < <(jq -r '.files[] | "\(.path) \(.bytes) \(.xxh3)"' manifest.json)
    [ "$(find . -type f -exec cat {} + | wc -c)" -lt 5000000 ]
}

@test "the manifest's commands reproduce every secret input and every answer" {
    ln -s "$MB" mazebench
    local here=$PWD count=0
    cd "$PACK"
    while read -r path command; do
        PATH=$here:$PATH sh -c "$command" | cmp - "$path"
        count=$((count + 1))
    done < <(jq -r '.files[] | select(.command) | "\(.path) \(.command)"' manifest.json)
    # No family has the shape of the longest route.
    equal "$count" "$(find data/secret data/sample/*.ans -type f ! -name 08-longest-route.in | wc -l)"
}

@test "the validators pass every input, its answer, and the accepted solution's other routes" {
    local other_routes=0
    for input in "$PACK"/data/*/*.in; do
        answer=${input%.in}.ans
        "$BIN/accepted" <"$input" >output
        cmp -s output "$answer" || other_routes=$((other_routes + 1))
        run -42 "$BIN/validate" <"$input"
        run -42 "$BIN/judge" "$input" "$answer" ./ < <(cat "$answer")
        run -42 "$BIN/judge" "$input" "$answer" ./ <output
        "$BIN/checker" "$input" output "$answer"
    done
    [ "$other_routes" -gt 0 ]
}

@test "the validators reject a wrong answer, in the words of check" {
    local sample=$PACK/data/sample/01-sample
    sed '4s/.*/3s:(2,0)->(2,1)/' "$sample.ans" >wrong
    run -43 "$BIN/judge" "$sample.in" "$sample.ans" ./ <wrong
    contains "$(cat judgemessage.txt)" "line 4: (2,0) holds a monster with 1 HP, fought for 0 s"
    run -1 "$BIN/checker" "$sample.in" wrong "$sample.ans"
    equal "$output" "$("$MB" check "$sample.in" wrong "$sample.ans" 2>&1)"
    run -43 "$BIN/judge" "$sample.in" "$sample.ans" ./ </dev/null
    run -2 "$BIN/checker" "$sample.in" /dev/null "$sample.ans"
    run -3 "$BIN/checker" absent wrong "$sample.ans"
    run -3 "$BIN/checker"
    run -3 "$BIN/judge"
}

@test "the one-file judges take the further arguments, and refuse a bad call" {
    local sample=$PACK/data/sample/01-sample
    { printf '\xef\xbb\xbf'; cat "$sample.ans"; } >marked
    run -42 "$BIN/judge" "$sample.in" "$sample.ans" ./ case_sensitive -x <marked
    run -0 "$BIN/checker" --testset tests "$sample.in" marked "$sample.ans" --group ''
    run -0 "$BIN/checker" "$sample.in" marked "$sample.ans" report -appes
    local xml='<?xml version="1.0" encoding="windows-1251"?><result outcome = '
    equal "$(cat report)" "$xml\"accepted\">2 mazes</result>"
    echo '<é&' >odd
    run -2 "$BIN/checker" "$sample.in" odd "$sample.ans" report -APPES
    contains "$(head -1 report)" "$xml\"presentation-error\">line 1: found &#34;&#60;&#233;&#38;&#34;"
    for call in '--nonsense' '--group' '-appes' 'marked report more' 'marked report -appes more'; do
        # shellcheck disable=SC2086 # a list of words
        run -3 "$BIN/checker" "$sample.in" marked $call
        equal "${output:0:5}" 'FAIL '
    done
}

@test "the judges take an input with CRLF, and fail on one that the validator refuses" {
    local sample=$PACK/data/sample/01-sample
    sed 's/$/\r/' "$sample.in" >windows.in
    run -0 "$BIN/checker" windows.in "$sample.ans" "$sample.ans"
    sed '2s/^./?/' "$sample.in" >damaged.in
    run -3 "$BIN/checker" damaged.in "$sample.ans" "$sample.ans"
    contains "$output" 'FAIL line 2, column 1: expected a cell'
}

@test "in HUSTOJ's order, the checker exits 0 only for a right output" {
    local sample=$PACK/data/sample/01-sample
    "$BIN/accepted" <"$sample.in" >right
    run -0 "$BIN/checker" "$sample.in" "$sample.ans" right
    sed 's/takes 8/takes 9/' right >wrong
    run ! "$BIN/checker" "$sample.in" "$sample.ans" wrong
}

@test "the judges build as C++, and give the same verdicts" {
    needs c++
    local sample=$PACK/data/sample/01-sample
    c++ -x c++ -std=c++11 "$PACK/testlib/checker.c" -o checker
    run -0 ./checker "$sample.in" "$sample.ans" "$sample.ans"
    sed 's/takes 8/takes 9/' "$sample.ans" >wrong
    run -1 ./checker "$sample.in" wrong "$sample.ans"
    equal "$output" "$("$MB" check "$sample.in" wrong "$sample.ans" 2>&1)"
    c++ -x c++ -std=c++20 -fsyntax-only "$PACK/output_validators/judge/judge.c" \
        "$PACK/input_validators/validate/validate.c"
}

@test "the judges build with MinGW, as C and as C++" {
    needs x86_64-w64-mingw32-gcc x86_64-w64-mingw32-g++
    x86_64-w64-mingw32-gcc "$PACK/output_validators/judge/judge.c" -o judge.exe
    x86_64-w64-mingw32-g++ -x c++ "$PACK/testlib/checker.c" -o checker.exe
}

@test "it has a uuid, and what DOMjudge needs: limits, and the statement as a page" {
    grep -Ex 'uuid: [0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}' "$PACK/problem.yaml"
    [ "$(sed -n 's/^  memory: //p' "$PACK/problem.yaml")" -ge $((128 + 64)) ]
    equal "$(cat "$PACK/.timelimit")" 1
    local page
    page=$(<"$PACK/problem.html")
    [[ $page != *[\\\$\{\}]* ]] # no LaTeX is left
    contains "$page" 'no blank line before or between answers'
    contains "$page" "$(cat "$PACK/data/sample/01-sample.in")"
    contains "$page" "$(sed 's/>/\&gt;/' "$PACK/data/sample/01-sample.ans")"
}

@test "--format 2025-09 lays the same problem out anew, and a folder keeps its format" {
    "$MB" pack --out new --format 2025-09
    grep -x 'problem_format_version: 2025-09' new/problem.yaml
    grep -x '  time_limit: 1' new/problem.yaml
    run -1 grep '^validation' new/problem.yaml
    [ ! -e new/.timelimit ]
    grep case_sensitive new/data/secret/test_group.yaml
    "$MB" pack --out draft --format 2023-07-draft
    grep -x 'problem_format_version: 2023-07-draft' draft/problem.yaml
    equal "$(grep ^uuid new/problem.yaml)" "$(grep ^uuid "$PACK/problem.yaml")"
    cmp new/output_validator/judge.c "$PACK/output_validators/judge/judge.c"
    cmp new/statement/problem.en.tex "$PACK/problem_statement/problem.en.tex"
    run -0 "$MB" pack --out new
    contains "$output" "new already holds the pack"

    cp -r new edited
    echo % >>edited/statement/problem.en.tex
    cp -r edited before
    refuses "statement/problem.en.tex differs" "$MB" pack --out edited --format legacy
    diff -r before edited
    "$MB" pack --out new --format legacy
    diff -r "$PACK" new
}

# The stored sample leaves out what its manifest's commands print.
@test "the pack that 1.0.0 wrote is replaced in either format, but no file of the user's" {
    mkdir -p old/data/secret
    tar -xzf "$ROOT/tests/stored/pack-v1.tar.gz" -C old
    cp "$ROOT/tests/stored/pack-v1/manifest.json" old
    ln -s "$MB" mazebench
    jq -r '.files[] | select(.command) | "(\(.command)) >\(.path)"' old/manifest.json |
        sed 's/--monsters 1 /--monsters 100% /' | PATH=$PWD:$PATH env -C old sh -e
    cp -r old legacy
    cp -r old new
    run -0 "$MB" pack --out legacy
    contains "$output" "legacy now holds the pack"
    diff -r "$PACK" legacy
    "$MB" pack --out new --format 2025-09
    "$MB" pack --out fresh --format 2025-09
    diff -r fresh new

    echo mine >old/problem.html
    cp -r old before
    refuses "problem.html differs" "$MB" pack --out old
    diff -r before old
}

@test "the input validator names the place of anything that the statement does not promise" {
    while IFS='|' read -r text place; do
        run -43 "$BIN/validate" < <(printf '%b' "$text")
        contains "$output" "$place"
    done <<'CASES'
|line 1, column 1: expected a side
1 2\n..\n|line 1, column 2: expected a side
2 101\n|line 1, column 5: expected a side
02 2\n..\n..\n|line 1, column 1: expected a side
2  2\n..\n..\n|line 1, column 3: expected a side
2 2\r\n..\r\n..\r\n|line 1, column 4: expected the end of the line
2 2\n1.\n..\n|line 2, column 1: expected '.' on the start
2 2\n..\n.X\n|line 3, column 2: expected no wall on the goal
2 2\n.0\n..\n|line 2, column 2: expected a cell
2 2\n.\n..\n|line 2, column 2: expected a cell
2 2\n...\n..\n|line 2, column 3: expected the end of the row
2 2\n..\n..|line 3, column 3: expected the end of the row
2 2\n..\n..\n\n|line 4, column 1: expected a side
CASES
}

@test "the pack kills every faulty program whose fault shows in its output or exit" {
    mapfile -t faulty < <(grep -l 'shows: output' "$PROGRAMS"/faulty/*)
    mapfile -t faulty < <(installed "${faulty[@]}")
    [ "${#faulty[@]}" -ge 18 ]
    # The two that run out of time would take for ever, so a short limit only saves waiting.
    mapfile -t slow < <(grep -l 'verdict: timeout' "${faulty[@]}")
    mapfile -t others < <(grep -L 'verdict: timeout' "${faulty[@]}")
    run -1 --separate-stderr "$MB" pack --out "$PACK" --json --cpu-limit 0.1 "${slow[@]}"
    json_holds '.programs | length > 0 and all(any(.kills[]; .verdict == "timeout"))' <<<"$output"
    run -1 --separate-stderr "$MB" pack --out "$PACK" --json --output-limit 2M "${others[@]}"
    equal "$(jq -c '[.survivors, (.programs | length)]' <<<"$output")" "[[],${#others[@]}]"
    json_holds '.programs[] | select(.program | endswith("fifo_queue.c")) |
        [.kills[].test] | all(endswith("-requeueing"))' <<<"$output"
}

@test "the pack accepts every correct program" {
    mapfile -t correct < <(installed "$PROGRAMS"/correct/*)
    run -0 "$MB" pack --out "$PACK" --judge hdu "${correct[@]}"
    contains "$output" "Survivors: ${#correct[@]} of ${#correct[@]}"
}

@test "it prints which test kills which program, and the survivors by their own names" {
    cp "$BIN/accepted" $'a "b" $(c) \e[31m'
    run -1 "$MB" pack --out "$PACK" "$PROGRAMS/faulty/stack_overflow.c" ./a\ *
    contains "$output" "stack_overflow.c is killed by 2 of"
    grep -E '^  secret/[0-9]+-longest-route +crash +killed by signal 11' <<<"$output"
    contains "$output" $'Survivors: 1 of 2\n  ./a "b" $(c) '
    [[ $output != *$'\e'* ]]
}

@test "a new, an empty and a linked folder all get the same bytes, and nothing else" {
    mkdir empty here target
    ln -s target link
    for folder in new/deep/ empty link; do
        "$MB" pack --out "$folder"
        diff -r "$PACK" "$folder"
    done
    (cd here && "$MB" pack --out . && diff -r "$PACK" .)
    [ -L link ]
    is_empty "$(find . -name '.?*' ! -name .timelimit)"
}

@test "the same pack is left alone, and any other folder is refused untouched" {
    cp -r "$PACK" mine
    echo 'int main;' >mine/submissions/accepted/added.c
    run -0 "$MB" pack --out mine
    contains "$output" "mine already holds the pack"
    sed -i 's/memory: 256/memory: 64/' mine/problem.yaml
    cp -r mine before
    refuses "problem.yaml differs" "$MB" pack --out mine
    diff -r before mine

    mkdir notes
    echo keep >notes/todo
    echo keep >file
    refuses "notes is not empty" "$MB" pack --out notes
    mkdir hidden
    echo 5 >hidden/.timelimit
    refuses ".timelimit differs" "$MB" pack --out hidden
    equal "$(ls -A hidden) $(cat hidden/.timelimit)" ".timelimit 5"
    refuses "cannot open the folder file" "$MB" pack --out file
    equal "$(ls -A notes) $(cat file)" "todo keep"
}

@test "bad usage, a broken program and a full disk leave nothing behind" {
    refuses "pack needs --out" "$MB" pack
    refuses "did you mean '2025-09'" "$MB" pack --out maze --format 2025-9
    refuses "cannot open the program absent.c" "$MB" pack --out maze absent.c
    # shellcheck disable=SC2016 # for the inner shell
    refuses "File too large" bash -c 'trap "" XFSZ; ulimit -f 100; "$MB" pack --out maze'
    is_empty "$(ls -A)"
}

@test "a change of format that fails half-way leaves the pack as it was" {
    cp -r "$PACK" maze
    # shellcheck disable=SC2016 # for the inner shell
    refuses "File too large" bash -c 'trap "" XFSZ; ulimit -f 20; "$MB" pack --out maze --format 2025-09'
    diff -r "$PACK" maze
    "$MB" pack --out maze --format 2025-09
}

@test "two runs into one folder leave one whole pack" {
    "$MB" pack --out maze &
    "$MB" pack --out maze
    wait $!
    diff -r "$PACK" maze
    equal "$(ls -A)" maze
}
