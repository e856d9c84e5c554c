#!/usr/bin/env bats
# A finding names a line of the program's source.
load common

setup() {
    enter_fresh_folder
    printf '2 2\n..\n..\n' >maze.in
}

# reports FILE FLAGS LINE...: writes the program, and leaves its finding in $output. A replay runs it
# least often.
reports() {
    printf '%s\n' "${@:3}" >"$1"
    # shellcheck disable=SC2086 # a list of words
    run -1 "$MB" fuzz "$1" --replay maze.in $2
}

@test "a C loop is named, through inlined calls and the library" {
    reports loop.c '--no-sanitize --cpu-limit 0.05' '#include <stdio.h>' 'static char text[99];' \
        'static void spin(void) { for (;;) sprintf(text, "%f", 1e9); }' 'int main(void) {' 'spin(); }'
    contains "$output" ' s; most often at loop.c:3'
    contains "$output" '%  loop.c:3: static void spin(void)'
}

@test "so is a flood that is over at once, and the saved finding keeps the line" {
    reports flood.c '--no-sanitize --output-limit 1K --cpu-limit 60' '#include <stdio.h>' 'int main(void) { for (;;)' 'puts("FINISH"); }'
    contains "$output" 'of output; most often at flood.c:3'
    run -1 "$MB" shrink maze.in flood.c --shrink-time 0 --no-sanitize --output-limit 1K --cpu-limit 60
    contains "$(jq -r .message findings/*/finding.json)" 'flood.c:3'
    contains "$(cat findings/*/report.txt)" 'flood.c:3: puts("FINISH"); }'
}

@test "a program that answers its last maze for ever is told so, whichever limit stops it" {
    "$MB" solve maze.in >right
    for limits in '--output-limit 8K --wall-limit 600' '--output-limit 1G --cpu-limit 0.2'; do
        # shellcheck disable=SC2086,SC2016 # a list of words, and a command for another shell
        run -1 "$MB" fuzz --cmd 'yes "$(cat right)" | head -n 999; while :; do :; done' --replay maze.in $limits
        contains "$output" 'output-limit: '
        contains "$output" 'it misses the end of its input'
    done
    run -1 "$MB" fuzz --cmd 'cat right right; while :; do :; done' --replay maze.in --cpu-limit 0.2
    contains "$output" 'timeout: '
}

@test "a crash is located without sanitizers, even on a full stack" {
    reports deep.c '--no-sanitize --cpu-limit 60' 'volatile int depth;' \
        'void down(void) { if (++depth) down(); depth--; }' 'int main(void) { down(); }'
    contains "$output" 'a stack overflow; at deep.c:2'
}

@test "a warning of undefined behaviour is shown, and a harmless one is not" {
    needs c++
    reports return.cpp '--no-sanitize --cpu-limit 60' 'volatile int one = 1; char *text = (char *)"";' \
        'int tell() { if (one) return 3; }' 'char *name = "a constant";' 'int main() { return tell(); }'
    contains "$output" 'the compiler warns of return.cpp:2: '
    contains "$output" 'return.cpp:2:33: warning: '
    [[ $output != *return.cpp:3* ]]
}

@test "a warning about a function that does not run is not offered as the cause" {
    needs c++
    reports idle.cpp '--no-sanitize --cpu-limit 60' '#include <cstdio>' 'volatile int debug;' \
        'int trace() { puts("debug"); }' 'struct box { int unused() { puts("box"); } };' \
        'int main() { if (debug) trace(); puts("0"); }'
    contains "$output" 'bad-format: idle.cpp'
    [[ $output != *warn* ]]
}

@test "an index past the end of a short string is caught, with its line" {
    needs c++
    reports string.cpp '--cpu-limit 60' '#include <string>' 'std::string row; volatile int past = 1;' \
        'int main() {' 'return row[past] * 0; }'
    contains "$output" 'sanitizer: string.cpp'
    contains "$output" 'often by an index past its end, in main'
    contains "$output" 'string.cpp:4: return row'
}

@test "an overrun through gets is caught" {
    reports gets.c '--cpu-limit 60' 'char *gets(char *); char line[3];' 'int main(void) {' 'gets(line); return 0; }'
    contains "$output" 'global-buffer-overflow in main'
    contains "$output" 'gets.c:3: gets(line);'
}

@test "Python's flood and exception are named" {
    needs python3
    reports flood.py '--cpu-limit 60' 'def tell():' '    while True: print("FINISH" * 99)' 'tell()'
    contains "$output" 'flood.py:2: while True'
    reports raises.py '--cpu-limit 60' 'def tell():' '    [][0]' 'tell()'
    contains "$output" 'IndexError: list index out of range; at raises.py:2'
}

@test "Java's loop is named, in a thread of its own" {
    needs javac
    reports loop.java '--cpu-limit 0.1 --wall-limit 60' 'class Main extends Thread { static volatile int turns;' \
        'public void run() { for (;;) turns++; }' \
        'public static void main(String[] a) throws Exception { Main m = new Main(); m.start(); m.join(); } }'
    contains "$output" '%  loop.java:2: public void run()'
}

@test "Java's exception has its message and the program's own line" {
    needs javac
    reports throws.java '--cpu-limit 60' 'public class Main { public static void main(String[] a) {' 'Integer.parseInt("X"); } }'
    contains "$output" 'NumberFormatException: For input string: "X"; at throws.java:2'
}

@test "so has Rust's panic" {
    needs rustc
    reports panics.rs '--cpu-limit 60' 'fn main() {' 'panic!("no route") }'
    [[ ${lines[1]} == *'no route'* && ${lines[1]} == *'panics.rs:2'* ]]
}
