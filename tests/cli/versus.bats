#!/usr/bin/env bats
# The differences here are many times over, so no verdict depends on noise. `make check-versus` measures
# the small ones.
# shellcheck disable=SC2154,SC2016 # bats sets $stderr; quoted variables are for another shell
load common

TINY=(--family "random,rooms" --sizes 24 --mazes 4 --time 0.001)

setup() {
    enter_fresh_folder
    cp "$ROOT/solvers/dial.c" .
    # With TIMES, it does all its work that often.
    sed 's/^static void solve(/static void once(/; /^const struct solver /,$d' dial.c >again.c
    cat >>again.c <<'END'
static void solve(const struct solver_problem *p, struct solver_scratch *s, struct solver_result *r)
{
    for (int i = 0; i < TIMES; i++)
        s->release(s), once(p, s, r);
    r->time += WRONG;
    r->queued *= TIMES;
}
const struct solver solver_dial = {.name = "dial", .solve = solve};
END
}

@test "one file with two sets of flags is slower one way and faster the other" {
    set -- "$MB" versus again.c --flags -DWRONG=0 "${TINY[@]}" --time 60
    run -1 --separate-stderr "$@" --old-flags -DTIMES=1 --new-flags -DTIMES=30
    [[ ${lines[0]} == 'slower: again.c (-DTIMES=30) takes '*'% more time than again.c (-DTIMES=1)'*' (99% interval +'* ]]
    equal "$(awk '/% to / && NR > 1 { print $1 }' <<<"$output" | xargs)" 'random rooms All'
    contains "$output" 'It is clearly slower on 2 of the 2 families: '
    contains "$output" 'Also changed: queue entries +2900.0%.'
    contains "$output" 'Unchanged: cells expanded, empty buckets, peak memory.'
    run -1 grep ± <<<"$output"
    run -0 --separate-stderr "$@" --old-flags -DTIMES=30 --new-flags -DTIMES=1 --json
    json_holds '.schema == 1 and .verdict == "faster" and .interval[0] <= .change and .change <= .interval[1] and
        .interval[1] < 0 and .old.layouts and .new.layouts and .allowance == 0 and .seconds < 60' <<<"$output"
}

@test "a wrong side gets no time, and only a wrong NEW is exit 1" {
    run -1 --separate-stderr "$MB" versus dial again.c --flags '-DTIMES=1 -DWRONG=1' --json --out out
    json_holds '.verdict == "wrong" and .change == null and .new.verdict == "wrong-answer"' <<<"$output"
    equal "$(cd out && echo * builds/*)" 'builds versus.json builds/new.so'
    run -2 "$MB" versus again.c dial --flags '-DTIMES=1 -DWRONG=1'
    contains "$output" 'wrong: again.c gives a wrong answer'
    contains "$output" 'the last maze of: mazebench gen --family empty'
}

@test "a fault that no timed maze shows is found on the fixed cases" {
    run -1 "$MB" versus dial again.c --flags '-DTIMES=1 -DWRONG=(p->rows==2)' --sizes 8
    contains "$output" 'on a fixed case'
    run -1 "$MB" versus dial again.c --flags '-DTIMES=1 -DWRONG=(p->goal<p->start)' --sizes 8
    contains "$output" 'on a fixed case'
}

@test "an interpreter is the same code on both sides, and gets no allowance" {
    needs node
    local program=$ROOT/tests/languages/seconds.js
    run --separate-stderr "$MB" versus "$program" "$program" --cost-only --family empty --sizes 4 \
        --time 0.001 --cpu-limit 60 --json
    json_holds '.allowance == 0' <<<"$output"
}

@test "code that is fixed in one layout gets an allowance" {
    run --separate-stderr "$MB" versus dial dial "${TINY[@]}" --json
    json_holds '.allowance == 8 and .interval[1] - .interval[0] > 8 and (.old.layouts | not) and .verdict != "same"' <<<"$output"
}

@test "programs in C++ and Rust are built in layouts, by each side's own compiler" {
    printf '#!/bin/sh\necho >>used; exec c++ "$@"\n' >my-cxx
    chmod +x my-cxx
    needs gnuplot
    run --separate-stderr "$MB" versus "$ROOT/tests/programs/correct/priority_queue.cpp" --new-cc ./my-cxx "${TINY[@]}" --json --out out
    contains "$(out/builds/old <<<$'2 2\n..\n..')" 'It takes 2 seconds'
    json_holds '.old.layouts and .new.layouts and .verdict != "wrong" and .blocks == 3' <<<"$output"
    [ "$(wc -l <used)" -gt 12 ]
    needs rustc
    run --separate-stderr "$MB" versus "$ROOT/tests/programs/correct/binary_heap.rs" --cmd '"$MB" solve' "${TINY[@]}" --json
    json_holds '.old.layouts and .verdict != "wrong"' <<<"$output"
}

@test "--out saves the result and a chart, with names as text, and spares the user's files" {
    needs gnuplot
    name='`touch ran`"$(touch ran)<b>_x.c'
    cp dial.c "$name"
    run "$MB" versus dial "$name" "${TINY[@]}" --out out
    equal "$(jq -r .new.name out/versus.json)" "$name"
    equal "$(head -c 4 out/versus.png | tail -c 3)" PNG
    grep -qF '$(touch ran)&lt;b>_x.c' out/versus.svg
    equal "$(grep -o '9[0-9]% interval' out/versus.svg)" "$(jq -r .message out/versus.json | grep -o '9[0-9]% interval')"
    is_empty "$(find . -name ran)"
    equal "$("$MB" solve --cost-only --solver out/builds/new.so <<<$'1 2\n.4')" 5
    for file in versus.json versus.png versus.svg; do
        mkdir "$file.d"
        echo mine >"$file.d/$file"
        refuses "will not replace $file.d/$file" "$MB" versus dial heap --out "$file.d"
        equal "$(cat "$file.d/$file")" mine
    done
}

@test "every key of the stored result of schema 1 is still written" {
    keys() { jq -r 'del(.context) | paths | map(strings) | join(".")' "$1" | sort -u; }
    run "$MB" versus dial heap "${TINY[@]}" --out out
    is_empty "$(comm -23 <(keys "$ROOT/tests/stored/versus-v1/versus.json") <(keys out/versus.json))"
}

@test "bad usage is refused" {
    refuses 'versus needs OLD and NEW' "$MB" versus dial.c
    refuses 'dial is a solver and' "$MB" versus "$ROOT/examples/mine.cpp" dial
    refuses 'takes no compiler or flags' "$MB" versus dial heap --new-flags -O0
    refuses "did you mean 'dial'" "$MB" versus dail heap
}
