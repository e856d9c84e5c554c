#!/usr/bin/env bats
# shellcheck disable=SC2154,SC2016 # bats sets $stderr; the quoted $(...) must stay text
load common

QUICK=(--rounds 2 --mazes 3 --budget 0.0001)

tiny() {
    "$MB" bench "${QUICK[@]}" --solver dial --family random --sizes 8 --no-processes --ends corners "$@"
}

# names FOLDER: the distinct row names, on one line.
names() {
    jq -r '[.benchmarks[].name] | unique | join(" ")' "$1/bench.json"
}

# A folder of links to these commands alone, for use as PATH.
path_of() {
    mkdir bin
    for name; do ln -s "$(command -v "$name")" bin/; done
    echo "$PWD/bin"
}

# Starts a run whose first point is quick and whose second never ends, and waits for the first.
start_stuck_run() {
    "$MUTANTS" bench "${QUICK[@]}" --solver hang --family empty,weighted --sizes 8 --cap 60 \
        --out out >log 2>&1 3>&- &
    stuck=$!
    eventually compgen -G "$1/bench.csv"
}

teardown() {
    [ -z "${stuck:-}" ] || kill -KILL "$stuck" 2>/dev/null || true
}

@test "bench writes a row for each round, in Google Benchmark's form" {
    needs hyperfine
    run -0 "$MB" bench "${QUICK[@]}" --solver dial,tiles --family rooms --sizes 20,8
    contains "$output" "results/latest/bench.json"
    contains "$output" "Rank"
    cd results
    equal "$(names latest)" "dial/rooms/20 dial/rooms/8 tiles/rooms/20 tiles/rooms/8"
    json_holds '.context | .schema == 1 and .complete and .no_simd == false' latest/bench.json
    json_holds '.benchmarks | length == 8 and all(.real_time > 0 and .cpu_time > 0 and
        .time_unit == "ns" and .peak_memory > 0 and .iterations >= 3)' latest/bench.json
    json_holds '[.process_benchmarks[].name] | unique == ["dial/rooms/100", "tiles/rooms/100"]' \
        latest/bench.json
    equal "$(grep -c "" latest/bench.csv)" 13
    run -1 grep -rF -e "$ROOT" -e "$BATS_TEST_TMPDIR" latest
}

@test "the files have what Bencher and github-action-benchmark need" {
    tiny --rounds 3 --solver heap --out out
    for file in out/bench.json out/medians.json; do
        json_holds '(.context.caches | type) == "array" and .benchmarks != [] and
            all(.benchmarks[]; .run_name == .name and .run_type == "iteration" and
            .repetitions == 3 and .threads == 1 and .iterations > 0)' $file
    done
    equal "$(jq -c '[.benchmarks[] | [.name, .cpu_time, .real_time]]' out/medians.json)" \
        "$(jq -c '.benchmarks | group_by(.name) |
            map([.[0].name, (map(.cpu_time) | sort[1]), (map(.cpu_time) | sort[1])])' out/bench.json)"
}

@test "the recorded command repeats the run on the same mazes" {
    MAZEBENCH_NO_SIMD=1 tiny --solver tiles --seed 7 --out first
    json_holds '.context.no_simd and
        ([.benchmarks[] | select(.solver == "tiles").path] | unique) == ["packed"]' first/bench.json
    PATH=$(dirname "$MB"):$PATH sh -c "$(jq -r .context.command first/bench.json)"
    equal "$(jq -c '.points, .context.no_simd' results/latest/bench.json)" \
        "$(jq -c '.points, .context.no_simd' first/bench.json)"
    tiny --seed 8 --out other
    [ "$(jq '.points[0].input_hash' other/bench.json)" != "$(jq '.points[0].input_hash' first/bench.json)" ]
}

@test "a wrong solver gets no time at any point, and fails the run" {
    run -1 "$MUTANTS" bench --rounds 2 --budget 0.0001 --family empty,random --sizes 12 --cap 1 \
        --solver wall,miscount,longer,unreachable,zeroed,crash,hang,dial --no-processes --out out
    equal "$(names out)" "dial/empty/12 dial/random/12"
    equal "$(jq -r '[.solvers[] | .verdict // "ok"] | join(" ")' out/bench.json)" \
        "wrong-answer wrong-answer wrong-answer wrong-answer wrong-answer crash timeout ok"
    contains "$output" "mazebench gen --family random --size 12x12"
}

@test "so it is on mazes large enough for several cores to share the verifying" {
    run -1 "$MUTANTS" bench "${QUICK[@]}" --family weighted --sizes 256 --mazes 4 \
        --solver dial,miscount,crash,packed,unreachable --no-processes --out out
    equal "$(jq -r '[.solvers[] | .verdict // "ok"] | join(" ")' out/bench.json)" \
        "ok wrong-answer crash ok wrong-answer"
    json_holds '.benchmarks | length > 0 and all(.expanded > 60000 and .peak_memory > 65536)' out/bench.json
}

@test "a solver past the cap is shown as such, and skipped at larger sides" {
    run -0 "$MUTANTS" bench "${QUICK[@]}" --solver hang,dial --family empty,weighted --sizes 8,16 \
        --cap 0.3 --no-processes --out out
    contains "$output" "hang went past the time cap on weighted/8"
    equal "$(jq -c '[.points[].untimed.hang]' out/bench.json)" '[null,null,"capped","skipped"]'
    contains "$(names out)" "dial/weighted/16"
}

@test "programs are verified, then timed as whole processes beside ours" {
    needs hyperfine
    run -1 tiny --mazes 30 --out out "$ROOT/tests/programs/correct/contest_dial.c" \
        "$ROOT/tests/programs/faulty/goal_monster_ignored.c"
    contains "$output" "goal_monster_ignored.c gives a wrong answer"
    equal "$(names out)" "contest_dial.c/random/8 dial/random/8"
    json_holds '.context.timing == "whole-process" and all(.benchmarks[]; .peak_memory > 100000)' \
        out/bench.json
}

@test "a timed program reads the mazes, and a command runs in the user's folder" {
    needs hyperfine
    tiny --cmd 'tee -a seen | "$MB" solve' --out out
    # Three mazes, verified once and timed twice.
    equal "$(grep -c '^8 8$' seen)" 9
}

@test "a program that fails, hangs or is silent in just one timed run gets no time" {
    needs hyperfine
    # Its first run is the start-up check, and its second the verified one.
    echo 'echo >>"$1"; [ "$(wc -l <"$1")" != 3 ] || $2; exec "$MB" solve' >flaky.sh
    run -1 tiny --cmd 'sh flaky.sh a "exit 3"' --cmd 'sh flaky.sh b "sleep 60"' \
        --cmd 'sh flaky.sh c "exit 0"' --out out
    equal "$(names out)" dial/random/8
    equal "$(jq -c '[.solvers[1:][].verdict]' out/bench.json)" '["nonzero-exit","timeout","bad-format"]'
}

@test "a baseline's file is known under another path, and one in its place is not judged" {
    mkdir sub
    cp "$ROOT/solvers/dial.c" sub/mine.c
    cp "$ROOT/solvers/heap.c" other.c
    tiny --solver sub/mine.c --out old
    for path in ./sub//mine.c sub/../sub/mine.c "$PWD/sub/mine.c"; do
        echo '/* an edit */' >>sub/mine.c
        run -0 tiny --solver "$path" --baseline old --threshold 10000 --out new
        json_holds 'any(.baseline.changes[]; .solver | endswith("mine.c"))' new/bench.json
    done
    run -2 tiny --solver other.c --baseline old --threshold 10000 --out new
    contains "$output" 'the old run timed sub/mine.c, and the new one has other.c in its place'
    run -0 tiny --baseline old --threshold 10000 --out new
}

@test "--input takes files, with --from and --to" {
    printf '3 3\n...\nXX.\n...\n' >mine.in
    "$MB" bench "${QUICK[@]}" --solver dial --input mine.in --to 2,0 --out out
    equal "$(names out)" dial/mine.in/3
    contains "$(jq -r .context.command out/bench.json)" "--to 2,0"
    needs hyperfine
    refuses "corner to corner" tiny --input mine.in --to 2,0 --cmd '"$MB" solve'
}

@test "the Moving AI maps go through bench" {
    needs_shared maps
    local map inputs=()
    for map in "$ROOT"/../shared/maps/*.map; do inputs+=(--input "$map"); done
    "$MB" bench "${QUICK[@]}" "${inputs[@]}" --out out
    equal "$(jq '[.points[] | select(.untimed == {})] | length' out/bench.json)" 4
}

@test "bad usage is refused before anything is written" {
    : >empty.in
    refuses "did you mean 'random'" "$MB" bench --family randm
    refuses "did you mean 'dial'" "$MB" bench --solver dail
    refuses "--sizes '64k'" "$MB" bench --sizes 16,64k
    refuses "out of range" "$MB" bench --sizes 20001
    refuses "out of range" "$MB" bench --rounds 0
    refuses "holds no maze" "$MB" bench --input empty.in
    refuses "--from applies to" "$MB" bench --from 1,1
    refuses "nowhere/bench.json" "$MB" bench --baseline nowhere
    refuses "more memory than" "$MB" bench --sizes 20000 --mazes 100000 --cmd cat
    [ ! -e results ]
    refuses "empty.in" tiny --out empty.in/out
}

@test "a missing hyperfine is a note for solvers and an error for programs" {
    bare=$(path_of sh)
    run -0 env PATH="$bare" "$MB" bench "${QUICK[@]}" --solver dial --family empty --sizes 8
    contains "$output" "hyperfine is not in PATH"
    refuses "needs hyperfine" env PATH="$bare" "$MB" bench --cmd '"$MB" solve'
    refuses "need gnuplot" env PATH="$bare" "$MB" bench --report
}

@test "a new result keeps the old one under earlier/, and drops its stale report" {
    tiny --out out
    cp out/bench.json old.json
    cp "$ROOT/tests/stored/report-v1/report.md" out
    touch out/notes.txt
    tiny --sizes 9 --out out
    cmp old.json out/earlier/*/bench.json
    equal "$(names out)" "dial/random/8 dial/random/9"
    equal "$(cd out && echo .[a-z]* *)" ".[a-z]* bench.csv bench.json earlier medians.json notes.txt"
}

@test "an interrupted run keeps its finished rounds" {
    start_stuck_run out
    kill -TERM "$stuck"
    exits_with 143 wait "$stuck"
    contains "$(cat log)" "the rounds that were finished are in out"
    equal "$(names out)" hang/empty/8
    json_holds '.context.complete == false' out/bench.json
}

@test "a second run is refused, and kill -9 leaves the earlier result whole" {
    tiny --out out
    cp out/bench.json old.json
    start_stuck_run "out/unfinished/*"
    refuses "another run is writing to out" tiny --out out
    kill -KILL "$stuck"
    exits_with 137 wait "$stuck"
    cmp old.json out/bench.json
    equal "$(names out/unfinished/*)" hang/empty/8
}

@test "a full disk, too little memory and a closed output lose no result" {
    needs_plain_build
    tiny --out out
    cp out/bench.json old.json
    local again=("$MB" bench --solver dial --family empty --no-processes --out out)
    refuses "cannot write" bash -c 'ulimit -f 2; exec "$@"' - "${again[@]}" --sizes 8 --budget 0.0001
    refuses "out of memory" bash -c 'ulimit -v 100000; exec "$@"' - "${again[@]}" --sizes 5000
    cmp old.json out/bench.json
    equal "$(find out -maxdepth 1 -type f | sort | xargs)" "out/bench.csv out/bench.json out/medians.json"
    is_empty "$(find out -name '.*')"
    refuses "standard output" bash -c '"$@" >/dev/full' - "${again[@]}" --sizes 9 "${QUICK[@]}"
    equal "$(names out)" dial/empty/9
    cmp old.json out/earlier/*/bench.json
}

@test "a list of costs is timed and charted, and uniform has one cost at every size" {
    needs gnuplot
    tiny --solver bfs --family uniform --sizes 8,20 --max-cost 6,1,3 --report --out out
    equal "$(jq -c '[.points[].max_cost], [.cost_points[] | .max_cost, .side]' out/bench.json | xargs)" \
        '[6,6,6,6] [1,20,3,20,6,20,1,20,3,20,6,20]'
    grep -q '>uniform 20x20<' out/costs.svg
    json_holds '[.benchmarks[] | select(.solver == "bfs" and .family == "uniform") | .steps / .expanded] |
        length == 4 and all(. > 4.8 and . <= 5)' out/bench.json
    refuses 'versus takes one --max-cost' "$MB" versus bfs dial --max-cost 1,2
    refuses 'apply to the built-in families' "$MB" bench --max-cost 3 --input "$ROOT/examples/castle.in"
}

@test "ends and costs are compared unless a run names its solvers and one family" {
    set -- "$MB" bench "${QUICK[@]}" --rounds 1 --sizes 8 --no-processes --out out
    "$@" --family random
    json_holds '(.ends_points | length) == 5 and (.cost_points | length) == 6 and
        ([.cost_benchmarks[].solver] | unique) == ["bfs", "dial", "heap"]' out/bench.json
    "$@" --family random --solver dial,tiles
    json_holds '.points != [] and .ends_points == [] and .cost_points == []' out/bench.json
}

@test "a solver's own memory is marked as not measured" {
    sed 's/^    result->status = SOLVER_UNREACHABLE;/&\n    void *volatile own = malloc(1);\n    free(own);/
        1i #include <stdlib.h>' "$ROOT/solvers/bfs.c" >own.c
    cp "$ROOT/solvers/bfs.c" plain.c
    run -0 tiny --solver own.c,plain.c --out out
    equal "$(jq -c '[.solvers[].own_memory]' out/bench.json)" '[null,true,null]'
    equal "$(grep 'at least' <<<"$output" | awk '{ print $2 }')" own.c
}

@test "diff leaves out a point whose costs differ, as uniform's do from earlier releases" {
    tiny --family uniform --out new
    mkdir old
    jq 'del(.points[].max_cost) | (.benchmarks[] | select(.family == "uniform")).cpu_time /= 100' \
        new/bench.json >old/bench.json
    run -0 "$MB" diff old new
    contains "$output" 'left out 1 point, whose cells have other costs'
}

@test "diff calls no change of method a regression" {
    tiny --solver astar --family rooms --rounds 5 --out new
    mkdir old
    earlier='(.benchmarks[] | select(.solver == "astar" or .family == "rooms")).cpu_time /= 100
        | (.points[] | select(.family == "rooms")).input_hash = "0123456789abcdef"'
    jq "$earlier" new/bench.json >old/bench.json
    run -1 "$MB" diff old new
    jq "$earlier | del(.context.method)" new/bench.json >old/bench.json
    run -0 "$MB" diff old new
    contains "$output" 'astar and the points whose mazes differ are left out'
}
