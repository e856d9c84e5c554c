#!/bin/sh
# Runs every static check on the given files and folders, or on all the code. It needs no build.
# Usage: lint.sh [--format] [PATH...]
set -eu

# The table of docs/architecture.md: the headers that a file may include, by its folder.
may_include() {
    case $1 in
    */embedded/*) echo 'solver\.h' ;;
    solvers/*) echo '(\.\./)*(common/|fast/|tiles/|vector/|wide/|[a-z0-9_]+\.h)' ;;
    harness/core/*) echo 'core/' ;;
    harness/maze/*) echo "$(may_include harness/core/)|solvers/solver\\.h|maze/" ;;
    gen/*) echo "$(may_include harness/judge/)|gen/" ;;
    harness/run/*) echo "$(may_include harness/maze/)|solvers/library/arena|run/" ;;
    harness/judge/*) echo "$(may_include harness/run/)|judge/" ;;
    stress/*) echo "$(may_include gen/)|stress/" ;;
    bench/*) echo "$(may_include gen/)|bench/" ;;
    cli/* | scripts/make/*) echo "$(may_include stress/)|bench/|solvers/library/weights|cli/" ;;
    tests/* | examples/*) echo '' ;;
    *) echo 'nothing, until its folder is in this table' ;;
    esac
}

check_includes() {
    strays=$(grep -Hn '^#include "' "$1" | grep -Ev "#include \"($(may_include "$1"))") || return 0
    printf '%s\n%s/ may not include that: see docs/architecture.md\n' "$strays" "${1%/*}"
    return 1
}

# No file may use another that uses it, directly or through others. tsort names any such loop.
check_calls() {
    (cd "$OBJECTS" && find . -name '*.c' -exec nm -A -g {} +) | awk '
        { sub(/^\.\//, ""); file = $1; sub(/:.*/, "", file) }
        $2 == "U" { used[file, $3] = 1; next }
        { home[$3] = file }
        END { for (pair in used) { split(pair, part, SUBSEP)
                                   if (part[2] in home) print part[1], home[part[2]] } }' |
        tsort >/dev/null && return
    echo 'lint: those files call each other: see docs/architecture.md' >&2
    return 1
}

check_c() {
    tidy='' flags='-std=c11 -I. -Iharness -Isolvers -D_GNU_SOURCE'
    strict='-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes -Wformat=2
        -Wno-format-nonliteral -Wundef -Wvla -Werror'
    case $1 in
    *.cpp) flags='-std=c++17 -I. -Isolvers' strict='-Wall -Wextra -Wpedantic -Werror' ;;
    esac
    # Contestants' programs, many wrong on purpose, only have to compile.
    case $1 in
    tests/programs/* | tests/problems/* | tests/forms/*) strict=-w ;;
    tests/solver_files/*) strict="$strict -Wno-unused-const-variable" ;; # mazebench exports it
    examples/route.c | tests/library/*) flags="$flags -I$OBJECTS/include" ;; # as installed
    examples/gppc/*) flags="$flags -Iexamples/gppc/entry" ;;
    examples/*.cpp) strict=-w tidy=--config-file=tests/programs/.clang-tidy ;;
    esac
    # The objects of the program's own files, under their sources' names, are for check_calls.
    case $1 in
    tests/* | examples/* | scripts/make/* | */embedded/* | */shipped/* | *.cpp) object=/dev/null ;;
    *) object=$OBJECTS/$1 && mkdir -p "${object%/*}" ;;
    esac
    # shellcheck disable=SC2086 # lists of words
    {
        gcc $flags $strict -c -o "$object" "$1" || status=1
        clang $flags $strict -fsyntax-only "$1" || status=1
        clang-tidy --quiet $tidy "$1" -- $flags || status=1
    }
}

check_types() {
    MYPYPATH=packaging/python mypy --strict --cache-dir="$OBJECTS/mypy-$$" "$@"
}

# The files of release 1.1.0 are left as they are, and tests need no type annotations.
check_python() {
    case $1 in
    */embedded/python_check.py | */embedded/python_sampler.py | \
        tests/programs/correct/dijkstra.py | tests/programs/correct/reads_all_first.py | \
        tests/programs/faulty/exception_at_end.py) return ;;
    tests/*) ;;
    setup.py | bench/peers/*) # setuptools and the peers come without types
        check_types --ignore-missing-imports --allow-subclassing-any "$1" || status=1
        ;;
    *) check_types "$1" || status=1 ;;
    esac
    flake8 --max-line-length=100 "$1" || status=1
}

check_file() {
    status=0
    case $1 in
    *.c | *.cpp | *.h | *.hpp)
        clang-format --dry-run -Werror "$1" || status=1
        check_includes "$1" || status=1
        case $1 in *.c | *.cpp) check_c "$1" ;; esac
        ;;
        *.py | *.pyi) check_python "$1" ;;
    *) shellcheck --external-sources --format=gcc "$1" || status=1 ;;
    esac
    return $status
}

code_in() {
    find "$@" \( -path ./build -o -name .git -o -path ./results -o -path ./findings \) -prune -o \
        -type f \( -name '*.[ch]' -o -name '*.[ch]pp' -o -name '*.sh' -o -name '*.bash' \
        -o -name '*.bats' -o -name '*.py' -o -name '*.pyi' -o -path '*.ci/run' \) -print | sed 's|^\./||' | sort
}

case ${1:-} in
--file)
    findings=$(check_file "$2" 2>&1) && exit
    printf '%s\n' "$findings" | grep -Ev '^[0-9]+ warnings? generated\.$'
    exit 1
    ;;
--format)
    shift
    [ $# -gt 0 ] || set -- .
    code_in "$@" | grep -E '\.[ch](pp)?$' | xargs -r clang-format -i
    exit
    ;;
esac

[ $# -gt 0 ] || set -- .
files=$(code_in "$@")
[ -n "$files" ] || { echo "lint: no code in $*" >&2 && exit 2; }
OBJECTS=$(mktemp -d)
export OBJECTS
trap 'rm -rf "$OBJECTS"' EXIT
trap 'exit 130' INT TERM
mkdir "$OBJECTS/include" && ln -s "$PWD/solvers/library" "$OBJECTS/include/mazebench"
if ! echo "$files" | xargs -d '\n' -n 1 -P "$(getconf _NPROCESSORS_ONLN)" sh "$0" --file; then
    echo "lint: failed; 'make format' fixes the formatting" >&2
    exit 1
fi
check_calls
echo "lint: $(echo "$files" | wc -l) files are clean"
