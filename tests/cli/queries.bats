#!/usr/bin/env bats
# Ends other than the corners: scenarios, --ends and solve --json.
# Also run under sanitizers.
load common

QUICK=(--rounds 1 --budget 0.0001 --no-processes)

setup() {
    enter_fresh_folder
    mkdir maps
    printf 'type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n' >'maps/my bend.map'
    printf 'version 1\n0\tdao/my bend.map\t3\t2\t0\t0\t2\t0\t4\n1 dao/my bend.map 3 2 2 1 0 1 2.0\n' >maps/a.scen
}

@test "a scenario's map is found beside it or given, and x is the column" {
    equal "$("$MB" solve --cost-only maps/a.scen | xargs)" '4 2'
    equal "$(tail -n 1 maps/a.scen | "$MB" solve --cost-only --map 'maps/my bend.map')" 2
    printf '2 3\n.X.\n.5.\n' >weighted.in
    equal "$(sed 's/$/\r/' maps/a.scen | iconv -t UTF-16 | "$MB" solve --cost-only --map weighted.in | xargs)" '9 7'
    contains "$("$MB" compare maps/a.scen)" 'All agree with the oracle on 2 mazes'
    refuses 'the input is no scenario' "$MB" solve --map weighted.in weighted.in
}

@test "a scenario with no query says so" {
    refuses '<stdin>:1:1: no query in this scenario' "$MB" solve <<<'version 1'
}

@test "a maze below the title 'version 1' is still a maze" {
    equal "$(printf 'version 1\n1. the first\n1 2\n..\n' | "$MB" solve --cost-only)" 1
}

@test "a bad query gets its place and cause, after the answers before it" {
    while IFS='|' read -r query message; do
        { cat maps/a.scen; echo "$query"; } >maps/bad.scen
        refuses "maps/bad.scen:4:$message" "$MB" solve --cost-only maps/bad.scen
        equal "${lines[*]}" '4 2'
    done <<'END'
0 my bend.map 3 2 0 0 2 0|1: bad query: 8 fields, expected 9
0 my bend.map 3 2 0 -1 2 0 4|21: bad query: start y '-1' is not a whole number from 0
0 my bend.map 3 2 0 0 0 2 4|25: bad query: goal y '2' is outside the map, which has 2 rows
0 my bend.map 2 3 0 0 1 1 4|15: bad query: width '2' is not that of the map, which has 3 columns
0 my bend.map 3 2 4294967296 0 1 1 4|19: bad query: start x '4294967296' is outside
0 absent.map 3 2 0 0 2 0 4|3: cannot read the query's map: there is no maps/absent.map
0 bad.scen 3 2 0 0 2 0 4|3: cannot read the query's map: maps/bad.scen:
END
}

@test "every query of the Moving AI maze has its listed length" {
    needs_shared maps
    local scenario=$ROOT/../shared/maps/maze-128-128-1.scen
    "$MB" solve --cost-only "$scenario" >answers
    equal "$(wc -l <answers)" 2040
    awk 'NR > 1 { print $9 + 0 }' "$scenario" | cmp - answers
}

@test "many queries share one copy of the map" {
    needs_plain_build
    "$MB" gen --family empty --size 300 >wide.in
    for row in $(seq 0 299); do echo "0 wide.map 300 300 0 $row 3 $row 3"; done >wide.scen
    # 300 copies would take 27 MB.
    (ulimit -d 16000 && "$MB" compare --solver tiles --map wide.in wide.scen) >table
    contains "$(cat table)" 'agree with the oracle on 300 mazes'
}

@test "solve --json gives the time and the route's cells, a line for each maze" {
    printf '2 2\n.X\n3.\n2 2\n.X\nX.\n' >two.in
    equal "$("$MB" solve --json two.in | jq -c '[.schema, .maze, .time, .route]' | xargs)" \
        '[1,1,5,[[0,0],[1,0],[1,1]]] [1,2,null,null]'
    equal "$("$MB" solve --json --cost-only two.in | jq -c 'has("route")' | xargs)" 'false false'
    equal "$(printf '2 1\n00\n' | "$MB" solve --json --problem boj1261 | jq -c '[.time, .route, .path]')" \
        '[0,[[0,0],[0,1]],"dial"]'
}

@test "a plain run compares the kinds of ends, and leaves auto out" {
    needs_plain_build
    run -0 "$MB" bench "${QUICK[@]}" --family rooms --sizes 24 --mazes 4 --out out --report
    contains "$(cat out/report.md)" 'rooms, near'
    equal "$(jq -r '[.ends_points[].ends] | join(" ")' out/bench.json)" 'corners reverse across random near'
    json_holds '[.ends_points[].input_hash] | unique | length == 5' out/bench.json
    json_holds '[.solvers[].name] | index("tiles") and (index("auto") | not)' out/bench.json
    grep -q '>rooms, across 24x24<' out/ends.svg
}

@test "--ends names its kind, and a wrong answer's ends can be typed again" {
    "$MB" bench "${QUICK[@]}" --solver auto --family rooms --sizes 24 --ends near --out out
    equal "$(jq -c '[.benchmarks[].name, .points[].ends, .ends_points]' out/bench.json)" '["auto/rooms/24","near",[]]'
    run -1 "$MUTANTS" bench "${QUICK[@]}" --solver unreachable --family empty --sizes 9 --ends across --out out
    contains "$output" '--from 0,8 --to 8,0 on the last maze of: mazebench gen --family empty'
    refuses "unknown kind of ends 'nearr'" "$MB" bench --ends nearr
    refuses 'cannot be told of other ends' "$MB" versus --ends near /bin/cat /bin/cat
    refuses 'has ends of its own' "$MB" bench --ends near --input maps/a.scen
}

@test "a scenario is timed whole and by route length, in bench and versus" {
    needs_plain_build
    "$MB" gen --family empty --size 40 >open.in
    for x in 3 5 20 39; do echo "0 open.map 40 40 0 0 $x 0 $x"; done >open.scen
    "$MB" bench "${QUICK[@]}" --solver dial,tiles --input open.scen --map open.in --out out --report
    equal "$(jq -c '[.points[].mazes, (.length_points[] | [.side, .mazes])]' out/bench.json)" '[4,[3,1],[5,1],[20,1],[39,1]]'
    grep -q 'length of the route' out/lengths.svg
    grep -q 'Time per query' out/report.md
    run -1 grep -iE 'per cell|[ (]cells\)|seconds' out/report.{md,html} out/*.svg
    run --separate-stderr "$MB" versus heap tiles --input open.scen --map open.in --time 0.001 --json
    json_holds '.verdict != "wrong" and (.interval | length) == 2' <<<"$output"
}

@test "a sampled scenario says how many queries were timed, and its groups are equal" {
    "$MB" gen --family empty --size 2x200 >open.in
    for x in $(seq 1 199); do echo "0 open.map 200 2 0 0 $x 0 $x"; done >open.scen
    "$MB" bench "${QUICK[@]}" --solver dial --input open.scen --map open.in --mazes 40 --out out
    equal "$(jq -r '.points[0].about' out/bench.json)" '40 of the 199 queries of a scenario'
    equal "$(jq -c '[.length_points[].mazes]' out/bench.json)" '[5,5,5,5,5,5,5,5]'
}

@test "a stored result with kinds of ends and a scenario opens whole" {
    cp -R "$ROOT/tests/stored/ends-v1" out
    run -0 "$MB" report out
    contains "$(cat out/report.md)" 'rooms, across'
    grep -q '>rooms, near ' out/ends.svg
    grep -q '>open.scen<' out/lengths.svg
}

@test "the report charts the work of queues of cells only, and keeps compound names apart" {
    needs_plain_build
    "$MB" bench "${QUICK[@]}" --solver bfs,dial,tiles --family empty,weighted --sizes 64 --mazes 1 \
        --ends corners,reverse --out out --report
    grep -q '>bfs<' out/work.svg
    run -1 grep '>tiles<' out/work.svg
    contains "$(cat out/report.md)" '4 inputs at 64x64'
}
