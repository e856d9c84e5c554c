#!/usr/bin/env bats
# shellcheck disable=SC2154,SC2016 # bats sets $stderr; the quoted $@ is for an inner shell
# Every command that writes, in a folder where the user has taken its names. See docs/files.md.
load common

STORED=$ROOT/tests/stored
CASTLE=$ROOT/examples/castle.in
RECORD=.mazebench-files.json
FINDING=miscount-wrong-answer-bed6f6a1
OLD_REPORT_FILES=(report.{md,html} {runtime,per-cell,heatmap,memory,processes}.{png,svg}
    plot/{style,lines,bars,heatmap}.gp plot/{runtime,per-cell,heatmap,memory,processes}.data)
REPORT_FILES=("${OLD_REPORT_FILES[@]}" work.{png,svg} plot/work.data)
BENCH=(bench --rounds 1 --mazes 1 --budget 0.0001 --solver dial --family empty --sizes 4
    --no-processes)
HUNT=(hunt --solver heap --cases 12 --size 6)
MERGE=(merge "$STORED"/shards-v1/{1,2})
SHARD=(fuzz --solver dial --seed 1 --cases 5 --max-size 4 --jobs 1 --shard 1/1)

mine() {
    for path; do
        mkdir -p "$(dirname "$path")"
        echo "my own" >"$path"
    done
}

still_mine() {
    for path; do
        equal "$(cat "$path")" "my own"
    done
}

listing() {
    find "$1" -printf '%p %y %s %i %l\n' | sort
}

# refused_for NAME ARGUMENT...: the command names out/NAME, and changes nothing in out.
refused_for() {
    local name=$1 before
    shift
    before=$(listing out)
    refuses "out/$name" "$MB" "$@"
    equal "$(listing out)" "$before"
}

# each_is_refused 'NAME...' ARGUMENT...: with a file, a link to nowhere and a folder in its place.
each_is_refused() {
    local names=$1 name
    shift
    for name in $names; do
        mine "out/$name"
        refused_for "$name" "$@"
        rm "out/$name"
    done
    ln -s nowhere "out/$name"
    refused_for "$name" "$@"
    rm "out/$name"
    mkdir "out/$name"
    refused_for "$name" "$@"
    rmdir "out/$name"
}

with_small_files() {
    bash -c 'ulimit -f "$0"; exec "$@"' "$@" 2>&1 | cat
    return "${PIPESTATUS[0]}"
}

wrong_program() {
    printf '#!/bin/sh\ncat >/dev/null\nhead -c 3000 /dev/zero | tr "\\0" x\n' >wrong
    chmod +x wrong
}

@test "bench, twice, leaves the user's files under every name of a report, and no record" {
    mine "${REPORT_FILES[@]}" earlier/notes
    mkdir unfinished
    "$MB" "${BENCH[@]}" --out .
    "$MB" "${BENCH[@]}" --out .
    still_mine "${REPORT_FILES[@]}" earlier/notes
    json_holds '.context.complete' bench.json
    json_holds '.context.complete' earlier/*/bench.json
    [ -d unfinished ]
    [ ! -e "$RECORD" ]
}

@test "bench refuses another's bench.json or bench.csv, and files named as its subfolders" {
    each_is_refused "bench.json bench.csv medians.json $RECORD" "${BENCH[@]}" --out out
    echo '{"context": {"executable": "mazebench"}, "benchmarks": []}' >out/bench.json
    refused_for bench.json "${BENCH[@]}" --out out
    head -c 3000 "$STORED/bench-v1/bench.json" >out/bench.json
    for name in earlier unfinished; do
        mine out/$name
        refused_for $name "${BENCH[@]}" --out out
        rm out/$name
    done
    "$MB" "${BENCH[@]}" --out out
}

@test "report and bench --report refuse the user's file under each name" {
    needs gnuplot
    cp -R "$STORED/bench-v1" out
    mine out/plot
    refused_for plot report out
    rm out/plot
    each_is_refused "${REPORT_FILES[*]}" report out
    each_is_refused "report.md plot/style.gp memory.png" "${BENCH[@]}" --report --out out
}

@test "a report that was edited is the user's, and the rest goes when it is stale" {
    needs gnuplot
    "$MB" "${BENCH[@]}" --report --out out
    echo "# a note" | tee -a out/report.md >>out/plot/style.gp
    refused_for report.md report out
    "$MB" "${BENCH[@]}" --out out
    equal "$(cd out && echo *)" "bench.csv bench.json earlier medians.json plot report.md"
    mv out/report.md .
    refused_for plot/style.gp report out
    "$MB" report out --scripts out/plot
    refused_for plot/style.gp report out
}

@test "a report by 1.0.0 is replaced or dropped, and a copy is kept" {
    needs gnuplot
    mkdir original
    tar -xzf "$STORED/result-folder-v1.tar.gz" -C original
    cp -R original reference
    "$MB" "${BENCH[@]}" --report --out reference
    for name in "${OLD_REPORT_FILES[@]}"; do
        cmp "original/$name" reference/earlier/*/"$name"
    done
    mkdir out
    cp -R "$STORED"/{bench,report}-v1/* out
    cp out/heatmap.png out/memory.png
    refused_for memory.png report out
    { echo "# My results"; cat "$STORED/report-v1/report.md"; } >out/report.md
    "$MB" "${BENCH[@]}" --out out
    equal "$(cd out && echo *)" "bench.csv bench.json earlier medians.json memory.png plot report.md"
    [ ! -e "out/$RECORD" ]
    cmp "$STORED/report-v1/heatmap.png" out/earlier/*/heatmap.png
}

@test "a run that stops between the record and a file locks nobody out" {
    needs gnuplot
    cp -R "$STORED/hunt-v1" out
    "$MB" "${HUNT[@]}" --out out
    cp out/worst.png before.png
    run -2 with_small_files 1 "$MB" hunt --solver heap --cases 12 --size 25 --out out
    contains "$output" "cannot write out/worst.png"
    cmp before.png out/worst.png
    "$MB" "${HUNT[@]}" --out out
    for name in worst.png climb.png climb.svg hunt.json; do
        cmp "$STORED/hunt-v1/$name" out/earlier/*/$name
    done
}

@test "hunt refuses the user's file under each name, and keeps worst.in beside its namesake" {
    needs xxhsum
    each_is_refused "worst.png climb.png climb.svg hunt.json" "${HUNT[@]}" --out out
    ln -s "$CASTLE" out/worst.in
    refused_for worst.in "${HUNT[@]}" --out out
    rm out/worst.in
    cp "$CASTLE" out/worst.in
    hash=$(xxhsum -H3 <"$CASTLE" | grep -oE '[0-9a-f]{16}')
    mine "out/worst-$hash.in"
    "$MB" "${HUNT[@]}" --out out
    still_mine "out/worst-$hash.in"
    cmp "$CASTLE" "out/worst-$hash-2.in"
}

@test "merge refuses the user's report.txt, and replaces its own and 1.0.0's" {
    each_is_refused report.txt "${MERGE[@]}" --out out
    cp "$STORED/merged-v1/report.txt" out
    run -1 "$MB" "${MERGE[@]}" --out out
    run -1 "$MB" "${MERGE[@]}" --out out
    cmp "$STORED/merged-v1/report.txt" out/earlier/*/report.txt
    equal "$(cd out && echo *)" "earlier $FINDING report.txt"
}

@test "a shard refuses the user's shard.json, and replaces a shard's" {
    each_is_refused shard.json "${SHARD[@]}" --out out
    cp "$STORED/shards-v1/1/shard.json" out
    "$MB" "${SHARD[@]}" --out out
    json_holds '.shards == 1' out/shard.json
}

@test "a finding whose name is taken is saved under another, once" {
    mine "out/$FINDING" "out/$FINDING-2/input.in"
    mkdir "out/$FINDING-3"
    for _ in 1 2; do
        run -1 "$MB" "${MERGE[@]}" --out out
        contains "$output" "Saved:  out/$FINDING-4/"
    done
    still_mine "out/$FINDING" "out/$FINDING-2/input.in"
    rmdir "out/$FINDING-3"

    wrong_program
    run -1 "$MB" shrink "$CASTLE" ./wrong --out shrunk
    saved=$(echo shrunk/*)
    rm -r "$saved"
    mine "$saved/notes"
    run -1 "$MB" shrink "$CASTLE" ./wrong --out shrunk
    contains "$output" "Saved:  $saved-2/"
    [ -s "$saved-2/input.in" ]
}

@test "a finding that cannot be written leaves nothing hidden" {
    cp -R "$STORED/shards-v1" shards
    head -c 5000 /dev/zero | tee shards/{1,2}/$FINDING/stderr.txt >/dev/null
    run -2 with_small_files 2 "$MB" merge shards/1 shards/2 --out out
    contains "$output" "File too large"
    is_empty "$(ls -A out)"
}

@test "show --png replaces only a picture of its own or an empty file" {
    mkdir out
    cp "$CASTLE" out/x.in
    refused_for x.in show out/x.in --png out/x.in
    each_is_refused x.png show "$CASTLE" --png out/x.png
    cp "$STORED/hunt-v1/climb.png" out/chart.png
    refused_for chart.png show "$CASTLE" --png out/chart.png
    { cat "$STORED/hunt-v1/worst.png"; echo note; } >out/edited.png
    refused_for edited.png show "$CASTLE" --png out/edited.png
    mine log
    run -2 bash -c '"$@" >>log' - "$MB" show "$CASTLE" --png /dev/stdout
    still_mine log

    cp "$STORED/hunt-v1/worst.png" old.png
    touch empty.png
    for name in new.png new.png old.png empty.png; do
        "$MB" show "$CASTLE" --png $name
        cmp new.png $name
    done
    "$MB" show "$CASTLE" --png /dev/stdout | cmp -n "$(wc -c <new.png)" - new.png
    is_empty "$(find . -name '.?*')"
}

@test "check replaces its own message, adds to other text, and never writes over an input" {
    cp "$CASTLE" in
    "$MB" solve in >right
    for change in 1d '1s/takes /takes 1/' '2s/^1s/2s/' '2s/->.*/->(9,9)/' '2s/:(0/:(1/' '' ''; do
        sed "$change" right >given
        run "$MB" check in given right report
        equal "$(wc -l <report)" 1
    done
    printf 'line 1: it is mine' | tee report >judgemessage.txt
    run -0 "$MB" check in right right report
    run -42 "$MB" check --kattis in right . <given
    equal "$(cat report)" $'line 1: it is mine\n1 maze'
    cmp report judgemessage.txt

    for name in in given right; do
        run -3 "$MB" check in given right ./$name
    done
    cp right judgemessage.txt
    run -3 "$MB" check --kattis in right . <judgemessage.txt
    cmp in "$CASTLE"
    cmp given right
    cmp right judgemessage.txt
    "$MB" solve in | cmp - right
}

@test "an earlier release's pack is brought up to date, unless it was edited" {
    needs xxhsum
    "$MB" pack --out new
    cp -R new out
    # A short text stands for the two long sources that differ from 1.0.0's.
    echo "an earlier judge" | tee out/output_validators/judge/judge.c >out/testlib/checker.c
    hash=$(xxhsum -H3 <out/testlib/checker.c | grep -oE '[0-9a-f]{16}')
    jq --arg hash "$hash" '(.files[] | select(.path | test("judge.c|checker.c"))).xxh3 = $hash' \
        "$STORED/pack-v1/manifest.json" >manifest.json
    mine out/submissions/added.c

    jq '.files[0].purpose = "mine"' manifest.json >out/manifest.json
    refuses "differs" "$MB" pack --out out
    cp manifest.json out
    echo "// a note" >>out/testlib/checker.c
    before=$(listing out)
    refuses "testlib/checker.c differs" "$MB" pack --out out
    equal "$(listing out)" "$before"

    echo "an earlier judge" >out/testlib/checker.c
    run -0 "$MB" pack --out out
    contains "$output" "out now holds the pack"
    equal "$(diff -r new out)" "Only in out/submissions: added.c"
}

@test "a campaign keeps the user's files in its folder" {
    needs parallel
    campaign() {
        PARALLEL_HOME=$PWD "$ROOT/scripts/campaign.sh" --binary "$MB" --out out --shards 1 \
            --cases 5 -- --solver dial --max-size 4
    }
    mine out/.writing
    campaign
    mine out/report.json out/transit/ssh
    refuses "out/transit is not the campaign's" campaign
    mv out/transit .
    campaign
    still_mine out/.writing 'out/report.json.~1~' transit/ssh
    json_holds '.cases == 5' out/report.json
}

@test "a folder that cannot be written is named with the cause" {
    local as=()
    if [ "$(id -u)" = 0 ]; then
        needs setpriv
        as=(setpriv --reuid=65534 --regid=65534 --clear-groups)
    fi
    cp "$MB" mazebench
    cp -R "$STORED/bench-v1" result
    mkdir locked
    chmod 555 locked result
    chmod 755 .
    refuses "locked/a/b: Permission denied" "${as[@]}" ./mazebench "${BENCH[@]}" --out locked/a/b
    refuses "locked/a/b: Permission denied" "${as[@]}" ./mazebench "${HUNT[@]}" --out locked/a/b
    refuses "folder result: Permission denied" "${as[@]}" ./mazebench report result
    chmod 755 result
    ln -s nowhere link
    refuses "link: it is a link that leads nowhere" "$MB" "${BENCH[@]}" --out link
    refuses "cannot make the folder link" "$MB" fuzz --solver dial --cases 1 --out link
}

@test "a record and a grade table that 1.1.0 stored still show their files to be ours" {
    cp -R "$STORED/record-v1" out
    run -1 "$MB" "${MERGE[@]}" --out out
    equal "$(cd out && echo *)" "$FINDING report.txt"
    cp "$STORED/grade-v1/grades.csv" .
    refuses 'holds the marks for hdu1026' "${GRADE[@]}" --cmd false --csv grades.csv --problem boj2178
    refuses 'does not say from which tests and limits' "${GRADE[@]}" --cmd false --csv grades.csv
    mkdir examples && echo 'not C++' >examples/mine.cpp
    run -1 "${GRADE[@]}" examples/mine.cpp --csv grades.csv
    contains "$(cat grades.csv)" compile-error
    cmp grades-*.csv "$STORED/grade-v1/grades.csv"
}
