#!/bin/sh
# Plants faults in a copy of the fast solvers, one at a time, and checks that fuzz catches each.
# Usage: planted.sh
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'exit 130' INT TERM
git ls-files -z | xargs -0 cp --parents -t "$work"
cd "$work"

missed=0
# A line has a file in solvers/fast/, some text in it, and what replaces that text.
while IFS='|' read -r file right wrong; do
    cp "solvers/fast/$file" intact
    awk -v right="$right" -v wrong="$wrong" '
        !done && (at = index($0, right)) { $0 = substr($0, 1, at - 1) wrong substr($0, at + length(right)); done = 1 }
        { print } END { exit !done }' intact >"solvers/fast/$file" ||
        { echo "$file no longer has: $right" && exit 2; }
    make -s -j"$(getconf _NPROCESSORS_ONLN)" CFLAGS='-O1 -w' build/mazebench >/dev/null
    status=0
    build/mazebench fuzz --solver auto,jps,hierarchy --seed 1 --shrink-time 0 --out found >result 2>&1 || status=$?
    [ $status -eq 1 ] || missed=$((missed + 1))
    printf '%-6s %s: %s\n' "$([ $status -eq 1 ] && echo caught || echo MISSED)" "$file" "$right"
    cp intact "solvers/fast/$file"
    rm -rf found
done <<'FAULTS'
wide/relax.h|wall[i + 2])|wall[i + 1])
wide/relax.h|} while (lanes_any(changed))|} while (false)
wide/tile.h|tile->has_final_cells = true|tile->has_final_cells = false
wide/tile.h|(time & LOW_BITS)|(time & 255)
wide/answer.h|return move < SOLVER_UP_LEFT|return true
wide/search.h|any_up_to(&tile->time, search->late)|false
wide/search.h|rows.most, cols.most|rows.least, cols.least
wide/search.h|clamped(-lead)|clamped(lead)
wide/search.h|<= search->highest_cost|<= UINT16_MAX
jump_points.part.c|next > search->least_paused)|search->queue.count == 0)
jump_points.part.c|(turn ? side : move)|(turn ? move : side)
jump_points.part.c|== search->goal_time|== &search->horizon
jump_points.part.c|search->parent = ray.parent|(void)0
bit_blocks.h|>> past_end|>> 0
bit_blocks.h|return !vec_any(vec_subtract(all_costs, vec_all(1)))|return true
octile.h|at + across) == SOLVER_WALL|at + across) == 99
corners.h|steps < *reach|steps + 1 < *reach
contraction.part.c|time[from] = time[avoided] = 0|time[from] = 0
contraction.part.c|in->piece ^ PIECE_BACKWARDS|in->piece
upward.part.c|arc[i].time < own|arc[i].time < own + 200
dead_ends.part.c|cell[problem->goal] = cost[problem->goal]|(void)0
dead_ends.part.c|if (problem->goal - row * cols < cols)|if (false)
corridors.part.c|(last_move ^ 2) % 4|last_move % 4
tiles/search.h|tile == search->goal_tile ? 0 : search->extra|search->extra + 1
corridors.part.c|most = to_goal < most ? to_goal : most|(void)to_goal
FAULTS
[ $missed -eq 0 ]
