#!/usr/bin/env bats
# Programs are taken as people wrote them: in any known language, under any name, and of any age.
# shellcheck disable=SC2154 # bats sets $stderr
load common

LANGUAGES=$ROOT/tests/languages

setup() {
    enter_fresh_folder
    cp "$ROOT/tests/programs/faulty/contest.h" .
}

# program FILE LINE...: the lines follow the parts of a correct solution.
program() {
    printf '%s\n' '#include "contest.h"' "${@:2}" >"$1"
}

# passes PROGRAM... [FLAG...]
passes() {
    run --separate-stderr "$MB" fuzz "$@" --cases 12 --seed 1 --cpu-limit 60 --shrink-time 0
    contains "$output $stderr" 'No faults in 12 mazes'
    equal "$status" 0
    [[ $stderr != *'with sanitizers here'* ]]
}

# is_old FILE ADVICE: after `passes`.
is_old() {
    contains "$(sed -n "/^$1 is built as the judge's old compilers/,/^[^ ]/p" <<<"$stderr")" "  $2"
}

@test "old C++ passes, in both builds, and is told what a modern compiler wants" {
    needs c++
    program old.cpp '#include "stdafx.h"' '#include <conio.h>' '#include <time.h>' '#include <sys/time.h>' '#include <math.h>' \
        'typedef int bool;' 'int time, y1; bool two = 2; char line[9];' \
        'void main() {' \
        '    unsigned __int64 big; char text[30];' \
        '    memset(text, 0, sizeof text);' \
        '    sscanf("5000000000", "%I64u", &big); sprintf(text, "%I64u", big);' \
        '    for (int i = 0; i < 3; i++) time++;' \
        '    if (strcmp(text, "5000000000") || i != 3 || two != 2 || y1 == INT_MAX) return;' \
        '    answer_all(); gets(line); getch(); system("pause");' '}'
    cp old.cpp before
    passes old.cpp
    for advice in 'stdafx.h: remove' 'conio.h: remove' 'bool: remove the typedef' 'time: rename' \
        'y1: rename' 'void main(): use int main()' '__int64: use long long' '%I64d: use %lld' \
        'memset: add #include <cstring>' 'INT_MAX: add #include <climits>' 'gets: use fgets' \
        'i: declare it before the for' 'getch: remove' 'The modern build stops at old.cpp:2:'; do
        is_old old.cpp "$advice"
    done
    cmp old.cpp before
}

@test "a global that std has too is renamed, but not the library's own" {
    needs c++
    program names.cpp '#include <iostream.h>' '#include <vector>' 'int next[2], end;' \
        'struct node { int next; } last;' \
        'int main() { vector<int> v(1); auto at = v.end(); end = next[0] = last.next; answer_all(); }'
    passes names.cpp --no-sanitize
    is_old names.cpp 'next: rename'
    is_old names.cpp 'end: rename'
    is_old names.cpp 'iostream.h: use <iostream>'
    program pair.cpp '#include <utility>' 'int a; int main() { std::make_pair<int, int>(a, a); answer_all(); }'
    passes pair.cpp --no-sanitize
    contains "$stderr" 'pair.cpp is built with -std=gnu++98; without that flag the compiler stops at pair.cpp:3:'
}

@test "old C passes, though it compiles today and would then misbehave" {
    program void.c 'void main(int count, char **words) { answer_all(); fputs("four", stderr); }'
    program format.c 'static void tell(void) {' \
        'printf("It takes %I64d seconds to reach the target position, let me show you the way.\n",' \
        '(long long)goal_time()); print_steps(1, ","); }' 'int main() { answer_all_with(search, tell); }'
    sed 's/%I64d/%" "I64d" "/' format.c >split.c
    program implicit.c 'typedef int bool;' 'inline twice(n) { return abs(n) * 2; } int (*volatile call)() = twice;' \
        'main() { bool done = max(call(0), 0); answer_all(); return done; }'
    program modern.c '/* On Windows, %I64d and void main(). */' 'int main(void) { answer_all(); }'
    passes void.c format.c split.c implicit.c modern.c --no-sanitize
    is_old void.c 'void main()'
    is_old format.c '%I64d'
    is_old implicit.c 'max: define it'
    [[ $stderr != *modern.c* ]]
}

@test "a source passes as Windows saves it and spells its headers" {
    mkdir own
    touch own/Part.h
    program names.c '#include <Sys\Time.h>' '#include "own\Part.h"' 'int main(void) { answer_all(); }'
    program plain.c 'int main(void) { answer_all(); }'
    iconv -t UTF-16 plain.c >wide.c
    { cat plain.c; printf '\032'; } >marked.c
    passes names.c wide.c marked.c --no-sanitize
    is_old names.c 'Sys\Time.h: write sys/time.h'
    is_old names.c 'own\Part.h: write own/Part.h'
    needs python3
    iconv -t UTF-16 "$ROOT/tests/programs/correct/dijkstra.py" >wide.py
    passes wide.py
}

@test "an old program's fault is its own, on its own line" {
    program wrong.c '#include "stdafx.h"' '__int64 cells[2];' 'void main() { answer_all();' 'cells[rows] = 1; }'
    run -1 "$MB" fuzz wrong.c --cases 1 --shrink-time 0 --cpu-limit 60
    contains "$output" 'wrong.c:5: cells[rows] = 1; }'
}

@test "hunt and versus build an old program the same way" {
    program old.c '#include "stdafx.h"' '__int64 unused;' 'void main() { answer_all(); }'
    run -0 "$MB" hunt old.c --size 4 --family empty --cases 1 --no-sanitize --cpu-limit 60
    contains "$output" 'basic blocks'
    needs hyperfine
    run "$MB" versus old.c old.c --family empty --sizes 4 --time 0.1 --cpu-limit 60
    [ "$status" -le 1 ]
    [[ $output != *'cannot be rebuilt'* ]]
}

@test "if the old way fails too, the first message is shown, and the others still run" {
    program bad.c '__int64 first;' 'int main(void) { return second; }'
    program good.c 'int main(void) { answer_all(); }'
    refuses 'bad.c:2:1: error' "$MB" fuzz bad.c good.c --cases 3 --no-sanitize --cpu-limit 60
    contains "$stderr" '1 program could not be built'
    contains "$output" 'No faults in 3 mazes'
    refuses 'bad.c does not build' "$MB" fuzz bad.c
    is_empty "$output"
    refuses 'bad.c does not build' "$MB" hunt bad.c --cmd true
    refuses 'bad.c does not build' "$MB" versus bad.c good.c
}

@test "a compiler that is missing, killed or out of room is not the program's fault" {
    program good.c 'int main(void) { answer_all(); }'
    printf '#!/bin/sh\nkill -KILL $$\n' >killed
    printf '#!/bin/sh\necho "cc1: fatal error: No space left on device" >&2; exit 1\n' >full
    chmod +x killed full
    refuses 'good.c needs ./absent, which cannot be run' "$MB" fuzz good.c --cc ./absent
    refuses 'good.c needs ./killed, which was stopped' "$MB" fuzz good.c --cc ./killed
    refuses 'good.c cannot be built here: cc1' "$MB" fuzz good.c --cc ./full
}

@test "extensions are taken in any case, and an unknown one mentions --cmd" {
    needs c++
    program a.c++ 'int main() { bool &&cpp = true; answer_all(); }'
    cp a.c++ B.CC
    cp a.c++ CPP.C
    program PLAIN.C 'int main(void) { int class = 0; answer_all(); return class; }'
    passes a.c++ B.CC CPP.C PLAIN.C --no-sanitize
    is_empty "$stderr"
    touch mine.rb
    refuses 'give the command that runs it with --cmd' "$MB" fuzz mine.rb
}

@test "Java with Chinese and Korean names, in UTF-8 or GBK, in an ASCII locale" {
    needs javac iconv
    { printf '\xef\xbb\xbfpackage 迷宫.대기열;\n'; sed 's/\bMain\b/미로/g' "$ROOT/tests/programs/correct/Main.java"; } >미로.java
    { echo '// 广度优先搜索'; sed 's/\bMain\b/迷宫/g' "$ROOT/tests/programs/correct/Main.java"; } |
        iconv -f UTF-8 -t GBK >迷宫.JAVA
    LC_ALL=C passes 미로.java 迷宫.JAVA
}

@test "Java in Latin-1, GBK or EUC-KR builds, whichever byte comes before a quote" {
    needs javac iconv
    # saved_as ENCODING MEMBER: the correct program, with one more member in its class.
    saved_as() {
        member=$2 awk '{ print } /class Main/ { print ENVIRON["member"] }' \
            "$ROOT/tests/programs/correct/Main.java" | iconv -f UTF-8 -t "$1" >"$1.java"
    }
    saved_as LATIN1 'static String été = "café\"";'
    saved_as GBK 'static String 名字 = "乗";' # its second byte is a backslash
    saved_as EUC-KR 'static String 이름 = "미로";'
    passes LATIN1.java GBK.java EUC-KR.java
    saved_as LATIN1 'static String s = "café\""; static int n = missing;'
    run -2 "$MB" fuzz LATIN1.java
    contains "$output" 'cannot find symbol'
}

@test "Go" {
    needs go
    cp "$LANGUAGES/seconds.go" _my_test.GO
    passes _my_test.GO
    printf 'package main\nfunc main() {\nvar none []int\nnone[0]++ }\n' >panics.go
    run -1 "$MB" fuzz panics.go --cases 1 --shrink-time 0 --cpu-limit 60
    contains "$output" 'exit status 2: panic: runtime error: index out of range [0] with length 0; at panics.go:4'
}

@test "JavaScript" {
    needs node
    cp "$LANGUAGES/seconds.js" MINE.JS
    passes MINE.JS --judge hdu
}

@test "Pascal" {
    needs fpc
    passes "$LANGUAGES/seconds.pas"
    equal "$(cd "$LANGUAGES" && echo *.o *.ppu)" '*.o *.ppu'
}

@test "Rust is tried in its other editions" {
    needs rustc
    { cat "$ROOT/tests/programs/correct/binary_heap.rs"; echo '#[allow(unused)] fn async() {}'; } >old.rs
    run -0 "$MB" fuzz old.rs --cases 9 --cpu-limit 60
    contains "$output" 'old.rs is built with --edition=2015'
    echo 'fn f() { if let Some(a) = Some(1) && a > 0 {} } fn main() {}' >new.rs
    rustc --edition 2024 new.rs 2>/dev/null || skip 'this rustc has no let chains'
    run -1 "$MB" fuzz new.rs --cases 9 --cpu-limit 60
    contains "$output" 'new.rs is built with --edition=2024'
}
