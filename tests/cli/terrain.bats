#!/usr/bin/env bats
# Eight neighbours, wide costs, several starts, fields and PNG input.
# Also run under sanitizers.
# shellcheck disable=SC2030,SC2031 # `catches` reads the output of its own `run`
load common

QUICK=(--rounds 1 --budget 0.0001)
IMAGES=$ROOT/tests/images

setup() {
    enter_fresh_folder
    printf '2 3\n.X.\n..3\n' >bend.in
    printf 'type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n' >bend.map
    printf 'version 1\n0 bend.map 3 2 0 0 2 1 3\n0 bend.map 3 2 0 0 2 0 4\n' >bend.scen
}

@test "a diagonal costs its ratio times the cell entered, and cuts no corner unless told" {
    equal "$("$MB" solve --moves 8 bend.in)" 6.000000
    equal "$("$MB" solve --moves 8 --cut-corners bend.in)" 5.414216
    equal "$("$MB" solve --moves 8 --cut-corners --diagonal 1.25 bend.in)" 5.250000
    "$MB" solve --moves 8 --cut-corners --diagonal 1.5 --json bend.in |
        json_holds '.time == 5.5 and .route == [[0, 0], [1, 1], [1, 2]]'
    equal "$(printf '1 2\n2.\n' | "$MB" solve --moves 8)" 3.000000
    contains "$("$MB" show --moves 8 --cut-corners bend.in)" '.\X'
}

@test "a field has every cell's time, from the nearest start" {
    equal "$("$MB" solve --field bend.in)" $'0 -1 7\n1 2 6'
    equal "$("$MB" solve --field --from 0,0+0,2 bend.in)" $'0 -1 0\n1 2 4'
    "$MB" solve --field --json bend.in | json_holds '.field == [[0, null, 7], [1, 2, 6]]'
    "$MB" solve --json --from 0,0+0,2 bend.in | json_holds '.time == 4 and .route[0] == [0, 2]'
    contains "$("$MB" show --field bend.in)" '0  0 X 7'
    "$MB" show --field --png field.png bend.in
    "$MB" show --field --png field.png bend.in
}

@test "flags that do not fit are refused" {
    refuses "--moves '6': expected 4 or 8" "$MB" solve --moves 6 bend.in
    refuses 'add --moves 8' "$MB" solve --cut-corners bend.in
    refuses '--diagonal' "$MB" solve --moves 8 --diagonal 0.5 bend.in
    refuses 'give fewer digits' "$MB" solve --moves 8 --diagonal 1.00001 bend.in
    refuses '--field has none' "$MB" solve --field --to 1,1 bend.in
    refuses 'boj1261 is not one' "$MB" solve --moves 8 --problem boj1261 bend.in
    refuses 'add --png FILE' "$MB" gen --family random --size 5 --max-cost 11
    refuses '--moves 8 is for solvers' "$MB" fuzz --cmd cat --moves 8
    refuses '--max-cost above 10 is for solvers' "$MB" bench --cmd cat --max-cost 99
    refuses 'is terrain, so only solvers' "$MB" shrink "$IMAGES/gamma.png" --cmd cat
}

@test "a solver that has not opted in is left out with a note, or refused if it is alone" {
    run -0 "$MB" compare --moves 8 bend.in
    contains "$output" 'Left out, for not taking diagonal moves (SOLVER_DIAGONALS): bfs, dial, packed.'
    contains "$output" 'All agree with the oracle on 1 maze.'
    refuses "'dial' does not take fields" "$MB" solve --solver dial --field bend.in
    refuses "'packed' does not take costs above 10" "$MB" fuzz --solver packed --max-cost 99
    refuses "'dial' does not take diagonal moves" "$MB" versus heap dial --moves 8
}

@test "a PNG's stored values are its costs, and its start is free" {
    equal "$("$MB" solve "$IMAGES/gamma.png")" 220
    equal "$("$MB" solve --field <"$IMAGES/interlaced.png")" $'0 256\n-1 65791'
    "$MB" gen --family random --size 30 --reachable >text.in
    "$MB" gen --family random --size 30 --reachable --png same.png
    equal "$("$MB" solve --solver packed same.png)" "$("$MB" solve --cost-only text.in)"
}

@test "a grey picture is read however it is stored" {
    for name in pil_L pil_P pil_RGB interlaced-rgb; do
        equal "$("$MB" solve "$IMAGES/$name.png")" 1666
    done
    equal "$("$MB" solve "$IMAGES/mpl_gray.png")" 1661
    equal "$("$MB" solve "$IMAGES/pil_bool_mask.png")" 22
    equal "$("$MB" solve "$IMAGES/one-bit.png") $("$MB" solve "$IMAGES/alpha.png")" '7 0'
    equal "$("$MB" solve "$IMAGES/no-data.png")" -1
    equal "$("$MB" solve "$IMAGES/spare-byte.png")" 96
}

@test "a wall in a picture's corner moves neither end" {
    refuses 'choose the goal with --to' "$MB" solve "$IMAGES/goalwall.png"
    equal "$("$MB" solve "$IMAGES/two-regions.png" --to 2,0)" 2
    "$MB" solve "$IMAGES/goalwall.png" --field | grep '^0 '
}

@test "a colour PNG, a damaged one and one past the limit are refused" {
    refuses 'colour.png: the PNG is in colour' "$MB" solve "$IMAGES/colour.png"
    refuses 'convert FILE costs.png' "$MB" solve "$IMAGES/robot.pgm"
    printf '310,47,820\n95,1600,12\n' >matrix.csv
    refuses 'a table of costs' "$MB" solve matrix.csv
    refuses 'the limit is 400,000,000 cells' "$MB" solve "$IMAGES/huge.png"
    refuses 'the PNG is damaged' "$MB" solve "$IMAGES/short.png"
    "$MB" gen --family weighted --size 40 --max-cost 999 --png whole.png
    head -c 500 whole.png >cut.png
    refuses 'cut.png: the PNG is damaged: it ends early' "$MB" solve cut.png
    { head -c 200 whole.png && printf 'junk' && tail -c +205 whole.png; } >changed.png
    refuses 'the PNG is damaged' "$MB" solve changed.png
}

@test "gen --png replaces only its own files, and its mazes are pinned" {
    "$MB" gen --family terrain --size 20 --max-cost 65535 --png hills.png
    "$MB" gen --family terrain --size 20 --max-cost 255 --png hills.png
    cp "$IMAGES/gamma.png" theirs.png
    refuses theirs.png "$MB" gen --family terrain --size 20 --png theirs.png
    cmp theirs.png "$IMAGES/gamma.png"
    for family in $("$MB" list families | cut -d ' ' -f 1); do
        "$MB" gen --family "$family" --size 70x90 --max-cost 5000 --png - | "$MB" solve --field
    done >fields
    equal "$(xxhsum <fields | cut -c 1-16)" 38cae9d67f77b6b5
}

@test "one fractional length gives a scenario eight neighbours, to the precision printed" {
    printf 'type octile\nheight 2\nwidth 3\nmap\n...\n...\n' >open.map
    printf '0 open.map 3 2 0 0 %s\n' '2 0 2' '2 1 2.41' | sed '1i version 1' >open.scen
    equal "$("$MB" solve open.scen | xargs)" '2.000000 2.414216'
    contains "$("$MB" compare open.scen)" 'The answers match the 2 published lengths.'
    run -0 "$MB" solve --cost-only --moves 4 open.scen
    equal "$(grep -c 'lengths are for eight neighbours' <<<"$output") ${lines[-1]}" '1 3'
    "$MB" bench --solver auto --input open.scen "${QUICK[@]}" --out out
    json_holds '.context.rules.moves == 8' out/bench.json
    refuses 'choose for all with --moves' "$MB" bench --input open.scen --input bend.in
    sed -i 's/2.41$/2.42/' open.scen
    run -1 "$MB" compare open.scen
}

@test "a scenario of whole lengths keeps four neighbours, and is held against them either way" {
    contains "$("$MB" compare --moves 8 bend.scen)" 'The answers match the 2 published lengths.'
    contains "$("$MB" compare bend.scen)" 'The answers match the 2 published lengths.'
    equal "$("$MB" solve --cost-only bend.scen 2>&1 | xargs)" '3 4'
    sed -i 's/ 4$/ 4.001/' bend.scen
    run -1 "$MB" compare --moves 8 bend.scen
    contains "$output" 'from (0,0) to (0,2): the scenario says 4.001, and the oracle 4.000000'
    run -1 "$MB" bench --solver auto --moves 8 --input bend.scen "${QUICK[@]}"
    contains "$output" 'The answers differ from 1 of the 2 published lengths'
}

@test "results record their rules, and runs with other rules are not compared" {
    "$MB" bench --solver auto,heap --family terrain --sizes 20 --max-cost 999 --moves 8 --field \
        "${QUICK[@]}" --out field
    json_holds '.context.rules == {moves: 8, straight: 408, diagonal: 577, cut_corners: false,
        field: true} and .points[0].max_cost == 999 and (.benchmarks | length) == 2' field/bench.json
    "$MB" bench --solver auto,heap --family terrain --sizes 20 --max-cost 999 "${QUICK[@]}" --out route
    refuses 'the old one has eight neighbours' "$MB" diff field route
    run --separate-stderr "$MB" versus heap auto --moves 8 --field --family weighted --sizes 64 \
        --time 0.2 --json
    json_holds '.verdict != "wrong" and .points[0].new.expanded > 0 and .rules.field' <<<"$output"
}

@test "a report on terrain gives its rules, and does not speak of monsters that cost up to 10" {
    needs_plain_build
    local run=(bench --solver heap --family terrain --sizes 20 "${QUICK[@]}" --report)
    "$MB" "${run[@]}" --moves 8 --out diagonals
    "$MB" "${run[@]}" --max-cost 999 --out wide
    contains "$(<diagonals/report.html)" 'The rules of this run are: eight neighbours'
    contains "$(<wide/report.html)" 'Each is a wall, or has a'
    run -1 grep -q '1 to 10 seconds' diagonals/report.html wide/report.html
}

@test "a solver file that takes terrain passes, under sanitizers too" {
    needs_plain_build
    run -0 "$MB" fuzz --solver "$ROOT/tests/solver_files/terrain.c" --max-size 8 --cases 3000 --seed 1
    contains "$output" 'of terrain'
}

# catches FAULT MESSAGE [FLAG...]: the finding replays, and the solver without the fault passes it.
catches() {
    local solver=(--solver "$ROOT/tests/solver_files/terrain.c" --no-sanitize)
    run -1 "$MB" fuzz "${solver[@]}" --flags "-D$1" --cases 3000 --seed 1 --out "$1" "${@:3}"
    contains "$output" "$2"
    local found=("$1"/*)
    run -1 "$MB" fuzz "${solver[@]}" --flags "-D$1" --replay "${found[0]}"
    run -0 "$MB" fuzz "${solver[@]}" --replay "${found[0]}"
    refuses 'does not take' "$MB" fuzz --solver packed --replay "${found[0]}"
}

@test "a fault under each rule is found, shrunk and replayed" {
    needs_plain_build
    catches CUTS_CORNERS 'The input is one 2x2 maze' --max-size 8
    catches FIRST_START_ONLY ') or (' --max-size 8
    catches LEAVES_WALLS 'expected SOLVER_NEVER' --max-size 8
}

@test "a time past 32 bits is found, and its input is a PNG" {
    needs_plain_build
    catches SHORT_TIMES input.png --moves 8 --max-cost 65535 --family serpentine --max-size 50 \
        --shrink-time 0.5
}
