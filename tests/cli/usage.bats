#!/usr/bin/env bats
# Also run under sanitizers.
# Help, and mistakes on the command line.
load common

@test "every command has help with an example of itself" {
    for file in "$ROOT"/cli/commands/*.c; do
        name=$(basename "$file" .c)
        contains "$("$MB" --help)" $'\n'"  $name "
        run --separate-stderr -0 "$MB" "$name" --help
        contains "${lines[0]}" "Usage: mazebench $name"
        contains "${output#*Example:}" "mazebench $name"
        equal "$("$MB" help "$name")" "$output"
    done
}

@test "--version prints the Makefile's version" {
    equal "$("$MB" --version)" "mazebench $(sed -n 's/^VERSION := //p' "$ROOT/Makefile")"
}

@test "no command prints the overview and exits 2" {
    refuses 'Usage: mazebench COMMAND' "$MB"
}

@test "mistyped names get the nearest right one" {
    refuses "did you mean 'solve'?" "$MB" slove
    refuses "did you mean '--version'?" "$MB" --verison
    refuses "did you mean '--cost-only'?" "$MB" solve --costonly
    refuses "did you mean '--solver'?" "$MB" solve -solver bfs
    refuses "did you mean 'dial'?" "$MB" solve --solver dail
    refuses "did you mean 'labyrinth'?" "$MB" gen --family Labirinth --size 5
    refuses "did you mean 'families'?" "$MB" list family
    refuses "unknown solver 'zzzzzzzz' (see" "$MB" solve --solver zzzzzzzz
}

@test "a flag is never taken by its prefix" {
    refuses "unknown flag '--cost'" "$MB" solve --cost
}

@test "missing and surplus values are refused" {
    refuses '--solver needs a value' "$MB" solve --solver
    refuses '--cost-only takes no value' "$MB" solve --cost-only=yes
    refuses "unexpected argument 'b.in'" "$MB" solve a.in b.in
    refuses 'gen needs --family and --size' "$MB" gen --size 5
}

@test "a flag or a program that is given twice earns a warning" {
    run -0 "$MB" solve --cost-only --from 0,0 --from 0,1 <<<$'1 3\n...'
    equal "$output" $'warning: --from is given twice: \'0,1\' replaces \'0,0\'\n1'
    run -0 "$MB" compare --solver dial --solver heap --to 0,1 --to 0,1 <<<$'1 3\n...'
    [[ $output != *twice* ]]
    cp "$ROOT/tests/programs/correct/contest_dial.c" a.c
    run -0 "$MB" fuzz a.c --flags -O0 a.c --flags -O1 --cases 1 --no-sanitize --cpu-limit 60
    contains "$output" "a.c is given twice"
    contains "$output" "'-O1' replaces '-O0'"
}

@test "numbers in flags are checked for range and trailing junk" {
    for bad in size={0,5x,x5,5x0,5y,-5,1e3,20001,4294967297x1,} seed={-1,7z,0x10,18446744073709551616} \
        count={1.5,' 2'} walls={-0.1,1.5,101%,nan,0.2x} hp={0,65535}; do
        refuses "--${bad%%=*} '${bad#*=}': " "$MB" gen --family random --size 5 "--$bad"
    done
    for bad in 1 '1,' -1,0 1,2,3 4294967296,0; do
        refuses "--from '$bad': expected a row and a column" "$MB" solve --from "$bad"
    done
}

@test "a share may be a fraction or a percentage" {
    "$MB" gen --family empty --size 9 --walls 0.25 >expected
    grep -q X expected
    "$MB" gen --family empty --size 9 --walls 25% | cmp - expected
    "$MB" gen --family empty --size 9 --walls 25 | cmp - expected
}
