#!/usr/bin/env bats
# shellcheck disable=SC2154 # bats sets $stderr
# Inputs that are chosen by their answers, and that reach all that a description allows.
# Run by make test-slow.
load common

BIN=$BATS_FILE_TMPDIR

# Prints the cells of the longest route that rises by ones. FAULT 1 counts in nine bits, 2 has room
# for 500 mazes, and 3 prints the same for every maze.
setup_file() {
    cd "$BIN" || return
    cat >rise.c <<'END'
#include <stdio.h>
static int rows, cols, value[40][40], longest[40][40];
static int from(int r, int c) {
    for (int move = 0, best = 1; move < 4 && !longest[r][c]; move++) {
        int y = r + (move == 0) - (move == 1), x = c + (move == 2) - (move == 3);
        if (y >= 0 && x >= 0 && y < rows && x < cols && value[y][x] == value[r][c] + 1 && from(y, x) >= best)
            best = from(y, x) + 1;
        longest[r][c] = move == 3 ? best : 0;
    }
    return longest[r][c];
}
int main(void) {
    int mazes;
    scanf("%d", &mazes);
    for (int i = 0; i < mazes && scanf("%d %d", &rows, &cols) == 2; i++) {
        int best = 0;
        for (int cell = 0; cell < rows * cols; cell++)
            longest[cell / cols][cell % cols] = !scanf("%d", &value[cell / cols][cell % cols]);
        for (int cell = 0; cell < rows * cols; cell++)
            best = from(cell / cols, cell % cols) > best ? from(cell / cols, cell % cols) : best;
        printf("Case #%d: %d\n", i + 1, FAULT == 1 ? best % 512 : (FAULT == 2 && i >= 500) || FAULT == 3 ? 0 : best);
    }
}
END
    for fault in 0 1 2 3; do cc -w -O1 -DFAULT=$fault rise.c -o rise$fault; done
    echo '{"schema": 1, "mazes": "counted", "most_mazes": 600, "most_cells": 3000, "header": ["rows cols"],
        "rows": [1, 30], "cols": [2, 40], "values": [0, 100000]}' >rise.json
}

rise() {
    "$MB" "$1" --problem "$BIN/rise.json" --reference "$BIN/rise0" "${@:2}"
}

@test "a pack has long ramps and the most mazes, and says how its answers are spread" {
    run -1 --separate-stderr rise pack --out pack --json "$BIN"/rise[012]
    json_holds '[.programs[].kills | map(.test | sub(".*/[0-9]+-"; ""))] |
        .[0] == [] and (.[1] | index("large-open")) and .[2] == ["most-mazes"]' <<<"$output"
    contains "$stderr" "the largest number is 1,200"
    equal "$(head -n 1 pack/data/secret/*-most-mazes.in)" 600
}

@test "fuzz gives the same inputs with any number of jobs, and in shards" {
    set -- --seed 5 --cases 3000 --json "$BIN/rise0"
    whole=$(rise fuzz --jobs 1 "$@" | jq -c '[.cases, .coverage]')
    equal "$(rise fuzz --jobs 3 "$@" | jq -c '[.cases, .coverage]')" "$whole"
    for shard in 1 2; do rise fuzz --shard $shard/2 --out shard$shard "$@"; done
    equal "$("$MB" merge --json shard1 shard2 | jq -c '[.cases, .coverage]')" "$whole"
    json_holds '.[1].answers.largest > 512' <<<"$whole"
}

@test "a run in which every answer is the same has tested nothing" {
    set -- --problem "$BIN/rise.json" --reference "$BIN/rise3" "$BIN/rise3"
    refuses "answers are the same" "$MB" fuzz --time 0.1 "$@"
    refuses "answers are the same" "${GRADE[@]}" "$@"
}

@test "a time limit holds for a whole input, and shrinking says when it ran out of time" {
    # shellcheck disable=SC2016 # for the script
    script dawdles 'input=$(cat); [ "${input%%[!0-9]*}" -lt 500 ] || while :; do :; done
        echo "$input" | '"$BIN/rise0"
    run -1 rise fuzz --seed 1 --cases 20000 --cpu-limit 0.3 --shrink-time 0.5 ./dawdles
    contains "$output" "timeout: ./dawdles"
    contains "$output" "Shrinking ran out of time"
}

@test "the start is the goal only where the description allows it" {
    echo '{"schema": 1, "mazes": "one", "header": ["cols", "start_row start_col goal_row goal_col"],
        "rows": [2, 2], "cols": [1, 4], "cells": {".": 1, "#": "wall"}, "answer": "{cost}", "unreachable": "-1"}' >apart.json
    jq '.ends_may_coincide = true' apart.json >same.json
    for name in apart same; do "$MB" pack --problem $name.json --out $name; done
    run -1 grep -qx 0 apart/data/*/*.ans
    grep -qx 0 same/data/*/*.ans
    equal "$(printf '3\n0 0 1 2\n...\n#..\n' | "$MB" solve --problem same.json)" 3
}

@test "a grid with no size line may have any shape" {
    echo '{"schema": 1, "mazes": "one", "header": [], "rows": [1, 3], "cols": [1, 7],
        "cells": {"1": 1, "5": 5}, "answer": "{cost}"}' >bare.json
    equal "$(printf '1511\r\n\r\n1115' | "$MB" solve --problem bare.json)" 8
    refuses "row is too short" "$MB" solve --problem bare.json <<<$'1511\n111'
    "$MB" pack --problem bare.json --out pack
    equal "$(wc -L pack/data/*/*.in | awk 'END { print $1 }')" 7
}
