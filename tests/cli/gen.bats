#!/usr/bin/env bats
# Also run under sanitizers.
load common

hash_of_family() {
    for flags in '--size 100' '--size 37x64 --seed 7 --count 3' '--size 1x9' '--size 2 --count 9' \
        '--size 30x21 --seed 18446744073709551615 --transpose --reachable' \
        '--size 12 --walls 0.1 --monsters 0.5 --hp 4'; do
        # shellcheck disable=SC2086 # a list of words
        "$MB" gen --family "$1" $flags
    done | xxhsum -H3 | grep -oE '[0-9a-f]{16}'
}

# Users' seeds depend on these bytes. Add a line for a new family; never change one.
@test "every family gives the bytes that it gave in release 1.0.0" {
    for family in $("$MB" list families | cut -d ' ' -f 1); do
        echo "$family $(hash_of_family "$family")"
    done | diff "$ROOT/tests/stored/families.xxh3" -
}

@test "a larger count adds mazes and keeps the earlier ones" {
    "$MB" gen --family random --size 8 --seed 3 >one
    "$MB" gen --family random --size 8 --seed 3 --count 2 >two
    head -n 9 two | cmp - one
    [ "$(tail -n 9 two)" != "$(cat one)" ]
    "$MB" gen --family random --size 8 --seed 4 >other
    equal "$(wc -l <one) $(wc -l <two) $(wc -l <other)" '9 18 9'
    run -1 cmp one other
}

@test "sizes are rows by columns, and the flags set the cells" {
    equal "$("$MB" gen --family empty --size 2x3 --monsters 100% --hp 7)" $'2 3\n.77\n777'
    equal "$("$MB" gen --family empty --size 2x3 --walls 100%)" $'2 3\n.XX\nXX.'
}

@test "--reachable gives only mazes with a route, or says that it cannot" {
    "$MB" gen --family dense --size 20 --count 50 | "$MB" solve --cost-only >plain
    "$MB" gen --family dense --size 20 --count 50 --reachable | "$MB" solve --cost-only >chosen
    grep -qx -- -1 plain
    equal "$(grep -cx '[0-9]*' chosen)" 50
    refuses 'had a reachable goal' "$MB" gen --family empty --size 5 --walls 100% --reachable
}

@test "--max-cost is the costliest cell of every family and problem, and 10 changes nothing" {
    symbols() { "$MB" gen --size 30 "$@" | grep -v ' ' | fold -w 1 | LC_ALL=C sort -u | paste -sd ''; }
    equal "$(symbols --family weighted --max-cost 4)" .123
    equal "$(symbols --family random --max-cost 1)" .X
    equal "$(symbols --family comb --max-cost 3)" .12X
    equal "$(symbols --family random --max-cost 3 --problem aoc2021-15)" 123
    equal "$("$MB" gen --family uniform --size 9 --count 5 --max-cost 10)" "$("$MB" gen --family uniform --size 9 --count 5)"
    free=$("$MB" gen --family weighted --size 100 --max-cost 2 | tr -cd . | wc -c)
    ((free > 4800 && free < 5200))
    refuses 'more than --max-cost' "$MB" gen --family random --size 5 --max-cost 3 --hp 3
    refuses 'out of range' "$MB" gen --family random --size 5 --max-cost 0
}
