#!/usr/bin/env bats
# shellcheck disable=SC2154 # bats sets $stderr
# Also run under sanitizers.
load common

OLD=$ROOT/tests/stored/bench-v1

# changed FILTER: makes the folder "new" from the stored result.
changed() {
    mkdir -p new
    jq "$1" "$OLD/bench.json" >new/bench.json
}

@test "a run does not differ from itself" {
    run -0 --separate-stderr "$MB" diff "$OLD" "$OLD/bench.json"
    contains "$output" "No regression past 10%"
    is_empty "$stderr"
}

@test "runs of different problems are not compared, and one that names none is of hdu1026" {
    changed '.context.problem = "boj2178"'
    refuses 'the old one is of hdu1026, and the new one of boj2178' "$MB" diff "$OLD" new
    refuses 'the old one is of boj2178, and the new one of hdu1026' \
        "$MB" bench --solver dial --family random --sizes 8 --no-processes --baseline new --out never
    [ ! -e never ]
    changed '.context.problem = "hdu1026"'
    run -0 "$MB" diff "$OLD" new
}

@test "a slowdown fails only past the threshold, and a speed-up never" {
    changed '(.benchmarks[] | select(.solver == "dial") | .cpu_time) *= 1.25'
    run -1 "$MB" diff "$OLD" new
    contains "$output" "+25.0%"
    equal "${lines[-1]}" "Regression: dial"
    run -0 "$MB" diff "$OLD" new --threshold 30
    contains "$output" "within the threshold"
    run -0 "$MB" diff new "$OLD"
    contains "$output" "faster"
}

@test "a machine that is slower all round is no regression" {
    changed '.benchmarks[] |= (.cpu_time *= 1.5 | .calibration_time *= 1.5)'
    run -0 "$MB" diff "$OLD" new
    contains "$output" "+50.0%  no clear difference"
}

@test "a slowdown at one point is named" {
    changed '(.benchmarks[] | select(.name == "dial/rooms/32") | .cpu_time) *= 2'
    run -1 "$MB" diff "$OLD" new
    contains "$(grep SLOWER <<<"$output")" "rooms/32"
}

@test "newly passing the cap is a regression" {
    changed 'del(.benchmarks[] | select(.name == "dial/random/16")) | .points[0].untimed.dial = "capped"'
    run -1 "$MB" diff "$OLD" new
    contains "$output" "past the cap"
}

@test "a solver that has become wrong is a regression, even if it is the only one" {
    wrong='(.solvers[] | select(.name == "dial")) += {verdict: "wrong-answer", message: "m"} |
        del(.benchmarks[], .process_benchmarks[] | select(.solver == "dial"))'
    for more in . '.benchmarks = []'; do
        changed "$wrong | $more"
        run -1 "$MB" diff "$OLD" new
        equal "${lines[-1]}" "Regression: dial (wrong-answer)"
    done
    changed "$wrong"
    run -0 "$MB" diff new "$OLD"
}

@test "a run that did not finish is not passed" {
    changed '.context.complete = false'
    run -2 "$MB" diff "$OLD" new
    equal "${lines[-1]}" "Not judged: the new run did not finish."
}

@test "whole programs are compared by CPU time, and their waiting counts as noise" {
    changed '.context.timing = "whole-process"'
    mv new old
    changed '.context.timing = "whole-process" | .benchmarks[].real_time *= 1.8'
    run -0 "$MB" diff old new
    contains "$output" "the machine was noisy during the new run"
    changed '.context.timing = "whole-process" | .benchmarks[].cpu_time *= 1.8'
    run -1 "$MB" diff old new
}

@test "other machines and other inputs earn a warning" {
    changed '.context.cpu = "Other" | .points[0].input_hash = "0"'
    run -0 --separate-stderr "$MB" diff "$OLD" new
    contains "$stderr" 'is now "Other"'
    contains "$stderr" "other mazes were solved at 1 of 6"
}

@test "runs with nothing in common are refused" {
    changed '.benchmarks = []'
    refuses "no solver was timed at the same point" "$MB" diff "$OLD" new
    changed '.context.timing = "whole-process"'
    refuses "only one of them times whole processes" "$MB" diff "$OLD" new
    refuses "nowhere/bench.json" "$MB" diff "$OLD" nowhere
    refuses "two result folders" "$MB" diff "$OLD"
}

@test "bench --baseline compares with the result that it replaces" {
    changed '.benchmarks[] |= (.cpu_time /= 1000)'
    run -1 "$MB" bench --solver dial --family random --sizes 16,32 --budget 0.0001 --no-processes \
        --baseline new --out new
    equal "${lines[-1]}" "Regression: dial"
    json_holds '.baseline | .verdict == "regression" and .regressed == ["dial"]' new/bench.json
}

@test "--json holds the verdict, each change and the warnings" {
    changed '(.benchmarks[] | select(.solver == "dial") | .cpu_time) *= 1.25 | .context.cpu = "Other"'
    run -1 --separate-stderr "$MB" diff "$OLD" new --json
    json_holds '.schema == 1 and .verdict == "regression" and .regressed == ["dial"] and
        (.warnings[0] | contains("Other")) and (.changes[] | select(.solver == "dial") |
        .verdict == "slower" and (.change | round) == 25 and .interval[0] > 10)' <<<"$output"
    run -0 --separate-stderr "$MB" diff "$OLD" "$OLD" --json
    json_holds '.verdict == "ok" and .regressed == []' <<<"$output"
}
