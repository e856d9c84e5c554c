#!/usr/bin/env bats
# Also run under sanitizers.
# shellcheck disable=SC2154 # bats sets $stderr
load common

OPENING='seconds to reach the target position, let me show you the way.'

setup() {
    enter_fresh_folder
    printf '2 3\n.2.\n.X.\n' >in
    "$MB" solve in >right
}

# judged STATUS MESSAGE: for the output on standard input.
judged() {
    cat >out
    run --separate-stderr "$MB" check in out
    contains "$stderr" "$2"
    equal "$status" "$1"
}

@test "any optimal route passes, with CRLF, trailing blanks and no final newline" {
    printf '2 2\n..\n..\n' >in
    printf 'It takes 2 %s\n1s:(0,0)->(0,1)\n2s:(0,1)->(1,1)\nFINISH' "$OPENING" | judged 0 'ok 1 maze'
    printf 'It takes 2 %s \r\n1s:(0,0)->(1,0)\t\r\n2s:(1,0)->(1,1)%500s\r\nFINISH\r\n\n \n' "$OPENING" '' |
        judged 0 'ok 1 maze'
}

@test "a wrong answer names the line, what was found and what was expected" {
    sed '4d; s/^4s/3s/; s/^5s/4s/' right |
        judged 1 'wrong answer line 4: (0,1) holds a monster with 2 HP, fought for 1 s'
    sed 's/4s:.*/4s:FIGHT AT (0,1)/' right | judged 1 'line 5: (0,1) holds a monster with 2 HP, fought for 3 s'
    sed 's/4s:.*/4s:(0,1)->(1,1)/' right | judged 1 'line 5: the move (0,1)->(1,1) walks into a wall'
    sed 's/4s:.*/4s:(0,1)->(-1,1)/' right | judged 1 'line 5: the move (0,1)->(-1,1) leaves the maze'
    sed 's/4s:.*/4s:(0,1)->(1,2)/' right | judged 1 'line 5: the move (0,1)->(1,2) is not one step'
    sed 's/5s:.*/5s:(1,0)->(1,2)/' right | judged 1 'line 6: it moves from (1,0), but the hero is at (0,2)'
    sed 's/5s:.*/5s:FIGHT AT (0,2)/' right | judged 1 'line 6: it fights at (0,2), which holds no monster'
    sed 's/^4s/7s/' right | judged 1 'line 5: the clock reads 7s, expected 4s'
    sed '/^5s/d' right | judged 1 'line 6: the route ends at (0,2), expected the goal (1,2)'
    sed 's/takes 5/takes 6/' right | judged 1 'line 1: it says 6 s, but its route takes 5 s'
    printf 'God please help our poor hero.\nFINISH\n' | judged 1 'cannot be reached, but a route takes 5 s'
}

@test "a legal route that is too long, or one where there is none, is wrong" {
    printf '2 2\n.1\n..\n' >in
    printf 'It takes 3 %s\n1s:(0,0)->(0,1)\n2s:FIGHT AT (0,1)\n3s:(0,1)->(1,1)\nFINISH\n' "$OPENING" |
        judged 1 'line 1: its route takes 3 s, but the best takes 2 s'
    printf '2 2\n.X\nX.\n' >in
    judged 1 'it gives a route, but the goal cannot be reached' <right
}

@test "format faults exit 2" {
    judged 2 'wrong output format line 1: found the end of the output' </dev/null
    { echo; cat right; } | judged 2 'line 1: found a blank line'
    { cat right; echo FINISH; } | judged 2 'line 8: found "FINISH", expected the end of the output'
    sed 's/^1s/01s/' right | judged 2 'line 2: found "01s:'
    sed 's/(0,1)/(0,4294967297)/' right | judged 2 'line 2: found'
    printf '\033[2J\0\377\n' | judged 2 'found "\x1b[2J\x00\xff"'
    refuses 'wrong output format cannot open missing' "$MB" check in missing
    refuses 'wrong output format line 1' "$MB" check in /dev/zero
}

@test "a bad input or answer file is the judge's own failure" {
    echo nonsense >bad
    run -3 "$MB" check in right bad
    contains "$output" 'FAIL the answer file bad is wrong: line 1'
    printf '2 2\n..\n.\n' >short
    run -3 "$MB" check short bad
    contains "$output" 'FAIL short:3:2: row is too short'
    run -3 "$MB" check in
    run -0 "$MB" check in right right
}

@test "a bad call is the judge's own failure, never the contestant's" {
    for call in '--nonsense in right' 'in right right report fifth' '--kattis=yes in right .' \
        'in right --testset' 'in right right report -appes more' 'in right -appes' '--kattis --nonsense in right .' '--kattis in'; do
        # shellcheck disable=SC2086 # a list of words
        run -3 "$MB" check $call </dev/null
        equal "${output:0:5}" 'FAIL '
    done
}

@test "a report file takes the message without its prefix" {
    run -2 "$MB" check in /dev/null right report
    is_empty "$output"
    contains "$(head -c 13 report)" 'line 1: found'
}

@test "--kattis exits 42 or 43 and writes judgemessage.txt" {
    mkdir feedback
    run -42 "$MB" check --kattis in right feedback/ < <(cat right)
    run -43 "$MB" check --kattis in right feedback/ </dev/null
    contains "$(cat feedback/judgemessage.txt)" 'line 1: found the end of the output'
}

@test "a byte-order mark is skipped at the start of the output and the answer, and only there" {
    { printf '\xef\xbb\xbf'; cat right; } >marked
    run -0 "$MB" check in marked marked
    run -42 "$MB" check --kattis in right . < <(printf '\xef'; sleep 0.1; tail -c +2 marked)
    { printf '\xef\xbb\xbf'; cat marked; } | judged 2 'line 1: found'
    printf '\xef\xbb' | judged 2 'line 1: found "\xef\xbb"'
}

@test "the further arguments of testlib and of Kattis change no verdict" {
    run -0 "$MB" check --testset tests in right right --group ''
    run -2 "$MB" check in /dev/null right report --group 1 --testset pretests
    run -0 "$MB" check in right right report -appes
    contains "$(cat report)" '<result outcome = "accepted">1 maze</result>'
    run -42 "$MB" check --kattis in right . case_sensitive float_tolerance 1e-6 < <(cat right)
    run -43 "$MB" check --kattis in right . space_change_sensitive </dev/null
}
