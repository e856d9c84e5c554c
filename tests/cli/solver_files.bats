#!/usr/bin/env bats
# Solvers given as files.
# shellcheck disable=SC2154,SC2016 # bats sets $stderr; quoted variables are for another shell
# Slow, so started first.
load common

SMALL=(--cases 150 --max-size 12 --seed 1 --shrink-time 300)
QUICK=(--rounds 1 --mazes 2 --budget 0.0001 --family random --sizes 8)

setup() {
    enter_fresh_folder
    cp "$ROOT/examples/relax.c" .
    "$MB" gen --family random --size 9 --count 6 --reachable >in
}

# with_first CODE: relax.c with this at the start of solve.
with_first() {
    sed "s/^    uint32_t cells = .*/$1\n&/" relax.c
}

@test "C, C++, Rust and a shared object give the built-ins' answers in every command" {
    cp "$ROOT/solvers/dial.c" 'my dial,2.c'
    cc -shared -fPIC -I"$ROOT/solvers" relax.c -o ready.so
    solvers="my dial,2.c,$ROOT/tests/solver_files/queue.cpp,ready.so"
    if command -v rustc >/dev/null; then solvers+=,$ROOT/examples/relax.rs; else echo '# no rustc' >&3; fi
    run -0 "$MB" compare in --solver "$solvers,dial"
    equal "$(grep -c " $(awk '/^dial / { print $2 }' <<<"$output") .* ok" <<<"$output")" "$((${#lines[@]} - 2))"
    contains "${lines[1]}" 'my dial,2.c '
    "$MB" fuzz --solver "$solvers" "${SMALL[@]}"
    "$MB" solve in >expected
    [ -s expected ]
    "$MB" solve in --solver 'my dial,2.c' | cmp - expected
    "$MB" hunt --solver ready.so --size 4 --family empty --cases 1
    "$MB" bench "${QUICK[@]}" --solver "$solvers,dial" --no-processes
    json_holds '[.solvers[] | select(.kind == "solver-file" and .hash)] | length >= 3' results/latest/bench.json
    equal "$(jq -r '.solvers[2].summary' results/latest/bench.json)" 'relaxes cells in order of time'
}

@test "the solvers to start from are not quadratic on a long winding maze, as fuzz has some" {
    needs rustc
    "$MB" gen --family serpentine --size 20001x21 >long
    run -0 "$MB" compare long --solver "relax.c,$ROOT/examples/relax.rs"
    contains "$output" 'All agree with the oracle on 1 maze'
}

@test "a solver file is timed as a whole process too, and its hash is the file's" {
    needs hyperfine xxhsum
    cp "$ROOT/solvers/dial.c" .
    "$MB" bench "${QUICK[@]}" --solver dial.c
    equal "$(jq -r '.process_benchmarks[0].name' results/latest/bench.json)" dial.c/random/100
    contains "$(xxhsum -H3 <dial.c)" "$(jq -r '.solvers[0].hash' results/latest/bench.json)"
}

@test "REV:PATH is the file as committed, with its headers, its parts and the solver that it borrows" {
    git init -q .
    git config user.name Test
    git config user.email test@example.com
    cp -R "$ROOT/solvers" .
    mkdir solvers/more
    echo '#include "../solver.h"
void pass_on(const struct solver_problem *, struct solver_scratch *, struct solver_result *);' >solvers/more/more.h
    echo '#include "more.h"
extern const struct solver solver_packed;
void pass_on(const struct solver_problem *p, struct solver_scratch *s, struct solver_result *r) { solver_packed.solve(p, s, r); }' \
        >solvers/more/pass.part.c
    echo '#include "more/more.h"
extern const struct solver solver_packed;
const struct solver solver_mine = {.name = "mine", .solve = pass_on};' >solvers/mine.c
    git add solvers
    git commit -qm first
    sed -i 's/SOLVER_FOUND/SOLVER_UNREACHABLE/' solvers/common/*.h solvers/packed.c
    run -1 "$MB" compare in --solver HEAD:solvers/dial.c,solvers/dial.c,HEAD:solvers/mine.c,solvers/mine.c
    equal "$(awk 'NR > 1 && NR < 6 { print $4 }' <<<"$output" | xargs)" 'ok wrong-answer ok wrong-answer'
    (cd solvers && "$MB" bench "${QUICK[@]}" --solver HEAD:dial.c,HEAD:./heap.c --no-processes --out ../out)
    equal "$(jq -c .context.tree out/bench.json)" "{\"commit\":\"$(git rev-parse --short=12 HEAD)\",\"dirty\":true}"
    refuses 'that revision has no such file' "$MB" solve in --solver HEAD:absent.c
    refuses 'cannot get nowhere:solvers/dial.c from git' "$MB" solve in --solver nowhere:solvers/dial.c
    refuses 'cannot get --output=x:a.c from git' "$MB" solve in --solver --output=x:a.c
    [ ! -e x ]
}

@test "a scratch overrun names its line, on a tiny maze, and replays" {
    cp "$ROOT/examples/search.c" .
    run -1 --separate-stderr "$MB" fuzz --solver search.c --flags -DUNUSED "${SMALL[@]}" --json
    equal "$(jq -r '[.findings[].verdict] | join(" ")' <<<"$output")" sanitizer
    contains "$(jq -r '.findings[0].message' <<<"$output")" "search.c:$(grep -n -e '--moves' search.c | cut -d: -f1)"
    [ "$(wc -c <"$(jq -r '.findings[0].input' <<<"$output")")" -lt 40 ]
    replay=$(jq -r '.findings[0].replay' <<<"$output")
    contains "$replay" '--flags -DUNUSED'
    run -1 sh -c "$replay"
    sed -i 's/longest = .*/longest = cells;/' search.c
    run -0 sh -c "$replay"
}

@test "a stray write that spoils a solver's answer is one fault" {
    with_first 'volatile uint8_t *own = scratch->alloc(scratch, 1); own[1] = 1; if (own[1]) { result->status = SOLVER_UNREACHABLE; return; }' >stray.c
    run -1 --separate-stderr "$MB" fuzz --solver stray.c "${SMALL[@]}" --json
    equal "$(jq -r '[.findings[].verdict] | join(" ")' <<<"$output")" sanitizer
}

@test "a crash or a hang is a verdict, at load time too" {
    with_first '__builtin_trap();' >crashes.c
    { cat relax.c; echo '__attribute__((constructor)) static void f(void) { __builtin_trap(); }'; } >early.c
    { cat relax.c; echo '__attribute__((constructor)) static void f(void) { for (;;); }'; } >stuck.c
    for command in 'fuzz --cases 1 --no-sanitize' 'compare in' 'solve in' 'bench --input in'; do
        for solver in crashes.c early.c; do
            # shellcheck disable=SC2086 # a list of words
            run -1 "$MB" $command --solver $solver
            contains "$output" "$solver crashes"
        done
        contains "$output" 'loaded'
    done
    run -1 "$MB" fuzz --solver stuck.c --cases 1 --shrink-time 0 --no-sanitize
    contains "$output" 'as it was loaded, still running'
}

@test "a Rust panic is a crash that names its line" {
    needs rustc
    sed 's/time\[start\] = /time[start + 9] = /' "$ROOT/examples/relax.rs" >panics.rs
    run -1 --separate-stderr "$MB" fuzz --solver panics.rs --cases 1 --shrink-time 0
    contains "${lines[1]}" 'panicked at'
    contains "${lines[1]}" "panics.rs:$(grep -n 'start + 9' panics.rs | cut -d: -f1)"
}

@test "a shared object built against each earlier solver.h loads, and so does a shorter descriptor" {
    cp "$ROOT/tests/stored/relax.c" stored.c
    cc -shared -fPIC -I"$ROOT/tests/stored/solver-v1" stored.c -o first.so
    "$MB" fuzz --solver first.so "${SMALL[@]}"
    cc -shared -fPIC -I"$ROOT/tests/stored/solver-v1.1" stored.c -o second.so
    "$MB" fuzz --solver second.so "${SMALL[@]}"
    # Its .solve lies past its stated size, as a field that a later header appends would.
    cc -S -fPIC -I"$ROOT/tests/stored/solver-v1" stored.c
    echo '.size solver_relax, 32' >>stored.s
    cc -shared stored.s -o short.so
    refuses 'solver_relax has no .solve' "$MB" compare in --solver short.so
}

@test "a file of the wrong kind gets a message that says what to do" {
    cp "$ROOT/tests/programs/correct/contest_dial.c" program.c
    sed 's/^const struct solver /static &/' relax.c >hidden.c
    { cat relax.c; echo 'const struct solver solver_other = {.solve = solve};'; } >two.c
    { echo 'int absent(void);'; with_first 'absent();'; } >unlinked.c
    echo text >text.so
    cp text.so script.py
    cc -shared -fPIC -I"$ROOT/solvers" relax.c -o ready.so
    head -c 3000 ready.so >cut.so
    for solver in relax.c ready.so dial; do
        refuses "give it as --solver $solver" "$MB" fuzz $solver
    done
    refuses 'so it is a program: give it without --solver' "$MB" fuzz --solver program.c
    refuses 'give it without --solver' "$MB" fuzz --solver script.py
    refuses "hidden.c defines no solver: it needs 'const struct solver solver_NAME" "$MB" fuzz --solver hidden.c
    refuses 'make one of them static' "$MB" fuzz --solver two.c
    refuses 'undefined symbol: absent' "$MB" fuzz --solver unlinked.c
    refuses 'text.so is not a shared object' "$MB" fuzz --solver text.so
    refuses 'cut.so is not a shared object' "$MB" fuzz --solver cut.so
    refuses 'cannot open the solver absent.c' "$MB" fuzz --solver absent.c
}

@test "solve with a solver file reports bad input as ever, after the earlier answers" {
    refuses '<stdin>:4:2: row is too short' "$MB" solve --solver relax.c --cost-only <<<$'1 2\n.3\n1 2\n.'
    equal "$output" 4
}

@test "a folder is one solver, whose flags reach no other" {
    mkdir -p 'my solver/include'
    sed 's/result->time = [^;]*/& + OFFSET - extra()/; 1i #include "extra.h"' "$ROOT/examples/relax.c" >'my solver/main.c'
    echo 'unsigned extra(void);' >'my solver/include/extra.h'
    echo 'unsigned extra(void) { return 3; }' >'my solver/extra.c'
    printf '\xef\xbb\xbf# mine\r\n-DOFFSET=3\r\n-I\r\ninclude\r\n' >'my solver/compile_flags.txt'
    { printf '#ifdef OFFSET\n#error\n#endif\n'; cat "$ROOT/examples/relax.c"; } >other.c
    run -0 "$MB" compare --solver 'my solver/,other.c' "$ROOT/examples/castle.in"
    contains "$output" 'All agree'
    git init -q . && git add . && git -c user.name=test -c user.email=test@example.com commit -qm first
    sed -i 's/3/2/' 'my solver/extra.c'
    run -1 "$MB" versus 'HEAD:my solver' 'my solver' --sizes 8
    contains "$output" 'wrong: my solver gives a wrong answer'
    cp other.c 'my solver'
    refuses 'holds two solvers, in main.c and other.c' "$MB" solve --solver 'my solver'
    refuses 'holds no C or C++ source that defines' "$MB" solve --solver 'my solver/include'
}

@test "a solver that sets no status is told so" {
    printf '%s\n' '#include "solver.h"' \
        'static void solve(const struct solver_problem *p, struct solver_scratch *s, struct solver_result *r) {}' \
        'const struct solver solver_idle = {.name = "idle", .solve = solve};' >idle.c
    run -1 "$MB" fuzz --solver idle.c --cases 9 --no-sanitize
    contains "$output" $'wrong-answer: idle.c gives a wrong answer.\n  it sets no status'
}
