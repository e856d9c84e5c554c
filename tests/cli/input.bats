#!/usr/bin/env bats
# Also run under sanitizers.
# Files as people save them, through the command. tests/unit/reader_test.c has the finer points.
load common

CLEAN='2 3\n.1X\n..2\n3 2\n..\nX9\n3.\n'

# reads_as_clean TEXT, where TEXT has printf's escapes.
reads_as_clean() {
    printf %b "$CLEAN" | "$MB" solve >expected
    [ "$(grep -c '^It takes' expected)" = 2 ]
    printf %b "$1" >saved.in
    "$MB" solve saved.in >actual 2>notes
    cmp expected actual
    [ ! -s notes ]
}

# is_refused TEXT MESSAGE
is_refused() {
    printf %b "$1" >bad.in
    refuses "bad.in:$2" "$MB" solve bad.in
}

@test "the clean file gives the transcript that the statement describes" {
    printf '2 2\n.1\nX.\n1 2\n.X\n1 1\n.\n1 1\n1\n' | "$MB" solve >actual
    diff - actual <<'END'
It takes 3 seconds to reach the target position, let me show you the way.
1s:(0,0)->(0,1)
2s:FIGHT AT (0,1)
3s:(0,1)->(1,1)
FINISH
God please help our poor hero.
FINISH
It takes 0 seconds to reach the target position, let me show you the way.
FINISH
It takes 1 seconds to reach the target position, let me show you the way.
1s:FIGHT AT (0,0)
FINISH
END
}

@test "every solver turns the judge's sample into its output" {
    needs_shared sample
    solvers=$("$MB" list solvers | awk '/\(canonical\)/ { print $1 }')
    not_empty "$solvers"
    for solver in $solvers; do
        "$MB" solve --solver "$solver" "$ROOT/../shared/sample/sample.in" |
            cmp - "$ROOT/../shared/sample/sample.out"
    done
}

@test "line ends: CRLF, CR, none at the end, Ctrl-Z, blank lines" {
    reads_as_clean "${CLEAN//\\n/\\r\\n}"
    reads_as_clean "${CLEAN//\\n/\\r}"
    reads_as_clean "${CLEAN%\\n}"
    reads_as_clean "$CLEAN\\x1a"
    reads_as_clean "\\n${CLEAN//\\n/\\n\\n}"
}

@test "encodings: UTF-8 and UTF-16 with a byte-order mark" {
    reads_as_clean "\\xef\\xbb\\xbf$CLEAN"
    for encoding in UTF-16LE UTF-16BE; do
        iconv -f UTF-8 -t "$encoding" saved.in | "$MB" solve | cmp - expected
    done
}

@test "pasted from a page: indentation, odd spaces, titles and comments" {
    reads_as_clean "  ${CLEAN//\\n/ \\t\\n\\xc2\\xa0\\xe3\\x80\\x80}"
    reads_as_clean 'Sample Input\n2 3\n.1X\n..2\n# maze 3\nCase 1:\n3 2\n..\nX9\n3.\n'
}

@test "saved from a spreadsheet or typed: separators, x for X, 2,3 and 3x2" {
    reads_as_clean '2,3,\n.,1,x\n.,.,2\n3,2,\n.,.,\nX,9,\n3,.,\n'
    reads_as_clean '2;3\n.;1;X\n.\t.\t2\n3x2\n. .\nX 9\n3 .\n'
}

@test "other judges' conventions: a count first, 0 0 last" {
    reads_as_clean "2\\n$CLEAN"
    reads_as_clean "${CLEAN}0 0\\n"
}

@test "an empty input is no error, and prints nothing where one cell prints an answer" {
    run "$MB" solve </dev/null
    equal "$status:$output" 0:
    run "$MB" solve --cost-only <<<$'1 1\n.'
    equal "$status:$output" 0:0
}

@test "wrong rows are refused with their line and column" {
    is_refused '2 3\n...\n..\n' '3:3: row is too short: 2 cells, expected 3'
    is_refused '2 3\n....\n...\n' '2:4: row is too long: 4 cells, expected 3'
    is_refused '2 3\n...\n' '3:1: missing row'
    is_refused '2 3\n...\n...\n...\n' '4:1: extra row'
    is_empty "$output"
}

@test "wrong cells are refused with their line and column" {
    is_refused '2 3\n...\n.0.\n' "3:2: '0' is not a cell"
    is_refused '2 3\n..#\n...\n' "2:3: '#' is not a cell"
    is_refused '1 2\n.\x1b\n' "2:2: '\\x1b' is not a cell"
}

@test "wrong sizes and text with no maze are refused" {
    is_refused '2 three\n...\n...\n' '1:1: bad size'
    is_refused '20001 20000\n' '1:1: size is too large'
    is_refused '\n  Dear judge,\n' '2:3: no maze in this text'
}

@test "answers to earlier mazes come out, and before the refusal" {
    run "$MB" solve --cost-only < <(printf '1 2\n.3\n1 2\n.?\n')
    equal "$status" 2
    equal "${lines[0]}" 4
    contains "${lines[1]}" "<stdin>:4:2: '?' is not a cell"
}

@test "a missing file and a folder are refused by name" {
    refuses 'absent.in: cannot open: No such file' "$MB" solve absent.in
    mkdir folder
    refuses 'folder: cannot read: Is a directory' "$MB" solve folder
}

@test "a map runs across its largest region, unless told otherwise" {
    printf 'type octile\nheight 3\nwidth 4\nmap\n.@GS\nTO..\n..W.\n' >small.map
    run "$MB" solve small.map
    equal "${lines[1]}" '1s:(0,2)->(0,3)'
    equal "${lines[3]}" '3s:(1,3)->(2,3)'
    equal "$("$MB" solve --cost-only --from 2,0 --to 2,1 small.map)" 1
    equal "$("$MB" solve --cost-only --from 0,0 small.map)" -1
    refuses '--to 3,0 is outside maze 1' "$MB" solve --to 3,0 small.map
}

@test "a maze is answered before the next is typed" {
    mkfifo typed answers
    "$MB" solve --cost-only <typed >answers 3>&- &
    exec 7>typed 8<answers
    printf '1 2\r\n.4\r\n' >&7
    read -r -t 20 answer <&8
    exec 7>&-
    wait $!
    equal "$answer" 5
}

@test "a damaged maze or an extra row is refused, though a clean maze follows" {
    is_refused "2 2<br>\\n..<br>\\n..<br>\\n$CLEAN" '1:1: bad size: "2 2<br>"'
    is_refused "\\xa1\\xa12 2\\n\\xa1\\xa1..\\n\\xa1\\xa1..\\n$CLEAN" '1:1: bad size'
    is_refused "2 3\\n...\\n...\\n#X#\\n$CLEAN" '4:1: extra row'
}

@test "an extra row that is typed after the answer is refused" {
    mkfifo typed answers
    "$MB" solve --cost-only <typed >answers 2>notes 3>&- &
    exec 7>typed 8<answers
    printf '1 3\n...\n' >&7
    read -r -t 20 <&8
    # One line only: solve ends on reading it, and a further write would meet a closed pipe.
    echo '###' >&7
    eventually has_ended $!
    exec 7>&-
    wait $! || ended=$?
    equal "$ended" 2
    contains "$(cat notes)" '<stdin>:3:1: extra row'
}

# endless START LINE: prints START, and then LINE for ever.
endless() {
    printf %b "$1"
    yes "$2"
} 2>/dev/null 3>&-

@test "endless titles are refused" {
    refuses 'too much text' "$MB" show < <(endless '' "title$(printf '%200s' '')")
}

@test "endless blank lines are refused, wherever they start" {
    needs_plain_build
    map='type octile\nheight 1\nwidth 1\nmap\n'
    for start in '' '1 1\n' '1 1\n.\n' "$map" "$map.\\n"; do
        refuses 'too much text' "$MB" show < <(endless "$start" "$(printf '%200s' '')")
    done
}

@test "show ends on a transcript that does not" {
    printf '1 2\n..\n1 2\n..\n' >two.in
    run -1 "$MB" show two.in --route /dev/zero
    contains "$output" 'Maze 2'
    for line in y '' '1s:(0,0)->(0,1)'; do
        run -1 "$MB" show two.in --route - < <(endless '' "$line")
        contains "$output" 'does not seem to end'
    done
}

@test "check ends on endless blanks and on an endless walk" {
    printf '1 3\n...\n' >one.in
    "$MB" solve one.in >right
    run -2 "$MB" check one.in - < <(endless "$(cat right)\\n" '')
    contains "$output" 'does not seem to end'
    run -2 "$MB" check one.in - < <(printf %s "$(cat right)" && tr '\0' ' ' </dev/zero 3>&-)
    contains "$output" 'does not seem to end'
    run -1 "$MB" check one.in - < <(head -n 1 right &&
        awk 'BEGIN { for (t = 1; ; t++) printf "%ds:(0,%d)->(0,%d)\n", t, 1 - t % 2, t % 2 }' 3>&-)
    contains "$output" 'goes round in circles'
}

@test "a saved output may end in any number of blank lines" {
    printf '1 2\n..\n' >one.in
    { "$MB" solve one.in; endless '' "$(printf '%200s' '')" | head -c 20000000; } >right
    run -0 "$MB" check one.in right
    contains "$output" 'ok 1 maze'
}
