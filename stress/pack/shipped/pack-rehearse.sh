#!/bin/sh
# Runs in a copy of a pack. Builds its validators, its checker and its solution, and runs them as a
# judge would. The last line on standard error says what failed. This file is not part of a pack.
unset PYTHONPATH CPATH C_INCLUDE_PATH CPLUS_INCLUDE_PATH NODE_PATH CLASSPATH
top=$PWD
own_files='It may need only files in and below its own folder, with no space in their names'

fail() {
    awk 'NR <= 12' "$top/said" >&2
    printf '%s\n' "$1" >&2
    exit 1
}

# build FOLDER WHAT
build() {
    if [ -f "$1/build" ]; then
        "$1/build"
    else
        cc "$1"/*.c -o "$1/run" -lm
    fi >said 2>&1 || fail "$2 does not build there. $own_files"
}

# runs PROGRAM INPUT ARGUMENT...: in an empty folder, with the output in `out`.
runs() {
    program=$top/$1 given=$top/$2
    shift 2
    rm -rf empty && mkdir empty && (cd empty && "$program" "$@" <"$given" >"$top/out" 2>"$top/said")
}

# checks TEST OUTPUT
checks() {
    runs "$checker/run" "$2" "$top/$1.in" "$top/$1.ans" "$top/empty/"
    status=$?
    [ ! -f empty/judgemessage.txt ] || cat empty/judgemessage.txt >>said
    return $status
}

checker=output_validator solution=submissions/accepted/reference
[ -d $checker ] || checker=output_validators/judge
[ -d $solution ] || solution=submissions/accepted
build $checker 'the checker'
build $solution 'the solution'
for validator in input_validators/*; do
    build "$validator" 'the validator'
done

for input in data/*/*.in; do
    input_validators/validate/run <"$input" 2>said
    [ $? -eq 42 ] || fail "the validator that was made from the description refuses $input"
done

# The samples, and the first input of each of the first tests, which are small.
earlier=
for input in data/sample/*.in data/secret/0[1-4]-*[a-z].in data/secret/0[1-4]-*-01.in data/secret/0[1-4]-*-001.in; do
    test=${input%.in}
    if [ ! -f "$input" ] || [ "$(wc -c <"$input")" -gt 50000 ]; then
        continue
    fi
    for validator in input_validators/*; do
        runs "$validator/run" "$input"
        [ $? -eq 42 ] || fail "the validator refuses $input there. $own_files"
    done
    runs $solution/run "$input" || fail "the solution fails on $input there. $own_files, and must use standard input and output"
    mv out printed
    checks "$test" printed
    case $? in
    42) ;;
    43) fail "the checker rejects the solution's output for $input there. The solution must use standard input and output" ;;
    *) fail "the checker fails on $input there. $own_files" ;;
    esac
    checks "$test" "${earlier:-$test}.ans"
    case $? in
    42 | 43) ;;
    *) fail "the checker fails on $input when the output is wrong: it was given $earlier.ans. It must reject a wrong output, and not crash" ;;
    esac
    earlier=$test
done
