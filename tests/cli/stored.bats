#!/usr/bin/env bats
# What release 1.2.0 wrote for a problem with a reference, and for terrain.
load common

STORED=$ROOT/tests/stored

@test "a finding against a reference replays, and its marks and its pack are taken over" {
    needs python3
    cp -R "$STORED"/reference-v1/* .
    run -1 "$MB" fuzz two.py --replay finding --reference walls.py
    contains "$output" 'found "2", expected "3"'
    "$MB" fuzz walls.py --problem problem.json --replay finding
    echo 'int main() { int c, n = 0; while ((c = getchar()) > 0) n += c == 35; printf("%d", n); }' |
        cc -include stdio.h -x c - -o walls
    set -- --problem problem.json --reference ./walls --max-size 2
    run -1 "${GRADE[@]}" "$@" two.py walls.py --csv marks.csv
    equal "$(cut -d, -f1,3 marks.csv | xargs)" 'student,verdict two.py,wrong-answer walls.py,accepted'
    tar -xzf pack.tar.gz
    "$MB" pack "$@" --out pack
    is_empty "$(find pack -name '*staircase*')"
}

@test "a result and a finding on terrain open" {
    cp -R "$STORED/terrain-v1" old
    "$MB" report old
    contains "$(<old/report.html)" 'The rules of this run are: eight neighbours'
    "$MB" diff old old --json | json_holds '.verdict == "ok"'
    set -- fuzz --solver "$ROOT/tests/solver_files/terrain.c" --no-sanitize --replay old/finding
    run -1 "$MB" "$@" --flags -DCUTS_CORNERS
    contains "$output" wrong-answer
    "$MB" "$@"
}

@test "a shared object for terrain that was built against its solver.h has nothing prepared" {
    cc -shared -fPIC -I"$STORED/solver-v1.2" "$ROOT/tests/solver_files/terrain.c" -o old.so
    finds_no_fault_in 500 "$MB" fuzz --solver old.so --cases 500 --max-size 6
}
