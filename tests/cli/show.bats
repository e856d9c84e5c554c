#!/usr/bin/env bats
# Also run under sanitizers.
load common

@test "it draws the canonical route, without colour in a pipe" {
    run -0 "$MB" show <<<$'2 3\n.2.\n.X.'
    equal "$output" 'Maze 1: 2x3, from (0,0) to (1,2), 5 s at best
       0 1 2
    0  .>2>.v
    1  . X .*'
}

@test "--route marks the first step that no best route takes" {
    printf '2 3\n...\n...\n' | "$MB" solve >out
    printf '2 3\n...\n...\n' | "$MB" solve >>out
    printf '2 3\n..X\n...\n2 3\n...\n...\n' >in
    run -1 "$MB" show in --route out
    contains "$output" '0  .>.>X!'
    run -0 "$MB" show in --route out --maze 2
    printf '2 3\n...\n...\n' | "$MB" solve --to 1,0 | sed 's/takes 1/takes 5/; $d' >out
    printf '2s:(1,0)->(0,0)\n3s:(0,0)->(0,1)\n4s:(0,1)->(0,2)\n5s:(0,2)->(1,2)\nFINISH\n' >>out
    run -1 "$MB" show --route out <<<$'2 3\n...\n...'
    contains "$output" '0  .!.>.v'
}

@test "a large maze becomes a map of arrival times" {
    "$MB" gen --family empty --size 400 >in
    run -0 "$MB" show in --width 41
    contains "$output" 'Arrival times, from 0 to 9 (798 s); # is the route'
    equal "${#lines[@]}" 22
}

@test "--png writes a picture of any shape" {
    for size in 1x1 7x12 1x5000 1500x1100; do
        "$MB" gen --family weighted --size $size | "$MB" show --png out.png
        equal "$(head -c 4 out.png | tail -c 3)" PNG
        rm out.png
    done
    refuses 'there is no maze 2' "$MB" show "$ROOT/examples/castle.in" --png out.png --maze 2
    refuses 'cannot write in the folder no:' "$MB" show "$ROOT/examples/castle.in" --png no/such.png
}
