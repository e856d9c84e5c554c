# What the campaign tests share. Each starts in a fresh folder that holds two faulty programs.
# shellcheck source=tests/cli/common.bash
. "$BATS_TEST_DIRNAME/../cli/common.bash"

# With small mazes a shard takes a moment, and both faults still show in many shards.
CASES=3000 SEED=7
FAULTY=(src/goal_monster_ignored.c src/route_when_none.c)

copy_programs() {
    mkdir src
    cp "$ROOT"/tests/programs/faulty/{contest.h,goal_monster_ignored.c,route_when_none.c} src
}

CAMPAIGN=(sh "$ROOT/scripts/campaign.sh" --binary "$MB" --cases "$CASES" --seed "$SEED")

# campaign OPTION...: on the two faulty programs, into out/.
campaign() {
    "${CAMPAIGN[@]}" --out out "$@" "${FAULTY[@]}" -- --max-size 8
}

# essence JSON: the case count, and each finding with the mazes of its shrunk input.
essence() {
    jq -r '"\(.seed) \(.cases)"' "$1"
    jq -r '.findings[] | "\(.input) \(.solver) \(.verdict) \(.message)"' "$1" |
        while read -r input rest; do
            echo "$rest $(tr '\n' ' ' <"$input")"
        done | sort
}

# For setup_file: what one plain run finds.
record_local_run() {
    cd "$BATS_FILE_TMPDIR" || return
    copy_programs
    "$MB" fuzz "${FAULTY[@]}" --max-size 8 --cases "$CASES" --seed "$SEED" --json >local.json ||
        [ $? -eq 1 ]
    json_holds ".cases == $CASES and (.findings | length) == 2" local.json
    essence local.json >local.txt
}

matches_local_run() {
    equal "$(essence out/report.json)" "$(cat "$BATS_FILE_TMPDIR/local.txt")"
}

# eventually COMMAND...
eventually() {
    local deadline=$((SECONDS + 90))
    until "$@"; do
        [ "$SECONDS" -lt "$deadline" ] || { echo "still false: $*" >&2 && return 1; }
        sleep 0.05
    done
}
