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
    contains "$output" "no clear difference between"
}

@test "one round gives a ratio, and no interval or verdict" {
    jq '.benchmarks |= map(select(.repetition_index == 0)) | .process_benchmarks = []' \
        "$ROOT/tests/stored/bench-v1/bench.json" >out/bench.json
    run -0 "$MB" report out
    contains "$output" "sweep was 10.0 times as fast as dial, in too few rounds to be sure"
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
    sed 's/label side_axis/label "edge of the maze"/' "$ROOT/scripts/lines.gp" >mine/lines.gp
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

@test "the heat map and its table agree, and start at 1.00x even if the rounds go in a circle" {
    edit_result '(.benchmarks[] | select(.family == "random")) |= (.cpu_time = 1000 *
        {sweep: [1, 2, 3, 1, 2], dial: [2, 3, 1, 2, 3], heap: [3, 1, 2, 3, 1]}[.solver][.repetition_index])
        | (.benchmarks[] | select(.family == "rooms" and .solver == "dial")).cpu_time /= 20'
    run -0 "$MB" report out
    contains "$output" "2 families"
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
    grep -qF '>5.40<' out/work.svg
    edit_result 'del(.benchmarks[].queued, .benchmarks[].expanded)'
    "$MB" report out
    [ ! -e out/work.png ]
    run -1 grep -F 'id="work"' out/report.html
}

@test "the page opens with the classic algorithms, their counts and their costs" {
    "$MB" bench --solver tiles,bfs,heap,dial --family random,uniform --sizes 8,16,32 --rounds 1 --mazes 1 \
        --budget 0.0001 --no-processes --ends corners --report --out new
    contains "$(grep -m 1 'class="lead"' new/report.html)" 'On the mazes called random at 32x32'
    grep -q '>heap: O(n log n), measured n^' new/classics.svg
    run -1 grep '>tiles' new/classics.svg
    grep -q '>bfs: waits<' new/steps-by-size.svg
    grep -q '>uniform 32x32<' new/steps-by-cost.svg
    # In the last panel, one solver waits for all but one second of the highest cost.
    grep -qE '^2 [1-3] 300 29[89]' new/plot/steps-by-cost.data
    equal "$(grep -c '<image ' new/per-cell.svg) $(grep -c '<image ' new/costs.svg)" '2 2'
}

SMALL_RUN=(--family 'random,uniform' --sizes '8,16,32' --rounds 5 --mazes 2 --budget 0.0001 --no-processes --ends corners)

@test "the terminal and the page begin with the cross-check, whose hashes follow the answers" {
    run -0 --separate-stderr "$MB" bench "${SMALL_RUN[@]}" --report --out new
    contains "${lines[0]}" 'the oracle agrees with astar, bfs, dial, heap, packed, tiles on 12 mazes'
    row=$(grep '^bfs, dial, heap, packed, tiles ' <<<"$output")
    read -r costs routes <<<"${row##*tiles}"
    equal "$(grep -c " $costs " <<<"$output") $(grep -c " $routes" <<<"$output")" '2 1'
    contains "$(sed '/class="lead"/q' new/report.html)" ">$routes<"
    contains "$(grep -m 1 -E '^On ' <<<"$output")" 'On the mazes called random at 32x32'
    contains "$("$MB" report new)" "$row"
    run -0 "$MB" bench "${SMALL_RUN[@]}" --seed 2 --out other
    run -1 grep -e "$costs" -e "$routes" <<<"$output"
}

@test "the summary of all families fits in 45 lines" {
    needs_plain_build
    run -0 --separate-stderr "$MB" bench --sizes 8,16 --rounds 1 --mazes 1 --budget 0.0001 --report --out new
    equal "$(grep -cE '^[a-z]+ +16 ' <<<"$output")" 12
    [ "$(wc -l <<<"$output")" -le 45 ]
}

@test "the user's solver is in the opening sentence, its table, the first chart and that of costs" {
    needs_plain_build
    sed 's/ | SOLVER_WIDE_COSTS//' "$ROOT/solvers/bfs.c" >mine.c
    run -0 "$MB" bench --solver bfs,dial,mine.c "${SMALL_RUN[@]}" --report --out new
    contains "${lines[0]}" 'agrees with mine.c, bfs, dial'
    contains "$(grep '^On the mazes' <<<"$output")" mine.c
    contains "$(grep -A 1 '^Solver .*Complexity' <<<"$output")" mine.c
    grep -q '>mine.c: measured n^' new/classics.svg
    grep -q '>mine.c<' new/costs.svg
    grep -q '>takes costs up to 10<' new/costs.svg
}

@test "a headline's ratio is that of the times in its table" {
    edit_result '(.benchmarks[] | select(.family == "random" and .solver != "sweep")) |= (.cpu_time = 1000 *
        {dial: [1, 2, 3, 4, 5], heap: [9, 9, 9, 4, 5]}[.solver][.repetition_index])'
    run -0 "$MB" report out
    contains "$output" 'dial takes 3.00 µs; heap takes about 3.00 times as long'
    grep -E '^heap +9.00 µs +~3.00x' <<<"$output"
}

@test "a warning of noise names its true cause, and one round gives none" {
    edit_result '.benchmarks[] |= (.real_time = 2 * .cpu_time | .calibration_time = 1000)'
    run -0 "$MB" report out
    contains "$output" '100% of the samples waited'
    run -1 grep 'varied by' <<<"$output"
    jq '.benchmarks |= map(select(.repetition_index == 0))' out/bench.json >one.json
    mv one.json out/bench.json
    run -0 "$MB" report out
    run -1 grep 'The machine was' <<<"$output"
}

@test "an earlier release's rounds on unlike mazes in rotation get the mazes' mean" {
    edit_result '(.points[], .benchmarks[] | select(.family == "random" and .side == 64)) |= (.side = 512)
        | (.points[] | select(.side == 512)) |= (.cells = 262144 | .mazes = 2)
        | (.benchmarks[] | select(.side == 512 and .solver == "dial")) |=
            (.cpu_time = [2e6, 12e6][.repetition_index % 2])'
    "$MB" report out --solver dial --family random
    grep -qE '^1 1 512 0.007 0.00[0-2][0-9]* 0.0[2-9]' out/plot/runtime.data
}

@test "--family picks families, and --pdf adds charts that have no title" {
    run -0 "$MB" report out --family rooms --pdf
    run -1 grep -e '>random' -e '| random' out/runtime.svg out/report.md
    grep -q '>rooms<' out/runtime.svg
    equal "$(head -c 4 out/runtime.pdf)" %PDF
    cmp out/bench.json "$ROOT/tests/stored/bench-v1/bench.json"
    refuses "did you mean 'rooms'" "$MB" report out --family roms
    "$MB" report out
    [ ! -e out/runtime.pdf ]
    echo mine >out/runtime.pdf
    refuses runtime.pdf "$MB" report out --pdf
    "$MB" report out
    equal "$(cat out/runtime.pdf)" mine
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
