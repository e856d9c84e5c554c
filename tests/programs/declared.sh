# shellcheck shell=sh
# For tests that hold these programs to what their first comment declares:
#   verdict: NAME   what fuzz must say of it, or ok; for several findings, NAME,NAME
#   tiny: yes       the fault shows on 20 cells or fewer
#   shows: output   the fault shows in the -O2 build's output or exit, so a judge would see it

# declared KEY PROGRAM
declared() {
    sed -n "1,8s/^[ */#]*$1: \([a-z,-]*\).*/\1/p" "$2"
}

# tool_for PROGRAM: the command without which it cannot be tested.
tool_for() {
    case $1 in
    *.cpp) echo c++ ;;
    *.java) echo javac ;;
    *.py) echo python3 ;;
    *.rs) echo rustc ;;
    *) echo cc ;;
    esac
}

# verdicts_in FUZZ_JSON: one for each finding, joined by commas, or ok.
verdicts_in() {
    jq -r '[.findings[].verdict] | if . == [] then "ok" else join(",") end' "$1"
}

# cells_of INPUT: in all its mazes.
cells_of() {
    awk 'NF == 2 { cells += $1 * $2 } END { print cells }' "$1"
}

# cells_in FUZZ_JSON: in all the mazes of the first finding's input, or - if there is none.
cells_in() {
    set -- "$(jq -r '.findings[0].input // empty' "$1")"
    if [ -n "$1" ]; then cells_of "$1"; else echo -; fi
}

# problem_of PROGRAM, for one in tests/problems/: what --problem takes. It needs $ROOT.
problem_of() {
    set -- "${1##*/}"
    set -- "${1%%.*}"
    for description in "$ROOT/tests/problems/$1.json" "$ROOT/examples/$1.json"; do
        [ ! -f "$description" ] || { echo "$description" && return; }
    done
    echo "$1"
}
