#!/usr/bin/env bats
# shellcheck disable=SC2154,SC2016 # bats sets $stderr; the quoted $(...) must stay text
# Also run under sanitizers.
load common

setup() {
    enter_fresh_folder
    needs gnuplot
    cp -R "$ROOT/tests/stored/bench-v1" out
}

@test "a stored result of schema 1 gives every chart, the page and the table" {
    run -0 "$MB" report out
    for chart in runtime per-cell heatmap memory processes; do
        equal "$(head -c 4 "out/$chart.png" | tail -c 3)" PNG
        grep -q '>dial<' "out/$chart.svg"
    done
    # The stored times are 2 and 20 ns a cell, and heap was capped at the largest side of rooms.
    contains "$output" "sweep is fastest: 10.0 times as fast as dial"
    contains "$output" "heap went past the time cap on rooms/64"
    contains "$(cat out/report.md)" "| random | 64 | 2.00 ns | 20.0 ns |"
    contains "$(cat out/report.html)" "1.00 ± 0.00"
    equal "$(grep -c '<figure>' out/report.html)" 2
    run -1 grep -E '(src|href)="[^d#]|src="#|url\(' out/report.html
    (cd out/plot && gnuplot runtime.data lines.gp >../again.png)
    cmp out/again.png out/runtime.png
}

@test "solvers that differ by noise alone are not told apart" {
    jq '(.benchmarks[] | select(.solver == "dial")) |=
        (.cpu_time *= [0.09, 0.11, 0.1, 0.12, 0.08][.repetition_index])' out/bench.json >new.json
    mv new.json out/bench.json
    run -0 "$MB" report out
    contains "${lines[0]}" "no clear difference between"
}

@test "one round gives a ratio, and no interval or verdict" {
    jq '.benchmarks |= map(select(.repetition_index == 0)) | .process_benchmarks = []' \
        "$ROOT/tests/stored/bench-v1/bench.json" >out/bench.json
    run -0 "$MB" report out
    contains "${lines[0]}" "sweep was 10.0 times as fast as dial, in too few rounds to be sure"
    run -1 grep -e "10.0 to" -e "no clear difference" <<<"$output"
}

@test "names stay text in the charts, the page and the CSV, and run nothing" {
    needs hyperfine
    local name='=a b'\''"`touch ran`$(touch ran)<b>迷宫_%s@x' folder='<i>$(touch ran) `touch ran`'\'
    printf '#!/bin/sh\nexec "$MB" solve\n' >"$name"
    chmod +x -- "$name"
    printf '2 2\n..\n..\n' >"$name.in"
    "$MB" bench "$name" --solver dial --family empty --sizes 4,8 --input "$name.in" --rounds 1 \
        --mazes 1 --budget 0.0001 --report --out "$folder"
    is_empty "$(find . -name ran)"
    equal "$(jq -r '.solvers[1].name' "$folder/bench.json")" "$name"
    for chart in runtime heatmap memory; do
        grep -qF "${name:0:11}…n)&lt;b>迷宫_%s@x<" "$folder/$chart.svg"
    done
    grep -qF "\"'${name/\"/\"\"}\",empty,4," "$folder/bench.csv"
    grep -qF '$(touch ran)&lt;b&gt;迷宫_%s@x' "$folder/report.html"
    grep -qF '<title>mazebench: &lt;i&gt;$(touch ran)' "$folder/report.html"
    run -1 grep -E '<[bi]>' "$folder/report.html"
}

@test "--scripts draws with edited scripts, and a broken one leaves the old report" {
    mkdir mine
    refuses "holds none of" "$MB" report out --scripts mine
    sed 's/side of the maze/edge of the maze/' "$ROOT/scripts/lines.gp" >mine/lines.gp
    "$MB" report out --scripts mine
    grep -q "edge of the maze" out/runtime.svg
    echo "no such command" >mine/lines.gp
    refuses '"lines.gp" line 1' "$MB" report out --scripts mine
    grep -q "edge of the maze" out/runtime.svg
}

@test "a result with no times still gets a page, and no chart" {
    jq '.benchmarks = [] | .process_benchmarks = []' "$ROOT/tests/stored/bench-v1/bench.json" \
        >out/bench.json
    run -0 "$MB" report out
    contains "$(cat out/report.html)" "Nothing was timed."
    [ ! -e out/runtime.png ]
}

@test "a damaged result is refused with the place and the cause" {
    local stored=$ROOT/tests/stored/bench-v1/bench.json
    head -c 3000 "$stored" >out/bench.json
    refuses "damaged or cut short" "$MB" report out
    damage() {
        jq "$1" "$stored" >out/bench.json
        refuses "$2" "$MB" report out
    }
    damage '[]' "not a mazebench result"
    damage '.context.schema = 2' "needs a newer mazebench"
    damage 'del(.points)' "points: expected an array"
    damage '.benchmarks[3].cpu_time = -1' "benchmarks[3].cpu_time: out of range"
    damage '.benchmarks[0].solver = "x"' "not among the solvers"
    damage '.points[0].picture = "\" onerror=\""' "expected base64"
    [ ! -e out/report.html ]
    refuses "cannot open the folder nowhere" "$MB" report nowhere
    refuses "needs a result folder" "$MB" report
}

edit_result() {
    jq "$1" "$ROOT/tests/stored/bench-v1/bench.json" >out/bench.json
}

@test "the heat map and its table agree, and start at 1.00x even if the ratios go in a circle" {
    edit_result '(.benchmarks[] | select(.family == "random")) |= (.cpu_time = 1000 *
        {sweep: [1, 2, 3, 1, 2], dial: [2, 3, 1, 2, 3], heap: [3, 1, 2, 3, 1]}[.solver][.repetition_index])
        | (.benchmarks[] | select(.family == "rooms" and .solver == "dial")).cpu_time /= 20'
    run -0 "$MB" report out
    contains "${lines[0]}" "2 families"
    in_map=$(sed -nE 's/^Text\[[0-9]+\] = //p' out/plot/heatmap.data | tr -d '"')
    in_map=$(printf '%b\n' "${in_map//\\/\\0}" | grep -oE '~?[0-9.]+x')
    in_table=$(sed -n '/^Times as long/,/^CPU/p' out/report.md | tr -d '\134' | grep '^|' | grep -oE '~?[0-9.]+x')
    equal "$in_map" "$in_table"
    contains "$in_map" 2.00x
    run -1 grep -E '^~?0' <<<"$in_map"
}

@test "the page explains an old result, and charts work only where it is counted" {
    edit_result '.benchmarks[] |= (.expanded = .side * .side | .queued = .expanded * (if .solver == "dial" then 5.4 else 1 end))
        | .context.tree = {commit: "abc123", dirty: true} | .solvers[0].hash = "0123456789abcdef"'
    "$MB" report out
    for words in "ring of buckets" "abc123, dirty" "XXH3 0123456789abcdef"; do
        grep -qF "$words" out/report.html
    done
    grep -qF '5.40 entries' out/work.svg
    edit_result 'del(.benchmarks[].queued, .benchmarks[].expanded)'
    "$MB" report out
    [ ! -e out/work.png ]
    run -1 grep -F '#work' out/report.html
}

@test "the page opens with the classic algorithms, their counts and their costs" {
    "$MB" bench --solver tiles,bfs,heap,dial --family random,uniform --sizes 8,16,32 --rounds 1 --mazes 1 \
        --budget 0.0001 --no-processes --ends corners --report --out new
    contains "$(grep -m 1 'class="lead"' new/report.html)" 'On the mazes called random at 32x32'
    grep -q '>heap: O(n log n), measured n^' new/classics.svg
    run -1 grep '>tiles' new/classics.svg
    grep -qE 'in uniform 32x32 rises from 1 to 300, the waits per cell visited go from 0 to (29[0-9]|300)' new/report.html
    equal "$(grep -c '<image ' new/per-cell.svg) $(grep -c '<image ' new/costs.svg)" '2 2'
}

@test "--solver redraws a result for some solvers, and leaves the samples alone" {
    run -0 "$MB" report out --solver heap,sweep
    contains "$output" 'This report shows 2 of the 3 solvers'
    grep -q '>heap<' out/runtime.svg
    run -1 grep -e '| dial' -e '>dial<' out/report.md out/runtime.svg
    cmp out/bench.json "$ROOT/tests/stored/bench-v1/bench.json"
    refuses "did you mean 'dial'" "$MB" report out --solver dail
}

@test "a baseline's verdict is in both pages, whatever was stored" {
    edit_result '.baseline = {message: "Regression: <b>", warnings: [7, "other mazes"], changes: [null, 3]}'
    run -0 "$MB" report out
    run -1 grep Regression <<<"$output"
    grep -qF 'Regression: &lt;b&gt;' out/report.html
    grep -qF 'Warning: other mazes' out/report.md
}

@test "long names that differ only in the middle stay short and distinct in charts" {
    edit_result 'walk(if . == "dial" or . == "sweep" then "x" * 200 + . + "y" * 200 else . end)'
    "$MB" report out
    grep -qE '>x{5}…x{5}dialy{5}…y{5}<' out/runtime.svg
    grep -qE '>x{5}…x{5}sweepy{4}…y{5}<' out/runtime.svg
}

@test "a missing gnuplot is named" {
    refuses "need gnuplot" env PATH=/nowhere "$MB" report out
}
