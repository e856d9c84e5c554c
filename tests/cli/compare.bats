#!/usr/bin/env bats
# Also run under sanitizers.
load common

@test "the hashes are those of what solve prints" {
    needs xxhsum
    "$MB" gen --family random --size 40 --count 30 >in
    times=$("$MB" solve --cost-only in | xxhsum -H3 | grep -oE '[0-9a-f]{16}')
    transcripts=$("$MB" solve in | xxhsum -H3 | grep -oE '[0-9a-f]{16}')
    run -0 "$MB" compare in
    for solver in bfs heap dial packed tiles auto; do
        contains "$(grep "^$solver " <<<"$output")" "$times  $transcripts  ok"
    done
    contains "$(grep '^astar ' <<<"$output")" "$times  -"
}

@test "it names the first maze of a disagreement, and outlives a crash" {
    printf '2 2\n..\n..\n2 2\n..\n.3\n2 2\n.9\n..\n' >in
    run -1 "$MUTANTS" compare in --solver crash,miscount,dial
    contains "$output" 'crash on maze 3'
    contains "$output" 'The first disagreement is on maze 2. miscount gives a wrong answer'
    contains "$(grep '^dial ' <<<"$output")" ok
}

@test "no mazes are no agreement" {
    refuses 'holds no maze' "$MB" compare /dev/null
}

@test "it says which path ran, and MAZEBENCH_NO_SIMD turns the vectors off" {
    "$MB" gen --family weighted --size 64 >in
    MAZEBENCH_NO_SIMD=1 run -0 "$MB" compare in --solver tiles
    contains "$output" '(packed path)'
    grep -qw avx2 /proc/cpuinfo || skip 'no AVX2'
    run -0 "$MB" compare in --solver tiles
    contains "$output" '(avx2 path)'
    run -0 "$MB" compare in --solver auto
    contains "$output" '(tiles path)'
}
