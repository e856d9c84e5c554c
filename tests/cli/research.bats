#!/usr/bin/env bats
# Solvers that prepare a map, are inexact, or take only game maps.
# Run by make test-slow.
load common

setup() {
    enter_fresh_folder
    cp "$ROOT"/tests/solver_files/{prepares,straight}.c .
    printf 'type octile\nheight 3\nwidth 4\nmap\n....\n.@..\n....\n' >tiny.map
    printf '0 tiny.map 4 3 %s\n' '0 0 3 2 4.41421356' '0 0 3 0 3' '3 0 2 1 1.41421356' |
        sed '1i version 1' >tiny.scen
    TIMED=(--input tiny.scen --rounds 2 --out out)
}

@test "a map is prepared once, without ends, for all its queries" {
    equal "$(PREPARED=log "$MB" solve --solver prepares.c tiny.scen | xargs)" \
        '4.414216 3.000000 1.414216'
    equal "$(<log)" p
    PREPARED=compared "$MB" compare --solver prepares.c,jps,hierarchy tiny.scen
    equal "$(<compared)" p
}

@test "bench reports the preparing beside the query, and when it has paid off" {
    run -0 "$MB" bench --solver hierarchy,heap --family rooms --sizes 100 --moves 8 --monsters 0 \
        --ends random --rounds 3 --out out --report
    contains "$output" 'That leaves out the time that hierarchy takes to prepare.'
    json_holds '[.benchmarks[] | [.solver, .prepare_time > .cpu_time, .prepared_bytes > 9999]] ==
        [range(3) | ["hierarchy", true, true]] + [range(3) | ["heap", false, false]]' out/bench.json
    queries=$(jq '.benchmarks | .[0].prepare_time / (.[1].cpu_time - .[0].cpu_time) | ceil' \
        out/medians.json)
    rm out/report.md
    "$MB" report out
    contains "$(tr -d , <out/report.md)" "| $queries queries | heap |"
}

@test "fuzz asks several queries of one preparation, and finds the faults in and after it" {
    finds_no_fault_in 3,000 "$MB" fuzz --solver prepares.c --cases 3000 --max-size 20
    for fault in 'WRITES wrote to what it had prepared' 'SECOND_QUERY state is left over' \
        'CRASHES in prepare' 'TOO_SMALL heap-buffer-overflow'; do
        run -1 "$MB" fuzz --solver prepares.c --flags "-DFAULT=${fault%% *}" --seed 1 \
            --cases 3000 --max-size 20 --out "${fault%% *}"
        contains "$output" "${fault#* }"
    done
}

@test "a solver that hides its preparation gets no time, and one that starts slowly does" {
    for fault in HIDES HIDES_ONE_MAP; do
        run -1 "$MB" bench --solver prepares.c,auto --flags -DFAULT=$fault "${TIMED[@]}"
        contains "$output" 'prepares.c remembers a maze between calls: its first call on a maze took'
        contains "$output" '.prepare'
        json_holds '[.benchmarks[].solver] | unique == ["auto"]' out/bench.json
    done
    "$MB" bench --solver prepares.c --flags -DFAULT=STARTS_SLOWLY "${TIMED[@]}"
    json_holds '[.benchmarks[].iterations] | min > 3' out/bench.json
}

@test "a longer route is a fault in the user's own units, unless the solver is inexact" {
    run -1 "$MB" compare --solver straight.c tiny.scen
    contains "$output" 'its route takes 5, but the best takes 4.41422'
    finds_no_fault_in 2,000 "$MB" fuzz --solver straight.c --flags -DFLAGS=SOLVER_INEXACT \
        --cases 2000 --max-size 20
    run -1 "$MB" compare --solver straight.c --flags '-DFLAGS=SOLVER_INEXACT -DDISCOUNT=1' tiny.scen
    contains "$output" 'it says 4.98775, but its route takes 5'
}

@test "an inexact solver is shown with its longer routes, and is not ranked" {
    run -0 "$MB" bench --solver straight.c,heap --flags -DFLAGS=SOLVER_INEXACT "${TIMED[@]}"
    contains "$output" 'the oracle agrees with heap on 3 queries'
    contains "$(grep -E '^ +- +straight.c' <<<"$output")" 'inexact, so not ranked'
    contains "$(tr -s ' ' <<<"$output")" ' 18.23% 41.42%'
    json_holds '.benchmarks[0] | [.route_ratio, .worst_route_ratio | . * 1e4 | round] ==
        [11823, 14142]' out/bench.json
    jq '.benchmarks[0, 1].cpu_time = 1' out/bench.json >fast.json
    mv fast.json out/bench.json
    "$MB" report out
    contains "$(<out/report.md)" '| 1 | heap |'
}

@test "a solver for game maps is given no other maze, and joins bench only on those" {
    refuses 'SOLVER_OCTILE_ONLY' "$MB" solve --solver jps --moves 8 --cut-corners tiny.map
    refuses 'SOLVER_EQUAL_COSTS' "$MB" solve --solver jps --moves 8 "$ROOT/examples/castle.in"
    refuses 'SOLVER_EQUAL_COSTS' "$MB" fuzz --solver hierarchy --max-cost 5
    refuses 'SOLVER_EQUAL_COSTS' "$MB" versus heap jps --moves 8
    run -0 "$MB" bench --family empty --sizes 8 --rounds 1 --no-processes --out out
    [[ $output != *jps* && $output != *hierarchy* ]]
    "$MB" bench "${TIMED[@]}"
    json_holds '[.solvers[].name] == ["astar", "heap", "hierarchy", "jps", "tiles"]' out/bench.json
}

@test "bench gives a solver for game maps the families that have no monsters" {
    local quick=(--solver jps --moves 8 --sizes 16 --rounds 1 --no-processes --out out)
    "$MB" bench --family labyrinth,empty "${quick[@]}"
    json_holds '[.benchmarks[].name] == ["jps/labyrinth/16", "jps/empty/16"]' out/bench.json
    local family
    for family in comb terrain weighted uniform; do
        refuses 'SOLVER_EQUAL_COSTS' "$MB" bench --family "$family" "${quick[@]}"
    done
    refuses 'SOLVER_EQUAL_COSTS' "$MB" bench --family empty --monsters 50% "${quick[@]}"
}

@test "a competition's entry is solved, fuzzed and timed through the example adapter" {
    needs g++
    cp -R "$ROOT/examples/gppc/entry" .
    cp "$ROOT/examples/gppc/adapter.cpp" entry/
    echo 'int main() {}' >entry/main.cpp
    mkdir temporary
    c++ -shared -fPIC -O1 -I"$ROOT/solvers" entry/*.cpp -o entry.so
    equal "$(TMPDIR=temporary "$MB" solve --solver entry.so tiny.scen 2>/dev/null | xargs)" \
        '4.414216 3.000000 1.414216'
    is_empty "$(ls temporary)"
    finds_no_fault_in 1,500 "$MB" fuzz --solver entry.so --cases 1500 --max-size 30
    "$MB" bench --solver entry,jps "${TIMED[@]}"
    json_holds '.benchmarks[0] | .prepare_time > 0 and .prepared_bytes > 96' out/bench.json
}
